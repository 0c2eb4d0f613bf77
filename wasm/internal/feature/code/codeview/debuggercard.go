//go:build js && wasm

package codeview

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"clew/maze/words"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// nearFrames is how many frames are listed on each side of the chosen one.
const nearFrames = 20

// renderDebugger returns the card of the call stack and variables, once there has been a run.
func (v *view) renderDebugger() h.Node {
	v.linkEditors()
	d := &v.debugger
	if !d.met {
		return h.El("section.debugger", h.Flag("hidden", true))
	}
	return h.El("section.card.debugger", h.Label("Debugger"), h.Flag("hidden", false),
		h.El(".debugger-head",
			h.Button("Variables", func() {
				v.openDebugger(!d.open)
				v.Update()
			}, h.Bool("aria-expanded", d.open), h.Icon("M10 7l5 5-5 5")),
			h.Live(v.renderLineButtons), h.Live(v.renderLineSteps)),
		h.Live(v.renderState), h.Live(v.renderNote))
}

func (v *view) renderLineButtons() h.Node {
	if d := &v.debugger; v.Plan == nil || d.run == nil || !d.run.Began() {
		return nil
	}
	return h.El(".by-line",
		h.IconButton("Previous line", "M12 18V6M7 11l5-5 5 5", func() { v.stepLine(-1) }),
		h.Button("Next line", func() { v.stepLine(1) }, h.Icon("M12 6v12M7 13l5 5 5-5")))
}

// renderLineSteps does for keys and fingers what a click on a line's number does.
func (v *view) renderLineSteps() h.Node {
	d := &v.debugger
	if v.Plan == nil || !d.open || len(d.lines) == 0 {
		return nil
	}
	line := cmp.Or(d.line, d.lines[0])
	var options []h.Option
	for _, l := range d.lines {
		options = append(options, h.Options(strconv.Itoa(l), fmt.Sprintf("Line %d: %s", l, strings.TrimSpace(d.run.Algorithm.Pseudocode[l-1])))...)
	}
	return h.El(".line-steps",
		h.IconButton("Back to this line", "M14 7l-5 5 5 5", func() { v.goToStepOf(line, -1) }),
		h.Select(strconv.Itoa(line), options, func(chosen string) {
			d.line, _ = strconv.Atoi(chosen)
		}, h.Label("Line to go to")),
		h.IconButton("On to this line", "M10 7l5 5-5 5", func() { v.goToStepOf(line, 1) }))
}

func (v *view) renderState() h.Node {
	d := &v.debugger
	if !d.open {
		return nil
	}
	stack, chosen := d.frames()
	if stack == nil {
		return h.El(".debugger-body", h.El("p.muted", v.whyNoStack()))
	}
	return h.El(".debugger-body",
		h.El(".frames.scrolls", h.A("role", "group"), h.Label("Call stack"), v.renderFrames(stack, chosen)),
		h.El(".variables.scrolls", h.A("role", "group"), h.Label("Variables of "+stack[chosen].Name), h.A("tabindex", "0"), v.renderVariables(stack[chosen])))
}

func (v *view) whyNoStack() string {
	switch d := &v.debugger; {
	case d.run == nil:
		return "Your code is not what is playing. Press Run to see its call stack and variables."
	case !d.run.Began():
		return "This code did not start, so it has no variables."
	case d.at.Step == 0 && !d.byLine:
		return "No step has been made yet. Press Next line to go through your code line by line."
	case !d.isKnown():
		return "Running your code again, to see its variables at step " + words.Number(d.at.Step) + "…"
	case d.inspection.IsLost(d.at.Step):
		return d.inspection.Why
	}
	return "None of your functions is running at this step."
}

