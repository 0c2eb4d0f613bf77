package pixelart

import (
	"slices"
	"testing"

	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

var otherFlatShapes = []string{"hex", "triangle", "circle", "weave"}

// The painter that follows the walk keeps its patches, and the other starts afresh each time.
func TestEveryFlatShapeShowsOnlyWhatWasSeen(t *testing.T) {
	for _, name := range otherFlatShapes {
		g := dungeontest.Game(t, "level=hard&mud=10&loops=20&seed=2&shape="+name)
		shown := &Canvas{}
		following := NewDungeon(g, shown)
		for i, l := range g.BestWalk() {
			g.Move(l)
			if i%6 != 0 || i > 50 {
				continue
			}
			shown.Resize(200, 140)
			following.Draw(Moment{Pose: dungeon.NewWalker(g).Pose(), Passed: 1})
			if !slices.Equal(shown.pixels, frame(dungeontest.Tampered(g), 200, 140).pixels) {
				t.Fatalf("%s, move %d: the picture is stale, or depends on cells that have not been seen", name, i)
			}
			if got := following.CellAt(100, 70); got != g.Cell() {
				t.Fatalf("%s, move %d: the middle is cell %d, and the hero is in %d", name, i, got, g.Cell())
			}
		}
	}
}

func TestDoorwaysAreFloorAndWallsAreStone(t *testing.T) {
	for _, name := range otherFlatShapes[:3] {
		g := dungeontest.Game(t, "level=easy&seed=3&shape="+name)
		d := NewDungeon(g, &Canvas{})
		for _, step := range g.BestWalk() {
			d.Resize(120, 120)
			x, y := d.centre(g.Cell())
			d.originX, d.originY = x-60, y-60
			d.paintChambers(1)
			for _, l := range g.Maze.Graph.Links(g.Cell()) {
				x, y := d.doorway(l)
				if isWall := d.pixels[(y-d.originY)*120+x-d.originX]&solid != 0; isWall == g.Maze.Open[l.Edge()] {
					t.Fatalf("%s, cell %d: link %d is open=%v, and drawn the other way", name, g.Cell(), l, isWall)
				}
			}
			g.Move(step)
		}
	}
}

func TestKeysAndDoorsShowOnEveryFlatShape(t *testing.T) {
	for _, name := range otherFlatShapes {
		g := dungeontest.Game(t, "level=easy&keys=1&seed=4&shape="+name)
		bare, met := dungeon.New(g.Layout, g.Maze, g.Light, nil), 0
		for _, l := range g.BestWalk() {
			if g.DoorAt(l.Edge()) >= 0 || g.ThingOn(g.Maze.Graph.To(l)).Kind == dungeon.Key {
				// The picture at the thing itself differs from that of the same maze without it.
				with, without := NewDungeon(g, &Canvas{}), NewDungeon(bare, &Canvas{})
				x, y := with.centre(g.Maze.Graph.To(l))
				if g.DoorAt(l.Edge()) >= 0 {
					x, y = with.doorway(l)
				}
				for _, d := range []*Dungeon{with, without} {
					d.Resize(160, 160)
					d.Draw(Moment{Pose: dungeon.NewWalker(d.game).Pose(), Passed: 1})
				}
				at := (y-with.originY-2)*160 + x - with.originX
				if _, green, _ := with.pixels[at].channels(); with.pixels[at] == without.pixels[at] || green < 60 {
					t.Errorf("%s, move %d: nothing golden shows ahead, only %06x", name, g.Moves(), with.pixels[at]&^shining)
				}
				met++
			}
			g.Move(l)
			bare.Move(l)
		}
		if met < 2 {
			t.Errorf("%s: the way passes %d keys and doors", name, met)
		}
	}
}

func TestTheLightFadesIntoTheNight(t *testing.T) {
	// Not the weave, whose lowest steps are as dark as night.
	for _, name := range []string{"square", "hex", "triangle", "circle"} {
		c := frame(dungeontest.Game(t, "level=hard&seed=a&shape="+name), 300, 300)
		isNight := func(i int) bool { return c.pixels[i] == shining|night }
		for i := 2 * 300; i < len(c.pixels)-2*300; i++ {
			// The hero's own outline is as dark as night, but is not two pixels thick.
			r, g, b := c.pixels[i].channels()
			for _, step := range []int{-300, -1, 1, 300} {
				if isNight(i+step) && isNight(i+2*step) && max(r, g, b) > 36 {
					t.Fatalf("%s: pixel %d,%d is %06x, and the night begins beside it", name, i%300, i/300, c.pixels[i]&^shining)
				}
			}
		}
	}
}

// BenchmarkWalk draws the twelve frames of each move, with the painting of what it discovers.
func BenchmarkWalk(b *testing.B) {
	for _, name := range append([]string{"square"}, otherFlatShapes...) {
		b.Run(name, func(b *testing.B) {
			start := dungeontest.Game(b, "level=nightmare&seed=1&shape="+name)
			walk, c := start.BestWalk(), &Canvas{}
			var d *Dungeon
			for i := 0; b.Loop(); i++ {
				if i%(12*len(walk)) == 0 {
					d = NewDungeon(start.Fresh(), c)
				}
				if i%12 == 0 {
					d.game.Move(walk[d.game.Moves()])
				}
				c.Resize(340, 188)
				d.Draw(Moment{Pose: dungeon.NewWalker(d.game).Pose(), Passed: 1.0 / 60})
			}
		})
	}
}
