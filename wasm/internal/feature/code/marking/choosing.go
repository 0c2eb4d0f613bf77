package marking

import (
	"slices"

	"clew/maze/class/submission"
	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/model/storage"
)

// The keys of what outlasts any one table.
const (
	// CurrentKey has the ID of the table that was last in use.
	CurrentKey = "marking.1.table"
	// latestKey has the rules of the exercise that was last set or opened.
	latestKey = "marking.1.latest"
	// takenUpKey has the digest of the exercise that marking last turned to.
	takenUpKey = "marking.1.exercise"
)

// Known is what the teacher has set or looked at, from which marking takes its terms.
type Known struct {
	// Kept are the exercises that they have set in this browser, newest first.
	Kept []settings.Settings
	// Latest is the exercise that they last set or opened, if any. IsRecent is set if that was in this visit, or since they last marked.
	Latest   settings.Settings
	IsRecent bool
	Shown    settings.Settings
}

// Note remembers an exercise that has just been set or opened, for this tab and any other.
func (k *Known) Note(store storage.Store, s settings.Settings) {
	k.IsRecent = true
	store.Set(latestKey, RulesOf(s))
}

// Recall reads what [Known.Note] last stored.
func (k *Known) Recall(store storage.Store) {
	k.Latest, _ = settings.Parse(store.Get(latestKey)) // Clew wrote it
	s, _ := k.latest()
	k.IsRecent = k.IsRecent || store.Get(takenUpKey) != words.Digest(RulesOf(s))
}

// Exercises returns each once. Their own copy comes before one from a link, which anyone may have changed.
func (k Known) Exercises() (all []settings.Settings) {
	for _, s := range append(slices.Clone(k.Kept), k.Latest) {
		isListed := slices.ContainsFunc(all, func(other settings.Settings) bool { return RulesOf(other) == RulesOf(s) })
		if s.Has(settings.Exercise) && !isListed {
			all = append(all, s)
		}
	}
	return all
}

func (k Known) latest() (s settings.Settings, found bool) {
	e, _ := exercise.In(k.Latest)
	for _, s := range k.Exercises() {
		if other, _ := exercise.In(s); e != nil && other != nil && other.ID() == e.ID() {
			return s, true
		}
	}
	return s, false
}

// FirstRules returns what a new table starts on: a recent exercise, or else any rules on screen, or else an older exercise.
func (k Known) FirstRules() settings.Settings {
	showsRules := slices.ContainsFunc(settings.RuleKeys(), k.Shown.Has)
	if s, found := k.latest(); found && (k.IsRecent || !showsRules) {
		return s
	}
	if len(k.Kept) > 0 && !showsRules {
		return k.Kept[0]
	}
	return k.Shown
}

// TakeUp follows an exercise that the teacher has set or opened since they were last marking. A table of hand-ins
// for that exercise turns to it. It reports true if the table has other work, so that a new one should begin.
// Unless follows is set, the exercise is only noted, because the teacher has asked for this very table.
func (t *Table) TakeUp(known Known, follows bool) (needsNewTable bool) {
	s, found := known.latest()
	digest := words.Digest(RulesOf(s))
	if !found || t.library.Get(takenUpKey) == digest {
		return false
	}
	t.library.Set(takenUpKey, digest)
	now := t.Terms()
	next := now.On(s)
	if !follows || t.Len() == 0 || now.Settings == next.Settings {
		return false
	}
	isCorrection := now.Exercise() != nil && now.Exercise().ID() == next.Exercise().ID()
	if isCorrection || next.IsNamedBy(t.class()) && !now.IsNamedBy(t.class()) {
		t.SetTerms(next)
		return false
	}
	return true
}

func (t *Table) class() (class []submission.Submission) {
	for _, e := range t.students {
		class = append(class, e.Submission)
	}
	return class
}
