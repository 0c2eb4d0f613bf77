package solid

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
)

const (
	// eyeDistance is from the solid's middle, in radii. The eye never comes closer:
	// zooming magnifies the picture, so it cannot end up inside the solid.
	eyeDistance = 4.5
	// fill is the share of the window's shorter side that a radius may take.
	fill = 0.485
	// fewestCells is how many cells span the window when zoomed right in.
	fewestCells = 3
)

// A Camera looks at a mesh through a window, whose size is in pixels.
type Camera struct {
	Width, Height float64

	mesh *mesh.Mesh
	// The screen's directions, in the solid's own space.
	right, up, toward vector
	zoom              float64
	// pan is the point of the picture at the middle of the window, in radii.
	panX, panY float64
	// ceiling cuts away whatever is nearer than this, in radii.
	ceiling float64
	// torch is how far the light at the middle of the window reaches, in radii; 0 in daylight.
	torch float64
	// interest is the average direction from which the action has lately been best seen.
	interest vector
}

// NewCamera returns a camera that shows the whole solid.
func NewCamera(m *mesh.Mesh) *Camera {
	c := &Camera{mesh: m, Width: 1, Height: 1}
	c.Reset()
	return c
}

// Reset shows the whole solid from the front, above and a little to one side.
func (c *Camera) Reset() {
	toward := vector{X: 0.62, Y: 0.55, Z: 1}
	if c.mesh.Holed {
		toward = vector{X: 0.45, Y: 1.35, Z: 1}
	}
	c.aim(toward, vector{Y: 1})
	c.zoom = 1
	c.panX, c.panY = 0, 0
	c.ceiling = 2
	c.interest = vector{}
}

// Inherit takes over the angle of the camera of an earlier maze on the same shape.
func (c *Camera) Inherit(earlier *Camera) {
	if earlier != nil && earlier.mesh.Layout.Shape == c.mesh.Layout.Shape {
		c.aim(earlier.toward, earlier.up)
	}
}

func (c *Camera) aim(toward, up vector) {
	c.toward = toward.Unit()
	c.right = up.Cross(c.toward).Unit()
	c.up = c.toward.Cross(c.right)
}

// orbit carries the eye round an axis.
func (c *Camera) orbit(axis vector, angle float64) {
	axis = axis.Unit()
	sin, cos := math.Sincos(angle)
	turn := func(v vector) vector {
		return v.Times(cos).Plus(sin, axis.Cross(v)).Plus((1-cos)*axis.Dot(v), axis)
	}
	c.aim(turn(c.toward), turn(c.up))
}

// scale returns the pixels in a radius.
func (c *Camera) scale() float64 { return fill * c.zoom * max(1, min(c.Width, c.Height)) }

// Drag rolls the solid so that its near side moves about this many pixels.
func (c *Camera) Drag(dx, dy float64) {
	if dx != 0 || dy != 0 {
		c.orbit(c.up.Times(-dx).Plus(-dy, c.right), math.Sqrt(dx*dx+dy*dy)/c.scale())
	}
}

// Zoom returns the magnification, where 1 fits the window.
func (c *Camera) Zoom() float64 { return c.zoom }

// ZoomAt magnifies the picture about a point of the window.
func (c *Camera) ZoomAt(factor, x, y float64) {
	x, y = x-c.Width/2, c.Height/2-y
	fixedX, fixedY := c.panX+x/c.scale(), c.panY+y/c.scale()
	c.zoom = max(1, min(c.zoom*factor, max(2, 2*c.mesh.Radius/fewestCells)))
	c.panTo(fixedX-x/c.scale(), fixedY-y/c.scale())
}

// ZoomBy magnifies about the part of the solid nearest the middle of the window,
// since the middle itself may be a hole.
func (c *Camera) ZoomBy(factor float64) {
	c.ZoomAt(factor, c.Width/2, c.Height/2)
	if factor > 1 {
		if cell, distance := c.nearest(c.Width/2, c.Height/2); distance > 1 && cell != maze.NoCell {
			x, y, _ := c.project(c.mesh.Centres[cell])
			c.panTo(x, y)
		}
	}
}

