package maze

// This file lists the ways out of a cell. Most algorithms spend most of their time here.

// LinksTo lists the links from c to its neighbours with a mark, reusing buf.
func (s *State) LinksTo(c Cell, m Mark, buf []Link) []Link {
	// Writing every link and counting only the matches needs no branch, and in a
	// random maze the processor would guess that branch wrongly half the time.
	g, marks := s.graph, s.marks
	if east, inside := g.eastward(c); inside && cap(buf) >= 4 {
		found, at, w := (*[4]Link)(buf[:4]), int(c), g.gridWidth
		north, south, west := aroundEast(east, w)
		found[0] = north
		n := matches(marks[at-w], m)
		found[n&3] = Link(east)
		n += matches(marks[at+1], m)
		found[n&3] = south
		n += matches(marks[at+w], m)
		found[n&3] = west
		return found[:n+matches(marks[at-1], m)]
	}
	links, heads, n := g.Links(c), g.heads, 0
	if cap(buf) < len(links) {
		buf = make([]Link, len(links))
	}
	buf = buf[:len(links)]
	for _, l := range links {
		buf[n] = l
		n += matches(marks[heads[l]], m)
	}
	return buf[:n]
}

// An Exit is a passage out of a cell, and the cell that it leads to.
type Exit struct {
	Link Link
	To   Cell
}

// Exits lists the passages out of c in the order of [Graph.Links], reusing buf.
func (s *State) Exits(c Cell, buf []Exit) []Exit {
	g, edges := s.graph, s.edges
	if east, inside := g.eastward(c); inside && cap(buf) >= 4 {
		found, w := (*[4]Exit)(buf[:4]), g.gridWidth
		north, south, west := aroundEast(east, w)
		found[0] = Exit{north, c - Cell(w)}
		n := edges[north.Edge()] & openBit
		found[n&3] = Exit{Link(east), c + 1}
		n += edges[east>>1] & openBit
		found[n&3] = Exit{south, c + Cell(w)}
		n += edges[south.Edge()] & openBit
		found[n&3] = Exit{west, c - 1}
		return found[:n+edges[west.Edge()]&openBit]
	}
	links, heads, n := g.Links(c), g.heads, 0
	if cap(buf) < len(links) {
		buf = make([]Exit, max(len(links), 8))
	}
	buf = buf[:len(links)]
	for _, l := range links {
		buf[n] = Exit{l, heads[l]}
		n += int(edges[l.Edge()] & openBit)
	}
	return buf[:n]
}

// A Move is a way out of a cell, as a search that adds up costs needs it.
type Move struct {
	To Cell
	// Length is Unit or Diagonal. Times the cost of To, it is the cost of the move.
	Length Length
}

// MovesExcept lists the moves along [State.Exits], less those to a cell with some mark, reusing buf.
func (r *Run) MovesExcept(c Cell, m Mark, buf []Move) []Move {
	g, edges, marks, n := r.graph, r.edges, r.marks, 0
	if k := r.Maze.compass; k != nil && cap(buf) >= 8 {
		found, open := (*[8]Move)(buf[:8]), k.Open[c]
		for _, h := range k.Tried {
			isOpen := open.count(h)
			to := c + k.Offset[h&7]*Cell(isOpen)
			found[n&7] = Move{to, h.Length()}
			n += isOpen &^ matches(marks[to], m)
		}
		return found[:n]
	}
	if east, inside := g.eastward(c); inside && cap(buf) >= 4 {
		found, w := (*[4]Move)(buf[:4]), Cell(g.gridWidth)
		north, south, west := aroundEast(east, g.gridWidth)
		put := func(n int, l Link, to Cell) int {
			found[n&3] = Move{to, Unit}
			return n + int(edges[l.Edge()]&openBit)&^matches(marks[to], m)
		}
		n = put(n, north, c-w)
		n = put(n, Link(east), c+1)
		n = put(n, south, c+w)
		return found[:put(n, west, c-1)]
	}
	links, heads := g.Links(c), g.heads
	if cap(buf) < len(links) {
		buf = make([]Move, max(len(links), 8))
	}
	buf = buf[:len(links)]
	for _, l := range links {
		to := heads[l]
		buf[n] = Move{to, g.length(l)}
		n += int(edges[l.Edge()]&openBit) &^ matches(marks[to], m)
	}
	return buf[:n]
}

// matches returns 1 if two marks are the same, else 0.
func matches(a, b Mark) int { return int((uint64(a^b) - 1) >> 63) }
