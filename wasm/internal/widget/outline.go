//go:build js && wasm

package widget

import (
	"errors"
	"syscall/js"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/incoming"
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
	return outline.OfWord(word, func(lines string, size, lineHeight int) outline.Picture {
		return outline.PictureOf(browser.Pixels(browser.Glue("files").Call("lettering", lines, size, lineHeight)))
	}, job.Pace)
}

// PictureOutline returns the shape in a picture file.
func PictureOutline(job *jobs.Job, file js.Value) (*outline.Figure, error) {
	opened, err := incoming.Open(browser.FileReader(job, file), browser.FileSize(file))
	if err != nil {
		return nil, err
	}
	isSVG := opened.Kind == incoming.Drawing || file.Get("type").String() == "image/svg+xml"
	if !isSVG && opened.Kind != incoming.Picture {
		return nil, errors.New("an outline needs a picture that is not a saved maze: a PNG, JPEG, GIF, BMP, WebP or SVG")
	}
	small, err := browser.Await(job, browser.Glue("files").Call("smallCopy", file, isSVG))
	if err != nil {
		return nil, err
	}
	return outline.OfPicture(outline.PictureOf(browser.Pixels(small)), job.Pace)
}
