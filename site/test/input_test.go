package test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"

	bt "clew/site/browsertest"
)

// pressTyping presses the key at a place, on a layout where it types something else.
func pressTyping(p *bt.Page, code, typed string) {
	p.T.Helper()
	for _, kind := range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		bt.Send(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: typed})
	}
}

// clickTwice stamps its clicks some seconds apart, however long they take to arrive.
func clickTwice(p *bt.Page, at bt.Point, apart float64) {
	p.T.Helper()
	// So that the first click is not dated before the page began.
	p.Wait(`performance.now() > 2000`)
	now := bt.Eval[float64](p, "Date.now() / 1000")
	for i, stamp := range []float64{now - apart, now} {
		for _, kind := range []string{"mousePressed", "mouseReleased"} {
			bt.Send(p, cdp.Command[map[string]any, cdp.Empty]{Method: input.CommandDispatchMouseEvent},
				map[string]any{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": i + 1, "timestamp": stamp})
		}
		p.Still()
	}
}

func TestInputSpaceAfterAClickPlaysAndPauses(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=30&seed=a&step=0&speed=1")
	seed := func() string {
		return bt.Eval[string](p, `new URLSearchParams((await clew.state()).link).get("seed")`)
	}
	p.ClickButton("Generate")
	p.Wait(`(await clew.state()).playing`)
	made := seed()
	p.Press("Space")
	p.Wait(`!(await clew.state()).playing`)
	for _, control := range []string{"Seed, loops, floors and more", "Keep this seed", "Keep this seed", "Step forward"} {
		p.ClickButton(control)
		p.Press("Space")
		p.Wait(`(await clew.state()).playing`)
		p.Call("pause")
	}
	if seed() != made {
		t.Error("Space made another maze")
	}

	p.ClickButton("Generate")
	p.Wait(`(await clew.state()).playing`)
	made = seed()
	p.Press("Tab", "Shift+Tab", "Space")
	p.Wait(`new URLSearchParams((await clew.state()).link).get("seed") !== ` + bt.JS(made))
}

func TestInputEnterTakesAPortalAfterOtherControls(t *testing.T) {
	t.Parallel()
	_, keys := bt.DungeonRoute(t, 16, 12, 3, 2, "3")
	p := bt.New(t).ReducedMotion().Open("v=1&view=play&level=hard&seed=3")
	p.Press(keys[:slices.Index(keys, "Enter")]...)
	const closed = `!document.querySelector("dialog[open]")`
	for _, use := range []func(){
		func() { p.ClickButton("Map"); p.ClickButton("Floor 1"); p.ClickButton("Close the map") },
		func() { p.ClickButton("Keys"); p.ClickButton("Close"); p.Wait(closed) },
		func() { p.ClickButton("Keys"); p.Box("dialog[open]"); p.Press("Escape"); p.Wait(closed) },
	} {
		moves := p.State().Game.Moves
		use()
		p.Press("Enter")
		waitForHero(p, "moves === "+bt.JS(moves+1))
	}

	// Whoever reached a button by keys leaves it by walking.
	p.Press("Tab")
	p.Focus("[aria-label=Hint]")
	p.Press("ArrowUp")
	p.Wait(`document.activeElement.matches(".play-world canvas")`)
}

func TestInputLettersWorkOnACyrillicLayout(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, playCorridor)
	pressTyping(p, "KeyH", "р")
	p.WaitText("1 hint")
	pressTyping(p, "KeyM", "Ь")
	p.Box(".play-map.large")
	// A Latin layout goes by what is typed: this is M on a French keyboard.
	pressTyping(p, "Semicolon", "m")
	p.Wait(`!document.querySelector(".play-map.large")`)

	p.Call("load", "size=4&seed=a&step=0&predict=on")
	pressTyping(p, "Period", "ю")
	waitForQuestion(p, 1)
	pressTyping(p, "KeyB", "и")
	p.WaitText("Right! Cell 0,1")
}

func TestInputFFitsWhilePredictOffersSixCells(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "shape=hex&size=5&seed=a&start=2,2&solve=dfs&phase=solve&step=1&predict=on")
	p.Wait(`document.querySelectorAll(".guesses button").length === 6`)
	p.ClickButton("Zoom in")
	p.Box(".pan-tools")
	p.Press("KeyF")
	p.Wait(`!document.querySelector(".pan-tools, .quiz-score")`)
	p.Press("Key" + p.Text(".guesses button:last-child b"))
	p.Box(".quiz-score")
}

