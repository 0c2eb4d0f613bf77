package test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	bt "clew/site/browsertest"
)

// trap is a map as a course would hand it out. Its walls span columns 3 to 7 and rows 2 to 6.
const trap = `.............
.............
...#####.....
.......#.....
.S.....#...G.
.......#.....
...#####.....
.............
`

// tilePlaces finds the trap's walls on the canvas, and from them where any tile is.
func tilePlaces(p *bt.Page) func(x, y int) bt.Point {
	p.Still()
	walls := bt.Eval[[4]float64](p, `(() => {
		const canvas = document.querySelector(".stage canvas"), box = canvas.getBoundingClientRect(), ratio = canvas.width / box.width;
		const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
		const ink = (x, y) => data[4 * (y * width + x) + 3] > 0 && data[4 * (y * width + x)] < 45;
		let [left, top, right, bottom] = [width, height, 0, 0];
		for (let y = 0; y < height - 8; y++) for (let x = 0; x < width - 8; x++) {
			if ([0, 2, 4, 6, 8].every((d) => ink(x + d, y + d) && ink(x + d, y) && ink(x, y + d) && ink(x + d, y + 8)))
				[left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 8), Math.max(bottom, y + 8)];
		}
		return [box.x + left / ratio, box.y + top / ratio, (right - left) / ratio / 5, (bottom - top) / ratio / 5];
	})()`)
	return func(x, y int) bt.Point {
		return bt.Point{X: walls[0] + (float64(x)-2.5)*walls[2], Y: walls[1] + (float64(y)-1.5)*walls[3]}
	}
}

func openTrap(p *bt.Page, settings map[string]any) func(x, y int) bt.Point {
	p.Call("open", trap)
	p.Call("set", settings)
	return tilePlaces(p)
}

func hover(p *bt.Page, at bt.Point) {
	bt.Send(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseMoved", X: at.X, Y: at.Y})
}

func TestSearchGreedyWalksIntoTheTrapAndEveryNumberShows(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(1280, 720, 1).Open("")
	tile := openTrap(p, map[string]any{"solve": "greedy", "step": 7})
	hover(p, tile(1, 4))
	p.WaitText("h = 10")
	hover(p, tile(6, 4))
	p.WaitText("g = 5 · h = 5 · parent 5,4 · expansion 6")

	p.Choose("[aria-label=Solver]", "astar")
	p.Choose("[aria-label='Numbers on the cells']", "ghf")
	p.Settle()
	p.Call("seek", 7)
	hover(p, tile(2, 3))
	p.WaitText("g = 2 · h = 10 · f = 12 · parent 2,4 · in the frontier")
	p.Wait(`document.querySelector(".frontier .lit th")?.textContent === "2,3"`)
	hover(p, p.Box(".frontier").At(0.5, 0.45))
	p.Wait(`document.querySelector(".cell-numbers strong")?.textContent === document.querySelector(".frontier tr:hover th").textContent`)
	for _, part := range []string{".stage canvas", ".sentence", ".pseudocode", ".frontier"} {
		if !bt.Eval[bool](p, `document.querySelector("`+part+`").getBoundingClientRect().bottom <= innerHeight`) {
			t.Errorf("%s is not all in view", part)
		}
	}
	p.Axe()

	table := p.Text(".frontier")
	p.Call("seek", "end")
	p.Call("seek", 7)
	p.Wait(`document.querySelector(".frontier").innerText === ` + bt.JS(table))
}

func TestSearchFollowsADragAtItsStepOrItsEnd(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "")
	tile := openTrap(p, map[string]any{"solve": "astar", "step": "end"})
	p.Drag(tile(11, 4), tile(9, 1), tile(5, 4))
	p.Wait(`(await clew.state()).moves === 4`)
	p.Settle()
	p.Go(-1)
	p.Wait(`(await clew.state()).moves === 16`)

	p.Drag(tile(7, 4), tile(8, 3), tile(9, 0))
	p.Wait(`(await clew.state()).moves === 10`)
	p.Call("seek", 3)
	p.Drag(tile(1, 4), tile(1, 2), tile(0, 0))
	p.Wait(`(await clew.state()).link.includes("start=0,0")`)
	p.Settle()
	if s := p.Reload().State(); s.Step != 3 || s.Playing || p.Call("seek", "end").Moves != 15 {
		t.Errorf("after a drag and a reload: %+v", s)
	}
}

func TestSearchMapHoldsStillUnderThePointer(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(720, 460, 1).Open("ui=explain")
	tile := openTrap(p, map[string]any{"solve": "greedy", "step": "end"})
	before := p.Box(".stage canvas")
	holds := func(when string) {
		p.Still()
		if now := p.Box(".stage canvas"); now != before {
			t.Errorf("%s, the map went from %v to %v", when, before, now)
		}
	}
	hover(p, tile(1, 4))
	p.WaitText("h = 10")
	holds("pointed at")
	p.MouseDown(tile(1, 4))
	p.Run(`document.querySelector(".legend").style.minHeight = "120px"`) // as when it gains a line
	holds("pressed")
	p.MouseUp(tile(1, 4))
	p.Until("the map gives way", func() bool { return p.Box(".stage canvas").Height < before.Height })
}

func TestSearchCellsByKeyAndByTap(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "")
	openTrap(p, map[string]any{"solve": "dijkstra", "step": "end"})
	p.Focus(".stage canvas")
	p.Press("Enter", "ArrowRight", "ArrowRight", "ArrowUp")
	p.WaitText("3,3 g = 3")
	p.Press("KeyG")
	p.Wait(`(await clew.state()).moves === 3`)

	p = bt.New(t).Viewport(390, 800, 2).Touchscreen().Open("")
	tile := openTrap(p, map[string]any{"solve": "bfs", "step": "end"})
	p.Tap(tile(7, 4))
	p.TapButton("Floor here")
	p.Wait(`(await clew.state()).moves === 10`)
	p.Axe()
}

func TestSearchFrontierScrollsToItsLastEntry(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "gen=open&size=101&start=50,50&solve=bfs&step=2000")
	p.Settle()
	rows := bt.Eval[string](p, `document.querySelector(".frontier table").getAttribute("aria-rowcount")`)
	p.Wheel(p.Box(".frontier").At(0.5, 0.5), 10_000)
	p.Wait(`document.querySelector(".frontier [aria-rowindex='` + rows + `']")`)
	if len(rows) < 3 {
		t.Errorf("the frontier has only %s rows", rows)
	}
}

func TestSearchSaysWhenARouteMayNotBeOrIsNotTheCheapest(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "")
	p.Choose("[aria-label=Generator]", "2")
	p.Settle()
	p.Call("set", map[string]any{"solve": "astar", "phase": "solve", "step": 2})
	p.ClickButton("Weight, ties, order, diagonals")
	p.TypeIn("Weight", "10")
	p.Press("Enter")
	p.WaitText("can overestimate")
	p.Call("seek", "end")
	p.WaitText("but the cheapest costs 20.")
	p.Choose("[aria-label=Solver]", "bfs")
	p.Wait(`!document.querySelector("[aria-label=Heuristic]")`)
	if got := bt.Eval[string](p, `document.querySelector("[aria-label=Solver] [value=jps]:disabled").text`); !strings.Contains(got, "cost") {
		t.Errorf("jump point search is listed as %q", got)
	}
	for link, names := range map[string]string{"gen=open&mud=20&solve=jps": "jps", "shape=hex&diagonal=on": "diagonal"} {
		if got := p.Refusal("load", link); !strings.Contains(got, names) {
			t.Errorf("%s is refused with %q", link, got)
		}
	}
}
