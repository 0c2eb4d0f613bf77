//go:build js && wasm

package h

import (
	"strings"
	"syscall/js"
)

// Copy makes a node into elements that are off the page, and do nothing. A slot gets a copy of its element.
func Copy(n Node) js.Value {
	if n.component != nil {
		n.component.Render()
		return Copy(n.component.(interface{ rendered() Node }).rendered())
	}
	tag, isSVG := strings.CutPrefix(n.tag, "svg:")
	element := dom.Call("inertElement", tag, isSVG, n.text)
	for _, a := range n.attributes {
		element.Call("setAttribute", a.name, a.value)
	}
	for _, s := range n.styles {
		element.Get("style").Call("setProperty", s[0], s[1])
	}
	for _, child := range n.children {
		if child != nil {
			element.Call("append", Copy(child))
		}
	}
	dom.Call("copySlotted", element)
	return element
}

func (c *Core) rendered() Node { return c.shown }
