// Package poster draws the picture that stands in for an embedded maze, and writes the HTML that carries it.
// Share, the command and the shipped lessons all get theirs here.
package poster

import (
	"fmt"
	"math"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/draw/svg"
	"clew/maze/settings"
	"clew/maze/shape"
)

// A Poster is a small drawing of a moment.
type Poster struct {
	SVG           string
	Width, Height int
	// Alt says what it shows.
	Alt string
	// Style is CSS that gives it the live maze's place. It includes Padding, which is the room for the controls.
	Style, Padding string
}

// A Panel is one of a poster's mazes. Only a race has several.
type Panel struct {
	Picture *draw.Picture
	// Caption is a sentence, without its full stop.
	Caption string
}

// The most bytes of SVG in a poster that is pasted into a page, and in one that is only held in memory.
const (
	ToPaste = 100_000
	ToKeep  = 500_000
)

// These are the page's, in CSS pixels, for a maze in a column of text.
const (
	usualWidth, tallest = 746, 520
	margin, largestCell = 8, 160
	// narrowest and widest bound the shape of the room that a maze gets.
	narrowest, widest = 0.8, 4
)

// These save drawing what could not fit, or could not be made out.
const leastBytesPerCell, mostCellsAlong = 16, 250

// Draw returns the poster of some panels, as an embed of s shows them. Mazes that would take more than mostBytes are shown in part.
func Draw(panels []Panel, s settings.Settings, mostBytes int) Poster {
	layout := panels[0].Picture.Layout
	share := min(1, math.Sqrt(float64(mostBytes/leastBytesPerCell)/float64(len(panels)*layout.Graph.Cells())))
	bounds := panels[0].Picture.Bounds()
	share = min(share, mostCellsAlong/max(bounds.Max.X-bounds.Min.X, bounds.Max.Y-bounds.Min.Y))
	poster := drawPart(panels, share)
	// Portals and seams are written wherever they are, so showing less is not sure to help.
	const tries, shrinking = 8, 0.75
	for try := 0; len(poster.SVG) > mostBytes && try < tries; try++ {
		share *= shrinking
		poster = drawPart(panels, share)
	}
	poster.Alt = describe(panels, layout, share < 1)
	poster.Style, poster.Padding = styleOf(s)
	return poster
}

// drawPart draws a share of the width and height of each panel. They are in a row, but four make a square.
func drawPart(panels []Panel, share float64) Poster {
	columns, rows := len(panels), 1
	if len(panels) == 4 {
		columns, rows = 2, 2
	}
	bounds := panels[0].Picture.Bounds()
	aspect := (bounds.Max.X - bounds.Min.X) / (bounds.Max.Y - bounds.Min.Y)
	width := float64(usualWidth / columns)
	height := math.Round(min(width/min(max(aspect, narrowest), widest), tallest))
	if aspect*height < width-1 { // it is no wider than it need be, so that it fills a narrow column too
		width = math.Round(height * max(aspect, narrowest))
	}
	poster := Poster{Width: columns * int(width), Height: rows * int(height)}

	palette := draw.LightPalette()
	var w svg.Writer
	draw.OpenSVG(&w, poster.Width, poster.Height, svg.A("width", poster.Width), svg.A("height", poster.Height),
		svg.A("font-family", "system-ui,sans-serif"), svg.A("font-weight", 600), svg.A("text-anchor", "middle"))
	for i, panel := range panels {
		// An inner svg element moves its contents, and hides what is out of view.
		w.Open("svg", svg.A("x", float64(i%columns)*width), svg.A("y", float64(i/columns)*height), svg.A("width", width), svg.A("height", height))
		w.Element("rect", svg.A("width", width), svg.A("height", height), svg.A("fill", panel.Picture.Background(palette)))
		var d draw.Drawing
		draw.Draw(&d, panel.Picture, palette, cameraFor(viewOf(panel.Picture, share), width, height))
		d.WriteShortSVG(&w)
		w.Close()
	}
	w.Close()
	poster.SVG = strings.ReplaceAll(w.String(), "\n", "")
	return poster
}

// viewOf returns a share of a picture's width and height, round the place where something is happening.
// In the dark, that place is all there is to see.
func viewOf(p *draw.Picture, share float64) shape.Rect {
	if p.Veil != nil {
		const reach = 2.5
		at := p.Layout.Centre(p.Focus)
		return shape.Rect{Min: shape.Point{X: at.X - reach, Y: at.Y - reach}, Max: shape.Point{X: at.X + reach, Y: at.Y + reach}}
	}
	bounds := p.Bounds()
	middle := bounds.Min
	switch {
	case p.Focus != maze.NoCell:
		middle = p.Layout.Centre(p.Focus)
	case p.Maze != nil:
		middle = p.Layout.Centre(p.Maze.Start)
	case !p.Layout.Shape.Grid:
		middle = draw.Between(bounds.Min, bounds.Max, 0.5)
	}
	across, down := share*(bounds.Max.X-bounds.Min.X), share*(bounds.Max.Y-bounds.Min.Y)
	left := max(bounds.Min.X, min(middle.X-across/2, bounds.Max.X-across))
	top := max(bounds.Min.Y, min(middle.Y-down/2, bounds.Max.Y-down))
	return shape.Rect{Min: shape.Point{X: left, Y: top}, Max: shape.Point{X: left + across, Y: top + down}}
}

func cameraFor(view shape.Rect, width, height float64) draw.Camera {
	scale := min((width-2*margin)/(view.Max.X-view.Min.X), (height-2*margin)/(view.Max.Y-view.Min.Y), largestCell)
	if scale > 6 {
		scale = math.Floor(scale) // as on the page, where cells of one size look calmer
	}
	middle := draw.Between(view.Min, view.Max, 0.5)
	origin := draw.Point{X: math.Round(width/2 - middle.X*scale), Y: math.Round(height/2 - middle.Y*scale)}
	return draw.Camera{Width: width, Height: height, Ratio: 1, Scale: scale, Origin: origin}
}

func describe(panels []Panel, l *shape.Layout, isPart bool) string {
	subject := "A maze"
	if isPart {
		subject = "Part of a maze"
	}
	text := fmt.Sprintf("%s (%s, %s).", subject, l.Shape.Name, strings.ReplaceAll(settings.SizeText(l.Shape, l.Size), "x", " by "))
	for _, panel := range panels {
		if panel.Caption != "" {
			text += " " + panel.Caption + "."
		}
	}
	return text
}
