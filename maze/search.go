package maze

import (
	"cmp"
	"slices"
)

// Search holds the choices that a textbook leaves open. The zero value is the default of each.
type Search struct {
	// Diagonal allows a move to a corner neighbour, where both ways round the corner are open.
	Diagonal bool
	// Order is the order in which neighbours are tried, as the four letters of "nesw".
	// Each diagonal comes after the straight move that is anticlockwise from it.
	Order string
	// Heuristic is "manhattan", "euclidean", "octile", "chebyshev" or "zero". Anything
	// else is the cost of the way to the goal if there were no walls.
	Heuristic string
	// Weight multiplies the heuristic. It is in thousandths, and 0 means 1,000.
	Weight int
	// Ties says which of equal cells goes first: the "first" or "last" to join the frontier, or else the nearest the goal.
	Ties string
}

// Traits say which choices of a [Search] a solver follows, and which numbers it keeps.
type Traits uint16

const (
	// TakesDiagonal and the rest of its kind each name a field of Search.
	TakesDiagonal Traits = 1 << iota
	TakesOrder
	TakesHeuristic
	TakesWeight
	TakesTies
	// KeepsTree solvers call [State.SetParent] and [State.Expand].
	KeepsTree
	// KeepsCost solvers give each cell that they reach a g, which [State.CostSoFar] returns.
	KeepsCost
	// KeepsFrontier solvers have cells waiting to be expanded, which [State.Frontier] lists.
	KeepsFrontier
	// NeedsSquares and NeedsEvenCosts solvers run only on one floor of squares, and with no mud.
	NeedsSquares
	NeedsEvenCosts
	// CountsMoves solvers add 1 to g for each move, whatever it costs.
	CountsMoves
)

// Has reports whether t has all of some traits.
func (t Traits) Has(traits Traits) bool { return t&traits == traits }

// WithSearch returns the maze as a solver with some choices sees it. Diagonals and an
// order need [Graph.Columns], and give it a graph of its own, in which the cells and the
// straight edges keep their ids.
func (m *Maze) WithSearch(search Search, pace Pace) *Maze {
	seen := *m
	seen.Search = search
	if !search.Diagonal && (search.Order == "" || search.Order == clockwise) {
		return &seen
	}
	if m.Graph.columns == 0 {
		panic("diagonals and an order of neighbours need one floor of squares")
	}
	compass := *m.Compass(pace)
	compass.Tried = headingsInOrder(cmp.Or(search.Order, clockwise), search.Diagonal)
	var touching []Headings
	if !slices.Contains(m.Open, false) { // as on a map
		touching = compass.Open
	}
	g := m.Graph.withMoves(compass.Tried, touching, pace)
	open := make([]bool, g.Edges())
	copy(open, m.Open)
	for e := g.straightEdges(); e < len(open); e += 2 {
		pace.At(e / 2)
		isOpen := compass.Open[g.From(Edge(e).Link())].Has(SouthEast)
		open[e], open[e+1] = isOpen, isOpen
	}
	seen.Graph, seen.Open, seen.compass = g, open, &compass
	return &seen
}

// MoveCost returns the cost of a move: that of the cell it enters, times √2 if it is diagonal.
func (m *Maze) MoveCost(l Link) Length { return Length(m.Cost(m.Graph.To(l))) * m.Graph.length(l) }

func (g *Graph) length(l Link) Length {
	return Unit + Length(oneIf(g.IsDiagonal(l.Edge())))*(Diagonal-Unit)
}

// RouteCost returns the cost of the moves along a route.
func (m *Maze) RouteCost(route []Cell) (cost Length) {
	if m.Mud == nil && m.Graph.diagonals == 0 {
		return Length(max(len(route)-1, 0)) * Unit
	}
	for i := 1; i < len(route); i++ {
		cost += m.MoveCost(m.Graph.Between(route[i-1], route[i]))
	}
	return cost
}

// WithRoute returns m, with diagonal moves if a route makes any.
func (m *Maze) WithRoute(route []Cell, pace Pace) *Maze {
	for i := 1; i < len(route); i++ {
		if m.Graph.Between(route[i-1], route[i]) == NoLink {
			return m.WithSearch(Search{Diagonal: true}, pace)
		}
	}
	return m
}
