package test

import (
	"image"
	"net/url"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

const (
	watchPanel  = `document.querySelector(".side").innerText`
	watchCanvas = `document.querySelector("canvas").toDataURL()`
)

func setting(state bt.State, key string) string {
	values, _ := url.ParseQuery(state.Link)
	return values.Get(key)
}

func settledCanvas(p *bt.Page) string {
	p.Still()
	return bt.Eval[string](p, watchCanvas)
}

func TestWatchGeneratesThenSolvesByClicks(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "")
	p.Wait(`(await clew.state()).step > 1 && /seed=\w+/.test(location.hash)`)
	first := p.State()

	p.Choose("[aria-label=Shape]", "hex")
	p.Fill("[aria-label=Width]", "9")
	p.Press("Enter")
	p.Choose("[aria-label=Generator]", "kruskal")
	p.Choose("[aria-label=Speed]", "max")
	p.ClickButton("Generate")
	p.Wait(`await clew.state().then((s) => s.done && !s.link.includes("seed=` + setting(first, "seed") + `"))`)
	p.WaitText("The maze is finished")
	made := p.State()
	asChosen := setting(made, "size") == "9x10" && setting(made, "shape") == "hex"
	newSeed := setting(made, "seed") != setting(first, "seed")
	if !asChosen || !newSeed || !made.Done {
		t.Fatalf("after Generate: %+v", made)
	}

	p.ClickButton("Solve")
	p.WaitText("The calls on the stack are the route")
	depthFirst := p.State()
	p.Choose("[aria-label=Solver]", "bfs")
	p.WaitText("Tracing back")
	breadthFirst := p.State()
	sameRoute := breadthFirst.Solved && breadthFirst.Moves == depthFirst.Moves && breadthFirst.Moves >= 15
	if !sameRoute || setting(breadthFirst, "seed") != setting(made, "seed") {
		t.Errorf("dfs gave %+v, then bfs %+v", depthFirst, breadthFirst)
	}

	p.Choose("[aria-label=Speed]", "1")
	p.ClickButton(moreOptions)
	p.Click(".switches label:first-child input")
	p.Fill(".seed input[type=text]", "<b>week 3")
	p.ClickButton("Generate")
	p.Wait(`location.hash.includes("seed=%3Cb%3Eweek+3") && location.hash.includes("step=end")`)
	p.ClickButton("Solve")
	p.Wait(`(await clew.state()).phase === "solve"`)
	if s := p.State(); !s.Playing || setting(s, "seed") != "<b>week 3" {
		t.Errorf("only generating should be at once, with the typed seed: %+v", s)
	}
}

func TestWatchPlaysOnFromGeneratingToSolving(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=4&seed=a&solve=astar&speed=200")
	p.Wait(`(await clew.state()).solved`)
	if s := p.Call("load", "size=4&seed=a&solve=astar&phase=generate&step=end"); s.Phase != "generate" || !s.Done {
		t.Errorf("%+v", s)
	}
	if s := p.Call("play"); s.Phase != "solve" || !s.Playing {
		t.Errorf("Play at the end of generating gave %+v", s)
	}
}

func TestWatchRewindsMazeAndPanels(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "step=0")
	for _, link := range []string{"gen=backtracker", "gen=kruskal&shape=hex", "gen=eller", "solve=dfs", "solve=astar&loops=30"} {
		p.Call("load", "size=9x7&seed=a&step=12&"+link)
		p.WaitText("step 12 of")
		canvas, panel, saved := settledCanvas(p), bt.Eval[string](p, watchPanel), string(p.Save("json"))
		p.ClickButton("Step forward")
		p.Focus("canvas")
		p.Press("ArrowRight", "ArrowRight")
		p.WaitText("step 15 of")
		if bt.Eval[string](p, watchPanel) == panel || settledCanvas(p) == canvas || p.Text("#announcer") != p.Text(".sentence") {
			t.Errorf("%s: stepping showed or announced nothing new", link)
		}
		p.Press("End")
		p.Wait(`(await clew.state()).done`)
		p.Call("seek", 14)
		p.Press("ArrowLeft")
		p.ClickButton("Step back")
		p.Wait(`location.hash.includes("step=12")`)
		p.WaitText("step 12 of")
		if bt.Eval[string](p, watchPanel) != panel || string(p.Save("json")) != saved {
			t.Errorf("%s: rewinding did not restore step 12", link)
		}
	}

	scrubber := p.Box("[aria-label=Step]")
	p.Drag(scrubber.At(0.2, 0.5), scrubber.At(0.5, 0.5), scrubber.At(1, 0.5).Add(20, 0))
	p.Wait(`(await clew.state()).solved`)
	p.Drag(scrubber.At(0.99, 0.5), scrubber.At(0.5, 0.5))
	p.Wait(`/step=\d/.test(location.hash)`)
	scrubbed := p.State()
	p.Wait(`location.hash === ` + bt.JS("#"+scrubbed.Link))
	if again := p.Reload().Ready().State(); again != scrubbed || again.Step == 0 {
		t.Errorf("the address gave %+v, not %+v", again, scrubbed)
	}
}

