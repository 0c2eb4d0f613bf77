package pixelart

import (
	"math"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

const (
	// night is the colour of what has not been seen.
	night colour = 0x07080c
	// rememberedGlow is the glow of an explored cell out of sight; one in sight has 255.
	rememberedGlow = 80
	// Horizon is the distance, in pixels, beyond which nothing shows, however large the window.
	Horizon = 12 * TileSize
	rays    = 256
)

var glowOf = [...]int{dungeon.Hidden: 0, dungeon.Remembered: rememberedGlow, dungeon.Lit: 255}

// torchlight holds the tables for lighting a frame. Brightness runs from 0 to 256.
type torchlight struct {
	// polar is, by pixel, its ray and its distance from the torch, which is always in the middle.
	polar []struct{ ray, distance uint8 }
	width int
	// reach is, by ray, how far it goes before it meets a wall.
	reach [rays]int32
	// flame and horizon are by distance.
	flame, horizon [256]int32
}

func (t *torchlight) horizonAt(dx, dy int) float64 {
	return clamp((Horizon - math.Hypot(float64(dx), float64(dy))) / (4 * TileSize))
}

func (t *torchlight) measure(width, height int) {
	if t.width == width && len(t.polar) == width*height {
		return
	}
	t.width, t.polar = width, make([]struct{ ray, distance uint8 }, width*height)
	for i := range t.polar {
		dx, dy := float64(i%width-width/2)+0.5, float64(i/width-height/2)+0.5
		t.polar[i].distance = uint8(min(math.Hypot(dx, dy), 255))
		t.polar[i].ray = uint8(round(math.Atan2(dy, dx) / (2 * math.Pi) * rays))
	}
}

// aim traces the torch's rays over the ground as just painted, and works out its brightness.
func (d *Dungeon) aim(m Moment, veil float64) {
	t := &d.torch
	t.measure(d.Width, d.Height)
	flicker := 1 + 0.018*math.Sin(m.Clock*7) + 0.012*math.Sin(m.Clock*12.7)
	radius := float64(d.game.Reach()*d.span()+2*TileSize) * flicker
	for distance := range t.flame {
		near := clamp(1 - float64(distance)/radius)
		t.flame[distance] = int32(256 * near * (1.6 - 0.6*near))
		t.horizon[distance] = int32(256 * veil * t.horizonAt(distance, 0))
	}
	for ray := range t.reach {
		dy, dx := math.Sincos(float64(ray) * 2 * math.Pi / rays)
		far := 0.0
		for ; far < radius; far += 2 {
			x, y := d.Width/2+int(dx*far), d.Height/2+int(dy*far)
			if !d.holds(x, y) || d.pixels[y*d.Width+x]&shining != 0 {
				break
			}
		}
		t.reach[ray] = int32(far)
	}
}

// ease brings a cell's glow towards its sight.
func (d *Dungeon) ease(c maze.Cell, passed float64) {
	most, glow := int(math.Ceil(passed*900)), int(d.glow[c])
	d.glow[c] = uint8(max(glow-(most+1)/2, min(glow+most, glowOf[d.game.Sight(c)])))
}

// illuminate turns the painted colours into lit ones: warm where the torch falls,
// cold where the player only remembers, and night everywhere else.
func (d *Dungeon) illuminate() {
	f, t := &d.fog, &d.torch
	f.soften()
	const nightR, nightG, nightB = int32(night >> 16), int32(night >> 8 & 0xff), int32(night & 0xff)
	// A sample is of the middle of its square.
	left, top := d.originX-f.left-fogStep/2, d.originY-f.top-fogStep/2
	for row := range d.Height {
		above, down := (top+row)>>2*f.width, uint32(top+row)&3
		pixels, polars := d.pixels[row*d.Width:][:d.Width], t.polar[row*d.Width:][:d.Width]
		for column := 0; column < len(pixels); {
			at := above + (left+column)>>2
			first, second := f.samples[at]*(4-down)+f.samples[at+f.width]*down, f.samples[at+1]*(4-down)+f.samples[at+f.width+1]*down
			for across := uint32(left+column) & 3; across < 4 && column < len(pixels); across, column = across+1, column+1 {
				sample := first*(4-across) + second*across
				if sample>>20 == 0 {
					pixels[column] = shining | night
					continue
				}
				pixel, polar := pixels[column], polars[column]
				shown := int32(sample>>20) * t.horizon[polar.distance] >> 8
				// Light soaks a little way into a wall, and some finds its way round corners.
				reach := (t.reach[polar.ray-1] + 2*t.reach[polar.ray] + t.reach[polar.ray+1]) >> 2
				direct := max(0, min(110, (reach+22-int32(polar.distance))*5))
				warm := int32(sample>>4&0xfff) * t.flame[polar.distance] >> 8 * (146 + direct) >> 8
				shine := int32(pixel >> 24)
				r := int32(pixel>>16&0xff) * max(66+warm*240>>8, shine) * shown >> 16
				g := int32(pixel>>8&0xff) * max(78+warm*196>>8, shine) * shown >> 16
				b := int32(pixel&0xff) * max(112+warm*112>>8, shine) * shown >> 16
				// Not rgb(), which the shipped build would call for each pixel rather than inline.
				pixels[column] = shining | colour(min(max(r, nightR), 255)<<16|min(max(g, nightG), 255)<<8|min(max(b, nightB), 255))
			}
		}
	}
}
