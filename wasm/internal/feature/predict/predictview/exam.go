//go:build js && wasm

package predictview

import (
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/predict"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/activity"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// NewExam returns the view of a test, for predict=test. It has no player, so there is nothing
// to step, scrub, save or read that would give an answer away.
func NewExam(page Needs) shell.View {
	v := &examView{Needs: page, listing: predict.Listing{Library: page.Library.Library}, stage: widget.NewStage(page.Screen, "The maze")}
	v.stage.OnTap, v.stage.Overlay = v.tap, v.letter
	page.Library.AddKind(shell.Kind{Name: predict.AnswersKind, One: "test", Many: "tests", Open: v.reopen, Picture: v.thumbnail})
	page.Library.AddMerger(v.listing.Merge)
	page.Results.AddSource(v)
	page.Library.Watch(func() {
		if v.attempt != nil {
			v.attempt.Reread()
			v.show()
		}
	})
	return v
}

type examView struct {
	shell.Basic
	Needs
	listing predict.Listing
	stage   *widget.Stage

	// exam and picture are nil while the view is hidden, and attempt until there is a name.
	exam    *predict.Exam
	attempt *predict.Attempt
	picture *draw.Picture
	// said is what came of the last press of Start or Hand in.
	said string
}

func (v *examView) reopen(_ library.Item, key string) {
	exam, err := v.listing.Resume(key)
	if err != nil {
		v.Notices.ShowError(err)
		return
	}
	v.Controller.Ask(func(s settings.Settings) controller.Request {
		return controller.Request{Settings: exam.Settings.WithKeysOf(s, settings.UI, settings.Theme), Restart: true}
	})
}

func (v *examView) thumbnail(_ *jobs.Job, _ library.Item, key string) h.Node {
	return widget.TextThumbnail(v.Library.Get(key))
}

// ActivityIn is part of activity.Source.
func (v *examView) ActivityIn(s settings.Settings) (activity.Activity, bool) {
	a, found := predict.ActivityIn(s)
	return a, found && predict.IsExam(s)
}

// Progress is part of activity.Source.
func (v *examView) Progress() activity.Progress {
	if v.attempt == nil {
		return activity.Progress{}
	}
	return v.attempt.Progress()
}

func (v *examView) CanShow(s settings.Settings) bool { return predict.IsExam(s) }

// Check makes the test, since only trying shows whether such mazes hold enough questions.
func (v *examView) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	exam, err := predict.NewExam(r.Settings, job.Pace)
	if err != nil {
		return nil, err
	}
	return controller.Ready(func() {
		if v.exam == nil || v.exam.ID() != exam.ID() || r.Restart {
			v.exam, v.attempt, v.said = exam, predict.ResumeAttempt(v.listing.Store(), exam), ""
		}
		v.show()
	}), nil
}

func (v *examView) Hide() {
	v.stage.Show(nil)
	v.exam, v.attempt, v.picture = nil, nil, nil
}

func (v *examView) Leave(s settings.Settings) settings.Settings {
	return s.Without(settings.Predict, settings.Questions, settings.Heading)
}

func (v *examView) Frame(seconds float64) bool { return v.stage.Frame(seconds) }

// problem returns the one on screen. Before the start, the spare shows what the mazes are like.
func (v *examView) problem() predict.Problem {
	if v.attempt == nil {
		return v.exam.Spare
	}
	return v.attempt.Problem
}

func (v *examView) show() {
	p := v.problem()
	// The link's labels and colours are left out, since a student could add them.
	v.picture = p.Run.Picture(settings.Settings{})
	v.picture.Plain = p.IsReadFromWalls()
	if v.attempt != nil && v.attempt.Chosen() >= 0 {
		if guess := p.Choices[v.attempt.Chosen()]; p.Wall {
			v.picture.FlaggedWalls = []maze.Link{v.picture.Layout.Graph.Between(guess.Cell, guess.Other)}
		} else {
			v.picture.Outlined = []maze.Cell{guess.Cell}
		}
	}
	v.stage.Show(v.picture)
}

func (v *examView) letter(d *draw.Drawing, camera draw.Camera) {
	if v.attempt != nil {
		letterOptions(d, camera, v.Screen.Palette(), v.picture.Layout, v.problem().Wall, v.problem().Choices)
	}
}

func (v *examView) choose(choice int) {
	// The second half of a double click on Start would answer a question that has not been read.
	if v.attempt != nil && choice < len(v.problem().Choices) && !browser.DoubleClicked() {
		v.attempt.Choose(choice)
		v.listing.Answered(v.attempt)
		v.said = ""
		v.show()
		shell.Announce("Chose " + v.problem().Answer(choice))
	}
}

func (v *examView) turn(by int) {
	if v.attempt != nil && !browser.DoubleClicked() {
		v.attempt.GoTo(v.attempt.Number + by)
		v.show()
		v.stage.Fit()
		shell.RevealMaze()
		shell.Announce(v.progress() + ". " + v.problem().Situation())
	}
}

func (v *examView) tap(at draw.Point) {
	if v.attempt == nil {
		return
	}
	layout := v.picture.Layout
	c := layout.Locate(at)
	if c == maze.NoCell || !layout.Graph.Has(c) {
		return
	}
	other := maze.Cell(0)
	if v.problem().Wall {
		other = beyondNearestWall(layout, c, at)
	}
	for i, guess := range v.problem().Choices {
		fromBehind := v.problem().Wall && guess.Cell == other && guess.Other == c
		if guess.Cell == c && guess.Other == other || fromBehind {
			v.choose(i)
		}
	}
}

func (v *examView) Key(k browser.Key) (used bool) {
	used = v.stage.Key(k)
	if used || v.attempt == nil || !k.IsPlainPress() {
		return used
	}
	for i := range v.problem().Choices {
		if strings.EqualFold(k.Name, predict.Letter(i)) {
			v.choose(i)
			return true
		}
	}
	return false
}

func (v *examView) Shortcuts() []widget.Shortcut {
	return append([]widget.Shortcut{{Keys: "A choice’s letter", Does: "Answer with it"}}, widget.StageShortcuts...)
}
