package test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

type helperFiles = map[string]string

// A helperCase is a generator for a maze of two cells, and how its verdict begins.
type helperCase struct {
	source  string
	helpers helperFiles
	says    string
}

// tryHelpers hands the files to the sandbox itself, since only marking does that, and it would run each on a whole suite.
func tryHelpers(p *bt.Page, language string, cases []helperCase) {
	p.Run(`const { run } = (window.plainSandbox = clewGlue.sandbox);
		clewGlue.sandbox = { run: ({ source }, ...rest) => run({ source, helpers }, ...rest) }`)
	for _, c := range cases {
		p.Call("load", "view=code&size=1&step=0")
		p.Run(`window.helpers = ` + bt.JS(c.helpers) + ` ?? {}`)
		p.Call("code", "gen", c.source, language)
		for _, seed := range []string{"a", "b"} {
			if v := p.Call("load", "view=code&step=end&gen=custom&size=2x1&seed="+seed).Verdict; !strings.HasPrefix(v.Message, c.says) {
				p.T.Errorf("%s\nwant %q\n got %q", c.source, c.says, v.Message)
			}
		}
	}
	p.Run(`clewGlue.sandbox = plainSandbox`)
}

const perfect = "A perfect maze"

func TestCodeWithHelperFiles(t *testing.T) {
	t.Parallel()
	const uses = "\nfunction generate(m) {\nm.carve(0, new Stack().top) }"
	tryHelpers(bt.Open(t, "view=code&step=0"), "javascript", []helperCase{
		{"import { Stack } from './stack.js'" + uses, helperFiles{"stack.js": "export class Stack { top = 1 }", "unused.js": "not ( code"}, perfect},
		{"import Stack from './lib/Stack'" + uses, helperFiles{
			"lib/stack.js": "import * as n from '../n.mjs'\r\nexport default class { top = n.one }", "n.mjs": "export * from './one.js'", "one.js": "const uno = 1\nexport { uno as one }"}, perfect},
		{"#!/usr/bin/env node\nconst { Stack } = require('./stack')" + uses + "\nif (require.main === module) nope()\nmodule.exports = { generate }",
			helperFiles{"stack.js": "const exports = { Stack: class { top = 1 } }\nmodule.exports = exports"}, perfect},
		{"import { a, count } from './a.js'\nexport default function generate(m) { a(); m.carve(0, count) }", helperFiles{
			"a.js": "import b from './b.js'\nexport let count = 0\nexport const step = 1, a = () => count += b()", "b.js": "import { step } from './a.js'\nexport default () => step"}, perfect},
		{"// as with two script tags" + uses, helperFiles{"stack.js": "class Stack { top = 1 }", "try.js": "function generate() {}\nnope()"}, perfect},
		{"exports.generate = require('./carve.js')", helperFiles{"carve.js": "module.exports = (m) => m.carve(0, 1)"}, perfect},
		{"import { Stack } from './stack.js'" + uses, nil, `Line 1: Error: There is no file "./stack.js"`},
		{"import Stack from './stack.js'" + uses, helperFiles{"stack.js": "export class Stack {}"}, `Line 3: SyntaxError: "./stack.js" has no default export`},
		{"const Stack = require('./stack')" + uses, helperFiles{"stack.js": "\nclass {"}, "Line 1: SyntaxError: Unexpected token '{' (in stack.js, line 2)"},
		{"import {\nStack } from './stack.js'" + uses, helperFiles{"stack.js": "export function Stack() {\nnope() }"}, "Line 4: ReferenceError: nope is not defined (in stack.js, line 2)"},
		{"import { Stack } from './stack.js'" + uses, helperFiles{"stack.js": "export function Stack() {\nfor (;;); }"}, "Line 3: Stopped after the most work that a run may do (in stack.js, line 2)"},
	})
}

func pythonImportsHelpers(p *bt.Page) {
	starter := func(name string) string {
		text, err := os.ReadFile(filepath.Join(bt.Root(), "maze/cmd/clew/starters/python", name))
		if err != nil {
			p.T.Fatal(err)
		}
		return string(text)
	}
	const uses = "from stack import top\ndef generate(maze):\n    maze.carve(0, top())"
	tryHelpers(p, "python", []helperCase{
		{starter("main.py"), helperFiles{"clew.py": starter("clew.py")}, perfect},
		{"import threading\ndef generate(maze):\n    threading.stack_size(2**26)\n    t = threading.Thread(target=maze.carve, args=(0, 1))\n    t.start()\n    t.join()", nil, perfect},
		// A helper runs afresh for each maze, and may have the name of a standard module.
		{uses, helperFiles{"stack.py": "from queue import tops\ntop = tops.pop", "queue.py": "from lib.one import one\ntops = [one]",
			"lib/one.py": "from .meter import one", "lib/meter.py": "one = 1", "unused.py": "not ( code"}, perfect},
		{uses, nil, "Line 1: ModuleNotFoundError: No module named 'stack'"},
		{uses, helperFiles{"stack.py": "\ndef top(:"}, "Line 1: SyntaxError: invalid syntax (in stack.py, line 2)"},
		{uses, helperFiles{"stack.py": "def top():\n    return [].pop()"}, "Line 3: IndexError: pop from empty list (in stack.py, line 2)"},
	})
}
