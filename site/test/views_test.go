package test

import (
	"testing"

	bt "clew/site/browsertest"
)

func goToTab(p *bt.Page, title string) bt.State {
	p.T.Helper()
	p.ClickButton(title)
	p.Wait(`document.querySelector("nav [aria-current]").textContent === ` + bt.JS(title))
	return p.State()
}

func TestALookAtAnotherViewKeepsTheMazeAndItsStep(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=10x8&gen=prim&seed=1&solve=dfs&step=20")
	before := string(p.Save("svg"))
	for _, tab := range []string{"Play", "Race"} {
		goToTab(p, tab)
		s := goToTab(p, "Watch")
		sameMoment := s.Phase == "solve" && s.Step == 20 && !s.Playing
		if !sameMoment || string(p.Save("svg")) != before {
			t.Errorf("back from %s: %+v", tab, s)
		}
	}

	dungeon := setting(goToTab(p, "Play"), "seed")
	p.ClickButton("Play level 1")
	p.Wait(`!document.querySelector(".journey")`)
	p.Press("ArrowRight", "ArrowDown")
	waitForHero(p, "moves > 0")
	if s := goToTab(p, "Watch"); setting(s, "seed") != dungeon {
		t.Errorf("the dungeon that was played did not come along: %s", s.Link)
	}
}

func TestControlsThatAreAboutToGoDoNoHarm(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=race&race=dfs,bfs,astar&size=5&step=3")
	// No frame comes between the change and the click, so the old controls are still there.
	clickLate := func(label, change string) {
		p.Run(`{ const control = document.querySelector("[aria-label='` + label + `']");
			const changed = clew.set("` + change + `");
			for (let turn = 0; turn < 20; turn++) await clew.state();
			control.click();
			await changed }`)
	}
	clickLate("Remove lane 3", "race=dfs,bfs")
	p.Call("load", "size=5&step=3")
	clickLate("Step forward", "view=print")
	p.Settle()
	if s := p.Call("load", "size=5&solve=bfs&step=end"); !s.Solved {
		t.Errorf("afterwards: %+v", s)
	}
}

func TestSharingASearchSharesTheSearch(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=30&seed=1&step=end&speed=1")
	p.ClickButton("Solve")
	p.Wait(`(await clew.state()).phase === "solve"`)
	p.ClickButton("Share or embed")
	p.Wait(`/phase=solve/.test(document.querySelector("textarea[name=link]")?.value)`)
}

func TestTheStackIsInViewOnALaptop(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(1366, 650, 1).Open("seed=1&step=400")
	if bottom := bt.Eval[float64](p, `document.querySelector(".call-frame").getBoundingClientRect().bottom`); bottom > 642 {
		t.Errorf("the top of the stack ends %.0f px down", bottom)
	}
}

func TestEveryViewHandsOnItsMazeAfterARefusal(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=2")
	for _, view := range []string{"edit", "play", "race", "print", "code"} {
		p.Call("load", "size=5x1&floors=1&gen=prim&seed=a&view="+view)
		p.Refusal("set", "start=9,9")
		if s := p.Call("set", "view=watch&solve=bfs&step=end"); s.Moves != 4 {
			t.Errorf("after %s: %+v", view, s)
		}
	}
}
