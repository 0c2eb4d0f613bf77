package browsertest

import (
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
)

// DungeonRoute returns the cells of the shortest route through a square dungeon, and
// the key for each move. It asks the engine, and not the page under test.
func DungeonRoute(t testing.TB, width, height, floors, regions int, seed string) (cells []maze.Cell, keys []string) {
	t.Helper()
	layout, err := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: width, H: height}, Floors: floors, Regions: regions, Seed: seed}.Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	graph, state := layout.Graph, maze.NewState(layout.Graph)
	for range generate.Named("kruskal", "").Generate(state, maze.NewRandom(seed, "generate"), nil) {
	}
	start, goal := layout.Corners()
	cells = (&maze.Maze{Graph: graph, Open: state.Passages(), Start: start, Goals: []maze.Cell{goal}}).Route(nil)
	return cells, KeysAlong(graph, width, cells)
}

// KeysAlong returns the key for each move along a route through a square dungeon.
func KeysAlong(graph *maze.Graph, width int, cells []maze.Cell) (keys []string) {
	arrows := map[int]string{-width: "ArrowUp", 1: "ArrowRight", width: "ArrowDown", -1: "ArrowLeft"}
	for i, to := range cells[1:] {
		if graph.IsPortal(graph.Between(cells[i], to).Edge()) {
			keys = append(keys, "Enter")
		} else {
			keys = append(keys, arrows[int(to-cells[i])])
		}
	}
	return keys
}
