//go:build js && wasm

package player

import (
	"strconv"

	"github.com/hexops/vecty"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/solve"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A ShapeRow is the controls for shape and size.
type ShapeRow struct {
	h.Core
	App *shell.App `vecty:"prop"`
	// Request says what to ask for, given the new settings.
	Request func(settings.Settings) shell.Request `vecty:"prop"`
	// A shape is disabled if it does not fit the Generators, by default the settings' own.
	Generators []*maze.Algorithm `vecty:"prop"`
}

// Render is part of vecty.Component.
func (r *ShapeRow) Render() vecty.ComponentOrHTML {
	app, s, generators := r.App, r.App.Wanted(), r.Generators
	if len(generators) == 0 {
		generators = append(generators, generate.Named(s.Get(settings.Gen), s.Get(settings.Pick)))
	}
	var shapes []h.Option
	for _, option := range shape.All() {
		shapes = append(shapes, h.Option{Value: option.Name, Text: option.Title})
		for _, generator := range generators {
			if generator != nil && generator.Needs > option.Rows {
				shapes[len(shapes)-1].Unfit = "not with " + generator.Title
			}
		}
	}
	// Another shape may be the very way out of a refused size, so that does not block it.
	reshape := func(name string) {
		app.Submit(r.Request(reshaped(app.Wanted(), name)), func(err error) { app.Complain(err) })
	}
	resize := app.Commit(settings.Size, func(s settings.Settings) shell.Request {
		return r.Request(s.Without(settings.Start, settings.Goal, settings.Mask))
	})
	return r.Show(h.El(".row.shape-row", h.Select(s.Get(settings.Shape), shapes, reshape, h.Label("Shape")),
		&widget.SizeField{Form: &app.Form, Shape: s.Shape(), Size: s.Size(), Commit: resize}))
}

// reshaped returns s with another shape, less whatever only made sense on the old one.
func reshaped(s settings.Settings, name string) settings.Settings {
	from, to := s.Shape(), shape.Named(name)
	s = s.With(settings.Shape, name).Without(settings.Start, settings.Goal, settings.Mask)
	if to.Solid {
		s = s.Without(settings.Floors, settings.Regions)
	}
	if from.Default != to.Default || from.Solid || to.Solid {
		s = s.Without(settings.Size)
	}
	return s
}

// FloorOptions lists the numbers of floors, with those that do not fit a shape disabled.
func FloorOptions(of *shape.Shape) (options []h.Option) {
	for n := 1; n <= 9; n++ {
		options = append(options, h.Option{Value: strconv.Itoa(n), Text: strconv.Itoa(n)})
		if n > 1 && of.Solid {
			options[n-1].Unfit = "flat shapes only"
		}
	}
	return options
}

// EndsOptions lists the ways to place the ends.
func EndsOptions() []h.Option {
	return h.Options("corners", "Corners", "farthest", "Farthest", "random", "Random")
}

// GeneratorOptions lists the generators, with those that do not fit the wanted maze disabled.
func GeneratorOptions(app *shell.App) (options []h.Option) {
	for _, generator := range generate.All() {
		options = append(options, h.Option{Value: generator.Name, Text: generator.Title, Unfit: link.Misfit(generator, app.Wanted())})
	}
	return withCustom(app, options, "My generator")
}

// SolverOptions lists the solvers.
func SolverOptions(app *shell.App) (options []h.Option) {
	for _, solver := range solve.All() {
		options = append(options, h.Option{Value: solver.Name, Text: solver.Title})
	}
	return withCustom(app, options, "My solver")
}

func withCustom(app *shell.App, options []h.Option, title string) []h.Option {
	if !app.HasCode() {
		return options
	}
	return append(options, h.Option{Value: settings.Custom, Text: title})
}
