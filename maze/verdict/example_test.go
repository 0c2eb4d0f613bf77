package verdict_test

import (
	"fmt"

	"clew/maze/verdict"
)

// This generator forgets to carve.
func Example() {
	task := verdict.GeneratorTasks()[1]
	v := task.Judge(func(*verdict.Maze) {})
	fmt.Println(task.Title)
	fmt.Println(v.Problem, "-", v.Message)
	// Output:
	// 1×7, seed 1
	// unreachable - 6 cells of 7 cannot be reached from the start. The first is cell 1 (at 0,1).
}
