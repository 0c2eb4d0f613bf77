package draw

import (
	"math"

	"clew/maze"
)

// A PortalStyle is the symbol and colour that both ends of a portal share.
type PortalStyle struct {
	// Name is for reading aloud, as in "violet diamond".
	Name string
	// Colour is bright, to be drawn on a dark disc.
	Colour Colour
	symbol portalSymbol
}

// A portalSymbol is a polygon whose corners are in turn at the full radius and at a share of it.
type portalSymbol struct {
	name        string
	corners     int
	innerShare  float64
	firstCorner float64 // in turns from straight up
}

var portalSymbols = [...]portalSymbol{
	{"diamond", 4, 0.75, 0}, {"triangle", 3, 1, 0}, {"star", 10, 0.42, 0}, {"square", 4, 1, 0.125},
	{"cross", 8, 0.3, 0.125}, {"disc", 16, 1, 0}, {"wedge", 3, 1, 0.5}, {"sun", 16, 0.55, 0},
	{"spark", 8, 0.3, 0}, {"arrow", 3, 1, 0.25}, {"propeller", 6, 0.22, 0}, {"lozenge", 4, 0.42, 0.25},
	{"pentagon", 5, 1, 0},
}

// The numbers of symbols and colours share no factor, so 91 portals all differ.
var (
	portalColours     = [...]Colour{0xd9a1ff, 0x6fd0ff, 0xffd75e, 0x7fe6a0, 0xff9ec4, 0xffab66, 0xe8e8f0}
	portalColourNames = [...]string{"violet", "blue", "yellow", "green", "pink", "orange", "silver"}
)

// PortalStyleOf returns the style of a portal.
func PortalStyleOf(portal maze.Edge) PortalStyle {
	symbol, colour := portalSymbols[int(portal)%len(portalSymbols)], int(portal)%len(portalColours)
	return PortalStyle{portalColourNames[colour] + " " + symbol.name, portalColours[colour], symbol}
}

// Outline returns the corners of the symbol, round 0,0 and within a radius of 1.
func (p PortalStyle) Outline() []Point {
	corners := make([]Point, p.symbol.corners)
	for i := range corners {
		radius := 1.0
		if i&1 == 1 {
			radius = p.symbol.innerShare
		}
		sin, cos := math.Sincos(2 * math.Pi * (p.symbol.firstCorner + float64(i)/float64(len(corners))))
		corners[i] = Point{X: radius * sin, Y: -radius * cos}
	}
	return corners
}

// Trace adds the symbol to d's path.
func (p PortalStyle) Trace(d *Drawing, centre Point, radius float64) {
	pen := d.Move
	for _, corner := range p.Outline() {
		pen(shifted(centre, corner.X*radius, corner.Y*radius))
		pen = d.Line
	}
	d.Close()
}
