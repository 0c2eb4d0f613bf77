//go:build js && wasm

package playview

import (
	"math"
	"syscall/js"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/feature/play/minimap"
	"clew/wasm/internal/feature/play/pixelart"
	"clew/wasm/internal/widget/h"
)

// ShowSolid supplies the 3D view of a solid. It appends its own canvas to host, an
// empty div that fills the stage. If it returns nil, the solid is played unfolded.
type ShowSolid func(host js.Value, game *dungeon.Game) SolidRenderer

// A SolidRenderer draws a solid, its thread and its light. The hero, the chest and the
// hint are drawn over it. Places and sizes are in CSS pixels.
type SolidRenderer interface {
	// Draw shows one frame, with the hero in the middle, as far behind and along as its pose says.
	// It returns false if it can draw no more.
	Draw(behind int, along, width, height float64) bool
	// Place returns where c's centre was just drawn, about how wide c is, and whether it faces the viewer.
	Place(c maze.Cell) (x, y, size float64, visible bool)
	// Bearing returns the direction on screen of an exit of the game's cell, as it
	// will look once the pose has caught up.
	Bearing(l maze.Link) (dx, dy float64)
	// CellAt returns the cell drawn at a place, or maze.NoCell.
	CellAt(x, y float64) maze.Cell
	// Stance returns the solid, the direction of the hero's head on it, and that of the top
	// of the screen. The solid is nil while it is being built.
	Stance() (solid *mesh.Mesh, normal, north shape.Vector)
	Close()
}

const (
	// artAcross is about how many pixels of art span the stage's shorter side, so
	// that a larger window shows the same, larger.
	artAcross = 13 * pixelart.TileSize
	// plainCell is the width of a cell of an unfolded solid, in pixels of art.
	plainCell = 30
	// In seconds: how long the light takes to settle, and the time between frames after that.
	settleTime, idleInterval = 0.8, 1.0 / 16
)

// A world is the stage: the game as the hero sees it. One of tiles, arena, plain and solid draws it.
type world struct {
	view      *View
	canvas    *browser.Canvas
	host      js.Value
	showSolid ShowSolid

	game  *dungeon.Game
	tiles *pixelart.Dungeon
	arena *pixelart.Arena
	plain *minimap.Surroundings
	solid SolidRenderer

	art      pixelart.Canvas
	artBytes js.Value
	// pixel is the canvas's pixels to one of the art.
	pixel float64
	// In seconds: all the time shown, what is left until the picture settles, and the time since it was drawn.
	clock, unsettled, undrawn float64
	calm                      bool
}

func newWorld(v *View, showSolid ShowSolid) *world {
	w := &world{
		view: v, showSolid: showSolid, canvas: browser.NewCanvas("The dungeon"),
		host: js.Global().Get("document").Call("createElement", "div"), artBytes: browser.Bytes(nil),
	}
	w.canvas.OnPointer = v.pointer
	w.canvas.OnResize = func() {
		w.draw()
		v.Screen.Wake()
	}
	return w
}

func (w *world) open(g *dungeon.Game) {
	w.game, w.undrawn = g, settleTime
	label := "The dungeon. Arrow keys move, Enter takes a portal."
	if g.HasMinotaur() {
		label = "The Minotaur’s maze. Arrow keys move, full stop waits, U undoes."
	}
	w.canvas.SetLabel(label)
	// An application keeps the arrow keys, which a screen reader would otherwise take.
	w.canvas.Element().Call("setAttribute", "role", "application")
	if g.Layout.Shape.Solid && w.showSolid != nil {
		w.solid = w.showSolid(w.host, g)
	}
	if g.HasMinotaur() {
		w.arena = pixelart.NewArena(w.view.walker, &w.art)
	} else if !g.Layout.Shape.Solid {
		w.tiles = pixelart.NewDungeon(g, &w.art)
	} else if w.solid == nil {
		w.plain = minimap.NewSurroundings(g)
	}
	w.stir()
}

func (w *world) close() {
	if w.solid != nil {
		w.solid.Close()
	}
	w.host.Call("replaceChildren")
	w.game, w.tiles, w.arena, w.plain, w.solid = nil, nil, nil, nil, nil
}

// stir says that something has changed, and should be drawn at the full frame rate.
func (w *world) stir() { w.unsettled, w.calm = settleTime, browser.ReducedMotion() }

// frame draws if need be, and reports whether there is more to draw.
func (w *world) frame(seconds float64, celebrating bool) (again bool) {
	v := w.view
	w.unsettled -= seconds
	if celebrating || !v.paused && v.walker.Pose().Behind > 0 {
		w.unsettled = settleTime
	}
	flickers := !w.calm && !v.paused && !v.results.isOpen() && !v.solver.isOpen()
	if flickers {
		w.clock += seconds
	}
	w.undrawn += seconds
	if w.unsettled > 0 && !v.paused || flickers && w.undrawn >= idleInterval {
		w.draw()
	}
	return flickers || w.unsettled > 0
}

