package solid

import (
	"encoding/binary"
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
)

// An Appearance is a picture as the shaders want it: four lists of pieces to put on a
// mesh. A piece is a uint32 that says what and where, then red, green, blue and a
// size. site/src/solid/*.glsl read them.
type Appearance struct {
	// Floors has a piece for each cell, in order: six bits each for the walls, posts
	// and thread at its sides, then one for mud and one for a fault.
	Floors []byte
	// The other pieces are placed by cell<<12 | kind<<8 | side<<4 | other side.
	// Walls begins with the Rims walls that edge an open surface. In place of a colour a
	// wall has the cell beyond it, and in place of another side its light, from 0 to 15.
	Walls, Thread, Markers []byte
	Rims                   int

	// Unlaid links are left off the thread, because the walker has yet to be seen taking them.
	Unlaid []maze.Link

	mesh    *mesh.Mesh
	heights []uint8 // by edge: walls sink and rise, they do not blink
	raised  []bool  // by post
	// The picture is read once into these, because in wasm a call costs more than the work on a wedge.
	traits []uint8 // by edge
	lights []uint8 // by cell
}

// The traits of an edge. Its chalk marks are counted above them.
const (
	threaded = 1 << iota
	unknown
	marked
	chalkShift = iota
)

// The kinds of wall.
const (
	plainWall = iota
	markedWall
)

// The kinds of marker.
const (
	ball = iota
	ring
	block
	bead // on a side; other is its place along it, from 0 to 8
)

// centre is the "side" at which a thread ends in its cell.
const centre = 15

// sinkSeconds is how long a wall takes to go.
const sinkSeconds = 0.22

// NewAppearance returns an empty appearance.
func NewAppearance(m *mesh.Mesh) *Appearance {
	edges := m.Layout.Graph.Edges()
	return &Appearance{
		mesh: m, heights: make([]uint8, edges), raised: make([]bool, len(m.Posts)),
		traits: make([]uint8, edges), lights: make([]uint8, m.Cells()),
	}
}

func piece(list []byte, what uint32, colour draw.Colour, size uint8) []byte {
	return binary.BigEndian.AppendUint32(binary.LittleEndian.AppendUint32(list, what), uint32(colour)<<8|uint32(size))
}

func where(c maze.Cell, kind, side, other int) uint32 {
	return uint32(c)<<12 | uint32(kind<<8|side<<4|other)
}

// Update fits the appearance to a picture, some seconds after the last time. It reports
// whether walls are still on the move.
func (o *Appearance) Update(p *draw.Picture, palette *draw.Palette, seconds float64) (moving bool) {
	o.Floors, o.Walls, o.Thread, o.Markers = o.Floors[:0], o.Walls[:0], o.Thread[:0], o.Markers[:0]
	moving = o.read(p, int(min(1+255*seconds/sinkSeconds, 255)))
	clear(o.raised)
	if o.mesh.Backing != mesh.Closed {
		o.addWalls(true)
	}
	o.Rims = len(o.Walls) / 8
	o.addWalls(false)
	for c := range maze.Cell(o.mesh.Cells()) {
		o.addCell(c, p, palette)
	}
	o.addMarkers(p, palette)
	return moving
}

// pieceRowBytes is the length of a row of the texture that holds the pieces.
const pieceRowBytes = 1024 * 8

// AppendPieces appends the four lists, padded to a whole row, and returns where the
// floors, the rims, the other walls, the thread and the markers end, in pieces.
func (o *Appearance) AppendPieces(buf []byte) (_ []byte, ends [5]int) {
	buf = append(buf, o.Floors...)
	ends[0], ends[1] = len(buf)/8, len(buf)/8+o.Rims
	for i, list := range [...][]byte{o.Walls, o.Thread, o.Markers} {
		buf = append(buf, list...)
		ends[2+i] = len(buf) / 8
	}
	return append(buf, make([]byte, pieceRowBytes-len(buf)%pieceRowBytes)...), ends
}

// read takes in the picture's edges and lights, and moves each wall towards its height.
func (o *Appearance) read(p *draw.Picture, by int) (moving bool) {
	for i, height := range o.heights {
		e, traits := maze.Edge(i), uint8(0)
		if p.State.IsOpen(e) {
			height = uint8(max(int(height)-by, 0))
			if p.State.IsThreaded(e) {
				traits = threaded
			}
			if !p.Plain {
				traits |= uint8(p.State.Chalk(e)) << chalkShift
			}
		} else {
			height = uint8(min(int(height)+by, 255))
			if p.State.IsUnknown(e) {
				traits = unknown
			}
		}
		o.heights[e], o.traits[e], moving = height, traits, moving || height != 0 && height != 255
	}
	for _, l := range o.Unlaid {
		o.traits[l.Edge()] &^= threaded
	}
	for _, l := range p.FlaggedWalls {
		o.traits[l.Edge()] |= marked
	}
	if p.FocusWall != maze.NoLink {
		o.traits[p.FocusWall.Edge()] |= marked
	}
	for c := range o.lights {
		o.lights[c] = p.Light(maze.Cell(c))
	}
	return moving
}

