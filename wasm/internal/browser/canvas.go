//go:build js && wasm

package browser

import (
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/browser/gesture"
)

var (
	canvasGlue = Glue("canvas")
	// transfer is reused for everything that is copied to a canvas.
	transfer     js.Value
	transferSize int
)

// A Canvas is a focusable canvas element that fills its parent, with one pixel
// for each of the display's. It lives as long as the page. It is a draw.Screen.
type Canvas struct {
	element js.Value
	label   string
	passive bool

	// Width and Height are in the display's pixels, and Ratio is how many of those
	// make a CSS pixel. The size is 0 until the element is on the page.
	Width, Height, Ratio float64

	// OnResize is called when the size has changed, which also clears the canvas.
	OnResize  func()
	OnPointer func(gesture.Pointer)
	// Claimed is set by OnPointer while a finger is dragging something, and so must not scroll the page.
	Claimed bool
	// OnHover is given where the mouse is, which is above and left of the canvas once it has gone.
	OnHover func(at shape.Point)
	// OnWheel is given the zoom that the wheel asks for, and reports whether it was used.
	// In an embed the wheel belongs to the host page unless Ctrl is held.
	OnWheel func(at shape.Point, zoom float64) (used bool)
}

// NewCanvas returns a canvas that is not yet on the page; see h.Slot.
func NewCanvas(label string) *Canvas { return &Canvas{label: label} }

// NewPassiveCanvas returns a canvas that takes no keys, and so no focus.
func NewPassiveCanvas(label string) *Canvas { return &Canvas{label: label, passive: true} }

// CanvasOf returns a canvas that draws on an element off the page.
func CanvasOf(element js.Value) *Canvas { return &Canvas{element: element} }

// Element returns the canvas's element. It is made on first use, so that start-up builds only what it shows.
func (c *Canvas) Element() js.Value {
	if c.element.IsUndefined() {
		c.create()
	}
	return c.element
}

func (c *Canvas) create() {
	point := func(args []js.Value) shape.Point { return shape.Point{X: args[0].Float(), Y: args[1].Float()} }
	c.element = canvasGlue.Call("create", c.label,
		Callback(func(args []js.Value) {
			c.Width, c.Height, c.Ratio = args[0].Float(), args[1].Float(), args[2].Float()
			if c.OnResize != nil {
				c.OnResize()
			}
		}),
		js.FuncOf(func(_ js.Value, args []js.Value) any {
			pointer := gesture.Pointer{At: point(args), Phase: gesture.Phase(args[2].Int()), ID: args[3].Int(), Touch: args[4].Bool()}
			if c.OnPointer != nil {
				c.OnPointer(pointer)
			}
			if pointer.Phase != gesture.Move { // moves come every frame, and only repaint the canvas
				Changed()
			}
			return c.Claimed
		}),
		Callback(func(args []js.Value) {
			if c.OnHover != nil {
				c.OnHover(point(args))
			}
		}),
		js.FuncOf(func(_ js.Value, args []js.Value) any {
			return c.OnWheel != nil && c.OnWheel(point(args), args[2].Float())
		}),
	)
	if c.passive {
		c.element.Call("removeAttribute", "tabindex")
	}
}

// SetLabel says what the canvas shows, for screen readers.
func (c *Canvas) SetLabel(label string) { c.Element().Call("setAttribute", "aria-label", label) }

// HoldTouches says whether one finger belongs to the canvas, rather than scrolling the page.
func (c *Canvas) HoldTouches(hold bool) {
	c.Element().Get("classList").Call("toggle", "holds-touches", hold)
}

// SetCursor sets the CSS cursor, or "" for the usual one.
func (c *Canvas) SetCursor(cursor string) { c.Element().Get("style").Set("cursor", cursor) }

// Focus gives the canvas the keys, without scrolling.
func (c *Canvas) Focus() { c.Element().Call("focus", map[string]any{"preventScroll": true}) }

// DrawBacking is part of draw.Screen.
func (c *Canvas) DrawBacking(width, height int, d *draw.Drawing) {
	Draw(canvasGlue.Call("backing", c.Element(), width, height), d)
}

// PutBacking is part of draw.Screen.
func (c *Canvas) PutBacking(width, height, top int, rows []byte) {
	canvasGlue.Call("put", canvasGlue.Call("backing", c.Element(), width, height), lend(rows), len(rows), top)
}

// Show is part of draw.Screen.
func (c *Canvas) Show(background draw.Colour, backing shape.Rect, markers *draw.Drawing) {
	canvasGlue.Call("show", c.Element(), int(background), backing.Min.X, backing.Min.Y, backing.Max.X-backing.Min.X, backing.Max.Y-backing.Min.Y)
	Draw(c.Element(), markers)
}

// lend returns a Uint8Array that begins with data, until the next call.
func lend(data []byte) js.Value {
	if len(data) >= transferSize {
		transferSize = len(data) + len(data)/2 + 1024
		transfer = js.Global().Get("Uint8Array").New(transferSize)
	}
	js.CopyBytesToJS(transfer, data)
	return transfer
}
