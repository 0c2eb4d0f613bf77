package pixels

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/vector"

	"clew/maze/draw"
	"clew/maze/shape"
)

// newBackend returns a back end that paints over an image, in the image's own
// coordinates and with smooth edges. Give it to [draw.Drawing.Replay].
func newBackend(on *image.RGBA) draw.Backend {
	b := new(backend)
	b.aim(on)
	return b
}

type backend struct {
	path
	image *image.RGBA
	// clip is where painting may go, and outerClips are what Unclip goes back to.
	clip       image.Rectangle
	outerClips []image.Rectangle

	// These are kept from one shape to the next for their memory.
	outline    path
	rasteriser vector.Rasterizer
	coverage   image.Alpha
	face       font.Face
	faceSize   float64
}

func (b *backend) aim(on *image.RGBA) { b.image, b.clip, b.outerClips = on, on.Rect, nil }

func (b *backend) Clip(r shape.Rect) {
	b.outerClips = append(b.outerClips, b.clip)
	b.clip = b.clip.Intersect(pixelsTouching(r))
}

func (b *backend) Unclip() {
	if last := len(b.outerClips) - 1; last >= 0 {
		b.clip, b.outerClips = b.outerClips[last], b.outerClips[:last]
	}
}

func (b *backend) Fill(c draw.Colour) {
	b.fill(&b.path, c)
	b.path.reset()
}

func (b *backend) Box(r shape.Rect, c draw.Colour) {
	area := pixelsTouching(r)
	if r.Min != toPoint(area.Min) || r.Max != toPoint(area.Max) {
		b.outline.reset()
		b.outline.polygon(r.Min, draw.Point{X: r.Max.X, Y: r.Min.Y}, r.Max, draw.Point{X: r.Min.X, Y: r.Max.Y})
		b.fill(&b.outline, c)
		return
	}
	// Whole pixels need no smoothing, and they are nearly all of a square maze.
	area = area.Intersect(b.clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := b.row(area, y); len(row) > 0; row = row[4:] {
			*(*[4]byte)(row) = toBytes(c)
		}
	}
}

// fill paints the inside of p. Only the pixels round p are rasterised, so a small shape is cheap.
func (b *backend) fill(p *path, c draw.Colour) {
	area := pixelsTouching(boundsOf(p.points)).Intersect(b.clip)
	if area.Empty() {
		return
	}
	b.rasterise(p, area)
	colour := toBytes(c)
	for y := range area.Dy() {
		row := b.row(area, area.Min.Y+y)
		for x, share := range b.coverage.Pix[y*area.Dx():][:area.Dx()] {
			if share == 0 {
				continue
			}
			pixel := (*[4]byte)(row[4*x:])
			for i, under := range pixel {
				pixel[i] = byte((uint(colour[i])*uint(share) + uint(under)*uint(255-share) + 127) / 255)
			}
		}
	}
}

// rasterise leaves in b.coverage how much of each pixel of area is inside p.
func (b *backend) rasterise(p *path, area image.Rectangle) {
	// The rasteriser's fixed-point sums drift along an edge, so long edges go in parts.
	const longestEdge = 16
	z, corner := &b.rasteriser, toPoint(area.Min)
	z.Reset(area.Dx(), area.Dy())
	for piece := range p.pieces {
		from := piece[len(piece)-1]
		z.MoveTo(float32(from.X-corner.X), float32(from.Y-corner.Y))
		for _, to := range piece {
			parts := math.Ceil(math.Abs(to.Y-from.Y) / longestEdge)
			for i := 1.0; i < parts; i++ {
				at := draw.Between(from, to, i/parts)
				z.LineTo(float32(at.X-corner.X), float32(at.Y-corner.Y))
			}
			z.LineTo(float32(to.X-corner.X), float32(to.Y-corner.Y))
			from = to
		}
	}
	b.coverage.Pix = append(b.coverage.Pix[:0], make([]byte, area.Dx()*area.Dy())...)
	b.coverage.Stride, b.coverage.Rect = area.Dx(), z.Bounds()
	z.Draw(&b.coverage, z.Bounds(), image.Opaque, image.Point{})
}

func (b *backend) row(area image.Rectangle, y int) []byte {
	return b.image.Pix[b.image.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func toBytes(c draw.Colour) [4]byte { return [4]byte{byte(c >> 16), byte(c >> 8), byte(c), 0xff} }

func toPoint(p image.Point) draw.Point { return draw.Point{X: float64(p.X), Y: float64(p.Y)} }

func pixelsTouching(r shape.Rect) image.Rectangle {
	return image.Rect(int(math.Floor(r.Min.X)), int(math.Floor(r.Min.Y)), int(math.Ceil(r.Max.X)), int(math.Ceil(r.Max.Y)))
}
