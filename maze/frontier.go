package maze

import "slices"

// A ranked is a cell in a heap that is ordered by priority, then tie-break, then id.
// An Item has too few bits for a Length, so the state keeps those two beside it.
type ranked struct {
	priority, tie Length
	item          Item
}

func (a ranked) before(b ranked) bool {
	if a.priority != b.priority {
		return a.priority < b.priority
	}
	if a.tie != b.tie {
		return a.tie < b.tie
	}
	return a.item < b.item
}

func (s *State) rankedAt(at int32) ranked { return ranked{s.ranks[2*at], s.ranks[2*at+1], s.items[at]} }

func (s *State) setRanked(at int32, r ranked) {
	if s.recording {
		s.recordWide(rankLowField|uint32(2*at), uint64(s.ranks[2*at]^r.priority))
		s.recordWide(rankLowField|uint32(2*at+1), uint64(s.ranks[2*at+1]^r.tie))
	}
	s.ranks[2*at], s.ranks[2*at+1] = r.priority, r.tie
	s.setItem(at, r.item)
}

// Offer adds a cell to a work list that is used only with [State.TakeBest].
// Its item has the whole part of the priority.
func (s *State) Offer(c Cell, priority, tie Length) {
	rising := ranked{priority, tie, NewItem(c, min(priority.Whole(), 1<<25-1), 0)}
	s.Push(rising.item)
	for len(s.ranks) < 2*len(s.items) {
		s.ranks = doubled(s.ranks)
	}
	at := s.counters[itemsTail] - 1
	for ; at > 0 && rising.before(s.rankedAt((at-1)/2)); at = (at - 1) / 2 {
		s.setRanked(at, s.rankedAt((at-1)/2))
	}
	s.setRanked(at, rising)
}

// TakeBest removes and returns the cell that was offered with the least priority.
func (s *State) TakeBest() Cell {
	best, size := s.items[0].Cell(), s.counters[itemsTail]-1
	s.setCounter(itemsTail, size)
	sinking, at := s.rankedAt(size), int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if child+1 < size && s.rankedAt(child+1).before(s.rankedAt(child)) {
			child++
		}
		if !s.rankedAt(child).before(sinking) {
			break
		}
		s.setRanked(at, s.rankedAt(child))
		at = child
	}
	s.setRanked(at, sinking)
	return best
}

// Priority returns the priority that Waiting()[i] was offered with.
func (s *State) Priority(i int) Length { return s.ranks[2*i] }

// Frontier returns the cells that wait to be expanded, in the order that a solver with
// a structure would take them. Entries that it would skip are left out.
func (s *State) Frontier(structure Structure) []Cell {
	waiting := s.Waiting()
	cells, listed := make([]Cell, 0, len(waiting)), make(map[Cell]bool, len(waiting))
	add := func(c Cell) {
		if mark := s.marks[c]; (mark == Frontier || mark == Rival) && !listed[c] {
			cells, listed[c] = append(cells, c), true
		}
	}
	switch {
	case structure == Heap && s.ranks != nil:
		heap := State{items: slices.Clone(waiting), counters: s.counters, search: search{ranks: slices.Clone(s.ranks[:2*len(waiting)])}}
		for range waiting {
			add(heap.TakeBest())
		}
	case structure == Bag:
		for _, item := range slices.Backward(waiting) {
			add(item.Cell())
		}
	default:
		for _, item := range waiting {
			add(item.Cell())
		}
	}
	return cells
}
