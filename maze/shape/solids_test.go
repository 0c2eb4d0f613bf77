package shape_test

import (
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/shape"
)

type solidCase struct {
	name string
	size shape.Size
	shape.Surface
	layout *shape.Layout
}

func buildSolid(t *testing.T, name string, w, h int) solidCase {
	t.Helper()
	size := shape.Size{W: w, H: h}
	layout, err := shape.Spec{Shape: shape.Named(name), Size: size, Floors: 1}.Build(nil)
	if err != nil {
		t.Fatalf("%s %v: %v", name, size, err)
	}
	return solidCase{name, size, layout.Tiling.(shape.Surface), layout}
}

// eachSolid runs check on every solid at its smallest sizes, odd and even.
func eachSolid(t *testing.T, check func(t *testing.T, s solidCase)) {
	sizes := map[string][][2]int{
		"cube":     {{1, 1}, {2, 2}, {3, 3}, {8, 8}},
		"sphere":   {{1, 1}, {2, 2}, {3, 3}, {4, 4}, {7, 7}},
		"cylinder": {{3, 1}, {3, 2}, {4, 5}, {11, 4}},
		"torus":    {{3, 3}, {4, 3}, {3, 8}, {12, 6}},
		"mobius":   {{3, 1}, {3, 2}, {4, 5}, {21, 4}},
	}
	for name, list := range sizes {
		for _, size := range list {
			t.Run(name+strconv.Itoa(size[0])+"x"+strconv.Itoa(size[1]), func(t *testing.T) {
				check(t, buildSolid(t, name, size[0], size[1]))
			})
		}
	}
}

// spot names a point of the solid, so that equal points compare equal.
func (s solidCase) spot(c maze.Cell, side int, a, b float64) [3]int {
	at, _ := s.Wrap(c, side, a, b)
	round := func(v float64) int { return int(math.Floor(v*1e5 + 0.318)) }
	return [3]int{round(at.X), round(at.Y), round(at.Z)}
}

func TestSolidAdjacencyIsSymmetricAndSingle(t *testing.T) {
	eachSolid(t, func(t *testing.T, s solidCase) {
		degrees := map[int]int{}
		for c := range maze.Cell(s.Cells()) {
			around := slices.DeleteFunc(s.Neighbours(c, nil), func(n maze.Cell) bool { return n == maze.NoCell })
			degrees[len(around)]++
			for i, n := range around {
				if n == c || slices.Index(around, n) != i || !slices.Contains(s.Neighbours(n, nil), c) {
					t.Fatalf("cell %d has neighbours %v, and %d has %v", c, around, n, s.Neighbours(n, nil))
				}
			}
		}
		switch n := s.size.W; {
		case s.name == "cube" && degrees[4] != 6*n*n,
			s.name == "torus" && degrees[4] != n*s.size.H,
			s.name == "sphere" && (degrees[5] != 12 || degrees[6] != 10*n*n-10):
			t.Errorf("cells by number of neighbours: %v", degrees)
		}
		if got := s.layout.Shape.Cells(s.size); got != s.Cells() {
			t.Errorf("the catalogue counts %d cells of %d", got, s.Cells())
		}
	})
}

func TestSolidsHaveTheirTopology(t *testing.T) {
	want := map[string][2]int{"cube": {2, 0}, "sphere": {2, 0}, "cylinder": {0, 2}, "torus": {0, 0}, "mobius": {0, 1}}
	eachSolid(t, func(t *testing.T, s solidCase) {
		vertices, rim := map[[3]int]bool{}, map[[3]int][][3]int{}
		edges := s.layout.Graph.Edges()
		for c := range maze.Cell(s.Cells()) {
			for side, n := range s.Neighbours(c, nil) {
				from, to := s.spot(c, side, 1, 0), s.spot(c, side, 0, 1)
				vertices[from] = true
				if n != maze.NoCell {
					if back := slices.Index(s.Neighbours(n, nil), c); s.spot(c, side, 0.5, 0.5) != s.spot(n, back, 0.5, 0.5) {
						t.Fatalf("neighbours %d and %d do not meet on the solid", c, n)
					}
				} else if from != to {
					edges++
					rim[from], rim[to] = append(rim[from], to), append(rim[to], from)
				}
			}
		}
		boundaries := 0
		for start := range rim {
			boundaries++
			for open := [][3]int{start}; len(open) > 0; open = open[1:] {
				open = append(open, rim[open[0]]...)
				delete(rim, open[0])
			}
		}
		if got := [2]int{len(vertices) - edges + s.Cells(), boundaries}; got != want[s.name] {
			t.Errorf("V − E + F and boundaries are %v, want %v", got, want[s.name])
		}
	})
}

func TestUpLeavesTheSurfaceOnTheClockwiseSide(t *testing.T) {
	eachSolid(t, func(t *testing.T, s solidCase) {
		for c := range maze.Cell(s.Cells()) {
			at, up := s.Wrap(c, 1, 0.3, 0.3)
			first, _ := s.Wrap(c, 1, 0.3001, 0.3)
			second, _ := s.Wrap(c, 1, 0.3, 0.3001)
			if normal := second.Plus(-1, at).Cross(first.Plus(-1, at)).Unit(); normal.Dot(up.Unit()) < 0.999 {
				t.Fatalf("cell %d: up is %v but the surface faces %v", c, up, normal)
			}
		}
	})
}

