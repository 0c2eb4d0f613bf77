package pixelart

import "clew/maze"

// A crossing is the part that a tile plays where one passage of a weave goes under another.
type crossing uint8

const (
	noCrossing crossing = iota
	// A bridge is named for the way that it is walked.
	bridgeAcross
	bridgeDown
	// Steps go down towards a bridge. They are stepsUp plus the side that it is on, clockwise from north.
	stepsUp
)

// tunnelAt returns the open tunnel that passes under one side of c, or maze.NoLink.
func (t tiles) tunnelAt(c maze.Cell, side int) maze.Link {
	if t.game.Layout.IsWoven() {
		if l := t.sides.Sides(c)[side].Beneath; l != maze.NoLink && t.game.Maze.Open[l.Edge()] {
			return l
		}
	}
	return maze.NoLink
}

// noticeBridge makes c's tile a bridge if it has a tunnel. Whoever has seen the tunnel's
// mouth has seen the bridge from below, but not what lies on it.
func (t tiles) noticeBridge(c maze.Cell, found *tile) {
	for side, bridge := range [...]crossing{bridgeAcross, bridgeDown} {
		if l := t.tunnelAt(c, side); l != maze.NoLink {
			t.notice(t.game.Maze.Graph.From(l), found)
			t.notice(t.game.Maze.Graph.To(l), found)
			if found.ground != unknown {
				found.ground, found.crossing = floor, bridge
			}
		}
	}
}

// noticeSteps opens the tile between two cells, the upper or left first, if a tunnel goes under either.
func (t tiles) noticeSteps(a, b maze.Cell, sideBySide bool, found *tile) {
	towardsA, towardsB := 0, 2
	if sideBySide {
		towardsA, towardsB = 3, 1
	}
	if t.tunnelAt(a, towardsB) != maze.NoLink {
		found.ground, found.crossing = floor, stepsUp+crossing(towardsA)
	} else if t.tunnelAt(b, towardsA) != maze.NoLink {
		found.ground, found.crossing = floor, stepsUp+crossing(towardsB)
	}
}

func (t texture) paintCrossing(c *Canvas) {
	// Both are described as if the tunnel went up the screen, and turned to suit.
	for i := 0; t.crossing != noCrossing && i < len(c.pixels); i++ {
		across, down := i%TileSize, i/TileSize
		if t.crossing == bridgeDown || t.crossing == stepsUp+1 || t.crossing == stepsUp+3 {
			across, down = down, across
		}
		if t.crossing == stepsUp+1 || t.crossing == stepsUp+2 {
			down = TileSize - 1 - down
		}
		switch edge := min(down, TileSize-1-down); {
		case t.crossing >= stepsUp:
			c.pixels[i] = themes[t.theme].paving.shade((22 + down/4*22) * [...]int{112, 100, 96, 62}[down%4] / 100)
		case edge == 0:
			c.pixels[i] = inks['o']
		case edge == 1:
			c.pixels[i] = inks['W'].shade(125)
		case across%4 == 3 || edge == 2:
			c.pixels[i] = inks['w'].shade(80)
		default:
			c.pixels[i] = inks['W'].shade(88 + t.luck(across/4)%18)
		}
	}
}

// underBridge calls paint, but if l is a tunnel its bridge stays on top.
func (d *Dungeon) underBridge(l maze.Link, paint func()) {
	graph := d.game.Maze.Graph
	if l == maze.NoLink || graph.IsPortal(l.Edge()) || !d.game.Layout.IsWoven() {
		paint()
		return
	}
	x, y := d.centre(graph.From(l))
	toX, toY := d.centre(graph.To(l))
	var bridge Canvas
	if max(toX-x, x-toX, toY-y, y-toY) > d.span() {
		bridge.Resize(TileSize, TileSize)
	}
	x, y = (x+toX-TileSize)/2-d.originX, (y+toY-TileSize)/2-d.originY
	bridge.paste(d.Canvas, -x, -y)
	paint()
	d.paste(&bridge, x, y)
}
