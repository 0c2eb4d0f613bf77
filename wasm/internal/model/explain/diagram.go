package explain

import (
	"math"
	"slices"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/maze/words"
)

// A Diagram is one or more trees, laid out in ems of their text from a top left corner at 0,0.
type Diagram struct {
	Width, Height float64
	// NodeWidth and NodeHeight are those of every node, which has round ends.
	NodeWidth, NodeHeight float64
	// Nodes is empty in a tree that is too large for names, whose links then show its shape.
	Nodes []Node
	Links []Link
}

// A Node is a cell, or stands for several that are left out.
type Node struct {
	// Cell is maze.NoCell in the second case.
	Cell maze.Cell
	Text string
	At   shape.Point
	Kind Kind
}

// A Link is a line from a node to its parent. It curves toward Control.
type Link struct {
	From, Control, To shape.Point
	Kind              Kind
	// Head, if not nil, is the three corners of an arrowhead at To.
	Head []shape.Point
}

// A Kind says what a node, link, frame or entry has to do with the present step.
type Kind string

const (
	// Plain has nothing to do with it.
	Plain Kind = "plain"
	// Waiting is on the call stack, and Running on top of it.
	Waiting Kind = "waiting"
	Running Kind = "running"
	// Leaving has just returned, or left the queue.
	Leaving Kind = "leaving"
	// Climbed was passed by a find.
	Climbed Kind = "climbed"
	// New was made by the step.
	New Kind = "new"
	// Omitted stands for what there is no room for.
	Omitted Kind = "omitted"
)

// In ems.
const nodeHeight, nodeGap, edgeRoom = 1.9, 0.3, 0.15

// A branch is a node with all below it.
type branch struct {
	Node
	children []*branch
}

func (b *branch) size() int {
	size := 1
	for _, child := range b.children {
		size += child.size()
	}
	return size
}

// addRest adds a child that stands for some cells which are left out, if there are any.
func (b *branch) addRest(cells int) {
	if cells > 0 {
		b.children = append(b.children, &branch{Node: Node{Cell: maze.NoCell, Text: "+" + words.Number(cells), Kind: Omitted}})
	}
}

func nodeWidth(longestText string) float64 {
	return max(nodeHeight, 0.64*float64(utf8.RuneCountInString(longestText))+0.6)
}

// An outline is how far left and right a tree's nodes are from its root, level by level.
type outline struct{ left, right []float64 }

// spread sets each node's X from its parent's, with subtrees as close together as their outlines allow.
func spread(b *branch, pitch float64) outline {
	var below outline
	for _, child := range b.children {
		own := spread(child, pitch)
		shift := 0.0
		for level := range min(len(below.right), len(own.left)) {
			shift = max(shift, below.right[level]+pitch-own.left[level])
		}
		child.At.X = shift
		for level := range own.left {
			if level == len(below.left) {
				below.left, below.right = append(below.left, own.left[level]+shift), append(below.right, 0)
			}
			below.right[level] = own.right[level] + shift
		}
	}
	whole := outline{make([]float64, 1, 1+len(below.left)), make([]float64, 1, 1+len(below.left))}
	if b.children == nil {
		return whole
	}
	middle := b.children[len(b.children)-1].At.X / 2
	for _, child := range b.children {
		child.At.X -= middle
	}
	for level := range below.left {
		whole.left, whole.right = append(whole.left, below.left[level]-middle), append(whole.right, below.right[level]-middle)
	}
	return whole
}

// A style is the spacing of a diagram.
type style struct {
	nodeWidth, levelHeight float64
	// between is left between two trees.
	between float64
}

// layOut puts trees side by side. It calls link for each node that has a parent.
func layOut(s style, link func(d *Diagram, child, parent Node), trees ...*branch) Diagram {
	d := Diagram{NodeWidth: s.nodeWidth, NodeHeight: nodeHeight}
	var place func(b *branch)
	place = func(b *branch) {
		d.Nodes, d.Height = append(d.Nodes, b.Node), max(d.Height, b.At.Y+nodeHeight/2+edgeRoom)
		for _, child := range b.children {
			child.At = shape.Point{X: b.At.X + child.At.X, Y: b.At.Y + s.levelHeight}
			link(&d, child.Node, b.Node)
			place(child)
		}
	}
	for i, tree := range trees {
		extent := spread(tree, s.nodeWidth+nodeGap)
		left, right := slices.Min(extent.left), slices.Max(extent.right)
		if i > 0 {
			d.Width += s.between
		}
		tree.At = shape.Point{X: d.Width + edgeRoom + s.nodeWidth/2 - left, Y: edgeRoom + nodeHeight/2}
		d.Width = tree.At.X + right + s.nodeWidth/2 + edgeRoom
		place(tree)
	}
	return d
}

// line joins the middles of two nodes.
func (d *Diagram) line(from, to shape.Point, kind Kind) {
	d.Links = append(d.Links, Link{From: from, Control: draw.Between(from, to, 0.5), To: to, Kind: kind})
}

// arrow points from one node to the rim of another, and bows to its left by some ems.
func (d *Diagram) arrow(from, to shape.Point, bow float64, kind Kind) {
	const headLength, headWidth = 0.5, 0.27
	along := direction(from, to)
	control := moved(draw.Between(from, to, 0.5), leftOf(along), bow)
	back := direction(to, control)
	tip := moved(to, back, d.rim(back)+0.08)
	neck := moved(tip, back, headLength)
	head := []shape.Point{tip, moved(neck, leftOf(back), headWidth), moved(neck, leftOf(back), -headWidth)}
	if bow == 0 {
		control = draw.Between(from, neck, 0.5)
	}
	d.Links = append(d.Links, Link{From: from, Control: control, To: neck, Kind: kind, Head: head})
}

// takeInCurves widens the diagram to hold the links that bow out of it.
func (d *Diagram) takeInCurves() {
	left := 0.0
	for _, l := range d.Links {
		middle := (l.From.X + 2*l.Control.X + l.To.X) / 4
		left, d.Width = min(left, middle-0.5), max(d.Width, middle+0.5)
	}
	d.shiftRight(-left)
}

// shiftRight adds room on the left.
func (d *Diagram) shiftRight(by float64) {
	d.Width += by
	for i := range d.Nodes {
		d.Nodes[i].At.X += by
	}
	for i := range d.Links {
		l := &d.Links[i]
		l.From.X, l.Control.X, l.To.X = l.From.X+by, l.Control.X+by, l.To.X+by
		for corner := range l.Head {
			l.Head[corner].X += by
		}
	}
}

// rim returns how far the edge of a node is from its middle, in some direction.
func (d *Diagram) rim(way shape.Point) float64 {
	radius, straight := d.NodeHeight/2, (d.NodeWidth-d.NodeHeight)/2
	x, y := math.Abs(way.X), math.Abs(way.Y)
	if radius*x <= straight*y {
		return radius / y
	}
	return straight*x + math.Sqrt(radius*radius-straight*straight*y*y)
}

func direction(from, to shape.Point) shape.Point {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	return shape.Point{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}
}

func leftOf(way shape.Point) shape.Point { return shape.Point{X: way.Y, Y: -way.X} }

func moved(p, way shape.Point, by float64) shape.Point {
	return shape.Point{X: p.X + way.X*by, Y: p.Y + way.Y*by}
}
