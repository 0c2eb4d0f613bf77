//go:build js && wasm

package codeview

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file has the controls that say what a class is marked on.

const (
	seedKey = "marking.1.seed"
	// maxSeed leaves room in the seed setting for the number of each maze.
	maxSeed = 60
)

func (m *markingDialog) firstTerms() marking.Terms {
	// The mark before a stored seed tells an empty one from none.
	seed, found := strings.CutPrefix(m.Library.Get(seedKey), ":")
	if !found {
		seed = browser.RandomSeed() + "-" + browser.RandomSeed()
		m.Library.Set(seedKey, ":"+seed)
	}
	return marking.Terms{Halves: m.workspace.Showing.Name(), Seed: seed}
}

func (m *markingDialog) changeTerms(change func(*marking.Terms)) {
	terms := m.table.Terms()
	change(&terms)
	m.table.SetTerms(terms)
	m.mark()
}

func (m *markingDialog) commitSeed(typed string, refuse func(error)) {
	seed := submission.OneLine(typed)
	if utf8.RuneCountInString(seed) > maxSeed {
		refuse(errors.New("the seed can have at most " + words.Number(maxSeed) + " characters"))
	} else if seed != m.terms.Seed {
		m.Library.Set(seedKey, ":"+seed)
		m.changeTerms(func(t *marking.Terms) { t.Seed = seed })
	}
}

// renderTerms folds them away once there are students, which also keeps the seed off a projector.
func (m *markingDialog) renderTerms() h.Node {
	fields := h.El(".row.terms", m.renderExercises(), m.renderHalves(), m.renderRules(),
		&widget.TextField{Form: &m.form, Label: "Secret seed", Value: m.terms.Seed, Commit: m.commitSeed})
	if len(m.rows) == 0 || m.scheme == nil {
		return fields
	}
	summary := m.scheme.Describe()
	if m.terms.Seed == "" {
		summary += ", on the mazes that students check on"
	}
	return h.El("details.marked-on", h.El("summary", h.El("span.muted", "Marked on "), h.El("bdi", summary)), fields)
}

func (m *markingDialog) renderExercises() h.Node {
	exercises := m.known.Exercises()
	isChosen := func(s settings.Settings) bool { return marking.RulesOf(s) == m.terms.Settings }
	if rules := m.terms.Rules(); rules.Has(settings.Exercise) && !slices.ContainsFunc(exercises, isChosen) {
		exercises = append(exercises, rules)
	}
	if len(exercises) == 0 {
		return nil
	}
	options, uses := h.Options("-1", "None: choose the rules here"), map[string]int{}
	for i, s := range exercises {
		e, _ := exercise.Unpack(s.Get(settings.Exercise)) // it has been opened before
		title := e.Title
		uses[e.Title]++
		if n := uses[e.Title]; n > 1 {
			title += " (version " + strconv.Itoa(n) + ")"
		}
		options = append(options, h.Option{Value: strconv.Itoa(i), Text: title})
	}
	return widget.Select("Exercise", strconv.Itoa(slices.IndexFunc(exercises, isChosen)), options, func(value string) {
		m.choseExercise = true
		m.changeTerms(func(t *marking.Terms) {
			if i, _ := strconv.Atoi(value); i >= 0 {
				*t = t.On(exercises[i])
			} else {
				*t = t.On(t.Rules().Without(settings.Exercise))
				t.TakesAny = true
			}
		})
	})
}

func (m *markingDialog) renderHalves() h.Node {
	e := m.terms.Exercise()
	return h.Of(&widget.SelectField{
		Label: "Mark", Value: m.terms.Halves, Options: h.Options("gen", "Generator", "solve", "Solver", "both", "Both"), Disabled: e != nil && len(e.Roles()) == 1,
		OnChange: func(halves string) { m.changeTerms(func(t *marking.Terms) { t.Halves = halves }) },
	})
}

// renderRules draws nothing for an exercise, which has its own.
func (m *markingDialog) renderRules() []h.Node {
	rules := m.terms.Rules()
	if rules.Has(settings.Exercise) {
		return nil
	}
	list := func(label string, k settings.Key, options []h.Option) h.Node {
		return widget.Select(label, rules.Get(k), options, func(value string) {
			m.changeTerms(func(t *marking.Terms) { t.Settings = marking.RulesOf(t.Rules().With(k, value)) })
		})
	}
	roles, _ := marks.RolesNamed(m.terms.Halves)
	last := roles[len(roles)-1]
	return []h.Node{
		h.If(last == verdict.Solver, list("Route required", settings.Require, h.Options("any", "Any", "shortest", "Shortest", "cheapest", "Cheapest"))),
		list("Method", settings.Method, methodOptions(last)),
		list("Recursion", settings.Recursive, h.Options("off", "Not required", "on", "Required")),
	}
}

// renderOtherExercises offers a way on for hand-ins that got no mark because they name another exercise.
func (m *markingDialog) renderOtherExercises() h.Node {
	others := 0
	for _, r := range m.rows {
		if r.Mark.IsForOtherExercise() {
			others++
		}
	}
	if others == 0 {
		return nil
	}
	return h.El(".row.other-exercises",
		h.El("p", words.Count(others, "student", "students")+" handed in for an exercise that is not chosen above. Choose it there, or open its link first."),
		h.Button("Mark them on these rules", func() { m.changeTerms(func(t *marking.Terms) { t.TakesAny = true }) }))
}
