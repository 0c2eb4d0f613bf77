package maze

// The thread is a walk through the maze: a call stack while searching, and the
// route once solved. State.thread holds its first cell, then each link taken.
// A link along an edge that was threaded already is stored complemented, so that
// retreating over it leaves the earlier stretch in place.

// StartThread puts the thread's only cell at c.
func (s *State) StartThread(c Cell) {
	s.ClearThread()
	s.pushThread(int32(c))
}

// Advance extends the thread along l, which must leave its tip.
func (s *State) Advance(l Link) {
	bits, entry := s.edges[l.Edge()], int32(l)
	if bits&threadBit != 0 {
		entry = ^entry
	}
	s.setEdge(l.Edge(), bits|threadBit)
	if n := s.counters[threadLength]; !s.recording && int(n) < len(s.thread) {
		s.thread[n], s.counters[threadLength] = entry, n+1 // spares a long jump the call
		return
	}
	s.pushThread(entry)
}

// Retreat takes back the thread's last cell.
func (s *State) Retreat() {
	last := s.counters[threadLength] - 1
	if entry := s.thread[last]; last > 0 && entry >= 0 {
		e := Link(entry).Edge()
		s.setEdge(e, s.edges[e]&^threadBit)
	}
	s.setCounter(threadLength, last)
}

// Call and Return keep the thread as a call stack, whose cells are the frontier. On a plain grid with no
// journal they make their writes in one straight run, because in wasm every jump and call is costly.

// Call pushes the cell that l leads to, and returns it. The thread must not run along l already.
func (s *State) Call(l Link) Cell {
	depth := s.counters[threadLength]
	a, b, inside := s.graph.endsOnGrid(l.Edge())
	if inside && !s.recording && int(depth) < len(s.thread) {
		c := b + (a-b)*Cell(l&1) // a, if l runs backward along its edge
		s.marks[c] = Frontier
		s.edges[l.Edge()] |= threadBit
		s.thread[depth], s.counters[threadLength] = int32(l), depth+1
		s.counters[peakSize] = max(s.counters[peakSize], depth+1)
		return c
	}
	c := s.graph.To(l)
	s.SetMark(c, Frontier)
	s.Advance(l)
	s.NoteSize(s.ThreadLen())
	return c
}

// Return pops c, the thread's tip, and gives it a mark. It returns the cell that called c, or NoCell.
func (s *State) Return(c Cell, m Mark) Cell {
	last := s.counters[threadLength] - 1
	l := Link(s.thread[last])
	a, b, inside := s.graph.endsOnGrid(l.Edge())
	if inside && !s.recording && last > 0 {
		s.marks[c] = m
		s.edges[l.Edge()] &^= threadBit
		s.counters[threadLength] = last
		return a + b - c
	}
	s.SetMark(c, m)
	s.Retreat()
	if last == 0 {
		return NoCell
	}
	return s.Tip()
}

// ClearThread takes back the whole thread.
func (s *State) ClearThread() {
	for s.ThreadLen() > 0 {
		s.Retreat()
	}
}

// LayThread replaces the thread by a route of adjacent cells.
func (s *State) LayThread(route []Cell, pace Pace) {
	s.ClearThread()
	for i, c := range route {
		pace.At(i)
		if i == 0 {
			s.StartThread(c)
		} else {
			s.Advance(s.graph.Between(route[i-1], c))
		}
	}
}

// ThreadLen returns the number of cells on the thread.
func (s *State) ThreadLen() int { return int(s.counters[threadLength]) }

// ThreadCell returns the thread's i-th cell, counted from its beginning.
func (s *State) ThreadCell(i int) Cell {
	entry := s.thread[i]
	if i == 0 {
		return Cell(entry)
	}
	return s.graph.heads[max(entry, ^entry)]
}

// Thread returns a copy of the thread's cells.
func (s *State) Thread() []Cell {
	cells := make([]Cell, s.ThreadLen())
	for i := range cells {
		cells[i] = s.ThreadCell(i)
	}
	return cells
}

// Tip returns the thread's last cell. There must be one.
func (s *State) Tip() Cell { return s.ThreadCell(s.ThreadLen() - 1) }

// IsThreaded reports whether the thread runs along e.
func (s *State) IsThreaded(e Edge) bool { return s.edges[e]&threadBit != 0 }

func (s *State) pushThread(entry int32) {
	n := s.counters[threadLength]
	if int(n) == len(s.thread) {
		s.thread = doubled(s.thread)
	}
	if s.recording {
		s.record(threadField|uint32(n), uint32(s.thread[n]^entry))
	}
	s.thread[n] = entry
	s.setCounter(threadLength, n+1)
}
