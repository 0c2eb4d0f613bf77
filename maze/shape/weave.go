package shape

import "clew/maze"

// weave is a square grid with crossings. A crossing keeps two opposite
// neighbours, and one long edge joins the other two beneath it.
type weave struct {
	square
	// tunnel is, by cell, which way a passage may run beneath it.
	tunnel []axis
}

type axis uint8

const (
	noTunnel axis = iota
	northSouth
	eastWest
)

// sideAxis gives the axis through each side of a square.
var sideAxis = [4]axis{northSouth, eastWest, northSouth, eastWest}

func tileWeave(size Size) (Tiling, error) {
	return weave{square{grid{size.W, size.H}}, make([]axis, size.W*size.H)}, nil
}

// pickCrossings chooses cells that touch neither each other, nor the border, nor
// an absent cell. The ring of plain cells round each keeps the graph connected.
func (w weave) pickCrossings(absent []bool, random *maze.Random, pace maze.Pace) {
	for c := range maze.Cell(w.Cells()) {
		pace.At(int(c))
		if choice := axis(random.Below(3)); choice != noTunnel && w.hasRoomAt(c, absent) {
			w.tunnel[c] = choice
		}
	}
}

func (w weave) hasRoomAt(c maze.Cell, absent []bool) bool {
	x, y := w.place(c)
	for i := range 9 {
		n := w.at(x+i%3-1, y+i/3-1)
		isMissing := n == maze.NoCell || absent != nil && absent[n]
		if isMissing || w.tunnel[n] != noTunnel {
			return false
		}
	}
	return true
}

func (w weave) Neighbours(c maze.Cell, buf []maze.Cell) []maze.Cell {
	buf = w.square.Neighbours(c, buf)
	sides := buf[len(buf)-4:]
	for i, n := range sides {
		switch {
		case w.tunnel[c] == sideAxis[i]:
			sides[i] = maze.NoCell
		case n != maze.NoCell && w.tunnel[n] == sideAxis[i]:
			sides[i] = 2*n - c
		}
	}
	return buf
}

// beneath returns the cells at the ends of the tunnel that passes side i of c, the nearer first.
func (w weave) beneath(c maze.Cell, side int) (near, far maze.Cell) {
	if w.tunnel[c] != sideAxis[side] {
		return maze.NoCell, maze.NoCell
	}
	var buf [4]maze.Cell
	near = w.square.Neighbours(c, buf[:0])[side]
	return near, 2*c - near
}
