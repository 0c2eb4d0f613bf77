//go:build js && wasm

package shell

import (
	"errors"
	"math"
	"runtime"
	"strings"
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/playback"
)

var apiGlue = browser.Glue("api")

// A Method is one call of the page's API. It runs as a job, in its turn. A nil result stands for the state.
type Method func(job *browser.Job, args []js.Value) (result any, err error)

// AddMethod adds a call to the page's API. Its name must also be in site/src/methods.js.
func (a *App) AddMethod(name string, method Method) { a.methods[name] = method }

// AddReport lets report add to the API's state, in every view.
func (a *App) AddReport(report func(state map[string]any)) { a.reports = append(a.reports, report) }

// State returns what the API's state call does.
func (a *App) State() map[string]any {
	at := a.Status()
	state := map[string]any{"link": a.WithCode(a.Moment()).Link(), "phase": "generate", "step": at.Step, "done": at.Done, "playing": at.Playing}
	if at.Solving {
		state["phase"] = "solve"
	}
	a.view.Report(state)
	for _, report := range a.reports {
		report(state)
	}
	return state
}

// Emit sends the API's "step" or "done" event.
func (a *App) Emit(event string) {
	if apiGlue.Call("wantsEvents").Bool() {
		apiGlue.Call("emit", event, a.State())
	}
}

func (a *App) connectAPI() {
	a.methods = map[string]Method{
		"load":  a.apiLoad,
		"set":   a.apiSet,
		"play":  func(job *browser.Job, _ []js.Value) (any, error) { return a.apiPause(job, false) },
		"pause": func(job *browser.Job, _ []js.Value) (any, error) { return a.apiPause(job, true) },
		"step":  a.apiStep,
		"seek":  a.apiSeek,
	}
	apiGlue.Call("connect", browser.Callback(func(call []js.Value) {
		a.answer(call[0].String(), []js.Value{call[1].Index(0), call[1].Index(1), call[1].Index(2)}, call[2], call[3])
	}))
}

// answer makes a call. Those that only read do not wait their turn.
func (a *App) answer(name string, args []js.Value, resolve, reject js.Value) {
	switch method := a.methods[name]; {
	case name == "state":
		resolve.Invoke(a.State())
	case name == "catalog":
		resolve.Invoke(catalog())
	case method == nil:
		reject.Invoke("There is no method " + name + ".")
	default:
		t := a.joinQueue()
		browser.Go(func(job *browser.Job) {
			defer a.endTurn(t)
			a.awaitTurn(t, job)
			switch result, err := method(job, args); {
			case err != nil:
				reject.Invoke(words.Sentence(err.Error()))
			case result == nil:
				resolve.Invoke(a.State())
			default:
				resolve.Invoke(result)
			}
		})
	}
}

func settingsText(arg js.Value) (string, error) {
	switch arg.Type() {
	case js.TypeString:
		return arg.String(), nil
	case js.TypeUndefined, js.TypeNull:
		return "", nil
	}
	return "", errors.New("settings must be text, such as “gen=prim&size=9”, or an object")
}

func (a *App) apiLoad(job *browser.Job, args []js.Value) (any, error) {
	text, err := settingsText(args[0])
	if err != nil {
		return nil, err
	}
	return nil, a.follow(job, text)
}

// apiSet keeps the step too, unless the run got there by playing.
func (a *App) apiSet(job *browser.Job, args []js.Value) (any, error) {
	text, err := settingsText(args[0])
	if err != nil {
		return nil, err
	}
	base := a.Accepted()
	if a.pending == nil && a.Status().Placed {
		base = a.Moment()
	}
	return nil, a.load(job, Request{Settings: base}, text)
}

func (a *App) apiPause(job *browser.Job, paused bool) (any, error) {
	move := Playback.Play
	if paused {
		move = Playback.Pause
	}
	if a.movePlayback(job, move) != nil {
		a.view.SetPaused(paused)
	}
	return nil, nil
}

func wholeNumber(arg js.Value) (n int, ok bool) {
	if arg.Type() == js.TypeString && strings.TrimSpace(arg.String()) != "" {
		arg = js.Global().Call("Number", arg)
	}
	if arg.Type() != js.TypeNumber || arg.Float() != math.Floor(arg.Float()) {
		return 0, false
	}
	return int(min(max(arg.Float(), -1<<53), 1<<53)), true
}

func (a *App) apiStep(job *browser.Job, args []js.Value) (any, error) {
	n, ok := 1, true
	if !args[0].IsUndefined() {
		n, ok = wholeNumber(args[0])
	}
	if !ok {
		return nil, errors.New("the number of steps must be a whole number")
	}
	return nil, a.movePlayback(job, func(p Playback) { p.Skip(n) })
}

func (a *App) apiSeek(job *browser.Job, args []js.Value) (any, error) {
	n, ok := wholeNumber(args[0])
	if args[0].Type() == js.TypeString && strings.EqualFold(strings.TrimSpace(args[0].String()), "end") {
		n, ok = playback.End, true
	}
	if !ok || n < 0 {
		return nil, errors.New("the step to seek must be a whole number from 0, or “end”")
	}
	return nil, a.movePlayback(job, func(p Playback) { p.Seek(n) })
}

// movePlayback ends its turn before the jump does, so that a later call can stop a long one.
func (a *App) movePlayback(job *browser.Job, move func(Playback)) error {
	for a.pending != nil {
		job.Sleep(1)
	}
	p := a.view.Playback()
	if p == nil {
		return errors.New("the " + a.settings.Get(settings.View) + " view has no steps")
	}
	move(p)
	runtime.Gosched() // a short jump ends here, before the next call can begin
	a.endTurn(a.takeTurn(job))
	// Playing on past the end asks for the solver's run.
	for a.Status().Jumping || a.Preparing() && a.Status().Done && !a.Status().Placed {
		job.Sleep(0)
	}
	return nil
}
