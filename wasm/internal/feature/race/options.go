package race

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/words"
	"clew/wasm/internal/model/plans"
)

// An option is a choice that a lane can make for itself, if its solver has the trait.
type option struct {
	key   settings.Key
	trait maze.Traits
}

var options = [...]option{
	{settings.Heuristic, maze.TakesHeuristic}, {settings.Weight, maze.TakesWeight},
	{settings.Ties, maze.TakesTies}, {settings.Order, maze.TakesOrder},
}

// Options returns the choices that the algorithm of some name takes.
func Options(name string) (keys []settings.Key) {
	solver := solve.Named(name)
	for _, o := range options {
		if solver != nil && solver.Traits.Has(o.trait) {
			keys = append(keys, o.key)
		}
	}
	return keys
}

// Renamed returns a lane with another algorithm, and those of its choices that this takes.
func Renamed(lane settings.Lane, name string) settings.Lane {
	return settings.Lane{Name: name, Own: settings.Settings{}.WithKeysOf(lane.Own, Options(name)...)}
}

// Choose returns s with a choice made for lane i, or what is wrong with the value.
func Choose(s settings.Settings, i int, k settings.Key, value string) (settings.Settings, error) {
	lanes := s.Lanes()
	if i >= len(lanes) || !slices.Contains(Options(lanes[i].Name), k) {
		return s, nil // the lane has changed since its control was drawn
	}
	own, err := lanes[i].Own.Set(k, value)
	if own.Get(k) == s.Get(k) {
		own = own.Without(k)
	}
	lanes[i].Own = own
	return s.WithLanes(lanes), err
}

// Same reports whether two settings describe one race.
func Same(a, b settings.Settings) bool {
	return a.SameMaze(b) && a.Get(settings.Race) == b.Get(settings.Race) && a.Get(settings.Diagonal) == b.Get(settings.Diagonal) &&
		!slices.ContainsFunc(options[:], func(o option) bool { return a.Get(o.key) != b.Get(o.key) })
}

// Misfit says why a solver's lane cannot run on a plan, in words that follow its name, or returns "".
func Misfit(mazes *plans.Cache, plan *link.Plan, lane settings.Lane, s settings.Settings) string {
	for _, o := range options {
		if lane.Own.Has(o.key) && !slices.Contains(Options(lane.Name), o.key) {
			return "takes no " + string(o.key)
		}
	}
	if refusal, ok := mazes.CanSolve(plan, lane.Name, lane.In(s)).(*settings.Error); ok {
		if reason, ok := strings.CutPrefix(refusal.Reason, "it "); ok {
			return reason
		}
		return "cannot run: " + refusal.Reason
	}
	return ""
}

// FirstMisfit returns the first lane of a race of solvers that cannot run on a plan, with why, or "".
func FirstMisfit(mazes *plans.Cache, plan *link.Plan, s settings.Settings) string {
	for _, lane := range s.Lanes() {
		if why := Misfit(mazes, plan, lane, s); why != "" {
			return solverTitle(lane) + " " + why
		}
	}
	return ""
}

// NeedsSquares names a lane that could run on no other shape, or returns "".
func NeedsSquares(s settings.Settings) string {
	for _, lane := range s.Lanes() {
		solver, heuristic := solve.Named(lane.Name), lane.Own.Get(settings.Heuristic)
		measuresOnSquares := heuristic != "auto" && heuristic != "zero"
		ordersByCompass := lane.Own.Get(settings.Order) != settings.Order.Default()
		optionsNeedSquares := measuresOnSquares || ordersByCompass
		if solver != nil && (solver.Traits.Has(maze.NeedsSquares) || optionsNeedSquares) {
			return solverTitle(lane)
		}
	}
	return ""
}

// caption names the choices in which a lane is not the default, whether they are its own or the race's.
func caption(lane settings.Lane, s settings.Settings) string {
	var parts []string
	for _, k := range Options(lane.Name) {
		switch value := lane.In(s).Get(k); {
		case value == k.Default():
		case k == settings.Heuristic && value == "zero":
			parts = append(parts, "zero heuristic")
		case k == settings.Heuristic:
			parts = append(parts, words.Capitalised(value))
		case k == settings.Ties:
			parts = append(parts, "ties "+value+" in")
		default:
			parts = append(parts, string(k)+" "+value)
		}
	}
	return strings.Join(parts, ", ")
}

// solverTitle names a lane as its menu does, with the choices that are its own.
func solverTitle(lane settings.Lane) string {
	return titled(settings.Solve.Title(lane.Name), caption(lane, settings.Settings{}))
}

func titled(title, caption string) string {
	if caption == "" {
		return title
	}
	return title + " (" + caption + ")"
}

// Title returns the lane's algorithm with its choices, as in "A* (weight 2)".
func (l *Lane) Title() string { return titled(l.Run.Algorithm().Title, l.Caption) }
