//go:build js && wasm

package shell

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
)

var apiGlue = browser.Glue("api")

// A Method is one call of the page's API. It runs as a command, with the settings that those before it have left.
type Method func(job *jobs.Job, s settings.Settings, args []js.Value) (Answer, error)

// An Answer is what a call comes to.
type Answer struct {
	// Request, if not nil, is shown before the call resolves.
	Request *controller.Request
	// Value is what the call resolves with. nil stands for the state.
	Value any
}

// API is window.clew.
type API struct {
	controller *controller.Controller
	screen     *Screen
	links      *Links
	methods    map[string]Method
	reports    []func(state map[string]any)
}

func newAPI(c *controller.Controller, screen *Screen, links *Links) *API {
	a := &API{controller: c, screen: screen, links: links}
	a.methods = map[string]Method{
		"load": a.load, "set": a.set, "idle": a.idle, "heap": heap,
		"play": a.play, "pause": a.pause, "step": a.step, "seek": a.seek,
	}
	apiGlue.Call("connect", browser.Callback(func(call []js.Value) {
		args := []js.Value{call[1].Index(0), call[1].Index(1), call[1].Index(2)}
		a.answer(call[0].String(), args, call[2], call[3])
	}))
	return a
}

// AddMethod adds a call. Its name must also be in site/src/methods.js.
func (a *API) AddMethod(name string, method Method) { a.methods[name] = method }

// AddReport lets report add to the state, in every view.
func (a *API) AddReport(report func(state map[string]any)) { a.reports = append(a.reports, report) }

// Emit sends the "step" or "done" event.
func (a *API) Emit(event string) {
	if apiGlue.Call("wantsEvents").Bool() {
		apiGlue.Call("emit", event, a.state())
	}
}

func (a *API) state() map[string]any {
	at := a.screen.Status()
	state := map[string]any{"link": a.links.Link().Link(), "phase": "generate", "step": at.Step, "done": at.Done, "playing": at.Playing}
	if at.Solving {
		state["phase"] = "solve"
	}
	a.screen.view.Report(state)
	for _, report := range a.reports {
		report(state)
	}
	return state
}

// answer makes a call. Those that only read do not wait their turn.
func (a *API) answer(name string, args []js.Value, resolve, reject js.Value) {
	switch method := a.methods[name]; {
	case name == "state":
		resolve.Invoke(a.state())
	case name == "catalog":
		resolve.Invoke(catalog())
	case method == nil:
		reject.Invoke("There is no method " + name + ".")
	default:
		a.call(method, args, resolve, reject)
	}
}

func (a *API) call(method Method, args []js.Value, resolve, reject js.Value) {
	var answer Answer
	var viewBefore View
	run := func(job *jobs.Job, s settings.Settings) (_ *controller.Request, err error) {
		viewBefore = a.screen.view
		answer, err = method(job, s, args)
		return answer.Request, err
	}
	done := func(err error) {
		switch {
		case err != nil:
			reject.Invoke(words.Sentence(err.Error()))
		case answer.Value != nil:
			resolve.Invoke(answer.Value)
		default:
			a.whenOnScreen(a.screen.view != viewBefore, func() { resolve.Invoke(a.state()) })
		}
	}
	a.controller.Do(controller.Command{Source: controller.Script, Run: run, Done: done})
}

// whenOnScreen waits outside any command's turn, so that a later call can stop a long jump.
func (a *API) whenOnScreen(isNewView bool, then func()) {
	if !isNewView && a.controller.Settled() {
		then()
		return
	}
	browser.Go(func(job *jobs.Job) {
		if isNewView {
			job.Wait(browser.Painted())
		}
		a.controller.WaitUntilSettled(job)
		then()
	})
}

// heap gives the bytes that Go is holding on to. Like idle, it is for tests: the wasm's own size cannot tell a leak from a peak.
func heap(*jobs.Job, settings.Settings, []js.Value) (Answer, error) {
	return Answer{Value: browser.HeapInUse()}, nil
}
