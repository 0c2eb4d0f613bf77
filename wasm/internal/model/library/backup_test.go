package library_test

import (
	"maps"
	"strings"
	"testing"

	"clew/wasm/internal/model/library"
)

func someWork() *library.Library {
	l := newDisk().open()
	l.Set("draft", "é\t\n")
	keep(l, "picture", "\x89PNG\x00\xff")
	keep(l, "maze", "v=1")
	return l
}

func TestEveryCutAndEveryChangedByteIsNoticed(t *testing.T) {
	file := backupOf(someWork())
	for n := range len(file) - 1 {
		if _, err := library.ReadBackup(nil, strings.NewReader(file[:n])); err == nil {
			t.Errorf("cut to %d bytes, it is restored", n)
		}
		changed := []byte(file)
		changed[n] ^= 2
		if _, err := library.ReadBackup(nil, strings.NewReader(string(changed))); err == nil && file[n] != '\t' {
			t.Errorf("with byte %d changed, it is restored", n)
		}
	}
}

func TestABackupSurvivesAnEditorsLineEnds(t *testing.T) {
	file := backupOf(someWork())
	want, _ := library.ReadBackup(nil, strings.NewReader(file))
	for _, saved := range []string{strings.ReplaceAll(file, "\n", "\r\n"), strings.TrimSpace(file), file + "\n\n", strings.ReplaceAll(file, "\n", " \n\n")} {
		if got, err := library.ReadBackup(nil, strings.NewReader(saved)); err != nil || !maps.Equal(got, want) || len(got) != 5 {
			t.Errorf("%q gives %v", saved, err)
		}
	}
}

func TestADamagedBackupSaysHow(t *testing.T) {
	for file, cause := range map[string]string{
		"Clew backup, version 3\n":                  "newer",
		"Clew backup, version 1\na\tYQ\nb\t!\n":     "line 3",
		"Clew backup, version 1\na\tYQ\nb\tYWJjZA":  "cut short",
		"Clew backup, version 2\na\tYQ\n":           "cut short",
		"Clew backup, version 2\na\tYQ\nEnd 1 0000": "changed",
	} {
		if _, err := library.ReadBackup(nil, strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want %q", file, err, cause)
		}
	}
}

func TestMergingKeepsBothVersionsOnce(t *testing.T) {
	entries, _ := library.ReadBackup(nil, strings.NewReader(backupOf(someWork())))
	l := newDisk().open()
	l.Set("draft", "newer")
	keep(l, "maze", "v=1&goal=3")
	first, second := l.Merge(entries), l.Merge(entries)
	if len(first.Items) != 2 || len(second.Items) != 0 || second.Others != 0 {
		t.Errorf("it added %+v, then %+v", first, second)
	}
	if kept := texts(l); len(kept) != 3 || kept["maze"] != "v=1&goal=3" || l.Get("draft") != "newer" {
		t.Errorf("it has %v", kept)
	}
}

// These are what version 1 stored and downloaded. Every later release must open them.
func TestVersion1WorkAndBackupsStillOpen(t *testing.T) {
	entries, err := library.ReadBackup(nil, strings.NewReader("Clew backup, version 1\nwork.1.text.a\tdj0x\n"))
	if err != nil {
		t.Fatal(err)
	}
	entries["work.1.about.a"] = "1798200000000\n3\nmaze\nEdited maze"
	l := newDisk().open()
	l.Merge(entries)
	item, _ := l.Item("a")
	if item.Kind != "maze" || item.Title != "Edited maze" || item.Time != 1798200000000 || texts(l)["a"] != "v=1" || len(l.Keys("")) != 1 {
		t.Errorf("%+v, with the keys %v", item, l.Keys(""))
	}
}

// This is what version 2 stores when a maze that is too long for its address is edited twice. Never change it.
func TestAnOldAddressStillLeadsToTheEditedMaze(t *testing.T) {
	d := newDisk()
	d.entries = library.Entries{
		"successor.2.a": "b", "successor.2.b": "c", "~text.2.c": "v=1",
		"item.2.c": `{"kind":"maze","title":"Edited maze, 170×170","time":1798683144157,"size":3,"digest":"d"}`,
	}
	if text, err := d.open().LinkedMaze(nil, "a"); text != "v=1" {
		t.Errorf("%q, %v", text, err)
	}
}
