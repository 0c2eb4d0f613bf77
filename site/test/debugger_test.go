package test

import (
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// debug runs a generator on a single row of cells, and pauses at a step.
func debug(p *bt.Page, source, language, size, step string) {
	p.T.Helper()
	p.Call("code", "gen", source, language)
	p.Call("load", "view=code&gen=custom&seed=1&size="+size+"&step="+step)
}

// waitForState waits until the frames, and some variables, are on screen as "name=value".
func waitForState(p *bt.Page, frames string, variables ...string) {
	p.T.Helper()
	const shown = `[...document.querySelectorAll(".frames button")].map((row) => [...row.children].map((part) => part.textContent).join(" ")).join(" < ") + "\n" +
		[...document.querySelectorAll(".variable")].map((row) => row.children[0].textContent + "=" + row.children[1].textContent + "\n").join("")`
	defer func() {
		if p.T.Failed() {
			p.T.Log(bt.Eval[string](p, shown), p.Text(".debugger-body > p, .debugger-note"))
		}
	}()
	p.Wait(`((text) => text.startsWith(` + bt.JS(frames) + `) && ` + bt.JS(append(variables, "")) + `.every((line) => text.includes(line && "\n" + line + "\n")))(` + shown + `)`)
}

// marked gives an element that is known by its text a selector.
func marked(p *bt.Page, selector, begins string) string {
	p.T.Helper()
	find := `[...document.querySelectorAll(` + bt.JS(selector) + `)].find((e) => e.textContent.startsWith(` + bt.JS(begins) + `))`
	p.Wait(find)
	p.Run(`document.querySelector("[data-marked]")?.removeAttribute("data-marked"); ` + find + `.dataset.marked = 1`)
	return "[data-marked]"
}

// inked counts the dark pixels of the maze.
func inked(p *bt.Page) (dark int) {
	p.Still()
	picture := p.Picture()
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); r+g+b < 3*0x4000 {
				dark++
			}
		}
	}
	return dark
}

var walkers = map[string]string{
	"javascript": `function generate(maze) {
  const seen = new Set();
  function visit(cell, depth) {
    seen.add(cell);
    for (const next of maze.neighbours(cell)) {
      if (seen.has(next)) continue;
      maze.carve(cell, next);
      visit(next, depth + 1);
    }
    maze.say("back");
  }
  visit(maze.start, 100);
}`,
	"python": `def generate(maze):
    seen = set()
    def visit(cell, depth):
        seen.add(cell)
        for next in maze.neighbours(cell):
            if next in seen: continue
            maze.carve(cell, next)
            visit(next, depth + 1)

        maze.say("back")

    visit(maze.start, 100)
`,
}

// Each language has one page, since starting Python is slow.
func TestDebugger(t *testing.T) {
	t.Parallel()
	for language := range walkers {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			p := bt.New(t).Viewport(1280, 720, 1).Open("view=code&step=0")
			rewindWithTheMaze(p, language)
			stepEveryLine(p, language)
			followAwkwardCode(p, language)
			findCellsByTouch(p.Viewport(390, 800, 1).Touchscreen(), language)
		})
	}
}

