//go:build js && wasm

package filesview

import (
	"cmp"
	"fmt"
	"runtime"
	"syscall/js"

	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/incoming"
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
	// fromLibrary is set when the user has chosen it from their earlier work.
	fromLibrary bool
}

type opener struct {
	Needs
	last source
	// pictures shows the mazes that were read from pictures.
	pictures *pictureView
	problems problemList
	Others
}

func (o *opener) showDialog() {
	o.Dialogs.Open(&shell.Dialog{Title: "Open a maze", Class: "open-dialog", Render: o.renderDialog})
}

// renderDialog takes a file, or pasted text.
func (o *opener) renderDialog() h.Node {
	return h.El(".stack",
		h.El(".drop-zone", h.Icon("M12 15V4M7.5 8.5L12 4l4.5 4.5M4 14v6h16v-6"), h.El("p", "Drop a file anywhere on the page, or"),
			widget.FileButton("Choose a file", "", func(file js.Value) { o.start(source{file: file, name: file.Get("name").String()}, true) }, h.Primary),
			h.El("p.muted", "Text, 0/1 grids, arrays in code, +--+ walls, hex digits, micromouse, Pacman, Moving AI, pictures, and whatever Clew saved.")),
		widget.Labelled("Or paste a maze", h.El("textarea.pasted", h.A("rows", "5"), h.A("wrap", "off"), h.A("spellcheck", "false"),
			h.A("placeholder", "#S#####\n#   # #\n### # #\n#     #\n#####G#"))),
		h.El(".dialog-buttons", h.Button("Earlier work…", o.Library.ShowEarlierWork), h.Button("Open this text", func() {
			o.start(source{file: js.Global().Get("Blob").New([]any{h.ValueOf(".pasted")})}, true)
		})))
}

// receive takes a file that was dropped or pasted.
func (o *opener) receive(file js.Value, name string) {
	_, takesOutlines := o.Screen.View().(shell.OutlineTaker)
	o.start(source{file: file, name: name}, !takesOutlines)
}

// start opens a file for the user. Unless pictures is set, a picture is an outline.
func (o *opener) start(from source, pictures bool) {
	if o.OpenScript != nil && files.IsScript(from.name) {
		o.Dialogs.Close()
		o.OpenScript(from.file)
		return
	}
	o.Notices.Dismiss(shell.ErrorTopic)
	o.Controller.Do(controller.Command{Source: controller.Input, Label: "Opening the maze", Run: func(job *jobs.Job, s settings.Settings) (*controller.Request, error) {
		return o.open(job, s, from, pictures)
	}})
}

// open returns the request that shows a file, if it has anything to show.
func (o *opener) open(job *jobs.Job, s settings.Settings, from source, pictures bool) (*controller.Request, error) {
	file, err := openFile(job, from.file)
	if err == nil && file.Kind == incoming.Backup {
		o.Dialogs.Close()
		return nil, o.Library.RestoreBackup(job, file)
	}
	var request *controller.Request
	if err == nil {
		request, err = o.openForUser(job, s, from, file, pictures)
	}
	if err != nil {
		o.explain(from, err)
	}
	return request, nil
}

// openForUser asks before it takes much memory, which a call of the API does not.
func (o *opener) openForUser(job *jobs.Job, s settings.Settings, from source, file *incoming.File, pictures bool) (*controller.Request, error) {
	again := func() { o.start(from, pictures) }
	switch {
	case o.takesAsRun(file):
		return o.openRun(job, s, file)
	case file.IsImage() && file.Kind != incoming.Netpbm && !pictures:
		o.Dialogs.Close()
		o.UseAsOutline(from.file)
		return nil, nil
	case file.Kind == incoming.SavedMaze && !o.Memory.Allows(memory.ForSaved(int(file.Size)), again):
		return nil, nil
	}
	reading, err := o.readMaze(job, from, file)
	if err != nil {
		return nil, err
	}
	o.Dialogs.Close()
	if !o.Memory.Allows(memory.ForMaze(reading.Layout.Spec), again) {
		return nil, nil
	}
	return o.requestFor(job, s.Without(settings.Solve), from, reading), nil
}

func (o *opener) takesAsRun(file *incoming.File) bool {
	return file.Kind == incoming.Problems || o.readerOf(file) != nil
}

// readerOf returns the other feature's function that opens a file, if any does.
func (o *opener) readerOf(file *incoming.File) Reader {
	return map[incoming.Kind]Reader{incoming.RecordedRun: o.OpenRun, incoming.Tour: o.OpenTour}[file.Kind]
}

// openRun opens a recorded run, a tour, or a list of problems to run.
func (o *opener) openRun(job *jobs.Job, s settings.Settings, file *incoming.File) (*controller.Request, error) {
	data, err := file.Bytes()
	if err != nil {
		return nil, err
	}
	if file.Kind == incoming.Problems {
		return nil, o.problems.open(job, data)
	}
	request, err := o.readerOf(file)(job, s, data)
	if err == nil {
		o.Dialogs.Close()
	}
	return request, err
}

