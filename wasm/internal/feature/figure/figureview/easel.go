//go:build js && wasm

package figureview

import (
	"errors"
	"syscall/js"

	"clew/maze/draw"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/figure"
	"clew/wasm/internal/jobs"
)

// An easel paints a sheet on a canvas that is off the page. It uses the stage's own
// painter, so a maze of any size looks as it does there, and later frames cost little.
type easel struct {
	sheet    *figure.Sheet
	palette  *draw.Palette
	canvas   js.Value
	screens  []browser.Canvas
	painters []draw.Painter
	surround draw.Drawing
}

func newEasel(panels []figure.Panel, size figure.Size, palette *draw.Palette) (*easel, error) {
	sheet := figure.Arrange(panels, size, palette)
	e := &easel{sheet: sheet, palette: palette, painters: make([]draw.Painter, len(panels))}
	e.canvas = savingGlue.Call("scratchCanvas", sheet.Width, sheet.Height)
	made := e.canvas.Truthy()
	for _, slot := range sheet.Slots {
		canvas := savingGlue.Call("scratchCanvas", slot.Camera.Width, slot.Camera.Height)
		e.screens, made = append(e.screens, *browser.CanvasOf(canvas)), made && canvas.Truthy()
	}
	if !made {
		return nil, errors.New("the browser has no memory left for the picture")
	}
	return e, nil
}

func (e *easel) paint(job *jobs.Job, panels []figure.Panel) {
	e.surround.Reset()
	texts := e.sheet.DrawBackground(&e.surround, panels, e.palette)
	browser.Draw(e.canvas, &e.surround)
	for i, slot := range e.sheet.Slots {
		for changed := true; !e.painters[i].Paint(&e.screens[i], panels[i].Picture, e.palette, slot.Camera, changed, job.Over, nil); changed = false {
			job.Pace()
		}
		job.Pace()
		e.canvas.Call("getContext", "2d").Call("drawImage", e.screens[i].Element(), slot.At.X, slot.At.Y)
	}
	for _, t := range texts {
		glue.Call("write", e.canvas, t.Text, t.At.X, t.At.Y, t.Size, t.Colour.String(), t.Bold)
	}
}

// close frees the canvases now, since Safari counts them until it collects them.
func (e *easel) close() {
	e.canvas.Set("width", 0)
	for _, screen := range e.screens {
		screen.Element().Set("width", 0)
	}
}
