package mazefile

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/internal/reading"
	"clew/maze/shape"
)

// Packed text is a version, a full stop and then bytes in URL-safe base 64. docs/formats.md lists them.
const firstVersion, costsVersion = 1, 2

const (
	hasMask = 1 << iota
	keepsIslands
	hasMud
)

// Pack returns a maze as text for a link.
func Pack(l *shape.Layout, m *maze.Maze, pace maze.Pace) string {
	m = withoutMoves(l, m)
	w, version := packer{pace: pace}, firstVersion
	w.tiling(l.Shape, l.Size)
	w.number(l.Floors, max(l.Regions, 1))
	if l.UsesSeed() {
		w.text(l.Seed)
	} else {
		w.text("")
	}
	parts := 0
	if l.Mask != nil {
		parts |= hasMask
	}
	if l.KeepIslands {
		parts |= keepsIslands
	}
	if slices.Contains(m.Mud, true) {
		parts |= hasMud
	}
	w.number(parts)
	if parts&hasMask != 0 {
		w.flags(l.Mask)
	}
	w.flags(m.Open)
	if parts&hasMud != 0 {
		w.flags(m.Mud)
	}
	if hasOwnCosts(m) {
		version = costsVersion
		w.costs(m)
	}
	w.number(int(m.Start), len(m.Goals))
	for _, c := range m.Goals {
		w.number(int(c))
	}
	return w.finish(version)
}

// Unpack is the reverse of [Pack].
func Unpack(text string, pace maze.Pace) (*shape.Layout, *maze.Maze, error) {
	return UnpackAfter(nil, text, pace)
}

// UnpackAfter is [Unpack], but may share the layout of a previous maze, as [Options.Previous] does.
func UnpackAfter(previous *shape.Layout, text string, pace maze.Pace) (*shape.Layout, *maze.Maze, error) {
	u := newUnpacker(text, costsVersion, pace)
	spec, parts := u.spec()
	if u.err != nil {
		return nil, nil, u.err
	}
	d := reading.Draft{Previous: previous, Pace: pace}
	if err := d.Build(spec); err != nil {
		return nil, nil, err
	}
	l, m, g := d.Layout, d.Maze, d.Maze.Graph
	m.Open = u.flags(g.Edges())
	if parts&hasMud != 0 {
		m.Mud = u.flags(g.Cells())
	}
	if u.version == costsVersion {
		m.Costs = u.costs(m.Mud)
	}
	cell := func() maze.Cell {
		c := maze.Cell(u.number(g.Cells() - 1))
		u.check(g.Has(c))
		return c
	}
	m.Start = cell()
	for n := u.number(g.Cells()); n > 0 && u.err == nil; n-- {
		m.Goals = append(m.Goals, cell())
	}
	for c, muddy := range m.Mud {
		u.check(!muddy || g.Has(maze.Cell(c)))
	}
	u.check(len(m.Goals) > 0 && len(u.data) == 0)
	if u.err != nil {
		return nil, nil, u.err
	}
	return l, m, nil
}

// PackedSpec returns the layout that packed text describes, without building it.
func PackedSpec(text string) (shape.Spec, error) {
	u := newUnpacker(text, costsVersion, nil)
	spec, _ := u.spec()
	return spec, u.err
}

type packer struct {
	data []byte
	pace maze.Pace
}

func (w *packer) finish(version int) string {
	return fmt.Sprintf("%d.%s", version, base64.RawURLEncoding.EncodeToString(w.data))
}

func (w *packer) number(values ...int) {
	for _, n := range values {
		w.data = binary.AppendUvarint(w.data, uint64(n))
	}
}

func (w *packer) text(s string) {
	w.number(len(s))
	w.data = append(w.data, s...)
}

func (w *packer) tiling(s *shape.Shape, size shape.Size) {
	w.text(s.Name)
	w.number(size.W, size.H)
}

const asBits, asRuns = 0, 1

