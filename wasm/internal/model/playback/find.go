package playback

import (
	"clew/maze"
)

// A Landmark is a step to look for, by its kind: a backtrack, say, or a wall that is kept.
type Landmark int

const (
	// NextAlike and LastAlike are the nearest steps of the same kind as the present one.
	NextAlike Landmark = iota
	LastAlike
	// NextUnlike is the first step of another kind.
	NextUnlike
)

// Find returns the position of a landmark, or that end of the run if there is none. It makes the run afresh, so t stays where it is.
func (t *Timeline) Find(landmark Landmark, pace maze.Pace) (found int) {
	from, position := t.position, 0
	present, begun := t.Step()
	for step := range t.source.Steps(t.source.NewState(), pace) {
		position++
		pace.At(position)
		alike := step.Event == present.Event
		switch {
		case landmark == LastAlike && position >= from:
			return found
		case landmark == LastAlike && alike:
			found = position
		case position > from && (!begun || alike == (landmark == NextAlike)):
			return position
		}
	}
	return position
}
