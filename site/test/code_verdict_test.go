package test

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/verdict"
	bt "clew/site/browsertest"
)

const recursiveGenerator = `function generate(maze) {
  const seen = new Set();
  function visit(cell) {
    seen.add(cell);
    maze.shuffle(maze.neighbours(cell)).forEach((next) => {
      if (seen.has(next)) return;
      maze.carve(cell, next);
      visit(next);
    });
  }
  visit(maze.start);
}`

const recursiveSolver = `function solve(maze) {
  const seen = new Set();
  function search(cell) {
    seen.add(cell);
    if (maze.isGoal(cell)) return true;
    for (const next of maze.exits(cell)) {
      if (seen.has(next)) continue;
      maze.advance(next);
      if (search(next)) return true;
      maze.retreat();
    }
    return false;
  }
  search(maze.start);
}`

// tryCode runs one half, and no other custom one, to its end.
func tryCode(p *bt.Page, half, source, settings string) bt.State {
	p.T.Helper()
	p.Call("load", "view=code&size=1&step=0")
	p.Call("code", half, source)
	return p.Call("load", "view=code&seed=a&step=end&"+half+"=custom&"+settings)
}

func TestCodeCorrectHalvesPassInEveryMixAndShape(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "step=0")
	p.Call("code", "gen", recursiveGenerator)
	p.Call("code", "solve", recursiveSolver)
	mixes := []string{"gen=custom&solve=bfs", "gen=kruskal&solve=custom&loops=50", "gen=custom&solve=custom&floors=2", "gen=custom&solve=custom&size=30"}
	for _, mix := range mixes {
		if s := p.Call("load", "seed=a&step=end&"+mix); s.Verdict == nil || !s.Verdict.OK || !s.Solved {
			t.Errorf("%s: %+v, %+v", mix, s, s.Verdict)
		}
	}
	// A race draws solids flat, which is far quicker than WebGL in software.
	for _, s := range shape.All() {
		if v := p.Call("load", "view=race&race=custom,bfs&gen=custom&seed=a&step=end&shape="+s.Name).Verdict; v == nil || !v.OK || v.Half != "solve" {
			t.Errorf("%s: %+v", s.Name, v)
		}
	}
	if refusal := p.Refusal("set", "shape=square&size=400"); !strings.Contains(refusal, "100,000 cells") {
		t.Errorf("too large a maze: %q", refusal)
	}
	if s := p.Call("load", "step=end&solve=bfs"); s.Verdict != nil {
		t.Errorf("a verdict on provided algorithms: %+v", s.Verdict)
	}
}

func TestCodeEachFaultGetsItsVerdictAtItsStep(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	const square, row = "size=2", "size=4x1"
	for _, c := range []struct {
		half, body, settings, problem string
		step                          int
		says                          string
	}{
		{"gen", "m.carve(0,1); m.carve(1,3); m.carve(3,2);\nm.carve(2,0); m.say('on')", square, "loop", 4, "Line 3"},
		{"gen", "m.carve(0,1)", square, "unreachable", 2, "2 cells of 4"},
		{"gen", "m.carve(0,1);\nm.carve(1,2)", square, "illegal-move", 2, "not adjacent"},
		{"solve", "m.advance(1);\nm.advance(3)", row, "illegal-move", 2, "Line 3"},
		{"solve", "const c = m.cells.find(c => m.exits(c).length < 2), far = m.neighbours(c).find(n => !m.exits(c).includes(n));\n" +
			"const walk = (r) => r.at(-1) === c ? r : m.exits(r.at(-1)).filter(n => !r.includes(n)).map(n => walk([...r, n])).find(Boolean);\n" +
			"m.route(walk([m.start])); m.advance(far)", square, "illegal-move", 2, "through the wall"},
		{"solve", "m.advance(1); m.advance(2)", row, "missed-goal", 3, "not the goal"},
		{"gen", "m.carve(0,1);\n\nnope()", square, "error", 2, "Line 4: ReferenceError"},
		{"gen", "\nm.carve(0 1)", square, "error", 1, "Line 3: SyntaxError"},
		{"gen", "m.carve(0)", square, "error", 1, "Line 2: TypeError: maze.carve needs a cell"},
		{"gen", "throw '<b>{n}'", square, "error", 1, "Line 2: <b>{n}"},
		{"gen", "generate(m)", square, "error", 1, "never stops"},
		{"gen", "const go = (c) => m.neighbours(c).forEach(n => n > c && go(n)); go(0)", "size=50000x1", "error", 1, "safe up to 30×30"},
		{"gen", "for (;;) m.say('x'.repeat(400) + Math.random())", square, "timeout", 0, "4,000,000"},
		{"gen", "m.carve(0,1); m.carve(1,3); for (;;) console.log('again')", square, "timeout", 3, "Stopped after the most work"},
	} {
		entry := map[string]string{"gen": "generate", "solve": "solve"}[c.half]
		v := tryCode(p, c.half, "function "+entry+"(m) {\n"+c.body+"\n}", c.settings).Verdict
		if v == nil || v.OK {
			t.Errorf("%s\nhas the verdict %+v", c.body, v)
			continue
		}
		rightFault := v.Half == c.half && v.Problem == c.problem
		rightStep := c.step == 0 || v.Step == c.step
		if !rightFault || !rightStep || !strings.Contains(v.Message, c.says) {
			t.Errorf("%s\nwant %s at step %d saying %q, got %+v", c.body, c.problem, c.step, c.says, v)
		}
	}
	p.WaitText("Output stopped after 1,000 lines")
	p.Call("seek", 1)
	p.WaitText("Removed the wall between 0,0 and 1,0.")
}

