package dungeon_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

// walkTo takes the plain route to a cell, seen or not.
func walkTo(g *dungeon.Game, c maze.Cell) {
	m := *g.Maze
	m.Start, m.Goals = g.Cell(), []maze.Cell{c}
	for _, to := range m.Route(nil)[1:] {
		g.Move(m.Graph.Between(g.Cell(), to))
	}
}

func cellsWith(g *dungeon.Game, kind dungeon.Kind) (cells []maze.Cell) {
	for c := range maze.Cell(g.Maze.Graph.Cells()) {
		if g.ThingOn(c).Kind == kind {
			cells = append(cells, c)
		}
	}
	return cells
}

func TestDeadEndsHoldGemsOilAndScraps(t *testing.T) {
	for seed := range 10 {
		fresh := dungeontest.Game(t, "v=2&level=normal&seed="+strconv.Itoa(seed))

		g := fresh.Fresh()
		for _, c := range slices.Concat(cellsWith(g, dungeon.Gem), cellsWith(g, dungeon.Gem)) {
			walkTo(g, c)
			if len(g.Exits(c)) != 1 {
				t.Errorf("seed %d: the gem on %d is not in a dead end", seed, c)
			}
		}
		if found, all := g.Gems(); found != 6 || all != 6 {
			t.Errorf("seed %d: %d of %d gems after going to each twice", seed, found, all)
		}

		g = fresh.Fresh()
		flask := cellsWith(g, dungeon.Oil)[0]
		walkTo(g, flask)
		for c, moves := range g.Maze.Graph.Distances(g.Maze.Open, []maze.Cell{flask}, nil) {
			if int(moves) <= g.Light+2 && g.Layout.FloorOf(maze.Cell(c)) == g.Floor() && g.Sight(maze.Cell(c)) != dungeon.Lit {
				t.Errorf("seed %d: with oil, cell %d is %d moves away and dark", seed, c, moves)
			}
		}
		for l, moves := g.Exits(flask)[0], 0; moves < 40; l, moves = l.Back(), moves+1 {
			g.Move(l)
		}
		if g.Reach() != g.Light || !strings.Contains(g.News(), "used up") {
			t.Errorf("seed %d: after 40 moves the light reaches %d", seed, g.Reach())
		}

		g = fresh.Fresh()
		scraps := cellsWith(g, dungeon.Scrap)
		chest := g.Maze.Goals[0]
		walkTo(g, scraps[slices.IndexFunc(scraps, func(c maze.Cell) bool { return g.Layout.FloorOf(c) == g.Layout.FloorOf(chest) })])
		if g.Sight(chest) == dungeon.Hidden {
			t.Errorf("seed %d: a scrap on the chest's floor does not show it", seed)
		}
		for thing := range g.Things(0) {
			if g.Sight(thing.Cell) == dungeon.Hidden || thing.Cell == g.Cell() {
				t.Errorf("seed %d: %+v is listed", seed, thing)
			}
		}
	}
}

func TestTheDraughtBlowsToTheNextThingAsTheCrowFlies(t *testing.T) {
	misled := 0
	for _, kind := range []string{"level=hard", "level=hard&shape=hex", "level=normal&shape=circle&keys=1"} {
		g := dungeontest.Game(t, "v=2&seed=1&"+kind)
		graph, walk := g.Maze.Graph, g.BestWalk()
		for i, l := range walk {
			next := walk[i+slices.IndexFunc(walk[i:], func(l maze.Link) bool {
				return g.IsPortal(l) || g.IsChest(graph.To(l)) || g.ThingOn(graph.To(l)).Kind == dungeon.Key
			})]
			target := graph.To(next)
			if g.IsPortal(next) {
				target = graph.From(next)
			}
			draught, here, there := g.Draught(g.Bearing), g.Layout.Centre(g.Cell()), g.Layout.Centre(target)
			if (draught.Way == dungeon.NoDirection) != (target == g.Cell()) || !strings.Contains(dungeon.NewWalker(g).Describe(), "The flame points") {
				t.Fatalf("%s, move %d: %v", kind, i, draught)
			}
			if target != g.Cell() {
				dx, dy := draught.Way.Step()
				if off := math.Remainder(math.Atan2(float64(dy), float64(dx))-math.Atan2(there.Y-here.Y, there.X-here.X), 2*math.Pi); math.Abs(off) > math.Pi/8+1e-6 {
					t.Fatalf("%s, move %d: %v, from %v to %v", kind, i, draught, here, there)
				}
				if x, y := g.Bearing(l); x*float64(dx)+y*float64(dy) < 0 {
					misled++
				}
			}
			g.Move(l)
		}
	}
	if misled == 0 {
		t.Error("walls never made it wrong")
	}
}

func TestOnASolidTheDraughtLeadsOverTheSurface(t *testing.T) {
	for _, name := range []string{"cube", "sphere", "cylinder", "torus", "mobius"} {
		g := dungeontest.Game(t, "v=2&level=easy&seed=1&shape="+name)
		graph := g.Maze.Graph
		flight := graph.Distances(nil, g.Maze.Goals, nil)
		for _, l := range g.BestWalk() {
			dx, dy := g.Draught(g.Bearing).Way.Step()
			if !slices.ContainsFunc(graph.Links(g.Cell()), func(l maze.Link) bool {
				x, y := g.Bearing(l)
				return flight[graph.To(l)] < flight[g.Cell()] && x*float64(dx)+y*float64(dy) > 0.1
			}) {
				t.Errorf("%s, cell %d: %v", name, g.Cell(), g.Draught(g.Bearing))
			}
			g.Move(l)
		}
	}
}

func TestTheEndsAreAnywhereAndWellApart(t *testing.T) {
	starts, chests := map[maze.Cell]bool{}, map[maze.Cell]bool{}
	for seed := range 200 {
		m := dungeontest.Game(t, "v=2&level=easy&seed="+strconv.Itoa(seed)).Maze
		starts[m.Start], chests[m.Goals[0]] = true, true
		if moves := m.Graph.Distances(m.Open, []maze.Cell{m.Start}, nil); 4*moves[m.Goals[0]] < 3*slices.Max(moves) {
			t.Errorf("seed %d: the chest is only %d moves away", seed, moves[m.Goals[0]])
		}
	}
	if len(starts) < 54 || len(chests) < 54 {
		t.Errorf("of 108 cells, only %d were starts and %d held the chest", len(starts), len(chests))
	}
}
