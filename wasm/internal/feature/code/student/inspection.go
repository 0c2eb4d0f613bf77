package student

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/words"
)

// reach is how many steps a second run may look at on each side of the one wanted.
const reach = 1000

// cut stands in place of a frame's row, where more lines ran than a second run may keep.
const cut = -1

// A StepRange says which steps a second run should look at: Step, and others from First to Last as time allows.
type StepRange struct {
	Step, First, Last int
	// Lines asks for the lines that ran after each of those steps too. Steps then count from 0.
	Lines bool
}

// RangeAround returns what to ask of a second run in order to see a step.
func (r *JudgedRun) RangeAround(step int, lines bool) StepRange {
	w := StepRange{Step: step, First: max(step-reach, 0), Last: min(step+reach, r.Steps), Lines: lines}
	if r.WasStopped() && step < r.Steps {
		w.Last = min(w.Last, r.Steps-1) // or the second run would have to work up to the limit too
	}
	return w
}

// WasStopped reports whether the run's last step is a limit that it met between calls.
func (r *JudgedRun) WasStopped() bool {
	return r.Steps > len(r.recording.calls) && r.recording.end.op >= opTimedOut
}

// Began reports whether the program got as far as a call of its function, or an error on the way.
func (r *JudgedRun) Began() bool {
	if len(r.Source) > MaxSource || r.Task.Layout.Graph.Cells() > MaxCells {
		return false
	}
	endsBeforeCall := slices.Contains([]int{opMisspelt, opMissing, opUnavailable, opLate, opDamaged}, r.recording.end.op)
	return r.recording.calls != nil || !endsBeforeCall
}

// An Inspection is the call stack at some of a run's steps, as a second run saw it.
//
// It arrives as rows of fields, with tabs between. Row 0 has how the program ended, then pairs
// of a step and the row of its innermost frame. Any further pairs of the same step are the lines that ran after it.
// A frame has its name, its line and its caller's row,
// then the name, kind and row of each variable. A value has its text, then pairs of how it was read and the cells found.
type Inspection struct {
	// Lost is the first step that the second run could not repeat, or 0, and Why gives the reason.
	Lost int
	Why  string

	run  *JudgedRun
	rows []string
	// tops has, for each step, the row of its innermost frame and then those of the lines after it.
	tops     map[int][]int
	hasLines bool
}

// A Frame is one call of a function.
type Frame struct {
	Name string
	Line int
	// variables has three fields for each.
	variables []string
}

// A Kind says where a variable comes from. The same list is in site/src/debugger/kinds.js.
type Kind int

// The kinds of variable. An outer one belongs to an enclosing function or to the top level.
const (
	Parameter Kind = iota
	Local
	Outer
	// Returned is no variable, but the value that the call is returning.
	Returned
)

// A Variable is a name and its value, shortened.
type Variable struct {
	Name, Text string
	Kind       Kind
	// Readings are the ways to find cells in the value, the likeliest first.
	Readings []Reading
}

// A Reading is some cells that a value may hold.
type Reading struct {
	// How is empty for a number, the items of a collection or the keys of a map.
	How   string
	Count int
	cells string
}

// Inspect reads the recording of a second run, and keeps the steps before any at which it differed from r.
func (r *JudgedRun) Inspect(wanted StepRange, second Recording) *Inspection {
	in := &Inspection{run: r, tops: map[int][]int{}, hasLines: wanted.Lines}
	first := r.recording
	for i, c := range second.calls {
		if i >= len(first.calls) || !isSameStep(first.calls[i], c) {
			in.Lost, in.Why = i+1, diverged(i+1)
			break
		}
	}
	ending := second.end.op
	var head []string
	if ending == opInspected {
		in.rows = strings.Split(second.end.text, "\n")
		head = in.fields(0, len(in.rows))
		ending = number(head[0])
	}
	endedAlike := head != nil && len(second.calls) == len(first.calls) && ending == first.end.op
	if in.Lost == 0 && ending != opInspected && !endedAlike {
		step := len(second.calls) + 1
		in.Lost, in.Why = step, diverged(step)
		switch ending {
		case opOverflowed:
			in.Why = "Watching variables takes more of the call stack, and it was full at step " + words.Number(step) + ". Try a smaller maze."
		case opTimedOut, opOutlasted, opFlooded, opSilent:
			in.Why = "The second run, which watches the variables, reached a limit before this step. Try an earlier step or a smaller maze."
			in.Lost = max(step, wanted.Step)
		case opMisspelt, opLate:
			in.Why = "Clew could not run this code a second time to watch its variables."
		case opUnavailable:
			in.Why = words.Sentence(cmp.Or(second.end.text, "the sandbox would not start a second time"))
		}
	}
	for i := 1; i+1 < len(head); i += 2 {
		if at := number(head[i]); in.Lost == 0 || at < in.Lost {
			in.tops[at] = append(in.tops[at], number(head[i+1]))
		}
	}
	if !in.Covers(wanted.Step) {
		in.Lost, in.Why = max(wanted.Step, 1), "The second run, which watches the variables, did not reach this step."
	}
	return in
}

