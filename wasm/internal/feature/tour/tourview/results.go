//go:build js && wasm

package tourview

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/tour"
	"clew/wasm/internal/model/activity"
)

// This file takes the reader's answers, and sends their result. Only a SCORM package resumes them.

// ActivityIn is part of activity.Source. A SCORM package asks before its tour is open.
func (f *Feature) ActivityIn(s settings.Settings) (a activity.Activity, found bool) {
	if !s.Has(settings.Tour) {
		return a, false
	}
	if f.tour != nil && s.Get(settings.Tour) == f.tour.Packed {
		return f.tour.Activity()
	}
	t, err := tour.Unpack(s.Get(settings.Tour), nil)
	if err != nil {
		return a, false
	}
	return t.Activity()
}

// Progress is part of activity.Source.
func (f *Feature) Progress() activity.Progress {
	if !f.isOn() {
		return activity.Progress{}
	}
	return activity.Progress{Keys: []string{f.tour.AnswersKey()}, Place: "stop=" + f.Controller.Shown().Get(settings.Stop)}
}

func (f *Feature) sendResult(result tour.Result) {
	a, _ := f.tour.Activity()
	f.Results.Send(a, result.Score, result.OutOf)
}

func (f *Feature) resumeAnswers() {
	f.score.Begin(f.tour.Tour)
	if browser.InPackage() {
		f.score.Resume(f.Library.Get(f.tour.AnswersKey()))
	}
}

func (f *Feature) saveAnswers() {
	if browser.InPackage() {
		f.Library.Set(f.tour.AnswersKey(), f.score.Saved())
	}
}

// choose answers a stop's question, unless the click was meant for one that has gone.
func (f *Feature) choose(stop, answer int) {
	if f.isOn() && stop == f.index() && answer < len(f.stop().Answers) {
		f.score.Choose(stop, answer)
		f.saveAnswers()
	}
}

// Guessed counts a guess in Predict, if it is about the run of the stop on screen. That run's first question may come after the stop's own step.
func (f *Feature) Guessed(right bool) {
	if f.isOn() && tour.IsRunOf(*f.stop(), f.Controller.Shown()) {
		f.score.Guessed(f.index(), right)
		f.saveAnswers()
	}
}

func (f *Feature) startAgain() {
	if f.isOn() {
		f.score.Begin(f.tour.Tour)
		f.saveAnswers()
		f.goTo(0)
	}
}
