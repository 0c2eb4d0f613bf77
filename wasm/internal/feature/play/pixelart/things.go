package pixelart

import (
	"math"
	"strings"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// The sprites here have no outline. It is added as they are drawn.

// emblems tell the keys and their doors apart, in the order of dungeon.KeyNames.
var emblems = [len(dungeon.KeyNames)]struct {
	sprite
	ink string
}{{`
y..y..y
..yyy..
.yYYyy.
yyYyygy
.yyygg.
..ygg..
y..y..y`, "y"}, {`
..CCC..
.CCc...
CCc....
CCc....
CCcc..c
.CCcccc
..ccc..`, "c"}, {`
.pr.rr.
pYprrrr
prrrrrR
rrrrrrR
.rrrrR.
..rrR..
...r...`, "r"}, {`
..LLM..
..LLM..
LLLLLLM
LLLLLLM
MMLLMMM
..LLM..
..LMM..`, "L"}}

// keyShaft goes under an emblem, in its ink.
const keyShaft = `
...#...
...#...
...###.
...#...
...###.`

const (
	gem sprite = `
..VVVv..
.VYVVvv.
VVVVVvvv
.vVVvuu.
..vVuu..
...vu...`
	oilFlask sprite = `
..Ww...
..IC...
..IC...
.CIICC.
CYyyyfC
CyyyffC
CyyfffC
.CfffC.`
	mapScrap sprite = `
tttt.ttt.
tRttttTtt
ttRRttttT
.tttRtRtR
ttttttTRT
tTttttRtR
TT.TTTTT.`
	// The emblem goes on the dark plate.
	lockedDoor sprite = `
...IIIIIIIIi...
.IIiWWwWWwWwii.
IiWWWWwWWwWWwii
IiIIIIIIIIIIIii
IWWkkkkkkkkkwwi
IWWkkkkkkkkkwwi
IWWkkkkkkkkkwwi
IWWkkkkkkkkkwwi
IWWkkkkkkkkkwwi
IWwkkkkkkkkkwoi
IWwkkkkkkkkkwoi
IWwkkkkkkkkkwoi
IWwkkkkkkkkkwoi
IiIIIIIIIIIIIii
Iwwowwwowwowwoi
ioooooooooooooi`
)

// spriteOf returns the picture of an item or a key, or the emblem of a door.
func spriteOf(t dungeon.Thing) sprite {
	switch emblem := emblems[t.Index]; t.Kind {
	case dungeon.Key:
		return emblem.sprite + sprite(strings.ReplaceAll(keyShaft, "#", emblem.ink))
	case dungeon.Door:
		return emblem.sprite
	case dungeon.Oil:
		return oilFlask
	case dungeon.Scrap:
		return mapScrap
	}
	return gem
}

func (s sprite) size() (width, height int) {
	width = strings.IndexByte(string(s[1:])+"\n", '\n')
	return width, len(s) / (width + 1)
}

func (s sprite) eachPixel(visit func(x, y int, ink colour)) {
	x, y := 0, -1
	for _, letter := range []byte(s) {
		if letter == '\n' {
			x, y = -1, y+1
		} else if letter != '.' {
			visit(x, y, inks[letter])
		}
		x++
	}
}

// Icon visits the pixels of an item, a key or a door's emblem, by their top left corners as
// measured from its middle. Colours are 0xRRGGBB.
func Icon(t dungeon.Thing, visit func(x, y float64, rgb uint32)) {
	s := spriteOf(t)
	width, height := s.size()
	s.eachPixel(func(x, y int, ink colour) {
		visit(float64(x)-float64(width)/2, float64(y)-float64(height)/2, uint32(ink))
	})
}

// outline draws a sprite with its middle at x,y and a dark line round it, perhaps mirrored.
func (c *Canvas) outline(s sprite, x, y int, mirrored bool, shine colour) {
	width, height := s.size()
	left, top, across := x-width/2, y-height/2, 1
	if mirrored {
		left, across = left+width-1, -1
	}
	s.eachPixel(func(x, y int, _ colour) {
		c.fill(left+x*across-1, top+y, 3, 1, inks['k']|shine)
		c.fill(left+x*across, top+y-1, 1, 3, inks['k']|shine)
	})
	s.eachPixel(func(x, y int, ink colour) { c.plot(left+x*across, top+y, ink|shine) })
}

// things draws the items, keys and doors that the player has seen. place says where one is
// on the canvas: in the middle of its cell, or for a door in its doorway.
func (c *Canvas) things(g *dungeon.Game, m Moment, shine colour, place func(dungeon.Thing) (x, y int, visible bool)) {
	for _, doors := range [...]bool{false, true} {
		ago := m.Pose.Behind
		if doors {
			ago = doorsAgo(m)
		}
		for t := range g.Things(ago) {
			if (t.Kind == dungeon.Door) != doors {
				continue
			}
			x, y, visible := place(t)
			isOnCanvas := min(x, y) > -TileSize && x < c.Width+TileSize && y < c.Height+TileSize
			if visible && isOnCanvas {
				c.thing(t, m, x, y, shine)
			}
		}
	}
}

func (c *Canvas) thing(t dungeon.Thing, m Moment, x, y int, shine colour) {
	switch {
	case t.Kind == dungeon.Door && t.Opened:
		spriteOf(t).eachPixel(func(dx, dy int, ink colour) { c.plot(x-3+dx, y-3+dy, ink.shade(70)|shine) })
	case t.Kind == dungeon.Door:
		c.outline(lockedDoor, x, y-1, false, shine)
		c.stamp(spriteOf(t), x-3, y-4, shining)
	default:
		c.darken(x-3, y+5, 7, 2, 62)
		c.outline(spriteOf(t), x, y-2+(m.beat(2, 2)+int(t.Cell))%2, false, shine)
	}
}

// paintThings draws them in a flat dungeon, before it is lit.
func (d *Dungeon) paintThings(m Moment) {
	d.things(d.game, m, 0xd0<<24, func(t dungeon.Thing) (x, y int, visible bool) {
		x, y = d.centre(t.Cell)
		if t.Kind == dungeon.Door {
			x, y = d.doorway(t.Through)
		}
		return x - d.originX, y - d.originY, d.game.Layout.FloorOf(t.Cell) == d.floor
	})
}

// doorsAgo returns how many moves behind the doors are drawn. One opens just before the hero touches it.
func doorsAgo(m Moment) int {
	if m.Pose.Along > 0.2 {
		return m.Pose.Behind - 1
	}
	return m.Pose.Behind
}

// thingsOver draws them over a maze that is drawn by other means.
func (c *Canvas) thingsOver(g *dungeon.Game, m Moment, place Placer) {
	c.things(g, m, shining, func(t dungeon.Thing) (int, int, bool) {
		x, y, visible := place(t.Cell)
		if t.Kind == dungeon.Door {
			x, y = doorwayOver(g, t.Through, place)
		}
		return round(x), round(y), visible
	})
}

// doorwayOver returns the place half-way along l. On an unfolded solid its two ends may be
// far apart, across a seam, and then the nearest neighbour gives the size of a cell.
func doorwayOver(g *dungeon.Game, l maze.Link, place Placer) (x, y float64) {
	graph := g.Maze.Graph
	x, y, _ = place(graph.From(l))
	size := math.Inf(1)
	for _, other := range graph.Links(graph.From(l)) {
		nextX, nextY, _ := place(graph.To(other))
		size = min(size, math.Hypot(nextX-x, nextY-y))
	}
	if toX, toY, _ := place(graph.To(l)); math.Hypot(toX-x, toY-y) < 2.5*size {
		return (x + toX) / 2, (y + toY) / 2
	}
	dx, dy := g.Bearing(l)
	return x + dx*size, y + dy*size
}

// holdUp shows what the hero at x,y has just found, rising over their head.
func (c *Canvas) holdUp(m Moment, x, y int) {
	const showTime = 0.7
	if p := m.Pose; p.Found.Kind != dungeon.Nothing && p.FoundFor < showTime {
		y -= 18 + round(6*clamp(3*p.FoundFor/showTime))
		c.outline(spriteOf(p.Found), x, y, false, shining)
		c.sparkle(m, 0, x-9, y-2)
		c.sparkle(m, 1, x+9, y+2)
	}
}
