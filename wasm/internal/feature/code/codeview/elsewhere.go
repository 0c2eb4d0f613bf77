//go:build js && wasm

package codeview

import (
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/controller"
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
	case f.programs.NeedingConsent() != nil:
		return h.Card("Shared code", f.renderWaiting())
	case f.foremost() != nil:
		run := f.foremost()
		return h.Card("Verdict", f.renderVerdict(run, h.Button("Edit the code", func() { f.goToEditor(run.role()) })),
			f.shown[verdict.Generator].renderConsole(), f.shown[verdict.Solver].renderConsole())
	}
	return nil
}

// notify stands in for the panel where there is none.
func (f *Feature) notify(s settings.Settings) {
	f.Notices.Dismiss(noticeTopic)
	run := f.foremost()
	// Without a run there is at most a cover, which a player shows even with no panels.
	inCodeView := f.Screen.View() == f.view
	playerTells := (inCodeView || s.Get(settings.View) == settings.WatchView) && (s.ShowsPanels() || run == nil)
	switch {
	case inCodeView && !f.view.showsOnlyMaze(), playerTells:
	case f.programs.Missing() != nil:
		f.Notices.Show(shell.Notice{Topic: noticeTopic, Text: f.missingText(), Action: "Use my own code", Do: f.useOwnCode})
	case f.programs.NeedingConsent() != nil:
		f.Notices.Show(shell.Notice{Topic: noticeTopic, Text: "This maze needs code that came in a link or a file. It has not run.", Action: "Show the code", Do: f.showWaiting})
	case run != nil && !run.Verdict.OK():
		f.Notices.Show(shell.Notice{Topic: noticeTopic, Text: headline(run.JudgedRun) + ". " + run.Verdict.Message,
			Action: "Edit the code", Do: func() { f.goToEditor(run.role()) }})
	}
}

func (f *Feature) renderWaiting() h.Node {
	var listings []h.Node
	for _, draft := range f.programs.NeedingConsent() {
		listings = append(listings, h.If(draft.Changed(), h.El("p.muted", "You have changed this "+draft.Role.Noun()+" since it came.")), h.El("pre.listing", h.A("tabindex", "0"), h.A("role", "group"), h.Label("The shared "+draft.Role.Noun()), draft.Text))
	}
	return h.El(".stack", h.El("p", waitingText), listings, h.Button("Run this code", f.runWaiting, h.Primary))
}

func (f *Feature) showWaiting() {
	f.Dialogs.Open(&shell.Dialog{Title: "Shared code", Class: "code-dialog", Render: f.renderWaiting, OnClose: func() { f.notify(f.Controller.Shown()) }})
}

// runWaiting goes to the step that the link asked for.
func (f *Feature) runWaiting() {
	consent := f.workspace.Consent()
	f.Dialogs.Close()
	f.Controller.Ask(func(s settings.Settings) controller.Request {
		return playingWith(consent, s.WithKeysOf(f.asked, settings.Step, settings.Phase))
	})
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
	f.Controller.Ask(controller.SetThen(settings.Phase, "", playing))
}

// cover says why a player's maze is blank, and offers the way on.
func (f *Feature) cover(p *player.Player) h.Node {
	var text string
	var buttons []h.Node
	switch {
	case f.programs.Missing() != nil:
		text, buttons = f.missingText(), []h.Node{h.Button("Use my own code", f.useOwnCode)}
	case f.programs.NeedingConsent() != nil:
		listed := p == f.view.Player && !f.view.showsOnlyMaze() || p.Settings().ShowsPanels()
		text = "This maze needs code that came in a link or a file. It has not run."
		buttons = []h.Node{h.Button("Run this code", f.runWaiting, h.Primary), h.If(!listed, h.Button("Show the code", f.showWaiting))}
	default:
		return nil
	}
	return h.El(".stage-cover", h.El(".card.stack", h.El("p", h.A("role", "status"), text), h.El(".row", buttons)))
}

// goToEditor opens a role in the Code view, on the same maze.
func (f *Feature) goToEditor(role verdict.Role) {
	f.workspace.Showing = role
	key := [...]settings.Key{verdict.Generator: settings.Gen, verdict.Solver: settings.Solve}[role]
	f.Controller.Ask(func(s settings.Settings) controller.Request {
		if !s.ShowsPanels() { // which would hide the editor too
			s = s.With(settings.UI, "explain")
		}
		return controller.AsIs(s.InView(settings.CodeView).With(key, settings.Custom))
	})
}

// showFault pauses at the step of a verdict.
func (f *Feature) showFault(r *report) {
	f.workspace.Showing = r.role()
	f.Controller.Ask(func(s settings.Settings) controller.Request {
		return controller.AsIs(s.With(settings.Phase, r.role().Entry()).With(settings.Step, strconv.Itoa(r.Verdict.Step)))
	})
}
