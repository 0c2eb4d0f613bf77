package worksheet

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/feature/print/art"
	"clew/wasm/internal/feature/print/wording"
)

var pathCommand = regexp.MustCompile(`([ML])([\d.]+) ([\d.]+)`)

// The printed walls are read back from the page, as the middles of lines on a grid of half cells.
func TestWallsAreTheMazesWithAnOpeningAtEachEndOnTheBorder(t *testing.T) {
	const w, h = 7, 5
	for text, openings := range map[string][][2]int{
		"":                         {{1, 0}, {13, 10}},
		"start=0,2&goal=6,3":       {{0, 5}, {14, 7}},
		"start=3,4&goal=3,2":       {{7, 10}},
		"start=2,2&goal=1,0;5,0":   {{3, 0}, {11, 0}},
		"start=6,0&goal=0,4&mud=9": {{13, 0}, {1, 10}},
	} {
		sheet, pages := write(t, "seed=a&size=7x5&"+text)
		plan, _ := planOf(t, sheet.Settings)
		m := plan.Maze(nil)
		camera, drawn, pen := sheet.newFigure(nil, 0, plan.Layout, m, nil).camera, map[[2]int]bool{}, point{}
		for _, command := range pathCommand.FindAllStringSubmatch(pages[0].all("walls")[0].Paths[0].Data, -1) {
			x, _ := strconv.ParseFloat(command[2], 64)
			y, _ := strconv.ParseFloat(command[3], 64)
			to := camera.ToPlane(point{X: x, Y: y})
			if command[1] == "L" {
				drawn[[2]int{int(math.Round(pen.X + to.X)), int(math.Round(pen.Y + to.Y))}] = true
			}
			pen = to
		}
		for y := range 2*h + 1 {
			for x := 1 - y%2; x <= 2*w; x += 2 {
				open := slices.Contains(openings, [2]int{x, y})
				if x > 0 && y > 0 && x < 2*w && y < 2*h {
					open = m.Open[m.Graph.Between(maze.Cell((y-1)/2*w+(x-1)/2), maze.Cell(y/2*w+x/2)).Edge()]
				}
				if drawn[[2]int{x, y}] == open {
					t.Errorf("%s: the wall at %d,%d half cells should be open: %t", text, x, y, open)
				}
			}
		}
	}
}

func TestEveryFlatShapeOpensAtItsCorners(t *testing.T) {
	for _, of := range shape.All() {
		for _, more := range []string{"age=4", "age=8&perpage=6", "age=12&pictures=none", "age=6&floors=2"} {
			if of.Solid {
				continue
			}
			sheet, plan, _, err := fit(t, "view=print&seed=a&shape="+of.Name+"&"+more)
			if err != nil {
				t.Fatal(err)
			}
			f := sheet.newFigure(nil, 0, plan.Layout, plan.Maze(nil), nil)
			f.placeEnds()
			if !f.ends[0].hasDoor || f.ends[1].hasDoor == (of.Name == "circle") || of.Grid && !(f.ends[0].byDoor && f.ends[1].byDoor) {
				t.Errorf("%s, %s: %+v", of.Name, more, f.ends)
			}
		}
	}
}

