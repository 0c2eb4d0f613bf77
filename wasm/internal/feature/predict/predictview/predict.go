//go:build js && wasm

// Package predictview adds Predict to the step panel: the run waits before each
// choice while the student picks a cell or a wall.
package predictview

import (
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/predict"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
)

// Needs are the parts of the page that Predict uses.
type Needs struct {
	Controller *controller.Controller
	Screen     *shell.Screen
	Notices    *shell.Notices
	Dialogs    *shell.Dialogs
	Links      *shell.Links
	Library    *shell.Library
	Results    *shell.Results
	// Guessed, if not nil, is told whether each guess was right.
	Guessed func(right bool)
}

type tutor struct {
	Needs
	// player is the one that is being held up, if any.
	player *player.Player
	score  predict.Score
	round  predict.SavedRound
	// reported is how many questions had been answered when the last result was sent.
	reported int
	// questions counts the round's, skipped ones too, once it has ended.
	questions int
	// question is the one on screen, if its Quiz is not nil.
	question predict.Question
	options  []maze.Step
	// posed is the question that the student has seen while paused. Playing then passes it by.
	posed predict.Question
	reply reply
	// pointed is the option whose button has the pointer or the focus, counted from 1.
	// It is flagged in the picture, because a 3D view has no letters.
	pointed int
}

// A reply to a guess is shown for as long as the run stays where it was given.
type reply struct {
	maze.Answer
	run      *playback.Timeline
	position int
}

var _ interface {
	player.Updater
	player.TapHandler
	player.KeyHandler
	player.StepExtraSource
} = (*tutor)(nil)

// New returns Predict, for any player. answerKey gives the answers to the question on screen, or "" if there is none.
func New(page Needs) (extension player.Extension, answerKey func() string) {
	t := &tutor{Needs: page}
	t.Results.AddSource(t)
	t.Controller.OnShow(func(controller.Transition) {
		if t.player != nil && t.player.Plan == nil {
			t.leave()
		}
	})
	return t, t.answerKey
}

func (t *tutor) answerKey() string {
	if t.player == nil || !t.isAsking(t.player) {
		return ""
	}
	return t.question.Key(t.player.Picture.Names())
}

// leave lets go of the player and its maze.
func (t *tutor) leave() {
	if t.player != nil {
		t.player.Transport().Clock.Gate, t.player.Stage.Overlay = nil, nil
	}
	*t = tutor{Needs: t.Needs}
}

// isOn also needs the step panel to be there, or the run would wait with no question in sight.
func (t *tutor) isOn() bool {
	s := t.Controller.Shown()
	return s.IsOn(settings.Predict) && s.ShowsPanels()
}

func (t *tutor) Update(p *player.Player) {
	clock, run, m := p.Transport().Clock, p.Run(), p.Plan.Finished()
	if !t.isOn() || run.Algorithm().Quiz == nil {
		t.leave()
		return
	}
	t.player = p
	clock.Gate = func() bool {
		q, due := predict.Next(run, m)
		return !due || q == t.posed
	}
	if !t.score.IsOf(run) {
		t.beginRound(p)
	}
	if run.Done() {
		t.endRound(p)
	}
	q, due := predict.Next(run, m)
	if q != t.question {
		t.question, t.options, t.pointed, t.posed = q, nil, 0, (predict.Question{})
		if due {
			t.options = q.Options()
		}
	}
	if !clock.Playing() {
		t.posed = q
	}
	p.Stage.Overlay = func(d *draw.Drawing, camera draw.Camera) {
		if p.Plan != nil && t.question.Run == run {
			letterOptions(d, camera, t.Screen.Palette(), p.Plan.Layout, t.question.Wall, t.options)
		}
	}
	if due && t.hasReply(p) && !t.reply.Right {
		t.flag(p.Picture, t.reply.About)
	}
	if t.pointed > 0 && t.pointed <= len(t.options) {
		t.flag(p.Picture, t.options[t.pointed-1])
	}
}

func (t *tutor) flag(picture *draw.Picture, guess maze.Step) {
	if t.question.Wall {
		picture.FlaggedWalls = append(picture.FlaggedWalls, picture.Layout.Graph.Between(guess.Cell, guess.Other))
	} else {
		picture.Flagged = append(picture.Flagged, guess.Cell)
	}
}

func (t *tutor) hasReply(p *player.Player) bool {
	return t.reply.run == p.Run() && t.reply.position == p.Run().Position()
}

func (t *tutor) isAsking(p *player.Player) bool {
	atQuestion := t.question.Run == p.Run() && t.question.Position == p.Run().Position()
	return t.question.Quiz != nil && atQuestion && p.Transport().Settled()
}

func (t *tutor) Tap(p *player.Player, c maze.Cell, at draw.Point) (used bool) {
	if !t.isAsking(p) || !p.Plan.Layout.Graph.Has(c) {
		return false
	}
	guess := maze.Step{Cell: c}
	if t.question.Wall {
		guess.Other = beyondNearestWall(p.Plan.Layout, c, at)
		if guess.Other == maze.NoCell {
			return false
		}
	}
	t.guess(p, guess)
	return true
}

// Key takes an option's letter.
func (t *tutor) Key(p *player.Player, k browser.Key) (used bool) {
	if k.Released || k.Command || !t.isAsking(p) {
		return false
	}
	for i, option := range t.options {
		if strings.EqualFold(k.Name, predict.Letter(i)) {
			if !k.Repeat {
				t.guess(p, option)
			}
			return true
		}
	}
	return false
}

func (t *tutor) guess(p *player.Player, guess maze.Step) {
	// The second half of a double click would answer a question that has not been read.
	if !t.isAsking(p) || browser.DoubleClicked() {
		return
	}
	q := t.question
	answer := t.score.Mark(q, guess, p.Picture.Labels)
	if answer.Right && !q.Reveal(guess, p.Plan.Finished()) {
		answer.Why += " This time the algorithm made another choice."
	}
	if t.Guessed != nil {
		t.Guessed(answer.Right)
	}
	t.reply = reply{answer, q.Run, q.Run.Position()}
	t.saveRound()
	p.Transport().Seek(q.Run.Position())
}
