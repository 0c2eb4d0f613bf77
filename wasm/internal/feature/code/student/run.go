package student

import (
	"strings"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

// A Run is a recording that has been judged.
type Run struct {
	Task     verdict.Task
	Source   string
	Language Language
	Verdict  verdict.Verdict
	// Line is the line of the verdict's step, or 0.
	Line int
	// Steps counts the steps, the last of which is the program's end.
	Steps  int
	Output []Output
	// MoreOutput is set if the program printed more than MaxOutput lines.
	MoreOutput bool
	// Algorithm repeats the run. It fits the task's maze only.
	Algorithm *maze.Algorithm

	attempt   int
	recording Recording
	steps     []maze.Step
	events    map[maze.Event]int32
	marks     map[string]maze.Mark
}

// An Output is one call of console.log.
type Output struct {
	// Step is the number of steps made before it.
	Step, Line int
	Text       string
}

// A Sandbox runs source on a task, and blocks until it ends.
type Sandbox func(source string, language Language, task verdict.Task, pace maze.Pace) Recording

// Try runs source in the sandbox, if it and the task are within the limits, and judges it.
func (sandbox Sandbox) Try(source string, language Language, task verdict.Task, pace maze.Pace) *Run {
	var recording Recording
	switch cells := task.Layout.Graph.Cells(); {
	case len(source) > MaxSource:
		recording = Refusal("This code is too long: the most is " + words.Number(MaxSource) + " characters.")
	case cells > MaxCells:
		recording = Refusal("Your code can run on up to " + words.Number(MaxCells) + " cells, and this maze has " + words.Number(cells) + ". Choose a smaller size.")
	default:
		recording = sandbox(source, language, task, pace)
	}
	r := &Run{Task: task, Source: source, Language: language, recording: recording, events: map[maze.Event]int32{}, marks: map[string]maze.Mark{}}
	r.Algorithm = outline(RoleOf(task), source)
	r.Algorithm.Run = r.replay
	r.judge(pace)
	return r
}

// Unrun returns an algorithm that stands in for code that has not been allowed to run.
func Unrun(role Role, source string) *maze.Algorithm {
	a := outline(role, source)
	a.Events = []maze.Event{{Say: "This " + role.Noun() + " is someone else’s code. It waits until you choose to run it."}}
	a.Run = func(*maze.Run) maze.Step { return maze.Step{Cell: maze.NoCell} }
	return a
}

func outline(role Role, source string) *maze.Algorithm {
	a := &maze.Algorithm{
		Name:       settings.Custom,
		Title:      "My " + role.Noun(),
		Note:       maze.Note{Idea: "Your own code, from the Code view."},
		Pseudocode: strings.Split(strings.TrimRight(source[:min(len(source), MaxSource)], "\n"), "\n"),
	}
	if role == Solver {
		a.Structure, a.StructureTitle = maze.Stack, "Route · {n:cell|cells}"
	} else {
		a.StructureTitle = "{n:wall|walls} removed"
		a.Legend = []maze.Meaning{{Mark: maze.Visited, Text: "carved"}}
	}
	a.Legend = append(a.Legend, maze.Meaning{Mark: maze.Untouched, Text: "untouched"})
	return a
}

// judge goes through the recording once, to find the verdict and put each step in words.
func (r *Run) judge(pace maze.Pace) {
	state := r.Task.State()
	r.Verdict = r.Task.JudgeIn(state, pace, func(m *verdict.Maze) {
		here := r.Task.Start()
		for rest := r.recording; ; {
			call := rest.next()
			if call.line < 0 || call.line > len(r.Algorithm.Pseudocode) {
				call.line = len(r.Algorithm.Pseudocode)
			}
			if call.op == opLog {
				r.print(call)
				continue
			}
			// If the call is refused, this is the last step.
			r.Line = call.line
			r.steps = append(r.steps, maze.Step{Event: r.event(maze.Event{Line: call.line, Say: r.lastWords(call)}), Cell: maze.NoCell})
			if call.op == opReturned {
				return
			}
			before := tip(state, here)
			r.apply(m, call)
			step := r.narrate(call, before, tip(state, maze.NoCell), here)
			r.steps[len(r.steps)-1], here = step, step.Cell
		}
	})
	r.Steps = len(r.steps)
	r.showVerdict()
}

// showVerdict makes the verdict the sentence of its step.
func (r *Run) showVerdict() {
	v, a := &r.Verdict, r.Algorithm
	step := &r.steps[v.Step-1]
	r.Line = a.Events[step.Event].Line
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

func (r *Run) print(call record) {
	if len(r.Output) == MaxOutput {
		r.MoreOutput = true
		return
	}
	r.Output = append(r.Output, Output{Step: len(r.steps), Line: call.line, Text: r.recording.text(call.a)})
}

// replay makes the same calls on the state of a timeline.
func (r *Run) replay(run *maze.Run) maze.Step {
	r.Task.JudgeIn(run.State, run.Pace, func(m *verdict.Maze) {
		rest := r.recording
		for _, step := range r.steps {
			call := rest.next()
			for call.op == opLog {
				call = rest.next()
			}
			if call.op == opReturned {
				return
			}
			r.apply(m, call)
			run.NoteSize(run.ThreadLen())
			run.Step(step)
		}
	})
	return r.steps[len(r.steps)-1]
}

func (r *Run) apply(m *verdict.Maze, call record) {
	switch call.op {
	case opCarve:
		m.Carve(call.a, call.b)
	case opAdvance:
		m.Advance(call.a)
	case opRetreat:
		m.Retreat()
	case opRoute:
		m.Route(call.route)
	case opMark:
		m.Mark(call.a, r.markNamed(r.recording.text(call.b)))
	case opSay:
		m.Pause()
	default:
		m.Stop(r.explain(call))
	}
}

func tip(s *maze.State, otherwise maze.Cell) maze.Cell {
	if s.ThreadLen() == 0 {
		return otherwise
	}
	return s.Tip()
}
