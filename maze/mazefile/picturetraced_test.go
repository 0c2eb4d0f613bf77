package mazefile

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
)

// A freeMaze is a maze of any polygons, in units of about one passage.
type freeMaze struct {
	walls [][2]point
	// ends are the middles of two doors, or of one door and the central room.
	ends   [2]point
	radius float64
}

func polygonsOf(kind string, d *dice) (cells [][]point) {
	n := 4 + d.IntN(5)
	polar := func(radius, turn float64) point {
		return pt(radius*math.Cos(2*math.Pi*turn), radius*math.Sin(2*math.Pi*turn))
	}
	switch kind {
	case "round":
		// Every ring has the same corners, so that neighbours share whole edges.
		const corners = 96
		arc := func(radius float64, from, to int) (points []point) {
			for i := from; i <= to; i++ {
				points = append(points, polar(radius, float64(i)/corners))
			}
			return points
		}
		cells = append(cells, arc(1.5, 0, corners-1))
		for ring := range n {
			span := []int{12, 6, 6, 3, 3, 3, 3, 3}[ring]
			for i := 0; i < corners; i += span {
				inner := arc(1.5+float64(ring), i, i+span)
				slices.Reverse(inner)
				cells = append(cells, append(arc(2.5+float64(ring), i, i+span), inner...))
			}
		}
	case "hexagons":
		for q := -n; q <= n; q++ {
			for r := max(-n, -n-q); r <= min(n, n-q); r++ {
				var cell []point
				for i := range 6 {
					p := polar(0.8, float64(i)/6)
					cell = append(cell, pt(p.X+1.2*float64(q), p.Y+0.8*math.Sqrt(3)*(float64(r)+float64(q)/2)))
				}
				cells = append(cells, cell)
			}
		}
	case "triangles":
		rows := 2 * n
		at := func(row, i int) point {
			return pt(1.3*(float64(i)-float64(row)/2), 1.126*(float64(row)-float64(rows)*0.6))
		}
		for row := range rows {
			for i := range row + 1 {
				cells = append(cells, []point{at(row, i), at(row+1, i+1), at(row+1, i)})
				if i < row {
					cells = append(cells, []point{at(row, i), at(row, i+1), at(row+1, i+1)})
				}
			}
		}
	case "wobbly":
		corners := map[[2]int]point{}
		at := func(x, y int) point {
			if _, ok := corners[[2]int{x, y}]; !ok {
				u, v := float64(x), float64(y)
				corners[[2]int{x, y}] = pt(u+0.5*math.Sin(v/2)+d.between(-0.16, 0.16), v+0.5*math.Sin(u/2.5)+d.between(-0.16, 0.16))
			}
			return corners[[2]int{x, y}]
		}
		for i := range 4 * n * n {
			x, y := i%(2*n)-n, i/(2*n)-n
			cells = append(cells, []point{at(x, y), at(x+1, y), at(x+1, y+1), at(x, y+1)})
		}
	}
	return cells
}

func randomFreeMaze(kind string, d *dice) (m freeMaze) {
	type edge struct {
		line  [2]point
		cells [2]int
	}
	cells := polygonsOf(kind, d)
	var edges []*edge
	byMiddle := map[[2]int]*edge{}
	for i, cell := range cells {
		for j, a := range cell {
			b := cell[(j+1)%len(cell)]
			key := [2]int{int(math.Floor((a.X+b.X)*50 + 0.123)), int(math.Floor((a.Y+b.Y)*50 + 0.123))}
			m.radius = max(m.radius, math.Abs(a.X), math.Abs(a.Y))
			if byMiddle[key] != nil {
				byMiddle[key].cells[1] = i
			} else {
				byMiddle[key] = &edge{[2]point{a, b}, [2]int{i, -1}}
				edges = append(edges, byMiddle[key])
			}
		}
	}
	// Kruskal's algorithm, and then the doors.
	d.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	open, set := map[[2]int]bool{}, make([]int, len(cells))
	root := func(c int) int {
		for set[c] != 0 {
			c = set[c] - 1
		}
		return c
	}
	doors, wanted := 0, 2
	if kind == "round" && d.chance(60, "one-door") {
		wanted = 1
	}
	gaps := map[*edge]bool{}
	for _, e := range edges {
		middle := mix(e.line[0], e.line[1], 0.5)
		if e.cells[1] >= 0 {
			if a, b := root(e.cells[0]), root(e.cells[1]); a != b {
				set[a], open[e.cells] = b+1, true
			}
		} else if doors < wanted && (doors == 0 || away(middle, m.ends[0]) > m.radius) {
			m.ends[doors], doors, gaps[e], open[e.cells] = middle, doors+1, true, kind == "round"
		}
	}
	for _, e := range edges {
		if !open[e.cells] && !gaps[e] {
			m.walls = append(m.walls, e.line)
		}
	}
	return m
}

