package mazefile

import (
	"bytes"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
)

// Version 2 of each stored format. These must open for ever: never change them.
const (
	frozenCostsMaze  = "2.BnNxdWFyZQMCAQEABAB5ABoABgAGAAQAAQU"
	frozenCostsSaved = `{"format": "clew", "version": 2,
 "link": "v=1&size=3x2",
 "layout": {"shape": "square", "width": 3, "height": 2, "floors": 1, "regions": 1, "tiles": false, "seed": ""},
 "cellCount": 6,
 "absent": [],
 "passages": [[0,1],[1,4],[2,5],[3,4],[4,5]],
 "walls": [[0,3],[1,2]],
 "portals": [],
 "start": 0,
 "goals": [5],
 "path": [0,1,4,5],
 "mud": [1,3,4],
 "costs": [2,5,9]}
`
)

func TestFrozenCosts(t *testing.T) {
	saved := mustRead(t, frozenCostsSaved, Options{})
	l, m := saved.Layout, saved.Maze
	if got := [...]int32{m.Cost(0), m.Cost(1), m.Cost(3), m.Cost(4)}; got != [...]int32{1, 2, 5, 9} {
		t.Fatalf("the costs read as %v", got)
	}
	if got := string(WriteSaved(l, m, m.Route(nil), "v=1&size=3x2", nil)); got != frozenCostsSaved {
		t.Errorf("saved as %s", got)
	}
	if got := Pack(l, m, nil); got != frozenCostsMaze {
		t.Errorf("packed as %s", got)
	}
	if _, unpacked, err := Unpack(frozenCostsMaze, nil); err != nil || contents(unpacked) != contents(m) {
		t.Errorf("the packed maze has changed: %v", err)
	}
	for n := range len(frozenCostsMaze) {
		if _, _, err := Unpack(frozenCostsMaze[:n], nil); err == nil {
			t.Errorf("the first %d characters were accepted", n)
		}
	}
	if _, err := WriteThin(l, m, nil, nil); err == nil || !strings.Contains(err.Error(), "costs") {
		t.Errorf("as thin text: %v", err)
	}
	if _, err := WriteBlocks(l, m, nil, nil); err == nil || !strings.Contains(err.Error(), "costs") {
		t.Errorf("as block text: %v", err)
	}

	m.SetCost(1, 1)
	m.SetCost(4, 1)
	thin, _ := WriteThin(l, m, m.Route(nil), nil)
	if Pack(l, m, nil) != frozenMaze || string(WriteSaved(l, m, m.Route(nil), "v=1&size=3x2", nil)) != frozenSaved || string(thin) != frozenThin {
		t.Error("with only costs of 1 and 5 left, it is not written as version 1")
	}
}

func TestCostsOpenAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, m := anyMaze(t, anySpec(t))
		for c := range maze.Cell(m.Graph.Cells()) {
			if m.Graph.Has(c) {
				m.SetCost(c, rapid.IntRange(1, maze.MaxCost).Draw(t, "cost"))
			}
		}
		packed := Pack(l, m, nil)
		png := append([]byte(pngMagic), make([]byte, pngHeaderEnd)...)
		for i, file := range [][]byte{WriteSaved(l, m, nil, "", nil), StampSVG([]byte("<svg></svg>"), packed), StampPNG(png, packed)} {
			if contents(mustRead(t, string(file), Options{}).Maze) != contents(m) {
				t.Fatalf("file %d came back changed", i)
			}
		}
	})
}

func TestFaultsInCosts(t *testing.T) {
	for _, costs := range []string{"[2,5]", "[2,5,9,9]", "[1,5,9]", "[2,5,10]", "[2,5,9,1.5]", `"259"`} {
		_, err := Read([]byte(strings.Replace(frozenCostsSaved, "[2,5,9]", costs, 1)), Options{}, nil)
		if err == nil || !strings.Contains(err.Error(), `line 13: "costs" should`) {
			t.Errorf("%s: %v", costs, err)
		}
	}
	if _, _, err := Unpack("2"+frozenMaze[1:], nil); err == nil {
		t.Error("version 2 was accepted without its costs")
	}
}

func TestDiagonalsAreNotStored(t *testing.T) {
	r := mustRead(t, "S---#\n----#\n----G\n", Options{})
	l, m, route := r.Layout, r.Maze, []maze.Cell{0, 6, 12, 13, 14}
	seen := m.WithSearch(maze.Search{Diagonal: true}, nil)
	if Pack(l, seen, nil) != Pack(l, m, nil) || !bytes.Equal(WriteSaved(l, seen, route, "", nil), WriteSaved(l, m, route, "", nil)) {
		t.Error("the diagonals were stored as edges")
	}
	if text, _ := WriteBlocks(l, seen, route, nil); string(text) != "S---#\n-.--#\n--..G\n" {
		t.Errorf("written as\n%s", text)
	}
	got, _ := WriteThin(l, seen, route, nil)
	if want, _ := WriteThin(l, m, route, nil); !bytes.Equal(got, want) {
		t.Errorf("written as\n%s", got)
	}
}
