package predict

import (
	"cmp"
	"slices"
	"strconv"

	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/words"
	"clew/wasm/internal/model/activity"
)

// ActivityIn returns the test or the round of questions that a link sets.
func ActivityIn(s settings.Settings) (a activity.Activity, found bool) {
	switch {
	case s.Get(settings.View) != settings.WatchView:
		return a, false
	case IsExam(s):
		e := examOf(s)
		return e.Activity(), e.Algorithm != nil
	}
	return RoundIn(s, s.Has(settings.Solve) && s.Get(settings.Phase) != "generate")
}

// RoundIn returns the round of questions on the solver of some settings, or else on their generator.
func RoundIn(s settings.Settings, solving bool) (a activity.Activity, found bool) {
	algorithm := solve.Named(s.Get(settings.Solve))
	s = s.Without(settings.Step, settings.Animate).With(settings.Phase, "solve")
	if !solving {
		algorithm = s.Generator()
		s = s.Without(settings.Solve, settings.Phase)
	}
	nothingToCarve := !solving && s.Has(settings.Maze)
	if !s.IsOn(settings.Predict) || algorithm == nil || algorithm.Quiz == nil || nothingToCarve {
		return a, false
	}
	return activity.Activity{
		Kind: activity.Predict, Title: "Predict: " + algorithm.Title,
		ID:      settings.Settings{}.WithKeysOf(s, slices.Concat(settings.MazeKeys(), examKeys)...).Link(),
		Scoring: "Answer the questions until the run ends.",
		Start:   s.With(settings.UI, "explain"),
	}, true
}

// Activity returns the test as one.
func (e *Exam) Activity() activity.Activity {
	return activity.Activity{
		Kind: activity.Predict, Title: cmp.Or(e.Settings.Get(settings.Heading), "Predict test"), ID: e.ID(),
		Scoring: "Answer every question, and press Hand in. Only the first hand-in is scored.",
		Start:   e.Settings.With(settings.UI, "player"),
	}
}

func (s *Attempt) scoreKey() string {
	return "1.score." + words.Digest(s.key())
}

// FirstScore marks an attempt that answers every question, and gives that same score ever after.
// A score that followed each change would show which answers are right.
func (s *Attempt) FirstScore() (right int, isScored bool) {
	if kept, err := strconv.Atoi(s.store.Get(s.scoreKey())); err == nil {
		return kept, true
	}
	if s.Unanswered() > 0 {
		return 0, false
	}
	for i, answer := range s.Answers {
		p := s.Exam.Problem(s.Name, i, nil)
		if p.fault(p.Chosen(answer)) == "" {
			right++
		}
	}
	s.store.Set(s.scoreKey(), strconv.Itoa(right))
	return right, true
}

// Progress returns where the library has an attempt.
func (s *Attempt) Progress() activity.Progress {
	return activity.Progress{Keys: []string{keyPrefix + lastNameKey(s.Exam), keyPrefix + s.key(), keyPrefix + s.scoreKey()}}
}