func (w *world) draw() {
	c := w.canvas
	if w.game == nil || c.Width < 1 || c.Height < 1 {
		return
	}
	m := pixelart.Moment{Pose: w.view.walker.Pose(), Clock: w.clock, Passed: w.undrawn, Triumph: w.view.triumph}
	w.undrawn, w.pixel = 0, max(1, math.Round(min(c.Width, c.Height)/artAcross))
	if w.solid != nil && !w.solid.Draw(m.Pose.Behind, m.Pose.Along, c.Width/c.Ratio, c.Height/c.Ratio) {
		w.solid.Close()
		w.solid, w.plain = nil, minimap.NewSurroundings(w.game)
		w.view.status = w.view.walker.Describe()
		w.view.mapPanel.showFloor(0)
		h.Refresh()
	}
	switch {
	case w.arena != nil:
		w.pixel, w.arena.ShowsSteps = w.arena.Scale(c.Width, c.Height), w.view.showsSteps
		w.arena.Draw(m)
	case w.tiles != nil:
		w.clearArt()
		w.tiles.FirstTheme = max(w.view.level, 0) / journey.LevelsPerIsland
		w.tiles.Draw(m)
	case w.plain != nil:
		w.plain.Draw(targetOf(c), m.Pose, plainCell*w.pixel)
		w.drawActors(m)
	default:
		_, _, size, _ := w.solid.Place(m.Pose.From)
		w.pixel = max(1, min(w.pixel, math.Round(size*c.Ratio/18)))
		w.drawActors(m)
	}
	w.drawGhost(m)
	w.present(c, &w.art, w.pixel, w.plain == nil)
}

// present enlarges pixel art onto a canvas, which it may wipe first.
func (w *world) present(c *browser.Canvas, art *pixelart.Canvas, scale float64, wipe bool) {
	pixels := art.BGRA()
	if w.artBytes.Length() != len(pixels) {
		w.artBytes = browser.Bytes(pixels)
	}
	js.CopyBytesToJS(w.artBytes, pixels)
	glue.Call("enlarge", c.Element(), w.artBytes, art.Width, art.Height, scale, wipe)
}

func (w *world) drawGhost(m pixelart.Moment) {
	if w.view.ghost == nil {
		return
	}
	pose, visible := w.view.ghost.Pose(w.game, m.Pose)
	if w.arena != nil {
		if x, y := w.arena.Place(pose); visible {
			w.art.Ghost(m, x, y+3)
		}
		return
	}
	if w.tiles != nil {
		if x, y, here := w.tiles.Place(pose); visible && here {
			w.art.Ghost(m, x, y)
		}
		return
	}
	from, fromInView := w.place(pose.From)
	to, toInView := w.place(pose.To)
	if x, y := w.toArt(draw.Between(from, to, pose.Along)); visible && fromInView && toInView {
		w.art.Ghost(m, int(x), int(y))
	}
}

// place returns where a cell of a solid was last drawn on the canvas, and whether it is in view.
func (w *world) place(c maze.Cell) (at shape.Point, visible bool) {
	if w.plain != nil {
		return w.plain.Place(c)
	}
	x, y, _, visible := w.solid.Place(c)
	return shape.Point{X: x * w.canvas.Ratio, Y: y * w.canvas.Ratio}, visible
}

// clearArt sizes the art to cover the canvas, as far as the horizon. Even sizes put the hero in the very middle.
func (w *world) clearArt() {
	across := func(pixels float64) int { return 2 * min(int(math.Ceil(pixels/w.pixel/2)), pixelart.Horizon) }
	w.art.Resize(across(w.canvas.Width), across(w.canvas.Height))
}

func (w *world) drawActors(m pixelart.Moment) {
	w.clearArt()
	w.art.Actors(w.game, m, func(c maze.Cell) (x, y float64, visible bool) {
		at, visible := w.place(c)
		x, y = w.toArt(at)
		return x, y, visible
	})
}

func (w *world) toArt(p shape.Point) (x, y float64) {
	return (p.X-w.canvas.Width/2)/w.pixel + float64(w.art.Width/2), (p.Y-w.canvas.Height/2)/w.pixel + float64(w.art.Height/2)
}

func (w *world) cellAt(p shape.Point) maze.Cell {
	switch {
	case w.arena != nil:
		x, y := w.toArt(p)
		return w.arena.CellAt(int(x), int(y))
	case w.tiles != nil:
		x, y := w.toArt(p)
		return w.tiles.CellAt(int(x), int(y))
	case w.plain != nil:
		return w.plain.CellAt(p)
	}
	return w.solid.CellAt(p.X/w.canvas.Ratio, p.Y/w.canvas.Ratio)
}

// bearing is a dungeon.Compass.
func (w *world) bearing(l maze.Link) (dx, dy float64) {
	if w.solid != nil {
		return w.solid.Bearing(l)
	}
	return w.view.game.Bearing(l)
}

func (w *world) render() h.Node {
	return h.El(".play-world", h.El(".play-solid", h.Slot(w.host)), h.Slot(w.canvas.Element()))
}
