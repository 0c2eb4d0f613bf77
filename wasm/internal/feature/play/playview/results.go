//go:build js && wasm

package playview

import (
	"fmt"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/feature/play/minimap"
	"clew/wasm/internal/feature/play/pixelart"
	"clew/wasm/internal/feature/play/sounds"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

const (
	// A replay goes at this many moves a second, or faster to end within replayTime seconds.
	replayRate, replayTime = 14, 8
	// paintMilliseconds is a frame's share for each replay of a maze too large to paint at once.
	paintMilliseconds = 4
)

// celebrate lets time pass at the opened chest, and reports whether there is more to show.
func (v *View) celebrate(seconds float64) (more bool) {
	if v.triumph >= pixelart.TriumphTime {
		return false
	}
	if v.triumph == 0 && v.game.Moves() > 0 {
		v.sound(sounds.Chest)
	}
	v.triumph += max(seconds, 0.001)
	if browser.ReducedMotion() {
		v.triumph = pixelart.TriumphTime
	}
	if v.triumph >= pixelart.TriumphTime && !v.verdict.offered {
		v.results.open()
	}
	return true
}

// results is the dialog after a win: the score, and the player's walk replayed beside the shortest.
type results struct {
	view     *View
	canvases [2]*browser.Canvas
	// replays are nil while the dialog is closed.
	replays [2]*minimap.Replay
	// moves is how far the replays have got.
	moves   float64
	painted bool
	palette *draw.Palette
}

func newResults(v *View) *results {
	r := &results{view: v}
	for i, label := range [...]string{"The whole map, with your route", "The whole map, with the shortest route"} {
		r.canvases[i] = browser.NewPassiveCanvas(label)
		r.canvases[i].OnResize = func() {
			r.painted = false
			v.Screen.Wake()
		}
	}
	return r
}

func (r *results) isOpen() bool { return r.replays[0] != nil }

func (r *results) open() {
	v := r.view
	if v.game.Moves() == 0 || r.isOpen() {
		return
	}
	v.verdict.offered = true
	v.Dialogs.Open(&shell.Dialog{Title: "You found the chest!", Class: "play-results", Render: r.render, OnClose: func() {
		r.replays = [2]*minimap.Replay{}
		v.changed()
	}})
	if v.level >= 0 {
		h.Focus(".play-next > .primary") // so that Enter goes on
	}
	r.replay()
	if browser.ReducedMotion() {
		r.moves = float64(v.game.Moves())
	}
}

func (r *results) close() {
	if r.isOpen() {
		r.view.Dialogs.Close()
	}
}

func (r *results) replay() {
	v := r.view
	if v.verdict.bestWalk == nil {
		v.verdict.bestWalk = v.game.BestWalk()
	}
	r.replays = [...]*minimap.Replay{minimap.NewReplay(v.game, v.game.Walk()), minimap.NewReplay(v.game, v.verdict.bestWalk)}
	r.moves, r.painted = 0, false
	v.Screen.Wake()
}

// frame plays the replays on, and reports whether there is more to show.
func (r *results) frame(seconds float64) (again bool) {
	palette, total := r.view.Screen.Palette(), float64(r.view.game.Moves())
	if !r.isOpen() || r.painted && palette == r.palette {
		return false
	}
	r.moves = min(r.moves+seconds*max(replayRate, total/replayTime), total)
	r.painted, r.palette = r.moves == total, palette
	for i, replay := range r.replays {
		if c := r.canvases[i]; c.Width > 0 && c.Height > 0 && !replay.Draw(targetOf(c), palette, int(r.moves), browser.Within(paintMilliseconds)) {
			r.painted = false
		}
	}
	return !r.painted
}

func (r *results) render() h.Node {
	v := r.view
	score, verdict := v.game.Score(), v.verdict
	gems, allGems := v.game.Gems()
	figure := func(value, label string) h.Node { return h.El("div", h.El("dt", label), h.El("dd", value)) }
	bounds := draw.Bounds(v.game.Layout)
	aspect := min(max((bounds.Max.X-bounds.Min.X)/(bounds.Max.Y-bounds.Min.Y), 1), 5)
	replay := func(i int, title string, moves int) h.Node {
		return h.El("figure", h.El("figcaption", h.El("strong", title), " · "+words.Count(moves, "move", "moves")),
			h.El(".play-canvas", h.Style{"aspect-ratio", fmt.Sprintf("%d / 100", int(100*aspect))}, h.Slot(r.canvases[i].Element())))
	}
	best := describeBest(verdict.best)
	if verdict.isNewBest {
		best = "A new best! " + words.Count(verdict.best.Wins, "win", "wins") + " so far."
	}
	goals := h.El("ul.star-goals", renderStarGoal(true, "Found the chest"), renderStarGoal(score.Hints == 0, "Used no hints"),
		h.If(v.game.HasMinotaur(), renderStarGoal(score.Moves == score.Shortest, "Used the fewest moves possible")),
		h.If(verdict.par > 0, renderStarGoal(score.Moves <= verdict.par, "Did as well as a robot, which took "+words.Count(verdict.par, "move", "moves"))))
	note, onward := dungeon.LevelTitle(dungeon.LevelOf(v.settings))+" · "+best, "New game"
	if v.level >= 0 {
		goals, note, onward = renderGoals(&journey.Levels[v.level], verdict.stars), v.describeJourney(), "Next level"
	}
	if v.level == len(journey.Levels)-1 {
		onward = "See the whole journey"
	}
	next := h.El(".play-next", h.Button(onward, r.goOn, h.Primary), r.renderHarder(), h.Button("Try again", v.restart),
		h.Button("Replay", r.replay), h.Button("Challenge a friend", r.challenge),
		h.Button("Watch a solver try this dungeon", r.watchSolver))
	if browser.InPackage() { // only this dungeon is scored, and it has no link to send
		next = h.El(".play-next", h.Button("Try again", v.restart, h.Primary), h.Button("Replay", r.replay))
	}
	return h.El(".stack", layer,
		h.El(".play-score",
			h.El("dl", figure(fmt.Sprintf("%d%%", score.Efficiency()), "Efficiency"), figure(words.Number(score.Moves), "Moves"),
				figure(dungeon.Clock(score.Elapsed), "Time"), figure(words.Number(score.Hints), "Hints"),
				h.If(allGems > 0, figure(words.Number(gems)+" of "+words.Number(allGems), "Gems"))), goals),
		h.If(v.ghost != nil, h.El("p.play-news", v.ghostNews())), r.renderDaily(),
		h.If(verdict.endsJourney, h.El("p.play-news", "You have won every level, and the journey is done! You can still choose Free play, and there is a new dungeon each day.")),
		h.El(".play-replays", h.Class("wide", aspect > 2.2), replay(0, "Your route", score.Moves), replay(1, "Shortest route", score.Shortest)),
		h.El("p.muted", note), next)
}

func (r *results) renderHarder() h.Node {
	v := r.view
	for i, next := range dungeon.Levels[1:] {
		if dungeon.Levels[i] == dungeon.LevelOf(v.settings) {
			return h.Button("Go on to "+dungeon.LevelTitle(next), func() { v.startDungeon(dungeon.SameKindAtLevel(v.settings, next)) })
		}
	}
	return nil
}

// goOn does what most players want after a win.
func (r *results) goOn() {
	if v := r.view; v.level >= 0 {
		v.playOn()
	} else {
		v.newGame()
	}
}

// press answers the gamepad buttons that have just gone down.
func (r *results) press(buttons int) {
	switch {
	case buttons&portalButton != 0:
		r.goOn()
	case buttons&hintButton != 0:
		r.view.restart()
	case buttons&mapButton != 0 && r.view.verdict.daily != "":
		r.copyDaily()
	case buttons&mapButton != 0:
		r.challenge()
	case buttons&runButton != 0:
		r.close()
	}
}

// watchSolver starts with depth-first search, which explores much as a player does.
func (r *results) watchSolver() {
	if r.view.watchOwnSolver() {
		return
	}
	s := r.view.settings.Without(settings.Ghost).InView(settings.WatchView).With(settings.Solve, "dfs").With(settings.Animate, "solve")
	r.close()
	r.view.Controller.Ask(controller.Exactly(controller.Request{Settings: s, Restart: true, Play: true}))
}
