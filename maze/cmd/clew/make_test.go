package main

import (
	"encoding/json"
	"fmt"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/poster"
	"clew/maze/shape"
)

const (
	small     = "gen=kruskal&size=4x3&seed=week3"
	smallText = `+--+--+--+--+
|S       |  |
+--+  +  +  +
|     |     |
+--+  +--+--+
|         G |
+--+--+--+--+
`
)

type savedFile struct {
	Link     string
	Layout   struct{ Width, Floors, Regions int }
	Absent   []int
	Passages [][2]int
	Path     []int
}

func parseSaved(t *testing.T, text string) (saved savedFile) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &saved); err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestMakeTakesSettingsAndLinks(t *testing.T) {
	plan := must(link.Open(small))
	packed := "maze=" + mazefile.Pack(plan.Layout, plan.Maze(nil), nil)
	for _, text := range []string{small, "#" + small, "https://example.org/clew/?" + small, "clew.html?size=9#v=1&" + small, packed} {
		if got := quietly(t, "", "make", text); got != smallText {
			t.Errorf("%s gave\n%s", text, got)
		}
	}
	hard := parseSaved(t, quietly(t, "", "make", "view=play&level=hard&seed=a", "--format", "json"))
	if fmt.Sprint(hard.Layout) != "{16 3 2}" || hard.Link != "v=2&view=play&level=hard&seed=a" {
		t.Errorf("the hard level is %v, from %s", hard.Layout, hard.Link)
	}
	mask := mazefile.PackMask(shape.Named("square"), shape.Size{W: 2, H: 2}, []bool{false, true, false, false}, nil)
	if got := parseSaved(t, quietly(t, "", "make", "size=2&seed=a&mask="+mask, "--format", "json")); !slices.Equal(got.Absent, []int{1}) {
		t.Errorf("the mask left out %v", got.Absent)
	}
	if got := quietly(t, "", "make", "size=4x3&seed=week3&view=race&race=kruskal,prim"); got != smallText {
		t.Errorf("a race gave\n%s", got)
	}
}

func TestStepStopsWhereThePageWould(t *testing.T) {
	for _, test := range []struct {
		more, linkEnd, note string
		passages            int
		routed              bool
	}{
		{"", "&step=end", "", 11, false},
		{"&step=0", "&step=0", "unfinished", 0, false},
		{"&step=2", "&step=2", "unfinished", 2, false},
		{"&step=999", "&step=end", "", 11, false},
		{"&solve=bfs", "&step=end", "", 11, true},
		{"&solve=bfs&step=2", "&step=2", "no route yet", 11, false},
		{"&solve=bfs&phase=generate", "week3&step=end", "", 11, true},
		{"&solve=bfs&phase=generate&step=end", "&phase=generate&step=end", "", 11, false},
		{"&view=edit&step=2", "&step=2", "", 11, false},
	} {
		got := clew(t, "", "make", small+test.more, "--format", "json")
		saved := parseSaved(t, got.out)
		if got.status != 0 || len(saved.Passages) != test.passages || len(saved.Path) > 0 != test.routed || !strings.HasSuffix(saved.Link, test.linkEnd) ||
			!strings.Contains(got.messages, test.note) || test.note == "" && got.messages != "" {
			t.Errorf("%s: %+v, status %d, %q", test.more, saved, got.status, got.messages)
		}
	}
}

func TestPickedSeedIsToldAndRepeatsTheMaze(t *testing.T) {
	first, second := clew(t, "", "make", ""), clew(t, "", "make", "")
	seed := strings.TrimSpace(strings.TrimPrefix(first.messages, "clew: picked "))
	if first.out == second.out || quietly(t, "", "make", seed) != first.out {
		t.Errorf("told %q and %q", first.messages, second.messages)
	}
}

func TestEndingSetsTheFormat(t *testing.T) {
	for _, test := range []struct{ settings, file, has string }{
		{small, "a", smallText},
		{small, "a.txt", smallText},
		{small, "a.json", `{"format": "clew"`},
		{small, "a.SVG", `viewBox="0 0 120 96"`},
		{small, "a.png", "\x89PNG"},
		{"shape=cube&size=2&seed=a", "a.svg", `<g id="tabs">`},
		{"shape=cube&size=2&seed=a", "a.stl", "Clew maze, in millimetres"},
	} {
		path := fileWith(t, test.file, "old")
		name := must(chooseFormat("", path)).name
		want := quietly(t, "", "make", test.settings, "--format", name)
		if quietly(t, "", "make", test.settings, "-o", path) != "" || !strings.Contains(want, test.has) {
			t.Errorf("%s as %s lacks %q", test.settings, name, test.has)
		}
		wantOnlyFile(t, path, want)
	}
	path := filepath.Join(t.TempDir(), "a.svg")
	quietly(t, "", "make", small, "-o", path, "--format", "text")
	wantOnlyFile(t, path, smallText)
}

