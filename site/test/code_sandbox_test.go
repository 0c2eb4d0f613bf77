package test

import (
	"net/http"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

func TestCodeMayUseAnyGlobalName(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	const generator = `
function generate(m) { console.log(m.position(0), m.shuffle([m.random(2)])); m.mark(0); m.carve(0, m.neighbours(0)[0]); OWN }`
	// Every name that the page has, and those of a worker that the sandbox puts out of use.
	names := bt.Eval[[]string](p, `[...new Set([...Object.getOwnPropertyNames(globalThis), "postMessage", "addEventListener", "importScripts"])]
		.filter((name) => /^[A-Za-z]\w*$/.test(name) && name !== "console" && name !== "eval")`)
	each := func(before, after string) string { return before + strings.Join(names, after+before) + after }
	for _, c := range []struct{ declarations, own string }{
		{"class Map { size() { return 1 } }", "new Map().size()"},
		{each("class ", "{}"), "new Map()"},
		{each("function ", "(){}"), "close(); fetch()"},
		{each("var ", "=1;"), ""},
		{"Map = Set = Error = Number = String = Object = Array = BigInt = Promise = Date = Symbol = MessageChannel = null", ""},
	} {
		v := tryCode(p, "gen", c.declarations+strings.Replace(generator, "OWN", c.own, 1), "size=2x1").Verdict
		if v == nil || !v.OK {
			t.Errorf("%.60s: %+v", c.declarations, v)
		}
	}
}

func TestCodeFaultsKeepTheirLines(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	for _, c := range []struct{ source, says string }{
		{"async function help() {\nnope() }\nfunction generate(m) { m.carve(0, 1); help() }", "Line 2: ReferenceError"},
		{"async function help() { for (let i = 0; i < 50; i++) await 0;\nnope() }\nfunction generate(m) { m.carve(0, 1); help() }", "Line 2: ReferenceError"},
		{"async function generate(m) { [1].forEach(async () => {\nnope() });\nawait new Promise(() => {}) }", "Line 2: ReferenceError"},
		{"function generate(m) {\nm.say('again'); generate(m) }", "Line 2: The call stack is full"},
		{"function generate(m) {\nfor (;;) m.neighbours(0) }", "Line 2: Stopped after the most work"},
		{"function generate(m) {\nfor (;;) m.mark(0) }", "Line 2: Stopped after"},
		{"function generate(m) {\nm.carve(0, 1);\nfor (;;); }", "Line 3: Stopped after the most work"},
		// The loop that hangs is neither the one that last called the maze, nor one inside it.
		{"function generate(m) {\nfor (const c of m.cells) {\nm.mark(c);\nwhile (c)\nfor (const n of [1, 2]) next(n) } }\nfunction next(n) { while (n--); }", "Line 4: Stopped after the most work"},
		{"function generate(m) {\nwhile (m) {\nfor (const c of m.cells)\nm.mark(c) } }", "Line 2: Stopped after 100,000 steps"},
		{"function generate(m) {\nfor (;;) try { for (;;) m.nope() } catch {} }", "Line 2: Stopped after the most work"},
		{"function generate(m) { const all = [];\nfor (;;) all.push(new Array(1e6).fill(0)) }", "Line 2: Stopped after the most work"},
		{"function generate(m) { const paths = [[]];\nfor (;;) paths.push([...paths.at(-1), 0]) }", "Line 2: Stopped after the most work"},
		{"function generate(m) { let path;\n[...path] }", "Line 2: TypeError: path is not iterable"},
		{"function generate(m) {\nnew Set().push(1) }", "Line 2: TypeError: (intermediate value).push is not a function"},
		{"\nnope();\nfunction generate(m) {}", "Line 2: ReferenceError"},
		{"// strict\n'use strict';\nfunction generate(m) { x = 1 }", "Line 3: ReferenceError"},
		{"function generate(m) {\nif (m) {\n}", "Line 3: SyntaxError: Unexpected end of input. A bracket"},
		{"function generate(m) {\n}}\n\nlet top;", "Line 2: SyntaxError: Unexpected token '}'"},
	} {
		if v := tryCode(p, "gen", c.source, "size=2x1").Verdict; v == nil || !strings.HasPrefix(v.Message, c.says) {
			t.Errorf("%s\nwant %q, got %+v", c.source, c.says, v)
		}
	}
}

func TestCodeDependsOnNoClock(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	const rest = "const rest = () => new Promise((resolve) => setTimeout(resolve, 3_600_000));\n"
	finite := rest + "async function solve(m) { for (let c = 1; c < 12; c++) { await rest(); m.advance(c) } }"
	if v := tryCode(p, "solve", finite, "size=12x1").Verdict; v == nil || !v.OK {
		t.Errorf("a solver that rests for hours: %+v", v)
	}
	endless := rest + "async function solve(m) { for (;;) { await rest(); m.mark(0) } }"
	first, again := tryCode(p, "solve", endless, "size=12x1").Verdict, tryCode(p, "solve", endless+" ", "size=12x1").Verdict
	if first.Problem != "timeout" || *again != *first {
		t.Errorf("an endless solver was stopped at %+v, and then at %+v", first, again)
	}
	chancy := func(seed string) string {
		const source = "function generate() { throw [Date.now(), +new Date(), performance.now(), crypto.getRandomValues(new Uint32Array(1))] }"
		return tryCode(p, "gen", source, "size=1&seed="+seed).Verdict.Message
	}
	if a, b, again := chancy("a"), chancy("b"), chancy("a"); a == b || a != again {
		t.Errorf("seed a gave %s, seed b %s, and seed a again %s", a, b, again)
	}
	for depth, want := range map[string]string{"1000": "", "1001": "error"} {
		source := "const down = (n) => n > 1 && down(n - 1); function generate() { down(" + depth + ") }"
		if v := tryCode(p, "gen", source, "size=1").Verdict; v.Problem != want {
			t.Errorf("%s calls deep: %+v", depth, v)
		}
	}
}

const oneCellGenerator = "function generate() {}"

func TestASlowSandboxIsWaitedFor(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	// The page's timers race through half a minute before the frame is let into the page.
	p.Run(`const { setTimeout } = window, { append } = Element.prototype;
		document.documentElement.append = function (frame) {
			window.setTimeout = (act, milliseconds, ...rest) => setTimeout(act, milliseconds / 50, ...rest);
			window.setTimeout(() => {
				window.setTimeout = setTimeout;
				window.heldBack = frame.title;
				append.call(this, frame);
			}, 30_000);
		}`)
	v := tryCode(p, "gen", oneCellGenerator, "size=1").Verdict
	if v == nil || !v.OK {
		t.Errorf("the verdict is %+v", v)
	}
	if held := bt.Eval[string](p, "window.heldBack"); held != "Sandbox for your code" {
		t.Errorf("the frame that was held back is %q", held)
	}
}

func TestABlockedSandboxIsSaidToBe(t *testing.T) {
	t.Parallel()
	p := bt.NewCold(t).AllowErrors("Content Security Policy").BeforeLoad("delete Navigator.prototype.serviceWorker")
	for _, policy := range []string{strictPolicy, "worker-src 'none'"} {
		host := bt.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", policy)
			bt.Files(bt.Uncompressed().Site).ServeHTTP(w, r)
		}))
		p.Visit(host + "#step=0").Ready()
		v := tryCode(p, "gen", oneCellGenerator, "size=1").Verdict
		if v == nil || !strings.Contains(v.Message, "would not start the sandbox") {
			t.Errorf("under %q the verdict is %+v", policy, v)
		}
	}
}
