//go:build js && wasm

package player

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/browser/gesture"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A Renderer shows a player's picture. *widget.Stage is the flat one.
type Renderer interface {
	// Show sets the picture, or says that it has changed. nil means that the renderer is off the page.
	Show(p *draw.Picture)
	Frame(seconds float64) (again bool)
	Key(k browser.Key) (used bool)
	Render() h.Node
	// Tools returns the buttons that move the view.
	Tools() h.Node
}

// An Extension is what one feature adds to a player: a value with any of the interfaces
// below. A player calls every extension that has one, in order. Those that draw may return nil.
type Extension any

type (
	// An Updater is told when the step or the settings have changed. It may alter p.Picture or set the clock's Gate.
	Updater interface{ Update(p *Player) }
	// A RendererSource may give one to use in place of the flat stage. It is asked at every update.
	RendererSource interface{ Renderer(p *Player) Renderer }

	// A TapHandler is offered each cell that is clicked or tapped, until one uses it.
	TapHandler interface {
		Tap(p *Player, c maze.Cell, at draw.Point) (used bool)
	}
	// A KeyHandler is offered each key before the player is.
	KeyHandler interface {
		Key(p *Player, k browser.Key) (used bool)
	}
	// A ShortcutSource adds to the list of keys.
	ShortcutSource interface{ Shortcuts() []widget.Shortcut }
	// A PointerHandler is offered each press of a lone pointer on the flat stage. The first to claim one gets the rest of it.
	PointerHandler interface {
		Pointer(p *Player, pointer gesture.Pointer) (claimed bool)
	}
	// A HoverHandler is told which cell is under the mouse.
	HoverHandler interface{ Hover(p *Player, c maze.Cell) }

	// A StageToolSource draws beside the zoom buttons.
	StageToolSource interface{ StageTool(p *Player) h.Node }
	// A CoverSource draws over the maze.
	CoverSource interface{ Cover(p *Player) h.Node }

	// A PanelSource draws a card above the step's. It and those below are live.
	PanelSource interface{ Panel(p *Player) h.Node }
	// A StepExtraSource draws under the sentence.
	StepExtraSource interface{ StepExtra(p *Player) h.Node }
	// A StructureSource may draw a card in place of the list of the stack, queue or heap.
	StructureSource interface{ Structure(p *Player) h.Node }
	// A FootnoteSource draws a card below all the rest.
	FootnoteSource interface{ Footnote(p *Player) h.Node }
)

// extensionsWith returns those of a player's extensions that have an interface.
func extensionsWith[T any](p *Player) (found []T) {
	for _, e := range p.extensions {
		if e, ok := e.(T); ok {
			found = append(found, e)
		}
	}
	return found
}

// drawEach draws one part of each extension that has it.
func drawEach[T any](p *Player, render func(T, *Player) h.Node) (nodes []h.Node) {
	for _, e := range extensionsWith[T](p) {
		nodes = append(nodes, render(e, p))
	}
	return nodes
}

func (p *Player) offerPointer(pointer gesture.Pointer) (claimed bool) {
	if pointer.Phase != gesture.Down {
		return p.dragging.Pointer(p, pointer)
	}
	for _, e := range extensionsWith[PointerHandler](p) {
		if e.Pointer(p, pointer) {
			p.dragging = e
			return true
		}
	}
	return false
}

func (p *Player) offerHover(c maze.Cell) {
	for _, e := range extensionsWith[HoverHandler](p) {
		e.Hover(p, c)
	}
}

// Tap offers a cell to the extensions. at is where it was touched on the flat layout.
func (p *Player) Tap(c maze.Cell, at draw.Point) {
	for _, e := range extensionsWith[TapHandler](p) {
		if c != maze.NoCell && e.Tap(p, c, at) {
			return
		}
	}
}