func diverged(step int) string {
	return "Clew runs your code again to watch its variables, and this time it did something else at step " + words.Number(step) + "."
}

// Covers reports whether the inspection has a step, or knows why it cannot be had. A nil one settles nothing.
func (in *Inspection) Covers(step int) bool {
	if in == nil {
		return false
	}
	_, has := in.tops[step]
	return has || in.IsLost(step)
}

// IsLost reports whether the second run could not repeat a step.
func (in *Inspection) IsLost(step int) bool { return in.Lost > 0 && max(step, 1) >= in.Lost }

// fields returns a row, if it comes before another. That rules out a circle of callers.
func (in *Inspection) fields(row, before int) []string {
	if row < 0 || row >= min(before, len(in.rows)) {
		return []string{""}
	}
	return strings.Split(in.rows[row], "\t")
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// Stack returns the frames at a moment, the innermost first.
func (in *Inspection) Stack(at Moment) (frames []Frame) {
	tops := in.tops[at.Step]
	if at.Line < 0 || at.Line >= len(tops) {
		return nil
	}
	for row, before := tops[at.Line], len(in.rows); row > 0; {
		f := in.fields(row, before)
		if len(f) < 3 {
			break
		}
		frames = append(frames, Frame{Name: f[0], Line: number(f[1]), variables: f[3:]})
		row, before = number(f[2]), row
	}
	// A frame knows where its statement begins, and the step the very line of the call.
	calls := in.run.recording.calls
	isCall := at.Line == 0 && 1 <= at.Step && at.Step <= len(calls)
	if frames != nil && isCall && calls[at.Step-1].line > 0 {
		frames[0].Line = calls[at.Step-1].line
	}
	return frames
}

// JustReturned gives the outermost of the calls by which the stack is shallower at a step than at the one before.
func (in *Inspection) JustReturned(at Moment) (f Frame, found bool) {
	before := in.Stack(Moment{Step: at.Step - 1})
	gone := len(before) - len(in.Stack(at))
	if at.Line > 0 || gone <= 0 {
		return f, false
	}
	return before[gone-1], true
}

// Variables returns those of a frame, the outer ones last.
func (in *Inspection) Variables(f Frame) (variables []Variable) {
	for rest := f.variables; len(rest) >= 3; rest = rest[3:] {
		value := in.fields(number(rest[2]), len(in.rows))
		v := Variable{Name: rest[0], Kind: Kind(number(rest[1])), Text: value[0]}
		for value = value[1:]; len(value) >= 2; value = value[2:] {
			reading := Reading{How: value[0], cells: value[1]}
			if reading.cells != "" {
				reading.Count = strings.Count(reading.cells, " ") + 1
			}
			v.Readings = append(v.Readings, reading)
		}
		variables = append(variables, v)
	}
	return variables
}

// Returning reports whether a call is returning, and with what.
func (in *Inspection) Returning(f Frame) (value string, isReturning bool) {
	variables := in.Variables(f)
	if len(variables) == 0 || variables[0].Kind != Returned {
		return "", false
	}
	return variables[0].Text, true
}

// Title returns a frame as a call, with those of its arguments that are short.
func (in *Inspection) Title(f Frame) string {
	var arguments []string
	for rest := f.variables; len(rest) >= 3; rest = rest[3:] {
		if Kind(number(rest[1])) != Parameter {
			continue
		}
		text := in.fields(number(rest[2]), len(in.rows))[0]
		if len(text) > 6 {
			text = "…"
		}
		arguments = append(arguments, text)
	}
	if arguments == nil {
		return f.Name
	}
	return f.Name + "(" + strings.Join(arguments, ", ") + ")"
}

// Cells returns those of the reading that a graph has.
func (r Reading) Cells(g *maze.Graph) (cells []maze.Cell) {
	for _, text := range strings.Fields(r.cells) {
		if c := number(text); c >= 0 && c < g.Cells() && g.Has(maze.Cell(c)) {
			cells = append(cells, maze.Cell(c))
		}
	}
	return cells
}
