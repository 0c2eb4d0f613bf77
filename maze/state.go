package maze

// A Mark is what an algorithm thinks of a cell. Its [Algorithm.Legend] puts it in words.
type Mark uint8

const (
	// Untouched cells have not been reached.
	Untouched Mark = iota
	// Frontier cells are on the stack, or waiting in the queue or heap.
	Frontier
	// Visited cells are finished with.
	Visited
	// Rival cells are the frontier of a second search, or a second region.
	Rival
	// RivalVisited cells are finished with by a second search.
	RivalVisited
	// DeadEnd cells have been ruled out.
	DeadEnd
	// Fault cells show where something went wrong.
	Fault
	// Rock cells are the wall tiles of a map that is being made.
	Rock
)

// The bits of an edge's byte.
const (
	openBit    = 1 << 0
	threadBit  = 1 << 1
	unknownBit = 1 << 2
	chalkShift = 3
	chalkBits  = 3 << chalkShift
)

// Indexes of State.counters.
const (
	threadLength = iota
	itemsHead
	itemsTail
	unions
	lastLinked
	peakSize
	farthest
	tally
	expansions
	counterCount
)

// A State is everything an algorithm has done so far: the walls, a mark and a
// number for each cell, the red thread, and its queue, heap or sets.
//
// Algorithms keep their working data here rather than in their own variables,
// because every change made through these methods can be recorded and undone
// (see [State.Record]). That is how the picture and the step panel rewind.
type State struct {
	graph    *Graph
	edges    []uint8
	marks    []Mark
	numbers  []int32
	thread   []int32
	items    []Item
	counters [counterCount]int32
	search

	recording bool
	changes   []change
	passing   int // see [State.PassOver]
}

// NewState returns a state in which every wall stands.
func NewState(g *Graph) *State {
	return &State{
		graph:   g,
		edges:   make([]uint8, g.Edges()),
		marks:   make([]Mark, g.Cells()),
		numbers: make([]int32, g.Cells()),
	}
}

// Graph returns the graph that s describes.
func (s *State) Graph() *Graph { return s.graph }

// IsOpen reports whether e is a passage.
func (s *State) IsOpen(e Edge) bool { return s.edges[e]&openBit != 0 }

// Open removes the wall at e.
func (s *State) Open(e Edge) {
	if s.recording {
		s.recordEdge(e, s.edges[e]|openBit)
	}
	s.edges[e] |= openBit
}

// Close builds a wall at e.
func (s *State) Close(e Edge) { s.setEdge(e, s.edges[e]&^openBit) }

// Passages returns, for each edge, whether it is open.
func (s *State) Passages() []bool {
	open := make([]bool, len(s.edges))
	for e, bits := range s.edges {
		open[e] = bits&openBit != 0
	}
	return open
}

// IsUnknown reports whether the algorithm has yet to discover what is at e.
// Such walls are drawn faintly.
func (s *State) IsUnknown(e Edge) bool { return s.edges[e]&unknownBit != 0 }

// SetUnknown hides e from the algorithm, or reveals it.
func (s *State) SetUnknown(e Edge, unknown bool) {
	bits := s.edges[e] &^ unknownBit
	if unknown {
		bits |= unknownBit
	}
	s.setEdge(e, bits)
}

// Chalk returns the number of chalk marks on the passage e.
func (s *State) Chalk(e Edge) int { return int(s.edges[e] & chalkBits >> chalkShift) }

// SetChalk puts from 0 to 3 chalk marks on the passage e.
func (s *State) SetChalk(e Edge, marks int) {
	s.setEdge(e, s.edges[e]&^chalkBits|uint8(marks)<<chalkShift&chalkBits)
}

// Mark returns c's mark.
func (s *State) Mark(c Cell) Mark { return s.marks[c] }

// SetMark changes c's mark.
func (s *State) SetMark(c Cell, m Mark) {
	if s.recording {
		s.recordMark(c, m)
	}
	s.marks[c] = m
}

// Touched returns the number of cells that have a mark other than Untouched.
func (s *State) Touched() (count int) {
	for _, m := range s.marks {
		count += (int(m) + 0xff) >> 8
	}
	return count
}

// Distance returns the distance last given to c. An algorithm uses either
// distances or sets, which share their storage.
func (s *State) Distance(c Cell) int32 { return s.numbers[c] }

// SetDistance gives c a distance.
func (s *State) SetDistance(c Cell, d int32) {
	s.setNumber(c, d)
	if d > s.counters[farthest] {
		s.setCounter(farthest, d)
	}
}

// Farthest returns the greatest distance given so far.
func (s *State) Farthest() int32 { return s.counters[farthest] }

// Tally returns the number that the algorithm keeps count of, if any.
func (s *State) Tally() int { return int(s.counters[tally]) }

// SetTally changes that number.
func (s *State) SetTally(n int) { s.setCounter(tally, int32(n)) }

// Peak returns the most entries that the algorithm's data structure has held.
func (s *State) Peak() int { return int(s.counters[peakSize]) }

// NoteSize raises the peak to size. The work list does this by itself.
func (s *State) NoteSize(size int) {
	if int32(size) > s.counters[peakSize] {
		s.setPeak(size)
	}
}

//go:noinline
func (s *State) setPeak(size int) { s.setCounter(peakSize, int32(size)) }

func (s *State) setEdge(e Edge, bits uint8) {
	if s.recording {
		s.recordEdge(e, bits)
	}
	s.edges[e] = bits
}

func (s *State) setNumber(c Cell, n int32) {
	if s.recording {
		s.recordNumber(c, n)
	}
	s.numbers[c] = n
}

func (s *State) setCounter(which uint32, n int32) {
	if s.recording {
		s.recordCounter(which, n)
	}
	s.counters[which] = n
}