// flags writes a bit each, or the lengths of the runs of false and true if that is shorter.
func (w *packer) flags(flags []bool) {
	bits, runs := make([]byte, (len(flags)+7)/8), packer{}
	value, begin := false, 0
	for i, flag := range flags {
		w.pace.At(i)
		if flag {
			bits[i/8] |= 1 << (i % 8)
		}
		if flag != value && len(runs.data) < len(bits) {
			runs.number(i - begin)
			value, begin = flag, i
		}
	}
	runs.number(len(flags) - begin)
	if len(runs.data) < len(bits) {
		w.data = append(append(w.data, asRuns), runs.data...)
	} else {
		w.data = append(append(w.data, asBits), bits...)
	}
}

// An unpacker returns zeros once it has met a fault, which it keeps in err.
type unpacker struct {
	data    []byte
	version int
	err     error
	pace    maze.Pace
}

var errDamaged = errors.New("it is damaged or cut short; copy the whole link again")

func newUnpacker(text string, newest int, pace maze.Pace) *unpacker {
	hasVersion := len(text) >= 2 && text[0] >= '1' && text[0] <= '9' && text[1] == '.'
	if !hasVersion {
		return &unpacker{err: errDamaged}
	}
	version := int(text[0] - '0')
	if version > newest {
		return &unpacker{err: errors.New("it was made by a newer Clew")}
	}
	data, err := base64.RawURLEncoding.DecodeString(text[2:])
	u := &unpacker{data: data, version: version, pace: pace}
	u.check(err == nil)
	return u
}

func (u *unpacker) check(ok bool) {
	if !ok && u.err == nil {
		u.err = errDamaged
	}
}

func (u *unpacker) number(most int) int {
	n, size := binary.Uvarint(u.data)
	u.check(size > 0 && n <= uint64(most))
	if u.err != nil {
		return 0
	}
	u.data = u.data[size:]
	return int(n)
}

func (u *unpacker) bytes(n int) []byte {
	u.check(n <= len(u.data))
	if u.err != nil {
		return nil
	}
	taken := u.data[:n]
	u.data = u.data[n:]
	return taken
}

func (u *unpacker) text() string { return string(u.bytes(u.number(1000))) }

// tiling returns a shape and a size of it that is within the limit.
func (u *unpacker) tiling() (s *shape.Shape, size shape.Size, cells int) {
	s = shape.Named(u.text())
	size = shape.Size{W: u.number(maze.MaxCells), H: u.number(maze.MaxCells)}
	u.check(s != nil && size.W > 0 && size.H > 0)
	if u.err != nil {
		return nil, size, 0
	}
	cells = s.Cells(size)
	if cells > maze.MaxCells || cells < 1 {
		u.err, cells = reading.ErrTooManyCells, 0
	}
	return s, size, cells
}

func (u *unpacker) spec() (spec shape.Spec, parts int) {
	var cells int
	spec.Shape, spec.Size, cells = u.tiling()
	spec.Floors, spec.Regions, spec.Seed = u.number(maxFloors), u.number(maxRegions), u.text()
	u.check(spec.Floors > 0 && spec.Regions > 0)
	parts = u.number(hasMask | keepsIslands | hasMud)
	spec.KeepIslands = parts&keepsIslands != 0
	if parts&hasMask != 0 {
		spec.Mask = u.flags(cells)
	}
	return spec, parts
}

const maxFloors, maxRegions = 9, 9

func (u *unpacker) flags(n int) []bool {
	flags := make([]bool, n)
	if u.number(asRuns) == asBits {
		for i, b := range u.bytes((n + 7) / 8) {
			u.pace.At(i)
			for bit := range min(8, n-8*i) {
				flags[8*i+bit] = b>>bit&1 != 0
			}
		}
		return flags
	}
	for at, turn := 0, 0; at < n && u.err == nil; turn++ {
		u.pace.At(turn)
		for end := at + u.number(n-at); at < end; at++ {
			flags[at] = turn%2 == 1
		}
	}
	return flags
}
