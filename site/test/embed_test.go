package test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// embedIn opens a course page on an origin of its own. CLEW/ in the body stands for the site.
func embedIn(p *bt.Page, body string) *bt.Page {
	p.T.Helper()
	page := `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title><body style="margin:0">` + strings.ReplaceAll(body, "CLEW/", bt.SiteURL())
	return p.Visit(bt.Serve(p.T, bt.Files(map[string][]byte{"index.html": []byte(page)})))
}

const (
	embedScript = `<script src="CLEW/embed.js"></script>`
	// embedHeights is a host that resizes its frame as Canvas LMS does.
	embedHeights = `<script>heights = []; addEventListener("message", ({ data }) => {
		if (data.subject === "lti.frameResize") heights.push(frame.height = data.height) })</script>`
	embedFits = `document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight`
)

func embedFrame(p *bt.Page, id string) *bt.Page {
	p.T.Helper()
	return p.Frame(id + `.shadowRoot.querySelector("iframe")`).Ready()
}

func TestEmbedIsAGoodGuest(t *testing.T) {
	t.Parallel()
	p := embedIn(bt.New(t), embedHeights+`<input id="answer" autofocus aria-label="Answer"><br>
		<iframe id="frame" title="Maze" width="900" height="600" src="CLEW/#size=12x6&seed=1&step=5&ui=player"></iframe><div style="height:4000px"></div>`)
	entries := bt.Eval[int](p, "history.length")
	frame := p.Frame("frame").Ready()

	// No view takes the focus or the wheel.
	for _, settings := range []string{"view=play&level=easy", "view=race&step=0", "view=code&step=0", "shape=cube&size=2&step=0", "size=12x6&step=5"} {
		frame.Call("load", "ui=player&"+settings)
		frame.Settle()
		at := frame.Box("canvas").At(0.5, 0.5)
		p.Run("scrollTo(0, 0)")
		p.Drawn()
		p.Wheel(at, 20)
		p.Wait("scrollY > 0")
		p.Run("scrollTo(0, 0)")
		if !bt.Eval[bool](p, "document.activeElement === answer") {
			t.Fatalf("%s took the focus", settings)
		}
	}
	p.Press("Space", "ArrowRight")
	if typed, state := bt.Eval[string](p, "answer.value"), frame.State(); typed != " " || state.Step != 5 || state.Playing {
		t.Errorf("keys meant for the page: it got %q, and the maze is %+v", typed, state)
	}
	frame.Click("canvas")
	p.Press("ArrowRight")
	frame.Wait("(await clew.state()).step === 6")

	frame.Call("set", "gen=prim&step=3")
	if now := bt.Eval[int](p, "history.length"); now != entries {
		t.Errorf("history went from %d entries to %d", entries, now)
	}
	frame.Wait(bt.Button("Open in Clew") + `.href.includes("gen=prim")`)
	link := bt.Eval[string](frame, bt.Button("Open in Clew")+".href")
	if !strings.HasPrefix(link, bt.SiteURL()) || strings.Contains(link, "ui=player") {
		t.Errorf("Open in Clew leads to %s", link)
	}

	frame.Call("load", "size=60x60&speed=200&ui=player")
	p.Run("scrollTo(0, 3000)")
	// A frame that is off screen gets no animation frames, so it takes no step while its host draws.
	p.Until("the frame to sleep", func() bool {
		before := frame.State()
		p.FramesAskedFor(12)
		return before.Playing && frame.State().Step == before.Step
	})
	asleep := frame.State().Step
	p.Run("scrollTo(0, 0)")
	frame.Wait(fmt.Sprint("(await clew.state()).step > ", asleep))
}

func TestEmbedTellsItsHeight(t *testing.T) {
	t.Parallel()
	p := embedIn(bt.New(t).Viewport(1000, 1400, 1), embedHeights+`<iframe id="frame" title="Maze" style="border:0" width="800" height="150" src="CLEW/#step=0&ui=none"></iframe>`)
	frame := p.Frame("frame").Ready()
	for _, width := range []int{800, 320} {
		for _, ui := range []string{"none", "player", "explain"} {
			p.Run(fmt.Sprint("frame.width = ", width))
			frame.Call("load", "size=20x10&seed=1&step=30&ui="+ui)
			// The maze, twice as wide as it is tall, fills its space, unless a taller panel is beside it. Nothing needs scrolling.
			filled := `((box) => Math.abs(box.width / box.height - 2) < 0.15)(document.querySelector("canvas").getBoundingClientRect())`
			if width == 800 && ui == "explain" {
				filled = `((side) => side.scrollHeight === side.clientHeight && innerHeight < 560)(document.querySelector(".side"))`
			}
			frame.Wait(fmt.Sprint("innerWidth === ", width, " && ", embedFits, " && ", filled))
		}
	}
	frame.Axe()

	p.Run("heights.length = 0")
	frame.Run("for (let i = 0; i < 20; i++) { await clew.step(3); await new Promise(requestAnimationFrame) }")
	if heights := bt.Eval[[]int](p, "heights"); len(heights) > 2 {
		t.Errorf("the page jumps as the maze plays: %v", heights)
	}

	frame.Call("load", "view=play&level=easy&ui=player")
	frame.Wait("innerHeight >= 400 && innerHeight < 500 && " + embedFits)
}

