package minimap

import (
	"math"
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/pixelart"
)

// A mark is a thing at its place on a canvas.
type mark struct {
	dungeon.Thing
	at shape.Point
}

// flatMark puts a thing in its cell, or a door in its doorway. layout is the game's, perhaps with its floors set out otherwise.
func flatMark(camera draw.Camera, layout *shape.Layout, g *dungeon.Game, t dungeon.Thing) mark {
	place := layout.Centre(t.Cell)
	if t.Kind == dungeon.Door {
		dx, dy := g.Bearing(t.Through)
		place = shape.Point{X: place.X + dx, Y: place.Y + dy}
	}
	return mark{t, camera.ToScreen(place)}
}

// lockWidth is the room that a key or a door takes, in pixels of its sprite.
const lockWidth = 15

// drawMarks draws things on cells of some width. Keys and doors must be told apart on the smallest map,
// so they may be larger than their cells, and then make room for each other.
func drawMarks(d *draw.Drawing, marks []mark, cellWidth, ratio float64) {
	pixel := max(1, math.Floor(cellWidth/(1.5*lockWidth)))
	var locks []mark
	for _, m := range marks {
		if m.Kind == dungeon.Key || m.Kind == dungeon.Door {
			locks = append(locks, m)
		} else {
			drawMark(d, m, pixel)
		}
	}
	pixel = max(pixel, math.Floor(ratio))
	spread(locks, lockWidth*pixel)
	for _, m := range locks {
		drawMark(d, m, pixel)
	}
}

// spread moves each mark to the nearest place that is at least gap from those before it.
func spread(marks []mark, gap float64) {
	for i := range marks {
		home, at := marks[i].at, &marks[i].at
		isTooNear := func(other mark) bool { return math.Hypot(other.at.X-at.X, other.at.Y-at.Y) < gap }
		for turn := 1.0; slices.ContainsFunc(marks[:i], isTooNear); turn++ { // along a spiral
			sin, cos := math.Sincos(turn)
			*at = shape.Point{X: home.X + cos*turn*gap/50, Y: home.Y + sin*turn*gap/50}
		}
	}
}

// drawMark draws an item, a key or a locked door, as it looks in the dungeon.
func drawMark(d *draw.Drawing, m mark, pixel float64) {
	at := shape.Point{X: math.Round(m.at.X) + pixel/2, Y: math.Round(m.at.Y) + pixel/2}
	switch m.Kind {
	case dungeon.Door:
		d.Box(square(at, 5.5*pixel), 0xd9a35f)
		d.Box(square(at, 4.5*pixel), 0x1b1424)
	case dungeon.Key:
		d.Circle(at, lockWidth*pixel/2)
		d.Fill(0x1b1424)
	}
	pixelart.Icon(m.Thing, func(x, y float64, rgb uint32) {
		corner := shape.Point{X: math.Floor(at.X + x*pixel), Y: math.Floor(at.Y + y*pixel)}
		d.Box(shape.Rect{Min: corner, Max: shape.Point{X: corner.X + pixel, Y: corner.Y + pixel}}, draw.Colour(rgb))
	})
}

func square(middle shape.Point, half float64) shape.Rect {
	return shape.Rect{Min: shape.Point{X: middle.X - half, Y: middle.Y - half}, Max: shape.Point{X: middle.X + half, Y: middle.Y + half}}
}

func markHero(d *draw.Drawing, at shape.Point, cellWidth, ratio float64) {
	radius := max(0.3*cellWidth, 4.5*ratio)
	d.Circle(at, radius)
	d.Fill(0xffffff)
	d.Circle(at, 0.65*radius)
	d.Fill(0x1d8f7c)
}

// markOpening draws the dot on a way into the dark.
func markOpening(d *draw.Drawing, at shape.Point, cellWidth, ratio float64) {
	d.Circle(at, max(0.13*cellWidth, 1.8*ratio))
	d.Fill(gold)
}

// markLocks draws the keys that are not held, and their doors, seen or not.
func markLocks(d *draw.Drawing, camera draw.Camera, layout *shape.Layout, g *dungeon.Game, held func(key int) bool) {
	var marks []mark
	for i, l := range g.Doors() {
		if !held(i) {
			marks = append(marks,
				flatMark(camera, layout, g, dungeon.Thing{Kind: dungeon.Door, Index: i, Cell: g.Maze.Graph.From(l), Through: l}),
				flatMark(camera, layout, g, dungeon.Thing{Kind: dungeon.Key, Index: i, Cell: g.Keys()[i]}))
		}
	}
	drawMarks(d, marks, camera.Scale, camera.Ratio)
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