// draw returns the maze in a random style, perhaps as a photo, and where its units lie in the picture.
func (m freeMaze) draw(d *dice) (*image.RGBA, func(point) point, float64) {
	scale := d.between(12, 28)
	photo := d.chance(50, "photo")
	side := (2*m.radius + 5) * scale
	turn := camera(side, side, 0, point{})
	ink, paper := rgb(0), rgb(0xffffff)
	if photo {
		side *= 1.35
		turn, ink = camera(side, side, d.between(-10, 10), pt(d.between(-0.2, 0.2), d.between(-0.25, 0.25))), rgb(0x303038)
	} else if d.chance(25, "light") {
		ink, paper = rgb(0xe0e8ff), rgb(0x101828)
	} else if d.chance(25, "blue") {
		ink = rgb(0x2050c0)
	}
	place := func(p point) point { return turn(pt(side/2+p.X*scale, side/2+p.Y*scale)) }
	s := newSheet(int(side), int(side), paper, place)
	if edge := m.radius + 2.4; photo && d.chance(60, "table") {
		s = newSheet(int(side), int(side), rgb(0x5a4030), place)
		s.box(-edge, -edge, 2*edge, 2*edge)
		s.paint(paper)
	}
	width, ends := max(1.3/scale, d.between(0.05, 0.25)), d.oneOf("round square")
	for _, wall := range m.walls {
		s.line(wall[0], wall[1], width, ends)
	}
	if d.chance(50, "caption") {
		s.text("Find the way!", pt(-3, -m.radius-1.9), 1)
	}
	if d.chance(30, "arrow") {
		far := away(m.ends[0], point{})
		s.arrow(mix(point{}, m.ends[0], 1+2/far), mix(point{}, m.ends[0], 1+0.6/far), 0.5)
	}
	s.paint(ink)
	if photo {
		underALamp(s.RGBA, d)
	}
	if photo || d.chance(30, "jpeg") {
		compressed(s.RGBA, 60+d.IntN(30))
	}
	return s.RGBA, place, scale
}

func crosses(a, b, c, d point) bool {
	turn := func(p, q, r point) float64 { return (q.X-p.X)*(r.Y-p.Y) - (q.Y-p.Y)*(r.X-p.X) }
	return turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0
}

// fault says what is wrong with a reading's route, or is "". A perfect maze has only one way that crosses no wall.
func (m freeMaze) fault(r *Reading, place func(point) point, scale float64) string {
	line := r.Overlay.Route(r.Maze.Start, r.Maze.Goals, nil)
	if line == nil {
		return "no route"
	}
	first, last, a, b := line[0], line[len(line)-1], place(m.ends[0]), place(m.ends[1])
	if min(max(away(first, a), away(last, b)), max(away(first, b), away(last, a))) > 1.5*scale {
		return fmt.Sprintf("the ends %.0f and %.0f", first, last)
	}
	if !r.Overlay.Gridless {
		return "" // the route runs straight from room to room, however the walls wobble
	}
	close := 0
	for i, p := range line[1:] {
		nearest := math.Inf(1)
		for _, wall := range m.walls {
			from, to := place(wall[0]), place(wall[1])
			if crosses(line[i], p, from, to) {
				return fmt.Sprintf("through the wall at %.0f", p)
			}
			nearest = min(nearest, away(p, from), away(p, mix(from, to, 0.5)), away(p, to))
		}
		if nearest < 0.25*scale {
			close++
		}
	}
	if close > len(line)/20 {
		return "not down the middle"
	}
	return ""
}

func TestRandomPicturesWithoutAGrid(t *testing.T) {
	t.Parallel()
	var n tally
	for seed := *firstPicture; seed < *firstPicture+*tracedPictures; seed++ {
		d := newDice(seed)
		kind := strings.Fields("round hexagons triangles wobbly")[seed%4]
		want := randomFreeMaze(kind, d)
		m, place, scale := want.draw(d)
		asked := n.asked
		n.read(t, fmt.Sprintf("traced%d (%s %v)", seed, kind, d), m, [2]point{place(want.ends[0]), place(want.ends[1])}, func(r *Reading) string {
			return want.fault(r, place, scale)
		})
		if kind == "round" && n.asked > asked && !*alwaysTrace {
			t.Errorf("traced%d (%v): a round maze with doors needed taps", seed, d)
		}
	}
	t.Logf("%+v", n)
	if (n.wrongUnasked+n.wrongTapped)*20 > n.all {
		t.Fail()
	}
}