// differing counts the pixels of the top rows that are more than smoothing apart.
func differing(a, b image.Image, rows int) (count int) {
	for y := range rows {
		for x := range a.Bounds().Dx() {
			_, green, _, _ := a.At(x, y).RGBA()
			_, other, _, _ := b.At(x, y).RGBA()
			if max(green, other)-min(green, other) > 0x5000 {
				count++
			}
		}
	}
	return count
}

func TestWatchDrawsTheSameAfterAResizeInMidRun(t *testing.T) {
	t.Parallel()
	const link = "ui=none&shape=hex&gen=kruskal&size=20x14&seed=a&speed=40"
	p := bt.New(t).Viewport(700, 500, 1).Open(link)
	p.Wait(`(await clew.state()).step > 3`)
	p.Viewport(500, 400, 2)
	p.Wait(`(() => { const c = document.querySelector("canvas"); return Math.abs(c.width - 2 * c.clientWidth) < 2 && c.clientWidth < 500 })()`)
	p.Wait(`(await clew.state()).step > 40`)
	paused := p.Call("pause")
	p.Still()
	patched := p.Picture()
	p.Open(paused.Link).Still()
	if count := differing(patched, p.Picture(), 2*int(p.Box("canvas").Height)); count > 20 {
		t.Errorf("%d pixels differ from a fresh page's", count)
	}
}

func TestWatchPansAndZooms(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Touchscreen().Open("seed=a&step=end")
	fitted, middle := settledCanvas(p), p.Box("canvas").At(0.5, 0.5)
	last := fitted
	for name, move := range []func(){
		func() { p.Wheel(middle, -300) },
		func() { p.Drag(middle, middle.Add(30, 10), middle.Add(60, 20)) },
		func() { p.Pinch(middle, 40, 120) },
		func() { p.Swipe(middle, middle.Add(-80, 0)) },
		func() { p.Focus("canvas"); p.Press("Minus") },
		func() { p.Press("Shift+ArrowUp") },
		func() { p.TapButton("Look right") },
	} {
		move()
		now := settledCanvas(p)
		if now == last {
			t.Errorf("move %d changed nothing", name)
		}
		last = now
	}
	p.ClickButton("Fit")
	if settledCanvas(p) != fitted {
		t.Error("Fit does not bring the first view back")
	}
}

