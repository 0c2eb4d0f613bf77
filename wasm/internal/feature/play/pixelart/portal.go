package pixelart

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
)

// portal draws a ring of light round its pair's symbol, at a strength from 0 to 1.
func (c *Canvas) portal(m Moment, pair maze.Edge, x, y int, strength float64) {
	const radius, symbolRadius = 8, 5.3
	if strength <= 0 {
		return
	}
	style := draw.PortalStyleOf(pair)
	ink, symbol, bright := colour(style.Colour), style.Outline(), round(100*strength)
	c.halo(x, y, 22, ink, strength*(0.42+0.06*math.Sin(m.Clock*2.4)))
	for dy := -radius; dy < radius; dy++ {
		for dx := -radius; dx < radius; dx++ {
			px, py := float64(dx)+0.5, float64(dy)+0.5
			paint := colour(0x1b1530)
			switch distance := math.Hypot(px, py); {
			case distance > radius:
				continue
			case distance > radius-1.3:
				paint = ink.shade(88 + round(22*math.Sin(2*math.Atan2(py, px)-m.Clock*3)))
			case encloses(symbol, px/symbolRadius, py/symbolRadius):
				paint = ink.shade(125)
			}
			c.plot(x+dx, y+dy, shining|paint.shade(bright))
		}
	}
	for mote := range 4 {
		risen := m.Clock*0.45 + float64(mote)/4 + 0.1
		across := scatter(mote, int(risen), int(pair))%14 - 7
		risen -= math.Floor(risen)
		c.plot(x+across, y-radius-round(risen*7), shining|ink.shade(bright))
	}
}

// encloses reports whether a polygon holds a point.
func encloses(polygon []draw.Point, x, y float64) (inside bool) {
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		if (a.Y > y) != (b.Y > y) && x < a.X+(y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		a = b
	}
	return inside
}