func rewindWithTheMaze(p *bt.Page, language string) {
	t, set := p.T, map[string]string{"javascript": "Set", "python": "set"}[language]
	debug(p, walkers[language], language, "6x1", "3")
	waitForState(p, "visit(2, 102) line 7 < visit(1, 101) line 8 < visit(0, 100) line 8 < generate line 12\n", "cell=2", "next=3", "seen="+set+" {0, 1, 2}")
	p.Click(marked(p, ".frames button", "visit(0"))
	waitForState(p, "", "cell=0", "next=1")
	p.Click(".frames button")
	p.Call("step", -1)
	waitForState(p, "visit(1, 101) line 7", "seen="+set+" {0, 1}")

	plain := inked(p)
	p.Focus(marked(p, "button.variable", "cell"))
	p.WaitText("◆ cell is highlighted")
	one := inked(p) - plain
	p.Click(marked(p, "button.variable", "seen"))
	p.WaitText("◆ seen is highlighted")
	p.Call("step", 2)
	waitForState(p, "visit(3, 103)")
	if four := inked(p) - plain; one <= 0 || four < 3*one || four > 5*one {
		t.Errorf("one lit cell darkened %d pixels, and four %d", one, four)
	}
	p.Axe()

	p.Click(marked(p, ".pane.showing .makes-steps", "10"))
	waitForState(p, "visit(5, 105) line 10")
	p.Click(marked(p, ".pane.showing .makes-steps", "7")) // which makes no later step
	waitForState(p, "visit(4, 104) line 7")
	p.Focus(`[aria-label="Back to this line"]`)
	p.Press("Enter")
	waitForState(p, "visit(3, 103) line 7")
	p.Click(marked(p, ".pane.showing .cm-gutterElement", "4"))
	p.WaitText("Line 4 made no step")

	p.Call("load", "view=code&gen=custom&seed=1&size=900x1&step=899")
	waitForState(p, "visit(898, 998) line 7")
	p.WaitText("878 more calls")
	p.Call("load", "view=code&gen=custom&seed=1&size=900x1&step=end")
	waitForState(p, "generate line "+map[string]string{"javascript": "13", "python": "12"}[language]+"\n")
	if text := p.Text(".variable .value"); !strings.HasPrefix(text, set+"(900) {0, 1, ") || len(text) > 200 {
		t.Errorf("a large set is shown as %s", text)
	}
}

// These solvers make no call that is a step.
var reckoners = map[string]string{
	"javascript": `function next(cell) {
  return cell + 1;
}
function solve(maze) {
  const route = [maze.start];
  while (!maze.isGoal(route.at(-1)))
    route.push(next(route.at(-1)));
  return route;
}`,
	"python": `def next(cell):
    return cell + 1

def solve(maze):
    route = [maze.start]
    while not maze.is_goal(route[-1]):
        route.append(next(route[-1]))
    return route
`,
}

func stepEveryLine(p *bt.Page, language string) {
	p.Call("load", "view=code&size=1&step=0")
	p.Call("code", "solve", reckoners[language], language)
	p.Call("load", "view=code&solve=custom&seed=1&size=2x1&step=end")
	waitForState(p, "solve line 8\n", "returns=[0, 1]", "route=[0, 1]")
	p.Focus(`[aria-label="Previous line"]`)
	// The presses come faster than the second run.
	p.Press("Enter", "Enter", "Enter")
	p.WaitText("Line 8 is about to run")
	p.Press("Enter", "Enter")
	waitForState(p, "next(0) line 2 < solve line 7\n", "returns=1")
	p.WaitText("next returns 1.")
	p.Press("Enter", "Enter", "Enter")
	waitForState(p, "solve line 7\n", "route=[0]")
	if s := p.State(); s.Step != 0 {
		p.T.Errorf("the maze is at step %d", s.Step)
	}
	p.ClickButton("Next line")
	waitForState(p, "next(0) line 1 < solve line 7\n", "cell=0")

	p.Call("load", "view=code&solve=custom&seed=1&size=900x1&step=end")
	waitForState(p, "solve line 8\n")
	p.Focus(`[aria-label="Previous line"]`)
	p.Press("Enter", "Enter")
	p.WaitText("Only 1,000 lines are kept")
	p.Call("load", "view=code&size=1&step=0")
}

