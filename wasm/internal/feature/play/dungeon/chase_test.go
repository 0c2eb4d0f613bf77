package dungeon_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

// With -v and -full this prints the pars in docs/play.md.
func TestEveryPuzzleCanBeWonInItsParAndNotByWalkingStraight(t *testing.T) {
	t.Parallel()
	easier := 0
	for _, level := range levels {
		seeds := seedsFor(level)
		var pars []int
		for seed := range seeds {
			g := dungeontest.Game(t, "v=2&minotaur=on&level="+level+"&seed="+strconv.Itoa(seed))
			m, route := g.Maze, g.Maze.Route(nil)
			if fewest := fewestMoves(g); fewest != g.Shortest() || fewest < 2*(len(route)-1) {
				t.Fatalf("%s %d: par is %d, a search takes %d moves and the plain route %d", level, seed, g.Shortest(), fewest, len(route)-1)
			}
			if passages := len(slices.DeleteFunc(slices.Clone(m.Open), func(open bool) bool { return !open })); passages < m.Graph.Cells() {
				t.Fatalf("%s %d has no loop", level, seed)
			}
			straight := g.Fresh()
			for i, to := range route[1:] {
				straight.Move(m.Graph.Between(route[i], to))
			}
			for _, l := range g.BestWalk() {
				g.Move(l)
			}
			if !straight.Caught() || straight.Won() || !g.Won() || g.Moves() != g.Shortest() {
				t.Fatalf("%s %d: walking straight is caught: %v; the best walk wins: %v", level, seed, straight.Caught(), g.Won())
			}
			pars = append(pars, g.Shortest())
		}
		slices.Sort(pars)
		t.Logf("%-9s par %d (%d to %d), least %d", level, pars[seeds/2], pars[seeds/4], pars[seeds*3/4], pars[0])
		if pars[seeds/2] <= easier {
			t.Errorf("%s is no longer than the level before", level)
		}
		easier = pars[seeds/2]
	}
}

func TestCarelessPlayFollowsTheRulesAndCanBeUndone(t *testing.T) {
	for seed := range 20 {
		g, random := dungeontest.Game(t, "minotaur=on&level=easy&seed="+strconv.Itoa(seed)), maze.NewRandom(strconv.Itoa(seed), "test")
		w := dungeon.NewWalker(g)
		history := []place{{hero: g.Cell(), minotaur: g.Minotaur()}}
		for turn := 0; turn < 150 && !g.Won(); turn++ {
			before := history[len(history)-1]
			if g.Caught() && g.Move(dungeon.Wait) {
				t.Fatal("the hero moved once caught")
			}
			if (g.Caught() || random.Below(4) == 0) && w.Undo() {
				history = history[:len(history)-1]
			} else {
				outlook := g.Outlooks()[random.Below(len(g.Outlooks()))]
				g.Move(outlook.Move)
				now := place{hero: g.Cell(), minotaur: g.Minotaur()}
				if slices.Contains(successors(g, before), now) == g.Caught() || outlook.Caught != g.Caught() {
					t.Fatalf("seed %d: from %v to %v, foreseen as %+v", seed, before, now, outlook)
				}
				history = append(history, now)
			}
			w.Advance(0.11)
			w.ChasePoses()
			now, saved := history[len(history)-1], g.Restored(g.Record(), nil)
			if saved == nil || saved.Moves() != len(history)-1 || saved.Cell() != now.hero || g.Cell() != now.hero || saved.Minotaur() != now.minotaur || g.Minotaur() != now.minotaur {
				t.Fatalf("seed %d: %s should be at %v", seed, g.Record(), now)
			}
			if g.Caught() || g.Won() {
				continue
			}
			g.AskHint()
			if fewest, _ := search(g, now); (fewest < 0) != strings.Contains(w.Describe(), "cannot win from here") {
				t.Fatalf("seed %d: %d moves win, but the status is %q", seed, fewest, w.Describe())
			}
			if fewest, _ := search(g, history[g.Moves()-g.UndosNeeded()]); fewest < 0 {
				t.Fatalf("seed %d: %d undos are too few", seed, g.UndosNeeded())
			}
		}
	}
}

func TestATapNeverStepsAwayFromItsCell(t *testing.T) {
	bumps := 0
	for seed := range 10 {
		fresh := dungeontest.Game(t, "minotaur=on&level=easy&seed="+strconv.Itoa(seed))
		apart := func(a, b maze.Cell) int { return int(max(a%5-b%5, b%5-a%5) + max(a/5-b/5, b/5-a/5)) }
		for tapped := range maze.Cell(25) {
			g := fresh.Fresh()
			before := apart(g.Cell(), tapped)
			if before == 0 {
				continue
			}
			w, heard := dungeon.NewWalker(g), dungeon.Stepped
			w.On = func(e dungeon.Event) { heard = e }
			w.WalkTo(tapped)
			bumped := g.Moves() == 0 && heard == dungeon.Bumped
			if !bumped && apart(g.Cell(), tapped) != before-1 {
				t.Fatalf("seed %d: a tap on %d went from %d to %d", seed, tapped, fresh.Cell(), g.Cell())
			}
			if bumped {
				bumps++
			}
			if bumped && before == 1 && g.Maze.Open[g.Maze.Graph.Between(g.Cell(), tapped).Edge()] {
				t.Fatalf("seed %d: a tap on %d, through an opening, did nothing", seed, tapped)
			}
		}
	}
	if bumps == 0 {
		t.Error("no tap was across a wall")
	}
}
