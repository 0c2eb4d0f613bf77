//go:build js && wasm

// Package h builds Vecty elements tersely, and steers round Vecty's traps:
//
//	h.El("label.field", "Seed", h.El("input", h.Value(seed), h.OnChange(setSeed)))
//
// Every call of vecty.Markup and its kin compiles to a good deal of wasm, so
// going through one function also keeps the download small.
package h

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"
)

// A Node is an element, some text or a component. nil is nothing, but keeps its place
// among its siblings, so that they keep their focus when it comes and goes.
type Node = *node

type node struct {
	tag, text  string
	attributes []attribute
	styles     []Style
	handlers   []handler
	children   []Node
	component  vecty.Component
	// markup is HTML that stands in place of children.
	markup string
	// live is set if it is, or holds, a Live part.
	live bool
}

type attribute struct{ name, value string }

// A handler goes with one of its node's attributes.
type handler struct {
	attribute int
	handle    func(js.Value)
}

// An Attr is an attribute. The zero Attr is none.
type Attr struct {
	name, value string
	handle      func(js.Value)
}

// A Style is a CSS property and its value.
type Style [2]string

// A returns an attribute.
func A(name, value string) Attr { return Attr{name: name, value: value} }

// Flag returns an attribute, such as disabled, that is present or not.
func Flag(name string, present bool) Attr {
	if present {
		return Attr{name: name}
	}
	return Attr{}
}

// Bool returns an attribute, such as aria-pressed, that is "true" or "false".
func Bool(name string, value bool) Attr { return A(name, strconv.FormatBool(value)) }

// Class adds classes to those in an element's selector, if when is true.
func Class(names string, when bool) Attr {
	if when {
		return Attr{name: "class", value: names}
	}
	return Attr{}
}

// Value sets what an input or select shows. What the user has typed in a text
// field stays until it is committed or this value changes. (Vecty's own would overwrite it on every
// render, miss a select's first render, and clamp a slider before its max is set.)
func Value(value string) Attr { return Attr{name: "data-value", value: value} }

// If returns node if when is true.
func If(when bool, node Node) Node {
	if when {
		return node
	}
	return nil
}

// El returns an element from a selector such as "button.primary" or ".card" (a
// div), and parts. A part is an Attr, a Style, a string (always shown as text),
// a Node, a component, a []Node or a []any of parts. A tag beginning "svg:" is in SVG's namespace.
func El(selector string, parts ...any) Node {
	tag, classes, _ := strings.Cut(selector, ".")
	if tag == "" {
		tag = "div"
	}
	n := &node{tag: tag}
	classes = n.add(parts, strings.ReplaceAll(classes, ".", " "))
	if classes != "" {
		n.attributes = append(n.attributes, attribute{"class", strings.TrimSpace(classes)})
	}
	n.live = slices.ContainsFunc(n.children, func(child Node) bool { return child != nil && child.live })
	return n
}

// add takes in parts, and returns classes with theirs added.
func (n *node) add(parts []any, classes string) string {
	for _, part := range parts {
		switch part := part.(type) {
		case nil:
			n.children = append(n.children, nil)
		case string:
			n.addText(part)
		case Attr:
			if part.name == "class" {
				classes += " " + part.value
			} else if part.name != "" {
				if part.handle != nil {
					n.handlers = append(n.handlers, handler{len(n.attributes), part.handle})
				}
				n.attributes = append(n.attributes, attribute{part.name, part.value})
			}
		case Style:
			n.styles = append(n.styles, part)
		case vecty.Component:
			n.children = append(n.children, Of(part))
		case []any:
			classes = n.add(part, classes)
		case []Node:
			n.children = append(n.children, part...)
		default:
			n.children = append(n.children, part.(Node))
		}
	}
	return classes
}

// addText gives text an element of its own, and sets it as a property. A browser that translates
// the page replaces its text nodes, and Vecty would go on updating the old ones.
func (n *node) addText(text string) {
	n.children = append(n.children, If(text != "", &node{tag: "clew-text", text: text}))
}

// Slot holds an element that was made by hand, such as a canvas, which Vecty
// would otherwise remake whenever a sibling appeared.
func Slot(made js.Value) Node {
	return El("clew-slot", A("data-slot", dom.Call("slot", made).String()))
}

// Reveal scrolls an element, once, until a stretch of its content is in view. Both ends are in CSS pixels.
func Reveal(top, bottom int) Attr {
	return A("data-reveal", fmt.Sprint(top, bottom))
}
