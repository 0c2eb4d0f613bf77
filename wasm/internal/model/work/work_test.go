package work

import (
	"fmt"
	"strings"
	"testing"

	"clew/maze/textfile"
	"clew/maze/textfile/textfiletest"
	"clew/wasm/internal/model/storage"
)

func ids(s *Store) (text string) {
	for _, item := range s.List() {
		text += item.ID + " "
	}
	return text
}

func TestTheLatestOfEachKindAreKept(t *testing.T) {
	lasting := storage.Memory{}
	NewStore(lasting).Keep(Item{ID: "code", Kind: "code", Time: 1}, "f()")
	for i := range int64(100) {
		NewStore(lasting).Keep(Item{ID: fmt.Sprint(i), Kind: "maze", Title: "a\nb", Time: 2 + i}, "text")
	}
	s := NewStore(lasting)
	if items := s.List(); len(items) != MostOfAKind+1 || items[0].ID != "99" || items[0].Title != "a\nb" || s.Text("69") != "" || s.Text("code") != "f()" {
		t.Errorf("kept %s", ids(s))
	}
}

func TestALargeMazeDisplacesOnlyLargeOnes(t *testing.T) {
	s := NewStore(storage.Memory{})
	for i, size := range []int{10, 900_000, 900_000, 900_000} {
		s.Keep(Item{ID: fmt.Sprint(i), Kind: "maze", Time: int64(i)}, strings.Repeat("x", size))
	}
	if got := ids(s); got != "3 2 0 " {
		t.Errorf("kept %s", got)
	}
}

func TestWhatCannotBeStoredLastsAsLongAsThePage(t *testing.T) {
	for size, lasting := range map[int]storage.Memory{5: nil, mostBytes + 1: {}} {
		s := NewStore(lasting)
		if s.Keep(Item{ID: "a"}, strings.Repeat("x", size)) || len(s.Text("a")) != size || ids(s) != "a " || len(lasting) != 0 {
			t.Errorf("an item of %d bytes: %s", size, ids(s))
		}
	}
}

func TestABackupOverwritesNothing(t *testing.T) {
	file := Backup(storage.Memory{"lost": "é\t\n", "same": "1", "changed": "old"})
	for _, encoded := range textfiletest.Encodings(strings.ReplaceAll(file, "\n", "\r\n")) {
		store, clashes := storage.Memory{"same": "1", "changed": "new"}, ""
		err := Restore(store, string(textfile.Decode(encoded)), func(key, text string) { clashes += key + "=" + text })
		if err != nil || store["lost"] != "é\t\n" || store["changed"] != "new" || clashes != "changed=old" {
			t.Errorf("%v: %q, clashes %q", err, store, clashes)
		}
	}
	for bad, cause := range map[string]string{"Clew backup, version 2\n": "newer", "Clew backup, version 1\na\tYQ\nb\t!": "line 3"} {
		store := storage.Memory{}
		if err := Restore(store, bad, nil); err == nil || !strings.Contains(err.Error(), cause) || len(store) > 0 {
			t.Errorf("%q gives %v and %v", bad, err, store)
		}
	}
}

// These are what version 1 stored and downloaded. Every later release must open them.
func TestVersion1WorkAndBackupsStillOpen(t *testing.T) {
	store := storage.Memory{"work.1.about.a": "1798200000000\n3\nmaze\nEdited maze"}
	if err := Restore(store, "Clew backup, version 1\nwork.1.text.a\tdj0x\n", nil); err != nil {
		t.Fatal(err)
	}
	if s := NewStore(store); s.List()[0] != (Item{"a", "maze", "Edited maze", 1798200000000, 3}) || s.Text("a") != "v=1" {
		t.Errorf("%+v", s.List())
	}
}
