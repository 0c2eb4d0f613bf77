package pixelart

import (
	"math"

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

// aim traces the torch's rays over the known floor, and works out its brightness.
func (d *Dungeon) aim(m Moment, veil float64) {
	t := &d.torch
	t.measure(d.Width, d.Height)
	flicker := 1 + 0.018*math.Sin(m.Clock*7) + 0.012*math.Sin(m.Clock*12.7)
	radius := (float64(d.game.Reach()*d.pitch) + 2) * TileSize * flicker
	for distance := range t.flame {
		near := clamp(1 - float64(distance)/radius)
		t.flame[distance] = int32(256 * near * (1.6 - 0.6*near))
		t.horizon[distance] = int32(256 * veil * t.horizonAt(distance, 0))
	}
	x, y := d.originX+d.Width/2-d.firstX*TileSize, d.originY+d.Height/2-d.firstY*TileSize
	for ray := range t.reach {
		dy, dx := math.Sincos(float64(ray) * 2 * math.Pi / rays)
		far := 0.0
		for ; far < radius; far += 2 {
			column, row := (x+int(dx*far))>>4, (y+int(dy*far))>>4
			if uint(column) >= uint(d.windowWide) || uint(row) >= uint(d.windowTall) || d.window[row*d.windowWide+column].ground != floor {
				break
			}
		}
		t.reach[ray] = int32(far)
	}
}

// cornerLight returns how well a corner of the window's tile i is known and lit.
// Blending corners across each tile makes the light soft.
func (d *Dungeon) cornerLight(i, corner int) (known, lit int32) {
	across, down := corner%2*2-1, (corner/2*2-1)*d.windowWide
	known = 256 * min(int32(d.window[i].glow), rememberedGlow) / rememberedGlow
	count, brink := int32(0), false
	for _, offset := range [...]int{0, across, down, across + down} {
		t := d.window[i+offset]
		brink = brink || t.ground == unknown
		if t.ground != unknown {
			known = min(known, 256*int32(t.glow)/rememberedGlow+96)
			lit, count = lit+max(int32(t.glow)-rememberedGlow, 0), count+1
		}
	}
	switch {
	case brink && d.window[i].ground == floor:
		known /= 7
	case brink:
		known = known * 2 / 5
	}
	return known, lit * 256 / count / (255 - rememberedGlow)
}

// illuminate turns the painted colours into lit ones: warm where the torch falls,
// cold where the player only remembers, and night everywhere else.
func (d *Dungeon) illuminate(m Moment, veil float64) {
	d.aim(m, veil)
	t := &d.torch
	const nightR, nightG, nightB = int32(night >> 16), int32(night >> 8 & 0xff), int32(night & 0xff)
	d.eachTile(func(i, x, y int) {
		var known, lit [4]int32
		for corner := range known {
			known[corner], lit[corner] = d.cornerLight(i, corner)
		}
		for row := max(y, 0); row < min(y+TileSize, d.Height); row++ {
			down := int32(row - y)
			knownLeft, knownRight := known[0]*(16-down)+known[2]*down, known[1]*(16-down)+known[3]*down
			litLeft, litRight := lit[0]*(16-down)+lit[2]*down, lit[1]*(16-down)+lit[3]*down
			for column := max(x, 0); column < min(x+TileSize, d.Width); column++ {
				across, at := int32(column-x), row*d.Width+column
				pixel, polar := d.pixels[at], t.polar[at]
				shown := (knownLeft*(16-across) + knownRight*across) >> 8 * t.horizon[polar.distance] >> 8
				// Light soaks a little way into a wall, and some finds its way round corners.
				reach := (t.reach[polar.ray-1] + 2*t.reach[polar.ray] + t.reach[polar.ray+1]) >> 2
				direct := max(0, min(110, (reach+22-int32(polar.distance))*5))
				warm := (litLeft*(16-across) + litRight*across) >> 8 * t.flame[polar.distance] >> 8 * (146 + direct) >> 8
				shine := int32(pixel >> 24)
				r := int32(pixel>>16&0xff) * max(66+warm*240>>8, shine) * shown >> 16
				g := int32(pixel>>8&0xff) * max(78+warm*196>>8, shine) * shown >> 16
				b := int32(pixel&0xff) * max(112+warm*112>>8, shine) * shown >> 16
				// Not rgb(), which the shipped build would call for each pixel rather than inline.
				d.pixels[at] = shining | colour(min(max(r, nightR), 255)<<16|min(max(g, nightG), 255)<<8|min(max(b, nightB), 255))
			}
		}
	})
}
