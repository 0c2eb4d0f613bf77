//go:build js && wasm

package player

import (
	"slices"

	"github.com/hexops/vecty"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/solve"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/choices"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// The classics head their lists.
var (
	classicShapes     = []string{"square", "hex", "triangle", "circle"}
	classicGenerators = []string{"backtracker", "kruskal", "prim", "wilson", "division", settings.Custom}
	classicSolvers    = []string{"dfs", "bfs", "dijkstra", "astar", "greedy", "wall-follower", settings.Custom}
)

// classicsFirst puts every option that is not a classic under "More".
func classicsFirst(options []h.Option, classics []string) []h.Option {
	var first, more []h.Option
	for _, option := range options {
		if slices.Contains(classics, option.Value) {
			first = append(first, option)
		} else {
			option.Group = "More"
			more = append(more, option)
		}
	}
	return append(first, more...)
}

// A ShapeRow is the controls for shape and size.
type ShapeRow struct {
	h.Core
	Controls *shell.Controls `vecty:"prop"`
	// Then says what to ask for, given the new settings.
	Then controller.Change `vecty:"prop"`
	// A shape is disabled if it does not fit the Generators, by default the settings' own.
	Generators []*maze.Algorithm `vecty:"prop"`
	// NeedsSquares names anything else that rules out the other shapes.
	NeedsSquares string `vecty:"prop"`
}

// Render is part of vecty.Component.
func (r *ShapeRow) Render() vecty.ComponentOrHTML {
	s, generators := r.Controls.Controller.Pending(), r.Generators
	if len(generators) == 0 {
		generators = append(generators, s.Generator())
	}
	var shapes []h.Option
	for _, option := range shape.All() {
		shapes = append(shapes, h.Option{Value: option.Name, Text: option.Title, Unfit: choices.ShapeMisfit(option, s, generators, r.NeedsSquares)})
	}
	then := r.Then
	resize := r.Controls.Commit(settings.Size, func(s settings.Settings) controller.Request {
		return then(s.Without(settings.Start, settings.Goal, settings.Mask))
	})
	return r.Show(h.El(".row.shape-row", h.Select(s.Get(settings.Shape), classicsFirst(shapes, classicShapes), r.reshape, h.Label("Shape")),
		&widget.SizeField{Form: &r.Controls.Form, Shape: s.Shape(), Size: s.Size(), Commit: resize}))
}

func (r *ShapeRow) reshape(name string) {
	then := r.Then
	r.Controls.Controller.Ask(func(s settings.Settings) controller.Request { return then(choices.Reshaped(s, name)) })
}

// FloorOptions lists the numbers of floors, with those that do not fit a maze disabled.
func FloorOptions(s settings.Settings) []h.Option {
	options := h.NumberOptions(9)
	for i := 1; i < len(options); i++ {
		options[i].Unfit = choices.FloorsMisfit(s)
	}
	return options
}

// EndsOptions lists the ways to place the ends.
func EndsOptions() []h.Option {
	return h.Options("corners", "Corners", "farthest", "Farthest", "random", "Random", "apart", "Far apart")
}

// HeuristicOptions lists the heuristics after the automatic one, which is given its title.
func HeuristicOptions(auto string) []h.Option {
	return h.Options("auto", auto, "manhattan", "Manhattan", "euclidean", "Euclidean", "octile", "Octile", "chebyshev", "Chebyshev", "zero", "Zero")
}

// TiesOptions lists the ways to break a tie.
func TiesOptions() []h.Option {
	return h.Options("nearest", "Smallest h", "first", "Oldest", "last", "Newest")
}

// GeneratorOptions lists the generators, with those that do not fit the pending maze disabled.
func GeneratorOptions(c *controller.Controller) []h.Option {
	return classicsFirst(withCustom(c, fitting(c.Pending(), generate.All(), ""), settings.Gen), classicGenerators)
}

// MakerOptions lists the generators, then the makers of maps.
func MakerOptions(c *controller.Controller) []h.Option {
	return append(GeneratorOptions(c), fitting(c.Pending(), generate.Maps(), "Maps")...)
}

func fitting(s settings.Settings, generators []*maze.Algorithm, group string) (options []h.Option) {
	for _, generator := range generators {
		options = append(options, h.Option{Value: generator.Name, Text: generator.Title, Group: group, Unfit: link.Misfit(generator, s)})
	}
	return options
}

// SolverOptions lists the solvers, with those that do not fit the plan on screen disabled.
func SolverOptions(c *controller.Controller, plan *link.Plan) (options []h.Option) {
	for _, solver := range solve.All() {
		options = append(options, h.Option{Value: solver.Name, Text: solver.Title})
	}
	options = withCustom(c, options, settings.Solve)
	for i, option := range options {
		options[i].Unfit = choices.SolverMisfit(c.Plans(), plan, option.Value, c.Shown())
	}
	return classicsFirst(options, classicSolvers)
}

// withCustom adds the student's own algorithm, if students can write one.
func withCustom(c *controller.Controller, options []h.Option, k settings.Key) []h.Option {
	if c.Plans().Programs() == nil {
		return options
	}
	return append(options, h.Option{Value: settings.Custom, Text: k.Title(settings.Custom)})
}
