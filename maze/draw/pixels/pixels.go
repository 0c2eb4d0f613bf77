// Package pixels paints a [draw.Picture] as an image or a PNG file. It is apart from
// package draw so that the page, which has a canvas, carries no rasteriser or font.
package pixels

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
)

// Image paints a picture at a width in pixels, or at a fitting one if that is 0 or
// less. It is framed by [draw.CameraOfWidth].
func Image(p *draw.Picture, palette *draw.Palette, width int, pace maze.Pace) *image.RGBA {
	t := newTiler(p, palette, width, pace)
	whole := image.NewRGBA(t.bounds)
	t.paint(whole)
	return whole
}

// PNG returns what [Image] paints as a PNG file. It holds only a band of the image at a time.
func PNG(p *draw.Picture, palette *draw.Palette, width int, pace maze.Pace) []byte {
	t := newTiler(p, palette, width, pace)
	var encoder png.Encoder
	if t.bounds.Dx()*t.bounds.Dy() > manyPixels {
		encoder.CompressionLevel = png.BestSpeed
	}
	var file bytes.Buffer
	if err := encoder.Encode(&file, &bandedImage{tiler: t}); err != nil {
		panic(err) // the image is never empty, and a buffer takes every write
	}
	return file.Bytes()
}

// manyPixels is the size from which thorough compression is a noticeable wait.
const manyPixels = 16 << 20

// A tiler paints a picture a square at a time, so that no drawing grows with the maze.
type tiler struct {
	picture *draw.Picture
	palette *draw.Palette
	camera  draw.Camera
	pace    maze.Pace
	bounds  image.Rectangle
	side    int

	drawing draw.Drawing
	backend backend
}

func newTiler(p *draw.Picture, palette *draw.Palette, width int, pace maze.Pace) *tiler {
	camera := draw.CameraOfWidth(p.Layout, max(width, 0))
	return &tiler{
		picture: p, palette: palette, camera: camera, pace: pace,
		bounds: image.Rect(0, 0, int(camera.Width), int(camera.Height)),
		side:   int(math.Ceil(min(max(64*camera.Scale, 16), 512))),
	}
}

// paint fills part, which is any rectangle of the whole image.
func (t *tiler) paint(part *image.RGBA) {
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y += t.side {
		for x := part.Rect.Min.X; x < part.Rect.Max.X; x += t.side {
			t.paintTile(part.SubImage(image.Rect(x, y, x+t.side, y+t.side)).(*image.RGBA))
			if t.pace != nil {
				t.pace()
			}
		}
	}
}

func (t *tiler) paintTile(tile *image.RGBA) {
	// Lines are at least a pixel wide, so tiny cells just outside the tile reach into it.
	const margin = 2
	view, camera := tile.Rect.Inset(-margin), t.camera
	camera.Width, camera.Height = float64(view.Dx()), float64(view.Dy())
	camera.Origin.X -= float64(view.Min.X)
	camera.Origin.Y -= float64(view.Min.Y)

	t.drawing.Reset()
	t.drawing.Box(shape.Rect{Max: draw.Point{X: camera.Width, Y: camera.Height}}, t.picture.Background(t.palette))
	draw.Draw(&t.drawing, t.picture, t.palette, camera)
	t.backend.aim(&image.RGBA{Pix: tile.Pix, Stride: tile.Stride, Rect: tile.Rect.Sub(view.Min)})
	t.drawing.Replay(&t.backend)
}

// A bandedImage paints a band of rows when it is first asked for one of them, which
// suits an encoder that reads from the top down. The largest image would take 268 MB.
type bandedImage struct {
	*tiler
	band image.RGBA
	// pixel is lent by At, because a colour returned by value would be allocated.
	pixel color.RGBA
}

func (b *bandedImage) ColorModel() color.Model { return color.RGBAModel }
func (b *bandedImage) Bounds() image.Rectangle { return b.bounds }

// Opaque saves the encoder from reading every pixel to find out.
func (b *bandedImage) Opaque() bool { return true }

func (b *bandedImage) At(x, y int) color.Color {
	if y < b.band.Rect.Min.Y || y >= b.band.Rect.Max.Y {
		if b.band.Pix == nil {
			b.band = *image.NewRGBA(image.Rect(0, 0, b.bounds.Dx(), b.side))
		}
		top := y - y%b.side
		b.band.Rect = image.Rect(0, top, b.bounds.Dx(), top+b.side).Intersect(b.bounds)
		b.paint(&b.band)
	}
	b.pixel = b.band.RGBAAt(x, y)
	return &b.pixel
}
