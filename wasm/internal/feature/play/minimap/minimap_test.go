package minimap

import (
	"math"
	"slices"
	"testing"

	"clew/maze/draw"
	"clew/maze/draw/svg"
	"clew/maze/mesh"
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

func drawnOnSolid(on Target, g *dungeon.Game) *Map {
	m, solid := NewMap(g), mesh.NewSquareEdged(g.Layout, nil)
	side, _ := solid.Point(solid.Exit(g.Exits(g.Cell())[0]), 0.5, 0.5)
	m.Marked = true
	m.DrawOnSolid(on, solid, Stance{solid.Ups[g.Cell()].Unit(), side.Plus(-1, solid.Centres[g.Cell()])}, true)
	return m
}

func TestASolidsMapShowsTheHeroWhereverTheyStand(t *testing.T) {
	for _, kind := range []string{"cube", "sphere", "cylinder", "torus", "mobius"} {
		g := dungeontest.Game(t, "level=normal&seed=1&shape="+kind)
		for _, l := range g.BestWalk() {
			g.Move(l)
			m := drawnOnSolid(Target{&recorder{}, Frame{900, 600, 1}}, g)
			if got := m.CellAt(m.globes[0].place(g.Cell())); got != g.Cell() || len(m.globes) != 2 {
				t.Fatalf("%s, from %d sides: the hero is at %d, under cell %d", kind, len(m.globes), g.Cell(), got)
			}
		}
	}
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
	if g.Layout.Shape.Solid {
		drawnOnSolid(on, g)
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

func TestTheMapFitsWhatIsExploredOrElseFollowsTheHero(t *testing.T) {
	g := dungeontest.Game(t, "size=300&floors=1&seed=1&start=150,200")
	m, on := NewMap(g), Target{&recorder{}, Frame{800, 600, 2}}
	walk := g.BestWalk()
	for _, l := range walk[:20] {
		g.Move(l)
	}
	m.Draw(on, 0)
	for _, c := range g.Seen() {
		if at := m.camera.ToScreen(g.Layout.Centre(c)); min(at.X, at.Y, on.Width-at.X, on.Height-at.Y) < m.camera.Scale/2 {
			t.Errorf("cell %d is drawn at %v", c, at)
		}
	}
	if m.camera.Scale < 2*on.leastCell() {
		t.Errorf("%d cells are drawn %v pixels wide", len(g.Seen()), m.camera.Scale)
	}
	for _, l := range walk[20:] {
		g.Move(l)
	}
	m.Draw(on, 0)
	if got := m.CellAt(shape.Point{X: 400, Y: 300}); got != g.Cell() {
		t.Errorf("the middle of the map is cell %d, and the hero is at %d", got, g.Cell())
	}
}

func TestKeysAndDoorsMakeRoomForEachOther(t *testing.T) {
	marks := make([]mark, 8)
	for i := range marks {
		marks[i].at.X = float64(3 * i)
	}
	spread(marks, lockWidth)
	for i, a := range marks {
		for _, b := range marks[:i] {
			if math.Hypot(a.at.X-b.at.X, a.at.Y-b.at.Y) < lockWidth || math.Hypot(a.at.X-float64(3*i), a.at.Y) > 3*lockWidth {
				t.Errorf("mark %d is at %v, and another at %v", i, a.at, b.at)
			}
		}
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
