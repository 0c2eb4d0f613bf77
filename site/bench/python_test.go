//go:build bench

package bench

import (
	"fmt"
	"testing"
	"time"

	bt "clew/site/browsertest"
)

const pythonSolver = `from collections import deque
def solve(maze):
    came_from, queue = {maze.start: None}, deque([maze.start])
    while queue:
        cell = queue.popleft()
        maze.mark(cell)
        if maze.is_goal(cell):
            route = []
            while cell is not None:
                route.append(cell)
                cell = came_from[cell]
            return maze.route(route[::-1])
        for other in maze.exits(cell):
            if other not in came_from:
                came_from[other] = cell
                queue.append(other)
`

func TestPython(t *testing.T) {
	p := bt.Open(t, "view=code&size=2&step=0")
	p.Timeout = 3 * time.Minute // for the first start on a busy machine
	// Each edit makes another program, which needs another interpreter.
	edits := 0
	edit := func() {
		edits++
		p.Call("load", "view=code&size=2&step=0")
		p.Call("code", "solve", fmt.Sprint(pythonSolver, "# ", edits), "python")
	}
	run := func() float64 {
		edit()
		took := timed(p, "load", "view=code&size=12&seed=bench&solve=custom&step=end")
		if v := p.State().Verdict; v == nil || !v.OK {
			t.Fatalf("verdict: %+v", v)
		}
		return took
	}
	note("Python: the first run, over loopback", fmt.Sprintf("%.0f ms", run()))
	var runs, suites []float64
	for range min(*rounds, 3) {
		runs = append(runs, run())
	}
	for range min(*rounds, 3) {
		edit()
		suites = append(suites, timed(p, "check", "solve"))
	}
	result("Python: a later run, of edited code", fmt.Sprintf("%.0f ms", median(runs)), "at most 1,000 ms", median(runs) <= 1000)
	result("Python: a new solver on the whole suite", fmt.Sprintf("%.0f ms", median(suites)), "at most 5,000 ms", median(suites) <= 5000)
}
