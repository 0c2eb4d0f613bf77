// Package choices says which choices of a maze go together, so that a control can explain or make room for one.
package choices

import (
	"errors"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/solve"
	"clew/wasm/internal/model/plans"
)

// Reshaped returns s with another shape, less whatever only made sense on the old one.
func Reshaped(s settings.Settings, name string) settings.Settings {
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

// ShapeMisfit says what rules a shape out, as in "not with Eller", or returns "".
// needsSquares names anything besides the settings and generators that does.
func ShapeMisfit(option *shape.Shape, s settings.Settings, generators []*maze.Algorithm, needsSquares string) string {
	if option.Name != "square" && s.IsOn(settings.Diagonal) {
		return "not with diagonal moves"
	}
	if option.Name != "square" && needsSquares != "" {
		return "not with " + needsSquares
	}
	for _, generator := range slices.Backward(generators) {
		if generator != nil && generator.Needs > option.Rows {
			return "not with " + generator.Title
		}
	}
	return ""
}

// FloorsMisfit says why a maze cannot have a second floor, or returns "".
func FloorsMisfit(s settings.Settings) string {
	switch {
	case s.Shape().Solid:
		return "flat shapes only"
	case s.MakesMap():
		return "a map has one floor"
	case s.IsOn(settings.Diagonal):
		return "not with diagonal moves"
	}
	return ""
}

// SolverMisfit says why a solver, or the choices of search in s, do not suit a plan, or returns "". The solver may be "".
func SolverMisfit(mazes *plans.Cache, plan *link.Plan, solver string, s settings.Settings) string {
	if refusal, ok := errors.AsType[*settings.Error](mazes.CanSolve(plan, solver, s)); ok {
		return strings.TrimPrefix(refusal.Reason, "it ")
	}
	return ""
}

// WithoutUnfitSolver drops a solver that the diagonal moves or mud in s rule out.
func WithoutUnfitSolver(s settings.Settings, hasMud bool) settings.Settings {
	solver := solve.Named(s.Get(settings.Solve))
	if solver == nil {
		return s
	}
	lacksDiagonals := s.IsOn(settings.Diagonal) && !solver.Traits.Has(maze.TakesDiagonal)
	if lacksDiagonals || hasMud && solver.Traits.Has(maze.NeedsEvenCosts) {
		return s.Without(settings.Solve)
	}
	return s
}

// Applies reports whether loops or mud can change a maze. An opened one has its own, and a map has no dead ends to open.
func Applies(k settings.Key, s settings.Settings) bool {
	return !s.Has(settings.Maze) && (k != settings.Loops || !s.MakesMap())
}

// SameCells reports whether two layouts number their cells alike, so that a cursor can stay. The first may be nil.
func SameCells(a, b *shape.Layout) bool {
	return a != nil && a.Shape == b.Shape && a.Size == b.Size && a.Floors == b.Floors
}
