package test

import (
	"strings"
	"testing"

	"clew/maze/tourfile"
	bt "clew/site/browsertest"
)

// A screen is a view or a dialog: a link, then the buttons and keys that lead to it.
type screen struct {
	link, button, keys string
	// shows is a selector that proves the screen is there.
	shows string
}

var views = []screen{
	{link: "size=6&solve=astar&mud=20&predict=on&step=5", shows: ".pseudocode"},
	{link: "size=6&gen=kruskal&step=9&ui=explain", shows: ".parents"},
	{link: "shape=cube&size=3&step=9", shows: "canvas"},
	{link: "view=race&size=6&step=5", shows: ".lane"},
	{link: "view=play&level=easy", shows: ".play-world"},
	{link: "view=code&size=4&step=0", shows: ".cm-content"},
	{link: "view=print&size=6", shows: ".sheet"},
	{link: "view=edit&size=6", shows: ".edit"},
}

var lessons = []screen{
	{link: "size=6&solve=bfs&step=5", shows: ".queue"},
	{link: "size=5x3&step=11&ui=present", shows: ".presenting .call-frame"},
	{link: "view=race&size=6&step=5&ui=present", shows: ".presenting .lane"},
	{link: "stop=2&tour=" + tourfile.Pack(shortTour), shows: ".stop-card .answers"},
	{link: "view=code&size=4&gen=custom&step=5&" + codeSetting(depthFirstCarver, ""), button: "Run this code", shows: ".debugger .variable"},
}

var dialogs = []screen{
	{link: "size=6&step=9", keys: "Shift+Slash", shows: "dialog .shortcuts"},
	{link: "size=6&step=9", button: "Open…", shows: ".open-dialog"},
	{link: "size=6&step=9", button: "Save", shows: ".save-dialog"},
	{link: "size=6&step=9", button: "Share or embed", shows: "dialog.share"},
	{link: "size=6&step=end", button: "Measure", shows: ".measure-dialog"},
	{link: "view=play&level=easy", button: "Level: Easy", shows: ".play-levels"},
	{link: "v=1&view=play&size=2x1&floors=1", keys: "ArrowRight", shows: ".play-results"},
	{link: "view=code&size=4&step=0", button: "Check on many mazes", shows: ".code-dialog"},
	{link: "size=4&gen=custom&code=1.Zw.cw&ui=player", button: "Show the code", shows: ".code-dialog"},
}

// visit opens a screen with everything in it unfolded.
func (s screen) visit(p *bt.Page) {
	p.T.Helper()
	p.Run(`document.querySelector("dialog").close()`)
	p.Call("load", "seed=a&"+s.link)
	p.Settle()
	if s.button != "" {
		p.ClickButton(s.button)
	} else if s.keys != "" {
		p.Focus("canvas")
		p.Press(s.keys)
	}
	p.Box(s.shows)
	p.Run(`for (const fold of document.querySelectorAll("details")) fold.open = true`)
}

// sidewaysOverflow lists what sticks out of the window or the dialog.
const sidewaysOverflow = `[document.documentElement, document.querySelector("dialog")]
	.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName + " is " + e.scrollWidth + " px wide").join()`

// axeInBothThemes is for a screen that takes some work to reach. It leaves the page light.
func axeInBothThemes(p *bt.Page) {
	p.T.Helper()
	for _, theme := range []string{"dark", "light"} {
		p.Media("prefers-color-scheme", theme).Drawn()
		p.Axe()
	}
}

func checkScreens(t *testing.T, screens []screen) {
	t.Parallel()
	p := bt.New(t).ReducedMotion().Open("size=2")
	for _, s := range screens {
		s.visit(p.Viewport(1100, 700, 1).Media("prefers-color-scheme", "light"))
		p.Axe()
		// 320×256 is the window that WCAG's reflow rule names: 1280×1024 at 400%.
		for _, size := range [][2]int{{640, 400}, {320, 256}, {320, 640}} {
			p.Viewport(size[0], size[1], 1).Settle()
			if wide := bt.Eval[string](p, sidewaysOverflow); wide != "" {
				t.Errorf("at %v, %s", size, wide)
			}
		}
		p.Dark().Settle()
		p.Axe()
		if t.Failed() {
			t.Fatalf("on the screen %+v", s)
		}
	}
}

