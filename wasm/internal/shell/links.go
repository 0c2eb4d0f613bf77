//go:build js && wasm

package shell

import (
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/widget/h"
)

var addressGlue = browser.Glue("address")

const tooLongTopic = "too long"

// Links turns what is shown into links and the address, and those into commands.
type Links struct {
	controller *controller.Controller
	screen     *Screen
	notices    *Notices
	library    *Library
	code       Code
	// leftOut names what is too long for the address bar.
	leftOut string
}

// Address returns a link to the app.
func Address(s settings.Settings) string { return addressGlue.Call("addressOf", s.Link()).String() }

// Link returns the settings that show someone else this very step, with any code that it needs.
func (l *Links) Link() settings.Settings {
	return l.screen.Guide.AddTo(l.WithCode(l.screen.Status().PausedHere(l.controller.Shown())))
}

// WithCode returns settings with whatever code of the student's a link to them needs. An exercise's has none.
func (l *Links) WithCode(s settings.Settings) settings.Settings {
	switch {
	case l.code == nil:
		return s
	case s.Has(settings.Exercise):
		return l.code.AddTo(s).Without(settings.Code, settings.Omitted)
	}
	return l.code.AddTo(s)
}

// WithSolution returns an exercise's settings with the work that is in its editors, for a student who has chosen to send that.
func (l *Links) WithSolution(s settings.Settings) settings.Settings { return l.code.AddSolutionTo(s) }

// DescribeCode names each piece of the student's code that a link to some settings carries.
func (l *Links) DescribeCode(s settings.Settings) []string {
	if l.code == nil {
		return nil
	}
	return l.code.Describe(s)
}

// OpenInClew returns the "Open in Clew" link, where the whole app is not on show.
// A SCORM package has none, since its page in a new tab would send no score.
func (l *Links) OpenInClew() h.Node {
	shown := l.controller.Shown()
	if shown.ShowsEverything() && !browser.Embedded() || browser.InPackage() {
		return nil
	}
	link, _ := l.addressOf(shown)
	return h.El("a.open-link", h.A("href", Address(link.Without(settings.UI))), h.A("target", "_blank"), h.A("rel", "noopener"), "Open in Clew")
}

// addressOf returns the address of what is shown, and the packed values that did not fit in it.
func (l *Links) addressOf(shown settings.Settings) (link, omitted settings.Settings) {
	s := l.screen.Guide.AddTo(l.WithCode(l.screen.Status().Resuming(shown)))
	return links.Abridge(s, func(k settings.Key) string {
		switch k {
		case settings.Code:
			return l.code.ID(s)
		case settings.Tour:
			return l.screen.Guide.ID()
		}
		return l.library.mazes.ID
	})
}

func (l *Links) write(shown settings.Settings, newEntry bool) {
	link, omitted := l.addressOf(shown)
	leftOut := ""
	switch {
	case omitted.Has(settings.Maze) || omitted.Has(settings.Mask):
		leftOut = "maze"
	case omitted.Has(settings.Code):
		leftOut = "code"
	case omitted.Has(settings.Tour):
		leftOut = "tour"
	}
	if shown.Has(settings.Exercise) && l.code != nil { // a solution that was received outlasts a reload, unseen
		omitted = omitted.WithKeysOf(l.code.AddTo(shown), settings.Code)
	}
	rest := ""
	if leftOut != "" || omitted.Has(settings.Code) {
		rest = omitted.Link()
	}
	addressGlue.Call("write", link.Link(), rest, newEntry)

	if leftOut == l.leftOut {
		return
	}
	l.leftOut = leftOut
	if leftOut == "" || !shown.ShowsEverything() {
		l.notices.Dismiss(tooLongTopic)
		return
	}
	l.notices.Show(Notice{Topic: tooLongTopic,
		Text: "This " + leftOut + " is too long to keep in a link, so the address works only in this browser. To share it, save it as a file."})
}

// visit returns the command that answers Back, Forward or an address typed by hand.
func (l *Links) visit(address string) controller.Command {
	return controller.Command{Source: controller.History, Run: func(job *jobs.Job, _ settings.Settings) (*controller.Request, error) {
		return l.follow(job, address)
	}}
}

// follow returns the request that shows a link in place of all the settings.
func (l *Links) follow(job *jobs.Job, text string) (*controller.Request, error) {
	l.notices.DismissErrors()
	r, err := l.merge(job, settings.Settings{}, text)
	r.Restart, r.FromLink = true, true
	return &r, err
}

// merge returns the request that shows base changed by settings text.
func (l *Links) merge(job *jobs.Job, base settings.Settings, text string) (r controller.Request, err error) {
	s, unknown, err := base.Merge(text)
	if err != nil {
		return r, err
	}
	r.Settings, err = links.Restore(s, func(id string) string {
		text, _ := l.library.LinkedMaze(job, id) // Restore says that the maze is lacking
		return text
	})
	r.Done = func(err error) {
		if err == nil && len(unknown) > 0 {
			l.reportUnknown(unknown)
		}
	}
	return r, err
}

func (l *Links) reportUnknown(names []string) {
	const mostNamed = 5
	var quoted []string
	for _, name := range names[:min(len(names), mostNamed)] {
		quoted = append(quoted, words.Quote(name))
	}
	l.notices.Show(Notice{Text: "Clew has no setting called " + words.Either(quoted) + ", and ignored it."})
}
