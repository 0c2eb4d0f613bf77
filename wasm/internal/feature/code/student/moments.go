package student

// A Moment is a place in a run: a step, or one of the lines that ran between it and the next.
type Moment struct {
	Step int
	// Line counts those lines from 1. It is 0 for the step itself.
	Line int
}

// LastLine is the Line of whichever is the last after a step, until an inspection says how many there are.
const LastLine = -1

// HasLinesAfter reports whether the inspection has the lines after a step, or knows why they cannot be had. A nil one settles nothing.
func (in *Inspection) HasLinesAfter(step int) bool {
	return in.Covers(step) && (in.hasLines || in.IsLost(step))
}

// LinesAfter returns how many lines are known between a step and the next, and whether more ran than those.
func (in *Inspection) LinesAfter(step int) (count int, more bool) {
	tops := in.tops[step]
	if len(tops) < 2 || step >= in.run.Steps {
		return 0, false
	}
	if tops[len(tops)-1] == cut {
		return len(tops) - 2, true
	}
	return len(tops) - 1, false
}

// Next returns the moment after another, of a step whose lines the inspection has. After the last, the run begins again.
func (in *Inspection) Next(at Moment) Moment {
	count, _ := in.LinesAfter(at.Step)
	switch {
	case at.Line < count:
		return Moment{at.Step, at.Line + 1}
	case at.Step < in.run.Steps:
		return Moment{at.Step + 1, 0}
	}
	return Moment{0, 1}
}

// Previous returns the moment before another, or the first line again. Its Line may be [LastLine].
func (at Moment) Previous() Moment {
	switch {
	case at.Step == 0:
		return Moment{0, max(at.Line-1, 1)}
	case at.Line == 0:
		return Moment{at.Step - 1, LastLine}
	}
	return Moment{at.Step, at.Line - 1}
}

// Settle returns the nearest moment that there is, of a step whose lines the inspection has.
func (in *Inspection) Settle(at Moment) Moment {
	count, _ := in.LinesAfter(at.Step)
	if at.Line == LastLine || at.Line > count {
		at.Line = count
	}
	return at
}
