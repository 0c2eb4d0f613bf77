package draw

import (
	"math"

	"clew/maze"
	"clew/maze/shape"
)

// A Screen is a canvas with a hidden backing layer, which keeps the cells from
// one frame to the next.
type Screen interface {
	// DrawBacking runs commands on the backing, first making it this size.
	DrawBacking(width, height int, d *Drawing)
	// PutBacking copies rows of RGBA pixels to the backing from a row down, first making it this size.
	PutBacking(width, height, top int, rows []byte)
	// Show clears the canvas, stretches the backing over a rectangle, and draws markers on top.
	Show(background Colour, backing shape.Rect, markers *Drawing)
}

const (
	// mostVectorCells is how many cells in view can be drawn as vectors. More become pixels.
	mostVectorCells = 9000
	// fewVectorCells can be drawn afresh on every frame while the camera moves.
	fewVectorCells = 1500
	// reach is how far beyond its sides a cell's drawing goes, in cell widths.
	reach = 0.3
)

// A Painter keeps a screen showing a picture. It redraws only what is in view
// and has changed, which it finds by comparing, so it needs no word from the algorithm.
type Painter struct {
	sketch  sketch
	tiles   tiles
	raster  raster
	markers Drawing

	layout  *shape.Layout
	palette *Palette
	ground  Colour
	ruled   bool
	// latest is the camera last asked for, and backed the one that the backing was made with.
	latest, backed Camera
	inView         []cellRun
	cellsInView    int
}

type cellRun struct{ first, last maze.Cell }

// Paint shows p, and calls extra, if not nil, to draw over it. It works until over
// reports that time is up, and reports whether the screen is final; if not, call it again.
// changed says whether p may differ from the last call's.
func (pt *Painter) Paint(screen Screen, p *Picture, palette *Palette, camera Camera, changed bool, over func() bool, extra func(*Drawing, Camera)) (final bool) {
	// Another set of wall tiles on the same ground changes only the cells that look different.
	isSameGround := pt.layout != nil && p.Grid && pt.ruled && p.Layout.Size == pt.layout.Size
	if isSameGround && pt.cellsInView <= mostVectorCells {
		pt.layout = p.Layout
	}
	fresh := p.Layout != pt.layout || palette != pt.palette || p.Background(palette) != pt.ground
	moving := camera != pt.latest
	pt.ruled = p.Grid
	if fresh {
		pt.layout = p.Layout
		pt.palette, pt.ground = palette, p.Background(palette)
		pt.backed = Camera{}
		pt.raster.camera = Camera{}
	}
	if fresh || moving {
		pt.latest = camera
		pt.findCellsInView()
	}
	pt.sketch.begin(p, palette, camera)

	if pt.cellsInView > mostVectorCells {
		pt.tiles.forget()
		final = pt.raster.paint(screen, &pt.sketch, changed, over, &pt.backed)
	} else if !moving || pt.cellsInView <= fewVectorCells || !pt.backedNear(camera) {
		final = true
		pt.raster.camera = Camera{}
		pt.tiles.paint(screen, &pt.sketch, pt.inView, camera != pt.backed)
		pt.backed = camera
	}

	pt.markers.Reset()
	if pt.cellsInView > mostVectorCells {
		pt.sketch.addOverview(&pt.markers)
	}
	pt.sketch.addMarkers(&pt.markers)
	if extra != nil {
		extra(&pt.markers, camera)
	}
	var backing shape.Rect
	if pt.backed == camera {
		backing = camera.frame()
	} else if pt.backed.Scale > 0 {
		backing = camera.rectToScreen(pt.backed.rectToPlane(pt.backed.frame()))
	}
	screen.Show(pt.ground, backing, &pt.markers)
	return final
}

// backedNear reports whether sliding the backing would pass for a moving camera's view.
func (pt *Painter) backedNear(camera Camera) bool {
	if pt.backed.Scale == 0 || pt.backed.Width != camera.Width || pt.backed.Height != camera.Height {
		return false
	}
	slid, leeway := camera.rectToScreen(pt.backed.rectToPlane(pt.backed.frame())), camera.Width/5
	return max(math.Abs(slid.Min.X), math.Abs(slid.Min.Y), math.Abs(slid.Max.X-camera.Width), math.Abs(slid.Max.Y-camera.Height)) < leeway
}

func (pt *Painter) findCellsInView() {
	pt.inView, pt.cellsInView = pt.inView[:0], 0
	view := grown(pt.latest.rectToPlane(pt.latest.frame()), reach)
	// A maze one cell wide has millions of rows; their area tells that they are too many.
	bounds := pt.layout.Bounds()
	if min(view.Max.Y, bounds.Max.Y)-max(view.Min.Y, bounds.Min.Y) > 2*mostVectorCells {
		pt.cellsInView = math.MaxInt
		return
	}
	pt.layout.Within(view, func(first, last maze.Cell) {
		pt.cellsInView += int(last-first) + 1
		if pt.cellsInView <= mostVectorCells {
			pt.inView = append(pt.inView, cellRun{first, last})
		}
	})
}
