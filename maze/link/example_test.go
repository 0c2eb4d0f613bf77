package link_test

import (
	"fmt"
	"log"

	"clew/maze/link"
	"clew/maze/solve"
)

// Each step of a run has a sentence.
func Example() {
	plan, err := link.Open("size=3x1&seed=week3")
	if err != nil {
		log.Fatal(err)
	}
	run := plan.Solving(solve.Named("bfs"), nil)
	for step := range run.Steps(run.NewState(), nil) {
		fmt.Println(run.Sentence(step))
	}
	// Output:
	// Put the start, 0,0, in the queue.
	// Took 0,0 from the front of the queue, 0 moves from the start. Added 1 unseen exit to the back.
	// Took 1,0 from the front of the queue, 1 move from the start. Added 1 unseen exit to the back.
	// Cell 2,0 is the goal. Tracing back gives the shortest route: 2 moves.
}
