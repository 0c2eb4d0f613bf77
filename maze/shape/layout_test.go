package shape_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/shape"
)

func flatSpec(t *rapid.T) shape.Spec {
	flat := slices.DeleteFunc(shape.All(), func(s *shape.Shape) bool { return s.Solid })
	spec := shape.Spec{Shape: rapid.SampledFrom(flat).Draw(t, "shape"), Floors: 1, Seed: rapid.String().Draw(t, "seed")}
	spec.Size = shape.Size{W: rapid.IntRange(2, 9).Draw(t, "width"), H: rapid.IntRange(1, 9).Draw(t, "height")}
	if spec.Shape.Measure != "" {
		spec.Size.H = spec.Size.W
	}
	return spec
}

func TestGeometryAgreesWithTheGraph(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := flatSpec(t)
		spec.Floors = rapid.IntRange(1, 5).Draw(t, "floors")
		l, err := spec.Build(nil)
		if err != nil {
			t.Fatal(err)
		}
		corner := shape.Point{X: rapid.Float64Range(-2, 20).Draw(t, "x"), Y: rapid.Float64Range(-2, 20).Draw(t, "y")}
		box := shape.Rect{Min: corner, Max: shape.Point{X: corner.X + 3, Y: corner.Y + 2}}
		visits := make([]int, l.Graph.Cells())
		l.Within(box, func(first, last maze.Cell) {
			for c := first; c <= last; c++ {
				visits[c]++
			}
		})
		reader := shape.SideReader{Layout: l}
		for c := range maze.Cell(l.Graph.Cells()) {
			centre, links := l.Centre(c), 0
			for _, side := range reader.Sides(c) {
				middle := side.Middle()
				nudged := func(by float64) shape.Point {
					return shape.Point{X: middle.X + by*(middle.X-centre.X), Y: middle.Y + by*(middle.Y-centre.Y)}
				}
				inside := nudged(-0.02)
				if l.Locate(inside) != c {
					t.Fatalf("just inside cell %d is cell %d", c, l.Locate(inside))
				}
				if inBox := math.Abs(inside.X-corner.X-1.5) < 1.5 && math.Abs(inside.Y-corner.Y-1) < 1; visits[c] > 1 || inBox && visits[c] == 0 {
					t.Fatalf("cell %d was visited %d times", c, visits[c])
				}
				if side.Link == maze.NoLink {
					continue
				}
				links++
				if !l.IsWoven() && l.Locate(nudged(0.02)) != l.Graph.To(side.Link) {
					t.Fatalf("a side of cell %d does not face cell %d", c, l.Graph.To(side.Link))
				}
			}
			if all := l.Graph.Links(c); links != len(all) && !(links == len(all)-1 && l.Graph.IsPortal(all[links].Edge())) {
				t.Fatalf("cell %d has %d links but %d sides with one", c, len(all), links)
			}
		}
	})
}

func TestMasksAreBridgedIntoOneMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := flatSpec(t)
		cells := spec.Shape.Cells(spec.Size)
		spec.Mask = rapid.SliceOfN(rapid.Bool(), cells, cells).Draw(t, "mask")
		spec.Mask[cells/2] = false
		l, err := spec.Build(nil)
		if err != nil {
			t.Fatal(err)
		}
		start, goal := l.Corners()
		for c, distance := range l.Graph.Distances(nil, []maze.Cell{start}, nil) {
			if has := l.Graph.Has(maze.Cell(c)); has != (distance >= 0) || !has && (!spec.Mask[c] || maze.Cell(c) == goal) {
				t.Fatalf("cell %d is cut off or was dropped", c)
			}
		}
		if again, _ := l.Spec.Build(nil); !slices.Equal(again.Mask, l.Mask) || again.Graph.Edges() != l.Graph.Edges() {
			t.Fatal("bridging twice changed the layout")
		}
	})
}
