// Package unionfind is the textbook's union-find, with each of its improvements as a choice. It is for
// showing: Kruskal's algorithm makes its mazes with the forest in maze.State.
package unionfind

import "clew/maze"

// A Method is a choice of improvements.
type Method struct {
	// BySize puts the smaller tree under the larger, and of two equals the second under the first.
	// Without it, the first goes under the second.
	BySize bool
	// Compress points each cell that a find passes straight at the root.
	Compress bool
}

// Methods lists them all, the plainest first.
var Methods = [...]Method{{}, {Compress: true}, {BySize: true}, {BySize: true, Compress: true}}

// String names the method in words.
func (m Method) String() string {
	union, compression := "naive union", "no compression"
	if m.BySize {
		union = "union by size"
	}
	if m.Compress {
		compression = "path compression"
	}
	return union + ", " + compression
}

// A Forest is sets of cells, each a tree.
type Forest struct {
	Method
	// Parent is by cell. A root is its own.
	Parent []maze.Cell
	// Hops counts the parent links that finds have followed.
	Hops int
	size []int32
}

// New returns a forest in which every cell is alone.
func New(cells int, method Method) *Forest {
	f := &Forest{Method: method, Parent: make([]maze.Cell, cells), size: make([]int32, cells)}
	for c := range maze.Cell(cells) {
		f.Parent[c], f.size[c] = c, 1
	}
	return f
}

// Find returns the root of c's tree.
func (f *Forest) Find(c maze.Cell) maze.Cell {
	root := c
	for f.Parent[root] != root {
		root = f.Parent[root]
		f.Hops++
	}
	for f.Compress && c != root {
		next := f.Parent[c]
		f.Parent[c] = root
		c = next
	}
	return root
}

// Union joins the trees of two roots, unless they are one, and returns the root that went under the other.
func (f *Forest) Union(a, b maze.Cell) (linked maze.Cell) {
	if a == b {
		return maze.NoCell
	}
	if f.BySize && f.size[a] >= f.size[b] {
		a, b = b, a
	}
	f.Parent[a] = b
	f.size[b] += f.size[a]
	return a
}

// Try is one turn of Kruskal's loop, for the wall between two cells.
func (f *Forest) Try(a, b maze.Cell) { f.Union(f.Find(a), f.Find(b)) }

// A Turn is what [Forest.Try] did.
type Turn struct {
	// Climbs are the cells that each find passed, from its own to the root.
	Climbs [2][]maze.Cell
	// Sizes are those of the two sets before any union, or 0 if they are not known.
	Sizes [2]int
	// Was holds the former parent of each cell whose parent has changed.
	Was map[maze.Cell]maze.Cell
	// Linked is the root that went under the other, or maze.NoCell.
	Linked maze.Cell
}

// Watch is Try, and says what it did.
func (f *Forest) Watch(a, b maze.Cell) Turn {
	turn := Turn{Was: map[maze.Cell]maze.Cell{}}
	var roots [2]maze.Cell
	for i, c := range [...]maze.Cell{a, b} {
		climb := Climb(c, func(c maze.Cell) maze.Cell { return f.Parent[c] })
		turn.Climbs[i], roots[i] = climb, f.Find(c)
		turn.Sizes[i] = int(f.size[roots[i]])
		for at, c := range climb[:len(climb)-1] {
			if f.Parent[c] != climb[at+1] {
				turn.Was[c] = climb[at+1]
			}
		}
	}
	turn.Linked = f.Union(roots[0], roots[1])
	if turn.Linked != maze.NoCell {
		turn.Was[turn.Linked] = turn.Linked
	}
	return turn
}

// Hops returns the parent links that the turn's two finds followed.
func (t Turn) Hops() int { return len(t.Climbs[0]) + len(t.Climbs[1]) - 2 }

// Climb lists the cells from c up to its root.
func Climb(c maze.Cell, parent func(maze.Cell) maze.Cell) []maze.Cell {
	climb := []maze.Cell{c}
	for parent(c) != c {
		c = parent(c)
		climb = append(climb, c)
	}
	return climb
}
