//go:build js && wasm

package h

import (
	"slices"
	"strings"

	"github.com/hexops/vecty"
)

// An element is the Vecty component of one element. Vecty crosses into JavaScript
// six times for each element that it renders, changed or not, so this one skips
// rendering when nothing in it has changed.
type element struct {
	vecty.Core
	Wanted Node `vecty:"prop"`
	// Steady is set if no sibling came or went. Vecty loses its place among the
	// siblings at one that is skipped, and would put a new one in the wrong place.
	Steady bool `vecty:"prop"`

	shown Node
}

// Copy is part of vecty.Copier. Vecty keeps a copy of a component after each render. Its
// own copy points to the one before, so that no render would ever be freed.
func (e *element) Copy() vecty.Component { return &element{} }

// SkipRender is part of vecty.RenderSkipper.
func (e *element) SkipRender(vecty.Component) bool { return e.Steady && same(e.shown, e.Wanted) }

// Render is part of vecty.Component.
func (e *element) Render() vecty.ComponentOrHTML {
	before := e.shown
	e.shown = e.Wanted
	return e.Wanted.html(before)
}

func same(a, b Node) bool {
	switch {
	case a == nil || b == nil:
		return a == b
	case a == b:
		return !a.live
	}
	if a.component != nil || b.component != nil {
		return false
	}
	sameContent := a.tag == b.tag && a.text == b.text && a.markup == b.markup
	sameMarkup := slices.Equal(a.attributes, b.attributes) && slices.Equal(a.styles, b.styles)
	return sameContent && sameMarkup && slices.EqualFunc(a.children, b.children, same)
}

// html returns the element for Vecty, given what was in its place before.
func (n *node) html(before Node) vecty.ComponentOrHTML {
	if n.component != nil {
		return n.component
	}
	markup := make([]vecty.Applyer, 0, len(n.attributes)+len(n.styles)+1)
	tag, isSVG := strings.CutPrefix(n.tag, "svg:")
	if isSVG {
		markup = append(markup, vecty.Namespace("http://www.w3.org/2000/svg"))
	}
	if n.text != "" {
		markup = append(markup, vecty.Property("textContent", n.text))
	}
	if n.markup != "" {
		markup = append(markup, vecty.UnsafeHTML(n.markup))
	}
	for _, a := range n.attributes {
		markup = append(markup, vecty.Attribute(a.name, a.value))
	}
	for _, s := range n.styles {
		markup = append(markup, vecty.Style(s[0], s[1]))
	}

	steady := before != nil && slices.EqualFunc(before.children, n.children, func(a, b Node) bool { return (a == nil) == (b == nil) })
	parts := append(make([]vecty.MarkupOrChild, 0, 1+len(n.children)), vecty.Markup(markup...))
	for _, child := range n.children {
		if child == nil {
			parts = append(parts, nil)
		} else {
			parts = append(parts, &element{Wanted: child, Steady: steady})
		}
	}
	return vecty.Tag(tag, parts...)
}
