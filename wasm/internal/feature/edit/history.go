package edit

import (
	"slices"

	"clew/maze/settings"
)

// A History is the mazes that Undo and Redo move through. Each is its settings,
// which hold an edited maze at about two bits a cell.
type History struct {
	mazes []settings.Settings
	at    int
}

const mostSteps, mostBytes = 500, 64 << 20

// Record notes that the user has replaced one maze by another.
func (h *History) Record(before, after settings.Settings) {
	if h.isAt(before) {
		h.mazes = h.mazes[:h.at+1]
	} else {
		h.mazes = append(h.mazes, before)
	}
	h.mazes = append(h.mazes, after)
	size := 0
	for i, s := range slices.Backward(h.mazes) {
		size += len(s.Get(settings.Maze)) + len(s.Get(settings.Mask))
		if size > mostBytes || len(h.mazes)-i > mostSteps+1 {
			h.mazes = h.mazes[i+1:]
			break
		}
	}
	h.at = len(h.mazes) - 1
}

// Visit notes that a link, Back or Forward has led to a maze, and reports whether
// it is one of the history's. If so, Undo and Redo go on from its place.
func (h *History) Visit(s settings.Settings) (known bool) {
	for i, m := range slices.Backward(h.mazes) {
		if m.SameMaze(s) {
			h.at = i
			return true
		}
	}
	return false
}

func (h *History) isAt(s settings.Settings) bool {
	return h.at < len(h.mazes) && h.mazes[h.at].SameMaze(s)
}

// Step returns now with the maze before it, or after it, if there is one. Call [History.Stepped] once that is shown.
func (h *History) Step(now settings.Settings, back bool) (s settings.Settings, possible bool) {
	to := h.neighbour(now, back)
	if to < 0 || to >= len(h.mazes) {
		return now, false
	}
	return now.WithMazeOf(h.mazes[to]), true
}

// Stepped follows a [History.Step] from a maze, unless the history has since moved to where there is no such step.
func (h *History) Stepped(from settings.Settings, back bool) {
	if _, possible := h.Step(from, back); !possible {
		return
	}
	to := h.neighbour(from, back)
	if !h.isAt(from) {
		h.mazes = slices.Insert(h.mazes, to+1, from)
	}
	h.at = to
}

func (h *History) neighbour(now settings.Settings, back bool) int {
	switch isAt := h.isAt(now); {
	case !isAt && back: // some generated maze has come since
		return h.at
	case !isAt:
		return -1
	case back:
		return h.at - 1
	}
	return h.at + 1
}
