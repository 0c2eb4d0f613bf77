package student

import (
	"fmt"

	"clew/maze/settings"
	"clew/wasm/internal/model/storage"
)

// A draftSet is the student's work in one language, or on one exercise. Each is saved apart from the others.
type draftSet struct {
	language Language
	// exercise is nil outside one.
	exercise *Exercise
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
	if s.Has(settings.Exercise) {
		e, err := UnpackExercise(s.Get(settings.Exercise))
		if err != nil {
			return nil, fmt.Errorf("the exercise setting cannot be read: %w", err)
		}
		// The brief is left out, so that a teacher can correct it without parting students from their work.
		d.exercise, starters[e.Role], own = &e, e.Starter, prefix+storage.Digest(e.Title+"\x00"+e.Starter)+"-mine"
	}
	for _, role := range Roles {
		d.mine[role] = w.load(role, Mine, d.language, own, starters[role])
		if d.exercise == nil || d.exercise.ShowsExample {
			d.example[role] = w.load(role, Example, d.language, prefix+"example", examples[d.language][role])
		}
	}
	if d.exercise != nil {
		// Starter code comes in a link, like any other that waits for a click.
		d.mine[d.exercise.Role].NeedsConsent = !d.mine[d.exercise.Role].Changed()
	}
	w.sets[id] = d
	return d, nil
}

// use makes a set's drafts the student's own.
func (w *Workspace) use(d *draftSet) {
	w.set = d
	for _, role := range Roles {
		w.drafts[role][Mine], w.drafts[role][Example] = d.mine[role], d.example[role]
	}
}

// Exercise returns the one that is being worked on, or nil.
func (w *Workspace) Exercise() *Exercise { return w.set.exercise }
