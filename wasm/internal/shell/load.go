//go:build js && wasm

package shell

import (
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/widget/h"
)

// load merges settings text into base and shows the result.
func (a *App) load(job *browser.Job, base Request, text string) error {
	var unknown []string
	var err error
	base.Settings, unknown, err = base.Merge(text)
	if err != nil {
		return err
	}
	base.Settings, err = a.withOmittedMaze(base.Settings)
	if err != nil {
		return err
	}
	if len(unknown) > 0 {
		for i, name := range unknown {
			unknown[i] = words.Quote(name)
		}
		a.Notify(Notice{Text: "Clew has no setting called " + words.Either(unknown[:min(len(unknown), 5)]) + ", and ignored it."})
	}
	return a.Apply(job, base)
}

// follow shows a link in place of all the settings.
func (a *App) follow(job *browser.Job, address string) error {
	a.dismissErrors()
	return a.load(job, Request{Restart: true, FromLink: true}, address)
}

// lookOf returns the theme and ui from settings text that may be bad elsewhere.
func lookOf(text string) (look settings.Settings) {
	for name, value := range settings.Pairs(text) {
		if k := settings.Key(strings.ToLower(strings.TrimSpace(name))); k == settings.Theme || k == settings.UI {
			look, _ = look.Set(k, value)
		}
	}
	return look
}

func (a *App) openFirst(job *browser.Job) {
	address := addressGlue.Call("address").String()
	if strings.Trim(address, "?#") == "" && page.Call("isUprightPhone").Bool() {
		address = "size=14x15" // the usual size would fill a third of the screen
	}
	look := lookOf(address)
	page.Call("applyLook", look.Get(settings.Theme), look.Get(settings.UI), "")
	h.Mount("app", a.render)
	for err := a.follow(job, address); a.view == nil; {
		if err != errCancelled {
			a.Complain(err)
		}
		err = a.Apply(job, Request{Settings: look, Restart: true})
	}
	apiGlue.Call("shown", a.State())
}
