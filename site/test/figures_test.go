package test

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"clew/maze/draw"
	"clew/maze/poster"
	"clew/maze/settings"
	"clew/maze/tourfile"
	bt "clew/site/browsertest"
)

// figureOf returns the element that the command writes, with some attributes of its own.
func figureOf(t *testing.T, attributes, text string) string {
	t.Helper()
	s, err := settings.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := poster.Of(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Replace(poster.Element(s, picture), "<clew-maze", "<clew-maze "+attributes, 1)
}

func figureHas(id, selector string) string {
	return fmt.Sprintf(`%s.shadowRoot.querySelector(%q)`, id, selector)
}

func TestFigureWaitsForAClickAndTakesItsPostersPlace(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	files := bt.Files(bt.Uncompressed().Site)
	host := bt.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		files.ServeHTTP(w, r)
	}))
	p := embedIn(bt.NewCold(t).Viewport(1000, 900, 1), `<main id="column" style="width: 760px"><h1>Notes</h1>`+figureOf(t, `id="maze" loading="click"`, "size=20x10&seed=1&step=30&ui=player")+`</main>`)
	height := bt.Eval[float64](p, "column.offsetHeight")
	p.Run(`document.head.append(Object.assign(document.createElement("script"), { src: "` + host + `embed.js" })); await customElements.whenDefined("clew-maze")`)
	p.FramesAskedFor(5)
	if now := bt.Eval[float64](p, "column.offsetHeight"); now != height || requests.Load() != 1 {
		t.Errorf("with embed.js the page went from %v to %v px, after %d requests", height, now, requests.Load())
	}
	if walls, thread := linesPrinted(p); walls != 1 || thread == 0 {
		t.Errorf("the poster prints %d sets of walls and %d lines of thread", walls, thread)
	}
	axeInBothThemes(p)
	p.Press("Tab", "Enter")
	p.Wait(figureHas("maze", ".live iframe") + " === maze.shadowRoot.activeElement && maze.shadowRoot.activeElement")
	if now := bt.Eval[float64](p, "column.offsetHeight"); now != height {
		t.Errorf("with the live maze the page went from %v to %v px", height, now)
	}
	p.Press("ArrowRight")
	p.Wait("(await maze.state()).step === 31")

	p.Run("await maze.seek(0)")
	if walls, thread := linesPrinted(p); walls != 1 || thread != 0 {
		t.Errorf("before the first step, it prints %d sets of walls and %d lines of thread", walls, thread)
	}
}

func TestFiguresKeepRoomForTheirControls(t *testing.T) {
	t.Parallel()
	// spare is how much may have to be scrolled to, or be taken from the maze.
	type figure struct {
		width, spare int
		text         string
	}
	tour := "tour=" + tourfile.Pack(shortTour)
	p := bt.New(t)
	for window, figures := range map[int][]figure{
		1360: {{760, 0, "ui=none"}, {760, 0, "ui=explain"}, {1040, 0, "ui=present"}, {760, 0, "view=race&ui=player"}, {860, 0, "view=play&ui=player"}},
		390:  {{360, 0, "ui=player"}, {360, 100, tour + "&ui=present"}, {360, 100, solverExercise("Week 3", "") + "&ui=player"}},
	} {
		body := embedScript + `<script>least = new Map(); addEventListener("message", ({ source, data }) => data.least && least.set(source, data.least))</script>`
		for i, f := range figures {
			body += figureOf(t, fmt.Sprintf(`id="maze%d" loading="click" style="width: %dpx"`, i, f.width), "size=12x8&seed=1&step=30&"+f.text)
		}
		embedIn(p.Viewport(window, 800, 1), body)
		for i, f := range figures {
			id := fmt.Sprint("maze", i)
			before := bt.Eval[int](p, id+".offsetHeight")
			p.Run(fmt.Sprintf("%s.scrollIntoView(); await %[1]s.state()", id))
			least := "least.get(" + figureHas(id, ".live iframe") + ".contentWindow)"
			embedFrame(p, id).Settle()
			what := fmt.Sprintf("%.40s at %d px to fit the room that maze/poster/room.go keeps", f.text, f.width)
			p.Until(what, func() bool { return bt.Eval[bool](p, fmt.Sprint(least, " <= ", before+f.spare)) })
			if after := bt.Eval[int](p, id+".offsetHeight"); after != before {
				t.Errorf("%.40s at %d px went from %d to %d px tall", f.text, f.width, before, after)
			}
		}
	}
}

// linesPrinted counts the times that the page, as a PDF, takes up the colour of walls and that of the thread.
func linesPrinted(p *bt.Page) (walls, thread int) {
	var drawing strings.Builder
	for stream := range bytes.SplitSeq(bt.Send(p, page.PrintToPDF, page.PrintToPDFParams{}).Data, []byte(" stream\n")) {
		if inflater, err := zlib.NewReader(bytes.NewReader(stream)); err == nil {
			io.Copy(&drawing, inflater)
		}
	}
	count := func(colour draw.Colour) int {
		operator := fmt.Sprintf("%.4f %.4f %.4f RG", float64(colour>>16&255)/255, float64(colour>>8&255)/255, float64(colour&255)/255)
		return strings.Count(drawing.String(), strings.ReplaceAll(operator, "0.", "."))
	}
	return count(draw.LightPalette().Ink), count(draw.LightPalette().Accent)
}

