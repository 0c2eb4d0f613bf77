//go:build js && wasm

package codeview

import (
	"fmt"
	"slices"
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

var debuggerGlue = browser.Glue("debugger")

// A debugger follows the run on screen. The judged run is left as it is: the variables
// come from a second one, which looks at the steps around the one shown.
type debugger struct {
	// met is set once there has been a run, which opens the card if there is room.
	met, open bool

	run *student.JudgedRun
	// at is the step on screen, or a line after it.
	at        student.Moment
	lines     []int
	cellNames map[string]bool

	// byLine is set once the user has stepped by a line. owed counts the lines still to go, which are negative if backwards.
	byLine bool
	owed   int

	inspection *student.Inspection
	// job is the second run that is under way, if any, and stepRange what it was asked.
	job       *jobs.Job
	stepRange student.StepRange

	// depth counts from the outermost frame to the chosen one, from 1. With 0 it is the innermost.
	depth int
	// pointed is under the mouse or has the focus, and pinned was clicked.
	pointed, pinned light
	lit             []maze.Cell
	guessed         bool

	// line is the one whose steps the buttons go to, and remark what came of the last try.
	line    int
	remark  string
	watched bool
}

// A light names one reading of one variable.
type light struct {
	name    string
	reading int
}

// follow brings the debugger to the step on screen.
func (v *view) follow() {
	d := &v.debugger
	run, step := v.runOf(v.Run().Algorithm()), v.Run().Position()
	if run != d.run {
		d.job.Cancel()
		*d = debugger{met: d.met, open: d.open, watched: d.watched, pinned: d.pinned, run: run}
		if run != nil {
			d.lines, d.cellNames = run.StepLines(), student.CellNames(run.Source, run.Language)
		}
	}
	if step != d.at.Step {
		d.at, d.remark, d.owed = student.Moment{Step: step}, "", 0
	}
	if v.Transport().Clock.Playing() {
		d.at.Line, d.byLine, d.owed = 0, false, 0
	}
	if run != nil && !d.met && run.Began() {
		d.met = true
		v.openDebugger(debuggerGlue.Call("hasRoom").Bool() && v.workspace.Exercise() == nil) // where the editor is to stay large
	}
	hasVariables := run != nil && run.Began() && (step > 0 || d.byLine)
	if d.open && hasVariables && !d.isKnown() {
		v.inspect()
	}
	v.lightCells()
}

// isKnown reports whether the second run has all that the card needs at this step.
func (d *debugger) isKnown() bool {
	if d.byLine {
		return d.inspection.HasLinesAfter(d.at.Step)
	}
	return d.inspection.Covers(d.at.Step)
}

// stepLine goes on by one line, or back if way is -1.
func (v *view) stepLine(way int) {
	d := &v.debugger
	v.Transport().Seek(d.at.Step) // which pauses
	d.byLine, d.remark = true, ""
	d.owed += way
	v.openDebugger(true)
	v.catchUp()
}

// catchUp makes the moves that are owed, as far as the lines are known. A second run is then begun for the rest.
func (v *view) catchUp() {
	d := &v.debugger
	from := d.at.Step
	for d.byLine && d.isKnown() {
		d.at = d.inspection.Settle(d.at)
		if d.owed == 0 {
			break
		}
		if d.owed > 0 {
			d.at, d.owed = d.inspection.Next(d.at), d.owed-1
		} else {
			d.at, d.owed = d.at.Previous(), d.owed+1
		}
	}
	if d.at.Step != from {
		v.Transport().Seek(d.at.Step)
	}
	v.Update()
}

// lineBetweenSteps returns the line of source that the card shows, unless it is at a step.
func (d *debugger) lineBetweenSteps(run *student.JudgedRun, step int) (line int, isBetween bool) {
	stack, _ := d.frames()
	if stack == nil || d.run != run || d.at.Step != step || d.at.Line == 0 {
		return 0, false
	}
	return stack[0].Line, true
}

func (v *view) openDebugger(open bool) {
	v.debugger.open = open
	if open {
		debuggerGlue.Call("makeRoom")
	} else {
		v.debugger.job.Cancel()
		v.debugger.job = nil
	}
}

// inspect begins a second run, unless the one under way may yet serve.
func (v *view) inspect() {
	d := &v.debugger
	isInRange := d.stepRange.First <= d.at.Step && d.at.Step <= d.stepRange.Last && d.stepRange.Lines == d.byLine
	if d.job != nil && (v.Transport().Clock.Playing() || isInRange) {
		return
	}
	d.job.Cancel()
	run, stepRange := d.run, d.run.RangeAround(d.at.Step, d.byLine)
	d.stepRange = stepRange
	d.job = browser.Go(func(job *jobs.Job) {
		inspection := run.Inspect(stepRange, record(job, run.Program, run.Task, &stepRange))
		if !job.Cancelled() {
			d.inspection, d.job = inspection, nil
			v.catchUp()
		}
	})
}

// frames returns the call stack, if it is known, and the place in it of the chosen frame.
func (d *debugger) frames() (stack []student.Frame, chosen int) {
	if !d.open || d.inspection == nil {
		return nil, 0
	}
	stack = d.inspection.Stack(d.at)
	if d.depth > 0 {
		chosen = max(len(stack)-d.depth, 0)
	}
	return stack, chosen
}

func (d *debugger) isGuess(name string, r student.Reading) bool {
	return r.How != "" || !d.cellNames[name]
}

// shining returns the reading that is lit, if the chosen frame has it.
func (d *debugger) shining() (name string, reading student.Reading, found bool) {
	stack, chosen := d.frames()
	for _, l := range [...]light{d.pointed, d.pinned} {
		if stack == nil || l.name == "" {
			continue
		}
		for _, variable := range d.inspection.Variables(stack[chosen]) {
			if variable.Name == l.name && l.reading < len(variable.Readings) {
				return l.name, variable.Readings[l.reading], true
			}
		}
	}
	return "", reading, false
}

func (v *view) lightCells() {
	d := &v.debugger
	name, reading, found := d.shining()
	if !found {
		if d.lit != nil {
			d.lit, v.Stage.Overlay = nil, nil
		}
		return
	}
	d.lit, d.guessed = reading.Cells(v.Plan.Layout.Graph), d.isGuess(name, reading)
	v.Stage.Overlay = v.drawLights
	if v.Stage.CellWidth() == 0 { // a solid is showing, which has no overlay
		v.Picture.Flagged = append(v.Picture.Flagged, d.lit...)
	}
}

// drawLights puts a diamond on each lit cell, since dots, rings and squares have other meanings. A guess is hollow.
func (v *view) drawLights(drawing *draw.Drawing, camera draw.Camera) {
	if v.Plan == nil || v.debugger.lit == nil {
		return
	}
	palette, r := v.Screen.Palette(), max(0.34*camera.Scale, 3*camera.Ratio)
	for _, c := range v.debugger.lit {
		p := camera.ToScreen(v.Plan.Layout.Centre(c))
		drawing.Move(draw.Point{X: p.X - r, Y: p.Y})
		drawing.Line(draw.Point{X: p.X, Y: p.Y - r})
		drawing.Line(draw.Point{X: p.X + r, Y: p.Y})
		drawing.Line(draw.Point{X: p.X, Y: p.Y + r})
		drawing.Close()
		// One path of many thousand pieces is very slow to paint.
		if v.debugger.guessed {
			drawing.Stroke(palette.Ink, max(r/5, camera.Ratio))
		} else {
			drawing.Fill(palette.Ink)
		}
	}
}

// linkEditors lets a click on a line's number go to its step, and marks the lines that have any.
func (v *view) linkEditors() {
	d := &v.debugger
	for role, e := range v.editors {
		isRun := func() bool {
			return v.Plan != nil && d.run != nil && d.run.Task.Role() == verdict.Role(role) && d.run.Source == e.text
		}
		if !d.watched {
			debuggerGlue.Call("watchLines", e.Get("element"), browser.Handler(func(args []js.Value) {
				if isRun() {
					v.clickLine(args[0].Int(), args[1].Bool())
				} else if d.run != nil {
					d.remark = "This code is not what is playing. Run it, then click a line’s number."
				}
			}))
		}
		lines := ""
		if isRun() {
			for _, line := range d.lines {
				lines += fmt.Sprintf("%d ", line)
			}
		}
		debuggerGlue.Call("markSteps", e.Get("element"), lines)
	}
	d.watched = v.editors != nil
}

// clickLine goes to a line's next step, or to its previous one if back is set. With none that way, it goes the other.
func (v *view) clickLine(line int, back bool) {
	d, way := &v.debugger, 1
	if back {
		way = -1
	}
	if d.run.StepOfLine(line, d.at.Step, way) == 0 {
		way = -way
	}
	v.goToStepOf(line, way)
}

func (v *view) goToStepOf(line, way int) {
	d := &v.debugger
	switch step := d.run.StepOfLine(line, d.at.Step, way); {
	case step > 0:
		d.line, d.remark, d.at.Line = line, "", 0
		v.Transport().Seek(step)
	case !slices.Contains(d.lines, line):
		d.remark = "Line " + words.Number(line) + " made no step. To stop there, use Next line."
	case way > 0:
		d.remark = "Line " + words.Number(line) + " makes no later step."
	default:
		d.remark = "Line " + words.Number(line) + " made no earlier step."
	}
	if d.remark != "" {
		shell.Announce(d.remark)
	}
}
