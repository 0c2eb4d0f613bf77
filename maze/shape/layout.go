package shape

import (
	"fmt"
	"math"
	"strconv"

	"clew/maze"
)

// A Layout is a graph with a place for each cell: the floors of a tiling, side by side.
type Layout struct {
	// Spec is what was built. Its mask includes the bridges between islands.
	Spec
	Tiling Tiling
	Graph  *maze.Graph

	seams    []Seam
	perFloor int
	columns  int
	pitch    Point   // from one floor to the next
	regionOf []uint8 // by cell, counted within its floor; nil when floors are whole
}

// A Side is one side of a cell.
type Side struct {
	From, To Point
	// Bend is as in [Corner].
	Bend float64
	// Link leaves the cell through this side. It is maze.NoLink at a wall that never opens.
	Link maze.Link
	// Beneath is the weave's tunnel that passes under this side, or maze.NoLink.
	Beneath maze.Link
}

// Middle returns the point half-way along the side.
func (s Side) Middle() Point {
	middle := Point{(s.From.X + s.To.X) / 2, (s.From.Y + s.To.Y) / 2}
	if s.Bend == 0 {
		return middle
	}
	dx, dy := s.To.X-s.From.X, s.To.Y-s.From.Y
	chord := math.Sqrt(dx*dx + dy*dy)
	bulge := s.Bend * (1 - math.Sqrt(max(0, 1-chord*chord/(4*s.Bend*s.Bend)))) / chord
	return Point{middle.X + dy*bulge, middle.Y - dx*bulge}
}

func newLayout(spec Spec, t Tiling) *Layout {
	extent := t.Extent()
	gap := max(1.5, max(extent.X, extent.Y)/10)
	l := &Layout{Spec: spec, Tiling: t, perFloor: t.Cells(), columns: min(spec.Floors, 3)}
	if spec.Floors == 4 {
		l.columns = 2
	}
	if solid, ok := t.(seamed); ok {
		l.seams = solid.Seams()
	}
	l.pitch = Point{extent.X + gap, extent.Y + gap}
	return l
}

// FloorOf returns c's floor, counted from 0.
func (l *Layout) FloorOf(c maze.Cell) int { return int(c) / l.perFloor }

// FloorBounds returns where a floor lies.
func (l *Layout) FloorBounds(floor int) Rect {
	origin, extent := l.origin(floor), l.Tiling.Extent()
	return Rect{origin, Point{origin.X + extent.X, origin.Y + extent.Y}}
}

// Bounds returns a box that holds every floor.
func (l *Layout) Bounds() Rect {
	return Rect{Max: Point{l.FloorBounds(l.columns - 1).Max.X, l.FloorBounds(l.Floors - 1).Max.Y}}
}

func (l *Layout) origin(floor int) Point {
	return Point{float64(floor%l.columns) * l.pitch.X, float64(floor/l.columns) * l.pitch.Y}
}

// split returns c's id within its floor, the floor's first cell, and where the floor lies.
func (l *Layout) split(c maze.Cell) (local, base maze.Cell, origin Point) {
	if int(c) < l.perFloor {
		return c, 0, Point{}
	}
	base = maze.Cell(l.FloorOf(c) * l.perFloor)
	return c - base, base, l.origin(l.FloorOf(c))
}

// Centre returns the middle of c.
func (l *Layout) Centre(c maze.Cell) Point {
	local, _, origin := l.split(c)
	p := l.Tiling.Centre(local)
	return Point{p.X + origin.X, p.Y + origin.Y}
}

// A SideReader lists the sides of cells, reusing its buffers.
type SideReader struct {
	Layout  *Layout
	corners []Corner
	around  []maze.Cell
	sides   []Side
}

// Sides returns c's sides, clockwise. The slice is valid until the next call.
func (r *SideReader) Sides(c maze.Cell) []Side {
	l := r.Layout
	local, base, origin := l.split(c)
	r.corners = l.Tiling.Outline(local, r.corners[:0])
	r.around = l.Tiling.Neighbours(local, r.around[:0])
	r.sides = r.sides[:0]
	for i, from := range r.corners {
		to := r.corners[(i+1)%len(r.corners)]
		side := Side{
			From: Point{from.X + origin.X, from.Y + origin.Y}, To: Point{to.X + origin.X, to.Y + origin.Y},
			Bend: from.Bend, Link: maze.NoLink, Beneath: maze.NoLink,
		}
		if r.around[i] != maze.NoCell {
			side.Link = l.Graph.Between(c, base+r.around[i])
		} else if w, ok := l.Tiling.(weave); ok {
			if near, far := w.beneath(local, i); near != maze.NoCell {
				side.Beneath = l.Graph.Between(base+near, base+far)
			}
		}
		r.sides = append(r.sides, side)
	}
	return r.sides
}

