package solid

import (
	"math"
	"testing"

	"clew/maze"
	"clew/maze/mesh"
)

func windowOn(m *mesh.Mesh) *Camera {
	c := NewCamera(m)
	c.Width, c.Height = 800, 600
	return c
}

func TestTheWholeSolidFitsHoweverItIsTurned(t *testing.T) {
	eachSolid(t, func(t *testing.T, m *mesh.Mesh, _ *maze.State) {
		c := windowOn(m)
		for range 20 {
			c.Drag(131, 47)
			for w := range mesh.Wedge(len(m.Twins)) {
				at, up := m.Point(w, 1, 0)
				if x, y, _ := c.project(at.Plus(0.34, up)); math.Hypot(x, y)*c.scale() > c.Height/2 {
					t.Fatalf("a wall's top is %.0f pixels from the middle", math.Hypot(x, y)*c.scale())
				}
			}
		}
	})
}

func TestDraggingAndZoomingKeepHoldOfTheCell(t *testing.T) {
	m, _ := carved(t, "sphere", 12, 12, 0)
	c := windowOn(m)
	cell := c.CellAt(400, 300)
	x0, y0, size0, _ := c.Place(cell)
	c.Drag(40, -30)
	x1, y1, _, _ := c.Place(cell)
	if math.Hypot(x1-x0-40, y1-y0+30) > 15 {
		t.Errorf("a drag of 40, -30 moved the cell by %.0f, %.0f", x1-x0, y1-y0)
	}
	c.ZoomAt(3, x1, y1)
	if x, y, size, _ := c.Place(cell); math.Hypot(x-x1, y-y1) > 1 || size < 2.8*size0 || c.CellAt(x, y) != cell {
		t.Errorf("zooming moved the cell by %.0f, %.0f and made it %.1f times as large", x-x1, y-y1, size/size0)
	}
	c.Reset()
	if c.CellAt(400, 300) != cell || c.CellAt(5, 5) != maze.NoCell {
		t.Error("Reset did not bring back the first view")
	}
}

func TestZoomingByButtonDoesNotFallThroughTheHole(t *testing.T) {
	m, _ := carved(t, "torus", 120, 12, 0)
	c := windowOn(m)
	for range 8 {
		c.ZoomBy(1.4)
	}
	if c.CellAt(400, 300) == maze.NoCell {
		t.Error("nothing is in the middle of the window")
	}
}

func TestFollowingBringsEveryCellIntoSightAndStops(t *testing.T) {
	for _, name := range []string{"cube", "sphere", "cylinder", "torus", "mobius"} {
		size := map[bool][2]int{true: {5, 5}, false: {30, 8}}[name == "cube" || name == "sphere"]
		m, _ := carved(t, name, size[0], size[1], 0)
		c := windowOn(m)
		for i := range 60 {
			if i == 40 {
				c.ZoomBy(3)
			}
			cell := maze.Cell(i * 97 % m.Cells())
			c.Face(cell)
			if x, y, _, _ := c.Place(cell); c.Follow(cell, 0.016) || c.CellAt(x, y) != cell || x < 0 || x > 800 || y < 0 || y > 600 {
				t.Fatalf("%s: cell %d is at %.0f, %.0f, where %d is seen", name, cell, x, y, c.CellAt(x, y))
			}
		}
	}
}

// press returns the walk after one more move, towards a direction on screen.
func press(g *Guide, walk []maze.Link, dx, dy float64) []maze.Link {
	m := g.mesh
	catchUp(m, &g.latest, walk)
	for _, l := range m.Layout.Graph.Links(g.latest.cell) {
		if x, y := g.Bearing(walk, l); x*dx+y*dy > 0.99 {
			return append(walk, l)
		}
	}
	panic("no way out lies that way")
}

