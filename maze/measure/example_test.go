package measure_test

import (
	"fmt"
	"log"

	"clew/maze/link"
	"clew/maze/measure"
)

// A corridor has two dead ends and no junction.
func Example() {
	plan, err := link.Open("size=9x1&seed=week3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", measure.Of(plan.Maze(nil), nil))
	// Output:
	// {Cells:9 DeadEnds:2 Junctions:0 Route:8 Longest:8 AtLeast:false}
}
