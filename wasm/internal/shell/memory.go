//go:build js && wasm

package shell

import (
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/memory"
)

const memoryTopic = "memory"

// A MemoryGuard asks before work that a small device is unlikely to survive.
type MemoryGuard struct {
	controller *controller.Controller
	notices    *Notices
	// agreed is set once the user has said to go ahead. They are not asked again.
	agreed bool
}

// Allows reports whether work that takes some megabytes may begin. If not, the user is asked, and may have again called.
func (g *MemoryGuard) Allows(megabytes int, again func()) bool {
	if megabytes < memory.Risky || g.agreed || !browser.IsSmallDevice() {
		return true
	}
	g.notices.Show(Notice{
		Topic:  memoryTopic,
		Text:   "That maze needs about " + words.Number(megabytes) + " MB of memory. On a device like this one, the browser may close the page.",
		Action: "Go ahead",
		Do: func() {
			g.agreed = true
			again()
		},
	})
	return false
}

// allowsRequest never holds up a request from the API, which is its author's choice.
func (g *MemoryGuard) allowsRequest(r controller.Request) bool {
	shown := g.controller.Shown()
	needs := memory.ForMaze(r.Spec())
	switch {
	case needs < memory.Risky:
		if r.Source != controller.Script && !r.SameMaze(shown) {
			g.notices.Dismiss(memoryTopic)
		}
		return true
	case needs <= memory.ForMaze(shown.Spec()), r.Source == controller.Script:
		return true
	case r.Source.IsUser() && !browser.IsSmallDevice():
		g.notices.Show(Notice{Topic: memoryTopic,
			Text: "A maze this large needs about " + words.Number(needs) + " MB of memory, which may be too much for a phone or a tablet."})
	}
	return g.Allows(needs, func() { g.controller.Ask(controller.Exactly(r)) })
}