func TestEmbedInASandbox(t *testing.T) {
	t.Parallel()
	p := embedIn(bt.New(t).AllowErrors("Download is disallowed"),
		`<iframe id="frame" title="Maze" sandbox="allow-scripts" width="1200" height="760" src="CLEW/clew.html#size=6x6&seed=1&step=end"></iframe>`)
	frame := p.Frame("frame").Ready()
	frame.ClickButton("Solve")
	frame.Wait(`(await clew.state()).phase === "solve"`)
	if !frame.Call("seek", "end").Solved {
		t.Error("the sandboxed maze was not solved")
	}
	for _, view := range []string{"play", "code", "watch"} {
		frame.Call("set", "view="+view)
	}

	frame.ClickButton("Save")
	frame.ClickButton("Save file")
	frame.WaitText("blocks downloads")

	// The clipboard API is denied here.
	frame.ClickButton("Share or embed")
	frame.ClickButton("Copy link")
	frame.WaitText("Copied")
	p.Run(`document.body.append(Object.assign(document.createElement("input"), { id: "pasted" }))`)
	p.Click("#pasted")
	p.Press("Control+KeyV")
	p.Wait(`pasted.value.includes("clew.html#") && pasted.value.includes("size=6x6")`)
}

func TestEmbedElement(t *testing.T) {
	t.Parallel()
	p := embedIn(bt.New(t), embedScript+`<style>iframe, div { display: none !important } * { line-height: 9 }</style>
		<clew-maze id="maze" class="wide" data-x="1" gen="kruskal" size="6x4" seed="a&amp;b é" step="3" ui="player"></clew-maze>
		<clew-maze id="fixed" style="height: 250px" size="4x4" step="0" ui="none"></clew-maze>
		<script>seen = []; for (const type of ["step", "done", "error"]) maze.addEventListener(type, (e) => seen.push(type + " " + (e.message ?? e.detail.step)))</script>`)

	first := bt.Eval[bt.State](p, "maze.ready")
	if first.Step != 3 || !strings.Contains(first.Link, "gen=kruskal") || !strings.Contains(first.Link, "seed=a%26b+%C3%A9") {
		t.Errorf("ready = %+v", first)
	}
	frame := embedFrame(p, "maze")
	if text := frame.Text("body"); strings.Contains(text, "class") {
		t.Errorf("an ordinary attribute was taken for a setting: %s", text)
	}
	p.Wait("maze.offsetHeight > 300 && maze.offsetWidth === document.body.offsetWidth")
	p.Run("await fixed.ready")
	if height := bt.Eval[float64](embedFrame(p, "fixed"), "innerHeight"); math.Abs(height-250) > 2 {
		t.Errorf("an element given 250px has a frame of %v", height)
	}

	if link := bt.Eval[bt.State](p, `(maze.setAttribute("shape", "hex"), maze.removeAttribute("gen"), maze.state())`).Link; !strings.Contains(link, "shape=hex") || strings.Contains(link, "kruskal") {
		t.Errorf("after changing attributes, link = %s", link)
	}
	p.Run(`maze.setAttribute("size", "0")`)
	p.Wait(`seen.some((e) => e.startsWith("error") && e.includes("size"))`)
	if refusal := bt.Eval[string](p, `maze.set({ gen: "nope" }).catch((e) => e instanceof Error && e.message)`); !strings.Contains(refusal, "nope") {
		t.Errorf("refusal = %q", refusal)
	}

	p.Run(`await maze.load({ size: "3x3", step: 0, speed: 200, ui: "player" }); seen.length = 0; await maze.play()`)
	p.Wait(`seen.some((e) => e.startsWith("step")) && seen.filter((e) => e.startsWith("done")).length === 1`)
	if cells := bt.Eval[int](p, `JSON.parse(await maze.save("json")).cellCount`); cells != 9 {
		t.Errorf("the saved maze has %d cells", cells)
	}

	// Any other window is ignored, even the frame's own.
	frame.Run(`postMessage({ clew: 1, id: 1, method: "set", args: ["size=7x7"] }, "*");
		await new Promise((resolve) => addEventListener("message", resolve))`)
	if link := bt.Eval[bt.State](p, "maze.state()").Link; strings.Contains(link, "7x7") {
		t.Error("obeyed a window that is not the embedding page")
	}

	if refusal := bt.Eval[string](p, `((maze, call) => (maze.remove(), call))(maze, maze.state()).catch((e) => e.message)`); !strings.Contains(refusal, "taken out") {
		t.Errorf("a call to an element that was removed gave %q", refusal)
	}
}

