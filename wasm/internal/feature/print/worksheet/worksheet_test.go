package worksheet

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/verdict"
	"clew/wasm/internal/model/plans"
)

func parse(t testing.TB, text string) settings.Settings {
	t.Helper()
	s, unknown, err := settings.Settings{}.Merge(text)
	if err != nil || unknown != nil {
		t.Fatalf("%s: %v %v", text, err, unknown)
	}
	return s
}

// prim stands in for a student's code.
type prim struct{}

func (prim) Algorithm(verdict.Task, maze.Pace) *maze.Algorithm { return generate.Named("prim", "") }
func (prim) GeneratorID() string                               { return "" }

func planOf(t testing.TB, s settings.Settings) (*link.Plan, Maker) {
	t.Helper()
	maker := Maker{Cache: *new(plans.Cache).With(prim{})}
	plan, err := maker.Plan(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return plan, maker
}

// fit returns a worksheet without its mazes. Its QR codes are blank, and of about the right size.
func fit(t testing.TB, text string, names ...string) (*Worksheet, *link.Plan, *Maker, error) {
	t.Helper()
	sheet, err := New(parse(t, text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	sheet.Names, sheet.Home = names, "https://example.edu/clew/"
	sheet.Encode = func(text string) QRCode { return QRCode{Modules: 25 + len(text)/8} }
	plan, maker := planOf(t, sheet.Settings)
	return sheet, plan, &maker, sheet.Fit(plan.Layout)
}

func choose(t testing.TB, text string, names ...string) (*Worksheet, *Maker) {
	t.Helper()
	sheet, plan, maker, err := fit(t, text, names...)
	if err == nil {
		sheet.Picks, err = maker.Choose(sheet.Settings, plan.Layout.Graph.Cells())
	}
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return sheet, maker
}

// A printed page is what a reader of its SVG finds.
type printed struct {
	Page   `xml:"-"`
	Texts  []string `xml:"text"`
	Groups []group  `xml:"g"`
}

type group struct {
	Class string   `xml:"class,attr"`
	Texts []string `xml:"text"`
	Paths []struct {
		Data string `xml:"d,attr"`
	} `xml:"path"`
}

func (p printed) says(text string) bool { return slices.Contains(p.Texts, text) }

// all returns the groups of a class: one for each maze.
func (p printed) all(class string) []group {
	return slices.DeleteFunc(slices.Clone(p.Groups), func(g group) bool { return g.Class != class })
}

func write(t testing.TB, text string, names ...string) (sheet *Worksheet, pages []printed) {
	t.Helper()
	sheet, maker := choose(t, text, names...)
	err := maker.Write(sheet, func(page Page) {
		p := printed{Page: page}
		if err := xml.Unmarshal([]byte(page.SVG), &p); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		pages = append(pages, p)
	})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return sheet, pages
}

func movesOf(picks []Pick) (moves []int) {
	for _, pick := range picks {
		moves = append(moves, pick.Moves)
	}
	return moves
}

func packed(t testing.TB, text string) string {
	plan, _ := planOf(t, parse(t, text))
	return mazefile.Pack(plan.Layout, plan.Maze(nil), nil)
}

func TestSmallPrintGivesBackTheMazeAboveIt(t *testing.T) {
	hole := make([]bool, 64)
	hole[0], hole[27], hole[28] = true, true, true
	for _, text := range []string{
		"size=9x7", "size=9x7&difficulty=rising&gen=growing-tree&pick=oldest", "shape=hex&size=7&ends=random", "shape=triangle&size=9x5&ends=farthest",
		"shape=circle&size=5&difficulty=rising", "shape=weave&size=8&loops=40&mud=20", "shape=cube&size=5&difficulty=rising",
		"size=6&floors=3&regions=2&difficulty=rising", "size=8&start=2,2&goal=5,5;0,7&difficulty=rising", "size=8&gen=custom&mud=10",
		"size=8&mask=" + mazefile.PackMask(shape.Named("square"), shape.Size{W: 8, H: 8}, hole, nil),
		"maze=" + packed(t, "size=7&seed=x&loops=30"), "ends=random&maze=" + packed(t, "shape=hex&size=7&seed=x"),
		"size=6&seed=%3C%2Ftext%3E+%26%23+é", "size=6&seed=" + strings.Repeat("-x", 50),
	} {
		sheet, pages := write(t, "view=print&seed=s&perpage=2&count=4&"+text)
		for number, page := range pages[:sheet.PuzzlePages()] {
			for i, lines := range page.all("small-print") {
				link := strings.Join(lines.Texts, "")
				plan, err := new(plans.Cache).Plan(parse(t, link), nil)
				if err != nil {
					t.Fatalf("%s: %v", link, err)
				}
				f := sheet.newFigure(&writer{inColour: true}, i, plan.Layout, plan.Maze(nil), nil)
				f.placeEnds()
				f.drawMud()
				drawnAlone := f.String()
				f.Reset()
				f.drawWalls()
				if !strings.Contains(page.SVG, drawnAlone) || !strings.Contains(page.SVG, f.String()) {
					t.Errorf("%s: %s is not the maze above it", text, link)
				}
				f.Reset()
				f.route = answer(f.maze, nil)
				f.drawRoute()
				f.drawWalls()
				if key := pages[sheet.PuzzlePages()+number]; !strings.Contains(key.SVG, f.String()) ||
					!page.says(fmt.Sprint("Maze ", 2*number+i+1)) || !key.says(fmt.Sprint("Answer ", 2*number+i+1, " · ", sheet.describe(f.maze, f.route))) {
					t.Errorf("%s: the answer to %s does not match it", text, link)
				}
			}
			if len(page.all("small-print")) != min(2, len(sheet.Picks)) {
				t.Errorf("%s: small print is missing", text)
			}
		}
	}
}

func TestAMatchedClassSetIsDifferentAndClose(t *testing.T) {
	for _, text := range []string{"count=100&size=14x10", "count=30&gen=wilson", "count=6&shape=circle"} {
		sheet, _ := choose(t, "seed=class&"+text)
		seen := map[string]bool{}
		for _, pick := range sheet.Picks {
			seen[packed(t, pick.Settings.Link())] = true
		}
		moves := movesOf(sheet.Picks)
		if len(seen) != Count(sheet.Settings) || slices.Max(moves)*100 > slices.Min(moves)*115 {
			t.Errorf("%s: %d different mazes, with routes of %v", text, len(seen), moves)
		}
	}
}

func TestARisingSetRises(t *testing.T) {
	for _, text := range []string{"count=12", "count=100&size=12&gen=kruskal", "count=6&shape=circle", "count=8&gen=binary-tree", "count=2", "count=8&start=0,0"} {
		sheet, _ := choose(t, "seed=class&difficulty=rising&"+text)
		moves := movesOf(sheet.Picks)
		if len(moves) != Count(sheet.Settings) || !slices.IsSorted(moves) || moves[len(moves)-1]*2 < moves[0]*3 {
			t.Errorf("%s: routes of %v", text, moves)
		}
	}
}

// Links to worksheets must give the same mazes in every release.
func TestSetsAreFrozen(t *testing.T) {
	for text, want := range map[string]string{
		"count=1":                   "24x16 a",
		"count=4":                   "24x16 a, 24x16 a-24, 24x16 a-39, 24x16 a-42",
		"count=4&difficulty=rising": "10x6 a-52, 14x10 a-39, 19x13 a-30, 24x16 a-8",
		"view=print&age=8":          "13x12 a-15",
		"view=print&age=4&count=3":  "6x6 a, 6x6 a-7, 6x6 a-9",
		"view=print&age=6&count=2":  "9x8 a-18, 9x8 a-23",
		"view=print&age=10&count=3&difficulty=rising": "7x6 a-34, 13x11 a-22, 18x16 a-3",
		"view=print&age=12":                           "26x24 a",
		"size=9&count=3&challenge=any":                "9 a, 9 a-22, 9 a-32",
	} {
		sheet, _ := choose(t, "seed=a&"+text)
		var got []string
		for _, pick := range sheet.Picks {
			got = append(got, pick.Settings.Get(settings.Size)+" "+pick.Settings.Get(settings.Seed))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q", text, strings.Join(got, ", "))
		}
	}
}

func TestATinySizeGivesTheMazesItHas(t *testing.T) {
	for _, difficulty := range []string{"matched", "rising"} {
		for size, want := range map[string]int{"1": 1, "1x9": 1, "2": 4, "2x3": 15} {
			if size == "1x9" && difficulty == "rising" {
				want = 6 // a corridor of each length from 4 to 9
			}
			if sheet, _ := write(t, "seed=a&gen=wilson&count=20&perpage=6&size="+size+"&difficulty="+difficulty); len(sheet.Picks) != want {
				t.Errorf("%s, %s: %d mazes, want %d", size, difficulty, len(sheet.Picks), want)
			}
		}
	}
}

func TestLimitsNameTheWayOut(t *testing.T) {
	for text, want := range map[string]string{
		"size=180x195":              "",
		"size=180x195&paper=letter": "",
		"size=250":                  "under 1 mm wide. Choose a smaller maze",
		"size=100&perpage=6":        "Put fewer on a page",
		"size=60&floors=4":          "under 2.5 mm",
		"size=40&trail=7":           "A trail needs room",
		"size=70&count=100":         "",
		"size=100&count=51":         "50 mazes of this size",
	} {
		if _, _, _, err := fit(t, "seed=a&"+text); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestSettingsThatDoNotFitAreNotHalfPrinted(t *testing.T) {
	sheet, pages := write(t, "seed=a&perpage=6&maze="+packed(t, "size=50&seed=a"))
	if sheet.Unabridged || len(pages[0].all("small-print")) > 0 || !pages[0].says("Settings too long to print: keep the link.") {
		t.Errorf("the page says %q", pages[0].Texts)
	}
}

func TestAHugeMazeIsRefusedFromItsSettingsAlone(t *testing.T) {
	for text, refused := range map[string]bool{"size=2048&shape=hex": true, "size=100&floors=9": true, "shape=circle&size=900": true, "size=185x217": false, "size=9999x9999": false} {
		if err := CheckSize(parse(t, text)); (err != nil) != refused {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestPortalsAreNumberedInPairs(t *testing.T) {
	_, pages := write(t, "seed=a&size=7&floors=6&regions=3")
	counts := map[string]int{}
	for _, mark := range pages[0].all("portals")[0].Texts {
		counts[mark]++
	}
	for portal := 1; portal < 6*3; portal++ {
		if n := counts[fmt.Sprint(portal)]; n != 2 {
			t.Errorf("portal %d is marked %d times", portal, n)
		}
	}
}

func TestAnswersGoRoundMudAndAdmitDefeat(t *testing.T) {
	sheet, plan, _, _ := fit(t, "seed=a&size=3x2&start=0,0&goal=2,0")
	m := *plan.Maze(nil)
	m.Open, m.Mud = slices.Repeat([]bool{true}, len(m.Open)), []bool{false, true, false, false, false, false}
	if got := sheet.describe(&m, answer(&m, nil)); got != "Moves: 4 · Cost: 4" {
		t.Errorf("round mud: %s", got)
	}
	clear(m.Open)
	if got := sheet.describe(&m, answer(&m, nil)); got != "There is no way through" {
		t.Errorf("walled in: %s", got)
	}
}

func BenchmarkClassSet(b *testing.B) {
	for b.Loop() {
		sheet, maker := choose(b, "seed=a&count=100")
		if err := maker.Write(sheet, func(Page) {}); err != nil {
			b.Fatal(err)
		}
	}
}
