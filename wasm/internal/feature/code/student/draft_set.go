package student

import (
	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
)

// A draftSet is the student's work in one language, or on one exercise. Each is saved apart from the others.
type draftSet struct {
	language Language
	// exercise is nil outside one.
	exercise *exercise.Exercise
	// An example is nil where an exercise hides it.
	mine, example [2]*Draft
}

// draftSetFor returns the set that settings ask for, or why their exercise cannot be read.
func (w *Workspace) draftSetFor(s settings.Settings) (*draftSet, error) {
	id := s.Get(settings.Language) + s.Get(settings.Exercise)
	if known := w.sets[id]; known != nil {
		return known, nil
	}
	d, prefix := &draftSet{language: LanguageIn(s)}, ""
	if d.language != JavaScript {
		prefix = d.language.Name() + "-"
	}
	starters, own := skeletons[d.language], prefix+"mine"
	e, err := exercise.In(s)
	if err != nil {
		return nil, err
	}
	if e != nil {
		d.exercise, own = e, prefix+e.ID()+"-mine"
	}
	for _, role := range verdict.Roles {
		isAsked := e != nil && e.Asks(role)
		if isAsked {
			starters[role] = e.Starters[role]
		}
		d.mine[role] = w.load(role, Mine, d.language, own, starters[role])
		// Starter code comes in a link, like any other that waits for a click.
		d.mine[role].NeedsConsent = isAsked && !d.mine[role].Changed()
		if e == nil || e.ShowsExample {
			d.example[role] = w.load(role, Example, d.language, prefix+"example", examples[d.language][role])
		}
	}
	w.sets[id] = d
	return d, nil
}

// use makes a set's drafts the student's own.
func (w *Workspace) use(d *draftSet) {
	w.set = d
	for _, role := range verdict.Roles {
		w.drafts[role][Mine], w.drafts[role][Example] = d.mine[role], d.example[role]
	}
}

// Exercise returns the one that is being worked on, or nil.
func (w *Workspace) Exercise() *exercise.Exercise { return w.set.exercise }
