package dungeon_test

import (
	"slices"
	"strconv"
	"testing"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

var levels = []string{"easy", "normal", "hard", "nightmare"}

// With -v this prints the table in docs/play.md.
func TestLevelsAreFairAndEachIsClearlyLonger(t *testing.T) {
	const seeds = 200
	portalsOnRoute := map[string][2]int{"easy": {0, 0}, "normal": {1, 1}, "hard": {3, 8}, "nightmare": {5, 8}}
	var easier []int
	for _, level := range levels {
		var explored, shortest []int
		for seed := range seeds {
			g := dungeontest.Game(t, "level="+level+"&seed="+strconv.Itoa(seed))
			graph := g.Maze.Graph
			if slices.Contains(graph.Distances(g.Maze.Open, g.Maze.Goals, nil), -1) {
				t.Fatalf("%s %d: the chest cannot be reached from everywhere", level, seed)
			}
			portals, left, cameBack := 0, map[int]bool{}, false
			for _, l := range g.BestWalk() {
				from, to := g.Layout.FloorOf(graph.From(l)), g.Layout.FloorOf(graph.To(l))
				if graph.IsPortal(l.Edge()) {
					portals, cameBack = portals+1, cameBack || left[to] && from != to
					left[from] = left[from] || from != to
				}
			}
			if want := portalsOnRoute[level]; portals < want[0] || portals > want[1] {
				t.Fatalf("%s %d: the best route takes %d portals", level, seed, portals)
			}
			if g.Layout.Regions > 1 && !cameBack {
				t.Fatalf("%s %d: the best route never comes back to a floor", level, seed)
			}
			explored, shortest = append(explored, g.Par(nil)), append(shortest, g.Shortest())
		}
		slices.Sort(explored)
		slices.Sort(shortest)
		t.Logf("%-9s shortest %d, explorer %d (quartiles %d to %d)", level, shortest[seeds/2], explored[seeds/2], explored[seeds/4], explored[seeds*3/4])
		if easier != nil && (explored[seeds/2] < 2*easier[seeds/2] || explored[seeds/4] <= easier[seeds*3/4]) {
			t.Errorf("%s is not clearly longer than the level before", level)
		}
		easier = explored
	}
}

func TestEveryLevelSuitsEveryShape(t *testing.T) {
	for _, s := range shape.All() {
		cells := 0
		for _, level := range levels {
			g := dungeontest.Game(t, "seed=1&level="+level+"&shape="+s.Name)
			if g.Maze.Graph.Cells() <= cells || g.Shortest() < 1 {
				t.Errorf("%s %s: %d cells after %d, shortest route %d", level, s.Name, g.Maze.Graph.Cells(), cells, g.Shortest())
			}
			cells = g.Maze.Graph.Cells()
		}
	}
}

func TestALevelsRegionsGiveWayToOtherSettings(t *testing.T) {
	for text, want := range map[string]int{"": 3, "size=5": 2, "size=2": 1, "gen=eller": 1} {
		if g := dungeontest.Game(t, "seed=1&level=nightmare&"+text); g.Layout.Regions != want {
			t.Errorf("%q: %d regions, want %d", text, g.Layout.Regions, want)
		}
	}
}

// Links promise the same dungeon for ever.
func TestAKnownDungeonNeverChanges(t *testing.T) {
	g := dungeontest.Game(t, "level=hard&seed=clew")
	var portals []maze.Cell
	for l := range maze.Link(2 * g.Maze.Graph.Portals()) {
		portals = append(portals, g.Maze.Graph.To(l))
	}
	if want := []maze.Cell{473, 364, 339, 140, 86, 443, 231, 58, 481, 136}; !slices.Equal(portals, want) || g.Shortest() != 110 {
		t.Errorf("portals at %#v, shortest route %d", portals, g.Shortest())
	}
}

func TestALevelIsDescribedAsItIsOnItsShape(t *testing.T) {
	for text, want := range map[string]string{
		"level=easy":                 "One floor, a bright torch.",
		"level=hard":                 "3 floors, each in parts that are joined by portals.",
		"level=nightmare&shape=cube": "726 cells on one surface, a dim torch, a map that shows only when you open it.",
	} {
		if s, _ := settings.Parse("v=1&view=play&" + text); dungeon.Describe(s) != want {
			t.Errorf("%s is %q", text, dungeon.Describe(s))
		}
	}
}
