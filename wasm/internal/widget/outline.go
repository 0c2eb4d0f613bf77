//go:build js && wasm

package widget

import (
	"syscall/js"

	"clew/maze/mazefile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/widget/h"
)

// WordRow asks for a word to shape a maze as.
func WordRow(use func(word string)) h.Node {
	send := func() { use(h.ValueOf(".outline-word")) }
	field := h.El("input.outline-word", h.A("type", "text"), h.Label("Word"), h.A("placeholder", "A word or a name"),
		h.A("maxlength", "40"), h.A("autocomplete", "off"), h.OnEnter(send))
	return h.El(".row", field, h.Button("Use word", send))
}

// WordOutline returns the shape of a word in the system's font.
func WordOutline(job *jobs.Job, word string) (*outline.Figure, error) {
	return outline.OfWord(word, func(lines string, size, lineHeight int) mazefile.Picture {
		return browser.PictureFrom(job, browser.Glue("files").Call("lettering", lines, size, lineHeight))
	}, job.Pace)
}

// PictureOutline returns the shape in a picture file.
func PictureOutline(job *jobs.Job, file js.Value) (*outline.Figure, error) {
	picture, err := browser.Silhouette(job, file)
	if err != nil {
		return nil, err
	}
	return outline.OfPicture(picture, job.Pace)
}
