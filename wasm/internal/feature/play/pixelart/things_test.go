package pixelart

import (
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

// checkAllDiffer draws n pictures, and finds no two alike.
func checkAllDiffer(t *testing.T, what string, n int, draw func(c *Canvas, i int)) {
	var drawn [][]colour
	for i := range n {
		c := &Canvas{}
		c.Resize(80, 80)
		draw(c, i)
		if slices.ContainsFunc(drawn, func(other []colour) bool { return slices.Equal(other, c.pixels) }) {
			t.Errorf("%s %d looks like an earlier one", what, i)
		}
		drawn = append(drawn, c.pixels)
	}
}

func TestWhatMustBeToldApartLooksDifferent(t *testing.T) {
	checkAllDiffer(t, "the Minotaur's pose", 12, func(c *Canvas, i int) {
		pose := [...]dungeon.Pose{{Link: maze.NoLink}, {Stride: 0}, {Stride: 0.5}}[i%3]
		pose.Facing = dungeon.Direction(i / 3 * 2)
		c.minotaur(Moment{}, pose, 40, 40)
	})
	checkAllDiffer(t, "without colour, emblem", len(emblems), func(c *Canvas, i int) {
		emblems[i].eachPixel(func(x, y int, _ colour) { c.plot(x, y, 1) })
	})
	checkAllDiffer(t, "the flame in draught", 9, func(c *Canvas, i int) {
		draught := dungeon.Draught{Towards: dungeon.Thing{Kind: dungeon.Chest}, Way: dungeon.Direction(i - 1), Strength: 1}
		c.hero(Moment{Pose: dungeon.Pose{Link: maze.NoLink, Draught: draught}}, 40, 40)
	})
}

func TestThingsAreRectanglesOfKnownInks(t *testing.T) {
	all := slices.Concat(minotaurLegs[0][:], minotaurLegs[1][:], []sprite{minotaurFront, minotaurBack, minotaurSide, puzzled, hourglass, fatal, gem, oilFlask, mapScrap, lockedDoor})
	for i := range emblems {
		all = append(all, spriteOf(dungeon.Thing{Kind: dungeon.Key, Index: i}), arrows[2*i])
	}
	for _, s := range all {
		width, _ := s.size()
		for _, row := range strings.Split(string(s), "\n")[1:] {
			if len(row) != width || strings.ContainsFunc(row, func(r rune) bool { return r != '.' && inks[r] == 0 }) {
				t.Errorf("bad row %q in%s", row, s)
			}
		}
	}
}

func TestATapFindsItsCellInTheArena(t *testing.T) {
	a := NewArena(dungeon.NewWalker(dungeontest.Game(t, "minotaur=on&size=6x4&seed=1")), &Canvas{})
	for c := range maze.Cell(24) {
		if x, y := a.centre(c); a.CellAt(x-9, y-9) != c || a.CellAt(x+8, y+8) != c {
			t.Errorf("cell %d is not at %d,%d", c, x, y)
		}
	}
	if a.CellAt(0, 0) != maze.NoCell || a.CellAt(a.ground.Width, 20) != maze.NoCell {
		t.Error("there is a cell outside the maze")
	}
}
