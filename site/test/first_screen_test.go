package test

import (
	"testing"

	"clew/maze/exercise"
	"clew/maze/settings"
	bt "clew/site/browsertest"
)

func openTeacherTool(p *bt.Page, name string) {
	p.T.Helper()
	p.ClickButton("For teachers")
	p.ClickButton(name)
}

// controlsInView names each link, button, field, menu, fold and editor that is drawn inside the window, disabled ones too.
func controlsInView(p *bt.Page) []string {
	p.Settle()
	return bt.Eval[[]string](p, `[...document.querySelectorAll("a[href], button, input, select, textarea, summary, [contenteditable=true]")].filter((e) => {
		const box = e.getBoundingClientRect();
		return e.checkVisibility({ visibilityProperty: true }) && box.width > 0 && box.top < innerHeight && box.bottom > 0;
	}).map((e) => e.ariaLabel || e.labels?.[0]?.textContent || e.textContent)`)
}

func TestFewControlsAreInView(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(1360, 800, 1).Open("")
	atMost := func(most int, view string) {
		names := controlsInView(p)
		t.Logf("%s has %d controls: %q", view, len(names), names)
		if len(names) > most {
			t.Errorf("%s may have only %d", view, most)
		}
	}
	atMost(36, "the first screen")
	p.Call("load", "seed=a&step=400")
	atMost(36, "Watch")
	p.Call("load", "view=play&level=easy&seed=a")
	atMost(16, "a dungeon")
	p.Call("load", "view=play&level=easy&seed=a&minotaur=on")
	atMost(16, "a Minotaur’s puzzle")

	e := exercise.Exercise{Title: "Week 3", Brief: "Find the way.", ShowsExample: true, Weights: [2]int{1, 1}}
	p.Call("load", e.Settings(settings.Settings{}).Link())
	p.Box(".in-exercise .cm-content")
	atMost(28, "an exercise")
}

func TestTheFirstMinute(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "")
	opening := p.State()
	if setting(opening, "speed") != "2" || !opening.Playing {
		t.Errorf("it opens as %+v", opening)
	}
	p.Box(".welcome a[href='lesson.html']")
	p.Axe()
	openTeacherTool(p, "Set a Predict test")
	p.Wait(`document.querySelector("dialog input") && document.activeElement.closest("dialog")`)
	p.ClickButton("Close")

	goToTab(p, "Race")
	waitForLanes(p, "bfs,astar")
	if s := p.State(); setting(s, "gen") != "scatter" || setting(s, "speed") != "" {
		t.Errorf("the first race is %s", s.Link)
	}
	if s := goToTab(p, "Print"); setting(s, "size") != "" || setting(s, "gen") != "" {
		t.Errorf("the first worksheet is %s", s.Link)
	}
	if s := goToTab(p, "Watch"); setting(s, "seed") != setting(opening, "seed") || setting(s, "size") != setting(opening, "size") {
		t.Errorf("back in Watch: %s", s.Link)
	}

	p.ClickButton("Generate")
	p.Wait(`!document.querySelector(".welcome")`)
	own := setting(p.State(), "seed")
	if s := goToTab(p, "Race"); setting(s, "seed") != own {
		t.Errorf("the user's own maze did not come along: %s", s.Link)
	}

	linked := bt.Open(t, "seed=a")
	if s := linked.State(); setting(s, "speed") != "" || bt.Eval[bool](linked, `!!document.querySelector(".welcome")`) {
		t.Errorf("a link was taken for a first visit: %s", s.Link)
	}
	for link, gen := range map[string]string{"view=race": "scatter", "view=race&seed=a": "", "view=race&race=dfs,bfs": ""} {
		if s := linked.Call("load", link); setting(s, "gen") != gen {
			t.Errorf("%s opens as %s", link, s.Link)
		}
	}
}
