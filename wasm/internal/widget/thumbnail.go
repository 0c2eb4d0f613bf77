//go:build js && wasm

package widget

import (
	"fmt"
	"strings"

	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/viewport"
	"clew/wasm/internal/widget/h"
)

// The size of a thumbnail in pixels, which is twice its size on the page.
const ThumbnailWidth, ThumbnailHeight = 160, 120

// MazeThumbnail returns a small picture of the maze that some settings describe, or nil if that cannot quickly be made.
// Of a large maze with thin walls it shows the corner, since the whole would be a grey box.
func MazeThumbnail(job *jobs.Job, s settings.Settings) h.Node {
	const mostCells, leastScale = 300_000, 6
	if s.Cells() > mostCells {
		return nil
	}
	plan, err := link.New(s, link.Options{Pace: job.Pace})
	if err != nil {
		return nil
	}
	picture := draw.PictureOf(plan.Layout, plan.Maze(job.Pace), nil, job.Pace)
	bounds := picture.Bounds()
	camera := (&viewport.Viewport{Bounds: bounds}).Camera(ThumbnailWidth, ThumbnailHeight, 1)
	if hasThinWalls := !plan.Layout.KeepIslands; hasThinWalls && camera.Scale < leastScale/2 {
		camera.Scale, camera.Origin = leastScale, draw.Point{X: leastScale * (1 - bounds.Min.X), Y: leastScale * (1 - bounds.Min.Y)}
	}
	palette := draw.PaperPalette()
	var d draw.Drawing
	d.Box(shape.Rect{Max: draw.Point{X: ThumbnailWidth, Y: ThumbnailHeight}}, palette.Card)
	draw.Draw(&d, picture, palette, camera)
	return Thumbnail(func(canvas *browser.Canvas) { browser.Draw(canvas.Element(), &d) })
}

// Thumbnail returns a small picture of what is painted on a canvas.
func Thumbnail(paint func(*browser.Canvas)) h.Node {
	element := browser.Glue("saving").Call("scratchCanvas", ThumbnailWidth, ThumbnailHeight)
	canvas := browser.CanvasOf(element)
	canvas.Width, canvas.Height, canvas.Ratio = ThumbnailWidth, ThumbnailHeight, 1
	paint(canvas)
	return ImageThumbnail(element.Call("toDataURL").String())
}

// ImageThumbnail returns the image at an address as a thumbnail.
func ImageThumbnail(address string) h.Node { return h.El("img", h.A("src", address), h.A("alt", "")) }

// TextThumbnail returns the top of a text in tiny letters.
func TextThumbnail(text string) h.Node {
	const lines, columns = 12, 40
	var top strings.Builder
	all := strings.SplitN(text, "\n", lines+1)
	for _, line := range all[:min(lines, len(all))] {
		fmt.Fprintf(&top, "%.*s\n", columns, line)
	}
	return h.El("span.tiny-text", top.String())
}
