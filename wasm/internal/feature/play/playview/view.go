//go:build js && wasm

// Package playview is the Play view. The rules are in package dungeon and the drawing
// in packages pixelart and minimap; this connects them to the page.
package playview

import (
	"sync"
	"syscall/js"
	"time"

	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/ghost"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/feature/play/minimap"
	"clew/wasm/internal/feature/play/saved"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/storage"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

var glue = browser.Glue("play")

// gameTopic is the topic of notices that are about one game, and go with it.
const gameTopic = "game"

// Needs are the parts of the page that Play uses.
type Needs struct {
	Controller *controller.Controller
	Controls   *shell.Controls
	Screen     *shell.Screen
	Notices    *shell.Notices
	Dialogs    *shell.Dialogs
	Links      *shell.Links
	Library    *shell.Library
	API        *shell.API
	Results    *shell.Results
}

// A View is Play.
type View struct {
	shell.Basic
	// setAside is the maze that the Play tab put a dungeon in place of.
	setAside *settings.Settings
	Needs
	world    *world
	mapPanel *mapPanel
	results  *results
	solver   solverDialog
	input    input
	games    *saved.Games
	store    storage.Store
	soundOn  bool
	// showsSteps shows the Minotaur's next steps.
	showsSteps bool
	// pageHidden stops the clock.
	pageHidden bool
	journeyMap journeyMap
	// progress is nil until the journey is first needed.
	progress *journey.Progress
	ghost    *ghost.Ghost
	*session
}

// A session is one game as it is being played.
type session struct {
	settings settings.Settings
	plan     *link.Plan
	game     *dungeon.Game
	walker   *dungeon.Walker
	saveSlot *dungeon.SaveSlot
	// level is the game's place in the journey, or -1.
	level int
	// notesRead is set once the lesson has been put away.
	notesRead bool

	// playedHere is set once the player has acted on this game in this tab.
	playedHere bool
	// following is set while a save from elsewhere is being read.
	following bool
	paused    bool
	status    string
	// triumph is the seconds since the hero arrived at the chest.
	triumph float64
	result  saved.Result
	verdict verdict
	// noticeGoesOnMove is set while the notice about this game is one that moving answers.
	noticeGoesOnMove bool
}

// New returns the Play view. showSolid may be nil.
func New(page Needs, showSolid ShowSolid) *View {
	games := saved.New(page.Library.Library)
	v := &View{Needs: page, games: games, store: games.Store}
	v.world, v.mapPanel, v.results = newWorld(v, showSolid), newMapPanel(v), newResults(v)
	v.journeyMap.view = v
	v.soundOn = v.store.Get(soundKey) == "on"
	v.joinLibrary()
	v.Results.AddSource(v)
	glue.Call("watchPresence", browser.Callback(func(args []js.Value) {
		v.pageHidden = args[0].Bool()
		if v.Screen.View() != v {
			return
		}
		if args[1].Bool() {
			v.letGo()
			v.save()
		} else {
			v.Screen.Wake()
		}
	}))
	return v
}

// Check is part of shell.View.
func (v *View) Check(job *jobs.Job, r *controller.Request) (controller.Build, error) {
	plan, err := r.Plans.Check(r.Settings, job.Pace)
	if err != nil {
		return nil, err
	}
	if v.carriesOn(r, plan) {
		same := v.session
		return func(job *jobs.Job) func() { return v.buildSameGame(job, r, same) }, nil
	}
	open := sync.OnceValues(func() (*dungeon.Game, error) {
		r.Plans.Complete(plan, job.Pace)
		return dungeon.Open(plan, r.Settings, job.Pace)
	})
	if r.Has(settings.Keys) && r.Int(settings.Keys) > 0 { // only the finished maze shows whether their doors fit
		if _, err := open(); err != nil {
			return nil, err
		}
	}
	return func(job *jobs.Job) func() {
		fresh, _ := open() // only keys that were asked for are refused
		return v.buildGame(job, r, plan, fresh)
	}, nil
}

func (v *View) buildSameGame(job *jobs.Job, r *controller.Request, same *session) (show func()) {
	showGhost := v.prepareGhost(r, same.game, job.Pace)
	return func() {
		showGhost()
		v.show(same, r.Settings)
	}
}

func (v *View) buildGame(job *jobs.Job, r *controller.Request, plan *link.Plan, fresh *dungeon.Game) (show func()) {
	next, damaged := &session{plan: plan}, false
	next.saveSlot, next.game, damaged = dungeon.OpenSaveSlot(v.store, fresh, job.Pace)
	showGhost := v.prepareGhost(r, fresh, job.Pace)
	return func() {
		showGhost()
		first := v.session == nil
		if !first && v.saveSlot.Name() != next.saveSlot.Name() {
			v.save()
		}
		v.show(next, r.Settings)
		v.explain(damaged, first)
	}
}

// carriesOn reports whether a request is for the game in hand. Coming back to one
// that has been won begins it again.
func (v *View) carriesOn(r *controller.Request, plan *link.Plan) bool {
	if v.session == nil || r.Restart || !dungeon.SameRules(v.settings, r.Settings) {
		return false
	}
	if v.game.Won() && v.Screen.View() != v {
		return false
	}
	// The same settings make another maze when the student's code has changed.
	return plan == v.plan || v.settings.SameMaze(r.Settings) && r.Get(settings.Gen) != settings.Custom
}

// show puts a session on screen, which may be the one that is there already.
func (v *View) show(s *session, with settings.Settings) {
	if s != v.session {
		v.results.close()
		if v.solver.isOpen() {
			v.Dialogs.Close()
		}
		v.Notices.Dismiss(gameTopic)
		v.session, s.walker = s, dungeon.NewWalker(s.game)
		s.walker.Compass, s.walker.On = v.world.bearing, v.happened
		v.world.close()
	}
	s.settings = with
	opening := v.world.game == nil
	if opening {
		v.world.open(s.game)
		s.status = v.describe()
		if !browser.Embedded() {
			v.focus()
		}
	}
	v.mapPanel.open(s.game, with.Get(settings.Map))
	v.placeInJourney(opening)
	v.followSave()
}

// explain tells the player whatever is unusual about a game that has just opened.
func (v *View) explain(damaged, first bool) {
	notice := shell.Notice{Topic: gameTopic}
	last, unfinished := v.games.Last()
	switch {
	case damaged:
		notice.Text = "Your saved game in this dungeon is damaged, so you start again. The damaged save has been kept."
	case v.game.Shortest() < 0:
		notice.Text = "There is no route from the start to a chest in this maze. You can explore it, but not win."
	case v.game.Shortest() == 0:
		notice.Text = "This maze starts on its goal, so you already have the chest. Choose a level to get a maze that you can explore."
	case first && unfinished && !last.SameMaze(v.settings) && !browser.Embedded():
		notice.Text, notice.Action = "You have an unfinished game in another dungeon.", "Go back to it"
		notice.Do = func() { v.Controller.Ask(inDungeon(last)) }
	default:
		return
	}
	v.Notices.Show(notice)
	v.noticeGoesOnMove = notice.Do != nil
}

// inDungeon is the change that goes to the saved game of some settings, even from a result in that dungeon.
func inDungeon(game settings.Settings) controller.Change {
	return func(s settings.Settings) controller.Request {
		return controller.Request{Settings: dungeon.WithDungeonOf(s, game), Restart: true}
	}
}

func (v *View) Hide() {
	v.setAside = nil
	v.journeyMap.hide()
	v.letGo()
	v.save()
	v.results.close()
	v.world.close()
	v.Notices.Dismiss(gameTopic)
}

// focus gives the dungeon the keys. Its focus ring is kept for those who arrive by Tab.
func (v *View) focus() {
	v.world.canvas.Element().Set("className", "playing")
	h.Focus(".play-world > clew-slot > canvas")
}

func (v *View) SetPaused(paused bool) {
	v.paused, v.journeyMap.over = paused, nil
	v.letGo()
	v.save()
	v.changed()
}

func (v *View) togglePause() {
	v.SetPaused(!v.paused)
	if v.paused {
		h.Focus(".play-pause .primary")
	} else {
		v.focus()
	}
}

func (v *View) Frame(seconds float64) (again bool) {
	g, hasGamepad := v.game, v.pollGamepad()
	if v.journeyMap.isOpen() {
		return v.journeyMap.frame(seconds) || hasGamepad
	}
	if !v.paused {
		v.walker.Advance(seconds)
	}
	underWay := !v.paused && !v.pageHidden && !g.Won() && g.Moves() > 0
	if underWay && !v.Dialogs.IsOpen() {
		before := g.Elapsed / time.Second
		g.Elapsed += time.Duration(seconds * float64(time.Second))
		if g.Elapsed/time.Second != before {
			h.RefreshLive()
		}
	}
	celebrating := g.Won() && v.walker.Pose().Behind == 0 && v.celebrate(seconds)
	v.mapPanel.frame()
	if v.results.frame(seconds) || v.solver.frame(seconds) {
		again = true
	}
	lively := v.world.frame(seconds, celebrating)
	return again || lively || underWay || celebrating || hasGamepad
}

func (v *View) Report(state map[string]any) {
	g := v.game
	state["phase"], state["step"], state["done"], state["playing"] = "play", g.Moves(), g.Won(), !v.paused && !g.Won()
	state["game"] = g.Report()
}

// Shown returns the whole maze, with no route: saving it is the player's own choice.
func (v *View) Shown() *shell.Shown {
	return &shell.Shown{Plan: v.plan, Picture: draw.PictureOf(v.game.Layout, v.game.Maze, nil, nil), Walker: v.game.Cell(), SavedFields: v.game.SavedFields()}
}

func targetOf(c *browser.Canvas) minimap.Target {
	return minimap.Target{Screen: c, Frame: minimap.Frame{Width: c.Width, Height: c.Height, Ratio: c.Ratio}}
}
