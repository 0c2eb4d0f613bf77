package pixelart

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

func frame(g *dungeon.Game, width, height int) *Canvas {
	c := &Canvas{}
	c.Resize(width, height)
	NewDungeon(g, c).Draw(Moment{Pose: dungeon.NewWalker(g).Pose(), Passed: 1})
	return c
}

func TestNothingHiddenIsDrawn(t *testing.T) {
	for seed := range 6 {
		g := dungeontest.Game(t, "level=hard&mud=10&loops=20&seed="+strconv.Itoa(seed))
		var last []colour
		for i, l := range g.BestWalk() {
			g.Move(l)
			if i%9 != 0 {
				continue
			}
			shown := frame(g, 300, 200).pixels
			if !slices.Equal(shown, frame(dungeontest.Tampered(g), 300, 200).pixels) {
				t.Fatalf("seed %d, move %d: the picture depends on cells that have not been seen", seed, i)
			}
			if slices.Equal(shown, last) {
				t.Fatalf("seed %d, move %d: the picture has not moved", seed, i)
			}
			last = shown
		}
	}
}

func TestAWiderCanvasShowsNothingBeyondTheHorizon(t *testing.T) {
	g := dungeontest.Game(t, "size=40x1&floors=1&seed=1")
	for _, l := range g.BestWalk()[:30] {
		g.Move(l)
	}
	c := frame(g, 900, 60)
	first := slices.IndexFunc(c.pixels[30*900:], func(p colour) bool { return p != shining|night })
	if reach := 450 - first; reach > Horizon || reach < Horizon/2 {
		t.Errorf("the remembered corridor shows for %d pixels", reach)
	}
}

func TestTheHeroHasFourSidesAndAWalk(t *testing.T) {
	var drawn [][]colour
	for _, facing := range []dungeon.Direction{dungeon.Up, dungeon.Right, dungeon.Down, dungeon.Left} {
		for _, pose := range []dungeon.Pose{{Link: maze.NoLink}, {Stride: 0}, {Stride: 0.5}} {
			c := &Canvas{}
			c.Resize(24, 24)
			pose.Facing = facing
			c.hero(Moment{Pose: pose}, 12, 14)
			if slices.ContainsFunc(drawn, func(other []colour) bool { return slices.Equal(other, c.pixels) }) {
				t.Errorf("%+v looks like an earlier pose", pose)
			}
			drawn = append(drawn, c.pixels)
		}
	}
}

func TestSpritesAreRectanglesOfKnownInks(t *testing.T) {
	all := slices.Concat(legsAhead[:], legsAside[:], flames[:], chestLids[:], sparkles[:], litter[:], hangings[:], []sprite{chestBox, peg})
	for facing := dungeon.Up; facing <= dungeon.Left; facing += 2 {
		all = append(all, hero[facing].body)
	}
	for _, s := range all {
		rows := strings.Split(string(s), "\n")[1:]
		for _, row := range rows {
			if len(row) != len(rows[0]) || strings.ContainsFunc(row, func(r rune) bool { return r != '.' && inks[r] == 0 }) {
				t.Errorf("bad row %q in%s", row, s)
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	g := dungeontest.Game(b, "level=nightmare&seed=1")
	for _, l := range g.BestWalk()[:g.Shortest()/2] {
		g.Move(l)
	}
	c := &Canvas{}
	d, m := NewDungeon(g, c), Moment{Pose: dungeon.NewWalker(g).Pose(), Passed: 1}
	for b.Loop() {
		c.Resize(340, 188)
		d.Draw(m)
	}
}
