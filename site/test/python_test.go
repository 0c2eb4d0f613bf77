package test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	bt "clew/site/browsertest"
)

const pythonGenerator = `def generate(maze):
    seen = set()
    def visit(cell):
        seen.add(cell)
        for other in maze.shuffle(maze.neighbours(cell)):
            if other not in seen:
                maze.carve(cell, other)
                visit(other)
    visit(maze.start)
`

const pythonSolver = `import heapq
from collections import defaultdict
from dataclasses import dataclass

@dataclass(order=True)
class Entry:
    f: float
    cell: int

def solve(maze):
    gx, gy, _ = maze.position(maze.goals[0])
    best, came_from = defaultdict(lambda: float("inf"), {maze.start: 0}), {}
    heap = [Entry(0, maze.start)]
    while heap:
        cell = heapq.heappop(heap).cell
        maze.mark(cell)
        if maze.is_goal(cell):
            route = [cell]
            while route[-1] in came_from:
                route.append(came_from[route[-1]])
            return maze.route(reversed(route))
        for other in maze.exits(cell):
            g, at = best[cell] + maze.cost(cell, other), maze.position(other)
            if g < best[other]:
                best[other], came_from[other] = g, cell
                heapq.heappush(heap, Entry(g + abs(at.x - gx) + abs(at.y - gy), other))
`

// tryPython runs one half to its end, and returns its verdict's problem and message.
func tryPython(p *bt.Page, half, source, settings string) string {
	p.T.Helper()
	p.Call("load", "view=code&size=1&step=0")
	p.Call("code", half, source, "python")
	v := p.Call("load", "view=code&seed=a&step=end&"+half+"=custom&"+settings).Verdict
	if v == nil {
		p.T.Fatalf("%s\nhas no verdict", source)
	}
	if v.OK {
		return "ok"
	}
	return v.Problem + ": " + v.Message
}

// One page serves all of these, because starting Python is most of their time.
func TestPython(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	pythonMatchesJavaScript(p)
	pythonFaults(p)
	pythonPrints(p)
	pythonImportsHelpers(p)
	checkPrograms(p, "python")
	pythonIsKeptApart(p)
	pythonReachesOnlyTheMaze(p)
}

func pythonMatchesJavaScript(p *bt.Page) {
	passages := func() []byte { return bt.Eval[[]byte](p, `btoa(JSON.parse(await clew.save("json")).passages)`) }
	for _, settings := range []string{"size=12x9", "shape=hex&size=6&floors=2"} {
		tryCode(p, "gen", recursiveGenerator, settings)
		want := passages()
		if got := tryPython(p, "gen", pythonGenerator, settings); got != "ok" {
			p.T.Fatalf("%s: %s", settings, got)
		}
		if !bytes.Equal(passages(), want) {
			p.T.Errorf("%s: Python carved another maze than JavaScript", settings)
		}
	}
	for _, ending := range []string{"", "        exit()\n"} {
		source := strings.Replace(pythonGenerator, "    visit(maze.start)", ending+"    visit(maze.start)", 1)
		if got := tryPython(p, "gen", source, "size=4900x1"); got != "ok" {
			p.T.Errorf("deep recursion, ending in %q: %s", ending, got)
		}
	}
	if got := tryPython(p, "solve", pythonSolver, "size=12&loops=40&mud=30&require=cheapest"); got != "ok" {
		p.T.Errorf("A*: %s", got)
	}
}

func pythonFaults(p *bt.Page) {
	const def = "def generate(maze):\n    "
	for _, c := range []struct{ source, says string }{
		{def + "maze.carve(0, 1)\n    maze.carve(0, 5)", "illegal-move: Line 3: "},
		{def + "pass", "unreachable: "},
		{def + "if maze\n        pass", "error: Line 2: SyntaxError: expected ':'"},
		{def + "pass\n      pass", "error: Line 3: IndentationError"},
		{def + "maze.isGoal(0)", "error: Line 2: AttributeError: 'Maze' object has no attribute 'isGoal'. Did you mean: 'is_goal'?"},
		{def + "maze.carve(0, '1')", "error: Line 2: TypeError: maze.carve needs a cell, which is a whole number such as maze.start, but got the text '1'."},
		{def + "maze.exits(-1)", "error: Line 2: ValueError: maze.exits was asked about cell -1"},
		{"import random\n" + def + "random.choice([])", "error: Line 3: IndexError"},
		{"import numpy", "error: Line 1: ModuleNotFoundError: No module named 'numpy'. Python here has"},
		{"def solve(maze): pass", "error: There is no function called generate. Your generator must have one: def generate(maze)"},
		{"\ndef generate(): pass", "error: Line 2: The function must take one argument"},
		{def + "yield", "error: Line 1: The function generate must not use yield"},
		{def + "input('Size?')", "error: Line 2: RuntimeError: input() is not available"},
		{def + "maze.carve(0, 1)\n    exit()", "ok"},
		{"import sys\n" + def + "sys.exit('no')", "error: Line 3: The program exited, with sys.exit('no')."},
		{"import sys\nsys.exit()", "error: Line 2: The program exited before its function was called"},
		{"import os\n" + def + "os._exit(3)", "error: Python itself was stopped"},
		{def + "generate(maze)", "error: Line 2: RecursionError: too many calls"},
		{def + "list(map(generate, [maze]))", "error: Line 2: RecursionError: the browser’s call stack is full"},
		{def + "maze.carve(0, 1)\n    while True: pass", "timeout: Line 3: Stopped after the most work"},
		{def + "for c in maze.cells:\n        maze.mark(c)\n        while c:\n            try:\n                for n in 1, 2: pass\n            except: pass", "timeout: Line 4: Stopped after the most work"},
		{def + "all = []\n    while True: all.append(bytes(9**8))", "error: Line 3: MemoryError"},
		{"import queue\n" + def + "queue.Queue().get()", "error: Line 3: RuntimeError: This would wait for ever"},
		{"import time\n" + def + "time.sleep(3600)\n    maze.carve(0, 1)", "ok"},
		{def + "maze.carve(0, 1)\nif __name__ == '__main__': input()", "ok"},
	} {
		if got := tryPython(p, "gen", c.source, "size=2x1"); !strings.HasPrefix(got, c.says) {
			p.T.Errorf("%s\nwant %q\n got %q", c.source, c.says, got)
		}
	}
}

