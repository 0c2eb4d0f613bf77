package solve

import (
	"math/bits"

	"clew/maze"
)

// heuristic returns h as the search's choices define it, weight included.
func heuristic(r *maze.Run) func(maze.Cell) maze.Length {
	h, weight := unweighted(r), maze.Length(r.Maze.Search.Weight)
	if weight == 0 || weight == 1000 {
		return h
	}
	return func(c maze.Cell) maze.Length { return h(c) / 1000 * weight }
}

// HeuristicOf names the distance that a search of m takes for h, before its weight. It returns ""
// where no formula fits, and h is the fewest moves to a goal if there were no walls or mud.
func HeuristicOf(m *maze.Maze) string {
	g, chosen := m.Graph, m.Search.Heuristic
	isRectangle := g.Columns() > 0 && (g.HasTiles() || g.Present() == g.Cells())
	switch {
	case chosen == "zero", distances[chosen] != nil && g.Columns() > 0:
		return chosen
	case m.Search.Diagonal:
		return "octile"
	case isRectangle:
		return "manhattan"
	}
	return ""
}

func unweighted(r *maze.Run) func(maze.Cell) maze.Length {
	g, goals, name := r.Graph, r.Maze.Goals, HeuristicOf(r.Maze)
	switch {
	case name == "zero":
		return noEstimate
	case name == "manhattan" && len(goals) == 1:
		return manhattanTo(goals[0], uint32(g.Columns()))
	case name == "octile" && len(goals) == 1:
		return octileTo(goals[0], uint32(g.Columns()))
	case name == "", name == "manhattan" && r.Maze.Search.Heuristic != name:
		// A search with no walls is never too high, even through portals, tunnels and the seams of solids.
		moves := g.Ground(r.Pace).Distances(nil, goals, r.Pace)
		return func(c maze.Cell) maze.Length { return maze.Length(max(moves[c], 0)) * maze.Unit } // negative on an island with no goal
	}
	return toNearest(goals, uint32(g.Columns()), distances[name])
}

// manhattanTo and octileTo are the usual cases, without the call of a distance.
// Go inlines nothing into a closure whose maker was itself inlined.
//
//go:noinline
func manhattanTo(goal maze.Cell, columns uint32) func(maze.Cell) maze.Length {
	goalX, goalY := maze.Length(uint32(goal)%columns), maze.Length(uint32(goal)/columns)
	return func(c maze.Cell) maze.Length {
		return manhattan(gap(maze.Length(uint32(c)%columns), goalX), gap(maze.Length(uint32(c)/columns), goalY))
	}
}

//go:noinline
func octileTo(goal maze.Cell, columns uint32) func(maze.Cell) maze.Length {
	goalX, goalY := maze.Length(uint32(goal)%columns), maze.Length(uint32(goal)/columns)
	return func(c maze.Cell) maze.Length {
		return octile(gap(maze.Length(uint32(c)%columns), goalX), gap(maze.Length(uint32(c)/columns), goalY))
	}
}

func noEstimate(maze.Cell) maze.Length { return 0 }

// Each distance is given the columns and the rows between two cells.
var distances = map[string]func(dx, dy maze.Length) maze.Length{
	"manhattan": manhattan, "octile": octile, "chebyshev": chebyshev, "euclidean": euclidean,
}

func manhattan(dx, dy maze.Length) maze.Length { return (dx + dy) * maze.Unit }
func chebyshev(dx, dy maze.Length) maze.Length { return max(dx, dy) * maze.Unit }

func octile(dx, dy maze.Length) maze.Length {
	return min(dx, dy)*maze.Diagonal + (max(dx, dy)-min(dx, dy))*maze.Unit
}

// euclidean rounds down to a whole thousand, in integers.
func euclidean(dx, dy maze.Length) maze.Length {
	const unit = uint64(maze.Unit / 1000)
	high, low := bits.Mul64(uint64(dx*dx+dy*dy), unit*unit)
	root := uint64(0)
	for bit := uint64(1) << bits.Len64(uint64(dx+dy)*unit); bit > 0; bit >>= 1 {
		if h, l := bits.Mul64(root|bit, root|bit); h < high || h == high && l <= low {
			root |= bit
		}
	}
	return maze.Length(root) * 1000
}

// tieBreaker returns what orders cells of equal priority, given each one's h as it joins the frontier.
func tieBreaker(ties string) func(h maze.Length) maze.Length {
	var joined maze.Length
	switch ties {
	case "first":
		return func(maze.Length) maze.Length { joined++; return joined }
	case "last":
		return func(maze.Length) maze.Length { joined--; return joined }
	}
	// Links depend on all cells beyond this counting as equally far.
	const far = (1<<15 - 1) * maze.Unit
	return func(h maze.Length) maze.Length { return min(h, far) }
}
