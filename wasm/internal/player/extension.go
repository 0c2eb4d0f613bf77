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

// An Extension is what one feature adds to a player. Any field may be nil, and
// those that draw may return nil.
type Extension struct {
	// Renderer may return one to use in place of the flat stage. It is asked at every update.
	Renderer func(p *Player) Renderer
	// Update is called when the step or the settings have changed, and may alter
	// p.Picture or set the clock's Gate.
	Update func(p *Player)
	// Tap is offered a cell that was clicked or tapped, and Key each key before the player's own.
	Tap       func(p *Player, c maze.Cell, at draw.Point) (used bool)
	Key       func(p *Player, k browser.Key) (used bool)
	Shortcuts []widget.Shortcut
	// Pointer is offered each event of a lone pointer on the flat stage, as in widget.Stage, and Hover the cell under the mouse.
	Pointer func(p *Player, pointer gesture.Pointer) (claimed bool)
	Hover   func(p *Player, c maze.Cell)
	// Structure may return a card to use in place of the list of the stack, queue or heap. It is live.
	Structure func(p *Player) h.Node
	// StageTool goes beside the zoom buttons, and Cover over the maze.
	StageTool, Cover func(p *Player) h.Node
	// Panel is a card above the step's, Footnote one below all the rest, and StepExtra goes under the sentence. All are live.
	Panel, Footnote, StepExtra func(p *Player) h.Node
}

// drawExtensions draws one part of each extension that has it.
func (p *Player) drawExtensions(part func(Extension) func(*Player) h.Node) (nodes []h.Node) {
	for _, e := range p.extensions {
		if render := part(e); render != nil {
			nodes = append(nodes, render(p))
		}
	}
	return nodes
}
