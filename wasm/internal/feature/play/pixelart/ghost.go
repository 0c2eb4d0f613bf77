package pixelart

import (
	"math"

	"clew/wasm/internal/feature/play/dungeon"
)

const ghost sprite = `
....CCCC....
..CCYYYYCC..
.CYYYYYYYYC.
.CYYYYYYYCc.
CYYbbYYbbYCc
CYYbbYYbbYCc
CYYYYYYYYYCc
CYpYYbbYYpCc
CYYYYYYYYCCc
CCYYYYYYYCCc
CCYYCYYCCCcc
CCCcCCCcCCcc
.Cc..Cc..cc.`

// Ghost draws a ghost floating over x,y. It keeps to one side, so that the hero never hides it.
func (c *Canvas) Ghost(m Moment, x, y int) {
	var figure Canvas
	figure.Resize(12, 13)
	figure.stamp(ghost, 0, 0, shining)
	x, y = x+1, y-16+round(1.4*math.Sin(m.Clock*3))
	for i, paint := range figure.pixels {
		column, row := x+i%figure.Width, y+i/figure.Width
		if paint != 0 && c.holds(column, row) {
			r, g, b := paint.channels()
			behindR, behindG, behindB := c.pixels[row*c.Width+column].channels()
			c.plot(column, row, shining|rgb((2*r+behindR)/3, (2*g+behindG)/3, (3*b+behindB)/4))
		}
	}
}

// Place returns where a pose is on the canvas, as last drawn.
func (d *Dungeon) Place(pose dungeon.Pose) (x, y int, visible bool) {
	x, y = d.along(pose.From, pose.Link, pose.Along)
	return x - d.originX, y - d.originY, d.game.Layout.FloorOf(pose.From) == d.floor
}