// renderFrames lists the frames near the chosen one and at both ends. A button stands for each stretch between.
func (v *view) renderFrames(stack []student.Frame, chosen int) (rows []h.Node) {
	choose := func(i int) h.Attr {
		return h.OnClick(func() {
			v.debugger.depth = len(stack) - i
			if i == 0 {
				v.debugger.depth = 0
			}
			v.Update()
		})
	}
	in := v.debugger.inspection
	var returned h.Node
	if frame, found := in.JustReturned(v.debugger.at); found {
		returned = widget.CallFrame("p", "leaving", in.Title(frame), "returned")
	}
	rows = append(rows, returned)
	from, to, last := chosen-nearFrames, chosen+nearFrames, len(stack)-1
	for i := 0; i <= last; i++ {
		hidden, nearest := 0, i
		if i > 0 && i < from {
			hidden, nearest = from-i, from-1
		} else if i > to {
			hidden = last - i
		}
		if hidden > 1 {
			rows = append(rows, h.El("button", h.A("type", "button"), choose(nearest), h.El("span.aside", words.Number(hidden)+" more calls")))
			i += hidden - 1
			continue
		}
		kind, note := "waiting", fmt.Sprintf("line %d", stack[i].Line)
		if _, isReturning := in.Returning(stack[i]); isReturning {
			kind = "leaving"
		} else if i == 0 {
			kind = "running"
		}
		rows = append(rows, widget.CallFrame("button", kind, in.Title(stack[i]), note, h.A("type", "button"), choose(i), h.Bool("aria-pressed", i == chosen)))
	}
	return rows
}

func (v *view) renderVariables(frame student.Frame) (rows []h.Node) {
	d, outside := &v.debugger, false
	for _, variable := range d.inspection.Variables(frame) {
		if variable.Kind == student.Outer && !outside {
			outside = true
			rows = append(rows, h.El("p", "From outside "+frame.Name))
		}
		if variable.Readings == nil {
			rows = append(rows, h.El("div.variable", h.El("span.name", variable.Name), h.El("span.value", variable.Text)))
		}
		for i := range variable.Readings {
			rows = append(rows, v.renderReading(variable, i))
		}
	}
	if rows == nil {
		return []h.Node{h.El("p", frame.Name+" has no variables here.")}
	}
	return rows
}

// renderReading returns a variable that may hold cells. Each reading after the first is a row below it.
func (v *view) renderReading(variable student.Variable, i int) h.Node {
	d, l, reading := &v.debugger, light{variable.Name, i}, variable.Readings[i]
	cells := words.Count(reading.Count, "cell", "cells")
	name, text, aside := variable.Name, variable.Text, "◆ "+cells
	if i > 0 {
		name, text = "", "or "+reading.How
	}
	if d.isGuess(variable.Name, reading) {
		aside = "◇ " + cells + "?"
	}
	point := func(at light) func(js.Value) {
		return func(js.Value) {
			d.pointed = at
			v.Update()
		}
	}
	return h.El("button.variable", h.A("type", "button"), h.Bool("aria-pressed", l == d.pinned),
		h.On("pointerover", point(l)), h.On("pointerout", point(light{})), h.On("focus", point(l)), h.On("blur", point(light{})),
		h.OnClick(func() {
			d.pointed = light{}
			if d.pinned == l {
				d.pinned = light{}
			} else {
				d.pinned = l
			}
			v.Update()
		}),
		h.El("span.name", name), h.El("span.value", text), h.El("span.aside", aside))
}

func (v *view) renderNote() h.Node {
	d := &v.debugger
	if !d.open && d.remark == "" {
		return nil
	}
	note := "Point at a variable to highlight its cells. Click a line’s number to go to its next step."
	switch name, reading, lit := d.shining(); {
	case lit && reading.How != "":
		note = "◇ " + name + " is highlighted as a guess: Clew reads " + reading.How + " as cells."
	case lit && d.isGuess(name, reading):
		note = "◇ " + name + " is highlighted as a guess: a cell is only a number, and this may be something else."
	case lit:
		note = "◆ " + name + " is highlighted on the maze."
	case d.run == nil:
	case d.run.Source != v.workspace.Draft(d.run.Task.Role()).Text:
		note = "These are the variables and lines of the code as it was when it ran."
	case d.at.Line > 0 && d.isKnown():
		note = d.whichLine()
	case d.at.Step == d.run.Steps && d.run.WasStopped():
		note = "This is the moment at which your code was stopped."
	}
	return h.El("p.debugger-note", cmp.Or(d.remark, note))
}

// whichLine says what is happening at a moment between two steps.
func (d *debugger) whichLine() string {
	stack, _ := d.frames()
	if stack == nil {
		return ""
	}
	note := "Line " + words.Number(stack[0].Line) + " is about to run."
	if value, isReturning := d.inspection.Returning(stack[0]); isReturning {
		note = stack[0].Name + " returns " + value + "."
	}
	if count, more := d.inspection.LinesAfter(d.at.Step); more && d.at.Line == count {
		note += " Only " + words.Number(count) + " lines are kept between two steps, so Next line goes on to the next step."
	}
	return note
}
