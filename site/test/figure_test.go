package test

import (
	"bytes"
	"encoding/csv"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

const searchScene = "gen=scatter&size=14x9&seed=a&solve=astar&labels=ghf&tree=on"

func chooseRunFormat(p *bt.Page, format string) {
	p.T.Helper()
	p.ClickButton("Save")
	p.ClickButton("What is on screen")
	p.Click(`.format > input[value="` + format + `"]`)
}

func saveFile(p *bt.Page) (name string, content []byte) {
	p.T.Helper()
	return p.Download(func() { p.ClickButton("Save file") })
}

// playGIF returns an animation, and its first and last frames as a viewer shows them.
func playGIF(t *testing.T, file []byte) (g *gif.GIF, first, last *image.RGBA) {
	t.Helper()
	g, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	first, last = image.NewRGBA(g.Image[0].Rect), image.NewRGBA(g.Image[0].Rect)
	draw.Draw(first, first.Rect, g.Image[0], image.Point{}, draw.Src)
	for _, frame := range g.Image {
		draw.Draw(last, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	return g, first, last
}

// unlike returns the share of pixels that differ by more than a palette's rounding.
func unlike(a, b *image.RGBA) float64 {
	count := 0
	for i := range a.Pix {
		if d := int(a.Pix[i]) - int(b.Pix[i]); d > 16 || d < -16 {
			count++
		}
	}
	return float64(count) / float64(len(a.Pix))
}

func TestFigureShowsTheSearch(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, searchScene+"&step=12")
	maze := mazeOnPage(p)
	svg := p.Save("figure")
	for _, want := range []string{">A* search<", ">Step 12 · 11 expanded<", ">frontier<", "g and h above", ">13<"} {
		if !bytes.Contains(svg, []byte(want)) {
			t.Errorf("the figure lacks %s", want)
		}
	}
	chooseRunFormat(p, "slide")
	p.Axe()
	name, file := saveFile(p)
	slide, err := png.Decode(bytes.NewReader(file))
	if err != nil || name != "astar-square-14x9-step-12.png" || slide.Bounds().Size() != image.Pt(1920, 1080) {
		t.Fatal(name, err)
	}
	frontier, waiting := bt.Eval[uint32](p, `clewGlue.page.colour("frontier")`), 0
	for y := 0; y < 1000; y += 4 { // above the legend
		for x := 0; x < 1920; x += 4 {
			if r, g, b, _ := slide.At(x, y).RGBA(); r>>8<<16|g>>8<<8|b>>8 == frontier {
				waiting++
			}
		}
	}
	if waiting < 500 {
		t.Errorf("the slide has %d samples of the frontier's colour", waiting)
	}
	for _, drawing := range [][]byte{svg, file} {
		p.Call("load", "size=3")
		p.Call("open", drawing)
		if len(mazeOnPage(p).Passages) != len(maze.Passages) {
			t.Error("a figure does not open again as its maze")
		}
	}

	p.Call("load", "view=race&race=bfs,greedy,astar&gen=scatter&size=14x9&seed=a&step=end")
	svg = p.Save("figure")
	if bytes.Count(svg, []byte("<svg x=")) != 3 || !bytes.Contains(svg, []byte(">Breadth-first search<")) || !bytes.Contains(svg, []byte(">1st · ")) {
		t.Error("the race lacks a lane or a caption")
	}
	if g, _, _ := playGIF(t, p.Save("gif")); len(g.Image) != p.State().Step+1 {
		t.Errorf("the race has %d frames", len(g.Image))
	}
	if message := p.Refusal("save", "trace"); !strings.Contains(message, "Watch") {
		t.Error(message)
	}
	p.Call("load", "view=play")
	if message := p.Refusal("save", "figure"); !strings.Contains(message, "no run") {
		t.Error(message)
	}
}

func TestGIFOfARange(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, searchScene+"&step=5")
	if bt.Eval[bool](p, `!!globalThis.clewLazy?.gif`) {
		t.Error("the encoder came with the page")
	}
	before := p.State()
	chooseRunFormat(p, "gif")
	p.TypeIn("From step", "x")
	p.ClickButton("Save file")
	p.WaitText("whole number")
	p.TypeIn("From step", "9")
	p.TypeIn("To step", "4")
	p.Press("Enter")
	p.WaitText("must come before")
	p.Axe()
	p.TypeIn("From step", "2")
	p.TypeIn("To step", "9")
	name, file := p.Download(func() { p.DoubleClickButton("Save file") })
	g, first, last := playGIF(t, file)
	movesAndLoops := unlike(first, last) >= 0.01 && g.LoopCount == 0
	if name != "astar-square-14x9.gif" || len(g.Image) != 8 || !movesAndLoops {
		t.Errorf("%s has %d frames, and loops %d times", name, len(g.Image), g.LoopCount)
	}
	// Frames hold only what changed, so their sum must be the step drawn afresh.
	chooseRunFormat(p, "gif")
	p.TypeIn("From step", "9")
	p.TypeIn("To step", "10")
	_, file = saveFile(p)
	if _, afresh, _ := playGIF(t, file); unlike(last, afresh) > 0.001 {
		t.Errorf("step 9 differs in %v of its pixels", unlike(last, afresh))
	}
	if after := p.State(); after.Step != 5 || after.Link != before.Link {
		t.Errorf("the run moved to %+v", after)
	}
}

func TestGIFIsCancelledAndMadeMidRun(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=300&seed=a&solve=random-mouse&step=3")
	chooseRunFormat(p, "gif")
	p.ClickButton("Save file")
	p.ClickButton("Cancel")
	p.Wait(`!document.querySelector(".notice.task")`)
	p.ClickButton("Close")

	steps := p.Call("load", "size=3&seed=a&gen=prim&step=end").Step
	p.Call("seek", 1)
	p.Call("play")
	chooseRunFormat(p, "gif")
	_, file := saveFile(p)
	if g, _, _ := playGIF(t, file); len(g.Image) != steps+1 {
		t.Errorf("%d frames for %d steps", len(g.Image), steps)
	}
}

func TestTraceIsSavedAndPrinted(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Dark().Open(searchScene + "&step=3")
	key, err := csv.NewReader(bytes.NewReader(p.Save("trace"))).ReadAll()
	p.Call("seek", "end")
	if expanded := bt.Eval[int](p, `(await clew.state()).expanded`); err != nil || len(key) != expanded+3 {
		t.Fatalf("%d rows for %d expansions: %v", len(key), expanded, err)
	}
	p.Run(`window.print = () => { dispatchEvent(new Event("beforeprint")); window.printed = document.querySelector(".trace-page").textContent }`)
	chooseRunFormat(p, "trace")
	p.Axe()
	for _, blank := range []bool{false, true} {
		p.Run(`window.printed = ""`)
		p.ClickButton("Print with the map")
		p.Wait("window.printed")
		if text := bt.Eval[string](p, "window.printed"); strings.Contains(text, key[5][1]) == blank || strings.Contains(text, "route of") == blank {
			t.Errorf("blank is %v, and the page says %s", blank, text)
		}
		if got := printPDF(p, printAsAsked); !strings.Contains(got, "no pictures") {
			t.Error(got)
		}
		if !blank {
			p.ClickButton("Leave it blank, as an exercise")
		}
	}
	if name, file := saveFile(p); name != "astar-square-14x9-exercise.csv" || !bytes.Contains(file, []byte("\r\n2,,,,,,\r\n")) {
		t.Errorf("%s: %s", name, file)
	}
	p.Run(`dispatchEvent(new Event("beforeprint"))`)
	p.Wait(`document.querySelector(".print-stand-in .sheet") && !document.querySelector(".trace-page")`)
	p.Run(`dispatchEvent(new Event("afterprint"))`)

	for link, want := range map[string]string{"size=200&solve=bfs&loops=50": "2,000", "size=5&solve=tremaux": "no frontier", "size=5": "Solve"} {
		p.Call("load", link+"&seed=a&step=1")
		if message := p.Refusal("save", "trace"); !strings.Contains(message, want) {
			t.Errorf("%s: %s", link, message)
		}
	}
}
