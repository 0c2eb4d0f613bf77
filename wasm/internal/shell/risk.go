//go:build js && wasm

package shell

import (
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/memory"
)

const riskTopic = "memory"

// Affords reports whether work that takes some megabytes may begin. If the device is unlikely
// to survive it, the user is asked first, and may have again called. They are asked until they agree once.
func (a *App) Affords(megabytes int, again func()) bool {
	if megabytes < memory.Risky || a.takesRisks || !browser.IsSmallDevice() {
		return true
	}
	a.Notify(Notice{Topic: riskTopic, Action: "Go ahead", Do: func() {
		a.takesRisks = true
		again()
	}, Text: "That maze needs about " + words.Number(megabytes) + " MB of memory. On a device like this one, the browser may close the page."})
	return false
}

// weigh reports whether a request may be prepared. One from the API is its author's choice, and is never held up.
func (a *App) weigh(r Request) bool {
	needs := memory.ForMaze(r.Spec())
	if a.view != nil && (needs <= memory.ForMaze(a.settings.Spec()) || !r.NewEntry && a.following == 0) || needs < memory.Risky {
		if needs < memory.Risky && a.view != nil && !r.SameMaze(a.settings) {
			a.Dismiss(riskTopic)
		}
		return true
	}
	if !browser.IsSmallDevice() && r.NewEntry {
		a.Notify(Notice{Topic: riskTopic, Text: "A maze this large needs about " + words.Number(needs) + " MB of memory, which may be too much for a phone or a tablet."})
	}
	return a.Affords(needs, func() { a.Ask(r) })
}