// addWalls adds either the rims or the walls between cells.
func (o *Appearance) addWalls(rims bool) {
	m := o.mesh
	for w, twin := range m.Twins {
		isWanted := twin == mesh.Rim
		if !rims {
			isWanted = int(twin) >= w && o.heights[m.Edges[w]] != 0
		}
		if !isWanted {
			continue
		}
		c, side := w/m.Sides, w%m.Sides
		kind, beyond := plainWall, c
		height, light := uint8(255), o.lights[c]
		if e := m.Edges[w]; !rims {
			beyond = int(twin) / m.Sides
			height, light = o.heights[e], max(light, o.lights[beyond])
			if o.traits[e]&marked != 0 {
				kind = markedWall
			} else if o.traits[e]&unknown != 0 {
				light, height = light/3, height/3
			}
		}
		if light == 0 {
			continue
		}
		what := where(maze.Cell(c), kind, side, int(light>>4))
		o.Walls = binary.LittleEndian.AppendUint64(o.Walls, uint64(height)<<56|uint64(beyond)<<32|uint64(what))
		if height > 127 {
			o.raised[m.Posts[w]], o.raised[m.Posts[w-side+(side+1)%m.Sides]] = true, true
		}
	}
}

func (o *Appearance) addCell(c maze.Cell, p *draw.Picture, palette *draw.Palette) {
	m, light := o.mesh, o.lights[c]
	var bits uint32
	var ends [6]int
	count := 0
	for side := 0; side < m.Sides && light > 0; side++ {
		w := int(c)*m.Sides + side
		if o.raised[m.Posts[w]] {
			bits |= 1 << (6 + side)
		}
		twin, e := m.Twins[w], m.Edges[w]
		isKnownWall := twin >= 0 && o.heights[e] > 127 && o.traits[e]&unknown == 0
		if twin == mesh.Rim || isKnownWall {
			bits |= 1 << side
		}
		if twin < 0 {
			continue
		}
		if o.traits[e]&threaded != 0 {
			bits |= 1 << (12 + side)
			ends[count] = side
			count++
		}
		for i := 0; i < int(o.traits[e]>>chalkShift) && int(twin) > w; i++ {
			o.Markers = piece(o.Markers, where(c, bead, side, [...]int{6, 2, 4}[i]), palette.Ink, 20)
		}
	}
	if count > 0 {
		colour := p.Background(palette).Mix(palette.Accent, max(light, 170))
		if count == 2 {
			o.Thread = piece(o.Thread, where(c, 0, ends[0], ends[1]), colour, 255)
		}
		for i := 0; i < count && count != 2; i++ {
			o.Thread = piece(o.Thread, where(c, 0, ends[i], centre), colour, 255)
		}
	}
	colour := p.Background(palette)
	if light > 0 {
		colour = p.CellColour(c, palette)
		if p.IsMuddy(c) {
			bits |= 1 << 18
		}
		if !p.Plain && p.State.Mark(c) == maze.Fault {
			bits |= 1 << 19
		}
	}
	o.Floors = piece(o.Floors, bits, colour, light)
}

// addMarkers follows the flat view: the start is a ring, a goal a block, and the
// algorithm a ball of thread.
func (o *Appearance) addMarkers(p *draw.Picture, palette *draw.Palette) {
	mark := func(c maze.Cell, kind int, radius float64) {
		if p.Light(c) > 0 {
			o.Markers = piece(o.Markers, where(c, kind, 0, 0), palette.Accent, uint8(255*radius))
		}
	}
	if p.Maze != nil {
		mark(p.Maze.Start, ring, 0.3)
		for _, goal := range p.Maze.Goals {
			mark(goal, block, 0.26)
		}
	}
	for _, c := range slices.Concat(p.Flagged, p.Ringed) {
		mark(c, ring, 0.38)
	}
	if g := p.Layout.Graph; p.FocusWall != maze.NoLink {
		mark(g.From(p.FocusWall), ball, 0.16)
		mark(g.To(p.FocusWall), ball, 0.16)
	} else if p.Focus != maze.NoCell {
		mark(p.Focus, ball, 0.33)
	}
}