func TestWatchRefusesBadInputAndKeepsTheMaze(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=abc&theme=dark")
	p.WaitText("The size setting cannot be “abc”")
	if s := p.State(); setting(s, "size") != "" || setting(s, "theme") != "dark" {
		t.Errorf("a bad link should give the default maze in its theme: %+v", s)
	}
	p.Refusal("load", "gen=eller&shape=circle&sise=3")
	p.Settle()
	if notices := bt.Eval[string](p, `document.querySelector(".notices").textContent`); strings.Contains(notices, "sise") {
		t.Errorf("a refused link left the notice %q", notices)
	}
	before := p.Call("load", "gen=eller&seed=a&step=30&sise=3")
	p.WaitText("no setting called “sise”")
	for typed, message := range map[string]string{"0": "The width", "-3": "from 1", "abc": "a whole number", "999999": "4,194,304"} {
		p.Fill("[aria-label=Width]", typed)
		p.Press("Enter")
		p.WaitText("cannot be “" + typed)
		if got := p.Text(".shape-row .refusal"); !strings.Contains(got, message) || bt.Eval[string](p, `document.querySelector(".width").value`) != typed {
			t.Errorf("width %s: %q", typed, got)
		}
	}
	if got := bt.Eval[string](p, `document.querySelector("option[value=circle]:disabled").text`); !strings.Contains(got, "Eller") {
		t.Errorf("the circle is offered as %q", got)
	}
	for _, c := range []struct {
		method  string
		arg     any
		message string
	}{
		{"set", "shape=circle", "squares or hexagons"}, {"load", map[string]any{"size": "99999x99999"}, "4,194,304"}, {"load", "gen=nope", "kruskal"},
		{"load", 7, "text"}, {"seek", -1, "from 0"}, {"step", 1.5, "whole"}, {"save", "bmp", "json"},
	} {
		if got := p.Refusal(c.method, c.arg); !strings.Contains(got, c.message) {
			t.Errorf("%s(%v): %q", c.method, c.arg, got)
		}
	}
	if after := p.State(); after != before {
		t.Errorf("the maze changed from %+v to %+v", before, after)
	}
}

func TestWatchCancelsLongWork(t *testing.T) {
	t.Parallel()
	const endless = `clew.load("gen=aldous-broder&size=1500&step=end")`
	p := bt.Open(t, "size=5&seed=a&step=7")
	before := p.State()
	p.Run(`window.outcome = ` + endless + `.then(() => "finished", (error) => error.message)`)
	p.ClickButton("Cancel")
	if got := bt.Eval[string](p, `outcome`); !strings.Contains(got, "cancelled") || p.State() != before {
		t.Errorf("after Cancel: %q, %+v", got, p.State())
	}
	p.Call("set", "speed=1")
	p.Call("play")
	if s := p.Call("set", "theme=dark"); s.Step < before.Step {
		t.Errorf("the run began again after the cancelled one: %+v", s)
	}
	states := bt.Eval[[]bt.State](p, `Promise.all([`+endless+`, clew.load("size=3&seed=b&step=end"), clew.set({solve: "bfs"}), clew.step(-1)])`)
	if last := states[3]; setting(last, "size") != "3" || last.Phase != "solve" || last.Done {
		t.Errorf("overlapping calls ended in %+v", last)
	}
}

func TestWatchSurvivesTheDeepestMazes(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=1&solve=dfs&step=end")
	if s := p.State(); !s.Solved || s.Moves != 0 {
		t.Errorf("1×1: %+v", s)
	}
	if s := p.Call("load", "size=1x300000&solve=dfs&step=end"); s.Moves != 299_999 {
		t.Errorf("1×300,000: %+v", s)
	}
	if s := p.Call("step", -200_000); s.Step != 100_001 {
		t.Errorf("far back: %+v", s)
	}
}

func TestWatchRestsWhenIdleAndUnderReducedMotion(t *testing.T) {
	t.Parallel()
	p := bt.New(t).ReducedMotion().Open("speed=5")
	if s := p.State(); s.Playing || s.Step != 0 {
		t.Errorf("it should start paused: %+v", s)
	}
	const stretch = 25 // frames
	p.Press("Space")
	p.Wait(`(await clew.state()).step > 2`)
	if p.FramesAskedFor(stretch) == 0 {
		t.Fatal("no frames were counted while it played")
	}
	p.Press("Space")
	p.Wait(`!(await clew.state()).playing`)
	p.Settle()
	// The first stretches may have the last of the drawing.
	for range 10 {
		if p.FramesAskedFor(stretch) == 0 {
			return
		}
	}
	t.Error("the paused page goes on asking for frames")
}

func TestBackAndForwardRevisitMazes(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "seed=first&step=5")
	p.ClickButton("Generate")
	p.Wait(`!location.hash.includes("first")`)
	second := setting(p.State(), "seed")
	p.Run(`history.back()`)
	p.Wait(`(await clew.state()).link === "v=1&seed=first&step=5"`)
	p.Run(`history.forward()`)
	p.Wait(`(await clew.state()).link.includes(` + bt.JS(second) + `)`)
	p.Run(`location.hash = "shape=hex&step=2"`)
	p.Wait(`(await clew.state()).link.includes("shape=hex")`)
}
