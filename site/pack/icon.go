package pack

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/url"
)

// The icon is a thread that winds to the middle of a labyrinth, on a square of
// 96 units. It stays inside the circle that a phone's launcher may crop it to.
const (
	iconSide     = 96
	threadRadius = 3
	paper        = "#f6f3ec"
	red          = "#c8372d"
)

var thread = []image.Point{{24, 72}, {24, 24}, {72, 24}, {72, 72}, {36, 72}, {36, 36}, {60, 36}, {60, 60}, {48, 60}, {48, 48}}

// iconLink returns the tag for the tab's icon, which is inline to save a request.
func iconLink() string {
	points := ""
	for _, p := range thread {
		points += fmt.Sprintf(" %d %d", p.X-12, p.Y-12) // a tab has no room for the margin
	}
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" fill="none" viewBox="0 0 72 72"><rect width="72" height="72" rx="14" fill="%s"/>`+
		`<path d="M%s" stroke="%s" stroke-width="%d" stroke-linecap="round" stroke-linejoin="round"/></svg>`,
		red, points, paper, 2*threadRadius)
	return `<link rel="icon" href="data:image/svg+xml,` + url.PathEscape(svg) + `">`
}

// iconPNG draws the icon. It uses whole numbers only, so every machine gives the same bytes.
func iconPNG(size int) ([]byte, error) {
	const grid = 3 // samples along each side of a pixel
	picture := image.NewPaletted(image.Rect(0, 0, size, size), blend(red, paper, grid*grid))
	scale := 2 * grid * size
	for y := range size * grid {
		for x := range size * grid {
			if onThread(image.Pt(2*x+1, 2*y+1).Mul(iconSide), scale) {
				picture.Pix[picture.PixOffset(x/grid, y/grid)]++
			}
		}
	}
	var out bytes.Buffer
	err := png.Encode(&out, picture)
	return out.Bytes(), err
}

// onThread reports whether the thread, enlarged by scale, covers p.
func onThread(p image.Point, scale int) bool {
	for i := range thread[1:] {
		span := image.Rectangle{thread[i].Mul(scale), thread[i+1].Mul(scale)}.Canon()
		dx, dy := max(span.Min.X-p.X, p.X-span.Max.X, 0), max(span.Min.Y-p.Y, p.Y-span.Max.Y, 0)
		if reach := threadRadius * scale; dx <= reach && dy <= reach && dx*dx+dy*dy <= reach*reach {
			return true
		}
	}
	return false
}

// blend returns the colours from one #rrggbb to another, in so many steps.
func blend(from, to string, steps int) color.Palette {
	var a, b [3]int
	fmt.Sscanf(from+to, "#%2x%2x%2x#%2x%2x%2x", &a[0], &a[1], &a[2], &b[0], &b[1], &b[2])
	var palette color.Palette
	for step := range steps + 1 {
		mix := func(i int) uint8 { return uint8(a[i] + (b[i]-a[i])*step/steps) }
		palette = append(palette, color.RGBA{mix(0), mix(1), mix(2), 255})
	}
	return palette
}
