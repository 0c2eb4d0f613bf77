package pixelart

import (
	"math"
	"strings"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// In pixels of the art.
const (
	islandWidth, islandHeight = 128, 88
	cliffHeight               = 5
)

// sea is also in journey.css, which carries it on to the edges of the page.
const sea colour = 0x12284a

// An island is the look of one part of the journey.
type island struct {
	grass, cliff colour
	tree         sprite
	landmark     sprite
}

var islands = [...]island{
	{0x5f9e52, 0x9a7650, oak, lighthouse},
	{0x9aa84e, 0x8d8570, cypress, windmill},
	{0x3f8a68, 0x6a6f8c, pine, gatehouse},
	{0x4f8f96, 0x4a4f72, basalt, tholos},
	{0xc79a56, 0xa2583e, cypress, palace},
	{0x7a66b4, 0x463c78, crystal, solids},
}

// stops are where an island's levels stand, when it is crossed from left to right.
var stops = [...][2]int{{22, 47}, {49, 58}, {79, 56}, {106, 46}}

// Islands is the journey's map: a row of islands that winds down the page, with four levels on each.
type Islands struct {
	Canvas
	columns int
	land    Canvas
}

// NewIslands returns a map that is one, two or three islands wide. It is painted when first drawn.
func NewIslands(columns int) *Islands {
	m := &Islands{columns: columns}
	m.Resize(columns*islandWidth, len(islands)/columns*islandHeight)
	return m
}

// place returns the top left of an island, and whether it is crossed from right to left.
func (m *Islands) place(nth int) (x, y int, backwards bool) {
	column, row := nth%m.columns, nth/m.columns
	backwards = row%2 == 1
	if backwards {
		column = m.columns - 1 - column
	}
	return column * islandWidth, row * islandHeight, backwards
}

// Stop returns the pixel on which a level stands.
func (m *Islands) Stop(level int) (x, y int) {
	left, top, backwards := m.place(level / len(stops))
	at := stops[level%len(stops)]
	if backwards {
		at = stops[len(stops)-1-level%len(stops)]
	}
	return left + at[0], top + at[1]
}

// Caption returns the pixel at the middle of an island's name.
func (m *Islands) Caption(nth int) (x, y int) {
	left, top, _ := m.place(nth)
	return left + islandWidth/2, top + islandHeight - 6
}

// Draw shows the thread laid as far as one level, and the hero at a place along the journey, which may be between two.
func (m *Islands) Draw(reached int, heroAt, clock float64) {
	if m.land.Width == 0 {
		m.land.Resize(m.Width, m.Height)
		m.land.flood(sea)
		for nth := range islands {
			m.paintIsland(nth)
		}
	}
	for i, pixel := range m.land.pixels {
		m.pixels[i] = shining | pixel
	}
	for wave := range 14 * len(islands) {
		luck := scatter(wave, 0, 7)
		x, y, swell := luck%(m.Width-4), luck>>10%m.Height, (int(clock*2)+luck>>4)%6
		if at := y*m.Width + x; swell < 4 && m.land.pixels[at] == sea && m.land.pixels[at+4] == sea {
			m.fill(x+swell/2, y, 2+(swell+1)/2%2, 1, shining|0x2f5688)
		}
	}
	m.stamp(ship, (islandWidth-8)*min(m.columns-1, 1)+2, islandHeight-10+int(clock)%2, shining)
	for level := range len(islands)*len(stops) - 1 {
		m.paintWay(level, level < reached)
	}
	x, y := m.along(heroAt)
	pose := dungeon.Pose{Link: maze.NoLink, Facing: dungeon.Down}
	if heroAt != math.Floor(heroAt) {
		pose.Link, pose.Stride = 0, 2*heroAt
	}
	m.halo(x-6, y-20, 18, inks['y'], 0.22)
	m.hero(Moment{Pose: pose, Clock: clock}, x, y-11)
}

// along returns the pixel at a place along the journey. The way swings wide where it turns to the next row.
func (m *Islands) along(place float64) (x, y int) {
	level := int(place)
	x, y = m.Stop(level)
	t := place - float64(level)
	if t == 0 {
		return x, y
	}
	toX, toY := m.Stop(level + 1)
	swingX, swingY := 0.0, float64(level%2*6-3)
	if toY-y > islandHeight/2 {
		swingX, swingY = math.Copysign(17, float64(x%islandWidth-islandWidth/2)), 0
	} else if level%len(stops) == len(stops)-1 {
		swingY = 8
	}
	swing := 4 * t * (1 - t)
	return x + round(float64(toX-x)*t+swingX*swing), y + round(float64(toY-y)*t+swingY*swing)
}

// paintWay draws the way on from a level: the thread if it has been walked, and otherwise dots.
func (m *Islands) paintWay(level int, walked bool) {
	x, y := m.Stop(level)
	toX, toY := m.Stop(level + 1)
	steps := round(math.Hypot(float64(toX-x), float64(toY-y))) / 4
	ink := inks['t']
	if walked {
		steps, ink = steps*6, inks['r']
	}
	for _, down := range [...]int{1, 0} {
		for step := range steps {
			if x, y := m.along(float64(level) + float64(step)/float64(steps)); down == 0 {
				m.plot(x, y, shining|ink)
			} else if m.holds(x, y+1) {
				m.plot(x, y+1, shining|m.land.pixels[(y+1)*m.Width+x].shade(55))
			}
		}
	}
}

// ripple returns smooth noise from -1 to 1, with bumps about size pixels apart.
func ripple(x, y, size, salt int) float64 {
	corner := func(dx, dy int) float64 { return float64(scatter(x/size+dx, y/size+dy, salt)&0xff)/128 - 1 }
	across, down := float64(x%size)/float64(size), float64(y%size)/float64(size)
	return (corner(0, 0)*(1-across)+corner(1, 0)*across)*(1-down) + (corner(0, 1)*(1-across)+corner(1, 1)*across)*down
}

// relief returns how far inside an island's coast a pixel is, and how far inside its hill. Outside they are negative.
func relief(nth, x, y int) (coast, hill float64) {
	within := func(centreX, centreY int, wide, tall float64) float64 {
		return 1 - math.Hypot(float64(x-centreX)/wide, float64(y-centreY)/tall)
	}
	rough := ripple(x, y, 13, nth) + 0.4*ripple(x, y, 5, nth)
	coast = within(64, 45, 51, 25) + 0.15*rough
	for _, at := range stops {
		coast = max(coast, 0.5*within(at[0], at[1]+1, 13, 11)+0.06*rough)
	}
	hill = within(64, 28, 23, 10) + 0.16*rough
	return max(coast, 0.4*hill+0.12), hill
}

func (m *Islands) paintIsland(nth int) {
	look, c := islands[nth], &m.land
	left, top, _ := m.place(nth)
	// tier is 0 at sea, 1 on the plain and 2 on the hill.
	tier := make([]int8, islandWidth*islandHeight)
	for i := cliffHeight * islandWidth; i < len(tier); i++ {
		x, y := i%islandWidth, i/islandWidth
		coast, hill := relief(nth, x, y)
		if hill > 0 {
			tier[i] = 2
		} else if coast > 0 {
			tier[i] = 1
		}
		drop := 1
		for drop <= cliffHeight && tier[i-drop*islandWidth] <= tier[i] {
			drop++
		}
		var paint colour
		// The shallows lie round the foot of the cliffs, and end before the next island's begin.
		foot, _ := relief(nth, x, y-cliffHeight)
		depth := -max(coast, foot) + 0.04*float64(max(0, 7-min(x, islandWidth-1-x)))
		switch chequer := float64((x + y) & 1); {
		case drop == 1:
			paint = look.grass.shade(62)
		case drop <= cliffHeight:
			paint = look.cliff.shade(118 - 9*drop - scatter(x/2, nth, 8)%3*11)
		case tier[i] > 0 && (tier[i-islandWidth] < tier[i] || tier[i-1] < tier[i]):
			paint = look.grass.shade(135)
		case tier[i] > 0:
			percent := 84 + 12*int(tier[i])
			if ripple(x, 2*y, 11, nth+9)+0.12*chequer > 0.3 {
				percent += 9
			}
			if scatter(x, y, nth)%37 == 0 {
				percent -= 16
			}
			paint = look.grass.shade(percent)
		case depth < 0.04:
			paint = 0x9fd4de
		case depth < 0.11+0.02*chequer:
			paint = 0x2b7396
		case depth < 0.21+0.03*chequer:
			paint = 0x1a4570
		default:
			continue
		}
		c.plot(left+x, top+y, paint)
	}
	for y := 16; y < islandHeight-12; y += 5 {
		for x := 8 + y%2*4; x < islandWidth-8; x += 8 {
			luck := scatter(x, y, nth)
			x, y := x+luck%4, y+luck>>4%3
			coast, hill := relief(nth, x, y)
			isInland := coast > 0.07 && y < 41 && min(x, islandWidth-x) > 28
			if isInland && hill < -0.25 && luck>>8%4 != 0 {
				c.stand(look.tree, left+x, top+y)
			} else if coast > 0.1 && hill < -0.7 && luck>>8%3 == 0 { // a tuft
				c.darken(left+x, top+y, 1, 2, 78)
				c.darken(left+x+2, top+y-1, 1, 3, 78)
			}
		}
	}
	c.stand(look.landmark, left+64, top+32)
}

// stand draws a sprite with the middle of its foot at x,y, and its shadow.
func (c *Canvas) stand(s sprite, x, y int) {
	width := strings.IndexByte(string(s[1:]), '\n')
	c.darken(x-width/3, y-1, width*2/3+2, 2, 74)
	c.stamp(s, x-width/2, y-len(s)/(width+1), 0)
}
