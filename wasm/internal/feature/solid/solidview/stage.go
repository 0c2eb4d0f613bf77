//go:build js && wasm

package solidview

import (
	"math"
	"strconv"
	"sync"
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/feature/solid"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget/h"
)

// A stage is a player's 3D renderer. WebGL draws beneath its canvas, which takes the
// pointer and the keys, and has only the numbers that some solvers write in cells.
type stage struct {
	*Feature
	player  *player.Player
	canvas  *browser.Canvas
	element func() js.Value

	picture *draw.Picture
	palette *draw.Palette
	gpu     *gpuModel
	camera  *solid.Camera
	loading *jobs.Job
	// loaded is the layout that the gpu is for, or soon will be.
	loaded  *shape.Layout
	numbers draw.Drawing
	// numbered is set while the canvas has numbers on it.
	numbered bool

	// changed is set when the picture may have, and moved when the camera has.
	changed, moved bool
	following      bool
	// chasing is set from each step until the camera has caught up with it.
	chasing bool

	tracker gesture.Tracker
	// coast is how far the solid has yet to roll by itself, and fling how fast it was last dragged.
	coast, fling shape.Point
	draggedAt    float64
}

func newStage(f *Feature) *stage {
	s := &stage{Feature: f, canvas: browser.NewCanvas("The maze"), following: !browser.ReducedMotion()}
	s.element = sync.OnceValue(func() js.Value { return glue.Call("holder", s.canvas.Element()) })
	s.canvas.OnResize, s.canvas.OnPointer, s.canvas.OnWheel = s.move, s.track, s.wheel
	return s
}

// Show is part of player.Renderer.
func (s *stage) Show(p *draw.Picture) {
	if (p == nil) != (s.picture == nil) {
		h.Refresh()
	}
	s.picture = p
	if p == nil {
		return
	}
	if s.loaded == nil || s.loaded.Shape != p.Layout.Shape || s.loaded.Size != p.Layout.Size {
		s.load(p.Layout)
	}
	s.changed, s.chasing = true, true
	s.Screen.Wake()
}

// load builds the geometry, which then serves every maze of that shape and size.
func (s *stage) load(layout *shape.Layout) {
	s.release()
	s.loaded = layout
	s.canvas.SetLabel("The maze on a " + layout.Shape.Title + ". Drag it, or hold Shift and press the arrows, to turn it.")
	var this *jobs.Job
	this = s.Notices.StartTask("Building the solid", func(job *jobs.Job) error {
		why := "Building the solid was cancelled, so it is shown unfolded."
		defer func() {
			if s.loading == this {
				s.loading = nil
				if s.gpu == nil {
					s.giveUp(why)
				}
			}
		}()
		job.Pace() // ends here if already replaced
		s.gpu = newGPUModel(job, mesh.New(layout, job.Pace))
		if s.gpu == nil {
			why = "This browser cannot draw in 3D (it needs WebGL 2), so the solid is shown unfolded."
			return nil
		}
		earlier := s.camera
		s.camera = solid.NewCamera(s.gpu.mesh)
		s.camera.Inherit(earlier)
		s.palette, s.coast = nil, shape.Point{}
		if cell := s.action(); cell != maze.NoCell {
			s.camera.Face(cell)
		}
		s.move()
		s.Frame(0)
		return nil
	})
	s.loading = this
	s.Controller.SettleAfter(this)
}

// release lets go of the geometry.
func (s *stage) release() {
	s.loading.Cancel()
	s.gpu.close()
	s.loading, s.gpu, s.loaded = nil, nil, nil
}

// action returns the cell that the camera should follow, if any.
func (s *stage) action() maze.Cell {
	if s.picture == nil || !s.following || s.player.Run().Done() {
		return maze.NoCell
	}
	return s.picture.Focus
}

func (s *stage) isReady() bool {
	return s.gpu != nil && s.picture != nil && s.canvas.Width > 0 && s.canvas.Height > 0
}

// move asks for a frame with the camera as it now is.
func (s *stage) move() {
	if s.camera != nil {
		s.camera.Width, s.camera.Height = max(s.canvas.Width, 1), max(s.canvas.Height, 1)
		// In another page, a finger moving up or down scrolls that page unless the solid is zoomed in.
		s.canvas.HoldTouches(!browser.Embedded() || s.camera.Zoom() > 1)
	}
	s.moved = true
	s.Screen.Wake()
}

// Frame is part of player.Renderer.
func (s *stage) Frame(seconds float64) (again bool) {
	if !s.isReady() {
		return false
	}
	if seconds == 0 { // the first frame after a sleep
		seconds = 1.0 / 60
	}
	coasting := s.roll(seconds)
	if cell := s.action(); s.chasing && cell != maze.NoCell {
		s.chasing, s.moved = s.camera.Follow(cell, seconds), true
	} else {
		s.chasing = false
	}
	if palette := s.Screen.Palette(); s.changed || palette != s.palette {
		if palette != s.palette || browser.ReducedMotion() {
			seconds = math.Inf(1)
		}
		s.changed, s.moved, s.palette = s.gpu.update(s.picture, palette, seconds), true, palette
	}
	if s.moved {
		s.moved = false
		s.gpu.aim(s.camera, s.palette, s.picture.Background(s.palette))
		s.gpu.model.Call("show", s.element(), s.canvas.Width, s.canvas.Height)
		s.writeNumbers()
	}
	return coasting || s.chasing || s.changed
}

// writeNumbers writes each cell's estimate on it, as the flat view does, where there is room.
func (s *stage) writeNumbers() {
	if s.numbered {
		glue.Call("wipe", s.canvas.Element())
		s.numbers.Reset()
		s.numbered = false
	}
	p := s.picture
	if p.Tint != maze.ByEstimate || p.Plain {
		return
	}
	s.camera.InPlainSight(20*s.canvas.Ratio, func(c maze.Cell, x, y, size float64) {
		if text := strconv.Itoa(int(p.State.Distance(c))); text[0] != '-' {
			s.numbers.Text(draw.Point{X: x, Y: y}, size*min(0.36, 0.9/float64(len(text))), s.palette.Ink, text)
		}
	})
	browser.Draw(s.canvas.Element(), &s.numbers)
	s.numbered = true
}

// Render is part of player.Renderer.
func (s *stage) Render() h.Node { return h.El(".stage", h.Style{"--aspect", "1"}, h.Slot(s.element())) }
