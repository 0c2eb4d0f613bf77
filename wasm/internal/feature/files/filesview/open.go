//go:build js && wasm

package filesview

import (
	"cmp"
	"errors"
	"path"
	"runtime"
	"slices"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"

	"clew/maze/mazefile"
	"clew/maze/runfile"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/inspect"
	"clew/wasm/internal/model/memory"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const openedTopic = "opened"

// A source is a file that was opened. It is kept, so that it can be read another way.
type source struct {
	file    js.Value
	name    string
	options mazefile.Options
	// reading has lost its maze, which lives on as packed.
	reading mazefile.Reading
	packed  string
	// again is set when the file is being read another way, which replaces no work.
	again bool
}

type opener struct {
	app  *shell.App
	last source
	// pictures shows the mazes that were read from pictures.
	pictures *pictureView
	problems problemList
	Others
}

func (o *opener) showDialog() {
	o.app.OpenDialog(&shell.Dialog{Title: "Open a maze", Class: "open-dialog", Render: func() h.Node { return h.Of(&OpenDialog{Opener: o}) }})
}

// An OpenDialog takes a file, or pasted text.
type OpenDialog struct {
	h.Core
	Opener *opener `vecty:"prop"`
}

// Render is part of vecty.Component.
func (d *OpenDialog) Render() vecty.ComponentOrHTML {
	o := d.Opener
	return d.Show(h.El(".stack",
		h.El(".drop-zone", h.Icon("M12 15V4M7.5 8.5L12 4l4.5 4.5M4 14v6h16v-6"), h.El("p", "Drop a file anywhere on the page, or"),
			widget.FileButton("Choose a file", "", func(file js.Value) { o.start(source{file: file, name: file.Get("name").String()}, true) }, h.Primary),
			h.El("p.muted", "Text, 0/1 grids, arrays in code, +--+ walls, hex digits, micromouse, Pacman, Moving AI, pictures, and whatever Clew saved.")),
		widget.Labelled("Or paste a maze", h.El("textarea.pasted", h.A("rows", "5"), h.A("wrap", "off"), h.A("spellcheck", "false"),
			h.A("placeholder", "#S#####\n#   # #\n### # #\n#     #\n#####G#"))),
		h.El(".dialog-buttons", h.Button("Earlier work…", o.app.ShowEarlierWork), h.Button("Open this text", func() {
			o.start(source{file: js.Global().Get("Blob").New([]any{h.ValueOf(".pasted")})}, true)
		}))))
}

// receive takes a file that was dropped or pasted.
func (o *opener) receive(file js.Value, name string) {
	o.start(source{file: file, name: name}, o.UseAsOutline == nil || o.app.Settings().Get(settings.View) != "edit")
}

// start opens a file for the user. Unless pictures is set, a picture is an outline.
func (o *opener) start(from source, pictures bool) {
	if o.OpenScript != nil && slices.Contains([]string{".js", ".py"}, strings.ToLower(path.Ext(from.name))) {
		o.app.CloseDialog()
		o.OpenScript(from.file)
		return
	}
	o.app.Dismiss("error")
	o.app.InTurn("Opening the maze", func(job *browser.Job) error {
		if backup, err := readBackup(job, from.file); err == nil && backup != "" {
			o.app.CloseDialog()
			return o.app.RestoreBackup(backup)
		}
		if isRun, err := o.openRun(job, from.file, true); isRun {
			if err != nil {
				o.explain(from, err)
			}
			return nil
		}
		again := func() { o.start(from, pictures) }
		if !o.app.Affords(memory.ForSaved(savedSize(job, from.file)), again) {
			return nil
		}
		reading, err := o.readAny(job, from, pictures)
		if err == mazefile.ErrPicture || err != nil && !pictures && browser.IsSVG(from.file) {
			o.app.CloseDialog()
			o.UseAsOutline(from.file)
			return nil
		}
		if err != nil {
			o.explain(from, err)
			return nil
		}
		o.app.CloseDialog()
		if !o.app.Affords(memory.ForMaze(reading.Layout.Spec), again) {
			return nil
		}
		return o.show(job, from, reading, shell.Request{Settings: o.app.Accepted().Without(settings.Solve, settings.Step), NewEntry: true})
	})
}

// openRun opens a file if it is a recorded run, or a list of problems. One that cannot be read at all is left to the reader of mazes, which says why.
func (o *opener) openRun(job *browser.Job, file js.Value, newEntry bool) (isRun bool, err error) {
	if isList, err := o.problems.open(job, file); isList {
		return true, err
	}
	head, need, err := browser.AdmitFile(job, file)
	if err != nil || o.OpenRun == nil || !runfile.Is(head) {
		return false, nil
	}
	whole, err := browser.ReadFile(job, file, need)
	if err == nil {
		err = o.OpenRun(job, whole, newEntry)
	}
	if err == nil {
		o.app.CloseDialog()
	}
	return true, err
}

func (o *opener) explain(from source, err error) {
	what := "The text"
	if from.name != "" {
		what = words.Quote(from.name)
	}
	notice := shell.Notice{Text: what + " was not opened: " + err.Error() + ".", IsError: true, Topic: "error"}
	if fault, ok := err.(*mazefile.Error); ok && fault.Stray {
		from.options.Lenient = true
		notice.Action, notice.Do = "Read it as floor", func() { o.start(from, true) }
	}
	if err == mazefile.ErrNoMaze {
		from.options.Picture.Insist = true
		notice.Action, notice.Do = "Open it anyway", func() { o.start(from, true) }
	}
	o.app.Notify(notice)
}

func (o *opener) apiOpen(job *browser.Job, args []js.Value) (any, error) {
	defer o.app.HoldFrames()()
	var from source
	var reading *mazefile.Reading
	var err error
	isRun := false
	from.file, err = job.Await(glue.Call("toBlob", args[0]))
	if err == nil {
		isRun, err = o.openRun(job, from.file, false)
		if !isRun {
			reading, err = o.readAny(job, from, true)
		}
	}
	if err != nil {
		return nil, errors.New("the file was not opened: " + err.Error())
	}
	if isRun {
		return nil, nil
	}
	base := o.app.Accepted().Without(settings.Step)
	if at := o.app.Status(); at.Solving && at.Done {
		base = base.With(settings.Step, "end")
	}
	return nil, o.show(job, from, reading, shell.Request{Settings: base})
}

// show puts a maze on screen in place of the one that base describes.
func (o *opener) show(job *browser.Job, from source, reading *mazefile.Reading, base shell.Request) error {
	from.packed, from.reading = mazefile.Pack(reading.Layout, reading.Maze, job.Pace), *reading
	from.reading.Layout, from.reading.Maze = nil, nil
	s := base.Without(settings.MazeKeys()...).WithPacked(from.packed, reading.Layout.Spec).With(settings.Step, base.Get(settings.Step))
	if view := s.Get(settings.View); view == "replay" || view == "edit" && reading.Layout.Shape.Solid {
		s = s.Without(settings.View)
	}
	if !reading.Layout.IsPlainSquares() {
		s = s.Without(settings.Diagonal) // which the card of an earlier map may have set
	}
	s = o.pictures.keep(job, from, reading.Layout, s)
	said := "Opened: " + inspect.Headline(reading.Form, reading.Layout, reading.Maze) + "."
	if reading.Layout.Graph.Cells() > 1<<18 {
		// The maze is built again from its packed text, in the memory that this one leaves.
		reading.Layout, reading.Maze = nil, nil
		job.Pace()
		runtime.GC()
	}
	previous, series := o.last, base.Series
	if from.again && series == "" {
		series = "reading " + from.name
	}
	o.last = from
	if err := o.app.Apply(job, shell.Request{Settings: s, Restart: true, NewEntry: base.NewEntry, Series: series, Title: cmp.Or(from.name, "Opened maze")}); err != nil {
		o.last = previous
		return err
	}
	for _, check := range from.reading.Checks {
		if check.Failed {
			said += " " + check.Text
			break
		}
	}
	if s.Get(settings.View) == "watch" || s.Get(settings.UI) != "full" {
		o.app.Announce(said)
		return nil
	}
	if n := len(from.reading.Guesses); n > 0 {
		said += " Clew made " + words.Count(n, "guess", "guesses") + "."
	}
	if from.reading.LeftOut != "" {
		said += " " + from.reading.LeftOut
	}
	o.app.Notify(shell.Notice{Text: said, Topic: openedTopic, Action: "Check it", Do: func() { o.app.GoTo("watch") }})
	return nil
}
