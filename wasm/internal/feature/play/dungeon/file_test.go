package dungeon_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
	"clew/wasm/internal/model/storage"
)

func savedFile(g *dungeon.Game, link string) string {
	file := mazefile.WriteSaved(g.Layout, g.Maze, nil, link, nil)
	return string(bytes.TrimSuffix(file, []byte("}\n"))) + g.SavedFields() + "}\n"
}

// openFile returns the game that a file opens as in a view, or nil, and what was left out.
func openFile(t *testing.T, file, view string) (g *dungeon.Game, leftOut string) {
	reading, err := mazefile.ReadSaved(strings.NewReader(file), mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, found := dungeon.OfFile(settings.Settings{}.With(settings.View, view), reading, mazefile.Pack(reading.Layout, reading.Maze, nil), nil)
	if found {
		g = dungeontest.Game(t, s.Link())
	}
	return g, reading.LeftOut
}

// nameOf returns a name that depends on all that a dungeon holds.
func nameOf(g *dungeon.Game) string {
	slot, _, _ := dungeon.OpenSaveSlot(storage.Memory{}, g, nil)
	return slot.Name()
}

func TestASavedDungeonOpensWhole(t *testing.T) {
	texts := []string{"v=2&minotaur=on&level=easy", "v=1&level=easy&keys=3", "v=2&level=easy", "v=2&gen=caves&size=20x14&keys=1&mud=20"}
	for _, s := range shape.All() {
		texts = append(texts, "v=2&level=hard&shape="+s.Name)
	}
	for _, text := range texts {
		g := dungeontest.Game(t, text+"&seed=a")
		links := []string{text + "&view=play&seed=a"}
		if !g.HasMinotaur() {
			links = append(links, links[0]+"&gen=custom") // as if the student's code had made these walls
		}
		for _, link := range links {
			if opened, _ := openFile(t, savedFile(g, link), "play"); opened == nil || nameOf(opened) != nameOf(g) {
				t.Errorf("%s opens as another dungeon, or none", link)
			}
		}
	}
}

func TestOnlyDoorsOrAMinotaurTakeAFileToPlay(t *testing.T) {
	for text, want := range map[string]bool{"level=easy": false, "level=hard": true, "level=easy&minotaur=on": true} {
		link := "v=2&view=play&seed=a&" + text
		if g, leftOut := openFile(t, savedFile(dungeontest.Game(t, link), link), "watch"); (g != nil) != want || leftOut != "" {
			t.Errorf("%s opens in Play: %v. %s", text, g != nil, leftOut)
		}
	}
}

func TestAChangedDungeonSaysWhatItLeftOut(t *testing.T) {
	const link = "v=2&view=play&level=easy&minotaur=on&seed=a"
	file := savedFile(dungeontest.Game(t, link), link)
	for before, after := range map[string]string{
		"seed=a": "seed=b", "level=easy": "size=2048", "v=2": "v=9", `"link"`: `"was"`,
		`"minotaur": `: `"minotaur": 99`, `"keys": []`: `"keys": [1,2,3,4,5,6]`,
	} {
		if g, leftOut := openFile(t, strings.Replace(file, before, after, 1), "play"); g != nil || leftOut == "" {
			t.Errorf("with %s the file opens as a dungeon: %v, and says %q", after, g != nil, leftOut)
		}
	}
}

// Play saved these files. Never change one.
func TestFrozenDungeonFilesStillOpen(t *testing.T) {
	for name, want := range map[string]string{"dungeon-keys.json": "game.2c6is2b790zgq", "dungeon-minotaur.json": "game.up691dd0yqvk"} {
		file, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if g, leftOut := openFile(t, string(file), "watch"); g == nil || nameOf(g) != want {
			t.Errorf("%s opens as another dungeon, or none. %s", name, leftOut)
		}
	}
}
