package maze

import "slices"

// A rank orders a cell in a heap: by priority, then tie-break, then id.
// An Item has too few bits for a Length, so the state keeps the ranks beside the items.
type rank struct{ priority, tie Length }

// before returns 1 if one entry of the heap comes before another, else 0. It subtracts them as numbers of
// three digits, and takes the borrow. In wasm every branch is costly, and these could not be predicted.
func before(a rank, aItem Item, b rank, bItem Item) int {
	borrow := Length(aItem-bItem) >> 63 // items of one priority differ only in their ids
	borrow = (a.tie - b.tie + borrow) >> 63
	return int(uint64(a.priority-b.priority+borrow) >> 63)
}

// rankPart returns a priority or a tie-break, by its index in the journal.
func (s *State) rankPart(i uint32) *Length {
	if i%2 == 0 {
		return &s.ranks[i/2].priority
	}
	return &s.ranks[i/2].tie
}

//go:noinline
func (s *State) recordRanked(at int, r rank, item Item) {
	s.recordWide(rankLowField|uint32(2*at), uint64(s.ranks[at].priority^r.priority))
	s.recordWide(rankLowField|uint32(2*at+1), uint64(s.ranks[at].tie^r.tie))
	s.recordItem(int32(at), item)
}

// Offer adds a cell to a work list that is used only with [State.TakeBest].
// Its item has the whole part of the priority.
func (s *State) Offer(c Cell, priority, tie Length) {
	item := NewItem(c, min(priority.Whole(), 1<<25-1), 0)
	size := s.counters[itemsTail]
	if int(size) == len(s.ranks) {
		s.ranks, s.items = doubled(s.ranks), doubled(s.items)
	}
	s.setCounter(itemsTail, size+1)
	s.NoteSize(int(size + 1))
	s.rise(int(size), rank{priority, tie}, item)
}

// rise puts an entry in the heap's gap at a place, or as far above that as it belongs.
func (s *State) rise(at int, r rank, item Item) {
	ranks, items := s.ranks, s.items
	for at > 0 {
		parent := (at - 1) >> 1
		above, aboveItem := ranks[parent], items[parent]
		if before(r, item, above, aboveItem) == 0 {
			break
		}
		if s.recording {
			s.recordRanked(at, above, aboveItem)
		}
		ranks[at], items[at], at = above, aboveItem, parent
	}
	if s.recording {
		s.recordRanked(at, r, item)
	}
	ranks[at], items[at] = r, item
}

// TakeBest removes and returns the cell that was offered with the least priority.
func (s *State) TakeBest() Cell {
	ranks, items := s.ranks, s.items
	best, size, at := items[0].Cell(), int(s.counters[itemsTail]-1), 0
	s.setCounter(itemsTail, int32(size))
	// The last entry belongs near the bottom, so the gap goes all the way down first. That halves the comparisons.
	for left := 1; left < size; left = 2*at + 1 {
		right := min(left+1, size-1)
		child := left + before(ranks[right], items[right], ranks[left], items[left])
		if s.recording {
			s.recordRanked(at, ranks[child], items[child])
		}
		ranks[at], items[at], at = ranks[child], items[child], child
	}
	s.rise(at, ranks[size], items[size])
	return best
}

// Priority returns the priority that Waiting()[i] was offered with.
func (s *State) Priority(i int) Length { return s.ranks[i].priority }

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
		heap := State{items: slices.Clone(waiting), counters: s.counters, search: search{ranks: slices.Clone(s.ranks[:len(waiting)])}}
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
