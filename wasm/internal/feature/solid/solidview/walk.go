//go:build js && wasm

package solidview

import (
	"math"
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
	"clew/maze/shape"
	"clew/wasm/internal/feature/solid"
	"clew/wasm/internal/jobs"
)

// The dungeon is dark in either theme, so it has its own colours: the sandstone and rock of the flat one.
const night draw.Colour = 0x07080c

var torchlit = &draw.Palette{Unvisited: 0x1f2332, Card: 0xb99a6c, Ink: 0x767ca4, Accent: 0xe2402f, Mud: 0x3d2814}

// A Game is what a walk needs to know of one.
type Game interface {
	// Picture returns what the player knows, with remembered cells at some brightness.
	Picture(remembered uint8) *draw.Picture
	Walk() []maze.Link
	Cell() maze.Cell
	// Bearing is the direction of an exit when the solid is unfolded.
	Bearing(l maze.Link) (dx, dy float64)
}

const rememberedLight = 96

// quickMeshCells can be meshed without a pause, so that the first words about the exits are right.
const quickMeshCells = 10_000

// A Walk is Play's view of a solid.
type Walk struct {
	*Feature
	host    js.Value
	game    Game
	picture *draw.Picture

	guide   *solid.Guide
	camera  *solid.Camera
	gpu     *gpuModel
	loading *jobs.Job

	// wanted is the frame last asked for, and drawn the one on screen.
	wanted, drawn walkFrame
}

type walkFrame struct {
	width, height, ratio float64
	// The game has made moves; the hero has been seen to make done of them, and is along the next.
	moves, done int
	along       float64
}

// laid returns how many moves' thread is on the floor: the hero covers its end.
func (f walkFrame) laid() int { return f.done + int(f.along+0.5) }

// NewWalk returns the 3D view of a game, in host, or nil if solids are shown flat.
func (f *Feature) NewWalk(host js.Value, game Game) *Walk {
	if f.unfolded() {
		return nil
	}
	w := &Walk{Feature: f, host: host, game: game, picture: game.Picture(rememberedLight)}
	var m *mesh.Mesh
	build := func(pace maze.Pace) {
		m = mesh.NewSquareEdged(w.picture.Layout, pace)
		w.guide, w.camera = solid.NewGuide(m, w.picture.Maze.Start), solid.NewCamera(m)
	}
	if w.picture.Layout.Graph.Cells() <= quickMeshCells {
		build(nil)
	}
	w.loading = f.Notices.StartTask("Building the solid", func(job *jobs.Job) error {
		defer func() {
			w.loading = nil
			f.Screen.Wake()
		}()
		job.Pace()
		if m == nil {
			build(job.Pace)
		}
		w.gpu = newGPUModel(job, m)
		if w.gpu != nil && w.wanted.width > 0 {
			w.show()
		}
		return nil
	})
	f.Controller.SettleAfter(w.loading)
	return w
}

// Draw is part of Play's SolidRenderer.
func (w *Walk) Draw(behind int, along, width, height float64) bool {
	ratio := min(js.Global().Get("devicePixelRatio").Float(), widestPhoto/max(width, height))
	w.wanted = walkFrame{width, height, ratio, len(w.game.Walk()), len(w.game.Walk()) - behind, along}
	if w.gpu == nil {
		return w.loading != nil
	}
	if w.wanted != w.drawn {
		w.show()
	}
	return !w.gpu.isLost()
}

func (w *Walk) show() {
	now, moves := w.wanted, w.game.Walk()
	if w.drawn.width == 0 || now.moves != w.drawn.moves || now.laid() != w.drawn.laid() {
		w.gpu.appearance.Unlaid = moves[min(now.laid(), len(moves)):]
		w.gpu.update(w.picture, torchlit, math.Inf(1))
	}
	w.camera.Width, w.camera.Height = now.width, now.height
	w.guide.Aim(w.camera, moves, now.done, now.along)
	w.gpu.aim(w.camera, torchlit, night)
	w.gpu.model.Call("show", w.host, math.Round(now.width*now.ratio), math.Round(now.height*now.ratio))
	w.drawn = now
}

// Place is part of Play's SolidRenderer.
func (w *Walk) Place(c maze.Cell) (x, y, size float64, visible bool) {
	if w.drawn.width == 0 {
		return w.wanted.width / 2, w.wanted.height / 2, w.wanted.height / 11, c == w.game.Cell()
	}
	return w.camera.Place(c)
}

// Bearing is part of Play's SolidRenderer.
func (w *Walk) Bearing(l maze.Link) (dx, dy float64) {
	if w.guide == nil {
		return w.game.Bearing(l)
	}
	return w.guide.Bearing(w.game.Walk(), l)
}

// Stance is part of Play's SolidRenderer.
func (w *Walk) Stance() (m *mesh.Mesh, normal, north shape.Vector) {
	if w.gpu == nil {
		return nil, normal, north
	}
	normal, north = w.guide.Stance(w.game.Walk())
	return w.gpu.mesh, normal, north
}

// CellAt is part of Play's SolidRenderer.
func (w *Walk) CellAt(x, y float64) maze.Cell {
	if w.drawn.width == 0 {
		return maze.NoCell
	}
	return w.camera.CellAt(x, y)
}

// Close is part of Play's SolidRenderer.
func (w *Walk) Close() {
	w.loading.Cancel()
	w.gpu.close()
	w.gpu = nil
}