func TestEveryLayoutKeepsItsPartsApartAndOnThePage(t *testing.T) {
	random := maze.NewRandom("", "")
	oneOf := func(choices string) string {
		list := strings.Fields(choices)
		return "&" + list[random.Below(len(list))]
	}
	for i := range 300 {
		text := fmt.Sprint("seed=", i, oneOf("paper=a4 paper=letter"), oneOf("orientation=auto orientation=landscape orientation=portrait"), oneOf("nameline=on nameline=off"),
			oneOf("perpage=1 perpage=2 perpage=4 perpage=6"), oneOf("smallprint=text smallprint=qr smallprint=off"), oneOf("pictures=mouse pictures=mouse pictures=none"),
			oneOf("size=12x4 size=1 size=2x9 size=40 shape=hex&size=4x12 shape=triangle&size=9x5 shape=circle&size=4 shape=weave&size=6 size=4&floors=3 shape=cube&size=2&net=on shape=cylinder&size=9x4"),
			oneOf("ends=corners ends=random ends=farthest"), oneOf("wording=en wording=ar"), oneOf("walls=thin walls=thick"))
		sheet, plan, _, err := fit(t, text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		of := func(b Box) rect {
			return spanning(point{X: float64(b.Left), Y: float64(b.Top)}, point{X: float64(b.Left + b.Width), Y: float64(b.Top + b.Height)})
		}
		parts := []rect{of(sheet.TitleBox), of(sheet.InstructionsBox)}
		if sheet.hasNameLine() {
			parts = append(parts, of(sheet.nameBox))
		}
		for n := range sheet.columns * sheet.rows {
			f := sheet.newFigure(nil, n, plan.Layout, plan.Maze(nil), nil)
			f.placeEnds()
			start, finish := f.ends[0].sign, f.ends[1].sign
			f.taken = nil
			isMisplaced := func(e end) bool {
				if !e.byDoor && f.holdsDrawing(e) {
					return e.side != 0
				}
				return !holds(grown(f.area, 1), e.sign) || !f.isClear(e.sign)
			}
			if !holds(grown(f.slot, 1), f.area) || !holds(grown(f.area, 1), f.box) || slices.ContainsFunc(f.ends, isMisplaced) ||
				start != (rect{}) && overlap(start, finish) || f.signSize().wordRoom < 50 {
				t.Fatalf("%s: the signs are at %v and %v, round %v in %v", text, start, finish, f.box, f.slot)
			}
			parts = append(parts, rect{Min: f.slot.Min, Max: shifted(f.slot.Max, 0, float64(sheet.underMaze))})
		}
		for i, part := range parts {
			if !holds(of(Box{margin, margin - 10, sheet.Width - 2*margin, sheet.Height - 2*margin - footHeight + 10}), part) ||
				slices.ContainsFunc(parts[:i], func(other rect) bool { return overlap(part, other) }) {
				t.Fatalf("%s: part %d is misplaced among %v", text, i, parts)
			}
		}
	}
}

func TestEveryPrintedWordCanBeChanged(t *testing.T) {
	english, _ := wording.For(settings.Settings{})
	links := []string{"shape=weave&size=6&floors=2&mud=10&count=2&perpage=2", "size=6&trail=7&smallprint=qr&pictures=bee", "size=6&goal=1,1;2,2&pictures=none", "perpage=6&maze=" + packed(t, "size=50")}
	for _, link := range links {
		sheet, _ := write(t, "seed=a&"+link)
		sheet.Title()
		s := sheet.Settings
		for _, name := range sheet.Words.Used() {
			s, _ = wording.With(s, name, "<&>")
			if english.Ready(name) == "" {
				t.Errorf("there is no phrase called %s", name)
			}
		}
		sheet, pages := write(t, s.Link())
		for _, page := range pages {
			texts := append(page.Texts, page.Instructions, sheet.Title())
			for _, g := range page.Groups {
				if g.Class != "small-print" {
					texts = append(texts, g.Texts...)
				}
			}
			if all := strings.Join(texts, " "); strings.ContainsFunc(all, unicode.IsLetter) || !strings.Contains(all, "<&>") {
				t.Errorf("%s still says %q", link, all)
			}
		}
	}
}

func TestEverySettingOfPicturesHasItsDrawingsAndPhrase(t *testing.T) {
	for _, theme := range art.Themes {
		sheet, pages := write(t, "seed=a&size=6&ink=black&pictures="+theme.Name)
		colours := regexp.MustCompile(`#[0-9a-f]{3,6}"`).FindAllString(pages[0].SVG, -1)
		if (len(pages[0].all("picture")) >= 2) != (theme.Name != "none") || pages[0].Instructions == "" || sheet.Theme.Name != theme.Name ||
			slices.ContainsFunc(colours, func(c string) bool { return strings.Trim(c, `#0"`) != "" && strings.Trim(c, `#f"`) != "" }) {
			t.Errorf("%s: %d pictures in %v, and %q", theme.Name, len(pages[0].all("picture")), colours, pages[0].Instructions)
		}
	}
}

func TestAClassListNamesOneSheetEach(t *testing.T) {
	for _, c := range []struct{ link, pages string }{
		{"count=3", "A Maze 1, <B> Maze 2, C Maze 3, A Answer 1, <B> Answer 2, C Answer 3"},
		{"count=2&nameline=off", "A Maze 1, <B> Maze 2, C Maze 1,  Answer 1, <B> Answer 2"},
		{"count=8&perpage=2&answers=off", "A Maze 1, <B> Maze 3, C Maze 5,  Maze 7"},
	} {
		names := []string{"A", "<B>", "C"}
		_, pages := write(t, "seed=a&size=6&"+c.link, names...)
		var got []string
		for _, page := range pages {
			name := strings.Join(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !page.says(name) }), "")
			got = append(got, name+" "+regexp.MustCompile(`(Maze|Answer) \d`).FindString(strings.Join(page.Texts, "|")))
		}
		if strings.Join(got, ", ") != c.pages {
			t.Errorf("%s: %q", c.link, got)
		}
	}
}

