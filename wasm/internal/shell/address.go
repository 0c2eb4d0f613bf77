//go:build js && wasm

package shell

import (
	"strings"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/widget/h"
)

var addressGlue = browser.Glue("address")

// longestLink is a length that browsers, mail programs and course sites all keep whole.
const longestLink = 8000

// FitsInLink reports whether settings are short enough to share as a link.
func (a *App) FitsInLink(s settings.Settings) bool {
	return len(s.Get(settings.Maze))+len(s.Get(settings.Mask))+len(s.Get(settings.Code)) <= longestLink
}

// abridge splits settings into a link that fits, and the packed values that it names as omitted.
func (a *App) abridge(s settings.Settings) (link, omitted settings.Settings) {
	var entries []string
	for !a.FitsInLink(s) {
		longest := settings.Maze
		for _, k := range [...]settings.Key{settings.Mask, settings.Code} {
			if len(s.Get(k)) > len(s.Get(longest)) {
				longest = k
			}
		}
		id := a.mazeID
		if longest == settings.Code {
			id = a.parts.Code.ID(s)
		}
		omitted, s = omitted.WithKeysOf(s, longest), s.Without(longest)
		entries = append(entries, string(longest)+"."+id)
	}
	if id := s.OmittedID(settings.Code); id != "" && !omitted.Has(settings.Code) {
		entries = append(entries, string(settings.Code)+"."+id)
	}
	return s.With(settings.Omitted, strings.Join(entries, ",")), omitted
}

// withOmittedMaze puts back a maze that was too long for its link, if this browser has kept it.
func (a *App) withOmittedMaze(s settings.Settings) (settings.Settings, error) {
	for _, k := range [...]settings.Key{settings.Maze, settings.Mask} {
		if id := s.OmittedID(k); id != "" && !s.Has(k) {
			kept, _ := settings.Parse(a.work.Text(id)) // nothing kept gives no value
			s = s.WithKeysOf(kept, k)
		}
	}
	return s, s.CheckWhole()
}

// Address returns a link to the app.
func Address(s settings.Settings) string { return addressGlue.Call("addressOf", s.Link()).String() }

// WriteAddress brings the address bar up to date, unless the app is still catching up with it.
func (a *App) WriteAddress() {
	if a.following > 0 {
		return
	}
	link, omitted := a.abridge(a.WithCode(a.Place()))
	leftOut, rest := "", ""
	switch {
	case omitted.Has(settings.Maze) || omitted.Has(settings.Mask):
		leftOut = "maze"
	case omitted.Has(settings.Code):
		leftOut = "code"
	}
	if leftOut != "" {
		rest = omitted.Link()
	}
	addressGlue.Call("write", link.Link(), rest)
	if leftOut == a.leftOut {
		return
	}
	const topic = "too long"
	a.leftOut = leftOut
	if leftOut == "" || link.Get(settings.UI) != "full" {
		a.Dismiss(topic)
		return
	}
	a.Notify(Notice{Topic: topic, Text: "This " + leftOut + " is too long to keep in a link, so the address works only in this browser. To share it, save it as a file."})
}

// followAddress answers Back, Forward and an address typed by hand.
func (a *App) followAddress(address string) {
	a.following++
	t := a.joinQueue()
	browser.Go(func(job *browser.Job) {
		a.awaitTurn(t, job)
		err := a.follow(job, address)
		a.endTurn(t)
		if err != errCancelled {
			a.Complain(err)
		} else if a.following == 1 {
			_, _ = job.Await(addressGlue.Call("returnToShown")) // never rejects
		}
		a.following--
		a.WriteAddress()
	})
}

// OpenLink returns the "Open in Clew" link, where the whole app is not on show.
func (a *App) OpenLink() h.Node {
	if a.settings.Get(settings.UI) == "full" && !browser.Embedded() {
		return nil
	}
	link, _ := a.abridge(a.WithCode(a.Place()))
	return h.El("a.open-link", h.A("href", Address(link.Without(settings.UI))), h.A("target", "_blank"), h.A("rel", "noopener"), "Open in Clew")
}
