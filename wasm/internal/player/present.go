//go:build js && wasm

package player

import (
	"cmp"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A Scene is what a view of runs has to show. Any node may be nil.
type Scene struct {
	// Class is the view's, for its styles.
	Class string
	// Stage is the maze. Tools go under it, and Diagram beside it.
	Stage, Tools, Diagram h.Node
	Side                  []h.Node
	// Title and Sentence are for [Transport.Present], where no stop of a tour takes their place.
	Title    string
	Sentence h.Node
}

// Arrange returns a view's root, with the stop of any tour under its playback.
func (t *Transport) Arrange(s Scene) h.Node {
	guide := t.page.Screen.Guide
	stop := guide.Editor()
	if heading := guide.Heading(); stop == nil && heading != nil {
		stop = h.El("section.card.stop-card", h.El(".stop-head", heading), guide.Words(nil))
	}
	return t.root(s, nil, nil, h.If(stop != nil, h.El(".stop-place", stop)))
}

// Present is [Transport.Arrange] for a lecture.
func (t *Transport) Present(s Scene) h.Node {
	guide := t.page.Screen.Guide
	s.Class += " presenting"
	heading, said := guide.Heading(), guide.Words(s.Sentence)
	if heading != nil {
		s.Class += " touring"
	}
	head := h.El(".stop-head", cmp.Or(heading, h.El("h2", s.Title)), h.El("span.slide-step", "Step "+words.Number(t.Clock.Position())), t.renderWaysOut())
	if said == nil && s.Sentence != nil {
		said = []h.Node{h.El(".step-said", s.Sentence)}
	}
	return t.root(s, head, h.If(said != nil, h.El(".card.stop-card", said)), nil)
}

// root keeps each part in one place, so that none loses the focus as a tour or a lecture begins.
func (t *Transport) root(s Scene, head, said, stop h.Node) h.Node {
	return h.El(".view", h.Class(s.Class, true), h.Class("with-side", s.Side != nil), h.Class("with-stop", stop != nil), head,
		h.El(".lead", s.Stage, s.Tools, said, t.Bar()), s.Diagram, stop, h.If(s.Side != nil, h.El(".side", s.Side)))
}

// stopPresenting goes back to the whole app, unless that is not the reader's to choose.
func (t *Transport) stopPresenting() (stopped bool) {
	if !t.page.Controller.Shown().Presents() || browser.Embedded() {
		return false
	}
	browser.Glue("page").Call("leaveFullScreen")
	t.page.Controller.Ask(controller.Set(settings.UI, ""))
	return true
}

func (t *Transport) renderWaysOut() h.Node {
	page := browser.Glue("page")
	leave := h.IconButton("Stop presenting", widget.CloseIcon, func() { t.stopPresenting() })
	if browser.Embedded() {
		leave = h.Live(t.page.Links.OpenInClew)
	}
	fullScreen := h.IconButton("Full screen", "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6", func() { page.Call("toggleFullScreen") })
	return h.El(".ways-out", h.If(page.Call("canFillScreen").Bool(), fullScreen), leave)
}

// Slide is part of shell.Lanes.
func (p *Player) Slide() h.Node {
	sentence := p.live(func(p *Player) h.Node { return h.El("p", p.Sentence()) })
	structure := p.live(func(p *Player) h.Node { return p.structureCard(true) })
	return p.transport.Present(Scene{Class: "watch", Stage: p.StageCard(), Side: p.PanelsWith(structure), Title: playback.Title(p.Run().Run()), Sentence: sentence})
}
