package edit

import (
	"slices"

	"clew/maze/settings"
)

// A History remembers the mazes before and after this one. Each is its settings,
// which hold an edited maze at about two bits a cell.
type History struct{ past, future []settings.Settings }

const mostSteps, mostBytes = 500, 64 << 20

// Record notes that the maze of before has been replaced.
func (h *History) Record(before settings.Settings) {
	h.past, h.future = append(h.past, before), nil
	size := 0
	for i := len(h.past) - 1; i >= 0; i-- {
		if size += len(h.past[i].Get(settings.Maze)) + len(h.past[i].Get(settings.Mask)); size > mostBytes || len(h.past)-i > mostSteps {
			h.past = h.past[i+1:]
			return
		}
	}
}

// Clone returns a copy that later steps leave alone.
func (h *History) Clone() History { return History{slices.Clone(h.past), slices.Clone(h.future)} }

// CanUndo reports whether there is an earlier maze.
func (h *History) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether an undo can be taken back.
func (h *History) CanRedo() bool { return len(h.future) > 0 }

// Undo returns now with the earlier maze, if there is one.
func (h *History) Undo(now settings.Settings) settings.Settings {
	return shift(&h.past, &h.future, now)
}

// Redo returns now with the later maze, if there is one.
func (h *History) Redo(now settings.Settings) settings.Settings {
	return shift(&h.future, &h.past, now)
}

func shift(from, to *[]settings.Settings, now settings.Settings) settings.Settings {
	last := len(*from) - 1
	if last < 0 {
		return now
	}
	restored := now.WithMazeOf((*from)[last])
	*from, *to = (*from)[:last], append(*to, now)
	return restored
}
