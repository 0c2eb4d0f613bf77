package rules

import (
	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/feature/print/worksheet"
	"clew/wasm/internal/model/outline"
)

// OwnOutline is the choice of a word or a picture.
const OwnOutline = "own"

// An Outline remembers the figure behind a mask, so that another age, size or shape can have it too.
type Outline struct {
	Sizes *outline.Sizes
	// mask has the cells of figure, which is nil if that is not known. title is a ready-made one's, or OwnOutline.
	mask, title string
	figure      *outline.Figure
	// askedOver is set when the user has chosen a word or a picture, to the mask that it will replace.
	askedOver *string
}

// figureOf returns the figure that gave s its outline, or nil.
func (o *Outline) figureOf(s settings.Settings) *outline.Figure {
	if !hasOutline(s) {
		return nil
	}
	if s.Get(settings.Mask) != o.mask {
		o.mask = s.Get(settings.Mask)
		o.title, o.figure = OwnOutline, nil
		if ready := outline.Recognise(s); ready != nil {
			o.title, o.figure = ready.Title, ready.Figure()
		}
	}
	return o.figure
}

// with returns s inside a figure's cells, with its ends where they can have openings.
func (o *Outline) with(f *outline.Figure, title string, s settings.Settings, size shape.Size, absent []bool, pace maze.Pace) (settings.Settings, error) {
	s, err := outline.With(s, s.Shape(), size, absent, pace)
	if err == nil {
		o.mask = s.Get(settings.Mask)
		o.title, o.figure = title, f
	}
	return outline.EndsAtEdge(s, absent), err
}

// refitted returns s inside the present figure at a size that suits it, or else s as it is.
func (o *Outline) refitted(f *outline.Figure, s settings.Settings) settings.Settings {
	if size, absent, err := o.Sizes.Fit(f, s, nil); err == nil {
		if fitted, err := o.with(f, o.title, s, size, absent, nil); err == nil {
			return fitted
		}
	}
	return s
}

// CarriedTo returns s, which has a new shape or size, with the outline that was there before if it can have it.
func (o *Outline) CarriedTo(s, before settings.Settings) settings.Settings {
	f := o.figureOf(before)
	switch {
	case f == nil || worksheet.CheckSize(s) != nil:
		return s
	case s.Shape() != before.Shape():
		return o.refitted(f, s.Without(settings.Size))
	}
	if absent, err := f.Cells(s.Shape(), s.Size(), nil); err == nil {
		if resized, err := o.with(f, o.title, s, s.Size(), absent, nil); err == nil {
			return resized
		}
	}
	return s
}

// hasOutline reports whether s has a mask that no opened or edited maze overrules.
func hasOutline(s settings.Settings) bool { return s.Has(settings.Mask) && !s.Has(settings.Maze) }

// Chosen returns the title of the outline that s has or is about to get, or "".
func (o *Outline) Chosen(s settings.Settings) string {
	if o.askedOver != nil && *o.askedOver != s.Get(settings.Mask) {
		o.askedOver = nil
	}
	o.figureOf(s)
	switch {
	case s.Shape().Solid:
		return ""
	case o.askedOver != nil:
		return OwnOutline
	case !hasOutline(s):
		return ""
	}
	return o.title
}

// Choose notes the user's choice of a title, which for a word or a picture comes before its figure.
func (o *Outline) Choose(title string, s settings.Settings) {
	o.askedOver = nil
	if title == OwnOutline {
		o.askedOver = new(s.Get(settings.Mask))
	}
}

// Removed returns s as a plain maze, if it has an outline.
func (o *Outline) Removed(s settings.Settings) (plain settings.Settings, had bool) {
	if !hasOutline(s) {
		return s, false
	}
	size := o.Sizes.Plain(s, s.Size())
	plain = s.Without(settings.Mask, settings.Start, settings.Goal, settings.Size)
	hadNoSizeOfItsOwn := size == s.Size() && o.title != OwnOutline
	if s.Has(settings.Age) || hadNoSizeOfItsOwn {
		return plain, true
	}
	return plain.With(settings.Size, settings.SizeText(s.Shape(), size)), true
}

// Inside returns s inside a new figure, at a size that suits it.
func (o *Outline) Inside(f *outline.Figure, title string, s settings.Settings, pace maze.Pace) (settings.Settings, error) {
	if worksheet.CheckSize(s) != nil {
		s = s.Without(settings.Size)
	}
	size, absent, err := o.Sizes.Fit(f, s, pace)
	if err != nil {
		return s, err
	}
	return o.with(f, title, s, size, absent, pace)
}

// ForAge returns settings whose size, walls and difficulty follow an age, or are set free from one.
func (o *Outline) ForAge(before settings.Settings, age string) settings.Settings {
	s := before.With(settings.Age, age).Without(settings.Walls, settings.Challenge)
	switch figure := o.figureOf(before); {
	case age == "":
		s = s.WithMazeOf(before).With(settings.Challenge, "any")
	case figure != nil:
		s = o.refitted(figure, s.Without(settings.Size, settings.Mask, settings.Maze))
	case !hasOutline(s):
		s = s.Without(settings.Size, settings.Start, settings.Goal, settings.Mask, settings.Maze)
	default: // an outline from elsewhere keeps its size
		s = s.With(settings.Size, before.Get(settings.Size))
	}
	return s
}
