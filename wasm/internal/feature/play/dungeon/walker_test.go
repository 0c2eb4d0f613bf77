package dungeon_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

func pass(w *dungeon.Walker, seconds float64) {
	for ; seconds > 0; seconds -= 0.01 {
		w.Advance(0.01)
	}
}

func TestControls(t *testing.T) {
	const up, right, down = dungeon.Up, dungeon.Right, dungeon.Down
	for name, c := range map[string]struct {
		play   func(w *dungeon.Walker)
		cell   maze.Cell
		facing dungeon.Direction
	}{
		"a press is one cell": {func(w *dungeon.Walker) { w.Press(right); pass(w, 0.15); w.Release(right) }, 1, right},
		"even across slow frames": {func(w *dungeon.Walker) {
			w.Press(right)
			w.Advance(0.1)
			w.Advance(0.1)
			w.Advance(0.1)
			w.Release(right)
		}, 1, right},
		"quick presses all count":    {func(w *dungeon.Walker) { w.Tap(right); w.Tap(right); w.Tap(right); w.Tap(down) }, 10, down},
		"a wall only turns the hero": {func(w *dungeon.Walker) { w.Tap(up) }, 0, up},
		"holding walks on":           {func(w *dungeon.Walker) { w.Press(right) }, 6, right},
		"an early turn is remembered": {func(w *dungeon.Walker) {
			w.Press(right)
			pass(w, 0.3)
			w.Press(down)
			w.Release(down)
		}, 10, down},
		"but not for long": {func(w *dungeon.Walker) {
			w.Press(right)
			w.Press(up)
			w.Release(up)
		}, 6, right},
		"a run stops at a junction": {func(w *dungeon.Walker) { w.Running = true; w.Press(right) }, 3, right},
		"a press waits for the run, which turns corners": {func(w *dungeon.Walker) {
			w.Running = true
			w.Tap(right)
			w.Tap(down)
		}, 16, dungeon.Left},
		"a tap walks to an explored cell": {func(w *dungeon.Walker) { w.WalkTo(3) }, 3, right},
		"but not into the dark":           {func(w *dungeon.Walker) { w.WalkTo(5) }, 0, down},
		"a key stops the walk":            {func(w *dungeon.Walker) { w.WalkTo(3); pass(w, 0.02); w.Tap(up) }, 1, up},
	} {
		w := dungeon.NewWalker(corridors(t))
		c.play(w)
		pass(w, 3)
		if pose := w.Pose(); pose.To != c.cell || pose.Behind != 0 || pose.Facing != c.facing {
			t.Errorf("%s: %+v", name, pose)
		}
	}
}

func TestEveryExitHasAKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := anyGame(t).Layout
		graph := layout.Graph
		m := &maze.Maze{Graph: graph, Open: slices.Repeat([]bool{true}, graph.Edges())}
		for _, m.Start = range []maze.Cell{0, maze.Cell(rapid.IntRange(1, graph.Cells()-1).Draw(t, "cell"))} {
			reached := map[maze.Cell]bool{}
			for _, d := range dungeon.NewWalker(dungeon.New(layout, m, 1, nil)).OpenWays() {
				w := dungeon.NewWalker(dungeon.New(layout, m, 1, nil))
				w.Tap(d)
				reached[w.Game.Cell()] = true
			}
			if reached[m.Start] || len(reached) != len(graph.Links(m.Start)) {
				t.Fatalf("from %d the keys reach %v", m.Start, reached)
			}
		}
	})
}

func TestTwoArrowsMakeADiagonal(t *testing.T) {
	layout := dungeontest.Game(t, "level=easy&shape=hex&size=5&seed=1").Layout
	m := &maze.Maze{Graph: layout.Graph, Open: slices.Repeat([]bool{true}, layout.Graph.Edges()), Start: 12}
	chord, key := dungeon.NewWalker(dungeon.New(layout, m, 1, nil)), dungeon.NewWalker(dungeon.New(layout, m, 1, nil))
	chord.Press(dungeon.Left)
	pass(chord, 0.03)
	chord.Press(dungeon.Up)
	chord.Release(dungeon.Left)
	chord.Release(dungeon.Up)
	pass(chord, 1)
	key.Tap(dungeon.UpLeft)
	if chord.Game.Moves() != 1 || chord.Game.Cell() != key.Game.Cell() {
		t.Errorf("two arrows made %d moves to %d; Q goes to %d", chord.Game.Moves(), chord.Game.Cell(), key.Game.Cell())
	}
}

func TestRollingFromOneArrowToTheNextIsATurn(t *testing.T) {
	for _, name := range []string{"square", "cube", "cylinder", "torus", "mobius", "hex"} {
		layout := dungeontest.Game(t, "level=easy&size=7&seed=1&shape="+name).Layout
		m := &maze.Maze{Graph: layout.Graph, Open: slices.Repeat([]bool{true}, layout.Graph.Edges()), Start: 24}
		for first := dungeon.Up; first <= dungeon.Left; first += 2 {
			for _, second := range []dungeon.Direction{(first + 2) & 7, (first + 6) & 7} {
				rolled, tapped := dungeon.NewWalker(dungeon.New(layout, m, 1, nil)), dungeon.NewWalker(dungeon.New(layout, m, 1, nil))
				rolled.Press(first)
				pass(rolled, 0.1)
				rolled.Press(second)
				rolled.Release(first)
				rolled.Release(second)
				pass(rolled, 1)
				tapped.Tap(first)
				tapped.Tap(second)
				if !slices.Equal(rolled.Game.Walk(), tapped.Game.Walk()) {
					t.Errorf("%s: %v then %v leads to %d, not %d", name, first, second, rolled.Game.Cell(), tapped.Game.Cell())
				}
			}
		}
	}
}

func TestSquareCellsHaveNoDiagonals(t *testing.T) {
	for name, want := range map[string]bool{
		"square": false, "weave": false, "cube": false, "cylinder": false, "torus": false, "mobius": false,
		"hex": true, "triangle": true, "circle": true, "sphere": true,
	} {
		if got := dungeon.NewWalker(dungeontest.Game(t, "level=easy&size=5&seed=1&shape="+name)).Diagonals; got != want {
			t.Errorf("%s: diagonals are %v", name, got)
		}
	}
}

func TestTheStatusNamesTheOpenWays(t *testing.T) {
	w := dungeon.NewWalker(corridors(t))
	for range 3 {
		w.Tap(dungeon.Right)
	}
	w.Game.AskHint()
	if got, want := w.Describe(), "You can go right, down or left (the way back). Hint: go right."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
