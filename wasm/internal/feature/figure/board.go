package figure

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/words"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/unionfind"
)

// In ems.
const (
	boardWidth, lineHeight = 30.0, 1.5
	frameWidth, frameStep  = 18.0, 2.15
	// tallestTree is the height beyond which trees are drawn smaller.
	tallestTree = 36.0
)

// mostFrames and queueLength, which is in characters, are what a board has room for.
const mostFrames, queueLength = 16, 44

// A Board is the call stack, queue or union-find of a run, drawn to go beside its maze.
type Board struct {
	Width, Height float64
	Drawing       draw.Drawing
	Texts         []Text

	picture *draw.Picture
	palette *draw.Palette
	// em is the size of text in pixels, and y how far down the board is filled, in ems.
	em, y float64
}

// BoardOf draws the structure of a run at its present step. It returns nil if that is not one that is drawn.
func BoardOf(t *playback.Timeline, picture *draw.Picture, s settings.Settings, size Size, palette *draw.Palette) *Board {
	b := &Board{picture: picture, palette: palette, em: captionSize * size.Ratio, y: 1}
	var e explain.Explainer
	switch a := t.Algorithm(); {
	case a.Recursion != nil:
		b.addCalls(e.Calls(t, picture.Names(), mostFrames))
	case a.Structure == maze.UnionFind:
		b.addSets(e.Sets(t, picture.Names(), explain.MethodOf(s), maze.NoCell, explain.MostShownWhole), explain.MethodOf(s))
	case a.Structure == maze.Queue:
		b.addQueue(explain.QueueOf(t, picture.Names(), queueLength))
	default:
		return nil
	}
	b.Width, b.Height = (boardWidth+1)*b.em, (b.y+1)*b.em
	return b
}

func (b *Board) at(x, y float64) draw.Point { return draw.Point{X: x * b.em, Y: y * b.em} }

// write puts text in the line that begins some way down.
func (b *Board) write(x, top float64, colour draw.Colour, bold bool, text string) {
	b.Texts = append(b.Texts, Text{b.at(x, top+lineHeight/2), b.em, colour, bold, text})
}

func (b *Board) addHeading(text string) {
	b.write(0, b.y, b.palette.Muted, true, text)
	b.y += lineHeight + 0.4
}

// paint gives the colours of something of a kind, whose fill is otherwise plain.
func (b *Board) paint(kind explain.Kind, plain draw.Colour) (fill, edge, ink draw.Colour) {
	switch p := b.palette; kind {
	case explain.Running:
		return p.Accent, p.Accent, p.Card
	case explain.Waiting:
		return p.Frontier, p.Frontier, p.Ink
	case explain.Leaving, explain.Climbed, explain.New:
		return plain, p.Accent, p.Ink
	case explain.Omitted:
		return p.Card, p.Card, p.Muted
	}
	return plain, plain, b.palette.Ink
}

// addBox draws a box with round corners and a rim, about its middle. All is in pixels.
func (b *Board) addBox(middle draw.Point, width, height, radius, rim float64, fill, edge draw.Colour) {
	for i, colour := range [...]draw.Colour{edge, fill} {
		x, y := width/2-radius, height/2-radius
		b.Drawing.Rect(box(middle.X-x, middle.Y-y, 2*x+0.1, 2*y+0.1))
		b.Drawing.Stroke(colour, 2*(radius-float64(i)*rim))
	}
	if height > 2*radius {
		b.Drawing.Box(box(middle.X-width/2+radius, middle.Y-height/2+radius, width-2*radius, height-2*radius), fill)
	}
}

func (b *Board) addTile(x, top, width float64, fill, edge draw.Colour) {
	const height = 1.9
	b.addBox(b.at(x+width/2, top+height/2), width*b.em, height*b.em, 0.3*b.em, 0.13*b.em, fill, edge)
}

// addDiagram draws trees from a top left corner in ems, at a scale. fillOf gives the plain colour of a node.
func (b *Board) addDiagram(d explain.Diagram, corner, scale shape.Point, fillOf func(maze.Cell) draw.Colour) {
	place := func(p shape.Point) draw.Point { return b.at(corner.X+p.X*scale.X, corner.Y+p.Y*scale.Y) }
	em := b.em * min(scale.X, scale.Y)
	for _, l := range d.Links {
		b.Drawing.Move(place(l.From))
		b.Drawing.Quad(place(l.Control), place(l.To))
		switch l.Kind {
		case explain.Plain:
			b.Drawing.Stroke(b.palette.Muted, max(0.08*em, 1))
		case explain.New:
			b.Drawing.Stroke(b.palette.Accent, 0.08*em)
		default:
			b.Drawing.Stroke(b.palette.Accent, max(0.19*em, 2))
		}
		if l.Head != nil {
			b.Drawing.Move(place(l.Head[0]))
			b.Drawing.Line(place(l.Head[1]))
			b.Drawing.Line(place(l.Head[2]))
			b.Drawing.Fill(b.palette.Accent)
		}
	}
	for _, node := range d.Nodes {
		fill, edge, ink := b.paint(node.Kind, fillOf(node.Cell))
		rim := 0.16 * em
		if node.Kind == explain.Plain || node.Kind == explain.Waiting {
			edge, rim = b.palette.Muted, 0.07*em
		}
		b.addBox(place(node.At), d.NodeWidth*em, d.NodeHeight*em, d.NodeHeight*em/2, rim, fill, edge)
		b.Drawing.Text(place(node.At), em, ink, node.Text)
	}
}