func TestEmbedTenOnOnePage(t *testing.T) {
	t.Parallel()
	body := embedScript + `<div style="height: 700px; overflow: auto">`
	for i := range 10 {
		body += fmt.Sprintf(`<clew-maze style="width: 400px; height: 300px; margin-bottom: 600px" size="8x8" seed="%d" step="%[1]d" ui="player"></clew-maze>`, i)
	}
	p := embedIn(bt.New(t), body+`</div><script>mazes = [...document.querySelectorAll("clew-maze")]</script>`)
	p.Wait(`mazes[1].shadowRoot.querySelector("iframe")`) // it is 200 px below the edge of the part that scrolls
	if loaded := bt.Eval[int](p, `mazes.filter((m) => m.shadowRoot.querySelector("iframe")).length`); loaded > 2 {
		t.Errorf("%d mazes loaded before they were near the screen", loaded)
	}

	// Calls must not wait for frames, which the ones off screen never get.
	p.Run(`await mazes[9].step(20); await mazes[0].play()`)
	p.Wait(`(await mazes[0].state()).step > 2`)
	states := bt.Eval[[]bt.State](p, `Promise.all(mazes.map((maze) => maze.state()))`)
	for i, state := range states[1:] {
		want := i + 1
		if want == 9 {
			want += 20
		}
		if state.Step != want || state.Playing || !strings.Contains(state.Link, fmt.Sprint("seed=", i+1)) {
			t.Errorf("maze %d = %+v, want it paused at step %d", i+1, state, want)
		}
	}
}

func TestEmbedOfCodeShowsWhatWasChosenAndSendsResults(t *testing.T) {
	t.Parallel()
	p := embedIn(bt.New(t).Viewport(760, 900, 1), embedScript+`<clew-maze id="maze" view="code" size="12x6" seed="a" step="end" ui="player"></clew-maze>
		<script>results = []; messages = []; maze.addEventListener("result", ({ detail }) => results.push(detail));
		addEventListener("message", ({ data }) => data.event === "result" && messages.push(data.result))</script>`)
	frame := embedFrame(p, "maze")
	frame.Wait(`!document.querySelector(".editor-card, .choices, .results") && document.querySelector(".transport") && innerHeight < 560 && ` + embedFits)
	frame.Call("code", "solve", dijkstraByStudent)
	frame.Run(`await clew.check("solve")`) // outside an exercise, this has no result
	frame.Call("code", "solve", "function solve() { nope() }")
	frame.Call("set", "solve=custom&ui=none&step=end")
	frame.Wait(`!document.querySelector(".editor-card, .transport")`)
	frame.ClickButton("Edit the code")
	waitForCode(frame, "nope()")

	frame.Call("load", solverExercise("Week 3", "")+"&ui=player")
	frame.Call("code", "solve", dijkstraByStudent)
	waitForCode(frame, "const cost")
	total := bt.Eval[checked](p, `await maze.check("solve")`).Total
	frame.Call("load", "view=play&size=2x1&floors=1&seed=1&ui=player")
	frame.Focus(".play-world canvas")
	p.Press("ArrowLeft")
	p.Wait("results.length >= 2")
	frame.Call("load", "size=3x1&seed=a&solve=astar&phase=solve&predict=on&ui=explain")
	predictCell(frame, 1, "0,0")
	waitForQuestion(frame, 2)
	frame.Call("seek", "end")
	p.Wait("results.length >= 3 && messages.length >= 3")
	want := fmt.Sprintf("check,Week 3,%d,%[1]d|game,Custom, square, 2×1, seed “1”,100,100|predict,Predict: A* search,1,3", total)
	for _, list := range []string{"results", "messages"} {
		if got := bt.Eval[string](p, list+`.map((r) => [r.kind, r.title, r.score, r.outOf]).join("|")`); got != want {
			t.Errorf("the %s are %s", list, got)
		}
	}
}
