//go:build browsers

// Package otherbrowsers tries the main cases on dist/ in Firefox and WebKit. Run it with ./build.sh browsers.
package otherbrowsers

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
	bt "clew/site/browsertest"
)

func TestFirefox(t *testing.T) { tryCases(t, "geckodriver") }
func TestWebKit(t *testing.T)  { tryCases(t, "WebKitWebDriver") }

func tryCases(t *testing.T, program string) {
	dist, err := filepath.Abs("../../dist")
	if err == nil {
		_, err = os.Stat(filepath.Join(dist, "clew.html"))
	}
	if err != nil {
		t.Fatalf("%v (run ./build.sh)", err)
	}
	site := bt.Serve(t, http.FileServer(http.Dir(filepath.Join(dist, "site"))))
	file := url.URL{Scheme: "file", Path: filepath.Join(dist, "clew.html")}
	session := startBrowser(t, program)
	t.Run("Watch", func(t *testing.T) { watch(page{t, session}, site) })
	t.Run("Dungeon", func(t *testing.T) { dungeon(page{t, session}, site) })
	t.Run("FromDisk", func(t *testing.T) { watch(page{t, session}, file.String()) })
	t.Run("PuzzleAndPicture", func(t *testing.T) { puzzleAndPicture(page{t, session}, site) })
	t.Run("Views", func(t *testing.T) { views(page{t, session}, site) })
	t.Run("CodeFaults", func(t *testing.T) { codeFaults(page{t, session}, site) })
	t.Run("Library", func(t *testing.T) {
		library(page{t, session}, bt.Serve(t, http.FileServer(http.Dir(filepath.Join(dist, "site")))))
	})
	t.Run("Tour", func(t *testing.T) { tour(page{t, session}, site) })
	t.Run("Python", func(t *testing.T) { python(page{t, session}, site) })
}

const canvas = `document.querySelector(".stage canvas")`

// watch generates and solves a maze, then steps back, scrubs and zooms.
func watch(p page, address string) {
	p.open(address + "#gen=kruskal&size=12x9&seed=a&speed=max&step=end")
	checkAgainstNative(p, "a")
	p.clickButton("Generate")
	p.wait(`await clew.state().then((s) => s.done && new URLSearchParams(s.link).get("seed") !== "a")`)
	p.waitText("The maze is finished")
	checkAgainstNative(p, eval[string](p, `new URLSearchParams((await clew.state()).link).get("seed")`))

	p.clickButton("Solve")
	p.waitText("The calls on the stack are the route")
	solved := p.state()
	if !solved.Solved || solved.Moves < 11+8 {
		p.Fatalf("after Solve: %+v", solved)
	}
	p.clickButton("Step back")
	p.press("ArrowLeft")
	p.waitText(fmt.Sprintf("step %d of", solved.Step-2))

	scrubber := p.box(`document.querySelector("[aria-label=Step]")`)
	p.drag(scrubber.At(0.9, 0.5), scrubber.At(0.7, 0.5), scrubber.At(0.5, 0.5))
	p.wait(fmt.Sprintf(`Math.abs((await clew.state()).step / %d - 0.5) < 0.1`, solved.Step))

	p.wait(`((share) => share >= 0.02 && share <= 0.4)(window.fitted = ` + inkShare + `)`)
	p.wheel(p.box(canvas).At(0.5, 0.5), -300)
	p.wait(bt.Button("Look right"))
	p.wait(inkShare + " !== fitted")
	p.clickButton("Fit")
	p.wait("!" + bt.Button("Look right"))
}

// inkShare is JavaScript for how much of the canvas has the colour of the text, as walls do in either theme.
const inkShare = `await (async (c) => {
	await clewGlue.api.idle();
	await clewGlue.page.painted();
	const ink = getComputedStyle(document.body).color.match(/\d+/g).map(Number);
	const { data } = c.getContext("2d").getImageData(0, 0, c.width, c.height);
	let count = 0;
	for (let at = 0; at < data.length; at += 4) count += ink.every((part, i) => data[at + i] === part);
	return count / (c.width * c.height);
})(` + canvas + `)`

// checkAgainstNative compares the page's 12×9 Kruskal maze with the one that this process makes.
func checkAgainstNative(p page, seed string) {
	p.Helper()
	layout, err := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: 12, H: 9}, Floors: 1}.Build(nil)
	if err != nil {
		p.Fatal(err)
	}
	native := maze.NewState(layout.Graph)
	for range generate.Named("kruskal", "").Generate(native, maze.NewRandom(seed, "generate"), nil) {
	}
	passages := eval[[][2]maze.Cell](p, `JSON.parse(await clew.save("json")).passages`)
	if len(passages) != 12*9-1 {
		p.Fatalf("seed %s: %d passages", seed, len(passages))
	}
	for _, cells := range passages {
		if !native.IsOpen(layout.Graph.Between(cells[0], cells[1]).Edge()) {
			p.Fatalf("seed %s: the passage %v is a wall natively", seed, cells)
		}
	}
}

// dungeon walks to the chest, through portals, by a route that was found natively.
func dungeon(p page, address string) {
	cells, keys := bt.DungeonRoute(p, 16, 12, 3, 2, "3")
	p.open(address + "#v=1&view=play&level=hard&seed=3")
	for i, key := range keys {
		p.press(key)
		p.wait(fmt.Sprintf(`(await clew.state()).game.cell === %d`, cells[i+1]))
	}
	if game := p.state().Game; !game.Won || game.Moves != len(keys) {
		p.Fatalf("at the chest: %+v, want %d moves", game, len(keys))
	}
	p.waitText("100%")
}

// codeFaults covers the errors that each engine reports in a way of its own.
func codeFaults(p page, address string) {
	p.open(address + "#view=code&step=0")
	for source, want := range map[string]string{
		"function generate(m) {\n\nm.carve(0 1)\n}":                    "Line 3: SyntaxError",
		"'use strict';\nfunction generate(m) { with (m); }":            "Line 2: SyntaxError",
		"function generate(m) {\nnope()\n}":                            "Line 2: ReferenceError",
		"function generate(m) {\n[m].forEach(generate)\n}":             "Line 2: The call stack is full",
		"function generate(m) {\nm.carve(0, 1); for (;;);\n}":          "Stopped after the most work",
		"function generate(m) {\nfor (;;) m.exits(0);\n}":              "Line 2: Stopped after the most work",
		"class Map {}\nfunction generate(m) {\nnope() }":               "Line 3: ReferenceError",
		"async function f() {\nnope() }\nfunction generate(m) { f() }": "Line 2: ReferenceError",
		"function generate(m) {\n}}\n\nlet top;":                       "Line 2: SyntaxError",
	} {
		eval[bt.State](p, `clew.code("gen", `+bt.JS(source)+`)`)
		got := eval[bt.State](p, `clew.load("view=code&gen=custom&size=2&seed=a&step=end")`).Verdict
		if got == nil || !strings.Contains(got.Message, want) {
			p.Errorf("%s\nwant %q, got %+v", source, want, got)
		}
	}
}
