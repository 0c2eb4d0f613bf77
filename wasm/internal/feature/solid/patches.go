// Package solid shows a maze on its object in space: the geometry and state that
// WebGL draws, and the camera that turns it.
package solid

import (
	"encoding/binary"
	"math"

	"clew/maze"
	"clew/maze/mesh"
	"clew/maze/shape"
)

type vector = shape.Vector

// PatchRowBytes is the length of a row of the texture that holds the patches.
const PatchRowBytes = 4096 * 16

// PatchRows returns the number of rows that Patches writes.
func PatchRows(m *mesh.Mesh) int { return (m.Cells()*(1+3*m.Sides)*32-1)/PatchRowBytes + 1 }

// Patches hands write the surface's shape, a row at a time. Each cell is its centre
// and, for each mesh.Wedge, its first corner, the middle of its side and the middle of
// its first spoke: enough for a shader to bend a quadratic patch through every
// wedge. A point is eight float32s, its place and its up, each padded to four.
func Patches(m *mesh.Mesh, write func(row []byte)) {
	row := make([]byte, 0, PatchRowBytes)
	add := func(at, up vector) {
		if len(row) == PatchRowBytes {
			write(row)
			row = row[:0]
		}
		row = appendFloats(row, at.X, at.Y, at.Z, 0, up.X, up.Y, up.Z, 0)
	}
	for c := range maze.Cell(m.Cells()) {
		add(m.Centres[c], m.Ups[c])
		for side := range m.Sides {
			add(m.Point(m.Wedge(c, side), 1, 0))
			add(m.Point(m.Wedge(c, side), 0.5, 0.5))
			add(m.Point(m.Wedge(c, side), 0.5, 0))
		}
	}
	write(row[:PatchRowBytes])
}

func appendFloats(buf []byte, values ...float64) []byte {
	for _, v := range values {
		buf = binary.LittleEndian.AppendUint32(buf, math.Float32bits(float32(v)))
	}
	return buf
}
