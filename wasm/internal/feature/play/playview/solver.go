//go:build js && wasm

package playview

import (
	"fmt"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/minimap"
	"clew/wasm/internal/feature/play/pixelart"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

const (
	// A search goes at this many steps a second, or faster to end within searchTime seconds.
	searchRate, searchTime = 8, 25
	// turnTime is the seconds from one move against the Minotaur to the next.
	turnTime = 0.7
)

// A solverDialog shows a search that knows of keys or of the Minotaur, which Watch's solvers do not.
type solverDialog struct {
	view   *View
	canvas *browser.Canvas
	game   *dungeon.Game

	// Either search shows the keys being fetched, or walker makes the moves of best on arena.
	search *minimap.Solver
	walker *dungeon.Walker
	arena  *pixelart.Arena
	best   []maze.Link

	step, steps int
	// In seconds: since the last step, and since the chest was reached.
	sinceStep, triumph float64
	playing, painted   bool
	palette            *draw.Palette
}

// watchOwnSolver opens the dialog, if the game has keys or a Minotaur.
func (v *View) watchOwnSolver() (opened bool) {
	g := v.game
	if !g.HasMinotaur() && len(g.Keys()) == 0 {
		return false
	}
	v.Notices.StartTask("Solving the dungeon", func(job *jobs.Job) error {
		var search *minimap.Solver
		if !g.HasMinotaur() {
			search = minimap.NewSolver(g, job.Pace)
		}
		if v.game == g && v.Screen.View() == v {
			v.solver.open(v, search)
		}
		return nil
	})
	return true
}

func (d *solverDialog) open(v *View, search *minimap.Solver) {
	canvas := d.canvas
	if canvas == nil {
		canvas = browser.NewPassiveCanvas("The whole dungeon, as a solver goes through it")
		canvas.OnResize = func() { d.seek(d.step) }
	}
	v.Dialogs.Open(&shell.Dialog{Title: "A solver in this dungeon", Class: "play-solver", Render: d.render, OnClose: func() {
		*d = solverDialog{view: v, canvas: canvas}
		v.changed()
	}})
	*d = solverDialog{view: v, canvas: canvas, game: v.game, search: search, playing: true}
	if search != nil {
		d.steps = search.Steps()
	} else {
		d.best, d.walker = v.game.BestWalk(), dungeon.NewWalker(v.game.Fresh())
		d.steps, d.arena = len(d.best), pixelart.NewArena(d.walker, &pixelart.Canvas{})
	}
	d.seek(0)
}

func (d *solverDialog) isOpen() bool { return d.game != nil }

func (d *solverDialog) seek(step int) {
	d.step, d.painted = max(0, min(step, d.steps)), false
	if w := d.walker; w != nil {
		if d.step < w.Game.Moves() {
			// A won game cannot be undone, so going back is playing again.
			earlier := d.game.Fresh()
			for _, l := range d.best[:d.step] {
				earlier.Move(l)
			}
			*w, d.triumph = *dungeon.NewWalker(earlier), 0
		}
		for w.Game.Moves() < d.step {
			w.Follow(d.best[w.Game.Moves()])
		}
	}
	d.playing = d.playing && d.step < d.steps
	d.view.Screen.Wake()
	h.RefreshLive()
}

func (d *solverDialog) togglePlaying() {
	d.playing = !d.playing
	if d.step == d.steps {
		d.step = 0
	}
	d.seek(d.step)
}

func (d *solverDialog) skip(steps int) {
	d.playing = false
	d.seek(d.step + steps)
}

// press answers the gamepad buttons that have just gone down.
func (d *solverDialog) press(buttons int) {
	switch {
	case buttons&portalButton != 0:
		d.togglePlaying()
	case buttons&runButton != 0:
		d.view.Dialogs.Close()
	}
}

// frame plays on, and reports whether there is more to show.
func (d *solverDialog) frame(seconds float64) (again bool) {
	if !d.isOpen() {
		return false
	}
	stepTime := turnTime
	if d.search != nil {
		stepTime = 1 / max(searchRate, float64(d.steps)/searchTime)
	}
	d.sinceStep += seconds
	if !d.playing {
		d.sinceStep = 0
	} else if steps := int(d.sinceStep / stepTime); steps > 0 {
		d.sinceStep -= float64(steps) * stepTime
		d.seek(d.step + steps)
	}
	c, palette := d.canvas, d.view.Screen.Palette()
	switch {
	case c.Width < 1 || c.Height < 1 || d.painted && palette == d.palette:
		return d.playing
	case d.search != nil:
		d.painted = d.search.Draw(targetOf(c), palette, d.step, browser.Within(paintMilliseconds))
	default:
		d.walker.Advance(seconds)
		arrived := d.walker.Pose().Behind == 0
		if arrived && d.walker.Game.Won() {
			d.triumph += seconds
		}
		d.arena.Draw(pixelart.Moment{Triumph: d.triumph})
		d.view.world.present(c, d.arena.Canvas, d.arena.Scale(c.Width, c.Height), true)
		d.painted = arrived && (!d.walker.Game.Won() || d.triumph > pixelart.TriumphTime)
	}
	d.palette = palette
	return d.playing || !d.painted
}

func (d *solverDialog) render() h.Node {
	return h.El(".stack", h.El(".play-canvas", h.Class("arena", d.arena != nil), h.Slot(d.canvas.Element())), h.Live(func() h.Node {
		if !d.isOpen() {
			return nil
		}
		var said string
		if d.search != nil {
			said = d.search.Describe(d.step)
		} else {
			said = "Breadth-first search tries every pair of places for you and the Minotaur. It finds a win in " + words.Count(d.steps, "move", "moves") + ". No win is shorter."
		}
		play := "Go"
		if d.playing {
			play = "Pause"
		} else if d.step == d.steps {
			play = "Go again"
		}
		return h.El(".stack", h.El("p", h.A("role", "status"), said),
			h.El(".play-next", h.Button(play, d.togglePlaying, h.Primary), h.Button("Step back", func() { d.skip(-1) }), h.Button("Step", func() { d.skip(1) }),
				h.Button("To the end", func() { d.skip(d.steps) }), h.El("span.muted", fmt.Sprintf("Step %d of %d", d.step, d.steps))))
	}))
}
