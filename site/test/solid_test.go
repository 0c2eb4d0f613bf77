package test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"strings"
	"testing"

	"clew/site/browsertest"
)

// spyOnWebGL notes the contexts opened, the geometry sent, and the last camera drawn with.
const spyOnWebGL = `globalThis.spy = { contexts: new Set(), geometry: 0 };
	const gl = WebGL2RenderingContext.prototype, after = (name, note) => {
		const real = gl[name];
		gl[name] = function (...args) { note(this, args); return real.apply(this, args) };
	};
	after("texSubImage2D", (context) => { spy.geometry++; spy.contexts.add(spy.gl = context) });
	after("uniform4fv", (_, [, view]) => { spy.turn = [...view.subarray(0, 9)].join(); spy.zoom = view[9] });`

// openSolid uses a small window, because the tests' WebGL runs on the processor.
func openSolid(t *testing.T, settings string) *browsertest.Page {
	p := browsertest.New(t).Viewport(420, 420, 1).BeforeLoad(spyOnWebGL).Open(settings)
	p.Wait(`spy.turn`)
	return p
}

// inkAndThread counts the pixels of wall and of thread in part of a picture in the light theme.
func inkAndThread(picture image.Image, within image.Rectangle) (ink, thread int) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			switch r, g, b, _ := picture.At(x, y).RGBA(); {
			case r < 0x4000 && g < 0x4000 && b < 0x5000:
				ink++
			case r > 0x9000 && r > 2*g && r > 2*b:
				thread++
			}
		}
	}
	return ink, thread
}

func stageInkAndThread(p *browsertest.Page) (ink, thread int) {
	p.Still()
	box := p.Box(".stage")
	return inkAndThread(p.Picture(), image.Rect(int(box.X), int(box.Y), int(box.X+box.Width-100), int(box.Y+box.Height)))
}

func TestSolidsAreDrawnAndSaved(t *testing.T) {
	t.Parallel()
	p := openSolid(t, "shape=cube&size=1&ui=player")
	for _, c := range []struct {
		settings string
		tabs     bool
	}{
		{"cube&size=3", true}, {"sphere&size=2", false}, {"cylinder&size=8x3", true}, {"torus&size=10x5", false}, {"mobius&size=14x3", false},
	} {
		if state := p.Call("load", "ui=player&seed=s&solve=astar&step=end&shape="+c.settings); !state.Solved {
			t.Errorf("%s: not solved", c.settings)
		}
		if ink, thread := stageInkAndThread(p); ink < 300 || thread < 50 {
			t.Errorf("%s: the screen has %d pixels of wall and %d of thread", c.settings, ink, thread)
		}
		if stl := p.Save("stl"); len(stl) < 10_000 || len(stl) != 84+50*int(binary.LittleEndian.Uint32(stl[80:])) {
			t.Errorf("%s: %d bytes are not an STL file", c.settings, len(stl))
		}
		if c.tabs && !bytes.Contains(p.Save("svg"), []byte(`<g id="tabs">`)) {
			t.Errorf("%s: the SVG has no tabs", c.settings)
		}
	}

	file := p.Save("png")
	photo, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if ink, thread := inkAndThread(photo, photo.Bounds()); photo.Bounds().Size() != image.Pt(1600, 1600) || ink < 10_000 || thread < 1000 {
		t.Errorf("the PNG is %v, with %d pixels of wall and %d of thread", photo.Bounds().Size(), ink, thread)
	}
	if ink, _ := stageInkAndThread(p); ink < 300 {
		t.Error("taking the picture blanked the screen")
	}
	if n := browsertest.Eval[int](p, "spy.contexts.size"); n != 1 {
		t.Errorf("the page opened %d WebGL contexts", n)
	}

	p.Call("load", "shape=cube&size=2&step=end&unfold=on")
	for shape, saved := range map[string][]byte{"mobius": file, "cube": p.Save("svg")} {
		if link := p.Call("open", saved).Link; !strings.Contains(link, "shape="+shape) {
			t.Errorf("a picture of a %s opens as %s", shape, link)
		}
	}

	for settings, limit := range map[string]string{"shape=torus&size=2x9": "3x3", "shape=cube&size=200": "141", "shape=sphere&size=5000": "120,000"} {
		if message := p.Refusal("load", settings); !strings.Contains(message, limit) {
			t.Errorf("%s: %q does not name the limit", settings, message)
		}
	}
	p.Call("load", "size=3")
	if message := p.Refusal("save", "stl"); !strings.Contains(message, "cube") {
		t.Errorf("a flat maze as STL: %q", message)
	}
}

