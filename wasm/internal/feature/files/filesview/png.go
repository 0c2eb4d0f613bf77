//go:build js && wasm

package filesview

import (
	"errors"
	"math"
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/mazefile"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// writePNG draws a square of the picture at a time, to keep each task short.
func (page Needs) writePNG(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
	s := snap(job, shown, options)
	picture, palette := s.Picture(page.Controller.Pending(), job.Pace), draw.PaperPalette()
	camera := draw.CameraOfWidth(s.Layout, options.Width)
	side := math.Ceil(min(max(32*camera.Scale, 4), 512))
	whole, square := savingGlue.Call("scratchCanvas", camera.Width, camera.Height), savingGlue.Call("scratchCanvas", side, side)
	if !whole.Truthy() || !square.Truthy() {
		return js.Value{}, errors.New("this browser cannot make so large a picture; choose a smaller width")
	}
	var d draw.Drawing
	for y := 0.0; y < camera.Height; y += side {
		for x := 0.0; x < camera.Width; x += side {
			part := camera
			part.Width, part.Height = side, side
			part.Origin = draw.Point{X: camera.Origin.X - x, Y: camera.Origin.Y - y}
			d.Reset()
			d.Box(shape.Rect{Max: draw.Point{X: side, Y: side}}, palette.Card)
			draw.Draw(&d, picture, palette, part)
			browser.Draw(square, &d)
			whole.Call("getContext", "2d").Call("drawImage", square, x, y)
			job.Progress = y / camera.Height
			job.Pace()
		}
	}
	file, err := browser.Await(job, savingGlue.Call("toPNG", whole))
	if err != nil {
		return js.Value{}, err
	}
	return stampPNG(job, s, file), nil
}

func stampPNG(job *jobs.Job, s files.Snapshot, file js.Value) js.Value {
	png := make([]byte, file.Length())
	js.CopyBytesToGo(png, file)
	return browser.Bytes(mazefile.StampPNG(png, s.Packed(job.Pace)))
}
