package solve

import (
	"math"
	"slices"

	"clew/maze"
)

// A goalRow is a row of squares that has goals, with their columns in order.
type goalRow struct {
	y  maze.Length
	xs []maze.Length
}

// toNearest returns each square's distance to its nearest goal. A file may mark a million goals, so it
// tries only the closest of each row, and only rows that are near enough to matter.
func toNearest(goals []maze.Cell, columns uint32, distance func(dx, dy maze.Length) maze.Length) func(maze.Cell) maze.Length {
	placeOf := func(c maze.Cell) (x, y maze.Length) {
		return maze.Length(uint32(c) % columns), maze.Length(uint32(c) / columns)
	}
	var rows []goalRow
	for _, goal := range slices.Sorted(slices.Values(goals)) {
		x, y := placeOf(goal)
		if len(rows) == 0 || rows[len(rows)-1].y != y {
			rows = append(rows, goalRow{y: y})
		}
		last := &rows[len(rows)-1]
		last.xs = append(last.xs, x)
	}
	if len(goals) == 1 { // the usual case needs no searching
		return func(c maze.Cell) maze.Length {
			x, y := placeOf(c)
			return distance(gap(x, rows[0].xs[0]), gap(y, rows[0].y))
		}
	}
	return func(c maze.Cell) maze.Length {
		x, y := placeOf(c)
		least := maze.Length(math.MaxInt64)
		mayBeNearer := func(row goalRow) bool { return gap(y, row.y)*maze.Unit < least }
		first, _ := slices.BinarySearchFunc(rows, y, func(row goalRow, y maze.Length) int { return int(row.y - y) })
		for i := first; i < len(rows) && mayBeNearer(rows[i]); i++ {
			least = min(least, distance(rows[i].columnsFrom(x), rows[i].y-y))
		}
		for i := first - 1; i >= 0 && mayBeNearer(rows[i]); i-- {
			least = min(least, distance(rows[i].columnsFrom(x), y-rows[i].y))
		}
		return least
	}
}

// columnsFrom returns how many columns from x the row's closest goal is.
func (r goalRow) columnsFrom(x maze.Length) maze.Length {
	after, _ := slices.BinarySearch(r.xs, x)
	return min(gap(x, r.xs[max(after-1, 0)]), gap(x, r.xs[min(after, len(r.xs)-1)]))
}

func gap(a, b maze.Length) maze.Length { return max(a-b, b-a) }

// apart returns how many columns east and rows south of one square another is.
func apart(g *maze.Graph, a, b maze.Cell) (dx, dy int) {
	columns := uint32(g.Columns())
	return int(uint32(b)%columns) - int(uint32(a)%columns), int(uint32(b)/columns) - int(uint32(a)/columns)
}