func TestASolidTurnsAndZoomsWithoutNewGeometry(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(420, 420, 1).Touchscreen().ReducedMotion().BeforeLoad(spyOnWebGL).Open("shape=cube&size=2&seed=s&step=9&ui=player")
	p.Wait(`spy.turn`)
	p.Run(`spy.first = { ...spy }`)
	middle := p.Box(".stage").At(0.5, 0.5)
	p.Focus(".stage canvas[tabindex]")
	for _, c := range []struct {
		changes string
		act     func()
	}{
		{"turn", func() { p.Drag(middle, middle.Add(60, 20)) }},
		{"turn", func() { p.Swipe(middle, middle.Add(0, -60)) }},
		{"turn", func() { p.Press("Shift+ArrowRight") }},
		{"turn", func() { p.ClickButton("Turn up") }},
		{"zoom", func() { p.Wheel(middle, -100) }},
		{"zoom", func() { p.Pinch(middle, 60, 120) }},
		{"zoom", func() { p.Press("Equal") }},
		{"zoom", func() { p.ClickButton("Zoom in") }},
	} {
		c.act()
		p.Wait(`spy.` + c.changes + ` !== spy.first.` + c.changes)
		p.Press("KeyF")
		p.Wait(`spy.turn === spy.first.turn && spy.zoom === spy.first.zoom`)
	}
	if step := p.State().Step; step != 9 {
		t.Errorf("turning moved the run to step %d", step)
	}
	p.Call("set", "seed=another&solve=bfs&step=end")
	if _, thread := stageInkAndThread(p); thread < 50 || browsertest.Eval[bool](p, "spy.geometry > spy.first.geometry") {
		t.Errorf("a new maze of the same size has %d pixels of thread, or sent its geometry again", thread)
	}
	p.Axe()
}

func TestTheCameraFollowsUntilTheUserTurnsIt(t *testing.T) {
	t.Parallel()
	const following = `document.querySelector("[aria-label='Follow the action']").ariaPressed === `
	// The start is made the south pole, which the first view has its back to.
	p := openSolid(t, "shape=sphere&size=2&seed=s&start=41&goal=0&solve=dfs&step=0&ui=player")
	const eyeHeight = `spy.turn.split(",")[7]`
	p.Wait(eyeHeight + ` > 0`)
	p.Call("step")
	p.Wait(eyeHeight + ` < 0 && ` + following + `"true"`)
	p.ClickButton("Turn left")
	p.Wait(following + `"false"`)
	p.ClickButton("Follow the action")
	p.Wait(following + `"true"`)
}

func TestASolidUnfoldsOnRequestAndWhenWebGLFails(t *testing.T) {
	t.Parallel()
	const settings = "shape=cube&size=2&seed=s&solve=bfs&step=end&ui=player"
	expect := func(p *browsertest.Page, solid bool) {
		t.Helper()
		p.Wait(`!!document.querySelector(".stage .solid-canvas") === ` + browsertest.JS(solid))
		p.Wait(browsertest.Button(map[bool]string{true: "Unfold", false: "Fold up"}[solid]))
		if ink, thread := stageInkAndThread(p); ink < 100 || thread < 20 {
			t.Errorf("solid %v: %d pixels of wall and %d of thread", solid, ink, thread)
		}
	}
	p := openSolid(t, settings)
	p.ClickButton("Unfold")
	expect(p, false)
	if state := p.State(); !strings.Contains(state.Link, "unfold=on") || !state.Solved {
		t.Errorf("unfolded: %+v", state)
	}
	p.ClickButton("Fold up")
	expect(p, true)

	p.Run(`spy.loser = spy.gl.getExtension("WEBGL_lose_context"); spy.loser.loseContext()`)
	p.WaitText("closed the 3D view")
	expect(p, false)
	p.Run(`spy.loser.restoreContext()`)
	expect(p, true)

	p.BeforeLoad(`const real = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind, ...rest) { return kind === "webgl2" ? null : real.call(this, kind, ...rest) }`)
	p.Open(settings).WaitText("needs WebGL 2")
	expect(p, false)
	if _, err := png.Decode(bytes.NewReader(p.Save("png"))); err != nil {
		t.Errorf("the flat picture: %v", err)
	}
}
