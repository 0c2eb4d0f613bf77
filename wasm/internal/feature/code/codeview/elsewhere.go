//go:build js && wasm

package codeview

import (
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// What the student sees of their code outside the Code view.

const (
	noticeTopic = "code"
	waitingText = "This code came in a link or a file, and has not run. It can reach only the maze, and your own code is kept."
)

// panel is a card beside the maze in Watch.
func (f *Feature) panel(p *player.Player) h.Node {
	switch {
	case p == f.view.Player:
	case f.programs.Awaited() != nil:
		return h.Card("Shared code", f.renderWaiting())
	case f.foremost() != nil:
		run := f.foremost()
		return h.Card("Verdict", f.renderVerdict(run, h.Button("Edit the code", func() { f.goToEditor(run.role()) })),
			f.shown[student.Generator].renderConsole(), f.shown[student.Solver].renderConsole())
	}
	return nil
}

// notify stands in for the panel where there is none.
func (f *Feature) notify(s settings.Settings) {
	f.app.Dismiss(noticeTopic)
	view, mode := s.Get(settings.View), s.Get(settings.UI)
	switch run := f.foremost(); {
	case view == viewName || view == "watch" && (mode == "full" || mode == "explain" || run == nil):
	case f.programs.Missing() != nil:
		f.app.Notify(shell.Notice{Topic: noticeTopic, Text: f.missingText(), Action: "Use my own code", Do: f.useOwnCode})
	case f.programs.Awaited() != nil:
		f.app.Notify(shell.Notice{Topic: noticeTopic, Text: "This maze needs code that came in a link or a file. It has not run.", Action: "Show the code", Do: f.showWaiting})
	case run != nil && !run.Verdict.OK():
		f.app.Notify(shell.Notice{Topic: noticeTopic, Text: headline(run.Run) + ". " + run.Verdict.Message,
			Action: "Edit the code", Do: func() { f.goToEditor(run.role()) }})
	}
}

func (f *Feature) renderWaiting() h.Node {
	var listings []h.Node
	for _, draft := range f.programs.Awaited() {
		listings = append(listings, h.If(draft.Changed(), h.El("p.muted", "You have changed this "+draft.Role.Noun()+" since it came.")), h.El("pre.listing", h.A("tabindex", "0"), h.A("role", "group"), h.Label("The shared "+draft.Role.Noun()), draft.Text))
	}
	return h.El(".stack", h.El("p", waitingText), listings, h.Button("Run this code", f.runWaiting, h.Primary))
}

func (f *Feature) showWaiting() {
	f.app.OpenDialog(&shell.Dialog{Title: "Shared code", Class: "code-dialog", Render: f.renderWaiting, OnClose: func() { f.notify(f.app.Settings()) }})
}

// runWaiting goes to the step that the link asked for.
func (f *Feature) runWaiting() {
	f.workspace.Allow()
	f.app.CloseDialog()
	f.app.Ask(shell.Request{Settings: f.app.Wanted().WithKeysOf(f.asked, settings.Step, settings.Phase), Restart: true, Play: true})
}

func (f *Feature) missingText() string {
	var nouns []string
	for _, d := range f.programs.Missing() {
		nouns = append(nouns, d.Role.Noun())
	}
	return "This link lacks its code: the " + strings.Join(nouns, " and ") + " did not fit in a link. Ask its sender for the code as a file."
}

func (f *Feature) useOwnCode() {
	for _, d := range f.programs.Missing() {
		f.workspace.Open(f.workspace.Mine(d.Role))
	}
	f.app.Ask(playing(f.app.Wanted().Without(settings.Phase)))
}

// cover says why a player's maze is blank, and offers the way on.
func (f *Feature) cover(p *player.Player) h.Node {
	var text string
	var buttons []h.Node
	switch mode := f.app.Settings().Get(settings.UI); {
	case f.programs.Missing() != nil:
		text, buttons = f.missingText(), []h.Node{h.Button("Use my own code", f.useOwnCode)}
	case f.programs.Awaited() != nil:
		listed := p == f.view.Player || mode == "full" || mode == "explain"
		text = "This maze needs code that came in a link or a file. It has not run."
		buttons = []h.Node{h.Button("Run this code", f.runWaiting, h.Primary), h.If(!listed, h.Button("Show the code", f.showWaiting))}
	default:
		return nil
	}
	return h.El(".stage-cover", h.El(".card.stack", h.El("p", h.A("role", "status"), text), h.El(".row", buttons)))
}

// goToEditor opens a role in the Code view, on the same maze.
func (f *Feature) goToEditor(role student.Role) {
	f.workspace.Showing = role
	f.app.Change(f.app.Wanted().InView(viewName).With([...]settings.Key{settings.Gen, settings.Solve}[role], settings.Custom))
}

// showFault pauses at the step of a verdict.
func (f *Feature) showFault(r *report) {
	f.workspace.Showing = r.role()
	f.app.Change(f.app.Wanted().With(settings.Phase, r.role().Entry()).With(settings.Step, strconv.Itoa(r.Verdict.Step)))
}