func (b *Board) addCalls(calls explain.Calls) {
	b.write(frameWidth+2, b.y, b.palette.Muted, true, "Calls so far")
	b.addHeading(calls.Title)
	bottom := b.y
	if tree := calls.Tree; tree != nil {
		const room = boardWidth - frameWidth - 2
		scale := shape.Point{X: room / tree.Width, Y: 1}
		if tree.Nodes != nil {
			scale.X = min(1, scale.X, tallestTree/tree.Height)
			scale.Y = scale.X
		}
		corner := shape.Point{X: boardWidth - (room+tree.Width*scale.X)/2, Y: b.y}
		b.addDiagram(*tree, corner, scale, func(maze.Cell) draw.Colour { return b.palette.Card })
		bottom += tree.Height * scale.Y
	}
	for _, frame := range calls.Frames {
		fill, edge, ink := b.paint(frame.Kind, b.palette.Card)
		b.addTile(0, b.y, frameWidth, fill, edge)
		b.write(0.6, b.y+0.2, ink, true, frame.Call)
		b.write(7.8, b.y+0.2, ink, false, frame.Note)
		b.Texts[len(b.Texts)-1].Size = b.em * min(1, (frameWidth-8.2)/textWidth(frame.Note, 1))
		b.y += frameStep
	}
	if calls.More > 0 {
		b.write(0.6, b.y, b.palette.Muted, false, words.Count(calls.More, "more call", "more calls"))
		b.y += lineHeight
	}
	b.y = max(b.y, bottom)
}

func (b *Board) addSets(sets explain.Sets, method unionfind.Method) {
	b.addHeading(sets.Title)
	for _, line := range sets.Story {
		b.write(0, b.y, b.palette.Ink, false, strings.TrimSpace(line.Call+" "+line.Did))
		b.y += lineHeight
	}
	fillOf := func(c maze.Cell) draw.Colour {
		if c == maze.NoCell {
			return b.palette.Card
		}
		return b.picture.CellColour(c, b.palette)
	}
	const largest = 1.25
	corners, extent := explain.InRows(sets.Trees, boardWidth/largest)
	scale := min(largest, boardWidth/extent.X, tallestTree/extent.Y)
	for i, tree := range sets.Trees {
		b.addDiagram(tree, shape.Point{X: corners[i].X * scale, Y: b.y + 1 + corners[i].Y*scale}, shape.Point{X: scale, Y: scale}, fillOf)
	}
	b.y += extent.Y*scale + 2
	b.addParents(sets.Parents, fillOf)
	if sets.Hops != nil {
		hops := sets.Hops[slices.Index(unionfind.Methods[:], method)]
		b.write(0, b.y, b.palette.Muted, false, words.Count(hops, "hop", "hops")+" so far: "+method.String())
		b.y += lineHeight
	}
}

func (b *Board) addParents(parents []explain.Parent, fillOf func(maze.Cell) draw.Colour) {
	if parents == nil {
		return
	}
	b.addHeading("Parent array")
	width := 0.64*float64(len(parents[len(parents)-1].Index)) + 0.7
	for row := range slices.Chunk(parents, int(boardWidth/width)) {
		for i, entry := range row {
			kind, x := entry.Kind, float64(i)*width
			if kind == explain.New {
				kind = explain.Running
			}
			fill, edge, ink := b.paint(kind, fillOf(entry.Cell))
			b.Drawing.Text(b.at(x+width/2, b.y+0.5), 0.8*b.em, b.palette.Muted, entry.Index)
			b.addTile(x+0.05, b.y+1.1, width-0.1, fill, edge)
			b.Drawing.Text(b.at(x+width/2, b.y+2.05), b.em, ink, entry.Text)
		}
		b.y += 3.5
	}
}

func (b *Board) addQueue(queue explain.Queue) {
	b.addHeading(queue.Title)
	add := func(entry explain.Entry, x float64) (width float64) {
		fill, edge, ink := b.paint(entry.Kind, b.palette.Frontier)
		width = 0.64*float64(len(entry.Text)) + 0.9
		b.addTile(x, b.y+0.35, width, fill, edge)
		b.Drawing.Text(b.at(x+width/2, b.y+1.3), b.em, ink, entry.Text)
		return width
	}
	front := 0.0
	if taken := queue.Taken; taken.Text != "" {
		taken.Kind = explain.Running
		front = add(taken, 0) + 0.6
	}
	x := front
	for _, entry := range queue.Entries {
		x += add(entry, x) + 0.2
	}
	for _, y := range [...]float64{b.y, b.y + 2.6} {
		b.Drawing.Move(b.at(front, y))
		b.Drawing.Line(b.at(boardWidth, y))
	}
	b.Drawing.Stroke(b.palette.Muted, 0.1*b.em)
	b.write(front, b.y+2.8, b.palette.Muted, false, "← out at the front")
	b.write(boardWidth-8.5, b.y+2.8, b.palette.Muted, false, "← in at the back")
	b.y += 2.8 + lineHeight
}
