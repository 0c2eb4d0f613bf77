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
	mapMargin       = 10
)

// fewestMapCells span the map when little has been explored.
const fewestMapCells = 6

// A Map is the player's map: one floor at a time, and only what has been explored.
type Map struct {
	// Marked points out the openings that lead into the dark.
	Marked bool

	game    *dungeon.Game
	painter draw.Painter
	picture *draw.Picture
	camera  draw.Camera
	floor   int
	// globes are what was last drawn, if that was on a solid.
	globes []globe
}

// NewMap returns the map of a game.
func NewMap(g *dungeon.Game) *Map {
	m := &Map{game: g}
	m.picture = explored(g, g.State, &m.floor, 190)
	return m
}

// Draw fits what has been explored of a floor to the canvas. If that is too much, it shows
// the part round the hero, or round where the player last explored.
func (m *Map) Draw(on Target, floor int) {
	g := m.game
	bounds, margins := m.exploredBounds(floor), 2*mapMargin*on.Ratio
	middle := draw.Between(bounds.Min, bounds.Max, 0.5)
	scale := min((on.Width-margins)/(bounds.Max.X-bounds.Min.X), (on.Height-margins)/(bounds.Max.Y-bounds.Min.Y), min(on.Width, on.Height)/fewestMapCells)
	if least := on.leastCell(); scale < least {
		scale, middle = least, g.Layout.Centre(m.focus(floor))
	}
	m.globes = nil
	m.floor, m.camera = floor, on.lookingAt(middle, math.Floor(scale))
	// A camera that has just moved may be shown a slid copy first.
	for !m.painter.Paint(on.Screen, m.picture, palette, m.camera, true, never, m.annotate) {
	}
}

// leastCell keeps a map's cells legible, and few enough to be drawn as vectors.
func (f Frame) leastCell() float64 {
	return max(smallestMapCell*f.Ratio, math.Sqrt(f.Width*f.Height/3000))
}

func (m *Map) exploredBounds(floor int) shape.Rect {
	const reach = 0.7 // from a cell's centre to just past its walls
	layout := m.game.Layout
	bounds := square(layout.Centre(m.focus(floor)), reach)
	for _, c := range m.game.Seen() {
		if layout.FloorOf(c) == floor {
			cell := square(layout.Centre(c), reach)
			bounds.Min = shape.Point{X: min(bounds.Min.X, cell.Min.X), Y: min(bounds.Min.Y, cell.Min.Y)}
			bounds.Max = shape.Point{X: max(bounds.Max.X, cell.Max.X), Y: max(bounds.Max.Y, cell.Max.Y)}
		}
	}
	return bounds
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
					markOpening(d, shape.Point{X: place(c).X + dx*camera.Scale, Y: place(c).Y + dy*camera.Scale}, camera.Scale, ratio)
				}
			}
		}
	})
	var marks []mark
	for t := range g.Things(0) {
		if g.Layout.FloorOf(t.Cell) == m.floor && !t.Opened {
			marks = append(marks, flatMark(camera, g.Layout, g, t))
		}
	}
	drawMarks(d, marks, camera.Scale, ratio)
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
		markHero(d, place(g.Cell()), camera.Scale, ratio)
	}
}

// CellAt returns the cell last drawn at a pixel, or maze.NoCell.
func (m *Map) CellAt(pixel shape.Point) maze.Cell {
	for _, b := range m.globes {
		if c := b.cellAt(pixel); c != maze.NoCell {
			return c
		}
	}
	return cellOnFloor(m.game.Layout, m.floor, m.camera, pixel)
}
