//go:build js && wasm

package browser

import (
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/shape"
)

// The commands of a frame, each followed by its arguments. site/src/glue/canvas.js has the same list.
const (
	opMove = iota
	opLine
	opQuad
	opArc
	opClose
	opCircle
	opFill
	opStroke
	opBox
	opText
	opClip
	opUnclip
)

// A commandBuffer is the draw.Backend of a canvas. One call hands it a whole frame,
// which is several times faster than a call for each line.
type commandBuffer struct {
	ops   []float32
	texts []any
}

var commands commandBuffer

// Draw runs a drawing's commands on any canvas element.
func Draw(canvas js.Value, d *draw.Drawing) {
	commands.ops, commands.texts = commands.ops[:0], commands.texts[:0]
	d.Replay(&commands)
	canvasGlue.Call("draw", canvas, lend(AsBytes(commands.ops)), len(commands.ops), commands.texts)
}

func (b *commandBuffer) add(op float32, arguments ...float64) {
	b.ops = append(b.ops, op)
	for _, argument := range arguments {
		b.ops = append(b.ops, float32(argument))
	}
}

func (b *commandBuffer) Move(p draw.Point)                   { b.add(opMove, p.X, p.Y) }
func (b *commandBuffer) Line(p draw.Point)                   { b.add(opLine, p.X, p.Y) }
func (b *commandBuffer) Quad(via, p draw.Point)              { b.add(opQuad, via.X, via.Y, p.X, p.Y) }
func (b *commandBuffer) Arc(p draw.Point, bend float64)      { b.add(opArc, p.X, p.Y, bend) }
func (b *commandBuffer) Close()                              { b.add(opClose) }
func (b *commandBuffer) Circle(p draw.Point, radius float64) { b.add(opCircle, p.X, p.Y, radius) }
func (b *commandBuffer) Fill(c draw.Colour)                  { b.add(opFill, float64(c)) }
func (b *commandBuffer) Stroke(c draw.Colour, width float64) { b.add(opStroke, float64(c), width, 1) }
func (b *commandBuffer) Unclip()                             { b.add(opUnclip) }

func (b *commandBuffer) StrokeSquare(c draw.Colour, width float64) {
	b.add(opStroke, float64(c), width, 0)
}

func (b *commandBuffer) Box(r shape.Rect, c draw.Colour) {
	b.add(opBox, r.Min.X, r.Min.Y, r.Max.X-r.Min.X, r.Max.Y-r.Min.Y, float64(c))
}

func (b *commandBuffer) Text(p draw.Point, size float64, c draw.Colour, text string) {
	b.add(opText, p.X, p.Y, size, float64(c), float64(len(b.texts)))
	b.texts = append(b.texts, text)
}

func (b *commandBuffer) Clip(r shape.Rect) {
	b.add(opClip, r.Min.X, r.Min.Y, r.Max.X-r.Min.X, r.Max.Y-r.Min.Y)
}
