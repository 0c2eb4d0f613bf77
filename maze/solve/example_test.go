package solve_test

import (
	"fmt"
	"log"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/solve"
)

// A solver leaves its route as the thread.
func Example() {
	reading, err := mazefile.Read([]byte("#####\n#S  #\n### #\n#G  #\n#####"), mazefile.Options{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	m := reading.Maze
	state := m.State()
	for range solve.Named("astar").Solve(m, state, maze.NewRandom("", "solve"), nil) {
	}
	fmt.Println(m.SolvedBy(state), state.Thread())
	// Output:
	// true [6 7 8 13 18 17 16]
}
