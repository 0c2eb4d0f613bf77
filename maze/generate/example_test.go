package generate_test

import (
	"fmt"
	"log"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
)

// Some generators need rows, so ask before running one.
func Example() {
	layout, err := shape.Spec{Shape: shape.Named("circle"), Size: shape.Size{W: 4, H: 4}}.Build(nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"sidewinder", "prim"} {
		generator := generate.Named(name, "")
		if err := generator.Fits(layout.Graph); err != nil {
			fmt.Println(err)
			continue
		}
		steps := 0
		for range generator.Generate(maze.NewState(layout.Graph), maze.NewRandom("week3", "generate"), nil) {
			steps++
		}
		fmt.Println(name, "takes", steps, "steps")
	}
	// Output:
	// sidewinder needs square cells in whole rows
	// prim takes 44 steps
}
