//go:build js && wasm

// Package shareview is the Share dialog: a link and embed code for the present settings, with a live preview.
package shareview

import (
	"cmp"
	"strings"
	"syscall/js"

	"clew/maze/poster"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/share/snippet"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

var glue = browser.Glue("share")

// Needs are the parts of the page that Share uses.
type Needs struct {
	Controller *controller.Controller
	Screen     *shell.Screen
	Notices    *shell.Notices
	Dialogs    *shell.Dialogs
	Links      *shell.Links
}

// Share is the choices made in the dialog.
type Share struct {
	Needs
	// OfferPackage, if not nil, returns what opens a SCORM package of some settings, or nil if they give no score.
	OfferPackage func(settings.Settings) (open func())
	// openPackage is that for the dialog that is open.
	openPackage func()

	// chosen is the app as it was when the dialog opened, with the choices made since.
	chosen settings.Settings
	// start is "playing", "paused" (at the chosen step) or "end"; for a tour, "first stop" or "this stop".
	// It is empty for settings that were given whole.
	start string
	// withSolution is set if the student has chosen to send their work on an exercise.
	withSolution bool
	form         widget.Form
	// height is what the preview last asked for.
	height int
	// poster is that of the choices. It is empty while drawing is at work.
	poster  poster.Poster
	drawing *jobs.Job
	// copied names the text that was last copied, and outcome says how that went.
	copied, outcome string

	onResize, onCopied js.Func
}

// New returns Share.
func New(page Needs) *Share {
	d := &Share{Needs: page}
	d.onResize = browser.Handler(func(args []js.Value) {
		d.height = args[0].Int()
	})
	d.onCopied = browser.Handler(func(args []js.Value) {
		d.outcome = "Copied"
		if !args[0].Bool() {
			d.outcome = "Copy the selected text with Ctrl+C or ⌘C"
		}
	})
	return d
}

// Button is for the header.
func (d *Share) Button() h.Node { return h.Button("Share or embed", d.open) }

// LessonsLink leads to the site's lessons. It is nil in clew.html, which has none.
func LessonsLink() h.Node {
	return h.If(!isSingleFile(), newTab("a.button", "lessons.html", "Ready-made lessons"))
}

// FirstTourLink leads to the first of those lessons.
func FirstTourLink() h.Node {
	return h.If(!isSingleFile(), newTab("a", "lesson.html", "Take the first tour"))
}

func isSingleFile() bool { return glue.Call("isSingleFile").Bool() }

func newTab(selector, href, text string) h.Node {
	return h.El(selector, h.A("href", href), h.A("target", "_blank"), text)
}

func (d *Share) open() {
	d.begin(d.Links.Link(), "playing")
	if d.chosen.Has(settings.Tour) {
		d.start = "first stop"
	}
	if !links.Fits(d.atStart()) {
		notice := shell.Notice{Text: "This is too much to fit in a link. Save it as a file, and share that.", IsError: true}
		if d.openPackage != nil {
			notice.Action, notice.Do = packageLabel, d.openPackage
		}
		d.Notices.Show(notice)
		return
	}
	switch step := d.Links.WithCode(d.Screen.Status().Resuming(d.Controller.Shown())).Get(settings.Step); {
	case d.chosen.Has(settings.Tour):
	case step == "end":
		d.start = "end"
	case step != "":
		d.start = "paused"
	}
	if d.chosen.Get(settings.Step) == "end" {
		d.chosen = d.chosen.With(settings.Step, "0")
	}
	d.show()
}

// OpenFor opens the dialog for some settings other than those on screen, and adds nothing to them.
func (d *Share) OpenFor(s settings.Settings) {
	d.begin(s, "")
	d.show()
}

func (d *Share) begin(chosen settings.Settings, start string) {
	const usualHeight = 560
	d.chosen, d.start = chosen, start
	d.height, d.copied, d.withSolution = usualHeight, "", false
	d.form.Clear()
	d.offerPackage()
}

const packageLabel = "Make a SCORM package…"

func (d *Share) offerPackage() {
	if d.OfferPackage != nil {
		d.openPackage = d.OfferPackage(d.chosen)
	}
}

func (d *Share) renderPackage() h.Node {
	return h.If(d.openPackage != nil, h.El(".share-package",
		h.El("p", "To get students’ scores in Moodle or Canvas:"), h.Button(packageLabel, d.openPackage)))
}

func (d *Share) show() {
	d.Dialogs.Open(&shell.Dialog{Title: "Share or embed", Class: "share", Render: d.render, OnClose: d.closed})
	d.changed()
}

func (d *Share) closed() {
	d.drawing.Cancel()
	glue.Call("closePreview")
}

// drawPoster makes the maze afresh, since the chosen step need not be the one on screen.
func (d *Share) drawPoster() {
	d.drawing.Cancel()
	d.poster = poster.Poster{}
	d.drawing = browser.Go(func(job *jobs.Job) {
		d.poster, _ = poster.Of(d.shared(), job.Pace) // the preview says what is wrong with settings that have none
		d.drawing = nil
	})
}

// shared returns the settings that the choices add up to.
func (d *Share) shared() settings.Settings {
	if d.withSolution {
		return d.Links.WithSolution(d.atStart())
	}
	return d.atStart()
}

func (d *Share) atStart() settings.Settings {
	tour := settings.Settings{}.WithKeysOf(d.chosen, settings.Tour, settings.UI, settings.Theme)
	switch d.start {
	case "first stop":
		return tour
	case "this stop":
		return tour.WithKeysOf(d.chosen, settings.Stop)
	case "playing":
		// After Solve, the lesson is the search and not the carving.
		if d.Controller.Shown().Get(settings.Phase) == "solve" {
			return d.chosen.Without(settings.Step).With(settings.Phase, "solve")
		}
		return d.chosen.Without(settings.Step, settings.Phase)
	case "end":
		return d.chosen.With(settings.Step, "end").Without(settings.Phase)
	}
	return d.chosen
}

// width is the iframe's: a column of text, or enough for the controls to stand beside the maze.
func (d *Share) width() int {
	if d.chosen.ShowsEverything() || d.chosen.Presents() {
		return 1040
	}
	return 760
}

func (d *Share) changed() {
	d.copied = ""
	d.offerPackage()
	if !isSingleFile() {
		d.drawPoster()
	}
	glue.Call("showPreview", d.shared().Link(), d.width(), d.onResize)
}

// setter returns the handler of a list for a key.
func (d *Share) setter(k settings.Key) func(string) {
	return func(value string) {
		if value == k.Default() {
			value = ""
		}
		d.chosen = d.chosen.With(k, value)
		d.changed()
	}
}

func (d *Share) setStep(text string, refuse func(error)) {
	chosen, err := d.chosen.Set(settings.Step, cmp.Or(text, "0"))
	d.chosen = chosen
	d.changed()
	refuse(err)
}

const elementCode = "element code"

// render gives the choices, the preview and the texts to copy.
func (d *Share) render() h.Node {
	page := glue.Call("pageAddress").String()
	var element h.Node
	if !isSingleFile() {
		element = d.output(elementCode, "Embed in your own HTML page (element)", func(s settings.Settings) string { return snippet.Element(page, s, d.poster) })
	}
	return h.El(".share-body",
		h.El(".stack", d.choices(), h.Slot(glue.Call("previewBox")), h.El("p.muted", "This is what someone else will see.")),
		h.El(".stack",
			d.renderCode(),
			d.output("link", "Link", func(s settings.Settings) string { return snippet.Link(page, s) }),
			d.output("iframe code", "Embed in Canvas and most course sites (iframe)", func(s settings.Settings) string { return snippet.Frame(page, s, d.width(), d.height) }),
			element,
			h.If(glue.Call("isLocal").Bool(), h.El("p.share-warning",
				"This address works only on this computer. To share with others, put Clew on a website and open it there.")),
			d.renderPackage()),
		footer())
}

func (d *Share) choices() h.Node {
	var start, step h.Node
	setStart := func(start string) {
		d.start = start
		d.changed()
	}
	switch {
	case d.chosen.Has(settings.Tour):
		start = widget.Select("Start the tour", d.start, h.Options("first stop", "At its first stop", "this stop", "At this stop"), setStart)
	case d.Screen.View().Playback() != nil && d.start != "":
		start = widget.Select("Start", d.start, h.Options("playing", "Playing", "paused", "Paused", "end", "Finished"), setStart)
		step = h.Of(&widget.TextField{Form: &d.form, Label: "At step", Value: d.chosen.Get(settings.Step), Commit: d.setStep, Disabled: d.start != "paused", Parts: []any{h.Numeric}})
	}
	return h.El(".share-choices",
		widget.Select("Show", d.chosen.Get(settings.UI),
			h.Options("full", "Everything", "present", "As a lecture", "explain", "Maze and explanation", "player", "Maze and playback", "none", "Maze only"), d.setter(settings.UI)),
		widget.Select("Theme", d.chosen.Get(settings.Theme), h.Options("auto", "Reader’s", "light", "Light", "dark", "Dark"), d.setter(settings.Theme)),
		start, step)
}

func (d *Share) output(name, label string, text func(settings.Settings) string) h.Node {
	outcome := ""
	if d.copied == name {
		outcome = d.outcome
	} else if name == elementCode && d.drawing != nil {
		outcome = "Its picture is still being drawn"
	}
	return h.El(".share-output",
		widget.Labelled(label, h.El("textarea", h.Flag("readonly", true), h.A("name", name), h.A("spellcheck", "false"), h.Value(text(d.shared())))),
		h.Button("Copy "+name, func() {
			if d.form.Blocks() {
				return
			}
			d.copied, d.outcome = name, ""
			glue.Call("copy", name, text(d.shared()), d.onCopied)
		}),
		h.El("span", h.A("role", "status"), outcome))
}

// renderCode says which code the link includes. Where there is no code to speak of, it says nothing.
func (d *Share) renderCode() h.Node {
	included := d.Links.DescribeCode(d.chosen)
	switch {
	case d.start == "":
		return h.El("p.share-code", h.El("strong", "Includes the exercise: "), "its title, brief, starter code, rule and maze, and no other code.")
	case d.chosen.Has(settings.Tour):
		return h.El("p.share-code", h.El("strong", "Includes the whole tour, "), "with its answers and any code that its stops run.")
	case d.chosen.Has(settings.Exercise):
		return d.renderSolution()
	case included != nil:
		return h.El("p.share-code", h.El("strong", "Includes code: "), strings.Join(included, ", and ")+". Anyone with the link can read it.")
	case d.chosen.Get(settings.View) == settings.CodeView:
		return h.El("p.share-code", h.El("strong", "Includes no code. "), "Readers will see their own.")
	}
	return nil
}

func (d *Share) renderSolution() h.Node {
	fits := links.Fits(d.Links.WithSolution(d.chosen))
	said := "The link has the exercise, and none of your code."
	switch {
	case !fits:
		said += " Your solution is too long for a link, so download it and send the file."
	case d.withSolution:
		said = "The link has the exercise and your solution. Anyone with the link can read it."
	}
	include := func(on bool) {
		d.withSolution = on
		d.changed()
	}
	return h.El(".share-code", h.Switch("Include my solution", d.withSolution, include, h.Disabled(!fits)), h.El("p", said))
}

func footer() h.Node {
	if isSingleFile() {
		return h.El("p.share-foot", "This page is the whole of Clew in one file. Copy it anywhere, and it works offline.")
	}
	blocked := ""
	if browser.Embedded() {
		blocked = "If the page around Clew blocks downloads, open that link in a new tab. "
	}
	return h.El("p.share-foot", "No internet in class? ",
		h.El("a", h.A("href", "clew.html"), h.A("download", "clew.html"), "Download Clew as one file"),
		", and open it from any disk. ", blocked, newTab("a", "licences.txt", "Licences"))
}