func TestTrailsThatCannotBeLaidSayWhy(t *testing.T) {
	for text, want := range map[string]string{"floors=2": "one floor", "mud=20": "mud", "goal=1,1;2,2": "one finish", "size=2": "shorter word"} {
		sheet, maker := choose(t, "seed=a&size=6&trail=word&"+text)
		if problem, _ := maker.Write(sheet, func(Page) {}).(Problem); !strings.Contains(string(problem), want) {
			t.Errorf("%s: %q", text, problem)
		}
	}
}

func TestOnlyTheCubeAndCylinderHaveNets(t *testing.T) {
	for _, of := range shape.All() {
		sheet, pages := write(t, "view=print&seed=a&age=4&net=on&shape="+of.Name)
		folds := of.Name == "cube" || of.Name == "cylinder"
		if strings.Contains(pages[0].SVG, `class="folds"`) != folds || strings.Contains(pages[0].Instructions, "glue") != folds || !sheet.Illustrated() {
			t.Errorf("%s: %q", of.Name, pages[0].Instructions)
		}
	}
}

func TestATrailSheetsCodeOpensThatSheetLessTheName(t *testing.T) {
	for _, text := range []string{
		"age=8&trail=7&loops=50&pictures=rocket&heading=Year+4&wording=de&phrases=start:Go&paper=letter",
		"size=9&trail=cat&loops=50&difficulty=rising&ink=black", "size=8&trail=3&gen=custom&loops=40",
		"trail=9&maze=" + packed(t, "size=8&seed=x&loops=50"),
	} {
		sheet, maker := choose(t, "view=print&seed=s&count=3&smallprint=qr&"+text, "Ada", "Ben", "Cy")
		var codes []string
		size := sheet.Encode
		sheet.Encode = func(link string) QRCode {
			codes = append(codes, link)
			return size(link)
		}
		if err := maker.Write(sheet, func(Page) {}); err != nil {
			t.Fatal(err)
		}
		for i, pick := range sheet.Picks {
			opened, _ := choose(t, codes[i])
			if got, want := puzzleOf(t, opened, opened.Picks[0]), puzzleOf(t, sheet, pick); got != want || strings.Contains(codes[i], sheet.Names[i]) {
				t.Errorf("%s opens\n%s, not\n%s", codes[i], got, want)
			}
		}
	}
}

// puzzleOf writes out all that a child is given to solve, and its answer.
func puzzleOf(t *testing.T, sheet *Worksheet, pick Pick) string {
	plan, _ := planOf(t, pick.Settings)
	m := plan.Maze(nil)
	labels, err := sheet.layTrail(m, answer(m, nil), pick.Settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	s := sheet.Settings
	return fmt.Sprint(fingerprint(m), labels, answer(m, nil), sheet.Title(), sheet.instructions(plan.Layout, m), sheet.Words.Say("start"),
		sheet.Theme, s.Get(settings.View), s.Get(settings.Walls), s.Get(settings.Paper))
}

func TestEachEndHasOneDrawing(t *testing.T) {
	for _, link := range []string{"shape=circle&age=4", "shape=circle&size=20", "size=6&start=2,2&goal=3,3", "size=6"} {
		// An answer page has no doodles.
		_, pages := write(t, "seed=a&pictures=mouse&answers=on&"+link)
		if drawings := len(pages[1].all("picture")); drawings != 2 {
			t.Errorf("%s has %d drawings", link, drawings)
		}
	}
}
