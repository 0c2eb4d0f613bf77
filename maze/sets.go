package maze

// Sets are a union-find forest in State.numbers. A positive number is the cell's
// parent plus one; otherwise the cell is a root and the number is one minus the
// size of its set, so that a fresh state has every cell in a set of its own.
//
// Joining by size keeps the trees shallow without compressing paths. A union is
// then two writes however many cells change colour, and looking up changes nothing.

// SetOf returns the cell that stands for c's set.
func (s *State) SetOf(c Cell) Cell {
	for s.numbers[c] > 0 {
		c = Cell(s.numbers[c] - 1)
	}
	return c
}

// SetSize returns the number of cells in the set that root stands for.
func (s *State) SetSize(root Cell) int { return int(1 - s.numbers[root]) }

// SetCount returns the number of sets.
func (s *State) SetCount() int { return s.graph.present - int(s.counters[unions]) }

// Union merges two different sets, given by the cells that stand for them. The
// larger one keeps its name, and so its colour.
func (s *State) Union(a, b Cell) {
	numbers := s.numbers
	na, nb := numbers[a], numbers[b]
	// Swaps them if b is larger, without a branch that would be guessed wrongly half the time.
	swap := (a ^ b) & Cell((nb-na)>>31)
	a, b = a^swap, b^swap
	if s.recording {
		s.recordNumber(a, na+nb-1)
		s.recordNumber(b, int32(a)+1)
		s.recordCounter(unions, s.counters[unions]+1)
		s.recordCounter(lastLinked, int32(b))
	}
	numbers[a], numbers[b] = na+nb-1, int32(a)+1
	s.counters[unions]++
	s.counters[lastLinked] = int32(b)
}

// LastLinked returns the root that the last union put under another.
func (s *State) LastLinked() Cell { return Cell(s.counters[lastLinked]) }

// Above returns the cell above c in its set's tree. A root is its own parent.
func (s *State) Above(c Cell) Cell { return parentOrSelf(s.numbers, c) }

// A Divide is the two cells beside a wall.
type Divide struct {
	A, B Cell
	// NearA and NearB are in the same sets as A and B, and make [State.SetOf] quicker.
	NearA, NearB Cell
}

// Beside lists in buf what lies beside each wall. In a big maze, finding one cell's
// set waits for memory several times in a row. Here the first few reads are made for
// all the walls together, so that their waits overlap. A few dozen walls do best.
func (s *State) Beside(walls []Edge, buf []Divide) []Divide {
	buf = s.graph.appendDivides(buf[:0], walls)
	numbers := s.numbers
	for range 4 {
		for i := range buf {
			d := &buf[i]
			d.NearA, d.NearB = parentOrSelf(numbers, d.NearA), parentOrSelf(numbers, d.NearB)
		}
	}
	return buf
}

func parentOrSelf(numbers []int32, c Cell) Cell {
	parent := Cell(numbers[c] - 1)
	isRoot := parent >> 31
	return c&isRoot | parent&^isRoot
}
