//go:build js && wasm

package h

import (
	"fmt"
	"strconv"
	"syscall/js"

	"github.com/hexops/vecty"
)

// Core is embedded by a control, which is a Vecty component, in place of vecty.Core:
//
//	type Greeting struct {
//		h.Core
//		Name string `vecty:"prop"`
//	}
//
//	func (g *Greeting) Render() vecty.ComponentOrHTML { return g.Show(h.El("p", "Hello, "+g.Name)) }
//
// A component is rendered whenever its parent makes it anew. To follow a run, make it within [Live].
type Core struct {
	vecty.Core
	id    string
	shown Node
	// One listener on the document finds handlers by number, because Vecty
	// never releases those of an element it removes.
	handlers []func(js.Value)
}

// Copy is part of vecty.Copier; see [element.Copy].
func (c *Core) Copy() vecty.Component { return &element{} }

// Show returns what Render should, for an element or nil.
func (c *Core) Show(n Node) vecty.ComponentOrHTML {
	if n == nil {
		n = El("template")
	}
	before := c.shown
	c.shown = n
	if n != before {
		c.handlers = c.handlers[:0]
		c.number(n)
	}
	return n.html(before)
}

// number writes into each handler's attribute where it can be found.
func (c *Core) number(n Node) {
	if n == nil {
		return
	}
	for _, handler := range n.handlers {
		if c.id == "" {
			root.lastID++
			c.id = strconv.Itoa(root.lastID)
		}
		root.handling[c.id] = c
		n.attributes[handler.attribute].value = fmt.Sprintf("%s.%d", c.id, len(c.handlers))
		c.handlers = append(c.handlers, handler.handle)
	}
	for _, child := range n.children {
		c.number(child)
	}
}

// Of returns a component as a node. [El] also takes one directly.
func Of(c vecty.Component) Node { return &node{component: c} }

// Live marks a part of the page that RefreshLive draws again. It is for what
// changes while an algorithm runs. draw returns an element, a component or nil.
func Live(draw func() Node) Node { return &node{component: &livePart{Draw: draw}, live: true} }

type livePart struct {
	Core
	Draw func() Node `vecty:"prop"`
}

// Render is part of vecty.Component.
func (p *livePart) Render() vecty.ComponentOrHTML { return p.Show(p.Draw()) }
