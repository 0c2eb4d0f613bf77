package pixelart

import (
	"math"

	"clew/wasm/internal/feature/play/dungeon"
)

// flame draws the torch's flame, whose foot is at x,y. A draught draws it out to one
// side, and blows sparks from it: the stronger, the longer.
func (c *Canvas) flame(m Moment, x, y int) {
	draught := m.Pose.Draught
	if draught.Towards.Kind == dungeon.Nothing || draught.Way == dungeon.NoDirection {
		c.stamp(flames[m.beat(8, len(flames))], x-2, y-4, shining)
		return
	}
	stepX, stepY := draught.Way.Step()
	unit := math.Hypot(float64(stepX), float64(stepY))
	dx, dy := float64(stepX)/unit, float64(stepY)/unit
	length := 6 + 1.5*float64(draught.Strength) + float64(m.beat(8, 3))/1.5
	// The flame is a drop, wide at the torch, whose tip waves.
	for row := -13; row <= 13; row++ {
		for column := -13; column <= 13; column++ {
			along, aside := float64(column)*dx+float64(row)*dy, float64(row)*dx-float64(column)*dy
			if along < -3 || along > length {
				continue
			}
			away := math.Hypot(along, aside)
			if along > 0 {
				share := along / length
				away = math.Abs(aside-0.9*share*math.Sin(m.Clock*11-along*0.7))/(1.1-0.9*share) + 1.5*share
			}
			if away < 2.7 {
				c.plot(x+column, y+row, shining|inks["YYyff"[int(away*1.8)]])
			}
		}
	}
	for spark := range 2 + draught.Strength {
		flown := m.Clock*0.8 + (float64(spark)+0.5)/float64(2+draught.Strength)
		aside := float64(scatter(spark, int(flown), 7)%5-2) * 0.8
		flown -= math.Floor(flown)
		along, size := length+2+flown*18, 2-int(flown*1.6)
		c.fill(x+round(along*dx-aside*flown*dy), y+round(along*dy+aside*flown*dx), size, size, shining|inks["Yyf"[int(flown*3)]])
	}
}
