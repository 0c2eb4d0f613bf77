//go:build js && wasm

package player

import (
	"strconv"
	"strings"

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
	// NeedsSquares names anything else that rules out the other shapes.
	NeedsSquares string `vecty:"prop"`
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
		if r.NeedsSquares != "" && option.Name != "square" {
			shapes[len(shapes)-1].Unfit = "not with " + r.NeedsSquares
		}
		if s.Get(settings.Diagonal) == "on" && option.Name != "square" {
			shapes[len(shapes)-1].Unfit = "not with diagonal moves"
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
	if solver := solve.Named(s.Get(settings.Solve)); solver != nil && solver.Traits.Has(maze.NeedsSquares) {
		s = s.Without(settings.Solve)
	}
	s = s.Without(settings.Order, settings.Heuristic)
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
	return h.Options("corners", "Corners", "farthest", "Farthest", "random", "Random", "apart", "Well apart")
}

// GeneratorOptions lists the generators, with those that do not fit the wanted maze disabled.
func GeneratorOptions(app *shell.App) []h.Option {
	return withCustom(app, fitting(app, generate.All(), ""), "My generator")
}

// MakerOptions lists the generators, then the makers of maps.
func MakerOptions(app *shell.App) []h.Option {
	return append(GeneratorOptions(app), fitting(app, generate.Maps(), "Maps")...)
}

func fitting(app *shell.App, generators []*maze.Algorithm, group string) (options []h.Option) {
	for _, generator := range generators {
		options = append(options, h.Option{Value: generator.Name, Text: generator.Title, Group: group, Unfit: link.Misfit(generator, app.Wanted())})
	}
	return options
}

// SolverOptions lists the solvers, with those that do not fit the maze on screen disabled.
func SolverOptions(app *shell.App) (options []h.Option) {
	for _, solver := range solve.All() {
		options = append(options, h.Option{Value: solver.Name, Text: solver.Title})
	}
	options = withCustom(app, options, "My solver")
	for i, option := range options {
		options[i].Unfit = Unfit(app, option.Value, app.Settings())
	}
	return options
}

// Unfit says why a solver, with the choices of search in s, does not suit the maze on screen, or returns "".
func Unfit(app *shell.App, solver string, s settings.Settings) string {
	if refusal, ok := app.Plans().CanSolve(app.View().Shown().Plan, solver, s).(*settings.Error); ok {
		return strings.TrimPrefix(refusal.Reason, "it ")
	}
	return ""
}

func withCustom(app *shell.App, options []h.Option, title string) []h.Option {
	if !app.HasCode() {
		return options
	}
	return append(options, h.Option{Value: settings.Custom, Text: title})
}
