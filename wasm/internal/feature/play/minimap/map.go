package minimap

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

// In CSS pixels.
const (
	smallestMapCell = 7
	largestMapCell  = 40
	mapMargin       = 10
)

// A Map is the player's map: one floor at a time, and only what has been explored.
type Map struct {
	// Marked points out the openings that lead into the dark.
	Marked bool

	game    *dungeon.Game
	painter draw.Painter
	picture *draw.Picture
	camera  draw.Camera
	floor   int
}

// NewMap returns the map of a game.
func NewMap(g *dungeon.Game) *Map {
	m := &Map{game: g}
	m.picture = explored(g, g.State, &m.floor, 190)
	return m
}

// Draw shows a floor. One too large to fit is shown round the hero, or round where
// the player last explored it.
func (m *Map) Draw(on Target, floor int) {
	g := m.game
	bounds, margins := g.Layout.FloorBounds(floor), 2*mapMargin*on.Ratio
	middle := draw.Between(bounds.Min, bounds.Max, 0.5)
	scale := min((on.Width-margins)/(bounds.Max.X-bounds.Min.X), (on.Height-margins)/(bounds.Max.Y-bounds.Min.Y), largestMapCell*on.Ratio)
	// The painter draws vectors only while the cells in view are few.
	if least := max(smallestMapCell*on.Ratio, math.Sqrt(on.Width*on.Height/3000)); scale < least {
		scale, middle = least, g.Layout.Centre(m.focus(floor))
	}
	m.floor, m.camera = floor, on.lookingAt(middle, math.Floor(scale))
	// A camera that has just moved may be shown a slid copy first.
	for !m.painter.Paint(on.Screen, m.picture, palette, m.camera, true, never, m.annotate) {
	}
}

func (m *Map) focus(floor int) maze.Cell {
	g, seen := m.game, m.game.Seen()
	for i := len(seen) - 1; i >= 0 && g.Floor() != floor; i-- {
		if g.Layout.FloorOf(seen[i]) == floor {
			return seen[i]
		}
	}
	return g.Cell()
}

func (m *Map) annotate(d *draw.Drawing, camera draw.Camera) {
	g, ratio := m.game, camera.Ratio
	place := func(c maze.Cell) shape.Point { return camera.ToScreen(g.Layout.Centre(c)) }
	view := shape.Rect{Min: camera.ToPlane(shape.Point{}), Max: camera.ToPlane(shape.Point{X: camera.Width, Y: camera.Height})}
	g.Layout.Within(view, func(first, last maze.Cell) {
		for c := first; m.Marked && c <= last; c++ {
			if m.picture.Light(c) == 0 {
				continue
			}
			for _, l := range g.Exits(c) {
				if dx, dy := g.Bearing(l); !g.Knows(l) && !g.Locked(l.Edge()) {
					d.Circle(shape.Point{X: place(c).X + dx*camera.Scale, Y: place(c).Y + dy*camera.Scale}, max(0.13*camera.Scale, 1.8*ratio))
					d.Fill(gold)
				}
			}
		}
	})
	for t := range g.Things(0) {
		if g.Layout.FloorOf(t.Cell) == m.floor && !t.Opened {
			markThing(d, camera, g.Layout, g, t)
		}
	}
	for _, portal := range g.FoundPortals(m.floor) {
		if portal.LeadsTo < 0 {
			radius := max(0.4*camera.Scale, 7*ratio)
			badge := shape.Point{X: place(portal.Cell).X + radius, Y: place(portal.Cell).Y - radius}
			d.Circle(badge, 0.72*radius)
			d.Fill(gold)
			d.Text(badge, 1.3*radius, palette.Unvisited, "?")
		}
	}
	if g.Floor() == m.floor {
		radius := max(0.3*camera.Scale, 4.5*ratio)
		d.Circle(place(g.Cell()), radius)
		d.Fill(0xffffff)
		d.Circle(place(g.Cell()), 0.65*radius)
		d.Fill(0x1d8f7c)
	}
}

// CellAt returns the cell last drawn at a pixel, or maze.NoCell.
func (m *Map) CellAt(pixel shape.Point) maze.Cell {
	return cellOnFloor(m.game.Layout, m.floor, m.camera, pixel)
}
