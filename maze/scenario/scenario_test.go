package scenario

import (
	"slices"
	"strings"
	"testing"

	"clew/maze/mazefile"
)

const (
	smallMap = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.@.@.\n...@.\n"
	// Round a corner, since none may be cut; along a row; to an island; and from a wall.
	problems = "version 1\r\n0\tmaps/my room.map\t5\t3\t0\t1\t1\t0\t2.00000000\r\n\r\n0 maps/my room.map 5 3 0 0 2 0 2.41\n1 my room.map 5 3 0 0 4 0 4\n1 my room.map 5 3 1 1 0 0 1.41"
)

func TestCostsBesideThePublished(t *testing.T) {
	f, err := Read([]byte(problems), nil)
	r, _ := mazefile.Read([]byte(smallMap), mazefile.Options{}, nil)
	if err != nil || !Is([]byte(problems)) || Is([]byte(smallMap)) || f.Map != "my room.map" || !f.Fits(r.Layout) {
		t.Fatalf("%+v, %v", f, err)
	}
	var costs []float64
	var agreed []bool
	for _, p := range f.Problems {
		cost := p.Solve(r.Maze, nil)
		costs, agreed = append(costs, cost), append(agreed, p.Agrees(cost))
	}
	if !slices.Equal(costs, []float64{2, 2, -1, -1}) || !slices.Equal(agreed, []bool{true, false, false, false}) {
		t.Errorf("costs %v, agreed %v", costs, agreed)
	}
	open, _ := mazefile.Read([]byte(strings.ReplaceAll(smallMap, "@", ".")), mazefile.Options{}, nil)
	if p := f.Problems[3]; !p.Agrees(p.Solve(open.Maze, nil)) {
		t.Errorf("a diagonal costs %v", p.Solve(open.Maze, nil))
	}
}

func TestWaterAndProblemsWithNoRoute(t *testing.T) {
	r, _ := mazefile.Read([]byte("type octile\nheight 3\nwidth 4\nmap\n.WWW\n.WW.\n..W.\n"), mazefile.Options{}, nil)
	for problem, agrees := range map[string]bool{
		"1 0 2 1 1.41421356": true, // across the water
		"1 1 2 2 2":          true, // the shore is a corner, and is not cut
		"0 0 1 0 0":          true, // into the water
		"0 0 3 2 0":          true, // from shore to shore
		"0 0 0 0 0":          true,
		"0 0 0 2 0":          false,
		"0 0 3 2 3.82842712": false,
	} {
		f, err := Read([]byte("0 lake.map 4 3 "+problem), nil)
		if err != nil {
			t.Fatal(err)
		}
		if p := f.Problems[0]; p.Agrees(p.Solve(r.Maze, nil)) != agrees {
			t.Errorf("%s: the cost is %v", problem, p.Solve(r.Maze, nil))
		}
	}
}

func TestFaultsNameTheLine(t *testing.T) {
	for line, want := range map[string]string{
		"0 my room.map 5 3 0 0 5 0 1":   "outside the map",
		"0 other.map 5 3 0 0 1 0 1":     "another map",
		"0 my room.map 5 3 0 0 1 0 NaN": "a problem is",
		"0 my room.map 5 3 0":           "a problem is",
	} {
		if _, err := Read([]byte(problems+"\n"+line), nil); err == nil || !strings.HasPrefix(err.Error(), "line 7: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	r, _ := mazefile.Read([]byte(smallMap), mazefile.Options{}, nil)
	f.Add(problems)
	f.Fuzz(func(t *testing.T, text string) {
		if file, err := Read([]byte(text), nil); err == nil && file.Fits(r.Layout) {
			for _, p := range file.Problems {
				if cost := p.Solve(r.Maze, nil); (cost == 0) != (p.Start == p.Goal && r.Maze.Graph.Has(p.Start)) {
					t.Fatalf("%+v costs %v", p, cost)
				}
			}
		}
	})
}
