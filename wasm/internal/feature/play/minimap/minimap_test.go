package minimap

import (
	"slices"
	"testing"

	"clew/maze/draw"
	"clew/maze/draw/svg"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

// A recorder is a screen that keeps every command.
type recorder struct{ ops svg.Writer }

func (r *recorder) DrawBacking(_, _ int, d *draw.Drawing) { d.WriteSVG(&r.ops) }
func (r *recorder) PutBacking(_, _, _ int, _ []byte)      { panic("too many cells in view") }
func (r *recorder) Show(_ draw.Colour, _ shape.Rect, d *draw.Drawing) {
	d.WriteSVG(&r.ops)
}

func everythingShown(g *dungeon.Game) []byte {
	var r recorder
	on := Target{&r, Frame{800, 600, 1}}
	NewSurroundings(g).Draw(on, dungeon.NewWalker(g).Pose(), 60)
	for floor := range g.Layout.Floors {
		m := NewMap(g)
		m.Marked = true
		m.Draw(on, floor)
	}
	if !g.Won() {
		DrawThumbnail(on, g, palette)
	}
	return r.ops.Bytes()
}

func TestNothingHiddenIsDrawn(t *testing.T) {
	for _, s := range shape.All() {
		g := dungeontest.Game(t, "level=hard&mud=10&seed=1&shape="+s.Name)
		before := len(everythingShown(g))
		for i, l := range g.BestWalk() {
			g.Move(l)
			if i%7 == 0 && !slices.Equal(everythingShown(g), everythingShown(dungeontest.Tampered(g))) {
				t.Fatalf("%s, move %d: the picture depends on cells that have not been seen", s.Name, i)
			}
		}
		if len(everythingShown(g)) <= before {
			t.Errorf("%s: exploring added nothing to the picture", s.Name)
		}
	}
}

func TestTheMapOfAHugeMazeFollowsTheHero(t *testing.T) {
	g := dungeontest.Game(t, "size=300&floors=1&seed=1&start=150,200")
	m := NewMap(g)
	m.Draw(Target{&recorder{}, Frame{2400, 1600, 2}}, 0)
	if got := m.CellAt(shape.Point{X: 1200, Y: 800}); got != g.Cell() {
		t.Errorf("the middle of the map is cell %d, and the hero is at %d", got, g.Cell())
	}
}

func TestAReplayShowsEveryMoveOfItsWalk(t *testing.T) {
	keyed := dungeontest.Game(t, "v=2&level=easy&keys=2&seed=1")
	replay := NewReplay(keyed, keyed.BestWalk())
	replay.Draw(Target{&recorder{}, Frame{400, 300, 1}}, palette, keyed.Shortest(), never)
	for i, l := range keyed.BestWalk() {
		if !replay.picture.State.IsThreaded(l.Edge()) {
			t.Fatalf("move %d, perhaps to a key, is not drawn", i)
		}
	}

	puzzle := dungeontest.Game(t, "minotaur=on&level=easy&seed=wait-71")
	beads := map[shape.Point]bool{}
	for _, place := range lanes(puzzle, puzzle.BestWalk())[1:] {
		beads[place] = true
	}
	if len(beads) != puzzle.Shortest() {
		t.Errorf("%d moves are drawn as %d", puzzle.Shortest(), len(beads))
	}
}
