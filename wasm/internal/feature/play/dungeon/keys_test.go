package dungeon_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

func TestKeyedDungeonsAreWonInTheirPar(t *testing.T) {
	t.Parallel()
	kinds := []string{"v=1&size=6x6", "v=2&size=5x5", "v=2&loops=40", "v=2&loops=100", "v=2&gen=backtracker", "v=2&gen=rooms&size=24x16", "v=2&level=hard&size=8x6", "v=2&goal=0;50;107&start=30"}
	for _, s := range shape.All() {
		kinds = append(kinds, "v=2&shape="+s.Name)
	}
	for _, kind := range kinds {
		for seed := range 200 {
			keys := 1 + seed%4
			text := "level=easy&" + kind + "&keys=" + strconv.Itoa(keys) + "&seed=" + strconv.Itoa(seed)
			g, err := open(text)
			if err != nil && strings.Contains(kind, "goal") { // a chest may stand next to the start
				continue
			}
			if err != nil {
				t.Errorf("%s: %v", text, err)
				continue
			}
			// No move is final and no key is used up, so whatever can be fetched at the start always can.
			fewest, fetched := search(g, place{hero: g.Maze.Start, minotaur: maze.NoCell})
			if len(g.Doors()) != keys || fewest < 1 || fewest != g.Shortest() || fetched != 1<<keys-1 {
				t.Fatalf("%s: par is %d; a search takes %d moves and fetches keys %04b", text, g.Shortest(), fewest, fetched)
			}
			if seed >= 20 {
				continue
			}
			for g.AskHint(); !g.Won() && g.Move(g.Hint()[0]); {
				g.AskHint()
			}
			if !g.Won() || g.Moves() != fewest {
				t.Fatalf("%s: hints took %d moves, not %d", text, g.Moves(), fewest)
			}
			for key := range keys {
				if perfect := !strings.Contains(kind, "loops") && !strings.Contains(kind, "rooms"); perfect && !g.Holds(key) && !strings.Contains(kind, "goal") {
					t.Fatalf("%s was won without key %d", text, key)
				}
			}
		}
	}
}

func open(text string) (*dungeon.Game, error) {
	plan, err := link.Open("v=1&view=play&" + text)
	if err != nil {
		return nil, err
	}
	return dungeon.Open(plan, plan.Settings, nil)
}

func TestADoorStopsTheHeroAndTheLightUntilItsKeyIsHeld(t *testing.T) {
	g := dungeontest.Game(t, "size=20x1&floors=1&start=6&keys=1&seed=1")
	door, key := g.Doors()[0], g.Keys()[0]
	before, beyond := g.Maze.Graph.From(door), g.Maze.Graph.To(door)
	w, heard := dungeon.NewWalker(g), dungeon.Stepped
	w.On = func(e dungeon.Event) { heard = e }
	if len(slices.Collect(g.Things(0))) > 0 {
		t.Error("things are listed before they are seen")
	}
	walk := func(d dungeon.Direction) {
		for range 20 {
			w.Tap(d)
		}
	}
	walk(dungeon.Right)
	if g.Cell() != before || heard != dungeon.Barred || g.Sight(beyond) != dungeon.Hidden || !strings.Contains(w.Describe(), "The sun door on your right is locked.") {
		t.Fatalf("at cell %d, before the door at %d: %s", g.Cell(), before, w.Describe())
	}
	walk(dungeon.Left)
	if g.Cell() != key || !g.Holds(0) || g.News() != "You found the sun key! " {
		t.Fatalf("at cell %d, with the key at %d: %s", g.Cell(), key, g.News())
	}
	walk(dungeon.Right)
	if !g.Won() {
		t.Error("the key did not open its door")
	}
}

func TestWhatDoesNotFitIsRefusedWithItsReason(t *testing.T) {
	for text, want := range map[string]string{
		"keys=5": "from 0 to 4", "keys=4&size=3&floors=1": "has room for 1", "keys=1&size=600&floors=1": "up to 250,000 cells",
		"keys=1&start=3&goal=3": "no route", "keys=1&size=9x1&floors=1&goal=1": "too short",
		"minotaur=on&shape=sphere": "square shape, not Sphere", "minotaur=on&shape=weave": "square shape", "minotaur=on&floors=2": "one floor",
		"minotaur=on&size=3": "from 4 to 15", "minotaur=on&size=2000": "from 4 to 15", "minotaur=on&gen=caves": "not Caves", "minotaur=on&gen=custom": "not My generator",
		"minotaur=on&keys=1": "no doors", "minotaur=on&mud=5": "no mud", "minotaur=on&start=0": "own ends", "minotaur=on&maze=x": "opened",
	} {
		if _, err := open("seed=1&" + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
	if g, err := open("v=2&level=nightmare&size=90x1&floors=1&regions=1&start=0&goal=1"); err != nil || len(g.Keys()) > 0 {
		t.Errorf("a level's keys did not give way: %v", err)
	}
}

func TestTheSolverFetchesEachKeyWithoutPassingItsDoor(t *testing.T) {
	g := dungeontest.Game(t, "v=2&level=nightmare&seed=1")
	legs, spotted := g.Legs(nil), 0
	for i, leg := range legs {
		if int(leg.Distance[leg.To.Cell]) != len(leg.Way) || i < 4 && leg.Distance[g.Maze.Graph.To(g.Doors()[i])] >= 0 {
			t.Errorf("the search for the %s is wrong", leg.To.Name())
		}
		for _, l := range leg.Way {
			g.Move(l)
			if strings.Contains(g.News(), "You see") {
				spotted++
			}
		}
	}
	if len(legs) != 5 || !g.Won() || g.Moves() != g.Shortest() || spotted == 0 {
		t.Errorf("%d legs took %d moves, and %d things were spotted", len(legs), g.Moves(), spotted)
	}
}
