//go:build js && wasm

package filesview

import (
	"bytes"
	"errors"
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

var savingGlue = browser.Glue("saving")

// A snapshot is the maze on screen, which may move on while it is being written.
type snapshot struct {
	layout *shape.Layout
	maze   *maze.Maze
	route  []maze.Cell
}

func snap(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) snapshot {
	p := shown.Picture
	s := snapshot{layout: p.Layout}
	if p.Maze == nil {
		s.maze = shown.Plan.Unfinished(p.State)
	} else {
		m := *p.Maze
		m.Open, s.maze = p.State.Passages()[:m.Graph.Edges()], &m // less any diagonals
	}
	job.Pace()
	switch {
	case options.Solution == "without":
	case shown.Solving && s.maze.SolvedBy(p.State):
		s.route = p.State.Thread()
	case options.Solution == "with":
		s.route = s.maze.CheapestRoute(job.Pace)
	}
	return s
}

func (s snapshot) picture(job *jobs.Job) *draw.Picture {
	job.Pace()
	return draw.PictureOf(s.layout, s.maze, s.route, job.Pace)
}

func (s snapshot) packed(job *jobs.Job) string { return mazefile.Pack(s.layout, s.maze, job.Pace) }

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
			text, err := write(s.layout, s.maze, s.route, job.Pace)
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
	s := snap(job, shown, shell.SaveOptions{Solution: "without"})
	file, err := mazefile.WriteMaz(s.layout, s.maze)
	return browser.Bytes(file), err
}

// writeFaithful writes whichever text opens again as the same maze.
func writeFaithful(l *shape.Layout, m *maze.Maze, route []maze.Cell, pace maze.Pace) ([]byte, error) {
	if mazefile.IsTiled(l, m) {
		return mazefile.WriteBlocks(l, m, route, pace)
	}
	return mazefile.WriteThin(l, m, route, pace)
}

// mostMuddySVG keeps an SVG, which spends three circles on each muddy cell, within the browser's memory.
const mostMuddySVG = 1 << 20

func writeSVG(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
	s, muddy := snap(job, shown, options), 0
	for _, mud := range s.maze.Mud {
		if mud {
			muddy++
		}
	}
	if muddy > mostMuddySVG {
		return js.Value{}, errors.New("an SVG can show at most 1,048,576 muddy cells; save this as JSON or PNG")
	}
	file, packed := newTextFile(job, options.FromDialog), s.packed(job)
	draw.StreamSVG(func(part int, piece []byte) {
		if part == 0 {
			piece = mazefile.StampSVG(piece, packed)
		}
		file.add(part, piece)
	}, s.picture(job), draw.PaperPalette(), job.Pace)
	return file.finish()
}

// stamp puts the maze on screen inside a drawing of it, so that the drawing
// opens again. file is an SVG as a string, or a PNG as a Uint8Array.
func stamp(job *jobs.Job, shown *shell.Shown, file js.Value) (js.Value, error) {
	s := snap(job, shown, shell.SaveOptions{Solution: "without"})
	if file.Type() == js.TypeString {
		return textOf(job, mazefile.StampSVG([]byte(file.String()), s.packed(job)), false)
	}
	return s.stampPNG(job, file), nil
}

// formats returns what every maze can be saved as. One with no title is for the API only.
func formats(links *shell.Links) []*shell.Format {
	writeJSON := func(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
		moment := links.Link()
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
		}, s.layout, s.maze, s.route, moment.Link(), job.Pace)
		return file.finish()
	}
	return []*shell.Format{
		{Name: "json", Title: "Clew file (JSON)", Extension: "json", MIME: "application/json", Write: writeJSON},
		textFormat("text", "", writeFaithful),
		textFormat("blocks", "Block text", mazefile.WriteBlocks),
		textFormat("thin", "+--+ text", mazefile.WriteThin),
		{Name: "svg", Title: "SVG drawing", Extension: "svg", MIME: "image/svg+xml", Write: writeSVG},
		{Name: "png", Title: "PNG picture", Extension: "png", MIME: "image/png", Write: writePNG},
		hexFormat(),
		{Name: "maz", Title: "Micromouse .maz", Extension: "maz", MIME: "application/octet-stream", Unfit: unfitForMaz, Write: writeMaz},
	}
}
