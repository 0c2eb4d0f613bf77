//go:build browsers

package otherbrowsers

import (
	"strings"

	bt "clew/site/browsertest"
)

// python covers what depends on the engine: starting from a copy of memory, its stack, and stopping a loop.
func python(p page, address string) {
	const def = "def generate(maze):\n    "
	const deep = "maze.carve(0, 1)\n    down = lambda n: n and down(n - 1)\n    down(9000)"
	p.open(address + "#view=code&step=0")
	for _, c := range []struct{ source, want string }{
		{"import heapq, random\n" + def + "maze.carve(0, random.choice(maze.neighbours(0)))", ""},
		{def + deep, ""},
		{def + "nope()", "Line 2: NameError"},
		{def + "maze.carve(0 1)", "Line 2: SyntaxError"},
		{def + "generate(maze)", "Line 2: RecursionError: too many calls"},
		{def + "list(map(generate, [maze]))", "RecursionError"},
		{def + "while True: pass", "Line 2: Stopped after the most work"},
	} {
		eval[bt.State](p, `clew.load("view=code&size=2&step=0")`)
		eval[bt.State](p, `clew.code("gen", `+bt.JS(c.source)+`, "python")`)
		// Not awaited: on a busy machine Python's first start outlasts WebDriver's limit for a script.
		eval[any](p, `window.tried = void clew.load("view=code&gen=custom&seed=a&step=end&size=2x1").then((state) => (window.tried = state))`)
		p.wait("window.tried")
		got := eval[bt.State](p, "window.tried").Verdict
		if got == nil || got.OK != (c.want == "") || !strings.Contains(got.Message, c.want) {
			p.Errorf("%s\nwant %q, got %+v", c.source, c.want, got)
		}
	}
}
