//go:build js && wasm

package predictview

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/predict"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/activity"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget/h"
)

// This file begins and ends a round of questions. Only a SCORM package resumes one.

// ActivityIn is part of activity.Source.
func (t *tutor) ActivityIn(s settings.Settings) (activity.Activity, bool) {
	a, found := predict.ActivityIn(s)
	return a, found && !predict.IsExam(s)
}

// Progress is part of activity.Source.
func (t *tutor) Progress() activity.Progress {
	a, _ := t.ActivityIn(t.Links.Link())
	return predict.SavedRound{Store: t.Library, Activity: a}.Progress()
}

func (t *tutor) beginRound(p *player.Player) {
	a, _ := predict.RoundIn(t.Controller.Shown(), p.Solving())
	t.round = predict.SavedRound{Store: t.Library, Activity: a}
	if browser.InPackage() {
		t.countWith(t.round.Resume(p.Run()))
	} else {
		t.countWith(predict.NewScore(p.Run()))
	}
}

func (t *tutor) countWith(score predict.Score) {
	t.score, t.reply, t.reported, t.questions = score, reply{}, 0, 0
}

func (t *tutor) saveRound() {
	if browser.InPackage() && t.reported == 0 {
		t.round.Save(t.score)
	}
}

// endRound sends the result of a run that has reached its end, unless nothing has been answered since it last did.
func (t *tutor) endRound(p *player.Player) {
	if t.score.Asked == t.reported {
		return
	}
	t.reported = t.score.Asked
	score, round, run, m := t.score, t.round, p.Run(), p.Plan.Finished()
	browser.Go(func(job *jobs.Job) {
		outOf := score.Questions(m, job.Pace)
		if t.score.IsOf(run) {
			t.questions = outOf
		}
		if browser.InPackage() {
			round.Finish()
		}
		t.Results.Send(round.Activity, score.Right, outOf)
	})
}

func (t *tutor) tryAgain(p *player.Player) {
	if browser.DoubleClicked() { // on the last answer, whose place this button has taken
		return
	}
	t.countWith(t.score.Afresh())
	p.Transport().Seek(0)
	p.Transport().Play()
	h.Focus(".guesses")
}