func TestBlockText(t *testing.T) {
	const want = "#########\n#S    # #\n### # # #\n#   #   #\n### #####\n#      G#\n#########\n"
	if got := quietly(t, "", "make", small, "--format", "blocks"); got != want {
		t.Errorf("written as\n%s", got)
	}
}

func TestDrawingsTakeWallsAndOpenings(t *testing.T) {
	// The picture is five cells wide, with its margins. It counts the ink down the middle of a column of cells, near one height.
	inkNear := func(settings string, x, y float64) (ink int) {
		picture := must(png.Decode(strings.NewReader(quietly(t, "", "make", small+settings, "--format", "png"))))
		cell := float64(picture.Bounds().Dx()) / 5
		for row := int((y + 0.35) * cell); row < int((y+0.65)*cell); row++ {
			if red, _, _, _ := picture.At(int((x+0.5)*cell), row).RGBA(); red < 0x8000 {
				ink++
			}
		}
		return ink
	}
	for _, test := range []struct {
		settings                            string
		aboveStart, belowGoal, anyOtherWall int
		svgWidth                            string
	}{
		{"&walls=thin", 7, 7, 7, "2"},
		{"", 11, 11, 11, "3"},
		{"&walls=thick&openings=on", 0, 0, 19, "5"},
	} {
		got := [...]int{inkNear(test.settings, 0.5, 0), inkNear(test.settings, 3.5, 3), inkNear(test.settings, 1.5, 0)}
		if got != [...]int{test.aboveStart, test.belowGoal, test.anyOtherWall} {
			t.Errorf("with %q, the walls are %v pixels thick", test.settings, got)
		}
		svg := quietly(t, "", "make", small+test.settings, "--format", "svg")
		if !strings.Contains(svg, `stroke-width="`+test.svgWidth+`"`) || quietly(t, svg, "solve", "-") != quietly(t, smallText, "solve", "-") {
			t.Errorf("with %q, the SVG is %s", test.settings, svg)
		}
	}
}

func TestBadSettingsLeaveTheFileWhole(t *testing.T) {
	for _, test := range [][3]string{
		{"a.svg", "gen=krusty", "the gen setting cannot be “krusty”"},
		{"a.svg", "sise=3", "no setting called “sise”"},
		{"a.svg", "gen=custom", "only in the page"},
		{"a.svg", "solve=custom", "only in the page"},
		{"a.svg", "view=race&race=custom,bfs", "only in the page"},
		{"a.svg", "shape=circle&gen=eller", "needs the rows"},
		{"a.svg", "size=3000", "4,194,304"},
		{"a.svg", "maze=1.AAAA", "cannot be read"},
		{"a.txt", "shape=hex", "only a square maze"},
		{"a.stl", "size=3", "stl is for a solid"},
	} {
		path := fileWith(t, test[0], "old")
		clew(t, "", "make", test[1], "-o", path).wantRefusal(t, test[2])
		wantOnlyFile(t, path, "old")
	}
}

func TestMakeWithNoRouteStillWritesTheMaze(t *testing.T) {
	reading := must(mazefile.Read([]byte(blocked), mazefile.Options{}, nil))
	got := clew(t, "", "make", "solve=bfs&maze="+mazefile.Pack(reading.Layout, reading.Maze, nil))
	if got.status != 1 || got.out != blocked || !strings.Contains(got.messages, "bfs found no route") {
		t.Errorf("%+v", got)
	}
}

func TestMakeWritesAnElementWithItsPoster(t *testing.T) {
	const race = "view=race&race=bfs,astar&size=4x3&seed=a&step=2"
	element := quietly(t, "", "make", race, "--format", "element")
	image := poster.Poster{SVG: strings.TrimSpace(quietly(t, "", "make", race, "--format", "poster"))}
	if !strings.HasPrefix(element, "<clew-maze ") || !strings.Contains(element, `race="bfs,astar"`) || !strings.Contains(element, `src="`+image.Address()+`"`) {
		t.Errorf("got %s", element)
	}
}