func pythonPrints(p *bt.Page) {
	const source = `import random, time
def pick(cells):
    return random.choice(cells)
def generate(maze):
    print("at", maze.position(1), end=" <b>")
    print("é")
    maze.carve(0, 1)
    print(random.random(), random.Random().random(), time.time(), set("abcdefgh"), end="")
    pick([])
`
	printed := func(source, settings string) string {
		tryPython(p, "gen", source, settings)
		p.Settle()
		return p.Text(".console pre")
	}
	first := printed(source, "size=2x1")
	for _, want := range []string{
		"step 0 › at Position(x=1, y=0, floor=0) <b>é\nstep 1 › 0.",
		"Traceback (most recent call last):\n  Line 9, in generate\n    pick([])\n  Line 3, in pick\n    return random.choice(cells)\nIndexError",
	} {
		if !strings.Contains(first, want) {
			p.T.Errorf("the console lacks %q:\n%s", want, first)
		}
	}
	if printed(source, "size=2x1&seed=b") == first {
		p.T.Error("random ignores the seed")
	}
	if again := printed(source+"# in another interpreter", "size=2x1"); again != first {
		p.T.Errorf("the same seed printed\n%s\nand then\n%s", first, again)
	}
}

func pythonIsKeptApart(p *bt.Page) {
	const untidy = `import builtins, heapq
def generate(maze):
    maze.carve(0, 1)
    heapq.heappush = builtins.sorted = type(maze).carve = None
    open("/tmp/left", "w").close()
`
	const next = `import heapq, os
runs = globals().get("runs", 0) + 1
def generate(maze):
    assert runs == 1 and not os.path.exists("/tmp/left")
    heapq.heappush([], sorted([1]))
    maze.carve(0, 1)
`
	for i, source := range []string{untidy, next, next} {
		if got := tryPython(p, "gen", source, fmt.Sprint("size=2x1&seed=", i)); got != "ok" {
			p.T.Errorf("%s\n%s", source, got)
		}
	}
}

func pythonReachesOnlyTheMaze(p *bt.Page) {
	var requests atomic.Int32
	host := bt.Serve(p.T, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	for source, says := range map[string]string{
		"from js import document, localStorage": "js is not available",
		"from pyodide.http import pyfetch":      "pyodide is not available",
		"import socket; s = socket.create_connection(('127.0.0.1', " + strings.Trim(host[strings.LastIndex(host, ":"):], ":/") + "), 1); s.send(b'GET /')": "Error",
	} {
		if got := tryPython(p, "gen", "def generate(maze):\n    "+source, "size=1"); !strings.HasPrefix(got, "error: Line 2") || !strings.Contains(got, says) {
			p.T.Errorf("%s: %s", source, got)
		}
	}
	if requests.Load() > 0 {
		p.T.Error("a program reached the network")
	}
	if !bt.Eval[bool](p, `[...document.querySelectorAll("iframe")].every((f) => f.sandbox.value === "allow-scripts" && f.srcdoc.includes("default-src 'none'"))`) {
		p.T.Error("a frame is not sandboxed")
	}
}

func TestPythonEditor(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	p.Call("code", "gen", "def generate(maze):", "python")
	p.Wait(`document.querySelector(".pane.showing .syntax-keyword")?.textContent === "def"`)
	p.Click(".pane.showing .cm-content")
	p.Press("End", "Enter")
	p.Type("maze.is_")
	p.Wait(`document.querySelector(".cm-completionLabel")?.textContent === "is_goal"`)
	if got := bt.Eval[string](p, `clewGlue.editor.text()`); got != "def generate(maze):\n    maze.is_" {
		t.Errorf("typed %q", got)
	}
}
