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
	run, err := plan.Solving(solve.Named("bfs"), plan.Settings, nil)
	if err != nil {
		log.Fatal(err)
	}
	state := run.NewState()
	for step := range run.Steps(state, nil) {
		fmt.Println(run.Sentence(step, state))
	}
	// Output:
	// Put the start, 0,0, in the queue.
	// Took 0,0 from the front of the queue, 0 moves from the start. Discovered 1,0, now at the back of the queue.
	// Took 1,0 from the front of the queue, 1 move from the start. Discovered 2,0, now at the back of the queue.
	// Cell 2,0 is the goal. Tracing back gives the shortest route: 2 moves.
}
