package pixels

import (
	"math"
	"slices"

	"clew/maze/draw"
)

// The rasteriser only fills, so a stroke is painted as its outline. Each piece of
// the path is painted alone: a run of walls can span a tile, and touch little of it.

func (b *backend) Stroke(c draw.Colour, width float64) {
	for piece := range b.pieces {
		if len(piece) > 1 {
			b.outline.reset()
			b.outline.addOutline(piece, width/2)
			b.fill(&b.outline, c)
		}
	}
	b.path.reset()
}

// StrokeSquare paints each line as a rectangle, so corners are square too.
func (b *backend) StrokeSquare(c draw.Colour, width float64) {
	for piece := range b.pieces {
		for i := 1; i < len(piece); i++ {
			from, to := piece[i-1], piece[i]
			beyond := width / 2 / distance(from, to)
			if from.X == to.X || from.Y == to.Y {
				box := boundsOf(piece[i-1 : i+1])
				box.Min, box.Max = moved(box.Min, draw.Point{X: width, Y: width}, -0.5), moved(box.Max, draw.Point{X: width, Y: width}, 0.5)
				b.Box(box, c)
				continue
			}
			from, to = draw.Between(from, to, -beyond), draw.Between(from, to, 1+beyond)
			left := leftOf(from, to)
			b.outline.reset()
			b.outline.polygon(moved(from, left, width/2), moved(to, left, width/2), moved(to, left, -width/2), moved(from, left, -width/2))
			b.fill(&b.outline, c)
		}
	}
	b.path.reset()
}

// addOutline goes out along the left of a line and back along its right, with round ends and corners.
func (p *path) addOutline(line []draw.Point, radius float64) {
	p.Move(moved(line[0], leftOf(line[0], line[1]), radius))
	for range 2 {
		p.addLeftSide(line, radius)
		slices.Reverse(line)
	}
}

// addLeftSide ends by going round the far end of the line.
func (p *path) addLeftSide(line []draw.Point, radius float64) {
	left := leftOf(line[0], line[1])
	for i := 1; i < len(line); i++ {
		corner, next, angle := line[i], draw.Point{X: -left.X, Y: -left.Y}, math.Pi
		if i+1 < len(line) {
			next = leftOf(corner, line[i+1])
			angle = math.Atan2(left.X*next.Y-left.Y*next.X, left.X*next.X+left.Y*next.Y)
		}
		p.Line(moved(corner, left, radius))
		if angle > 0 {
			p.turn(corner, radius, angle)
		} else {
			p.Line(corner) // on the inside of a turn, cutting the corner could leave a hole
		}
		p.Line(moved(corner, next, radius))
		left = next
	}
}

// leftOf returns the unit vector to the left, on screen, of the way from a to b.
func leftOf(a, b draw.Point) draw.Point {
	length := distance(a, b)
	return draw.Point{X: (b.Y - a.Y) / length, Y: (a.X - b.X) / length}
}

func moved(p, direction draw.Point, by float64) draw.Point {
	return draw.Point{X: p.X + direction.X*by, Y: p.Y + direction.Y*by}
}
