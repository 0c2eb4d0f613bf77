package figure

import (
	"math"

	"clew/maze/draw"
	"clew/maze/shape"
)

// A Size is the room for a sheet, in pixels.
type Size struct {
	Width, Height float64
	// Ratio is how many pixels make a CSS pixel, which sets the size of text and lines.
	Ratio float64
}

// The sizes of each kind of figure.
var (
	Drawing   = Size{1920, 1080, 1.5}
	Animation = Size{960, 720, 1}
	Paper     = Size{1080, 760, 1.25}
)

// In CSS pixels.
const (
	margin, mapMargin      = 16, 14
	titleSize, captionSize = 19, 14
	headHeight             = 44
	legendSize, legendRow  = 14, 22
	// narrowestPanel leaves a thin maze room for its words, and widestCell keeps a tiny one from filling a sheet.
	narrowestPanel, widestCell = 520, 140
)

// smallestRatio is how far lines and text may shrink so that a cell's numbers fit in it.
const smallestRatio = 0.6

// A Sheet is where everything goes in a figure. One serves every frame of an animation.
type Sheet struct {
	Width, Height float64
	Slots         []Slot
	ratio         float64
}

// A Slot is the place of one panel. Its Camera draws the maze, whose top left corner is At.
type Slot struct {
	Camera       draw.Camera
	At           draw.Point
	head, legend shape.Rect
}

// A Text is written from its left end, about the height of its middle.
type Text struct {
	At     draw.Point
	Size   float64
	Colour draw.Colour
	Bold   bool
	Text   string
}

// Arrange puts panels in whichever grid shows their cells largest.
func Arrange(panels []Panel, size Size, palette *draw.Palette) (best *Sheet) {
	if len(panels) > 2 {
		size.Ratio *= 0.75 // or the words would take as much room as the mazes
	}
	for columns := len(panels); columns > 0; columns-- {
		sheet := arrangeIn(columns, panels, size, palette)
		if best == nil || sheet.Slots[0].Camera.Scale > best.Slots[0].Camera.Scale {
			best = sheet
		}
	}
	return best
}

func arrangeIn(columns int, panels []Panel, size Size, palette *draw.Palette) *Sheet {
	r, view, rows := size.Ratio, panels[0].view(), (len(panels)+columns-1)/columns
	across, down := view.Max.X-view.Min.X, view.Max.Y-view.Min.Y
	roomX, roomY := (size.Width-margin*r)/float64(columns)-margin*r, (size.Height-margin*r)/float64(rows)-margin*r
	pad := panels[0].padding(r)

	// A longer legend makes a smaller maze, and so a narrower legend.
	var scale, width, legendHeight float64
	for lines, fits := 1, false; !fits && lines <= 4; lines++ {
		legendHeight = float64(lines) * legendRow * r
		scale = min((roomX-pad)/across, (roomY-pad-headHeight*r-legendHeight)/down, widestCell*r)
		if math.Floor(scale) > 0.85*scale {
			scale = math.Floor(scale) // cells of one size look calmer
		}
		width, fits = math.Floor(min(roomX, max(across*scale+pad, narrowestPanel*r))), true
		for _, p := range panels {
			_, needed := flow(entriesOf(p, palette, math.Inf(1)), legendSize*r, width)
			fits = fits && needed <= lines
		}
	}
	camera := cameraOn(view, scale, pad)
	strideX, strideY := width+margin*r, math.Floor(headHeight*r+camera.Height+legendHeight+margin*r)
	sheet := &Sheet{Width: float64(columns)*strideX + margin*r, Height: float64(rows)*strideY + margin*r, ratio: r}
	corner := draw.Point{X: margin * r, Y: margin * r}
	sheet.Width, sheet.Height = min(sheet.Width, size.Width), min(sheet.Height, size.Height)
	for i, p := range panels {
		x, y := corner.X+float64(i%columns)*strideX, corner.Y+float64(i/columns)*strideY
		slot := Slot{Camera: camera, At: draw.Point{X: x + math.Floor((width-camera.Width)/2), Y: y + math.Floor(headHeight*r)}}
		slot.head, slot.legend = box(x, y, width, headHeight*r), box(x, slot.At.Y+camera.Height, width, legendHeight)
		slot.Camera.Ratio = p.ratioAt(scale, r)
		sheet.Slots = append(sheet.Slots, slot)
	}
	return sheet
}

// cameraOn frames a view at a scale, with some pixels of padding across both its sides.
func cameraOn(view shape.Rect, scale, pad float64) draw.Camera {
	return draw.Camera{
		Width: math.Ceil((view.Max.X-view.Min.X)*scale + pad), Height: math.Ceil((view.Max.Y-view.Min.Y)*scale + pad), Scale: scale,
		Origin: draw.Point{X: math.Round(pad/2 - view.Min.X*scale), Y: math.Round(pad/2 - view.Min.Y*scale)},
	}
}

func (p Panel) padding(ratio float64) float64 {
	if p.View != (shape.Rect{}) {
		return 0 // the maze goes on beyond the view
	}
	return 2 * mapMargin * ratio
}

// ratioAt lowers a ratio a little, if that lets the panel's numbers fit its cells at a scale.
func (p Panel) ratioAt(scale, ratio float64) float64 {
	if snug := scale / p.Picture.Labels.NarrowestLabelled(); snug >= smallestRatio {
		return min(ratio, snug*0.999)
	}
	return ratio
}

func box(x, y, width, height float64) shape.Rect {
	return shape.Rect{Min: draw.Point{X: x, Y: y}, Max: draw.Point{X: x + width, Y: y + height}}
}

// textWidth is a generous guess, since an SVG is set in its reader's fonts.
func textWidth(text string, size float64) float64 { return 0.54 * size * float64(len([]rune(text))) }

// DrawBackground draws all but the mazes, and returns the words to write over that.
func (s *Sheet) DrawBackground(d *draw.Drawing, panels []Panel, palette *draw.Palette) (texts []Text) {
	d.Box(box(0, 0, s.Width, s.Height), palette.Card)
	for i, p := range panels {
		slot := s.Slots[i]
		line := func(text string, y, size float64, colour draw.Colour, bold bool) {
			size = min(size*s.ratio, (slot.head.Max.X-slot.head.Min.X)/textWidth(text, 1.1))
			texts = append(texts, Text{draw.Point{X: slot.head.Min.X, Y: slot.head.Min.Y + y*s.ratio}, size, colour, bold, text})
		}
		line(p.Title, 10, titleSize, palette.Ink, true)
		line(p.Caption, 33, captionSize, palette.Muted, false)
		entries := entriesOf(p, palette, slot.Camera.Scale/slot.Camera.Ratio)
		texts = append(texts, drawLegend(d, entries, slot.legend, legendSize*s.ratio, palette)...)
	}
	return texts
}
