package student

import (
	"fmt"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/model/activity"
)

// This file makes an exercise an activity, with a score.

// ActivityIn is part of activity.Source.
func (w *Workspace) ActivityIn(s settings.Settings) (a activity.Activity, found bool) {
	e, err := exercise.In(s)
	if e == nil || err != nil || s.Get(settings.View) != settings.CodeView {
		return a, false
	}
	scoring := "Press “Check on many mazes” to get one."
	if len(e.Roles()) > 1 {
		scoring = "Press “Check on many mazes” for the generator, and again for the solver."
	}
	return activity.Activity{
		Kind: activity.Check, Title: e.Title, ID: LanguageIn(s).Name() + " " + e.ID(), Scoring: scoring,
		Start: e.Settings(s).With(settings.UI, "explain"),
	}, true
}

// Progress is part of activity.Source. It includes code from a file or from Earlier work, and leads back to that if it is in front.
func (w *Workspace) Progress() (p activity.Progress) {
	var inFront [2]string
	for _, role := range w.Exercise().Roles() {
		p.Keys = append(p.Keys, w.Mine(role).Key(), w.checkedKey(role))
		for _, d := range w.Drafts(role) {
			if d.cameInLink() && (d.Changed() || d == w.chosen[role]) {
				p.Keys = append(p.Keys, d.Key(), d.Key()+originalSuffix)
			}
		}
		if d := w.chosen[role]; d.cameInLink() {
			w.store.save(d) // even unchanged, since no link holds it
			inFront[role] = d.digest()
		}
	}
	if inFront != [2]string{} {
		p.Place = fmt.Sprintf("%s=%s.%s.%s", settings.Omitted, settings.Code, inFront[verdict.Generator], inFront[verdict.Solver])
	}
	return p
}

// checkedKey holds the mazes passed at a role's last check, their total, and the digest of the code.
func (w *Workspace) checkedKey(role verdict.Role) string { return w.Mine(role).Key() + ".checked" }

// Checked returns the exercise's score now that the code in a role's editor has been checked. It has
// none outside an exercise, or for code that is not an answer. Where both functions are asked for, the
// score is out of 100, by their weights, and the other counts only if it has been checked as it now stands.
func (w *Workspace) Checked(role verdict.Role, source string, passed, total int) (score, outOf int, isScored bool) {
	e, origin := w.Exercise(), w.Draft(role).Origin
	if e == nil || !e.Asks(role) || origin == Example || origin == HandIn {
		return 0, 0, false
	}
	other := 1 - role
	if !e.Asks(other) {
		return passed, total, true
	}
	w.store.Set(w.checkedKey(role), fmt.Sprintf("%d %d %s", passed, total, words.Digest(source)))
	otherPassed, otherTotal := w.lastCheck(other)
	earned := e.Weights[role]*passed*otherTotal + e.Weights[other]*otherPassed*total
	return 100 * earned / ((e.Weights[role] + e.Weights[other]) * total * otherTotal), 100, true
}

func (w *Workspace) lastCheck(role verdict.Role) (passed, total int) {
	var digest string
	_, err := fmt.Sscan(w.store.Get(w.checkedKey(role)), &passed, &total, &digest)
	if err != nil || total == 0 || digest != w.Draft(role).digest() {
		return 0, 1
	}
	return passed, total
}

// NeedsPython reports whether a link carries Python, or sets an exercise in it.
func NeedsPython(s settings.Settings) bool {
	if s.Has(settings.Exercise) && LanguageIn(s) == Python {
		return true
	}
	code, _ := Unpack(s.Get(settings.Code)) // code that cannot be read never runs
	for _, source := range code {
		if source != "" && LanguageOf(source, LanguageIn(s)) == Python {
			return true
		}
	}
	return false
}
