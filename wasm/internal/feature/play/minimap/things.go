package minimap

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/pixelart"
)

// markThing draws an item, a key or a locked door, as it looks in the dungeon. layout is the game's,
// perhaps with its floors set out otherwise.
func markThing(d *draw.Drawing, camera draw.Camera, layout *shape.Layout, g *dungeon.Game, t dungeon.Thing) {
	at := camera.ToScreen(layout.Centre(t.Cell))
	pixel := max(1, math.Floor(camera.Scale/15))
	if t.Kind == dungeon.Key || t.Kind == dungeon.Door { // these must be told apart on the smallest map
		pixel = max(pixel, math.Floor(camera.Ratio))
	}
	plate := func(halfWidth, halfHeight float64, colour draw.Colour) {
		d.Box(shape.Rect{Min: shape.Point{X: at.X - halfWidth*pixel, Y: at.Y - halfHeight*pixel}, Max: shape.Point{X: at.X + halfWidth*pixel, Y: at.Y + halfHeight*pixel}}, colour)
	}
	if t.Kind == dungeon.Door {
		dx, dy := g.Bearing(t.Through)
		at = shape.Point{X: at.X + dx*camera.Scale, Y: at.Y + dy*camera.Scale}
	}
	at = shape.Point{X: math.Round(at.X) + pixel/2, Y: math.Round(at.Y) + pixel/2}
	switch t.Kind {
	case dungeon.Door:
		plate(5.5, 5.5, 0xd9a35f)
		plate(4.5, 4.5, 0x1b1424)
	case dungeon.Key:
		d.Circle(at, 7.5*pixel)
		d.Fill(0x1b1424)
	}
	pixelart.Icon(t, func(x, y float64, rgb uint32) {
		corner := shape.Point{X: math.Floor(at.X + x*pixel), Y: math.Floor(at.Y + y*pixel)}
		d.Box(shape.Rect{Min: corner, Max: shape.Point{X: corner.X + pixel, Y: corner.Y + pixel}}, draw.Colour(rgb))
	})
}

// markLocks draws the keys that are not held, and their doors, seen or not.
func markLocks(d *draw.Drawing, camera draw.Camera, layout *shape.Layout, g *dungeon.Game, held func(key int) bool) {
	for i, l := range g.Doors() {
		if !held(i) {
			markThing(d, camera, layout, g, dungeon.Thing{Kind: dungeon.Door, Index: i, Cell: g.Maze.Graph.From(l), Through: l})
			markThing(d, camera, layout, g, dungeon.Thing{Kind: dungeon.Key, Index: i, Cell: g.Keys()[i]})
		}
	}
}

// markMinotaur draws a horned head on a cell.
func markMinotaur(d *draw.Drawing, camera draw.Camera, g *dungeon.Game, c maze.Cell) {
	at, size := camera.ToScreen(g.Layout.Centre(c)), 0.26*camera.Scale
	const fur = 0xb87638
	d.Move(shape.Point{X: at.X - 1.2*size, Y: at.Y - 1.3*size})
	d.Quad(shape.Point{X: at.X, Y: at.Y + 0.6*size}, shape.Point{X: at.X + 1.2*size, Y: at.Y - 1.3*size})
	d.Stroke(fur, size/3)
	d.Circle(at, size)
	d.Fill(fur)
	d.Circle(shape.Point{X: at.X, Y: at.Y + size/2}, 0.55*size)
	d.Fill(0xff9d88)
	for _, side := range [...]float64{-1, 1} {
		d.Circle(shape.Point{X: at.X + 0.4*side*size, Y: at.Y - 0.25*size}, 0.14*size)
		d.Fill(0x1b1424)
	}
}
