package link

import (
	"errors"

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
		return "needs the square shape, not " + s.Shape().Name
	case generator.Needs > s.Shape().Rows:
		return "needs the rows of the square or hex shape, not " + s.Shape().Name
	case generate.IsMap(generator) && s.Int(settings.Floors) > 1:
		return "needs one floor"
	case s.Has(settings.Mask):
		return "needs whole rows, which a mask breaks"
	case s.Int(settings.Regions) > 1:
		return "needs whole rows, which regions break"
	}
	return ""
}

func buildLayout(s settings.Settings, options Options) (*shape.Layout, error) {
	spec := s.Spec()
	if p := options.Previous; p != nil && !p.Given && p.Settings.Get(settings.Mask) == s.Get(settings.Mask) {
		if l := p.Generation().Layout(); l.Shape == spec.Shape && l.Size == spec.Size && l.Floors == spec.Floors && l.Regions == spec.Regions && l.Seed == spec.Seed {
			return l, nil
		}
	}
	if spec.Shape.Solid && spec.Floors > 1 {
		return nil, settings.Floors.Refuse(s.Get(settings.Floors), "floors are for flat shapes, and a "+spec.Shape.Name+" is a solid")
	}
	err := spec.CheckSize()
	if err != nil {
		return nil, settings.Size.Refuse(s.Get(settings.Size), err.Error())
	}
	if s.Has(settings.Mask) {
		spec.Mask, err = mazefile.UnpackMask(s.Get(settings.Mask), spec.Shape, spec.Size, options.Pace)
		if err != nil {
			return nil, errors.New("the mask setting cannot be used: " + err.Error())
		}
	}
	layout, err := spec.Build(options.Pace)
	if err != nil {
		return nil, settings.Size.Refuse(s.Get(settings.Size), "such a "+spec.Shape.Name+" maze cannot be made: "+err.Error())
	}
	return layout, nil
}

// SpecOf returns the layout that a link describes, without its mask. It suits mazefile.Options.SpecOf.
func SpecOf(text string) (shape.Spec, error) {
	s, _, err := settings.Settings{}.Merge(text)
	return s.Spec(), err
}
