//go:build js && wasm

package playview

import (
	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/ghost"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// prepareGhost unpacks a request's ghost, and takes one that does not fit g out of its
// settings. It returns the function that gives the ghost to the game on screen.
func (v *View) prepareGhost(r *controller.Request, g *dungeon.Game, pace maze.Pace) (show func()) {
	text := r.Get(settings.Ghost)
	found := ghost.Unpack(text, g, pace)
	// The ghost of the game before is simply left behind.
	damaged := found == nil && text != "" && (r.FromLink || text != v.Controller.Shown().Get(settings.Ghost))
	if found == nil {
		r.Settings = r.Without(settings.Ghost)
	}
	return func() {
		v.ghost = found
		if damaged {
			v.Notices.Show(shell.Notice{Topic: "ghost", Text: "The ghost in this link is damaged, or is from another dungeon, so it was left out. You can play without it."})
		} else {
			v.Notices.Dismiss("ghost")
		}
	}
}

// ghostNews is what the status line adds about a ghost.
func (v *View) ghostNews() string {
	if v.ghost == nil || v.ghost.Describe(v.game) == "" {
		return ""
	}
	return " " + v.ghost.Describe(v.game)
}

func (v *View) renderGhost() h.Node {
	if v.ghost == nil {
		return nil
	}
	if v.game.HasMinotaur() {
		return v.renderNote("A challenge", "Your friend has solved this puzzle. Can you do it in as few moves?",
			h.El("p.star-goals", "Your friend: "+describeScore(v.ghost.Score)))
	}
	return v.renderNote("A ghost to race", "The ghost walks the way that your friend walked. It moves when you move, and you see it only in the light of your torch.",
		h.El("p.star-goals", "The ghost: "+describeScore(v.ghost.Score)))
}

// challenge copies the score and the dungeon's link, with the walk as its ghost.
func (r *results) challenge() {
	v := r.view
	link := v.Links.WithCode(v.dungeonSettings()).With(settings.Ghost, ghost.Pack(v.game))
	if !links.Fits(link) {
		v.Notices.Show(shell.Notice{Topic: gameTopic, Text: "This maze is too large for a link. Save it as a file, and share that."})
		return
	}
	said := "Copied your score and the link to this dungeon, with your walk as a ghost to race."
	if v.game.HasMinotaur() {
		said = "Copied your score and the link to this puzzle. Your friend will see your score, but not your moves."
	}
	if !link.Has(settings.Ghost) || len(link.Link()) > links.Longest {
		link, said = link.Without(settings.Ghost), "Copied your score and the link to this dungeon. Your walk would make the link too long, so it has no ghost."
	}
	v.copy("I found the chest: "+describeScore(v.game.Score())+". Can you beat that? "+shell.Address(link), said)
}

// copy puts a text on the clipboard, or shows it where copying is not allowed.
func (v *View) copy(text, said string) {
	copying := glue.Call("copy", text)
	browser.Go(func(job *jobs.Job) {
		if _, err := browser.Await(job, copying); err != nil {
			said = "Copy this: " + text
		}
		v.Notices.Show(shell.Notice{Topic: gameTopic, Text: said})
	})
}