// IsWoven reports whether passages cross over and under each other.
func (l *Layout) IsWoven() bool {
	_, woven := l.Tiling.(weave)
	return woven
}

// Seams returns the cuts along which a solid was unfolded.
func (l *Layout) Seams() []Seam { return l.seams }

// Locate returns the cell at p, even an absent one, or maze.NoCell.
func (l *Layout) Locate(p Point) maze.Cell {
	if l.Floors == 1 {
		return l.Tiling.Locate(p)
	}
	column, row := floor(p.X/l.pitch.X), floor(p.Y/l.pitch.Y)
	onFloor := row*l.columns + column
	inColumns := 0 <= column && column < l.columns
	if !inColumns || row < 0 || onFloor >= l.Floors {
		return maze.NoCell
	}
	c := l.Tiling.Locate(Point{p.X - float64(column)*l.pitch.X, p.Y - float64(row)*l.pitch.Y})
	if c == maze.NoCell {
		return c
	}
	return c + maze.Cell(onFloor*l.perFloor)
}

// Within reports runs of cells, both ends included, that hold every cell
// touching r. Absent cells are among them.
func (l *Layout) Within(r Rect, visit func(first, last maze.Cell)) {
	for floor := range l.Floors {
		at, base := l.FloorBounds(floor), maze.Cell(floor*l.perFloor)
		isBeside := r.Max.X < at.Min.X || r.Min.X > at.Max.X
		isAboveOrBelow := r.Max.Y < at.Min.Y || r.Min.Y > at.Max.Y
		if isBeside || isAboveOrBelow {
			continue
		}
		local := Rect{Point{r.Min.X - at.Min.X, r.Min.Y - at.Min.Y}, Point{r.Max.X - at.Min.X, r.Max.Y - at.Min.Y}}
		l.Tiling.Within(local, func(first, last maze.Cell) { visit(base+first, base+last) })
	}
}

// Corners returns the start and goal for ends=corners: the tiling's start on the
// first floor and its goal on the last, or the next cells that the mask keeps.
func (l *Layout) Corners() (start, goal maze.Cell) {
	start, goal = l.Tiling.Ends()
	n, way := maze.Cell(l.perFloor), maze.Cell(1)
	if goal < start {
		way = n - 1
	}
	for l.Mask != nil && l.Mask[start] {
		start = (start + way) % n
	}
	for l.Mask != nil && l.Mask[goal] {
		goal = (goal + n - way) % n
	}
	return start, goal + n*maze.Cell(l.Floors-1)
}

// Name returns c as people and links write it: "x,y" or "x,y,floor" on a grid,
// else its id.
func (l *Layout) Name(c maze.Cell) string {
	if !l.Shape.Grid {
		return strconv.Itoa(int(c))
	}
	local := int(c) % l.perFloor
	name := fmt.Sprintf("%d,%d", local%l.Size.W, local/l.Size.W)
	if l.Floors > 1 {
		name += fmt.Sprintf(",%d", l.FloorOf(c))
	}
	return name
}

// neighbours is the tiling's Neighbours for any floor, cut at the borders of regions.
func (l *Layout) neighbours(c maze.Cell, buf []maze.Cell) []maze.Cell {
	base, from := c-c%maze.Cell(l.perFloor), len(buf)
	buf = l.Tiling.Neighbours(c-base, buf)
	for i := from; i < len(buf); i++ {
		if buf[i] != maze.NoCell && (l.regionOf == nil || l.regionOf[base+buf[i]] == l.regionOf[c]) {
			buf[i] += base
		} else {
			buf[i] = maze.NoCell
		}
	}
	return buf
}

// InColumns returns the same layout with its floors set out in rows of n, from 1
// to Floors, to suit the space they are drawn in. The graph is shared.
func (l *Layout) InColumns(n int) *Layout {
	moved := *l
	moved.columns = min(max(n, 1), l.Floors)
	return &moved
}

// WithTiles returns the same ground with other wall tiles, which must leave some floor.
func (l *Layout) WithTiles(walls []bool, pace maze.Pace) *Layout {
	spec := l.Spec
	spec.Mask, spec.KeepIslands = walls, true
	tiled, err := spec.Build(pace)
	if err != nil {
		panic(err)
	}
	return tiled
}
