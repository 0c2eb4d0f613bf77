package generate

import (
	"iter"

	"clew/maze"
)

const (
	kruskalJoin = iota
	kruskalKeep
	kruskalDone
)

var kruskal = maze.Algorithm{
	Name:  "kruskal",
	Title: "Kruskal",
	Note: maze.Note{
		Idea:    "Take the walls in random order, and open each one that separates two sets of cells not yet joined.",
		Cost:    "Time grows a little faster than the number of cells. It remembers every wall and every cell's set.",
		Texture: "Many short dead ends, evenly spread.",
		Source:  "Joseph Kruskal's minimum spanning tree algorithm (1956).",
	},
	Pseudocode: []string{
		"put each cell in a set of its own",
		"for each wall, in random order",
		"  if the sets on its sides differ",
		"    open it and merge the sets",
		"  else leave it standing",
		"stop when one set is left",
	},
	Events: []maze.Event{
		kruskalJoin: {Line: 4, Wall: true, Say: "Cells {cell} and {other} were in different sets. Opened the wall and merged them: {n:set|sets} left."},
		kruskalKeep: {Line: 5, Wall: true, Say: "Cells {cell} and {other} are in the same set. Opening this wall would make a loop, so it stays."},
		kruskalDone: {Line: 6, Say: "One set is left, so every cell is joined to every other. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: maze.Visited, Text: setsLegend},
		{Mark: maze.Untouched, Text: "still alone"},
	},
	Tint:           maze.BySet,
	Structure:      maze.Sets,
	StructureTitle: "Sets · {n} left",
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
	g := r.Graph
	r.NoteSize(r.SetCount())
	for wall := range wallsInRandomOrder(r) {
		step := maze.Step{Event: kruskalKeep, Cell: g.From(wall), Other: g.To(wall)}
		if join(r, wall) {
			step.Event, step.N = kruskalJoin, int32(r.SetCount())
		}
		r.Step(step)
		if r.SetCount() == 1 {
			break
		}
	}
	r.SetMark(g.First(), maze.Visited) // a maze of one cell has no wall to do it
	return maze.Step{Event: kruskalDone, Cell: maze.NoCell}
}

func wallsInRandomOrder(r *maze.Run) iter.Seq[maze.Link] {
	walls := make([]maze.Edge, r.Graph.Edges())
	for i := range walls {
		r.Tick()
		walls[i] = maze.Edge(i)
	}
	maze.Shuffle(r.Random, walls, r.Pace)
	return func(yield func(maze.Link) bool) {
		// In a big maze each wall's sets are far apart in memory. Looking beside a
		// batch of walls at once brings them all into the processor's cache.
		const batch = 64
		var beside []maze.Divide
		for i, wall := range walls {
			if i%batch == 0 {
				beside = r.Beside(walls[i:min(i+batch, len(walls))], beside)
			}
			if !yield(wall.Link()) {
				return
			}
		}
	}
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
