package maze

// This file gives one floor of squares a sense of direction.

// A Heading is one of the eight ways from a square. They go clockwise, so the odd ones are diagonal.
type Heading uint8

const (
	North Heading = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

// Turn returns the heading that is some eighths of a circle clockwise from h.
func (h Heading) Turn(eighths int) Heading { return (h + Heading(eighths)) & 7 }

// Right returns the heading after a quarter turn clockwise.
func (h Heading) Right() Heading { return h.Turn(2) }

// Left returns the heading after a quarter turn anticlockwise.
func (h Heading) Left() Heading { return h.Turn(-2) }

// IsDiagonal reports whether h leads to a corner.
func (h Heading) IsDiagonal() bool { return h&1 == 1 }

// Length returns the length of one move on h.
func (h Heading) Length() Length { return Unit + Length(h&1)*(Diagonal-Unit) }

// Headings are a set, in which bit h stands for heading h.
type Headings uint8

// Only returns the set that has h alone.
func Only(h Heading) Headings { return 1 << (h & 7) }

// Has reports whether h is in the set.
func (set Headings) Has(h Heading) bool { return set.count(h) == 1 }

// Turn returns the set with each of its headings turned.
func (set Headings) Turn(eighths int) Headings { return set<<(eighths&7) | set>>(-eighths&7) }

// count returns 1 if h is in the set, else 0. Walls lie at random, so the loops over
// them use arithmetic in place of branches that could not be predicted.
func (set Headings) count(h Heading) int { return int(set) >> (h & 7) & 1 }

// A Compass knows where each heading leads, and which are open. At a byte to a cell,
// it fits the processor's cache where the graph's tables do not.
type Compass struct {
	// Open holds each cell's open headings. A diagonal is open if both ways round its corner are.
	Open []Headings
	// Offset holds what a move on each heading adds to a cell's id.
	Offset [8]Cell
	// Tried lists the headings on which a search may move, in the order that it tries them.
	Tried []Heading
}

// Compass returns the compass of a maze whose graph has [Graph.Columns]. Do not change it.
func (m *Maze) Compass(pace Pace) *Compass {
	if m.compass != nil {
		return m.compass
	}
	w := Cell(m.Graph.columns)
	return &Compass{
		Open:   m.Graph.headings(m.Open, pace),
		Offset: [8]Cell{-w, 1 - w, 1, w + 1, w, w - 1, -1, -w - 1},
		Tried:  []Heading{North, East, South, West},
	}
}

// headings returns the headings that lead out of each cell through the open edges.
func (g *Graph) headings(open []bool, pace Pace) []Headings {
	w, cells := g.columns, g.Cells()
	// A spare row above and below needs no test for the rim.
	padded := make([]Headings, w+cells+w)
	sets, heads := padded[w:][:cells], g.heads
	for e, isOpen := range open[:g.straightEdges()] {
		pace.At(e)
		ends := (*[2]Cell)(heads[2*e:])
		way := int(East) + 2*oneIf(int(ends[0]-ends[1]) == w)
		sets[ends[1]] |= Headings(oneIf(isOpen) << (way & 7))
	}
	// So far each cell has only its east and south. The rest it learns from the cells before it.
	aboves, rights, belows, left := padded[:cells], padded[w+1:][:cells], padded[2*w:][:cells], 0
	for c, own := range sets {
		pace.At(c)
		above := aboves[c]
		corner := own.count(East) & own.count(South) & rights[c].count(South) & belows[c].count(East)
		fromAbove := above.count(South)<<North | above.count(SouthEast)<<NorthEast
		fromLeft := left>>East&1<<West | left>>SouthEast&1<<SouthWest | left>>NorthEast&1<<NorthWest
		left = int(own) | corner<<SouthEast | fromAbove | fromLeft
		sets[c] = Headings(left)
	}
	return sets
}

// oneIf compiles to no branch.
func oneIf(holds bool) (n int) {
	if holds {
		n = 1
	}
	return n
}
