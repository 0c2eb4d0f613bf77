package browsertest

import (
	_ "embed"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
)

//go:embed press.js
var watchPresses string

// A Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Add returns the point moved by (dx, dy).
func (a Point) Add(dx, dy float64) Point { return Point{a.X + dx, a.Y + dy} }

// A Box is an element's place in the window.
type Box struct{ X, Y, Width, Height float64 }

// At returns the point at these fractions of the box; At(0.5, 0.5) is its centre.
func (b Box) At(x, y float64) Point { return Point{b.X + x*b.Width, b.Y + y*b.Height} }

// dragMoves is how many moves make up a drag.
const dragMoves = 4

func (a Point) towards(b Point, move int) Point {
	share := float64(move) / dragMoves
	return a.Add((b.X-a.X)*share, (b.Y-a.Y)*share)
}

// firstVisible is JavaScript for the first visible match of a selector for which a condition on e holds.
func firstVisible(selector, condition string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%s)].find((e) => %s && e.checkVisibility({ checkVisibilityCSS: true }))", JS(selector), condition)
}

func visible(selector string) string { return firstVisible(selector, "true") }

// uncovered is the condition that no modal dialog covers e.
const uncovered = `(e.closest(":modal") || !document.querySelector(":modal"))`

// Button is JavaScript for the visible button, link, tab or label of this name that no modal dialog covers.
func Button(name string) string {
	named := `(e.getAttribute("aria-label") ?? e.textContent).trim().replace(/\s+/g, " ") === ` + JS(name)
	return firstVisible("button, a, summary, label, [role=button], [role=tab], [role=menuitem]", named+" && "+uncovered)
}

// Box waits for a visible element, scrolls to it and returns its place.
func (p *Page) Box(selector string) Box {
	p.T.Helper()
	return p.boxOf(visible(selector))
}

func (p *Page) boxOf(element string) Box {
	p.T.Helper()
	box := waitFor[Box](p, `((e) => {
		e.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
		return e.getClientRects()[0].toJSON(); // the first line, of a link that wraps
	})(`+element+")")
	if p.corner != nil {
		corner := p.corner()
		box.X, box.Y = box.X+corner.X, box.Y+corner.Y
	}
	return box
}

// target waits until an element is enabled and has stopped moving, and returns its centre.
func (p *Page) target(element string) Point {
	p.T.Helper()
	enabled := "((e) => (e.disabled ? null : e))(" + element + ")"
	for centre := p.boxOf(enabled).At(0.5, 0.5); ; {
		p.top().Drawn()
		before := centre
		centre = p.boxOf(enabled).At(0.5, 0.5)
		if centre == before {
			return centre
		}
	}
}

// Click clicks the middle of the first visible match with the mouse.
func (p *Page) Click(selector string) {
	p.T.Helper()
	p.click(visible(selector))
}

// ClickButton clicks the button, link, tab or label whose aria-label or text is name.
func (p *Page) ClickButton(name string) {
	p.T.Helper()
	p.click(Button(name))
}

// click clicks the element that a JavaScript expression gives. Something that loads late can move it at the last moment,
// and a press that misses is then hidden from the page, and made again.
func (p *Page) click(element string) {
	p.T.Helper()
	p.Until("a press to land on "+element, func() bool {
		at := p.target(element)
		p.Run(watchPresses + "testAim(" + element + ")")
		p.MouseDown(at)
		landed := Eval[bool](p, "testPress.landed")
		p.MouseUp(at)
		return landed
	})
}

// ClickAt clicks a point with the mouse.
func (p *Page) ClickAt(at Point) {
	p.T.Helper()
	p.MouseDown(at)
	p.MouseUp(at)
}

func (p *Page) mouse(kind input.DispatchMouseEventType, at Point, button input.MouseButton, buttons int64) {
	p.T.Helper()
	Send(p.top(), input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: at.X, Y: at.Y, Button: button, Buttons: buttons, ClickCount: 1, Modifiers: p.held,
	})
}

// MouseDown presses the left button.
func (p *Page) MouseDown(at Point) {
	p.T.Helper()
	p.mouse("mousePressed", at, "left", 1)
}

// MouseUp releases the left button.
func (p *Page) MouseUp(at Point) {
	p.T.Helper()
	p.mouse("mouseReleased", at, "left", 0)
}

// Drag drags the mouse from one point through the others.
func (p *Page) Drag(from Point, through ...Point) {
	p.T.Helper()
	p.MouseDown(from)
	for _, to := range through {
		for move := 1; move <= dragMoves; move++ {
			p.mouse("mouseMoved", from.towards(to, move), "left", 1)
		}
		from = to
	}
	p.MouseUp(from)
}

// Wheel turns the wheel over a point; a positive dy scrolls down.
func (p *Page) Wheel(at Point, dy float64) {
	p.T.Helper()
	// The typed parameters leave out a delta of zero, which Chromium insists on.
	Send(p.top(), cdp.Command[map[string]any, cdp.Empty]{Method: input.CommandDispatchMouseEvent},
		map[string]any{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": 0, "deltaY": dy, "modifiers": p.held})
}

// Touch sends "touchStart" or "touchMove" with the fingers now down, or "touchEnd" with none.
func (p *Page) Touch(kind input.DispatchTouchEventType, fingers ...Point) {
	p.T.Helper()
	points := []*input.TouchPoint{}
	for i, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	Send(p.top(), input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// Tap touches a point with one finger.
func (p *Page) Tap(at Point) {
	p.T.Helper()
	p.Touch("touchStart", at)
	p.Touch("touchEnd")
}

// TapButton is ClickButton with a finger.
func (p *Page) TapButton(name string) {
	p.T.Helper()
	p.Tap(p.target(Button(name)))
}

// Swipe drags one finger.
func (p *Page) Swipe(from, to Point) {
	p.T.Helper()
	p.Touch("touchStart", from)
	for move := 1; move <= dragMoves; move++ {
		p.Touch("touchMove", from.towards(to, move))
	}
	p.Touch("touchEnd")
}

// Pinch moves two fingers, either side of centre, from one distance apart to another.
func (p *Page) Pinch(centre Point, from, to float64) {
	p.T.Helper()
	p.Touch("touchStart", centre.Add(-from/2, 0), centre.Add(from/2, 0))
	for move := 1; move <= dragMoves; move++ {
		gap := from + (to-from)*float64(move)/dragMoves
		p.Touch("touchMove", centre.Add(-gap/2, 0), centre.Add(gap/2, 0))
	}
	p.Touch("touchEnd")
}

// DoubleClickButton double-clicks where a button is.
func (p *Page) DoubleClickButton(name string) {
	p.T.Helper()
	p.DoubleClickAt(p.target(Button(name)), func() {})
}

// DoubleClickAt clicks twice, and calls between in the middle. The clicks bear one time, however slow the machine is.
func (p *Page) DoubleClickAt(at Point, between func()) {
	p.T.Helper()
	seconds := float64(time.Now().UnixMilli()) / 1000
	click := func() {
		for buttons, kind := range [...]string{"mousePressed", "mouseReleased"} {
			Send(p.top(), cdp.Command[map[string]any, cdp.Empty]{Method: input.CommandDispatchMouseEvent}, map[string]any{
				"type": kind, "x": at.X, "y": at.Y, "button": "left", "buttons": 1 - buttons, "clickCount": 1, "timestamp": seconds,
			})
		}
	}
	click()
	between()
	click()
}
