package scan

import (
	"math"
)

// A mark is a solid patch of colour, such as a dot or a bar. It is placed in the whole picture.
type mark struct {
	at     Point
	radius float64
	hue    int
}

// findMarks returns the marks in and beside a maze, from the top. It returns none if a coloured
// line may hide one, or they cannot be two ends.
func (s *scanner) findMarks(t *Tiles) (marks []mark) {
	if !s.image.hasColour() {
		return nil
	}
	cs, step := s.colouredPatches(t)
	largest, areas := 0, make([]int, len(cs.all))
	found := make([]mark, len(cs.all))
	for i := range cs.all {
		c := &cs.all[i]
		var sum Point
		var strongest colour
		s.each(cs, []*component{c}, func(r run) {
			n, middle := int(r.right-r.left), int(r.left+r.right)/2
			areas[i] += n
			sum = Point{sum.X + float64(n)*float64(r.left+r.right)/2, sum.Y + float64(n)*(float64(r.y)+0.5)}
			if here := s.image.colourAt(middle*step, int(r.y)*step); strengthOf(here) > strengthOf(strongest) {
				strongest = here
			}
		})
		scale := float64(step) / float64(areas[i])
		at := Point{float64(s.image.left) + sum.X*scale, float64(s.image.top) + sum.Y*scale}
		found[i] = mark{at, float64(c.longer()*step) / 2, hueOf(strongest)}
		if t.outsideBy(at) > t.passage+found[i].radius || found[i].radius < t.passage/8 {
			areas[i] = 0
		}
		largest = max(largest, areas[i])
	}
	for i, m := range found {
		c := &cs.all[i]
		if areas[i] <= largest/12 {
			continue
		}
		isSolid := share(areas[i], c.width()*c.height()) > 0.35 && c.longer()*c.longer() < 10*areas[i]
		// A bar may be a piece of wall in another colour, unless a grid shows that it is not.
		isBar := c.longer()*c.longer() > 5*areas[i]/2
		couldBeWall := isBar && (t.Kind == Traced || t.Wall[t.tileNear(m.at, true)])
		isSmall := m.radius < max(2*t.passage, math.Sqrt(t.area())/7)
		if !isSolid || !isSmall || couldBeWall || len(marks) == 2 {
			return nil
		}
		marks = append(marks, m)
	}
	if len(marks) == 2 && apart(marks[0].at, marks[1].at) < marks[0].radius+marks[1].radius+t.passage/2 {
		return nil // they are parts of one figure
	}
	return marks
}

// colouredPatches finds the vivid colours that are not those of the walls or the floor, looking at every step-th pixel.
func (s *scanner) colouredPatches(t *Tiles) (patches *components, step int) {
	ground := s.groundHues(t)
	w, h := s.image.Size()
	step = 1 << s.image.coarse
	strengths := newPlane((w+step-1)/step, (h+step-1)/step)
	for y := range strengths.h {
		s.did(2 * strengths.w)
		row := strengths.row(y)
		for x := range row {
			if c := s.image.colourAt(x*step, y*step); !ground[hueOf(c)] {
				row[x] = byte(strengthOf(c))
			}
		}
	}
	return s.label(strengths, vivid), step
}

// groundHues returns the hues of the walls and of the floor itself.
func (s *scanner) groundHues(t *Tiles) (ground [hues]bool) {
	var floors, walls [hues + 1]int // the last counts the greys
	for tile := 0; tile < len(t.Wall); tile += 1 + len(t.Wall)/20000*2 {
		s.did(8)
		p, hue := t.Place(tile, 0, 0), hues
		if c := s.image.colourAt(floor(p.X)-s.image.left, floor(p.Y)-s.image.top); strengthOf(c) >= vivid-1 {
			hue = hueOf(c)
		}
		if t.Wall[tile] {
			walls[hue]++
		} else {
			floors[hue]++
		}
	}
	allFloor, allWall := histogram(floors[:]).total(), histogram(walls[:]).total()
	for hue := range hues {
		if walls[hue] > allWall/6 || floors[hue] > allFloor/2 {
			ground[(hue+hues-1)%hues], ground[hue], ground[(hue+1)%hues] = true, true, true
		}
	}
	return ground
}
