package worksheet

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/draw"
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

func choose(t testing.TB, text string) (*Worksheet, *Maker) {
	t.Helper()
	sheet := &Worksheet{Settings: parse(t, text)}
	plan, maker := planOf(t, sheet.Settings)
	var err error
	if sheet.Format, err = Fit(sheet.Settings, plan.Layout); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	if sheet.Picks, err = maker.Choose(sheet.Settings, plan.Layout.Graph.Cells()); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return sheet, &maker
}

// A printed page is what a reader of its SVG finds.
type printed struct {
	Texts []struct {
		X    int    `xml:"x,attr"`
		Y    int    `xml:"y,attr"`
		Text string `xml:",chardata"`
	} `xml:"text"`
	SmallPrint []struct {
		Lines []string `xml:"text"`
	} `xml:"g"`
	Mazes []struct {
		X      int      `xml:"x,attr"`
		Y      int      `xml:"y,attr"`
		Width  int      `xml:"width,attr"`
		Height int      `xml:"height,attr"`
		Inside string   `xml:",innerxml"`
		Marks  []string `xml:"g>text"`
	} `xml:"svg"`
}

func (p printed) says(text string) bool {
	for _, found := range p.Texts {
		if found.Text == text {
			return true
		}
	}
	return false
}

func write(t testing.TB, text string) (sheet *Worksheet, pages []printed) {
	t.Helper()
	sheet, maker := choose(t, text)
	err := maker.Write(sheet, func(page Page) {
		var p printed
		if err := xml.Unmarshal([]byte(page.SVG), &p); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		pages = append(pages, p)
	})
	if err != nil {
		t.Fatal(err)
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
			for i, drawn := range page.Mazes {
				link := strings.Join(page.SmallPrint[i].Lines, "")
				plan, err := new(plans.Cache).Plan(parse(t, link), nil)
				if err != nil {
					t.Fatalf("%s: %v", link, err)
				}
				m, l := plan.Maze(nil), plan.Layout.InColumns(sheet.floorColumns)
				if !strings.Contains(drawn.Inside, draw.SVG(draw.PictureOf(l, m, nil, nil), paperPalette(), nil)) {
					t.Errorf("%s: %s is not the maze above it", text, link)
				}
				key, route := pages[sheet.PuzzlePages()+number], answer(m, nil)
				if !strings.Contains(key.Mazes[i].Inside, draw.SVG(paperPicture(l, m, route, nil), paperPalette(), nil)) ||
					!page.says(fmt.Sprint("Maze ", 2*number+i+1)) || !key.says(fmt.Sprint("Answer ", 2*number+i+1, " · ", describe(m, route))) {
					t.Errorf("%s: the answer to %s does not match it", text, link)
				}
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

func TestEveryLayoutKeepsMazesApartAndOnThePage(t *testing.T) {
	for _, paper := range []string{"a4", "letter&orientation=landscape", "letter&orientation=portrait&nameline=off"} {
		for _, perPage := range []int{1, 2, 4, 6} {
			for _, kind := range []string{"size=12x4", "shape=hex&size=4x12", "size=4&floors=3"} {
				text := fmt.Sprint("seed=a&answers=off&", kind, "&paper=", paper, "&perpage=", perPage, "&count=", perPage+1)
				sheet, pages := write(t, text)
				if len(pages) != 2 || len(pages[0].Mazes) != perPage || len(pages[1].Mazes) != 1 || pages[0].says("Name") == strings.Contains(paper, "off") {
					t.Fatalf("%s: wrong pages", text)
				}
				pad := sheet.Cell/2 + 3 // a drawing has half a cell of blank margin
				for i, a := range pages[0].Mazes {
					if a.X+pad < margin || a.X+a.Width-pad > sheet.Width-margin || a.Y+pad < sheet.top || a.Y+a.Height-pad > sheet.Height-margin-footHeight {
						t.Errorf("%s: maze %d is off the page", text, i)
					}
					covers := func(left, top, right, bottom int) bool {
						return left < a.X+a.Width-pad && right > a.X+pad && top < a.Y+a.Height-pad && bottom > a.Y+pad
					}
					for _, b := range pages[0].Mazes[:i] {
						if covers(b.X+pad, b.Y+pad, b.X+b.Width-pad, b.Y+b.Height-pad) {
							t.Errorf("%s: maze %d overlaps another", text, i)
						}
					}
					for _, found := range pages[0].Texts {
						if covers(found.X, found.Y-20, found.X, found.Y) {
							t.Errorf("%s: %q is over maze %d", text, found.Text, i)
						}
					}
				}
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
		"size=70&count=100":         "",
		"size=100&count=51":         "50 mazes of this size",
	} {
		s := parse(t, "seed=a&"+text)
		plan, _ := planOf(t, s)
		if _, err := Fit(s, plan.Layout); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestSettingsThatDoNotFitAreNotHalfPrinted(t *testing.T) {
	sheet, pages := write(t, "seed=a&perpage=6&maze="+packed(t, "size=50&seed=a"))
	if lines := pages[0].SmallPrint[0].Lines; sheet.Unabridged || len(lines) != 1 || !strings.Contains(lines[0], "too long") {
		t.Errorf("the small print is %q", lines)
	}
}

func TestPortalsAreNumberedInPairs(t *testing.T) {
	_, pages := write(t, "seed=a&size=7&floors=6&regions=3")
	counts := map[string]int{}
	for _, mark := range pages[0].Mazes[0].Marks {
		counts[mark]++
	}
	for portal := 1; portal < 6*3; portal++ {
		if n := counts[fmt.Sprint(portal)]; n != 2 {
			t.Errorf("portal %d is marked %d times", portal, n)
		}
	}
}

func TestAnswersGoRoundMudAndAdmitDefeat(t *testing.T) {
	plan, _ := planOf(t, parse(t, "seed=a&size=3x2&start=0,0&goal=2,0"))
	m := *plan.Maze(nil)
	m.Open, m.Mud = slices.Repeat([]bool{true}, len(m.Open)), []bool{false, true, false, false, false, false}
	if got := describe(&m, answer(&m, nil)); got != "4 moves, costing 4" {
		t.Errorf("round mud: %s", got)
	}
	clear(m.Open)
	if got := describe(&m, answer(&m, nil)); got != "there is no way through" {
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
