// Package art holds the line drawings that stand at the ends of a printed maze.
package art

import (
	"fmt"
	"strconv"
	"strings"

	"clew/maze/draw"
)

// Pen is the width of the lines of a drawing, which is 100 wide and high.
const Pen = "2.6"

// A Theme is a traveller, what it is looking for, and the colours of their page.
type Theme struct {
	// Name is its name in links; Title is its name on screen.
	Name, Title string
	// Traveller faces right.
	Traveller, Goal Drawing
	// Doodles fill the empty parts of the page.
	Doodles [2]Drawing
	// Wall is dark enough to photocopy as black, and Floor pale enough to vanish.
	Wall, Frame, Floor draw.Colour
}

// Themes are in the order they are offered. The last has no drawings.
var Themes = [...]Theme{
	{"mouse", "Mouse and cheese", mouse, cheese, [2]Drawing{pawPrint, acorn}, 0x5a3416, 0xf6c94e, 0xfffae8},
	{"rocket", "Rocket and planet", rocket, planet, [2]Drawing{star, moon}, 0x272a6e, 0xaeb2f2, 0xf4f4ff},
	{"bee", "Bee and flower", bee, flower, [2]Drawing{ladybird, leaf}, 0x1d4d2b, 0xa5d98a, 0xf5fcee},
	{"rabbit", "Rabbit and carrot", rabbit, carrot, [2]Drawing{pawPrint, blossom}, 0x5b2245, 0xf7b3c8, 0xfff5f7},
	{"ship", "Ship and treasure", ship, treasure, [2]Drawing{wave, fish}, 0x123f5e, 0x8fd3ee, 0xf0faff},
	{Name: "none", Title: "None: no pictures", Frame: 0xffffff, Floor: 0xffffff},
}

// Named returns the theme of that name, or the one with no drawings.
func Named(name string) Theme {
	for _, theme := range Themes {
		if theme.Name == name {
			return theme
		}
	}
	return Themes[len(Themes)-1]
}

// A Drawing has one shape on each line, from back to front: its paint, then SVG path data or
// "o x y radiusX radiusY" for an ellipse. The paint is a colour to fill and outline,
// "~" and a colour to fill only, "ink" for solid ink, or "line" for the outline alone.
type Drawing string

// A Shape is SVG path data and the values of its fill and stroke attributes.
type Shape struct{ Path, Fill, Stroke string }

// Shapes returns the drawing in colour, or else in black and white to be coloured in.
func (d Drawing) Shapes(inColour bool) (shapes []Shape) {
	ink := "#000"
	if inColour {
		ink = "#2b2530"
	}
	for line := range strings.Lines(strings.TrimSpace(string(d))) {
		paint, path, _ := strings.Cut(strings.TrimSpace(line), " ")
		colour, bare := strings.CutPrefix(paint, "~")
		shape := Shape{pathOf(path), "#" + colour, ink}
		switch {
		case paint == "line":
			shape.Fill = "none"
		case paint == "ink":
			shape.Fill, shape.Stroke = ink, "none"
		case bare && !inColour && colour != "fff":
			continue
		case bare:
			shape.Stroke = "none"
		case !inColour:
			shape.Fill = "#fff"
		}
		shapes = append(shapes, shape)
	}
	return shapes
}

func pathOf(text string) string {
	f := strings.Fields(text)
	if f[0] != "o" {
		return text
	}
	radiusX, _ := strconv.Atoi(f[3])
	halfOval := func(across int) string { return fmt.Sprintf("a%d %s 0 1 0 %d 0", radiusX, f[4], across) }
	return fmt.Sprintf("M%s %sm%d 0%s%sZ", f[1], f[2], -radiusX, halfOval(2*radiusX), halfOval(-2*radiusX))
}