func TestOneKeyGoesAllTheWayRound(t *testing.T) {
	for _, c := range []struct {
		name       string
		w, h       int
		dx, dy     float64
		lap, start int
	}{
		{"cube", 3, 3, 1, 0, 12, 18}, {"cube", 3, 3, 0, -1, 12, 18}, {"cube", 1, 1, -1, 0, 4, 0},
		{"torus", 5, 4, 0, 1, 4, 0}, {"cylinder", 3, 2, 1, 0, 3, 0}, {"mobius", 5, 3, 1, 0, 10, 0},
	} {
		m, _ := carved(t, c.name, c.w, c.h, 0)
		g := NewGuide(m, maze.Cell(c.start))
		var walk []maze.Link
		for len(walk) == 0 || int(m.Layout.Graph.To(walk[len(walk)-1])) != c.start && len(walk) < 50 {
			walk = press(g, walk, c.dx, c.dy)
		}
		if len(walk) != c.lap {
			t.Errorf("%v: came home after %d moves", c, len(walk))
		}
	}
}

// On a random walk over every seam, each exit's bearing must be where the camera
// shows it, and the camera must never jump.
func TestBearingsAreTrueToTheScreen(t *testing.T) {
	eachSolid(t, func(t *testing.T, m *mesh.Mesh, _ *maze.State) {
		g, c, random := NewGuide(m, 0), windowOn(m), maze.NewRandom("walk", "test")
		var walk []maze.Link
		for cell := maze.Cell(0); len(walk) < 150; cell = m.Layout.Graph.To(walk[len(walk)-1]) {
			done := len(walk)
			g.Aim(c, walk, done, 0)
			if x, y, _, facing := c.Place(cell); !facing || math.Hypot(x-400, y-300) > 0.01 {
				t.Fatalf("move %d: the walker is at %.0f, %.0f, facing %v", done, x, y, facing)
			}
			links := m.Layout.Graph.Links(cell)
			for _, l := range links {
				at, _ := m.Point(m.Exit(l), 0.02, 0.02)
				x, y, _ := c.project(at)
				x, y = x-c.panX, c.panY-y
				if dx, dy := g.Bearing(walk, l); (x*dx+y*dy)/math.Hypot(x, y) < 0.97 {
					t.Fatalf("move %d: an exit's bearing is %.2f, %.2f but it is drawn towards %.3f, %.3f", done, dx, dy, x, y)
				}
			}
			walk = append(walk, links[random.Below(len(links))])
			for step := 1; step <= 20; step++ {
				before := *c
				g.Aim(c, walk, done+step/20, float64(step%20)/20)
				if min(before.toward.Dot(c.toward), before.up.Dot(c.up)) < 0.9 {
					t.Fatalf("move %d: the camera jumped at %d twentieths", done, step)
				}
			}
		}
	})
}

func TestATapFindsItsPlaceInTheFlatView(t *testing.T) {
	m, _ := carved(t, "cube", 5, 5, 0)
	c := windowOn(m)
	cell, _ := m.Layout.Corners()
	x, y, _, _ := c.Place(cell)
	eastX, eastY, _, _ := c.Place(cell + 1)
	centre := m.Layout.Centre(cell)
	if got := c.Unfold(cell, x+0.4*(eastX-x), y+0.4*(eastY-y)); math.Hypot(got.X-centre.X-0.4, got.Y-centre.Y) > 0.03 {
		t.Errorf("near the east wall of the cell at %v is %v", centre, got)
	}
}

func TestCellsInPlainSightAreNotHidden(t *testing.T) {
	m, _ := carved(t, "torus", 40, 16, 0)
	c, count := windowOn(m), 0
	for range 12 {
		c.Drag(0, 45)
		c.InPlainSight(10, func(cell maze.Cell, x, y, _ float64) {
			count++
			if c.CellAt(x, y) != cell {
				t.Errorf("cell %d is behind cell %d", cell, c.CellAt(x, y))
			}
		})
	}
	if count < 12*50 {
		t.Errorf("only %d cells were in sight", count)
	}
}
