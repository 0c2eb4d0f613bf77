package mazefile

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"clew/maze/shape"
)

// These tests draw their pictures themselves, sharing no code with Clew's own drawing.

type point = shape.Point

func pt(x, y float64) point           { return point{X: x, Y: y} }
func mix(a, b point, t float64) point { return pt(a.X+(b.X-a.X)*t, a.Y+(b.Y-a.Y)*t) }
func away(a, b point) float64         { return math.Hypot(a.X-b.X, a.Y-b.Y) }
func rgb(hex uint32) color.RGBA       { return color.RGBA{byte(hex >> 16), byte(hex >> 8), byte(hex), 255} }

// dice make the random choices for one picture, and list them for when it is misread.
type dice struct {
	*rand.Rand
	said []string
}

func newDice(seed int) *dice                      { return &dice{Rand: rand.New(rand.NewPCG(uint64(seed), 17))} }
func (d *dice) between(low, high float64) float64 { return low + d.Float64()*(high-low) }
func (d *dice) String() string                    { return strings.Join(d.said, " ") }

func (d *dice) chance(percent int, what string) bool {
	happens := d.IntN(100) < percent
	if happens {
		d.said = append(d.said, what)
	}
	return happens
}

func (d *dice) oneOf(choices string) string {
	list := strings.Fields(choices)
	d.said = append(d.said, list[d.IntN(len(list))])
	return d.said[len(d.said)-1]
}

// A sheet is a picture being drawn. place takes the drawing's coordinates to pixels.
type sheet struct {
	*image.RGBA
	place func(point) point
	pen   *vector.Rasterizer
}

func newSheet(w, h int, paper color.Color, place func(point) point) *sheet {
	s := &sheet{image.NewRGBA(image.Rect(0, 0, w, h)), place, vector.NewRasterizer(w, h)}
	draw.Draw(s.RGBA, s.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	return s
}

// polygon takes its corners clockwise.
func (s *sheet) polygon(corners ...point) {
	for i, p := range corners {
		p = s.place(p)
		if i == 0 {
			s.pen.MoveTo(float32(p.X), float32(p.Y))
		} else {
			s.pen.LineTo(float32(p.X), float32(p.Y))
		}
	}
	s.pen.ClosePath()
}

func (s *sheet) box(x, y, w, h float64) { s.polygon(pt(x, y), pt(x+w, y), pt(x+w, y+h), pt(x, y+h)) }

func (s *sheet) disc(centre point, radius float64) {
	var corners []point
	for i := range 12 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 6)
		corners = append(corners, pt(centre.X+radius*cos, centre.Y+radius*sin))
	}
	s.polygon(corners...)
}

func (s *sheet) line(a, b point, width float64, ends string) {
	half := width / 2 / away(a, b)
	dx, dy := (b.X-a.X)*half, (b.Y-a.Y)*half
	switch ends {
	case "square":
		a, b = pt(a.X-dx, a.Y-dy), pt(b.X+dx, b.Y+dy)
	case "round":
		s.disc(a, width/2)
		s.disc(b, width/2)
	}
	s.polygon(pt(a.X+dy, a.Y-dx), pt(b.X+dy, b.Y-dx), pt(b.X-dy, b.Y+dx), pt(a.X-dy, a.Y+dx))
}

func (s *sheet) arrow(from, to point, head float64) {
	neck := mix(to, from, head/away(from, to))
	dx, dy := (to.X-neck.X)/2, (to.Y-neck.Y)/2
	s.line(from, neck, head/4, "butt")
	s.polygon(pt(neck.X+dy, neck.Y-dx), to, pt(neck.X-dy, neck.Y+dx))
}

func (s *sheet) text(words string, at point, height float64) {
	dot := height / 13
	for i, letter := range words {
		_, mask, origin, _, _ := basicfont.Face7x13.Glyph(fixed.Point26_6{}, letter)
		for j := range 6 * 13 {
			if _, _, _, a := mask.At(origin.X+j%6, origin.Y+j/6).RGBA(); a > 0 {
				s.box(at.X+float64(7*i+j%6)*dot, at.Y+float64(j/6)*dot, dot, dot)
			}
		}
	}
}

// paint fills what has been outlined since it was last called.
func (s *sheet) paint(ink color.Color) {
	s.pen.Draw(s.RGBA, s.Rect, image.NewUniform(ink), image.Point{})
	s.pen.Reset(s.Rect.Dx(), s.Rect.Dy())
}

// camera turns a drawing of w by h about its middle, and narrows it toward one corner.
func camera(w, h, degrees float64, taper point) func(point) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return func(p point) point {
		x, y := p.X-w/2, p.Y-h/2
		depth := 1 + taper.X*x/w + taper.Y*y/h
		return pt(w/2+(x*cos-y*sin)/depth, h/2+(x*sin+y*cos)/depth)
	}
}

func resized(m *image.RGBA, factor float64, how draw.Scaler) *image.RGBA {
	to := image.NewRGBA(image.Rect(0, 0, int(float64(m.Rect.Dx())*factor), int(float64(m.Rect.Dy())*factor)))
	how.Scale(to, to.Rect, m, m.Rect, draw.Src, nil)
	return to
}

func compressed(m *image.RGBA, quality int) *image.RGBA {
	var file bytes.Buffer
	jpeg.Encode(&file, m, &jpeg.Options{Quality: quality})
	decoded, _ := jpeg.Decode(&file)
	draw.Draw(m, m.Rect, decoded, image.Point{}, draw.Src)
	return m
}

// underALamp makes the light warm and uneven, with a shadow across one side, and adds a sensor's noise.
func underALamp(m *image.RGBA, d *dice) {
	w, h := float64(m.Rect.Dx()), float64(m.Rect.Dy())
	lamp, fading := pt(d.between(0, w), d.between(0, h)), d.between(0.2, 0.55)
	sin, cos := math.Sincos(d.between(0, 7))
	edge, shadow := d.between(0, 0.3), d.between(0, 0.4)
	for i := 0; i < len(m.Pix); i += 4 {
		p := pt(float64(i%m.Stride/4), float64(i/m.Stride))
		shaded := min(max(((p.X/w-0.5)*cos+(p.Y/h-0.5)*sin-edge)*25, 0), 1)
		light, noise := (0.95-fading*away(p, lamp)/math.Hypot(w, h))*(1-shadow*shaded), d.between(-6, 6)
		for channel, warmth := range [3]float64{1, 0.96, 0.86} {
			m.Pix[i+channel] = byte(min(max(float64(m.Pix[i+channel])*light*warmth+noise+8, 0), 255))
		}
	}
}

func readImage(m *image.RGBA, options Options) (*Reading, error) {
	p, err := NewColourPicture(m.Rect.Dx(), m.Rect.Dy(), func(top int) []byte { return m.Pix[top*m.Stride:] }, nil)
	if err != nil {
		return nil, err
	}
	return p.Read(options, nil)
}

// keepMisread writes a picture to the folder named by -pictures.keep, if there is one.
func keepMisread(t *testing.T, name string, m image.Image) {
	if *keepFolder != "" {
		var file bytes.Buffer
		png.Encode(&file, m)
		if err := os.WriteFile(filepath.Join(*keepFolder, name+".png"), file.Bytes(), 0o644); err != nil {
			t.Error(err)
		}
	}
}
