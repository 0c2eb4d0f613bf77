package generate

import "clew/maze"

const (
	kruskalJoin = iota
	kruskalKeep
	kruskalDone
)

var kruskal = maze.Algorithm{
	Name:  "kruskal",
	Title: "Kruskal",
	Note: maze.Note{
		Idea:    "Cells that are joined belong to the same set. Take the walls in random order, and open each one that is between two different sets. Union-find keeps each set as a tree: find goes up to the root, and union puts one root under another.",
		Cost:    "O(n) finds for n cells, and O(n) memory. A find is O(n) with naive union, and O(log n) with union by size. With path compression too, it takes O(α(n)) amortised time, which is almost constant.",
		Texture: "Many short dead ends, evenly spread.",
		Source:  "Joseph Kruskal's minimum spanning tree algorithm (1956).",
	},
	Pseudocode: []string{
		"put each cell in a set of its own",
		"for each wall, in random order",
		"  a, b ← find(one side), find(other)",
		"  if a ≠ b",
		"    open the wall; union(a, b)",
		"  else keep the wall",
		"stop when one set is left",
	},
	Events: []maze.Event{
		kruskalJoin: {Line: 5, Ran: []int{2, 3, 4, 5}, Refine: maze.When(isFirstUnion, 1, 2, 3, 4, 5), Wall: true, Say: "Cells {cell} and {other} were in different sets. Opened the wall and merged the two sets. That leaves {n:set|sets}."},
		kruskalKeep: {Line: 6, Ran: []int{2, 3, 4, 6}, Wall: true, Say: "Cells {cell} and {other} are in the same set. Opening this wall would make a loop, so it stays."},
		kruskalDone: {Line: 7, Say: "One set is left, so every cell is joined to every other. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Visited, Text: setsLegend},
		{Mark: maze.Untouched, Text: "in a set of its own"},
	},
	Tint:           maze.BySet,
	Structure:      maze.UnionFind,
	StructureTitle: "Union-find · {n:set|sets}",
	Quiz: &maze.Quiz{
		Ask:  "Which wall could it open next?",
		Wall: true,
		Due: func(s *maze.State, _ *maze.Maze, last maze.Step) bool {
			return s.SetCount() > 1 && last.Event != kruskalKeep
		},
		Judge: judgeKruskal,
	},
	Run: runKruskal,
}

func runKruskal(r *maze.Run) maze.Step {
	r.NoteSize(r.SetCount())
	walls := shuffleWalls(r)
	for r.SetCount() > 1 {
		wall, a, b := walls.next()
		setA, setB := walls.setsBeside()
		if setA == setB {
			r.Step(maze.Step{Event: kruskalKeep, Cell: a, Other: b})
			continue
		}
		r.Open(wall)
		r.Union(setA, setB)
		r.SetMark(a, maze.Visited)
		r.SetMark(b, maze.Visited)
		r.Step(maze.Step{Event: kruskalJoin, Cell: a, Other: b, N: int32(r.SetCount())})
	}
	r.SetMark(r.Graph.First(), maze.Visited) // a maze of one cell has no wall to do it
	return maze.Step{Event: kruskalDone, Cell: maze.NoCell}
}

func isFirstUnion(at maze.Moment) bool { return int(at.Step.N) == at.State.Graph().Present()-1 }

// shuffledWalls hands out every wall once. In a big maze each wall's sets are far apart
// in memory, so it looks beside a batch of walls at once, which lets the waits overlap.
type shuffledWalls struct {
	state *maze.State
	walls []maze.Edge
	// at is the wall last handed out, and beside its batch.
	at     int
	beside []maze.Divide
}

const wallBatch = 64

func shuffleWalls(r *maze.Run) *shuffledWalls {
	walls := make([]maze.Edge, r.Graph.Edges())
	for i := range walls {
		r.Tick()
		walls[i] = maze.Edge(i)
	}
	maze.Shuffle(r.Random, walls, r.Pace)
	return &shuffledWalls{state: r.State, walls: walls, at: -1}
}

// next returns a wall and the cells on its two sides.
func (w *shuffledWalls) next() (wall maze.Edge, a, b maze.Cell) {
	w.at++
	if w.at%wallBatch == 0 {
		w.beside = w.state.Beside(w.walls[w.at:min(w.at+wallBatch, len(w.walls))], w.beside)
	}
	d := &w.beside[w.at%wallBatch]
	return w.walls[w.at], d.A, d.B
}

// setsBeside returns the sets of those two cells.
func (w *shuffledWalls) setsBeside() (a, b maze.Cell) {
	d := &w.beside[w.at%wallBatch]
	return w.state.SetOf(d.NearA), w.state.SetOf(d.NearB)
}

func judgeKruskal(s *maze.State, guess maze.Step) maze.Answer {
	switch {
	case s.IsOpen(s.Graph().Between(guess.Cell, guess.Other).Edge()):
		return guess.Wrong("The wall between {cell} and {other} is open already.")
	case s.SetOf(guess.Cell) == s.SetOf(guess.Other):
		return guess.Wrong("Cells {cell} and {other} are in the same set. Opening that wall would make a loop.")
	}
	return guess.Right("Cells {cell} and {other} are in different sets.")
}
