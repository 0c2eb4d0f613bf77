//go:build js && wasm

package codeview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file draws the dialog in which an exercise is set.

func (d *exerciseDialog) render() h.Node {
	return h.El(".stack",
		d.textField("Title", "input", &d.Title, h.A("type", "text")),
		d.renderBrief(),
		d.renderRules(),
		d.renderStarter(),
		h.El(".exercise-choices",
			h.Switch("Hide the worked example", !d.ShowsExample, func(on bool) {
				d.ShowsExample = !on
				d.changed()
			}),
			d.settingSwitch("Number the cells", settings.Labels, "id")),
		d.renderMarking(),
		d.renderOpening(),
		h.El(".exercise-buttons",
			widget.Refusal(d.refusal),
			h.If(d.Title != "", h.Button("Start another", d.startAnother, h.Class("another", true))),
			h.Button("Try it", d.whenFinished(d.try)),
			h.Button("Save as a file", d.whenFinished(d.save)),
			h.Button("Link or embed", d.whenFinished(d.shareLink), h.Primary)))
}

func (d *exerciseDialog) textField(label, element string, value *string, parts ...any) h.Node {
	return widget.Labelled(label, h.El(element, h.Value(*value), h.A("dir", "auto"), parts, h.OnInput(func(text string) {
		*value = text
		d.changed()
	})))
}

func (d *exerciseDialog) settingList(label string, k settings.Key, options []h.Option) h.Node {
	return widget.Select(label, d.Chosen.Get(k), options, func(value string) {
		d.Choose(k, value)
		d.changed()
	})
}

func (d *exerciseDialog) settingSwitch(label string, k settings.Key, whenOn string) h.Node {
	return h.Switch(label, d.Chosen.Get(k) == whenOn, func(on bool) {
		d.Choose(k, map[bool]string{true: whenOn}[on])
		d.changed()
	})
}

func (d *exerciseDialog) renderBrief() h.Node {
	brief := d.textField("Brief", "textarea", &d.Brief, h.A("rows", "4"), h.A("placeholder", "What students are to do. You can use Markdown."))
	if d.previews {
		brief = h.El(".brief.preview", d.preview.Show(d.Brief))
	}
	return h.El(".exercise-brief", brief,
		h.Button("Preview", func() { d.previews = !d.previews }, h.Bool("aria-pressed", d.previews), h.Disabled(d.Brief == "")))
}

func (d *exerciseDialog) renderRules() h.Node {
	halves := h.Options("gen", "A generator", "solve", "A solver", "both", "A generator and a solver")
	role := d.Roles()[len(d.Roles())-1]
	return h.El(".exercise-choices",
		widget.Select("Students write", student.HalfOf(d.Exercise), halves, func(half string) {
			d.Exercise = student.WithHalf(d.Exercise, half)
			d.changed()
		}),
		d.settingList("In", settings.Language, h.Options("javascript", "JavaScript", "python", "Python")),
		h.If(role == verdict.Solver, d.settingList("That finds", settings.Require, ruleOptions())),
		d.settingList("Method", settings.Method, methodOptions(role)),
		d.settingSwitch("Must use recursion", settings.Recursive, "on"))
}

func (d *exerciseDialog) renderStarter() h.Node {
	if !d.Asks(d.starterOf) {
		d.starterOf = d.Roles()[0]
	}
	var tabs []h.Node
	for _, role := range d.Roles() {
		tabs = append(tabs, h.Button(role.Title(), func() { d.starterOf = role }, h.Bool("aria-pressed", role == d.starterOf)))
	}
	return h.El(".exercise-starter",
		d.textField("Starter code", "textarea.starter", &d.Starters[d.starterOf], h.A("rows", "8"), h.A("spellcheck", "false"), h.A("wrap", "off")),
		h.If(len(tabs) > 1, h.El(".origins", h.A("role", "group"), h.Label("Whose starter code"), tabs)))
}

func (d *exerciseDialog) renderMarking() h.Node {
	var weights, mazes []h.Node
	for _, role := range d.Roles() {
		weights = append(weights, h.Of(&widget.TextField{
			Form: &d.weights, Label: "Weight of the " + role.Noun(), Value: strconv.Itoa(d.Weights[role]), Parts: []any{h.Numeric},
			Commit: func(text string, refuse func(error)) { refuse(d.setWeight(role, text)) },
		}))
	}
	for i, text := range d.Mazes {
		s, _ := settings.Parse(text) // one that cannot be read is refused when the exercise is finished
		name := fmt.Sprintf("Maze %d, %d×%d", i+1, s.Size().W, s.Size().H)
		mazes = append(mazes, h.El("li", name, h.IconButton("Remove "+name, widget.CloseIcon, func() {
			d.Mazes = slices.Delete(d.Mazes, i, i+1)
			d.changed()
		})))
	}
	return h.El("details.exercise-marking", h.El("summary", "Marking: weights, and mazes of your own"), h.El(".stack",
		h.If(len(weights) > 1, h.El(".exercise-choices", weights)),
		h.El("p.muted", "Answers are checked on Clew’s own mazes, and on any that you add here. Students can see these too."),
		h.El("ul.own-mazes", mazes, h.El("li.add", h.Button("Add the maze on screen", d.addMaze)))))
}

func (d *exerciseDialog) setWeight(role verdict.Role, text string) error {
	weight, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || weight < 1 || weight > exercise.MaxWeight {
		return fmt.Errorf("a weight must be a whole number from 1 to %d", exercise.MaxWeight)
	}
	d.Weights[role] = weight
	d.changed()
	return nil
}

func (d *exerciseDialog) addMaze() {
	s, err := d.mazeOnScreen()
	if err == nil {
		err = d.AddMaze(s)
	}
	d.refusal = err
	if err == nil {
		d.changed()
	}
}

func (d *exerciseDialog) renderOpening() h.Node {
	const rest = ". Clew adds loops or mud if the rules need them. Students get none of your own code."
	size := d.Chosen.Size()
	shown, err := d.mazeOnScreen()
	switch {
	case err != nil:
		return h.El("p.muted", words.Sentence(err.Error())+fmt.Sprintf(" The exercise opens on another maze, of %d×%d", size.W, size.H)+rest)
	case d.Chosen.SameMaze(shown):
		return h.El("p.muted", "The exercise opens on the maze on screen"+rest)
	}
	return h.El(".exercise-opening",
		h.El("p.muted", fmt.Sprintf("The exercise opens on the %d×%d maze that you chose earlier", size.W, size.H)+rest),
		h.Button("Open on the maze on screen", func() {
			d.Chosen = d.Chosen.WithMazeOf(shown)
			d.changed()
		}))
}
