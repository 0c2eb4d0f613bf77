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
	needs := memory.ForMaze(r.Spec())
	if r.Source == controller.Script || needs <= memory.ForMaze(g.controller.Shown().Spec()) {
		return true
	}
	return g.Allows(needs, func() { g.controller.Ask(controller.Exactly(r)) })
}

// warn tells someone who has made a large maze that smaller devices may not cope with it.
func (g *MemoryGuard) warn(t controller.Transition) {
	needs := memory.ForMaze(t.After.Spec())
	switch {
	case t.Source == controller.Script || t.After.SameMaze(t.Before):
	case needs < memory.Risky:
		g.notices.Dismiss(memoryTopic)
	case needs > memory.ForMaze(t.Before.Spec()) && t.Source.IsUser() && !browser.IsSmallDevice():
		g.notices.Show(Notice{Topic: memoryTopic,
			Text: "A maze this large needs about " + words.Number(needs) + " MB of memory, which may be too much for a phone or a tablet."})
	}
}
