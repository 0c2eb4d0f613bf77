//go:build js && wasm

package solidview

import (
	"errors"
	"math"
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/solid"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// In pixels. Every device that has WebGL 2 can draw the larger.
const photoWidth, widestPhoto = 1600, 4096

// Formats returns what a solid can be saved as.
func (f *Feature) Formats() []*shell.Format {
	return []*shell.Format{{
		Name: "stl", Title: "3D print (STL)", Extension: "stl", MIME: "model/stl", Write: writeSTL,
		Unfit: func(shown *shell.Shown) string {
			if layout := shown.Picture.Layout; !layout.Shape.Solid {
				return "it is for the cube, sphere, cylinder, torus and Möbius band"
			} else if err := mesh.CheckSTL(layout); err != nil {
				return err.Error()
			}
			return ""
		},
	}, {
		Name: "svg", Title: "Paper net with glue tabs (SVG)", Extension: "svg", MIME: "image/svg+xml", Replaces: true,
		Unfit: func(shown *shell.Shown) string {
			if !draw.HasNet(shown.Picture.Layout.Shape) {
				return "only the cube and the cylinder fold from paper"
			}
			return ""
		},
		Write: func(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
			return js.ValueOf(draw.Net(pictureFor(job, shown, options), job.Pace)), nil
		},
	}, {
		Name: "png", Title: "Picture of the 3D view (PNG)", Extension: "png", MIME: "image/png", Replaces: true, Write: f.writePNG,
		Unfit: func(shown *shell.Shown) string {
			if !shown.Picture.Layout.Shape.Solid || f.unfolded() {
				return "there is no 3D view on screen"
			}
			return ""
		},
	}}
}

// pictureFor returns what is shown, unless the route must be added or taken away.
func pictureFor(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) *draw.Picture {
	p := shown.Picture
	switch {
	case p.Maze == nil:
	case options.Solution == "with" && !p.Maze.SolvedBy(p.State):
		return draw.PictureOf(p.Layout, p.Maze, p.Maze.Route(job.Pace), job.Pace)
	case options.Solution == "without" && shown.Solving:
		return draw.PictureOf(p.Layout, p.Maze, nil, job.Pace)
	}
	return p
}

func writeSTL(job *jobs.Job, shown *shell.Shown, _ shell.SaveOptions) (js.Value, error) {
	p, start, goals := shown.Picture, maze.NoCell, []maze.Cell(nil)
	if p.Maze != nil {
		start, goals = p.Maze.Start, p.Maze.Goals
	}
	// The file goes straight into JavaScript's memory, since wasm never gives any back.
	var file js.Value
	written := 0
	mesh.New(p.Layout, job.Pace).WriteSTL(p.State, start, goals, func(part []byte, total int) {
		if written == 0 {
			file = js.Global().Get("Uint8Array").New(total)
		}
		written += js.CopyBytesToJS(file.Call("subarray", written), part)
		job.Progress = float64(written) / float64(total)
	}, job.Pace)
	return file, nil
}

func (f *Feature) writePNG(job *jobs.Job, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
	p, palette := pictureFor(job, shown, options), f.Screen.Palette()
	r := newGPUModel(job, mesh.New(p.Layout, job.Pace))
	if r == nil {
		f.broken = true
		return js.Value{}, shell.ErrUnfit
	}
	defer r.close()

	camera, aspect := solid.NewCamera(r.mesh), 1.0
	if s := f.stage; s.isReady() && s.loaded.Shape == p.Layout.Shape && s.loaded.Size == p.Layout.Size {
		*camera = *s.camera
		if camera.Zoom() > 1 {
			aspect = camera.Height / camera.Width
		}
	}
	width := float64(options.Width)
	if width == 0 {
		width = photoWidth
	}
	camera.Width, camera.Height = width, max(1, math.Round(width*aspect))
	if max(camera.Width, camera.Height) > widestPhoto {
		return js.Value{}, errors.New("a picture of the 3D view can be at most 4,096 pixels each way")
	}
	r.update(p, palette, math.Inf(1))
	r.aim(camera, palette, p.Background(palette))
	return browser.Await(job, r.model.Call("photograph", camera.Width, camera.Height))
}
