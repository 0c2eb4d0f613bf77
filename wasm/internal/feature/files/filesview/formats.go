//go:build js && wasm

package filesview

import (
	"bytes"
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

var savingGlue = browser.Glue("saving")

func snap(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) files.Snapshot {
	return files.Snap(shown.Plan, shown.Picture, shown.Solving, options.Solution, job.Pace)
}

type textWriter func(*shape.Layout, *maze.Maze, []maze.Cell, maze.Pace) ([]byte, error)

func textFormat(name, title string, write textWriter) *shell.Format {
	return &shell.Format{
		Name: name, Title: title, Extension: "txt", MIME: "text/plain",
		Unfit: func(shown *shell.Shown) string {
			if mazefile.FitsText(shown.Picture.Layout.Spec) != nil {
				return "text holds only a square maze on one floor"
			}
			if m := shown.Picture.Maze; m != nil && mazefile.CostsFitText(m) != nil {
				return "text holds only costs of 1 and 5"
			}
			return ""
		},
		Write: func(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
			s := snap(job, shown, options)
			text, err := write(s.Layout, s.Maze, s.Route, job.Pace)
			if err != nil {
				return js.Value{}, err
			}
			return textOf(job, text, options.FromDialog)
		},
	}
}

// hexFormat leaves mud out, so it takes any costs.
func hexFormat() *shell.Format {
	f := textFormat("hex", "Hex digits", mazefile.WriteHex)
	f.Unfit = func(shown *shell.Shown) string {
		if mazefile.FitsText(shown.Picture.Layout.Spec) != nil {
			return "hex digits hold only a square maze on one floor"
		}
		return ""
	}
	return f
}

func unfitForMaz(shown *shell.Shown) string {
	if err := mazefile.FitsMaz(shown.Picture.Layout.Spec); err != nil {
		return err.Error()
	}
	return ""
}

func writeMaz(job *jobs.Job, shown *shell.Shown, _ shell.SaveOptions) (js.Value, error) {
	s := snap(job, shown, shell.SaveOptions{Solution: files.WithoutSolution})
	file, err := mazefile.WriteMaz(s.Layout, s.Maze)
	return browser.Bytes(file), err
}

func (page Needs) writeSVG(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
	s := snap(job, shown, options)
	if err := s.CheckSVG(); err != nil {
		return js.Value{}, err
	}
	packed := s.Packed(job.Pace)
	file := newTextFile(job, options.FromDialog)
	draw.StreamSVG(func(part int, piece []byte) {
		if part == 0 {
			piece = mazefile.StampSVG(piece, packed)
		}
		file.add(part, piece)
	}, s.Picture(page.Controller.Pending(), job.Pace), draw.PaperPalette(), job.Pace)
	return file.finish()
}

// stamp puts the maze on screen inside a drawing of it, so that the drawing
// opens again. file is an SVG as a string, or a PNG as a Uint8Array.
func stamp(job *jobs.Job, shown *shell.Shown, file js.Value) (js.Value, error) {
	s := snap(job, shown, shell.SaveOptions{Solution: files.WithoutSolution})
	if file.Type() == js.TypeString {
		return textOf(job, mazefile.StampSVG([]byte(file.String()), s.Packed(job.Pace)), false)
	}
	return stampPNG(job, s, file), nil
}

// formats returns what every maze can be saved as. One with no title is for the API only.
func formats(page Needs) []*shell.Format {
	writeJSON := func(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
		moment := page.Links.Link().Without(settings.Tour, settings.Stop, settings.Detour)
		if shown.Picture.Maze != nil && !shown.Solving && moment.Has(settings.Step) {
			moment = moment.With(settings.Step, "end") // the dialog may have finished the maze
		}
		s := snap(job, shown, options)
		file := newTextFile(job, options.FromDialog)
		mazefile.StreamSaved(func(piece []byte) {
			fields, isLast := bytes.CutSuffix(piece, []byte("}\n"))
			file.add(0, fields)
			if isLast {
				file.add(0, []byte(shown.SavedFields+"}\n"))
			}
		}, s.Layout, s.Maze, s.Route, moment.Link(), job.Pace)
		return file.finish()
	}
	return []*shell.Format{
		{Name: "json", Title: "Clew file (JSON)", Extension: "json", MIME: "application/json", Write: writeJSON},
		textFormat("text", "", mazefile.WriteText),
		textFormat("blocks", "Block text", mazefile.WriteBlocks),
		textFormat("thin", "+--+ text", mazefile.WriteThin),
		{Name: "svg", Title: "SVG drawing", Extension: "svg", MIME: "image/svg+xml", Write: page.writeSVG},
		{Name: "png", Title: "PNG picture", Extension: "png", MIME: "image/png", Write: page.writePNG},
		hexFormat(),
		{Name: "maz", Title: "Micromouse .maz", Extension: "maz", MIME: "application/octet-stream", Unfit: unfitForMaz, Write: writeMaz},
	}
}
