// Package inspect says what a maze is: perfect or not, and where its loops and
// unreachable cells are.
package inspect

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
)

// A Report is what was found in one maze.
type Report struct {
	// Loops is how many passages would have to close to leave no loop.
	Loops int
	// Unreachable counts the cells with no way to the start.
	Unreachable int
	// Ground is set for open ground, where loops are the point and are not counted.
	Ground bool
	// Route is as Maze.CheapestRoute returns it.
	Route []maze.Cell

	maze  *maze.Maze
	marks []maze.Mark
	// closing has, for each loop, a passage that completes it.
	closing []maze.Edge
}

// The marks under which package draw shows what was found.
const (
	loopMark        = maze.Frontier
	unreachableMark = maze.Fault
)

// Inspect grows a tree from the start, and then from each cell not yet reached.
// Every passage outside the trees closes a loop, and gives a random label to its
// two cells. Labels are folded toward the roots by exclusive or, so a pair
// cancels where its loop closes, and a label is left on just the loop's passages.
func Inspect(m *maze.Maze, pace maze.Pace) *Report {
	g := m.Graph
	r := &Report{Ground: IsOpenGround(m, pace), maze: m, marks: make([]maze.Mark, g.Cells())}
	const root = maze.NoCell - 1
	parent, order := slices.Repeat([]maze.Cell{maze.NoCell}, g.Cells()), make([]maze.Cell, 0, g.Present())
	var labels []uint64
	random := maze.NewRandom("", "inspect")
	grow := func(from maze.Cell) {
		parent[from], order = root, append(order, from)
		for i := len(order) - 1; i < len(order); i++ {
			pace.At(i)
			c := order[i]
			for _, l := range g.Links(c) {
				switch n := g.To(l); {
				case !m.Open[l.Edge()] || n == parent[c]:
				case parent[n] == maze.NoCell:
					parent[n], order = c, append(order, n)
				case n > c && !r.Ground:
					r.closing = append(r.closing, l.Edge())
					if labels == nil {
						labels = make([]uint64, g.Cells())
					}
					label := uint64(random.Below(1<<31))<<31 | uint64(random.Below(1<<31))
					labels[c] ^= label
					labels[n] ^= label
				}
			}
		}
	}
	grow(m.Start)
	reached := len(order)
	for c := range maze.Cell(g.Cells()) {
		pace.At(int(c))
		if g.Has(c) && parent[c] == maze.NoCell {
			grow(c)
		}
	}
	for i := len(order) - 1; i >= 0 && labels != nil; i-- {
		pace.At(i)
		if c := order[i]; labels[c] != 0 {
			labels[parent[c]] ^= labels[c]
			r.marks[c], r.marks[parent[c]] = loopMark, loopMark
		}
	}
	for i, c := range order[reached:] {
		pace.At(i)
		r.marks[c] = unreachableMark
	}
	r.Loops, r.Unreachable, r.Route = len(r.closing), len(order)-reached, m.CheapestRoute(pace)
	return r
}

// IsPerfect reports whether there is nothing to point out: no loop, unless on open ground, and no unreachable cell.
func (r *Report) IsPerfect() bool { return r.Loops == 0 && r.Unreachable == 0 }

// State returns the maze in a state that package draw shows with the cells of loops
// tinted, a dotted line where each loop closes, and unreachable cells crossed out.
func (r *Report) State(pace maze.Pace) *maze.State {
	s := r.maze.State()
	for c, mark := range r.marks {
		pace.At(c)
		s.SetMark(maze.Cell(c), mark)
	}
	for i, e := range r.closing {
		pace.At(i)
		s.SetChalk(e, 3)
	}
	return s
}

// Verdict says whether the maze is perfect, and if not, why.
func (r *Report) Verdict() string {
	loops, unreachable := words.Count(r.Loops, "loop", "loops"), words.Count(r.Unreachable, "unreachable cell", "unreachable cells")
	switch {
	case r.Ground && r.Unreachable == 0:
		return "Open ground: every tile of floor can be reached."
	case r.Ground:
		return "Open ground, with " + unreachable + "."
	case r.IsPerfect():
		return "Perfect: no loops, and every cell can be reached."
	case r.Loops == 0:
		return "Not perfect: " + unreachable + "."
	case r.Unreachable == 0:
		return "Not perfect: " + loops + "."
	}
	return "Not perfect: " + loops + " and " + unreachable + "."
}

// RouteSentence gives the length of the route.
func (r *Report) RouteSentence() string {
	if r.Route == nil {
		return "There is no route from the start to a goal."
	}
	moves := words.Count(len(r.Route)-1, "move", "moves")
	if !slices.Contains(r.maze.Mud, true) {
		return "The shortest route is " + moves + "."
	}
	return "The cheapest route is " + moves + ", and costs " + words.Number(int(r.maze.RouteCost(r.Route).Whole())) + "."
}

// Headline names a maze in a few words, as in "micromouse, 16×16, 4 goals". A picture that waits for its taps has no goals.
func Headline(form string, l *shape.Layout, goals []maze.Cell) string {
	text := form + ", "
	if l.Shape.Name != "square" {
		text += l.Shape.Title + " "
	}
	if l.Shape.Measure != "" {
		text += "of size " + words.Number(l.Size.W)
	} else {
		text += fmt.Sprintf("%d×%d", l.Size.W, l.Size.H)
	}
	if l.Floors > 1 {
		text += ", " + words.Count(l.Floors, "floor", "floors")
	}
	if len(goals) > 0 {
		text += ", " + words.Count(len(goals), "goal", "goals")
	}
	return text
}

// IsOpenGround reports whether a maze is a map of tiles with room to move, rather than corridors:
// at least one tile of floor in eight is the corner of an open square of four.
func IsOpenGround(m *maze.Maze, pace maze.Pace) bool {
	g, squares := m.Graph, 0
	w := maze.Cell(g.Columns())
	if w == 0 || !g.HasTiles() {
		return false
	}
	// A map may have a few thin walls, along the shores of its water.
	joins := func(a, b maze.Cell) bool {
		l := g.Between(a, b)
		return l != maze.NoLink && m.Open[l.Edge()]
	}
	for c := maze.Cell(0); int(c+w)+1 < g.Cells(); c++ {
		pace.At(int(c))
		if c%w < w-1 && joins(c, c+1) && joins(c, c+w) && joins(c+w+1, c+1) && joins(c+w+1, c+w) {
			squares++
		}
	}
	return squares > 1 && 8*squares >= g.Present()
}