func (o *opener) explain(from source, err error) {
	what := "The text"
	if from.name != "" {
		what = words.Quote(from.name)
	}
	notice := shell.Notice{Text: what + " was not opened: " + err.Error() + ".", IsError: true, Topic: shell.ErrorTopic}
	if fault, ok := err.(*mazefile.Error); ok && fault.Stray {
		from.options.Lenient = true
		notice.Action, notice.Do = "Read it as floor", func() { o.start(from, true) }
	}
	o.Notices.Show(notice)
}

func (o *opener) apiOpen(job *jobs.Job, s settings.Settings, args []js.Value) (shell.Answer, error) {
	job.Label = "Opening the maze"
	request, err := o.openData(job, s, args[0])
	if err != nil {
		return shell.Answer{}, fmt.Errorf("the file was not opened: %w", err)
	}
	return shell.Answer{Request: request}, nil
}

func (o *opener) openData(job *jobs.Job, s settings.Settings, data js.Value) (*controller.Request, error) {
	blob, err := browser.Await(job, glue.Call("toBlob", data))
	if err != nil {
		return nil, err
	}
	file, err := openFile(job, blob)
	if err != nil {
		return nil, err
	}
	if o.takesAsRun(file) {
		return o.openRun(job, s, file)
	}
	from := source{file: blob}
	reading, err := o.readMaze(job, from, file)
	if err != nil {
		return nil, err
	}
	if at := o.Screen.Status(); at.Solving && at.Done {
		s = s.With(settings.Step, "end")
	}
	return o.requestFor(job, s, from, reading), nil
}

// requestFor returns the request that shows a file's maze in place of the one that base describes.
func (o *opener) requestFor(job *jobs.Job, base settings.Settings, from source, reading *mazefile.Reading) *controller.Request {
	image := decoded.pictureFile // before any pause, in which another may be decoded
	from.packed = mazefile.Pack(reading.Layout, reading.Maze, job.Pace)
	if o.DungeonOf != nil {
		if game, found := o.DungeonOf(base, reading, from.packed, job.Pace); found {
			return &controller.Request{Settings: game, Restart: true, Title: cmp.Or(from.name, "Opened maze")}
		}
	}
	from.reading = *reading
	from.reading.Layout, from.reading.Maze = nil, nil
	s := base.Without(settings.MazeKeys()...).WithPacked(from.packed, reading.Layout.Spec).WithKeysOf(base, settings.Step)
	if !reading.Layout.IsPlainSquares() {
		s = s.Without(settings.Diagonal) // which the card of an earlier map may have set
	}
	if from.fromLibrary {
		s, from.fromLibrary = o.Library.WithKeptEnds(job, s), false
	}
	s = o.Screen.InViewThatFits(s)
	needsTaps := reading.Overlay != nil && reading.Overlay.NeedsTaps
	if needsTaps && s.ShowsEverything() && s.Get(settings.View) != settings.PrintView {
		s = s.Without(settings.View) // only Watch can ask for the taps
	}
	goals := reading.Maze.Goals
	if needsTaps {
		goals = nil
	}
	headline := inspect.Headline(reading.Form, reading.Layout, goals)
	if reading.Layout.Graph.Cells() > 1<<18 {
		// The maze is built again from its packed text, in the memory that this one leaves.
		reading.Layout, reading.Maze = nil, nil
		job.Pace()
		runtime.GC()
	}

	opened := &openedFile{opener: o, from: from, headline: headline}
	if from.reading.Overlay != nil {
		opened.image = image
	}
	request := &controller.Request{Settings: s, Restart: true, Title: cmp.Or(from.name, "Opened maze"), Attachment: opened}
	if from.again {
		request.EditGroup = "reading " + from.name
	}
	return request
}

// An openedFile is a file on its way to the screen.
type openedFile struct {
	*opener
	from     source
	headline string
	// image is nil unless the file is a picture.
	image *pictureFile
}

// Commit is part of controller.Attachment.
func (f *openedFile) Commit() {
	f.last = f.from
	if f.image != nil {
		f.pictures.keep(f.from, f.image)
	}
}

// report says what was opened: in a notice, unless the card is there to say it.
func (o *opener) report(headline string, reading mazefile.Reading) {
	said := files.Opened(headline, reading)
	if s := o.Controller.Shown(); s.Get(settings.View) == settings.WatchView || !s.ShowsEverything() {
		shell.Announce(said)
		return
	}
	o.Notices.Show(shell.Notice{Text: said + files.Doubts(reading), Topic: openedTopic, Action: "Check it", Do: func() { o.Screen.GoTo(settings.WatchView) }})
}
