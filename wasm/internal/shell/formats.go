//go:build js && wasm

package shell

import (
	"errors"
	"syscall/js"

	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A Format is something that the maze on screen can be saved as.
type Format struct {
	// Name is what the API's save takes; Title is for people.
	Name, Title     string
	Extension, MIME string
	// Replaces is set for a drawing that takes the place of the flat one of its name, wherever it fits.
	Replaces bool
	// OfLink is set for a format that is made from the link, and so needs no maze on screen. Its Write may get none.
	OfLink bool
	// Unfit, if not nil, says why the format does not suit a maze, or returns "".
	Unfit func(shown *Shown) string
	// Write returns a JavaScript string or Uint8Array.
	Write func(job *jobs.Job, shown *Shown, options SaveOptions) (js.Value, error)
	// Run is set for a format of the run on screen, rather than of its maze.
	Run *RunFormat
}

// A RunFormat is what the Save dialog needs to offer a format of a run. Its functions may be nil.
type RunFormat struct {
	Purpose string
	// Still is set for a picture of the present step, which opens again as its maze.
	// The others make the run afresh, so playback need not wait for them.
	Still bool
	// Controls are shown while the format is chosen, and Reset is called when the dialog closes.
	Controls func(form *widget.Form) h.Node
	Reset    func()
	// Variant returns the last word of the file's name.
	Variant func() string
	// FileName returns the whole of that name, less its extension.
	FileName func() string
}

// ErrUnfit is for a Write that finds too late that its Unfit should have objected, as it now does.
var ErrUnfit = errors.New("the format does not suit this maze")

// SaveOptions are the choices of the Save dialog. The zero value saves what is on screen.
type SaveOptions struct {
	// Solution is "with" or "without" the route, or "" for as shown.
	Solution string
	// Width is a picture's width in pixels, or 0 for a fitting one.
	Width int
	// FromDialog is set if a RunFormat's own controls apply, and the file is for download, so that a Blob will do.
	FromDialog bool
}

// Why returns why f does not suit a maze, or "".
func (f *Format) Why(shown *Shown) string {
	if f.Unfit == nil {
		return ""
	}
	return f.Unfit(shown)
}
