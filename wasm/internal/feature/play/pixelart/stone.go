package pixelart

// A theme is the stone of one floor, so that each can be told at a glance.
type theme struct{ paving, rock colour }

var themes = [...]theme{
	{0xb99a6c, 0x565a78}, // sandstone
	{0x93a274, 0x46626a}, // overgrown
	{0x8f9cbc, 0x554e80}, // crypt
	{0xb98468, 0x654a5e}, // ember
}

const mudColour colour = 0x6b4a2c

// A texture is everything that decides how a tile looks.
type texture struct {
	theme, variant uint8
	ground         ground
	muddy          bool
	// unlike has a bit for each side, clockwise from north, where a wall meets a floor.
	unlike uint8
	// crossing is the tile's part in a weave's crossing.
	crossing crossing
}

const (
	north = 1 << iota
	east
	south
	west
)

const (
	variants = 32
	// faceTop is the row of a wall tile where its top ends and its brick face begins.
	faceTop = 5
)

func (t texture) key() int {
	key := int(t.crossing)<<14 | int(t.theme)<<12 | int(t.variant)<<7 | int(t.unlike)<<3 | int(t.ground)<<1
	if t.muddy {
		key++
	}
	return key
}

func (t texture) paint() *Canvas {
	c := &Canvas{}
	c.Resize(TileSize, TileSize)
	if t.ground == floor {
		t.paintFloor(c)
		t.paintCrossing(c)
	} else {
		t.paintWall(c)
	}
	return c
}

func (t texture) luck(salt int) int { return scatter(int(t.variant), int(t.theme), salt) }

func (t texture) paintFloor(c *Canvas) {
	paving := themes[t.theme].paving
	c.fill(0, 0, TileSize, TileSize, paving.shade(68))
	for i := range 4 {
		x, y, width := i%2*8, i/2*8, 7
		if t.luck(i/2+20)%4 == 0 { // one long slab instead of two
			x, width = 0, 15
		}
		slab := paving.shade(91 + t.luck(i)%14)
		c.fill(x, y, width, 7, slab)
		c.fill(x, y, width, 1, slab.shade(108))
		c.plot(x+width-1, y+6, paving.shade(76))
	}
	for i := range 7 {
		c.darken(t.luck(i+4)%15, t.luck(i+4)>>8%15, 1+i%2, 1, 89)
	}
	switch kind := int(t.variant); {
	case t.muddy:
		t.paintMud(c, 0, 0)
	case kind < len(litter) && (kind+int(t.theme))%2 == 0:
		c.stamp(litter[kind], 1+t.luck(11)%7, 5+t.luck(12)%6, 0)
	case kind >= variants-4: // a crack
		for x, y := 3+t.luck(13)%8, 1; y < 7; y++ {
			x += t.luck(y+13)%3 - 1
			c.darken(x, y+kind%2*8, 1, 1, 66)
		}
	}
	if t.unlike&north != 0 {
		c.darken(0, 0, TileSize, 2, 70)
		c.darken(0, 0, TileSize, 4, 76)
	}
	if t.unlike&west != 0 {
		c.darken(0, 0, 2, TileSize, 76)
	}
	if t.unlike&east != 0 {
		c.darken(TileSize-1, 0, 1, TileSize, 80)
	}
}

func (t texture) paintMud(c *Canvas, left, top int) {
	for y := 1; y < TileSize-1; y++ {
		inset := max(0, 3-y, y-12) + t.luck(y/2)%2
		c.fill(left+inset, top+y, TileSize-2*inset, 1, mudColour)
	}
	for i := range 4 {
		x, y := left+3+t.luck(i+30)%8, top+4+i*2+i/2
		c.fill(x, y, 3, 1, mudColour.shade(140))
		c.fill(x+1, y+1, 3, 1, mudColour.shade(72))
	}
}

func (t texture) paintWall(c *Canvas) {
	rock := solid | themes[t.theme].rock
	c.fill(0, 0, TileSize, TileSize, rock.shade(82))
	for i := range 5 {
		c.darken(t.luck(i)%14, t.luck(i)>>8%16, 2+i%2, 1, 90+i%2*24)
	}
	top := TileSize
	if t.unlike&south != 0 {
		top = faceTop
		t.paintBricks(c, rock)
		c.fill(0, faceTop-1, TileSize, 1, rock.shade(165))
	}
	if t.unlike&north != 0 {
		c.fill(0, 0, TileSize, 1, rock.shade(150))
		c.darken(0, 1, TileSize, 1, 116)
	}
	if t.unlike&west != 0 {
		c.fill(0, 0, 1, top, rock.shade(145))
	}
	if t.unlike&east != 0 {
		c.fill(TileSize-1, 0, 1, top, rock.shade(125))
	}
}

func (t texture) paintBricks(c *Canvas, rock colour) {
	c.fill(0, faceTop, TileSize, TileSize, rock.shade(48))
	for course := range 3 {
		y := faceTop + 1 + course*3 + course/2
		for x := -4 * (course % 2); x < TileSize; x += 8 {
			// Half bricks are shared with the next tile, so they must all match.
			brick := rock.shade(122 - 12*course)
			if x >= 0 && x+8 <= TileSize {
				brick = brick.shade(88 + t.luck(course*16+x)%24)
			}
			c.fill(x, y, 7, 2+course%2, brick)
			c.fill(x, y, 7, 1, brick.shade(114))
		}
	}
	if kind := int(t.variant); kind < len(hangings) {
		c.stamp(hangings[kind], 4, faceTop+1, solid)
	}
}
