package mazefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/shape"
)

// Version 1 of each stored format. These must open for ever: never change them.
const (
	frozenMaze  = "1.BnNxdWFyZQMCAQEABAB5AAgAAQU"
	frozenWeave = "1.BXdlYXZlBQUCAQRjbGV3AACtlk-93rzGz4wfAAEx"
	frozenMask  = "1.BnNxdWFyZQMDAEUB"
	frozenSaved = `{"format": "clew", "version": 1,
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
 "mud": [3]}
`
	frozenThin = "+--+--+--+\n|S... |  |\n+--+. +  +\n| ~ ...G |\n+--+--+--+\n"
)

func TestFrozenFormats(t *testing.T) {
	saved := mustRead(t, frozenSaved, Options{})
	l, m := saved.Layout, saved.Maze
	if summary(saved) != "3×2 0,0→2,1 3" || m.Cost(3) != maze.MudCost {
		t.Fatalf("the saved file reads as %s", summary(saved))
	}
	if got := string(WriteSaved(l, m, m.Route(nil), "v=1&size=3x2", nil)); got != frozenSaved {
		t.Errorf("saved as %s", got)
	}
	if got, _ := WriteThin(l, m, m.Route(nil), nil); string(got) != frozenThin {
		t.Errorf("written as\n%s", got)
	}
	if got := Pack(l, m, nil); got != frozenMaze {
		t.Errorf("packed as %s", got)
	}
	if _, unpacked, err := Unpack(frozenMaze, nil); err != nil || contents(unpacked) != contents(m) {
		t.Errorf("the packed maze has changed: %v", err)
	}

	// Crossings and portals come from the seed, so their placing is part of the format.
	l, m, err := Unpack(frozenWeave, nil)
	if err != nil {
		t.Fatal(err)
	}
	portal := maze.Edge(0).Link()
	if got := []int{m.Graph.Edges(), int(m.Graph.From(portal)), int(m.Graph.To(portal)), len(m.Route(nil))}; !slices.Equal(got, []int{77, 19, 25, 21}) || l.Floors != 2 {
		t.Errorf("the packed weave has edges, portal and route %v", got)
	}

	cross := []bool{true, false, true, false, false, false, true, false, true}
	square, size := shape.Named("square"), shape.Size{W: 3, H: 3}
	if got, err := UnpackMask(frozenMask, square, size, nil); !slices.Equal(got, cross) || PackMask(square, size, cross, nil) != frozenMask {
		t.Errorf("the packed mask reads as %v, %v", got, err)
	}
}

func TestEveryMazeOpensAgainWhole(t *testing.T) {
	var blank bytes.Buffer
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		l, m := anyMaze(t, anySpec(t))
		link := rapid.String().Draw(t, "link")
		saved := WriteSaved(l, m, m.Route(nil), link, nil)
		var fields map[string]any
		if err := json.Unmarshal(saved, &fields); err != nil || fields["link"] != link {
			t.Fatalf("not the JSON that was meant: %v", err)
		}
		resorted, _ := json.MarshalIndent(fields, "", "\t")
		stamped := StampPNG(blank.Bytes(), Pack(l, m, nil))
		if _, err := png.Decode(bytes.NewReader(stamped)); err != nil {
			t.Fatalf("the stamp broke the PNG: %v", err)
		}
		for i, file := range [][]byte{saved, resorted, stamped, StampSVG([]byte("<svg a='b'></svg>"), Pack(l, m, nil))} {
			r := mustRead(t, string(file), Options{})
			if contents(r.Maze) != contents(m) || r.Layout.Shape != l.Shape || r.Layout.KeepIslands != l.KeepIslands {
				t.Fatalf("file %d came back changed", i)
			}
		}
	})
}

func TestTextOpensAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, m := anyMaze(t, squareSpec(rapid.IntRange(1, 8).Draw(t, "w"), rapid.IntRange(1, 8).Draw(t, "h")))
		var route []maze.Cell
		if rapid.Bool().Draw(t, "solved") {
			route = m.Route(nil)
		}
		thin, _ := WriteThin(l, m, route, nil)
		if r := mustRead(t, string(thin), Options{}); contents(r.Maze) != contents(m) {
			t.Fatalf("read as %s:\n%s", summary(r), thin)
		}
		blocks, _ := WriteBlocks(l, m, route, nil)
		r := mustRead(t, string(blocks), Options{})
		if IsTiled(l, m) {
			if contents(r.Maze) != contents(m) {
				t.Fatalf("read as %s:\n%s", summary(r), blocks)
			}
			return
		}
		if got, want := len(r.Maze.Route(nil)), max(0, 2*len(m.Route(nil))-1); got != want || r.Layout.Size.W != 2*l.Size.W+1 {
			t.Fatalf("read as %s:\n%s", summary(r), blocks)
		}
		if r := mustRead(t, foldedTitle+"\n"+string(blocks), Options{}); contents(r.Maze) != contents(m) {
			t.Fatalf("folded to %s:\n%s", summary(r), blocks)
		}
	})
}

