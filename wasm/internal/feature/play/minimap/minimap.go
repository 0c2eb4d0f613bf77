// Package minimap shows a game in Watch's plain style, through package draw: the
// surroundings of a hero on an unfolded solid, the player's map, and the replay after a win.
package minimap

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

// palette is the same in both themes: it is always night in the dungeon.
var palette = draw.NewPalette(func(name string) draw.Colour {
	switch name {
	case "unvisited":
		return 0x07080c
	case "ink":
		return 0xece7db
	case "accent":
		return 0xff6a58
	case "mud":
		return 0xb98a55
	}
	return 0x54462f
})

const gold draw.Colour = 0xffd94f

// A Frame is the size of a canvas in its own pixels, and how many make a CSS pixel.
type Frame struct{ Width, Height, Ratio float64 }

// A Target is a canvas to draw on.
type Target struct {
	Screen draw.Screen
	Frame
}

// lookingAt returns the camera that has a place in the middle.
func (f Frame) lookingAt(place shape.Point, scale float64) draw.Camera {
	return draw.Camera{
		Width: f.Width, Height: f.Height, Ratio: f.Ratio, Scale: scale,
		Origin: shape.Point{X: f.Width/2 - place.X*scale, Y: f.Height/2 - place.Y*scale},
	}
}

// explored returns a picture of what the player has seen of whichever floor is given.
func explored(g *dungeon.Game, state *maze.State, floor *int, remembered uint8) *draw.Picture {
	p := draw.NewPicture(g.Layout, state)
	p.Maze, p.Plain = g.Maze, true
	p.Veil = func(c maze.Cell) uint8 {
		switch {
		case g.Sight(c) == dungeon.Hidden || g.Layout.FloorOf(c) != *floor:
			return 0
		case g.Sight(c) == dungeon.Remembered:
			return remembered
		}
		return 255
	}
	return p
}

func never() bool { return false }