func TestInputADoubleClickIsOneAnswer(t *testing.T) {
	t.Parallel()
	for name, place := range map[string]func(*bt.Page) bt.Point{
		"maze":   func(p *bt.Page) bt.Point { return predictAt(p, 1.5, 0.5) },
		"button": func(p *bt.Page) bt.Point { return p.Box(".guesses button").At(0.5, 0.5) },
	} {
		for apart, want := range map[float64]string{0.15: " of 1", 0.9: " of 2"} {
			p := bt.Open(t, "size=4&seed=a&step=1&predict=on")
			waitForQuestion(p, 1)
			clickTwice(p, place(p), apart)
			if score := p.Text(".quiz-score"); !strings.HasSuffix(score, want) {
				t.Errorf("two clicks on the %s, %v s apart, scored %s", name, apart, score)
			}
		}
	}
}

func TestInputATapOpensTheMapAndNoMore(t *testing.T) {
	t.Parallel()
	// On a phone a frame is drawn between the finger's lifting and its click. Here that needs a push.
	p := bt.New(t).Viewport(390, 800, 1).Touchscreen().BeforeLoad(`const nextFrame = requestAnimationFrame, due = new Set();
		globalThis.requestAnimationFrame = (draw) => {
			const once = (time) => due.delete(once) && draw(time);
			due.add(once);
			return nextFrame(once);
		};
		addEventListener("touchend", () => [...due].forEach((draw) => draw(performance.now())));
		addEventListener("click", ({ target }) => (globalThis.clickedOn = target.closest("button")?.ariaLabel), true)`).Open(playCorridor)
	p.TapButton("Map")
	cross := p.Box(".play-map.large > .icon-button").At(0.5, 0.5)
	p.Tap(cross)
	p.Box(".play-map:not(.large)")
	p.Run("clickedOn = null")
	p.Settle()
	p.Press("KeyQ") // so that the two taps are no double tap
	p.Tap(cross)
	p.Wait(`clickedOn === "Close the map"`)
	p.Settle()
	if !bt.Eval[bool](p, `!!document.querySelector(".play-map.large")`) {
		t.Error("the tap that opened the map closed it")
	}
}

func TestInputRunInAnEmbedLeavesTheHostStill(t *testing.T) {
	t.Parallel()
	p := embedIn(bt.New(t).Viewport(800, 600, 1), `<iframe id="frame" title="Maze" width="700" height="900" src="CLEW/#view=code&size=6&seed=1&step=0"></iframe>
		<div style="height:4000px"></div>`)
	frame := p.Frame("frame").Ready()
	frame.Click(".cm-content")
	p.Run("scrollTo(0, 0)")
	p.Press("Control+Enter")
	frame.Wait(`(await clew.state()).verdict`)
	frame.Wait(`document.querySelector(".stage-card").getBoundingClientRect().bottom <= innerHeight && scrollY > 0`)
	frame.Settle()
	p.Drawn()
	if y := bt.Eval[float64](p, "scrollY"); y != 0 {
		t.Errorf("the host scrolled to %v", y)
	}
}

func TestInputOnlyStandardGamepadsSteer(t *testing.T) {
	t.Parallel()
	p := bt.New(t).BeforeLoad(`globalThis.pad = { mapping: "standard", axes: [0, 0], buttons: [] };
		navigator.getGamepads = () => [{ mapping: "", axes: [1, 0], buttons: [] }, pad]`).Open(playCorridor)
	p.Run("pad.buttons = [0, 0, 0, 1].map((pressed) => ({ pressed }))")
	p.Box(".play-map.large")
	if moves := p.State().Game.Moves; moves != 0 {
		t.Errorf("a pedal at rest made %d moves", moves)
	}
}

func TestInputInterruptedSoundResumes(t *testing.T) {
	t.Parallel()
	p := bt.New(t).BeforeLoad(`globalThis.AudioContext = class extends AudioContext {
		get state() { return "interrupted" }
		async resume() { globalThis.resumed = true; throw new Error("a call is in progress") } }`).Open(playCorridor)
	fromPause(p, "Turn sound on")
	p.Wait("globalThis.resumed")
}

// Left to the browser, Ctrl+Z would undo the last typing in the editor, wherever the focus is.
func TestInputCtrlZIsNoLetterKey(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=3&step=0")
	p.Press("Shift+Slash")
	p.Click("dialog .switch")
	p.ClickButton("Close")
	typeCode(p, "// mine")
	p.ClickButton("Step forward")
	p.Press("Control+KeyZ")
	if code := editorText(p); code != "// mine" {
		t.Errorf("the code became %.30q", code)
	}
}
