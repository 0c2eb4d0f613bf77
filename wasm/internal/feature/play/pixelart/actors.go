package pixelart

import (
	"math"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// A Moment is what moves in a frame. Times are in seconds.
type Moment struct {
	Pose dungeon.Pose
	// Clock drives the flame and other idle motion. It stands still when motion is reduced.
	Clock float64
	// Passed is the time since the last frame.
	Passed float64
	// Triumph is the time since the hero arrived at the chest, or 0.
	Triumph float64
}

// TriumphTime is how long the chest's celebration lasts.
const TriumphTime = 1.8

// beat returns which of n frames to show, at some frames a second.
func (m Moment) beat(rate float64, n int) int { return int(m.Clock*rate) % n }

// hero draws the hero standing on x,y.
func (c *Canvas) hero(m Moment, x, y int) {
	facing, legs, bob := m.Pose.Facing, 0, 0
	if m.Pose.Link != maze.NoLink {
		if beat := int(m.Pose.Stride*4) % 4; beat%2 == 0 {
			legs, bob = 1+beat/2, -1
		}
	}
	c.darken(x-5, y+4, 10, 3, 62)
	if m.Triumph > 0 {
		facing = dungeon.Down
		if m.Triumph < TriumphTime {
			y -= round(4 * math.Abs(math.Sin(m.Triumph*3*math.Pi/TriumphTime)))
		}
	}
	f := hero[facing]
	left, top := x-8, y-12+bob
	// A flame that is blown across the hero's face passes behind it.
	stepX, stepY := max(m.Pose.Draught.Way, 0).Step()
	behind := stepX*(f.torchX-8) < 0 && stepY >= 0
	if behind {
		c.flame(m, left+f.torchX, top+4)
	}
	c.stamp(f.legs[legs], left, top+15, shining)
	c.stamp(f.body, left, top, shining)
	if !behind {
		c.flame(m, left+f.torchX, top+4)
	}
	c.holdUp(m, x, y)
}

// stepAside returns how far to the left the hero stands, so as not to hide an opened chest.
func stepAside(g *dungeon.Game, m Moment) int {
	if !g.Won() || m.Pose.Behind > 1 {
		return 0
	}
	if m.Pose.Behind == 0 {
		return 14
	}
	return round(14 * m.Pose.Along)
}

func (c *Canvas) chest(m Moment, opened bool, x, y int, shine colour) {
	lid := 0
	if opened {
		lid = min(int(m.Triumph*6), len(chestLids)-1)
	}
	c.darken(x-8, y+6, 16, 2, 62)
	c.stamp(chestLids[lid], x-8, y-10, shine)
	c.stamp(chestBox, x-8, y, shine)
}

var confettiColours = [...]colour{0xffd94f, 0xfffbe0, 0xffd94f, 0xf0483a, 0x6fdcb8, 0xe0a030, 0x55b8e6}

// confetti throws coins and gems from a chest at x,y.
func (c *Canvas) confetti(m Moment, x, y int) {
	const gravity = 130
	for i := range 70 {
		luck := scatter(i, 0, 0)
		t := m.Triumph - 0.3 - float64(i)*0.006
		if t < 0 || m.Triumph >= TriumphTime || t > 0.8+float64(luck>>16&7)/20 {
			continue
		}
		across, up := float64(luck&0xff-128)/2.6, 55+float64(luck>>8&0xff)/4
		c.fill(x+round(across*t), y-4+round(gravity*t*t-up*t*1.3), 1+int(t*9+float64(i))%2, 2, shining|confettiColours[i%len(confettiColours)])
	}
}

func (c *Canvas) sparkle(m Moment, nth, x, y int) {
	c.stamp(sparkles[(m.beat(2, 2)+nth)%2], x-3, y-3, shining)
}

// looksBare reports whether a sparkle on c would hide nothing.
func looksBare(g *dungeon.Game, c maze.Cell) bool {
	return g.Sight(c) == dungeon.Hidden || g.Portal(c) == maze.NoLink && !g.IsChest(c) && g.ThingOn(c).Kind == dungeon.Nothing
}

// A Placer says where a cell's centre is on the canvas, and whether it is in view.
type Placer func(maze.Cell) (x, y float64, visible bool)

// Actors draws the things, the chests, the hint and the hero on a clear canvas, to lie over a
// maze drawn by other means.
func (c *Canvas) Actors(g *dungeon.Game, m Moment, place Placer) {
	c.thingsOver(g, m, place)
	for _, chest := range g.Maze.Goals {
		if g.Sight(chest) == dungeon.Hidden {
			continue
		}
		if x, y, visible := place(chest); visible {
			c.chest(m, chest == g.Cell(), round(x), round(y), shining)
		}
	}
	for i, l := range g.Hint() {
		if g.Maze.Graph.IsPortal(l.Edge()) {
			break
		}
		if x, y, visible := place(g.Maze.Graph.To(l)); visible && looksBare(g, g.Maze.Graph.To(l)) {
			c.sparkle(m, i, round(x), round(y))
		}
	}
	x, y := c.Width/2, c.Height/2
	c.hero(m, x-stepAside(g, m), y)
	c.confetti(m, x, y)
}
