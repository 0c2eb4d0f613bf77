package library_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
)

// A user types a draft, replaces it while keeping the old one, and keeps and deletes other items.
type user struct {
	disk *fakeDisk
	*library.Library
	// items and draft are what they have made, and replaced are the drafts that they have replaced.
	items    map[string]string
	draft    string
	replaced []string
	made     int
}

func (u *user) fresh() string {
	u.made++
	return fmt.Sprint("work ", u.made)
}

func (u *user) act(t *rapid.T) {
	switch rapid.SampledFrom([]string{"type", "replace", "keep", "delete", "written", "refused", "refused", "retry"}).Draw(t, "action") {
	case "type":
		u.draft += "."
		u.Set("draft", u.draft)
	case "replace":
		keep(u.Library, "was."+u.draft, u.draft)
		u.items["was."+u.draft] = u.draft
		u.replaced = append(u.replaced, u.draft)
		u.draft = fmt.Sprint(len(u.replaced))
		u.Set("draft", u.draft)
	case "keep":
		id := rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "item")
		u.items[id] = u.fresh()
		keep(u.Library, id, u.items[id])
	case "delete":
		if item, found := u.Item(rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "item")); found {
			delete(u.items, item.ID)
			_, _ = u.Delete(nil, item)
		}
	case "written":
		u.disk.end(nil)
	case "refused":
		u.disk.end(errFull)
	case "retry":
		u.Retry()
	}
	u.Flush()
}

// checkDisk sees what a reload at this instant would find.
func (u *user) checkDisk(t *rapid.T) {
	reloaded := u.disk.open()
	found := texts(reloaded)
	for id, text := range found {
		if text == "" {
			t.Fatalf("item %s is listed with no text", id)
		}
	}
	replacements := 0
	_, _ = fmt.Sscanf(reloaded.Get("draft"), "%d", &replacements)
	for _, old := range u.replaced[:replacements] {
		if found["was."+old] != old {
			t.Fatalf("draft %q was overwritten, and its copy was not saved", old)
		}
	}
	isWhole := maps.Equal(found, u.items) && reloaded.Get("draft") == u.draft
	if !isWhole && !u.Writing() && u.Problem() == nil {
		t.Fatal("work is not saved, and nothing says so")
	}
}

func TestNothingIsLostOnADiskThatFailsAtRandom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		disk := newDisk()
		disk.entries["draft"] = "0"
		u := &user{disk: disk, Library: disk.open(), items: map[string]string{}, draft: "0"}
		for range rapid.IntRange(1, 40).Draw(t, "actions") {
			u.act(t)
			if !maps.Equal(texts(u.Library), u.items) {
				t.Fatalf("the page has %v, want %v", texts(u.Library), u.items)
			}
			u.checkDisk(t)
		}

		elsewhere := newDisk().open()
		entries, err := library.ReadBackup(nil, strings.NewReader(backupOf(u.Library)))
		elsewhere.Merge(entries)
		if err != nil || !maps.Equal(texts(elsewhere), u.items) || elsewhere.Get("draft") != u.draft {
			t.Fatalf("a backup gives %v and %v, want %v", texts(elsewhere), err, u.items)
		}

		disk.endAll(nil)
		u.Retry()
		disk.endAll(nil)
		if u.Problem() != nil || u.Writing() {
			t.Fatal("it is still unsaved once the disk works")
		}
		u.checkDisk(t)
	})
}

func TestARefusedPictureHoldsNothingElseUpAndIsSavedOnceThereIsRoom(t *testing.T) {
	disk := newDisk()
	l := disk.open()
	for id, err := range map[string]error{"picture": errFull, "code": nil} {
		keep(l, id, "text")
		l.Flush()
		disk.endAll(err)
	}
	if saved := texts(disk.open()); len(saved) != 1 || saved["code"] == "" || l.Problem() != errFull {
		t.Fatalf("saved: %v, with the problem %v", saved, l.Problem())
	}
	code, _ := l.Item("code")
	_, _ = l.Delete(nil, code)
	l.Flush()
	disk.endAll(nil)
	if saved := texts(disk.open()); len(saved) != 1 || saved["picture"] == "" || l.Problem() != nil {
		t.Errorf("after deleting: %v, with the problem %v", saved, l.Problem())
	}
}

func TestDeletingIsUndoneWholeWithItsName(t *testing.T) {
	disk := newDisk()
	l := disk.open()
	l.Set("moves", "abc")
	l.Merge(library.EntriesOf(library.Item{ID: "game", Title: "A game", Name: "Mine", Keys: []string{"moves"}}, "link"))
	keep(l, "game", "link", "moves")
	item, _ := l.Item("game")
	removed, _ := l.Delete(nil, item)
	l.Flush()
	disk.endAll(nil)
	if len(disk.entries) > 0 || l.Size() != 0 {
		t.Fatalf("left: %v", disk.entries)
	}
	l.Merge(removed)
	if item, _ := l.Item("game"); item.Name != "Mine" || l.Get("moves") != "abc" || texts(l)["game"] != "link" {
		t.Errorf("it came back as %+v", item)
	}
}

func TestTwoTabsDoNotUndoEachOther(t *testing.T) {
	disk := newDisk()
	one, two := disk.open(), disk.open()
	two.AddMerger(func(other storage.Store) []string {
		two.Set("stars", max(two.Get("stars"), other.Get("stars")))
		return nil
	})
	keep(two, "second", "text")
	two.Set("stars", "1")
	two.Flush()
	disk.end(errFull)

	keep(one, "first", "text")
	one.Set("stars", "3")
	one.Flush()
	two.Receive(disk.end(nil))
	two.Flush()
	two.Retry()
	disk.endAll(nil)
	if saved := disk.open(); len(texts(saved)) != 2 || saved.Get("stars") != "3" || len(two.Items()) != 2 {
		t.Errorf("saved: %v, with %s stars", texts(saved), saved.Get("stars"))
	}
}

func TestItemsThatAreAlikeAreNumbered(t *testing.T) {
	items := []library.Item{{Title: "Maze"}, {Title: "Maze", Name: "Week 3"}, {Title: "Maze"}}
	if got := library.Names(items); !slices.Equal(got, []string{"Maze (2)", "Week 3", "Maze"}) {
		t.Error(got)
	}
}
