package dungeon_test

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

// drawn returns a game on a square maze with these passages, from cell 0 to the last.
func drawn(t *testing.T, w, h int, passages ...[2]maze.Cell) *dungeon.Game {
	layout, err := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: w, H: h}, Floors: 1}.Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	m := &maze.Maze{Graph: layout.Graph, Open: make([]bool, layout.Graph.Edges()), Goals: []maze.Cell{maze.Cell(w*h - 1)}}
	for _, p := range passages {
		step := maze.Cell(1)
		if p[1]-p[0] >= maze.Cell(w) {
			step = maze.Cell(w)
		}
		for c := p[0]; c < p[1]; c += step {
			m.Open[layout.Graph.Between(c, c+step).Edge()] = true
		}
	}
	return dungeon.New(layout, m, 3, nil)
}

// corridors is this maze:
//
//	0 - 1 - 2 - 3 - 4 - 5 - 6
//	            |           |
//	7   8   9   10  11  12  13
//	            |           |
//	14  15  16- 17  18  19  20
func corridors(t *testing.T) *dungeon.Game {
	return drawn(t, 7, 3, [2]maze.Cell{0, 6}, [2]maze.Cell{3, 17}, [2]maze.Cell{16, 17}, [2]maze.Cell{6, 20})
}

func anyGame(t *rapid.T) *dungeon.Game {
	return dungeontest.Game(t, "level=easy&shape="+rapid.SampledFrom(shape.All()).Draw(t, "shape").Name+
		"&loops="+rapid.SampledFrom([]string{"0", "100"}).Draw(t, "loops")+"&seed="+strconv.Itoa(rapid.Int().Draw(t, "seed")))
}

func TestLightGoesStraightAndNoFurtherThanItsReach(t *testing.T) {
	g := corridors(t)
	if !slices.Equal(g.Seen(), []maze.Cell{0, 1, 2, 3}) {
		t.Errorf("seen from the start: %v", g.Seen())
	}
	for _, l := range g.BestWalk()[:5] {
		g.Move(l)
	}
	for c, want := range map[maze.Cell]dungeon.Sight{1: dungeon.Remembered, 2: dungeon.Lit, 17: dungeon.Remembered, 12: dungeon.Hidden, 20: dungeon.Hidden} {
		if g.Sight(c) != want {
			t.Errorf("cell %d has sight %d, want %d", c, g.Sight(c), want)
		}
	}
}

func TestLightNeverPassesAWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		for _, l := range g.BestWalk() {
			g.Move(l)
			for _, c := range g.Seen() {
				if g.Sight(c) != dungeon.Lit || c == g.Cell() {
					continue
				}
				if !slices.ContainsFunc(g.Exits(c), func(l maze.Link) bool { return g.Sight(g.Maze.Graph.To(l)) == dungeon.Lit }) {
					t.Fatalf("cell %d is lit through a wall", c)
				}
				a, b := g.Layout.Centre(c), g.Layout.Centre(g.Cell())
				if !g.Layout.Shape.Solid && math.Hypot(a.X-b.X, a.Y-b.Y) > float64(g.Light)+0.5 {
					t.Fatalf("cell %d is lit beyond the torch's reach", c)
				}
			}
			for _, exit := range g.Exits(g.Cell()) {
				if !g.Knows(exit) {
					t.Fatalf("a neighbour of %d is dark", g.Cell())
				}
			}
		}
	})
}

func TestTheThreadRewinds(t *testing.T) {
	g := corridors(t)
	w := dungeon.NewWalker(g)
	for _, d := range []dungeon.Direction{dungeon.Right, dungeon.Right, dungeon.Right, dungeon.Down, dungeon.Down, dungeon.Up, dungeon.Up, dungeon.Right} {
		w.Tap(d)
	}
	if g.Moves() != 8 || g.State.ThreadLen() != 5 || g.State.IsThreaded(g.Maze.Graph.Between(3, 10).Edge()) {
		t.Errorf("%d moves, with %d cells of thread", g.Moves(), g.State.ThreadLen())
	}
}

func TestAPortalKeepsItsSecretUntilTaken(t *testing.T) {
	g := dungeontest.Game(t, "level=normal&seed=1")
	for _, l := range g.BestWalk() {
		if g.Maze.Graph.IsPortal(l.Edge()) {
			break
		}
		g.Move(l)
	}
	w, near := dungeon.NewWalker(g), g.Cell()
	far := g.Maze.Graph.To(g.Portal(near))
	w.Advance(10)
	g.AskHint()
	if found := g.FoundPortals(0); g.Cell() != near || len(found) != 1 || found[0].LeadsTo != -1 || g.Sight(far) != dungeon.Hidden || len(g.Hint()) != 1 {
		t.Fatalf("standing on a portal: cell %d, found %v, hint %v", g.Cell(), found, g.Hint())
	}
	w.TakePortal()
	if g.Cell() != far || g.FoundPortals(0)[0].LeadsTo != 1 || g.FoundPortals(1)[0].LeadsTo != 0 {
		t.Errorf("after taking it: cell %d, found %v and %v", g.Cell(), g.FoundPortals(0), g.FoundPortals(1))
	}
}

func TestHintsLeadToTheChestAndAreCounted(t *testing.T) {
	g := corridors(t)
	for !g.Won() {
		g.AskHint()
		g.AskHint()
		for _, l := range g.Hint() {
			g.Move(l)
		}
	}
	if score := g.Score(); score.Hints != 2 || score.Moves != 8 || score.Efficiency() != 100 {
		t.Errorf("score %+v", score)
	}
}

func TestAMazeWithNoRouteCanStillBeWalked(t *testing.T) {
	g := drawn(t, 3, 1, [2]maze.Cell{0, 1})
	g.AskHint()
	dungeon.NewWalker(g).Tap(dungeon.Right)
	if g.Shortest() != -1 || g.Score().Hints != 0 || g.Cell() != 1 || g.Par(nil) != 0 {
		t.Errorf("shortest %d, %d hints, cell %d, par %d", g.Shortest(), g.Score().Hints, g.Cell(), g.Par(nil))
	}
}

func TestAnyGoalWins(t *testing.T) {
	if g := dungeontest.Game(t, "seed=1&floors=1&size=5x1&start=2,0&goal=0,0;3,0"); g.Shortest() != 1 || !g.Move(g.BestWalk()[0]) || !g.Won() {
		t.Error("the nearer of two chests did not win")
	}
	if g := dungeontest.Game(t, "seed=1&floors=1&size=1"); !g.Won() || g.Score().Efficiency() != 100 {
		t.Error("starting on the chest did not win")
	}
}
