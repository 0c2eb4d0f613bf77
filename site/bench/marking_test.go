//go:build bench

package bench

import (
	"fmt"
	"testing"
	"time"

	bt "clew/site/browsertest"
)

// marking returns the time to mark a zip of correct solvers, each of which differs from the rest by its first line.
func marking(t *testing.T, count int, extension, comment, source string) time.Duration {
	files := map[string]string{}
	for i := range count {
		files[fmt.Sprintf("Student %d_%d_assignsubmission_file_/solve.%s", i, i, extension)] = fmt.Sprintf("%s %d\n%s", comment, i, source)
	}
	p := bt.Open(t, "view=code&step=0&require=shortest")
	p.Timeout = 15 * time.Minute
	p.ClickButton("Solver")
	p.ClickButton("Mark hand-ins…")
	p.WaitText("Drop hand-ins here")
	began := time.Now()
	p.Upload(".marking-dialog input[multiple]", "class.zip", bt.Zip(files))
	p.Wait(`document.querySelector(".marks-tools").textContent.includes("Finished")`)
	took := time.Since(began)
	if perfect := bt.Eval[int](p, `document.querySelectorAll(".marks .perfect").length`); perfect != count {
		t.Fatalf("%d of %d passed: %.500s", perfect, count, p.Text(".marks"))
	}
	return took
}

func TestMarkingJavaScript(t *testing.T) {
	took := marking(t, 200, "js", "//", `function solve(maze) {
  const routes = [[maze.start]], seen = new Set([maze.start]);
  for (const route of routes) {
    const cell = route.at(-1);
    maze.mark(cell);
    if (maze.isGoal(cell)) return maze.route(route);
    for (const next of maze.exits(cell)) if (!seen.has(next)) seen.add(next), routes.push([...route, next]);
  }
}`)
	result("marking 200 JavaScript hand-ins", fmt.Sprintf("%.0f s", took.Seconds()), "at most 180 s", took <= 3*time.Minute)
}

func TestMarkingPython(t *testing.T) {
	const count = 10
	each := marking(t, count, "py", "#", `def solve(maze):
    routes, seen = [[maze.start]], {maze.start}
    for route in routes:
        maze.mark(route[-1])
        if maze.is_goal(route[-1]):
            return maze.route(route)
        for cell in maze.exits(route[-1]):
            if cell not in seen:
                seen.add(cell)
                routes.append(route + [cell])
`) / count
	result("marking 10 Python hand-ins, with loading", fmt.Sprintf("%.1f s each", each.Seconds()), "at most 5 s", each <= 5*time.Second)
}
