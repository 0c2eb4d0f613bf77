package explain

import (
	"clew/maze"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

// A Queue is cells in line.
type Queue struct {
	Title string
	// Taken is the cell that the step took from the front, if its Text is not empty.
	Taken Entry
	// Entries run from the front to the back. One in the middle may stand for many.
	Entries []Entry
}

// An Entry is one place in a queue or an array.
type Entry struct {
	Cell maze.Cell
	Text string
	Kind Kind
}

// QueueOf describes the queue of a run, in about as many entries as fit in some number of characters.
func QueueOf(t *playback.Timeline, names words.Names, characters int) Queue {
	s, waiting := t.State(), t.State().Waiting()
	queue := Queue{Title: title(t.Algorithm(), len(waiting))}
	step, made := t.Step()
	searching := t.Algorithm().Traits.Has(maze.KeepsFrontier)
	if made && searching && step.Cell != maze.NoCell && isExpanded(s.Mark(step.Cell)) {
		queue.Taken = Entry{step.Cell, names.Short(step.Cell), Leaving}
	}
	add := func(items []maze.Item) {
		for _, item := range items {
			c, kind := item.Cell(), Waiting
			if c == step.Cell || step.Cell != maze.NoCell && s.Parent(c) == step.Cell {
				kind = New
			}
			queue.Entries = append(queue.Entries, Entry{c, names.Short(c), kind})
		}
	}
	const padding = 2
	places := max(3, characters/(len(names.Short(maze.Cell(s.Graph().Cells()-1)))+padding)-1)
	if len(waiting) <= places {
		add(waiting)
		return queue
	}
	back := (places - 1) / 2
	front := places - 1 - back
	add(waiting[:front])
	queue.Entries = append(queue.Entries, Entry{maze.NoCell, "+" + words.Number(len(waiting)-front-back), Omitted})
	add(waiting[len(waiting)-back:])
	return queue
}

func isExpanded(mark maze.Mark) bool { return mark == maze.Visited || mark == maze.RivalVisited }
