package scenario_test

import (
	"fmt"

	"clew/maze/mazefile"
	"clew/maze/scenario"
)

func Example() {
	room, _ := mazefile.Read([]byte("type octile\nheight 2\nwidth 3\nmap\n...\n...\n"), mazefile.Options{}, nil)
	list, _ := scenario.Read([]byte("version 1\n0 room.map 3 2 0 0 2 1 2.41\n"), nil)
	for _, problem := range list.Problems {
		cost := problem.Solve(room.Maze, nil)
		fmt.Printf("%.3f %v\n", cost, problem.Agrees(cost))
	}
	// Output: 2.414 true
}