func TestCodeCarvesTheSameMazeAsGoAndAgain(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "step=0")
	passages := func(source, seed string) [][2]maze.Cell {
		tryCode(p, "gen", source, "size=6x5&seed="+seed)
		return bt.Eval[[][2]maze.Cell](p, `JSON.parse(await clew.save("json")).passages`)
	}
	layout, _ := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: 6, H: 5}, Floors: 1}.Build(nil)
	task := verdict.Task{Layout: layout, Seed: "é"}
	inGo := task.State()
	task.JudgeIn(inGo, nil, func(m *verdict.Maze) {
		var visit func(maze.Cell)
		visit = func(c maze.Cell) {
			for _, next := range m.Shuffle(m.Neighbours(c)) {
				if len(m.Exits(next)) == 0 {
					m.Carve(c, next)
					visit(next)
				}
			}
		}
		visit(m.Start())
	})
	inPage := passages(recursiveGenerator, "é")
	if len(inPage) != 29 || slices.ContainsFunc(inPage, func(p [2]maze.Cell) bool { return !inGo.IsOpen(layout.Graph.Between(p[0], p[1]).Edge()) }) {
		t.Errorf("the page carved another maze: %v", inPage)
	}

	byMath := strings.Replace(recursiveGenerator, "maze.shuffle(maze.neighbours(cell))", "maze.neighbours(cell).sort(() => Math.random() - 0.5)", 1)
	if first := passages(byMath, "a"); !slices.Equal(first, passages(byMath, "a")) || slices.Equal(first, passages(byMath, "b")) {
		t.Error("Math.random does not follow the seed")
	}
}

func TestCodeReachesNeitherTheNetworkNorStorage(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	server := bt.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}))
	p := bt.Open(t, "view=code&step=0").AllowErrors("Content Security Policy")
	// The prototype still has the real fetch, so this tests the policy and not the polite stand-in.
	tryCode(p, "gen", `async function generate(m) {
	  const url = `+bt.JS(server)+`, real = WorkerGlobalScope.prototype;
	  const tries = [() => fetch(url), () => real.fetch.call(self, url, {mode: "no-cors"}), () => real.importScripts.call(self, url),
	    () => import(url), () => new FontFace("f", "url(" + url + ")").load(), () => new XMLHttpRequest(),
	    () => indexedDB.open("x"), () => caches.keys(), () => localStorage, () => document, () => parent, () => postMessage("x")];
	  let refused = 0;
	  for (const attempt of tries) try { await attempt(); } catch { refused++; }
	  console.log("refused", refused, "of", tries.length, "from", origin, typeof real.fetch);
	}`, "size=1")
	p.WaitText("refused 12 of 12 from null function")
	p.Run(`await fetch(` + bt.JS(server) + `)`)
	if n := requests.Load(); n != 1 {
		t.Errorf("%d requests arrived, want only the page's own", n)
	}
}
