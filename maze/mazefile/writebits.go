package mazefile

import (
	"errors"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazegrid"
	"clew/maze/internal/reading"
	"clew/maze/shape"
)

// wallBits returns the walls of a room, as 1 north, 2 east, 4 south and 8 west. A wall tile has all four.
func wallBits(m *maze.Maze, c maze.Cell, w int) byte {
	bits := byte(mazegrid.AllWalls)
	for _, l := range m.Graph.Links(c) {
		if m.Open[l.Edge()] {
			bits &^= 1 << sideOf(c, m.Graph.To(l), w)
		}
	}
	return bits
}

// sideOf returns the side of a on which b lies, in a maze w wide, or -1 if it is on none.
func sideOf(a, b maze.Cell, w int) int {
	switch step := int(b - a); {
	case step == -w:
		return reading.North
	case step == w:
		return reading.South
	case int(a)/w != int(b)/w:
		return -1
	case step == 1:
		return reading.East
	}
	return reading.West
}

// WriteHex returns a maze as a hex digit for each room, then its start, one goal and the route, if any,
// in the letters N, E, S and W. The goal is the route's, or else the first. Mud is not kept.
func WriteHex(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) ([]byte, error) {
	if err := FitsText(l.Spec); err != nil {
		return nil, err
	}
	m, w := withoutMoves(l, m), l.Size.W
	for i := 1; i < len(route); i++ {
		pace.At(i)
		if sideOf(route[i-1], route[i], w) < 0 {
			route = m.CheapestRoute(pace) // there are no letters for diagonals
			break
		}
	}
	out := make([]byte, 0, (w+1)*l.Size.H+len(route)+40)
	for c := range maze.Cell(m.Graph.Cells()) {
		pace.At(int(c))
		out = append(out, "0123456789ABCDEF"[wallBits(m, c, w)])
		if int(c)%w == w-1 {
			out = append(out, '\n')
		}
	}
	goal := m.Goals[0]
	if len(route) > 0 {
		goal = route[len(route)-1]
	}
	out = append(out, "\n"+l.Name(m.Start)+"\n"+l.Name(goal)+"\n"...)
	if len(route) < 2 {
		return out, nil
	}
	for i, c := range route[1:] {
		pace.At(i)
		out = append(out, "NESW"[sideOf(route[i], c, w)])
	}
	return append(out, '\n'), nil
}

// FitsMaz returns the reason why a layout cannot be written as a binary .maz file, if there is one.
func FitsMaz(spec shape.Spec) error {
	if size := spec.Size; !spec.IsPlainSquares() || size.W != size.H || !slices.Contains([]int{16, 32}, size.W) {
		return errors.New("a .maz file holds only a square maze of 16×16 or 32×32, on one floor")
	}
	return nil
}

// WriteMaz returns the walls of a maze as a micromouse's binary file: a byte for each room,
// column by column from the bottom left. The file has no place for ends or mud.
func WriteMaz(l *shape.Layout, m *maze.Maze) ([]byte, error) {
	if err := FitsMaz(l.Spec); err != nil {
		return nil, err
	}
	m, side := withoutMoves(l, m), l.Size.W
	out := make([]byte, side*side)
	for i := range out {
		out[i] = wallBits(m, maze.Cell((side-1-i%side)*side+i/side), side)
	}
	return out, nil
}
