package dungeon_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
	"clew/wasm/internal/model/storage"
)

func halfPlayed(t *testing.T, store storage.Memory, seed string) (*dungeon.SaveSlot, *dungeon.Game) {
	saveSlot, g, _ := dungeon.OpenSaveSlot(store, dungeontest.Game(t, "level=hard&seed="+seed), nil)
	for _, l := range g.BestWalk()[:g.Shortest()/2] {
		g.Move(l)
	}
	g.AskHint()
	g.Elapsed, g.Facing = 72*time.Second, dungeon.Left
	saveSlot.Save(g)
	return saveSlot, g
}

func TestEachDungeonKeepsItsOwnGame(t *testing.T) {
	store := storage.Memory{}
	_, played := halfPlayed(t, store, "a")
	halfPlayed(t, store, "b")
	_, g, damaged := dungeon.OpenSaveSlot(store, played.Fresh(), nil)
	if damaged || g.Facing != dungeon.Left || g.Score() != played.Score() || !slices.Equal(g.Seen(), played.Seen()) || g.State.ThreadLen() != played.State.ThreadLen() {
		t.Errorf("restored %+v (damaged: %v), want %+v", g.Score(), damaged, played.Score())
	}
}

func TestADamagedSaveIsReportedAndKept(t *testing.T) {
	store := storage.Memory{}
	_, played := halfPlayed(t, store, "a")
	key := slices.Collect(maps.Keys(store))[0]
	good := store[key]
	for _, bad := range []string{"{", " ", "1  ", good[:len(good)/2], good[:5] + good[6:], "4" + good[1:]} {
		store := storage.Memory{key: bad}
		saveSlot, g, damaged := dungeon.OpenSaveSlot(store, played.Fresh(), nil)
		if !damaged || g.Moves() != 0 {
			t.Fatalf("%q was accepted", bad)
		}
		g.Move(g.BestWalk()[0])
		saveSlot.Save(g)
		_, g, damaged = dungeon.OpenSaveSlot(store, played.Fresh(), nil)
		if damaged || g.Moves() != 1 || store[key] != bad {
			t.Errorf("after %q: %d moves restored, store %v", bad, g.Moves(), store)
		}
	}
}

func TestAnotherTabsSaveIsNoticed(t *testing.T) {
	store := storage.Memory{}
	first, played := halfPlayed(t, store, "a")
	second, g, _ := dungeon.OpenSaveSlot(store, played.Fresh(), nil)
	g.Move(g.Exits(g.Cell())[0])
	second.Save(g)
	if !first.ChangedElsewhere() || second.ChangedElsewhere() {
		t.Error("the wrong tab is out of date")
	}
}

func TestAWinInAnotherTabIsNoticed(t *testing.T) {
	store := storage.Memory{}
	first, played := halfPlayed(t, store, "a")
	second, g, _ := dungeon.OpenSaveSlot(store, played.Fresh(), nil)
	for _, l := range g.BestWalk()[g.Moves():] {
		g.Move(l)
	}
	second.Save(g)
	if !g.Won() || !first.ChangedElsewhere() {
		t.Error("the first tab would save its unfinished game again")
	}
}

func TestAHintOutlastsAReloadAndIsCountedOnce(t *testing.T) {
	_, played := halfPlayed(t, storage.Memory{}, "a")
	g := played.Restored(played.Record(), nil)
	showing := g.Hint()
	g.AskHint()
	if len(showing) == 0 || !slices.Equal(showing, played.Hint()) || g.Score().Hints != 1 {
		t.Errorf("the hint came back as %v, and asking again makes %d", showing, g.Score().Hints)
	}
}

func TestTheHintToUndoOutlastsAReloadAndCountsDown(t *testing.T) {
	played := dungeontest.Game(t, "minotaur=on&level=normal&seed=wait-71")
	route := played.Maze.Route(nil)
	for i, to := range route[1:] {
		played.Move(played.Maze.Graph.Between(route[i], to))
	}
	played.AskHint()
	const frozen = "3 adc 0 1 4 0 18rqfvzsp3z"
	if played.Record() != frozen || played.UndosNeeded() < 2 {
		t.Fatalf("the game is saved as %q, %d moves past hope", played.Record(), played.UndosNeeded())
	}
	for g := played.Restored(frozen, nil); g.UndosNeeded() > 0; g.Undo() {
		g = g.Restored(g.Record(), nil)
		status := dungeon.NewWalker(g).Describe()
		g.AskHint()
		if !strings.Contains(status, fmt.Sprintf("ndo %d move", g.UndosNeeded())) || g.Score().Hints != 1 {
			t.Fatalf("the status is %q, and asking again makes %d hints", status, g.Score().Hints)
		}
	}
}

// This is what version 2 stored. Every later release must open it.
func TestVersion2GamesStillOpen(t *testing.T) {
	g := dungeontest.Game(t, "level=hard&seed=clew").Restored("2 bbccbbccbcbbadcbbaabdbbabababbbbaaaaabcccbbcbbbcbaadada 72000 1 6 5 2es5bkxvt18g2", nil)
	if g == nil || g.Moves() != 55 || len(g.Hint()) != 5 {
		t.Errorf("the game opened as %+v", g)
	}
}

func TestTheBestScoreIsKept(t *testing.T) {
	store := storage.Memory{"best.easy": "nonsense"}
	if !dungeon.ReadBest(store, "easy").Damaged {
		t.Error("a damaged score was not reported")
	}
	want := dungeon.Score{Moves: 40, Shortest: 20, Elapsed: time.Minute}
	for _, score := range []dungeon.Score{{Moves: 80, Shortest: 20}, want, {Moves: 20, Shortest: 20, Hints: 3}, {Moves: 40, Shortest: 20, Elapsed: time.Hour}} {
		best := dungeon.ReadBest(store, "easy")
		best.Record(score)
	}
	if best := dungeon.ReadBest(store, "easy"); best.Score != want || best.Wins != 4 || store["best.easy"] != "nonsense" {
		t.Errorf("best %+v, store %v", best, store)
	}
}

func TestClock(t *testing.T) {
	if got := dungeon.Clock(67*time.Second) + " " + dungeon.Clock(3727*time.Second); got != "1:07 1:02:07" {
		t.Error(got)
	}
}

// These are what version 1 stored. Every later release must open them.
func TestVersion1GamesAndScoresStillOpen(t *testing.T) {
	store := storage.Memory{
		"best.easy":         "1 1 40 20 1 60000 24pu3dha0u3h0",
		"game.397egut3rwob": "1 bbccbbccbcbbadcbbaabdbbabababbbbaaaaabcccbbcbbbcbaadada 72000 1 6 11onhmcax76rc",
	}
	_, g, damaged := dungeon.OpenSaveSlot(store, dungeontest.Game(t, "level=hard&seed=clew"), nil)
	if want := (dungeon.Score{Moves: 55, Shortest: 110, Hints: 1, Elapsed: 72 * time.Second}); damaged || g.Score() != want || g.Cell() != 58 || g.Facing != dungeon.Left {
		t.Errorf("the game opened at cell %d with %+v", g.Cell(), g.Score())
	}
	if best := dungeon.ReadBest(store, "easy"); best.Wins != 1 || best.Score != (dungeon.Score{Moves: 40, Shortest: 20, Hints: 1, Elapsed: time.Minute}) {
		t.Errorf("the best score opened as %+v", best)
	}
}
