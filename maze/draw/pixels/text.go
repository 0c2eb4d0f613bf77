package pixels

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"clew/maze/draw"
)

// typeface is built in, so that a picture does not depend on the machine's fonts.
var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(goregular.TTF)) })

func (b *backend) Text(centre draw.Point, size float64, c draw.Colour, text string) {
	// Every tile is sent every label, and most are far away.
	reach := draw.Point{X: size * float64(len(text)), Y: size}
	near := boundsOf([]draw.Point{moved(centre, reach, -1), moved(centre, reach, 1)})
	if !pixelsTouching(near).Overlaps(b.clip) {
		return
	}
	if b.face == nil || size != b.faceSize {
		b.face, b.faceSize = must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72})), size
	}
	rgba := toBytes(c)
	pen := font.Drawer{
		Dst:  b.image.SubImage(b.clip).(*image.RGBA),
		Src:  image.NewUniform(color.RGBA{rgba[0], rgba[1], rgba[2], rgba[3]}),
		Face: b.face,
	}
	// The baseline is where the SVG has it.
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64*centre.X) - pen.MeasureString(text)/2, Y: fixed.Int26_6(64 * (centre.Y + 0.35*size))}
	pen.DrawString(text)
}

// must is for the built-in font, which is known to be sound.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
