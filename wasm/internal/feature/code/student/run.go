package student

import (
	"strings"

	"clew/maze"
	"clew/maze/runfile"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

// A JudgedRun is a recording that has been judged.
type JudgedRun struct {
	Program
	Task    verdict.Task
	Verdict verdict.Verdict
	// Line is the line of the verdict's step, or 0.
	Line int
	// Steps counts the steps, the last of which is the program's end.
	Steps  int
	Output []Output
	// MoreOutput is set if the program printed more than MaxOutput lines.
	MoreOutput bool
	// End is the maze as the run left it.
	End *maze.State
	// Algorithm repeats the run. It fits the task's maze only.
	Algorithm *maze.Algorithm

	attempt   int
	recording Recording
	steps     []maze.Step
	events    map[eventKey]int32
	marks     map[string]maze.Mark
}

// A Sandbox runs a program on a task, and blocks until it ends.
type Sandbox func(program Program, task verdict.Task, pace maze.Pace) Recording

// Try runs a program in the sandbox, if it and the task are within the limits, and judges it.
func (sandbox Sandbox) Try(program Program, task verdict.Task, pace maze.Pace) *JudgedRun {
	var recording Recording
	switch cells := task.Layout.Graph.Cells(); {
	case len(program.Source) > MaxSource:
		recording = notRun("This code is too long: the most is " + words.Number(MaxSource) + " bytes.")
	case program.helperBytes() > MaxHelpers:
		recording = notRun("The helper files are too long: the most is " + words.Number(MaxHelpers) + " bytes in all.")
	case cells > MaxCells:
		recording = notRun("Your code can run on up to " + words.Number(MaxCells) + " cells, and this maze has " + words.Number(cells) + ". Choose a smaller size.")
	default:
		recording = sandbox(program, task, pace)
	}
	r := &JudgedRun{Program: program, Task: task, recording: recording, events: map[eventKey]int32{}, marks: map[string]maze.Mark{}}
	r.Algorithm = newAlgorithm(task.Role(), program.Source)
	r.Algorithm.Run = r.replay
	r.judge(pace)
	return r
}

// placeholder returns an algorithm that stands in for code that has not been allowed to run.
func placeholder(role verdict.Role, source string) *maze.Algorithm {
	a := newAlgorithm(role, source)
	a.Events = []maze.Event{{Say: "This " + role.Noun() + " is someone else’s code. It waits until you choose to run it."}}
	a.Run = func(*maze.Run) maze.Step { return maze.Step{Cell: maze.NoCell} }
	return a
}

// newAlgorithm describes a program, and has no steps yet.
func newAlgorithm(role verdict.Role, source string) *maze.Algorithm {
	a := &maze.Algorithm{
		Name:       settings.Custom,
		Title:      "My " + role.Noun(),
		Note:       maze.Note{Idea: "Your own code, from the Code view."},
		Pseudocode: strings.Split(strings.TrimRight(source[:min(len(source), MaxSource)], "\n"), "\n"),
	}
	if role == verdict.Solver {
		a.Structure, a.StructureTitle = maze.Stack, "Route · {n:cell|cells}"
	} else {
		a.StructureTitle = "{n:wall|walls} removed"
		a.Legend = []maze.Meaning{{Mark: maze.Visited, Text: "carved"}}
	}
	a.Legend = append(a.Legend, maze.Meaning{Mark: maze.Untouched, Text: "untouched"})
	return a
}

// judge goes through the recording once, to find the verdict and put each step in words.
func (r *JudgedRun) judge(pace maze.Pace) {
	state := r.Task.State()
	// addLastStep adds a step that stands only if the run goes no further.
	addLastStep := func(line int, sentence string) {
		r.steps = append(r.steps, maze.Step{Event: r.event(maze.Event{Line: r.lineWithin(line), Say: sentence}), Cell: maze.NoCell})
	}
	r.Verdict = r.Task.JudgeIn(state, pace, func(m *verdict.Maze) {
		here := r.Task.Start()
		for i, call := range r.recording.repeat(m) {
			addLastStep(call.line, "This call is not allowed, so the run ends here.")
			before := tip(state, here)
			r.apply(m, call)
			r.steps[i] = r.narrate(call, before, tip(state, maze.NoCell), here)
			here = r.steps[i].Cell
		}
		addLastStep(r.recording.end.line, r.lastWords())
		r.finish(m)
	})
	r.Steps = len(r.steps)
	r.End = state
	r.keepOutput()
	r.showVerdict()
}

// lineWithin returns a recorded line, or the last if the source has no such line.
func (r *JudgedRun) lineWithin(line int) int {
	last := len(r.Algorithm.Pseudocode)
	if line < 0 || line > last {
		return last
	}
	return line
}

// showVerdict makes the verdict the sentence of its step.
func (r *JudgedRun) showVerdict() {
	v, a := &r.Verdict, r.Algorithm
	step := &r.steps[v.Step-1]
	r.Line = a.Events[step.Event].Line
	// An ask is no step, so the judge gives the nearest one.
	if asked := r.recording.lineAsking(v.At); v.Problem == verdict.WrongMethod && asked > 0 {
		r.Line = r.lineWithin(asked)
	}
	if r.Line > 0 {
		v.Message = "Line " + words.Number(r.Line) + ": " + v.Message
	}
	isWall := v.At != maze.NoCell && v.From != maze.NoCell && r.Task.Layout.Graph.Between(v.From, v.At) != maze.NoLink
	*step = maze.Step{Event: r.event(maze.Event{Line: r.Line, Say: literal(v.Message), Wall: isWall}), Cell: v.At, Other: v.From}
	if !v.OK() && v.At != maze.NoCell {
		a.Legend = append(a.Legend, maze.Meaning{Mark: maze.Fault, Text: faultLegend(v.Problem)})
	}
}

func faultLegend(problem verdict.Problem) string {
	switch problem {
	case verdict.Loop:
		return "the loop"
	case verdict.Unreachable:
		return "unreachable"
	case verdict.NotBest:
		return "a better route"
	}
	return "the fault"
}

// keepOutput keeps what was printed before the last step, up to the limit.
func (r *JudgedRun) keepOutput() {
	for _, output := range r.recording.output {
		if output.Step >= r.Steps {
			return
		}
		if len(r.Output) == MaxOutput {
			r.MoreOutput = true
			return
		}
		r.Output = append(r.Output, output)
	}
}

// replay makes the same calls on the state of a timeline.
func (r *JudgedRun) replay(run *maze.Run) maze.Step {
	r.Task.JudgeIn(run.State, run.Pace, func(m *verdict.Maze) {
		for i, call := range r.recording.repeat(m) {
			r.apply(m, call)
			run.NoteSize(run.ThreadLen())
			run.Step(r.steps[i])
		}
		r.finish(m)
	})
	return r.steps[len(r.steps)-1]
}

func (r *JudgedRun) apply(m *verdict.Maze, c call) {
	var colour maze.Mark
	if c.Name == runfile.Mark {
		colour = r.markNamed(c.Text)
	}
	c.Apply(m, colour)
}

// finish stops the judge, unless the program returned.
func (r *JudgedRun) finish(m *verdict.Maze) {
	if r.recording.end.op != opReturned {
		m.Stop(r.explainEnding())
	}
}

func tip(s *maze.State, otherwise maze.Cell) maze.Cell {
	if s.ThreadLen() == 0 {
		return otherwise
	}
	return s.Tip()
}
