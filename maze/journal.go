package maze

// A change is one write to a State, kept as old XOR new. Applying it once undoes
// the write and applying it again redoes it, whatever the algorithm was.
type change struct {
	slot uint32 // a field in the top bits, an index in the rest
	flip uint32
}

const (
	edgeField = iota << fieldShift
	markField
	numberField
	threadField
	itemLowField
	itemHighField
	counterField
	parentField
	orderField
	costLowField
	costHighField
	rankLowField
	rankHighField

	fieldShift = 28
	indexBits  = 1<<fieldShift - 1
)

// Record starts or stops keeping a journal of changes. Either way the journal is emptied.
func (s *State) Record(on bool) {
	s.recording = on
	s.changes = s.changes[:0]
}

// Recorded returns the number of changes in the journal.
func (s *State) Recorded() int { return len(s.changes) }

// Forget drops the n oldest changes from the journal.
func (s *State) Forget(n int) { s.changes = s.changes[:copy(s.changes, s.changes[n:])] }

// Toggle undoes the journal's changes from index from up to index to, or redoes
// them if they are undone. The algorithm may only go on once all are redone.
func (s *State) Toggle(from, to int) {
	for _, c := range s.changes[from:to] {
		i := c.slot & indexBits
		switch c.slot &^ indexBits {
		case edgeField:
			s.edges[i] ^= uint8(c.flip)
		case markField:
			s.marks[i] ^= Mark(c.flip)
		case numberField:
			s.numbers[i] ^= int32(c.flip)
		case threadField:
			s.thread[i] ^= int32(c.flip)
		case itemLowField:
			s.items[i] ^= Item(c.flip)
		case itemHighField:
			s.items[i] ^= Item(c.flip) << 32
		case counterField:
			s.counters[i] ^= int32(c.flip)
		case parentField:
			s.nodes[i].parent ^= int32(c.flip)
		case orderField:
			s.nodes[i].order ^= int32(c.flip)
		case costLowField:
			s.costs[i] ^= Length(c.flip)
		case costHighField:
			s.costs[i] ^= Length(c.flip) << 32
		case rankLowField:
			*s.rankPart(i) ^= Length(c.flip)
		case rankHighField:
			*s.rankPart(i) ^= Length(c.flip) << 32
		}
	}
}

// The state's setters are inlined into every algorithm, for speed. These record the
// write that a setter is about to make, and stay out of line so that the setters are small enough to inline.

func (s *State) record(slot, flip uint32) { s.changes = append(s.changes, change{slot, flip}) }

//go:noinline
func (s *State) recordEdge(e Edge, bits uint8) {
	s.record(edgeField|uint32(e), uint32(s.edges[e]^bits))
}

//go:noinline
func (s *State) recordMark(c Cell, m Mark) { s.record(markField|uint32(c), uint32(s.marks[c]^m)) }

//go:noinline
func (s *State) recordNumber(c Cell, n int32) {
	s.record(numberField|uint32(c), uint32(s.numbers[c]^n))
}

//go:noinline
func (s *State) recordCounter(which uint32, n int32) {
	s.record(counterField|which, uint32(s.counters[which]^n))
}

//go:noinline
func (s *State) recordItem(at int32, item Item) {
	s.recordWide(itemLowField|uint32(at), uint64(s.items[at]^item))
}

// recordWide records a 64-bit write. The field of its high half follows that of the low.
//
//go:noinline
func (s *State) recordWide(slot uint32, flip uint64) {
	s.record(slot, uint32(flip))
	if high := uint32(flip >> 32); high != 0 {
		s.record(slot+1<<fieldShift, high)
	}
}
