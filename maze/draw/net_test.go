package draw

import (
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/shape"
)

type netPage struct {
	Width  string `xml:"width,attr"`
	Groups []struct {
		ID    string `xml:"id,attr"`
		Paths []struct {
			D    string `xml:"d,attr"`
			Fill string `xml:"fill,attr"`
		} `xml:"path"`
		Texts []struct {
			X float64 `xml:"x,attr"`
			Y float64 `xml:"y,attr"`
		} `xml:"text"`
	} `xml:"g"`
}

func pathPoints(d string) (points []shape.Point) {
	fields := strings.FieldsFunc(d, func(r rune) bool { return strings.ContainsRune("ML ", r) })
	for i := 0; i+1 < len(fields); i += 2 {
		x, _ := strconv.ParseFloat(fields[i], 64)
		y, _ := strconv.ParseFloat(fields[i+1], 64)
		points = append(points, shape.Point{X: x, Y: y})
	}
	return points
}

// lineEnds returns both ends of each line in a path.
func lineEnds(d string) (ends []shape.Point) {
	for piece := range strings.SplitSeq(d, "M") {
		points := pathPoints(piece)
		for i := 1; i < len(points); i++ {
			ends = append(ends, points[i-1], points[i])
		}
	}
	return ends
}

// The page is read back, and every side of every cell, on both banks of the seams,
// must have a line exactly where the maze has a wall.
func TestNetsFoldIntoTheMaze(t *testing.T) {
	for _, c := range []struct {
		name       string
		w, h, tabs int
	}{{"cube", 1, 1, 7}, {"cube", 5, 5, 7}, {"cylinder", 3, 1, 1}, {"cylinder", 12, 9, 1}} {
		m := planOf(t, fmt.Sprintf("shape=%s&size=%dx%d", c.name, c.w, c.h))
		state := m.Maze(nil).State()
		var page netPage
		if err := xml.Unmarshal([]byte(Net(NewPicture(m.Layout, state), nil)), &page); err != nil || page.Width != "235mm" {
			t.Fatalf("%v: %v, width %q", c, err, page.Width)
		}
		tabs, walls := page.Groups[1], lineEnds(page.Groups[3].Paths[0].D)

		extent := m.Layout.Tiling.Extent()
		scale := math.Hypot(walls[1].X-walls[0].X, walls[1].Y-walls[0].Y)
		inNet := func(p shape.Point) shape.Point {
			return shape.Point{X: (p.X-paperWidth/2)/scale + extent.X/2, Y: (p.Y-paperHeight/2)/scale + extent.Y/2}
		}
		drawn := map[shape.Point]bool{}
		for i := 0; i < len(walls); i += 2 {
			middle := inNet(Between(walls[i], walls[i+1], 0.5))
			drawn[shape.Point{X: math.Round(2*middle.X) / 2, Y: math.Round(2*middle.Y) / 2}] = true
		}
		reader := shape.SideReader{Layout: m.Layout}
		for cell := range maze.Cell(m.Layout.Graph.Cells()) {
			for _, side := range reader.Sides(cell) {
				if wall := side.Link == maze.NoLink || !state.IsOpen(side.Link.Edge()); drawn[side.Middle()] != wall {
					t.Fatalf("%v: at %v the maze has a wall: %v; the page disagrees", c, side.Middle(), wall)
				}
			}
		}

		count := 0
		for _, path := range tabs.Paths {
			if path.Fill == "" {
				continue
			}
			count++
			for _, p := range pathPoints(path.D)[1:3] {
				if p.X < 0 || p.Y < 0 || p.X > paperWidth || p.Y > paperHeight || m.Layout.Locate(inNet(p)) != maze.NoCell {
					t.Errorf("%v: a tab's corner at %v is off the page or on the maze", c, p)
				}
			}
		}
		for i, letter := range tabs.Texts {
			onTab := i%2 == 0
			if onMaze := m.Layout.Locate(inNet(shape.Point(letter))) != maze.NoCell; onMaze == onTab {
				t.Errorf("%v: letter %d, at %v, would be cut off or is not on its tab", c, i, letter)
			}
		}
		if count != c.tabs || len(tabs.Texts) != 2*c.tabs {
			t.Errorf("%v: %d tabs and the letters %v", c, count, tabs.Texts)
		}
	}
}