func followAwkwardCode(p *bt.Page, language string) {
	for _, c := range []struct {
		name, language, source, step, frames string
		variables                            []string
	}{
		{"shadows and the dead zone", "javascript", "'use strict'\nconst x = 'top', $clew = 1\nconst generate = maze => {\nlet y = 'outer'\n{ maze.say(); let y = 2 }\n}",
			"1", "generate line 5\nx=\"top\"\n$clew=1\n", nil},
		{"a closure, an arrow and a label", "javascript", "function generate(maze) { const later = []\nout: for (let i = 0; i < 3; i++) if (i < 2) later.push(() => ({a: maze.say()})); else continue out\nlater.forEach(f => f()) }",
			"1", "anonymous line 2 < anonymous(…) line 3 < generate line 3\n", []string{"i=0"}},
		{"a class, a getter and a proxy", "javascript", "class A { constructor(m) { this.n = 7 } }\nclass B extends A { constructor(m) {\nconst o = {get x() { m.say() }}, p = new Proxy({}, {ownKeys() { m.say() }})\nm.say(); super(); m.say() } }\nfunction generate(maze) { new B(maze) }",
			"2", "constructor line 4 < generate line 5\n", []string{"this=B {n: 7}", "o={x: (getter)}", "p=Proxy"}},
		{"await", "javascript", "async function help(m, n) { try { await Promise.reject(1) } catch (e) { await new Promise(r => setTimeout(r))\nm.say() } }\nasync function generate(maze) { await(help(maze, 5)) }",
			"1", "help(5) line 2 < generate line 3\n", []string{"e=1"}},
		{"generators", "javascript", "function* down(m, n) { yield\nif (n) yield* down(m, n - 1); else { yield n; m.say() } }\nfunction generate(maze) {\nfor (const v of down(maze, 1)) switch (v) { case 0: var w = 9 } }",
			"1", "down(0) line 2 < down(1) line 2 < generate line 4\n", nil},
		{"an error", "javascript", "function bad(n) { const none = null\nreturn none.x }\nfunction generate(maze) { maze.say(); bad(3) }", "end", "bad(3) line 2 < generate line 3\n", []string{"none=null"}},
		{"an endless loop", "javascript", "function generate(maze) { const stuck = 'here'\nfor (;;) {} }", "end", "generate line 2\n", []string{`stuck="here"`}},
		{"far into a long run", "javascript", "function generate(maze) { for (let i = 1; i < 9000; i++) maze.say() }", "7000", "generate", []string{"i=7000"}},
		{"a repr and a property", "python", "class A:\n  def __repr__(self): self.m.say()\n  @property\n  def p(self): self.m.say()\nTOP = 'x'\ndef generate(maze):\n  a = A(); a.n = {1: 2.5}\n  maze.say()",
			"1", "generate line 8\n", []string{"a=A(n={1: 2.5})", "TOP='x'"}},
		{"an exception", "python", "def bad(n):\n  none = None\n  none.x\ndef generate(maze):\n  bad(3)", "end", "bad(3) line 3 < generate line 5\n", []string{"none=None"}},
		{"an endless loop", "python", "def generate(maze):\n  stuck = 'here'\n  while True: pass", "end", "generate line 3\n", []string{"stuck='here'"}},
	} {
		if c.language != language {
			continue
		}
		p.T.Log(c.name)
		debug(p, c.source, c.language, "6x1", c.step)
		waitForState(p, c.frames, c.variables...)
	}
	if language != "javascript" {
		return
	}
	debug(p, "function generate(maze) { (", "javascript", "6x1", "end")
	p.WaitText("This code did not start")
}

func findCellsByTouch(p *bt.Page, language string) {
	for _, c := range []struct{ language, source string }{
		{"javascript", "function generate(maze) { const heap = [[1, 4], [1, 5], [2, 3]], from = new Map([[0, 99], [1, 99]]), flags = [true, false, true, true, true], big = 6; maze.say() }"},
		{"python", "import collections\ndef generate(maze):\n  heap, from_, flags, big = [(1, 4), (1, 5), (2, 3)], {0: 99, 1: 99}, collections.deque([0, 2, 3, 4]), 6\n  maze.say()"},
	} {
		if c.language != language {
			continue
		}
		p.TapButton("Variables")
		p.Wait(`!document.querySelector(".debugger-body")`)
		debug(p, c.source, c.language, "6x1", "1")
		p.TapButton("Variables")
		waitForState(p, "generate", "big=6")
		if got := bt.Eval[string](p, `[...document.querySelectorAll(".variable .aside")].map((e) => e.textContent).join()`); got != "◇ 3 cells?,◇ 2 cells?,◇ 2 cells?,◇ 4 cells?" {
			p.T.Errorf("the counts of cells are %s", got)
		}
		p.Tap(p.Box("button.variable").At(0.5, 0.5))
		p.WaitText("heap is highlighted as a guess: Clew reads item 1 of each")
		p.Tap(p.Box("button.variable").At(0.5, 0.5))
		p.WaitText("Point at a variable")
	}
	p.Axe()
}