// panTo moves the picture, but ever less far as the whole solid comes to fit.
func (c *Camera) panTo(x, y float64) {
	reach := min(1, 1.5*max(0, 1-1/c.zoom))
	shrink := min(1, reach/max(math.Sqrt(x*x+y*y), 1e-9))
	c.panX, c.panY = x*shrink, y*shrink
}

// project returns a point's place in the picture, y upward, and its nearness, all in radii.
func (c *Camera) project(p vector) (x, y, near float64) {
	near = p.Dot(c.toward) / c.mesh.Radius
	grow := eyeDistance / (eyeDistance - near) / c.mesh.Radius
	return p.Dot(c.right) * grow, p.Dot(c.up) * grow, near
}

// bestView returns a direction from which a cell is in plain sight. Where there is a
// choice of side, or of looking over or under the ring, it is the nearest one.
func (c *Camera) bestView(cell maze.Cell) vector {
	m := c.mesh
	normal := m.Ups[cell].Unit()
	if !m.Holed {
		return normal
	}
	outward, best := vector{X: m.Centres[cell].X, Z: m.Centres[cell].Z}.Unit(), c.toward.Times(-1)
	for _, choice := range [...][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		view, over := normal.Times(choice[0]), choice[1]
		if choice[0] < 0 && m.Backing != mesh.TwoSided || view.Y*over < -0.25 {
			continue
		}
		view.Y += over * (0.5 + 0.9*max(0, -view.Dot(outward)))
		if view.Unit().Dot(c.toward) >= best.Dot(c.toward) {
			best = view.Unit()
		}
	}
	return best
}

// Follow turns towards a cell for some seconds, and reports whether there is more
// turning to do. It aims at the average of where the action has been, so that an
// algorithm that leaps about does not shake the picture.
func (c *Camera) Follow(cell maze.Cell, seconds float64) bool {
	const (
		memory   = 0.3 // seconds
		topSpeed = 2.2 // radians a second
	)
	best := c.bestView(cell)
	c.interest = c.interest.Plus(1-math.Exp(-seconds/memory), best.Plus(-1, c.interest))
	slack := 0.6 / max(1, c.zoom) // no need to turn for what can be seen well enough
	excess := func(view vector) float64 { return math.Acos(max(-1, min(view.Unit().Dot(c.toward), 1))) - slack }
	sure := c.interest.Dot(c.interest)
	if angle := min(4*excess(c.interest), topSpeed) * sure * seconds; angle > 0 {
		c.orbit(c.toward.Cross(c.interest).Plus(1e-6, c.up), angle)
		lean := math.Atan2(c.right.Y, c.up.Y) * (1 - c.toward.Y*c.toward.Y)
		c.orbit(c.toward, -max(-angle, min(lean, angle))) // come back upright on the way
	}
	x, y, _ := c.project(c.mesh.Centres[cell])
	oldX, oldY, share := c.panX, c.panY, (1-math.Exp(-3*seconds))*sure
	c.panTo(oldX+(x-oldX)*share, oldY+(y-oldY)*share)
	panning := (math.Abs(c.panX-oldX)+math.Abs(c.panY-oldY))*c.scale() > 6*seconds
	return excess(best) > 0.02 || best.Dot(c.interest) < 0.99 || panning
}

// Face turns at once as far as following a cell would.
func (c *Camera) Face(cell maze.Cell) {
	for i := 0; i < 400 && c.Follow(cell, 0.05); i++ {
	}
}

// AppendView appends what the shaders need for a frame, as float32s: the rows of the
// rotation over the radius; the stretch and pan of the picture in x and y; the eye's
// distance and the ceiling; four colours; and the torch's reach.
func (c *Camera) AppendView(buf []byte, ground draw.Colour, palette *draw.Palette) []byte {
	for _, row := range [...]vector{c.right, c.up, c.toward} {
		row = row.Times(1 / c.mesh.Radius)
		buf = appendFloats(buf, row.X, row.Y, row.Z)
	}
	buf = appendFloats(buf, 2*c.scale()/c.Width, 2*c.scale()/c.Height, c.panX, c.panY, eyeDistance, c.ceiling)
	for _, colour := range [...]draw.Colour{ground, palette.Ink, palette.Mud, palette.Accent} {
		buf = appendFloats(buf, float64(colour>>16)/255, float64(colour>>8&255)/255, float64(colour&255)/255)
	}
	return appendFloats(buf, c.torch)
}
