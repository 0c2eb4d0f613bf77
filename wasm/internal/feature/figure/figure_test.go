package figure

import (
	"encoding/csv"
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/solve"
	"clew/wasm/internal/model/playback"
)

func noPace() {}

func solving(t *testing.T, text string) (link.PlannedRun, settings.Settings) {
	t.Helper()
	s, err := settings.Parse("seed=a&" + text)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := link.New(s, link.Options{})
	if err != nil {
		t.Fatal(err)
	}
	run, err := plan.Solving(solve.Named(s.Get(settings.Solve)), s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return run, s
}

func panelAt(t *testing.T, text string, step int) Panel {
	run, s := solving(t, text)
	timeline := playback.NewTimeline(run)
	t.Cleanup(timeline.Close)
	timeline.Seek(step, nil)
	return PanelOf(timeline, Frame(timeline, s, noPace), shape.Rect{})
}

const yard = "gen=open&size=3x2&start=0,0&goal=2,0&"

func TestTraceWorkedOnPaper(t *testing.T) {
	for solver, want := range map[string]string{
		"astar": `step,cell expanded,g,h,f,"frontier, next first: [cell] g+h=f",note
0,,,,,"[0,0] 0+2=2",
1,"[0,0]",0,2,2,"[1,0] 1+1=2; [0,1] 1+3=4",
2,"[1,0]",1,1,2,"[2,0] 2+0=2; [1,1] 2+2=4; [0,1] 1+3=4",
3,"[2,0]",2,0,2,"[1,1] 2+2=4; [0,1] 1+3=4",route of 2 moves
`,
		"greedy": `step,cell expanded,h,"frontier, next first: [cell] h",note
0,,,"[0,0] 2",
1,"[0,0]",2,"[1,0] 1; [0,1] 3",
2,"[1,0]",1,"[2,0] 0; [1,1] 2; [0,1] 3",
3,"[2,0]",0,"[1,1] 2; [0,1] 3",route of 2 moves
`,
		"bfs": `step,cell expanded,g,"frontier, next first: [cell] g",note
0,,,"[0,0] 0",
1,"[0,0]",0,"[1,0] 1; [0,1] 1",
2,"[1,0]",1,"[0,1] 1; [2,0] 2; [1,1] 2",
3,"[0,1]",1,"[2,0] 2; [1,1] 2",
4,"[2,0]",2,"[1,1] 2",route of 2 moves
`} {
		run, _ := solving(t, yard+"solve="+solver)
		trace, err := NewTrace(run, MostSaved, noPace)
		if got := strings.ReplaceAll(trace.CSV(), "\r\n", "\n"); err != nil || got != want {
			t.Errorf("%s: %v\n%s", solver, err, got)
		}
		blank := trace.Blank()
		if len(blank) != len(trace) || !slices.Equal(blank[1], trace[1]) || strings.Join(blank[3], "") != "2" {
			t.Errorf("%s: the exercise is %q", solver, blank)
		}
	}
}

func TestEveryExpansionHasItsRow(t *testing.T) {
	for _, a := range solve.All() {
		run, _ := solving(t, "gen=scatter&size=12x9&solve="+a.Name)
		trace, err := NewTrace(run, MostSaved, noPace)
		if (err == nil) != (CheckTrace(run) == nil) {
			t.Errorf("%s: %v", a.Name, err)
		}
		if err != nil {
			continue
		}
		rows, err := csv.NewReader(strings.NewReader(trace.CSV())).ReadAll()
		end := run.Finish(nil)
		if extra := len(rows) - 2 - end.Expanded(); err != nil || extra < 0 || extra > 1 {
			t.Fatalf("%s: %d rows for %d expansions: %v", a.Name, len(rows), end.Expanded(), err)
		}
		for _, c := range end.Thread() {
			if n := end.Order(c); n > 0 && rows[n+1][1] != "["+run.Plan.Layout.Name(c)+"]" {
				t.Errorf("%s: expansion %d is of %s, not %s", a.Name, n, run.Plan.Layout.Name(c), rows[n+1][1])
			}
		}
	}
}

func TestTraceRefusals(t *testing.T) {
	run, _ := solving(t, "gen=open&size=300x300&solve=bfs")
	steps := 0
	if _, err := NewTrace(run, 50, func() { steps++ }); err == nil || !strings.Contains(err.Error(), "more than 50") || steps > 200 {
		t.Errorf("after %d steps: %v", steps, err)
	}
	mouse, _ := solving(t, yard+"solve=random-mouse")
	if CheckTrace(mouse) == nil || CheckTrace(run.Plan.Generation()) == nil {
		t.Error("a run with no frontier has a trace")
	}
}

func TestRangesAreThinnedEvenly(t *testing.T) {
	for _, r := range []Range{{0, 1}, {5, 304}, {5, 305}, {7, 5_000_000}} {
		frames := r.Frames()
		if frames > MostFrames || r.Step(0) != r.From || r.Step(frames-1) != r.To {
			t.Errorf("%v: %d frames, to step %d", r, frames, r.Step(frames-1))
		}
		least := (r.To - r.From) / (frames - 1)
		for i := 1; i < frames; i++ {
			if gap := r.Step(i) - r.Step(i-1); gap < max(least, 1) || gap > least+1 {
				t.Fatalf("%v: a gap of %d", r, gap)
			}
		}
		if strings.Contains(r.Describe(), "skipped") != (frames <= r.To-r.From) {
			t.Errorf("%v: %s", r, r.Describe())
		}
	}
	for _, r := range []Range{{3, 3}, {4, 2}, {10, 20}} {
		if _, err := r.Within(10); err == nil {
			t.Errorf("%v is accepted", r)
		}
	}
}

func TestSVGKeepsWordsAsText(t *testing.T) {
	panel := panelAt(t, yard+"solve=astar&labels=ghf&weight=1.5&ties=last", playback.End)
	panel.Title += ` <b>&"`
	svg, err := SVG([]Panel{panel}, Drawing, draw.PaperPalette(), noPace)
	var doc struct {
		Words   []string `xml:"text"`
		Numbers []string `xml:"svg>text"`
	}
	if err != nil || xml.Unmarshal([]byte(svg), &doc) != nil {
		t.Fatal(err, svg)
	}
	for _, want := range []string{`A* search, weight 1.5, ties last <b>&"`, "Step 4 · 2 expanded · route of 2 moves", "frontier"} {
		if !slices.Contains(doc.Words, want) {
			t.Errorf("%q is not in %q", want, doc.Words)
		}
	}
	if !slices.ContainsFunc(doc.Numbers, func(n string) bool { return strings.HasPrefix(n, "4.5") }) {
		t.Errorf("the h of 0,1 is not in %q", doc.Numbers)
	}
}

func TestZoomingInLetsALargeMazeBeDrawn(t *testing.T) {
	panel := panelAt(t, "gen=open&size=200x200&solve=bfs", 9)
	if CheckSVG(panel) == nil {
		t.Error("40,000 cells are accepted")
	}
	panel.View = box(10, 10, 30, 20)
	if CheckSVG(panel) != nil {
		t.Error("600 cells are refused")
	}
}

func TestPanelsFitTheirSheetAndDoNotOverlap(t *testing.T) {
	for _, ground := range []string{"size=2x1", "size=300x2", "size=2x300", "gen=caves&size=60x40", "shape=circle&size=6&mud=20", "size=5&floors=3"} {
		panel := panelAt(t, ground+"&solve=astar&labels=ghf&tree=on", 3)
		for lanes := 1; lanes <= 4; lanes++ {
			for _, size := range []Size{Drawing, Animation} {
				panels := slices.Repeat([]Panel{panel}, lanes)
				sheet := Arrange(panels, size, draw.PaperPalette())
				if sheet.Width > size.Width || sheet.Height > size.Height || sheet.Width != math.Floor(sheet.Width) {
					t.Errorf("%s × %d: the sheet is %v × %v", ground, lanes, sheet.Width, sheet.Height)
				}
				for i, a := range sheet.Slots {
					if a.At.X < 0 || a.At.X+a.Camera.Width > sheet.Width || a.legend.Max.Y > sheet.Height || a.Camera.Scale <= 0 {
						t.Errorf("%s × %d: %+v is off the sheet", ground, lanes, a)
					}
					for _, b := range sheet.Slots[:i] {
						if a.head.Min.X < b.head.Max.X && a.head.Min.Y < b.legend.Max.Y {
							t.Errorf("%s × %d: lanes overlap", ground, lanes)
						}
					}
				}
				for _, text := range sheet.DrawBackground(new(draw.Drawing), panels, draw.PaperPalette()) {
					if text.At.X+textWidth(text.Text, text.Size) > sheet.Width || text.Size < 8 {
						t.Errorf("%s × %d: %+v cannot be read", ground, lanes, text)
					}
				}
			}
		}
	}
}

func TestRulesAreThoseOfTheSolver(t *testing.T) {
	for link, want := range map[string]string{
		"dijkstra&order=wsen":                 "order west, south, east, north. Ties go to the first cell in reading order.",
		"astar&heuristic=euclidean&ties=last": "h is the Euclidean distance to the goal (a straight line), as if there were no walls or mud. Ties go to the last cell to join the frontier.",
		"bfs&ties=last":                       "order north, east, south, west. g counts moves, whatever they cost.",
	} {
		if run, _ := solving(t, yard+"solve="+link); !strings.HasSuffix(Rules(run), want) {
			t.Errorf("%s: %s", link, Rules(run))
		}
	}
}

func TestThePrintedRuleGivesTheKeysH(t *testing.T) {
	byHand := map[string]func(columns, rows float64) float64{
		"Manhattan": func(a, b float64) float64 { return a + b },
		"Euclidean": math.Hypot,
		"Chebyshev": math.Max,
		"octile":    func(a, b float64) float64 { return max(a, b) + (math.Sqrt2-1)*min(a, b) },
	}
	const goals = "goal=8,6;0,5;4,0;7,0;2,6;5,3&"
	for _, more := range []string{"", "diagonal=on", "weight=1,5", goals, goals + "diagonal=on", goals + "heuristic=euclidean", goals + "heuristic=manhattan", "heuristic=chebyshev"} {
		run, _ := solving(t, "gen=scatter&size=9x7&mud=40&solve=astar&"+more)
		_, rule, _ := strings.Cut(Rules(run), "h is ")
		rule, weighted := strings.CutPrefix(rule, "1.5 times ")
		distance, s := byHand[strings.Fields(rule)[1]], run.Finish(nil)
		if distance == nil || !strings.Contains(rule, "no walls or mud") {
			t.Fatalf("%s: h is %s", more, rule)
		}
		for c := range maze.Cell(9 * 7) {
			want := math.Inf(1)
			for _, goal := range run.Maze.Goals {
				want = min(want, distance(math.Abs(float64(c%9-goal%9)), math.Abs(float64(c/9-goal/9))))
			}
			if weighted {
				want *= 1.5
			}
			if got := s.Heuristic(c).Float(); math.Abs(got-want) > 0.001 {
				t.Fatalf("%s: h is %s, which gives %g for cell %d, not %g", more, rule, want, c, got)
			}
		}
	}
}

func TestTheLegendSaysWhetherGIsMovesOrCost(t *testing.T) {
	for _, solver := range solve.All() {
		if !solver.Traits.Has(maze.KeepsCost) || solver.Traits.Has(maze.NeedsEvenCosts) {
			continue
		}
		panel := panelAt(t, "gen=open&size=6x1&mud=100&labels=g&solve="+solver.Name, playback.End)
		entries := entriesOf(panel, draw.PaperPalette(), 50)
		want := map[string]string{"1": "the moves so far", "5": "the cost so far"}[panel.Picture.State.CostSoFar(1).Text(2)]
		if note := entries[len(entries)-1].Text; want == "" || !strings.Contains(note, want) {
			t.Errorf("%s says %q, want %q", solver.Name, note, want)
		}
	}
}
