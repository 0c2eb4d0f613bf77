//go:build js && wasm

package player

import (
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/draw/svg"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/widget/h"
)

// unitsPerEm is the font size within a diagram. It is large because browsers set tiny text badly.
const unitsPerEm = 24

// diagram draws trees at the size of the text round them, or smaller if they have no room.
// colour, if not nil, fills the nodes.
func (p *Player) diagram(d explain.Diagram, colour func(maze.Cell) h.Style) h.Node {
	var parts []h.Node
	for _, kind := range [...]explain.Kind{explain.Plain, explain.Waiting, explain.Climbed, explain.Leaving, explain.New} {
		lines, heads := linkPaths(d.Links, kind)
		parts = append(parts, path("link "+string(kind), lines), path("head", heads))
	}
	for _, node := range d.Nodes {
		parts = append(parts, p.node(d, node, colour))
	}
	fit := "xMidYMin"
	if d.Nodes == nil {
		fit = "none"
	}
	return h.El("svg:svg.diagram", h.Class("silhouette", d.Nodes == nil), h.A("aria-hidden", "true"), h.A("preserveAspectRatio", fit),
		h.A("viewBox", "0 0 "+units(d.Width)+" "+units(d.Height)), h.Style{"--width", fmt.Sprintf("%.2f", d.Width)},
		h.Style{"--height", fmt.Sprintf("%.2f", d.Height)}, parts)
}

func units(ems float64) string { return fmt.Sprintf("%.1f", ems*unitsPerEm) }

func path(class string, data svg.Path) h.Node {
	if data == nil {
		return nil
	}
	return h.El("svg:path", h.Class(class, true), h.A("d", string(data)))
}

// linkPaths joins all the links of a kind, since a tree may have a thousand.
func linkPaths(links []explain.Link, kind explain.Kind) (lines, heads svg.Path) {
	const u = unitsPerEm
	for _, l := range links {
		if l.Kind != kind {
			continue
		}
		lines.Add("M", u*l.From.X, u*l.From.Y)
		lines.Add("Q", u*l.Control.X, u*l.Control.Y, u*l.To.X, u*l.To.Y)
		if at := l.Head; at != nil {
			heads.Add("M", u*at[0].X, u*at[0].Y, u*at[1].X, u*at[1].Y, u*at[2].X, u*at[2].Y)
			heads.Add("Z")
		}
	}
	return lines, heads
}

func (p *Player) node(d explain.Diagram, node explain.Node, colour func(maze.Cell) h.Style) h.Node {
	parts := p.standsFor(node.Cell)
	if colour != nil && node.Cell != maze.NoCell {
		parts = append(parts, colour(node.Cell))
	}
	return h.El("svg:g.node."+string(node.Kind), parts, h.A("transform", "translate("+units(node.At.X)+" "+units(node.At.Y)+")"),
		h.El("svg:rect", h.A("x", units(-d.NodeWidth/2)), h.A("y", units(-d.NodeHeight/2)),
			h.A("width", units(d.NodeWidth)), h.A("height", units(d.NodeHeight)), h.A("rx", units(d.NodeHeight/2))),
		h.SVGText(node.Text))
}

// isLit reports whether anything is pointing at a cell.
func (p *Player) isLit(c maze.Cell) bool {
	return c != maze.NoCell && (c == p.pointing.cell || slices.Contains(p.Picture.Outlined, c))
}
