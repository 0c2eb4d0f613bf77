// Package maze is Clew's engine. A maze is a [Graph] whose edges are open or
// closed, and an [Algorithm] is an iterator of small steps over that graph:
//
//	state := maze.NewState(graph)
//	for step := range generator.Generate(state, maze.NewRandom("seed", "generate"), nil) {
//		// state now shows the maze just after step
//	}
//
// Nothing here uses floating point or map order, so a seed gives the same maze
// on every machine.
package maze

import (
	"slices"
	"sync/atomic"
)

// MaxCells is the most cells a maze may have.
const MaxCells = 1 << 22

// A Cell is a place in a maze. Ids run from 0.
type Cell int32

// An Edge joins two cells. It is a wall while closed and a passage once open.
type Edge int32

// A Link is an edge taken in one direction.
type Link int32

// NoCell and NoLink stand for "there is none".
const (
	NoCell Cell = -1
	NoLink Link = -1
)

// Edge returns the edge that l runs along.
func (l Link) Edge() Edge { return Edge(l >> 1) }

// Back returns the same edge taken the other way.
func (l Link) Back() Link { return l ^ 1 }

// Link returns e taken in one fixed direction.
func (e Edge) Link() Link { return Link(e << 1) }

// RowKind says how much of a grid's regularity a graph has. Each kind includes
// the ones before it.
type RowKind uint8

const (
	// NoRows is any graph.
	NoRows RowKind = iota
	// JoinedRows means that each cell touches the next in its row and at least one in the row below.
	JoinedRows
	// SquareRows means that rows also line up in columns, and that a cell's
	// neighbours are those to the north, east, south and west, in that order.
	SquareRows
)

// Rows describes a graph whose cell at x,y on a floor has the id
// (floor*Height+y)*Width + x.
type Rows struct {
	Kind                  RowKind
	Width, Height, Floors int
}

// A Plan is what [NewGraph] builds from.
type Plan struct {
	Cells int
	// Sides is about how many neighbours a cell has. It only sizes buffers.
	Sides int
	// Neighbours appends c's neighbours in clockwise order. NoCell entries are
	// skipped. The relation must be symmetric and name no cell twice.
	Neighbours func(c Cell, buf []Cell) []Cell
	// Absent, if not nil, flags the ids that are not part of the maze.
	Absent []bool
	// Portals are extra edges between distant cells, at most one to a cell.
	Portals [][2]Cell
	// Rows is dropped if absent cells, or portals within one floor, break them.
	Rows Rows
	// Columns is the width of one floor of squares that may have absent cells; see [Graph.Columns].
	Columns int
	// Tiles says that the absent cells are walls, which an estimate ignores.
	Tiles bool
}

// A Graph holds which cells touch. It never changes once built.
type Graph struct {
	firstLink []int32 // cell c's links are links[firstLink[c]:firstLink[c+1]]
	links     []Link
	heads     []Cell // by link: the cell it leads to
	absent    []bool
	present   int
	portals   int
	rows      Rows
	gridWidth int // 0 unless this is a plain grid
	columns   int
	ground    *Plan // nil unless the absent cells are wall tiles

	// A graph that withMoves has made has the headings of its search. Its diagonals are its last edges.
	tried     []Heading
	diagonals int
	lastMoves atomic.Pointer[Graph]
}

// NewGraph builds the graph of a plan. Portals take the first edge ids.
func NewGraph(plan Plan, pace Pace) *Graph {
	if rows := plan.Rows; rows.Kind == SquareRows && rows.Floors == 1 {
		if len(plan.Portals) == 0 && !slices.Contains(plan.Absent, true) {
			return newGrid(rows, pace)
		}
		plan.Cells, plan.Neighbours = rows.Width*rows.Height, rows.squareNeighbours
		if len(plan.Portals) == 0 {
			plan.Columns = rows.Width
		}
	}
	if slices.Contains(plan.Absent, true) || plan.Rows.Floors == 1 && len(plan.Portals) > 0 {
		plan.Rows = Rows{}
	}
	capacity := plan.Cells*plan.Sides + 2*len(plan.Portals)
	g := &Graph{
		firstLink: make([]int32, plan.Cells+1),
		absent:    plan.Absent,
		portals:   len(plan.Portals),
		rows:      plan.Rows,
		columns:   plan.Columns,
	}
	if plan.Tiles {
		ground := plan
		ground.Absent, ground.Tiles = nil, false
		g.ground = &ground
	}
	links, heads := make([]Link, 0, capacity), make([]Cell, 0, capacity)
	var portalExits []Link
	for _, pair := range plan.Portals {
		portalExits = append(portalExits, Link(len(heads)), Link(len(heads)+1))
		heads = append(heads, pair[1], pair[0])
	}
	slices.SortFunc(portalExits, func(a, b Link) int { return int(heads[a.Back()] - heads[b.Back()]) })

	var around []Cell
	for c := range Cell(plan.Cells) {
		pace.At(int(c))
		if g.Has(c) {
			g.present++
			around = plan.Neighbours(c, around[:0])
			for _, n := range around {
				switch {
				case n == NoCell || !g.Has(n):
				case n > c:
					links = append(links, Link(len(heads)))
					heads = append(heads, n, c)
				default:
					i := g.firstLink[n]
					for heads[links[i]] != c {
						i++
					}
					links = append(links, links[i].Back())
				}
			}
			if len(portalExits) > 0 && heads[portalExits[0].Back()] == c {
				links = append(links, portalExits[0])
				portalExits = portalExits[1:]
			}
		}
		g.firstLink[c+1] = int32(len(links))
	}
	g.links, g.heads = links, heads
	return g
}

// Cells returns the number of cell ids, absent ones included.
func (g *Graph) Cells() int { return len(g.firstLink) - 1 }

// Present returns the number of cells that are part of the maze.
func (g *Graph) Present() int { return g.present }

// Has reports whether c is part of the maze.
func (g *Graph) Has(c Cell) bool { return g.absent == nil || !g.absent[c] }

// First returns the lowest cell that is part of the maze.
func (g *Graph) First() Cell { return Cell(max(0, slices.Index(g.absent, false))) }

// Edges returns the number of edges, portals included.
func (g *Graph) Edges() int { return len(g.heads) / 2 }

// Portals returns the number of portals. They are the edges with the lowest ids.
func (g *Graph) Portals() int { return g.portals }

// IsPortal reports whether e is a portal.
func (g *Graph) IsPortal(e Edge) bool { return int(e) < g.portals }

// Rows describes the graph's rows, if it has any.
func (g *Graph) Rows() Rows { return g.rows }

// Links returns the ways out of c, wall or no wall: clockwise, then its portal.
// The slice belongs to the graph.
func (g *Graph) Links(c Cell) []Link { return g.links[g.firstLink[c]:g.firstLink[c+1]] }

// To returns the cell that l leads to.
func (g *Graph) To(l Link) Cell { return g.heads[l] }

// From returns the cell that l leaves.
func (g *Graph) From(l Link) Cell { return g.heads[l^1] }

// Between returns the link from a to b, or NoLink if they do not touch.
func (g *Graph) Between(a, b Cell) Link {
	if east, inside := g.eastward(a); inside {
		return linkOnGrid(east, g.gridWidth, int(b-a))
	}
	for _, l := range g.Links(a) {
		if g.heads[l] == b {
			return l
		}
	}
	return NoLink
}