func TestBlocksTooManyForTilesOpenAsRooms(t *testing.T) {
	l, m := perfect(t, squareSpec(1024, 1024))
	text, _ := WriteBlocks(l, m, nil, nil)
	if r := mustRead(t, string(text), Options{}); !slices.Equal(r.Maze.Open, m.Open) {
		t.Errorf("read as %s", summary(r))
	}
}

func TestSavedFileFaults(t *testing.T) {
	for _, f := range []struct{ old, changed, want string }{
		{"[[0,1],", "[[0,5],", `line 6: "passages" has cells 0 and 5, which do not touch`},
		{"[[0,3],", "[[1,0],", "line 7: \"walls\" has cells 1 and 0, which are also joined"},
		{"[[0,1],", "[[0,1,2],", "line 6: \"passages\" should hold pairs"},
		{`"start": 0`, `"start": 6`, "line 9: \"start\" names cell 6"},
		{`"start": 0`, `"start": -1`, "line 9: \"start\" should hold"},
		{`"goals": [5]`, `"goals": []`, "line 10"},
		{`"cellCount": 6`, `"cellCount": 7`, "line 4: \"cellCount\" should be 6"},
		{`"square"`, `"blob"`, "line 3"},
		{`"absent": []`, `"absent": [4]`, "names cell 4"},
	} {
		if _, err := Read([]byte(strings.Replace(frozenSaved, f.old, f.changed, 1)), Options{}, nil); err == nil || !strings.Contains(err.Error(), f.want) {
			t.Errorf("%s: %v", f.changed, err)
		}
	}
}

func TestSavedFileWithOnlyALink(t *testing.T) {
	specOf := func(link string) (shape.Spec, error) {
		if link != "v=1&size=3x2" {
			return shape.Spec{}, errors.New(link)
		}
		return squareSpec(3, 2), nil
	}
	if r := mustRead(t, strings.Replace(frozenSaved, `"layout"`, `"other"`, 1), Options{SpecOf: specOf}); summary(r) != "3×2 0,0→2,1 3" {
		t.Errorf("read as %s", summary(r))
	}
}

func TestCutLinksAreRefused(t *testing.T) {
	for n := range len(frozenWeave) {
		if _, _, err := Unpack(frozenWeave[:n], nil); err == nil {
			t.Errorf("the first %d characters were accepted", n)
		}
	}
	if _, _, err := Unpack("3"+frozenMaze[1:], nil); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("version 3: %v", err)
	}
}

func TestMasksStretch(t *testing.T) {
	leftHalf := PackMask(shape.Named("square"), shape.Size{W: 2, H: 1}, []bool{true, false}, nil)
	for _, s := range shape.All() {
		size := shape.Size{W: 8, H: 8}
		absent, err := UnpackMask(leftHalf, s, size, nil)
		if (err != nil) != s.Solid {
			t.Fatalf("%s: %v", s.Name, err)
		}
		tiling, _ := s.Tile(size)
		for c, gone := range absent {
			if x := tiling.Centre(maze.Cell(c)).X - tiling.Extent().X/2; x < -0.5 && !gone || x > 0.5 && gone {
				t.Errorf("%s: cell %d, %.1f from the middle, has absent %v", s.Name, c, x, gone)
			}
		}
	}
}

func TestOnlyTheSameLayoutIsShared(t *testing.T) {
	l, m := perfect(t, squareSpec(300, 240))
	other, _ := squareSpec(240, 300).Build(nil)
	for previous, shared := range map[*shape.Layout]bool{l: true, other: false} {
		if got, again, err := UnpackAfter(previous, Pack(l, m, nil), nil); err != nil || (got == previous) != shared || !slices.Equal(again.Open, m.Open) {
			t.Errorf("after %v: %v", previous.Size, err)
		}
	}
}