func TestEveryViewPassesAxeAndReflows(t *testing.T)   { checkScreens(t, views) }
func TestEveryLessonPassesAxeAndReflows(t *testing.T) { checkScreens(t, lessons) }
func TestEveryDialogPassesAxeAndReflows(t *testing.T) { checkScreens(t, dialogs) }

func TestTabReachesEveryControlAndShowsTheFocus(t *testing.T) {
	t.Parallel()
	p := bt.New(t).ReducedMotion().Viewport(1100, 700, 1).Open("size=2")
	p.Run(`addEventListener("focusin", ({ target }) => {
		const rings = (e) => e && getComputedStyle(e).outlineStyle !== "none";
		if (rings(target) || rings(target.parentElement) || rings(target.closest(".editor"))) window.unreached?.delete(target);
	})`)
	for _, s := range views {
		s.visit(p)
		count := bt.Eval[int](p, `(window.unreached = new Set([...document.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex='0'], .cm-content")]
			.filter((e) => e.checkVisibility({ visibilityProperty: true }) && !e.disabled && !(e.type === "radio" && !e.checked)))).size`)
		p.Run(`document.activeElement.blur()`)
		for presses := 0; presses < 2*count && bt.Eval[bool](p, `unreached.size > 0`); presses++ {
			if bt.Eval[bool](p, `document.activeElement.matches(".cm-content")`) {
				p.Press("Escape")
			}
			p.Press("Tab")
		}
		if missed := bt.Eval[[]string](p, `[...unreached].map((e) => e.outerHTML.slice(0, 120))`); len(missed) > 0 || count < 8 {
			t.Errorf("%s: of %d controls, Tab does not reach or ring:\n%s", s.link, count, strings.Join(missed, "\n"))
		}
	}
}

func TestAManualStepIsAnnouncedButPlayingIsNot(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=30&seed=a&step=0&speed=100")
	p.Focus("canvas")
	p.Press("ArrowRight")
	p.Wait(`document.querySelector("[role=status]#announcer").textContent === "Start at 0,0 and mark it visited."`)
	p.Run(`window.spoken = 0;
		for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]"))
			new MutationObserver(() => spoken++).observe(region, { childList: true, characterData: true, subtree: true })`)
	p.Press("Space")
	p.Wait(`(await clew.state()).step > 40`)
	if spoken := bt.Eval[int](p, "spoken"); spoken != 0 {
		t.Errorf("playing changed a live region %d times", spoken)
	}
}

func TestTheMainJobByTapsAlone(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(320, 640, 1).Touchscreen().ReducedMotion().Open("size=8&seed=a")
	p.TapButton("Step forward")
	p.Wait(`(await clew.state()).step === 1`)
	p.TapButton("Solve")
	p.Wait(`(await clew.state()).phase === "solve"`)
	p.Tap(p.Box("[aria-label=Step]").At(0.5, 0.5))
	p.Wait(`await clew.state().then((s) => s.step > 1 && !s.done)`)
	p.TapButton("Zoom in")
	before := settledCanvas(p)
	p.TapButton("Look right")
	p.Wait(watchCanvas + " !== " + bt.JS(before))
	p.TapButton("Menu")
	p.TapButton("Share or embed")
	p.TapButton("Close")
	p.Wait(`!document.querySelector("dialog").open`)
}

func TestForcedColoursKeepTheLegendAndTheChosenTab(t *testing.T) {
	t.Parallel()
	p := bt.New(t).ForcedColours().Open("size=6&seed=a&step=9")
	if n := bt.Eval[int](p, `new Set([...document.querySelectorAll(".swatch")].map((e) => getComputedStyle(e).background)).size`); n < 4 {
		t.Errorf("the legend has only %d different swatches", n)
	}
	if width := bt.Eval[string](p, `getComputedStyle(document.querySelector("nav [aria-current]"), "::after").borderBottomWidth`); width != "3px" {
		t.Errorf("the chosen tab's underline is %s wide", width)
	}
}
