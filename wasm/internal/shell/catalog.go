//go:build js && wasm

package shell

import (
	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
	"clew/maze/solve"
)

// catalog is what the API call of that name returns.
func catalog() map[string]any {
	var shapes, generators, solvers []any
	for _, s := range shape.All() {
		shapes = append(shapes, s.Name)
	}
	for _, generator := range generate.All() {
		var fitting []any
		for _, s := range shape.All() {
			if generator.Needs <= s.Rows {
				fitting = append(fitting, s.Name)
			}
		}
		generators = append(generators, map[string]any{"name": generator.Name, "shapes": fitting})
	}
	var maps []any
	for _, m := range generate.Maps() {
		maps = append(maps, map[string]any{"name": m.Name, "shapes": []any{"square"}})
	}
	for _, solver := range solve.All() {
		entry := map[string]any{"name": solver.Name, "shapes": shapes, "optimal": nil, "diagonal": solver.Traits.Has(maze.TakesDiagonal)}
		if solver.Traits.Has(maze.NeedsSquares) {
			entry["shapes"] = []any{"square"}
		}
		if solver.Optimal != "" {
			entry["optimal"] = solver.Optimal
		}
		solvers = append(solvers, entry)
	}
	return map[string]any{"shapes": shapes, "generators": generators, "maps": maps, "solvers": solvers}
}
