package draw

import "math"

// A Colour is 0xRRGGBB.
type Colour uint32

// Mix returns c moved toward other by share, from 0 to 255.
func (c Colour) Mix(other Colour, share uint8) Colour {
	b := Colour(share) + Colour(share>>7)
	a := 256 - b
	return (c&0xff00ff*a+other&0xff00ff*b)>>8&0xff00ff | (c&0xff00*a+other&0xff00*b)>>8&0xff00
}

// String returns c as CSS writes it.
func (c Colour) String() string {
	text := []byte("#rrggbb")
	for i := range 6 {
		text[6-i] = "0123456789abcdef"[c>>(4*i)&15]
	}
	return string(text)
}

// A Palette is the colours of one theme.
type Palette struct {
	Card, Ink, Muted, Accent, Focus                 Colour
	Unvisited, Frontier, Rival, DeadEnd, Fault, Mud Colour
	Near, Midway, Far                               Colour
	sets                                            [setColours]Colour
}

// setHues are in degrees, spaced by eye: evenly spaced ones give too many greens.
var setHues = [...]float64{0, 28, 57, 105, 165, 200, 232, 275, 320}

const setColours = uint32(3 * len(setHues))

// NewPalette looks each colour up by its name in site/css/base.css, the one
// place where they are defined.
func NewPalette(named func(name string) Colour) *Palette {
	p := &Palette{
		Card: named("card"), Ink: named("ink"), Muted: named("muted"), Accent: named("accent"), Focus: named("focus"),
		Unvisited: named("unvisited"), Frontier: named("frontier"), Rival: named("rival"),
		DeadEnd: named("dead-end"), Fault: named("fault"), Mud: named("mud"),
		Near: named("near"), Midway: named("midway"), Far: named("far"),
	}
	for i := range p.sets {
		// Lightness varies as well as hue, for those who cannot tell the hues apart.
		middle, swing := 0.89-0.08*float64(i%3), 0.1+0.05*float64(i%3)
		if p.IsDark() {
			middle, swing = 0.235+0.048*float64(i%3), 0.13+0.02*float64(i%3)
		}
		for channel := range 3 {
			turn := setHues[i/3]/360 - float64(channel)/3
			p.sets[i] = p.sets[i]<<8 | Colour(255*(middle+swing*math.Cos(2*math.Pi*turn)))
		}
	}
	return p
}

// PaperPalette returns black on white, with a red thread, for saving and printing.
func PaperPalette() *Palette {
	return NewPalette(func(name string) Colour {
		switch name {
		case "ink", "muted", "focus":
			return 0x000000
		case "accent":
			return 0xc8372d
		case "mud":
			return 0x777777
		}
		return 0xffffff
	})
}

// LightPalette returns the page's light theme, for drawing without a page. A test holds it to site/css/base.css.
func LightPalette() *Palette {
	colours := map[string]Colour{
		"card": 0xfffdf8, "ink": 0x1f2430, "muted": 0x5c6270, "accent": 0xc8372d, "focus": 0x1d5fc2,
		"unvisited": 0xd9d3c4, "frontier": 0xf9dfa3, "rival": 0xcdbdf5, "dead-end": 0xd3dbe6, "fault": 0xf4a9a0, "mud": 0x7a5230,
		"near": 0xc9d9fb, "midway": 0xa2dde8, "far": 0xb5e6b0,
	}
	return NewPalette(func(name string) Colour { return colours[name] })
}

// IsDark reports whether this is a dark theme.
func (p *Palette) IsDark() bool { return p.Card < p.Ink }

// wallTile is dimmer than a thin wall in a dark theme, where whole tiles of ink would glare.
func (p *Palette) wallTile() Colour {
	if p.IsDark() {
		return p.Ink.Mix(p.Card, 110)
	}
	return p.Ink
}

// OfSet returns the colour of the set that a cell stands for. Other sets may have it too.
func (p *Palette) OfSet(root int32) Colour { return p.sets[uint32(root)*2654435761>>16%setColours] }

// SomeSets returns a few colours of sets, for a legend.
func (p *Palette) SomeSets() []Colour { return []Colour{p.sets[16], p.sets[1], p.sets[10]} }

// ofDistance returns the shade of a distance, from Near at 0 to Far at farthest.
func (p *Palette) ofDistance(distance, farthest int32) Colour {
	along := min(int(distance)*510/int(max(farthest, 1)), 510)
	if along <= 255 {
		return p.Near.Mix(p.Midway, uint8(along))
	}
	return p.Midway.Mix(p.Far, uint8(along-255))
}