func TestLessonsShowTheirPostersWithoutScripts(t *testing.T) {
	t.Parallel()
	p := bt.New(t)
	bt.Send(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	for name, figures := range map[string]int{"lesson.html": 1, "lesson-union-find.html": 1, "lesson-search.html": 1, "lesson-code.html": 2} {
		p.Visit(bt.SiteURL() + name)
		shown := bt.Eval[int](p, `[...document.querySelectorAll("clew-maze:not(:defined) > img")].filter((i) => i.naturalWidth && i.offsetHeight > 150 && i.alt).length`)
		if shown != figures {
			t.Errorf("%s shows %d of its %d posters", name, shown, figures)
		}
	}
}

func TestFiguresRestAndReturnAsTheyWereLeft(t *testing.T) {
	t.Parallel()
	p := embedIn(bt.New(t).Viewport(1100, 2600, 1), embedScript+
		figureOf(t, `id="run" style="height: 400px"`, "gen=kruskal&size=8x5&seed=a&step=3&ui=player")+
		figureOf(t, `id="game" style="height: 500px"`, "view=play&size=4x1&floors=1&seed=1&ui=player")+
		figureOf(t, `id="task" style="height: 760px"`, solverExercise("Week 3", "")+"&ui=player")+
		`<clew-maze id="quiz" style="height: 400px" size="5x5" seed="a" step="2" predict="on" ui="player"></clew-maze>
		<clew-maze id="film" style="height: 400px" size="40x40" speed="5" ui="none"></clew-maze><div style="height: 9000px"></div>
		<script>ends = 0; run.addEventListener("done", () => ends++)</script>`)
	p.Run(`await run.set({ solve: "bfs", step: 0 }); await run.seek("end")`)
	p.Wait("ends > 0")
	embedFrame(p, "quiz").Click("canvas")
	embedFrame(p, "game").Focus(".play-world canvas")
	p.Press("ArrowLeft", "ArrowRight")
	p.Wait("(await game.state()).game.moves > 0")
	editor := embedFrame(p, "task")
	typeCode(editor, dijkstraByStudent)
	editor.ClickButton("Run")
	p.Wait("(await task.state()).verdict")
	p.Run(`await task.seek(1); document.activeElement.blur(); ends = 0; scrollTo(0, 9000)`)
	states := func() string {
		return fmt.Sprint(bt.Eval[any](p, "Promise.all([run, game, task].map((maze) => maze.state()))"))
	}
	left, height := states(), bt.Eval[int](p, "document.body.offsetHeight")

	for _, id := range []string{"run", "game", "task", "film"} {
		p.Wait("!" + figureHas(id, "iframe"))
	}
	if alt := bt.Eval[string](p, figureHas("run", ".picture")+".alt"); !strings.Contains(alt, "found a route") {
		t.Errorf("the picture that would be printed is of: %s", alt)
	}
	if walls, _ := linesPrinted(p); walls != 5 {
		t.Errorf("four figures at rest and one open print %d sets of walls", walls)
	}
	reached := bt.Eval[bt.State](p, "film.state()").Step
	if resting := states(); resting != left || bt.Eval[int](p, "document.body.offsetHeight") != height {
		t.Errorf("at rest the page has moved, or the states are\n%s, not\n%s", resting, left)
	}
	if !bt.Eval[bool](p, "!!"+figureHas("quiz", "iframe")+" && !"+figureHas("run", "iframe")) {
		t.Error("a round of Predict was closed, or asking for the state started a maze")
	}

	p.Run("scrollTo(0, 0)")
	for _, id := range []string{"run", "game", "task"} {
		p.Wait(figureHas(id, ".live iframe"))
	}
	p.Wait(fmt.Sprintf("((now) => now.playing && now.step > %d)(await film.state())", reached))
	waitForCode(embedFrame(p, "task"), "const cost")
	if back, ends := states(), bt.Eval[int](p, "ends"); back != left || ends != 0 {
		t.Errorf("after %d more done events, the states are\n%s, not\n%s", ends, back, left)
	}

	// A script brings back a figure that is out of sight, and its calls keep their order.
	p.Run("scrollTo(0, 9000)")
	p.Wait("!" + figureHas("run", "iframe"))
	if step := bt.Eval[bt.State](p, `(run.setAttribute("colour", "none"), run.seek(2), run.step(3))`).Step; step != 5 {
		t.Errorf("it came to step %d", step)
	}
	p.Wait("!" + figureHas("run", "iframe") + " && " + figureHas("run", ".picture") + `.alt.includes("step 5")`)
}