// Every side that is parted from its neighbour lies on a seam, at the same
// distance along both banks.
func TestSeamsPairThePartedSides(t *testing.T) {
	eachSolid(t, func(t *testing.T, s solidCase) {
		type mark struct{ pair, along int }
		markAt := func(p shape.Point) (mark, bool) {
			for _, seam := range s.layout.Seams() {
				along := 0.0
				for i := 1; i < len(seam.Line); i++ {
					from, to := seam.Line[i-1], seam.Line[i]
					length, gone := math.Hypot(to.X-from.X, to.Y-from.Y), math.Hypot(p.X-from.X, p.Y-from.Y)
					if gone+math.Hypot(to.X-p.X, to.Y-p.Y) < length+1e-9 {
						return mark{seam.Pair, int(math.Round((along + gone) * 100))}, true
					}
					along += length
				}
			}
			return mark{}, false
		}
		middles := map[maze.Edge][]shape.Point{}
		reader := shape.SideReader{Layout: s.layout}
		for c := range maze.Cell(s.Cells()) {
			if got := s.Locate(s.Centre(c)); got != c {
				t.Fatalf("cell %d's centre is in cell %d", c, got)
			}
			for _, side := range reader.Sides(c) {
				if side.Link != maze.NoLink {
					middles[side.Link.Edge()] = append(middles[side.Link.Edge()], side.Middle())
				}
			}
		}
		for e, at := range middles {
			parted := math.Hypot(at[0].X-at[1].X, at[0].Y-at[1].Y) > 1e-6
			here, onHere := markAt(at[0])
			there, onThere := markAt(at[1])
			if onHere != parted || onThere != parted || here != there {
				t.Fatalf("edge %d at %v is marked %v and %v", e, at, here, there)
			}
		}
		for _, seam := range s.layout.Seams() {
			if c := s.Locate(seam.LabelAt); c != maze.NoCell && s.Cells() > 50 {
				t.Errorf("a label of seam %d covers cell %d", seam.Pair, c)
			}
		}
	})
}

func TestSphereCellsAreNearlyEqual(t *testing.T) {
	for _, n := range []int{3, 7, 24} {
		s := buildSolid(t, "sphere", n, n)
		var hexagons, all []float64
		for c := range maze.Cell(s.Cells()) {
			centre, _ := s.Wrap(c, 0, 0, 0)
			area := 0.0
			for side := range 6 {
				from, _ := s.Wrap(c, side, 1, 0)
				to, _ := s.Wrap(c, side, 0, 1)
				area += from.Plus(-1, centre).Cross(to.Plus(-1, centre)).Length() / 2
			}
			all = append(all, area)
			if len(s.layout.Graph.Links(c)) == 6 {
				hexagons = append(hexagons, area)
			}
		}
		if among, overall := slices.Max(hexagons)/slices.Min(hexagons), slices.Max(all)/slices.Min(all); among > 1.2 || overall > 1.45 {
			t.Errorf("fineness %d: areas differ by %.2f among hexagons and %.2f overall", n, among, overall)
		}
	}
}

func TestEndsAreOppositePoints(t *testing.T) {
	for _, s := range []solidCase{
		buildSolid(t, "cube", 4, 4), buildSolid(t, "cube", 5, 5), buildSolid(t, "sphere", 3, 3),
		buildSolid(t, "cylinder", 8, 5), buildSolid(t, "torus", 12, 6),
	} {
		start, goal := s.Ends()
		from, _ := s.Wrap(start, 0, 0, 0)
		to, _ := s.Wrap(goal, 0, 0, 0)
		if from.Plus(1, to).Length() > 1e-9 {
			t.Errorf("%s: the ends are at %v and %v", s.name, from, to)
		}
	}
}

func TestSolidSizesAreRefusedWithTheLimit(t *testing.T) {
	for _, c := range []struct {
		name  string
		w, h  int
		limit string
	}{
		{"torus", 2, 9, "3x3"}, {"torus", 9, 2, "3x3"}, {"cylinder", 2, 5, "3x1"}, {"mobius", 2, 4, "3x1"},
		{"cube", 142, 142, "141"}, {"sphere", 110, 110, "109"}, {"torus", 401, 300, "120,000"},
		{"cube", 141, 141, ""}, {"sphere", 109, 109, ""}, {"mobius", 400, 300, ""},
	} {
		tiling, err := shape.Named(c.name).Tile(shape.Size{W: c.w, H: c.h})
		if c.limit == "" && (err != nil || tiling.Cells() > 120_000) || c.limit != "" && (err == nil || !strings.Contains(err.Error(), c.limit)) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

// Links name cells and seeds by these numbers, so they may never change.
func TestSolidNumberingIsFrozen(t *testing.T) {
	for name, want := range map[string]uint32{"cube": 0x4e219fb4, "sphere": 0x5227ba64, "cylinder": 0x85889baf, "torus": 0x19e16d20, "mobius": 0x960a50e0} {
		size := shape.Named(name).Default
		s := buildSolid(t, name, size.W, size.H)
		start, goal := s.Ends()
		cells := []maze.Cell{start, goal}
		for c := range maze.Cell(s.Cells()) {
			cells = s.Neighbours(c, cells)
		}
		sum := fnv.New32a()
		for _, c := range cells {
			sum.Write([]byte(strconv.Itoa(int(c)) + " "))
		}
		if sum.Sum32() != want {
			t.Errorf("%s: %#x, want %#x", name, sum.Sum32(), want)
		}
	}
}
