package test

import (
	"slices"
	"testing"

	bt "clew/site/browsertest"
)

type explanation struct {
	Sentence             string
	Pseudocode, Colours  []string
	Lines, Stack, Parent []int
	Hops                 int
}

func explained(p *bt.Page) explanation { return bt.Eval[explanation](p, `await clew.explain()`) }

func TestUnionFindIsShownAndPointedAt(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(1440, 810, 1).Open("gen=kruskal&size=5x3&seed=a&step=13&labels=id")
	const array = `[...document.querySelectorAll(".parents dd")].map((entry) => Number(entry.textContent)).join()`
	const agrees = array + ` === (await clew.explain()).parent.join()`
	p.WaitText("find(11) climbs 11 → 7.")
	p.Wait(agrees)
	bySize := explained(p)
	if bySize.Sentence != p.Text(".sentence") || len(bySize.Colours) != 15 || bySize.Colours[3] == bySize.Colours[4] {
		t.Errorf("%+v", bySize)
	}
	p.Axe()

	waitLit := func(cell string) {
		p.Wait(`[".node.lit", ".parents .lit dt"].every((part) => document.querySelector(part)?.textContent === "` + cell + `")`)
	}
	hover(p, p.Box("canvas").At(0.5, 0.5))
	waitLit("7")
	onSeven := settledCanvas(p)
	hover(p, p.Box(`.node[data-cell="3"]`).At(0.5, 0.5))
	waitLit("3")
	if settledCanvas(p) == onSeven {
		t.Error("pointing at a node lit nothing new on the maze")
	}
	p.Focus(".sets")
	p.Press("ArrowDown")
	waitLit("4")
	p.Wait(`document.querySelector("#announcer").textContent.startsWith("The parent of 4 is 7.")`)

	p.Click(`.hops [aria-label^="Naive union, path compression"]`)
	p.Wait(`/union=naive&compress=on.*step=13/.test(location.hash) && ` + agrees)
	if naive := explained(p); slices.Equal(naive.Parent, bySize.Parent) || naive.Hops == bySize.Hops || naive.Sentence != bySize.Sentence {
		t.Errorf("by size %+v, but naive %+v", bySize, naive)
	}

	p.Touchscreen().Viewport(390, 1400, 1)
	p.Settle()
	p.Tap(p.Box(`.parents [data-cell="12"]`).At(0.5, 0.5))
	waitLit("12")
}

func TestRecursionShowsFramesLinesAndReturns(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=5x3&seed=a&step=11&labels=id")
	const lit = `[...document.querySelectorAll(".pseudocode li")].flatMap((line, i) => line.matches(".ran") ? i + 1 : []).join()`
	p.Wait(`document.querySelector(".call-frame.running .called")?.textContent === "carve(14)" && ` + lit + ` === "1,2,3,4,5,6"`)
	if call := explained(p); !slices.Equal(call.Lines, []int{3, 4, 5, 6, 1, 2}) || !slices.Equal(call.Stack, []int{0, 1, 2, 7, 12, 13, 8, 3, 4, 9, 14}) {
		t.Errorf("%+v", call)
	}
	p.Call("step")
	p.Wait(`document.querySelector(".call-frame.leaving")?.textContent === "carve(14)returned" && ` + lit + ` === "3,7"`)
	p.Axe()

	p.Call("load", "view=race&size=4")
	if p.Refusal("explain") == "" {
		t.Error("a race has no one step to explain")
	}
}

// A panic fails the test by itself.
func TestPointingAtAPanelOfTheMazeThatHasJustGone(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=3&step=0")
	for _, c := range []struct{ before, element, after string }{
		{"gen=kruskal&step=9", `.parents [data-cell="35"]`, "gen=kruskal"},
		{"gen=open&solve=astar&start=5,5&goal=0,0&step=2", ".frontier tr.next", "gen=open&solve=astar"},
	} {
		p.Call("load", "size=6&seed=a&"+c.before)
		p.Box(c.element)
		p.Run(`const element = document.querySelector(` + bt.JS(c.element) + `);
			await clew.load("size=3&seed=a&step=2&` + c.after + `");
			for (const type of ["pointerover", "click"]) element.dispatchEvent(new PointerEvent(type, { bubbles: true }))`)
		p.Settle()
	}
}
