package link

import (
	"fmt"
	"strconv"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// Misfit says why a generator cannot run on the layout that s describes, as in
// "needs square cells in rows", or returns "" if it can.
func Misfit(generator *maze.Algorithm, s settings.Settings) string {
	switch {
	case generator == nil || generator.Needs == maze.NoRows:
		return ""
	case generator.Needs > s.Shape().Rows && generator.Needs == maze.SquareRows:
		return "needs the square shape, not " + s.Shape().Title
	case generator.Needs > s.Shape().Rows:
		return "needs the rows of squares or hexagons, not " + s.Shape().Title
	case generate.IsMap(generator) && s.Int(settings.Floors) > 1:
		return "needs one floor"
	case s.Has(settings.Mask):
		return "needs whole rows, which an outline breaks"
	case s.Int(settings.Regions) > 1:
		return "needs whole rows, which regions break"
	}
	return ""
}

// spareLayout returns the layout of an earlier plan if it is the one described, or else nil.
func spareLayout(previous *Plan, d settings.Description) *shape.Layout {
	if previous == nil || previous.Given {
		return nil
	}
	before := previous.described
	sameCells := before.Shape == d.Shape && before.Size == d.Size && before.Mask == d.Mask
	sameParts := before.Floors == d.Floors && before.Regions == d.Regions && before.Spec().Seed == d.Spec().Seed
	if !sameCells || !sameParts {
		return nil
	}
	return previous.Generation().Layout()
}

func buildLayout(d settings.Description, options Options) (*shape.Layout, error) {
	if spare := spareLayout(options.Previous, d); spare != nil {
		return spare, nil
	}
	if d.Shape.Solid && d.Floors > 1 {
		return nil, settings.Floors.Refuse(strconv.Itoa(d.Floors), "floors are for flat shapes, and the "+d.Shape.Title+" is a solid")
	}
	spec := d.Spec()
	err := spec.CheckSize()
	if err != nil {
		return nil, refuseSize(d, err.Error())
	}
	if d.Mask != "" {
		spec.Mask, err = mazefile.UnpackMask(d.Mask, d.Shape, d.Size, options.Pace)
		if err != nil {
			return nil, fmt.Errorf("the mask setting cannot be used: %w", err)
		}
	}
	layout, err := spec.Build(options.Pace)
	if err != nil {
		return nil, refuseSize(d, "such a maze cannot be made: "+err.Error())
	}
	return layout, nil
}

func refuseSize(d settings.Description, reason string) error {
	size := settings.SizeText(d.Shape, d.Size)
	if d.Size.W != d.Size.H { // which is itself the fault, on a shape with one measure
		size = fmt.Sprintf("%dx%d", d.Size.W, d.Size.H)
	}
	return settings.Size.Refuse(size, reason)
}

// SpecOf returns the layout that a link describes, without its mask. It suits mazefile.Options.SpecOf.
func SpecOf(text string) (shape.Spec, error) {
	s, _, err := settings.Settings{}.Merge(text)
	return s.Spec(), err
}
