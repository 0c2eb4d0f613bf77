package test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

const codeEditor = ".pane.showing .cm-content"

func typeCode(p *bt.Page, source string) {
	p.T.Helper()
	p.Focus(codeEditor)
	p.Press("Control+KeyA")
	p.Type(source)
	waitForCode(p, strings.TrimSpace(source[strings.LastIndex(source, "\n")+1:]))
}

func waitForCode(p *bt.Page, part string) {
	p.T.Helper()
	p.Wait(`document.querySelector("` + codeEditor + `").textContent.includes(` + bt.JS(part) + `)`)
}

func TestCodeWriteRunAndFindTheFault(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=5x4&seed=a&step=0")
	if bt.Eval[bool](p, `!!globalThis.clewLazy?.editor`) {
		t.Error("the editor was loaded outside the Code view")
	}
	p.ClickButton("Code")
	p.ClickButton("Run")
	p.WaitText("Your generator left cells unreachable")

	typeCode(p, "function generate(maze) {\nconsole.log({at: maze.position(7)});\nfor (const c of maze.cells)\nfor (const n of maze.neighbours(c))\nif (n > c) maze.carve(c, n);\n}")
	p.Press("Control+Enter")
	p.WaitText("Your generator made a loop")
	p.WaitText("{at: {x: 2, y: 1, floor: 0}}")
	p.Wait(`document.querySelector(".fault-line").textContent.includes("maze.carve(c, n)")`)
	if s := p.State(); s.Step != s.Verdict.Step || s.Done || s.Playing {
		t.Errorf("not paused at the fault: %+v, %+v", s, s.Verdict)
	}
	p.Axe()
	p.Call("step", -1)
	p.Wait(`document.querySelector(".step-line") && !document.querySelector(".fault-line")`)

	p.Focus(codeEditor)
	p.Press("Tab")
	p.Wait(`document.activeElement.matches(".cm-content")`)
	p.Press("Control+KeyA", "Escape", "Tab")
	p.Wait(`document.activeElement.textContent === "Run"`)

	p.ClickButton("Worked example")
	p.ClickButton("Run")
	p.WaitText("The worked example is correct")
	p.Wait(`document.querySelector(".comparison").textContent.includes("backtracker")`)
	p.ClickButton("My code")
	p.Axe()
	p.Reload().Ready()
	waitForCode(p, "maze.position(7)")

	p.ClickButton("Start again")
	waitForCode(p, "every cell has all its walls")
	p.ClickButton("Undo")
	waitForCode(p, "maze.position(7)")
	typeCode(p.NewTab().Open("view=code&step=0"), "// from a second tab")
	p.Wait(`(await clew.state()).link.includes(btoa("// from a second t"))`)
}

func TestCodeCheckOnManyMazesOpensAFailure(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	p.ClickButton("Solver")
	p.ClickButton("Worked example")
	p.ClickButton("Check on many mazes")
	p.WaitText("The worked example passed on all 24 mazes")
	p.ClickButton("Close")

	// Right wherever there is a route, but never gives up cleanly.
	p.Call("code", "solve", strings.Replace(recursiveSolver, "search(maze.start);", "if (!search(maze.start)) maze.exits(maze.start).slice(0, 1).forEach(maze.advance);", 1))
	p.ClickButton("Check on many mazes")
	p.WaitText("Your solver failed on 2 of 24 mazes")
	p.Axe()
	message := p.Text(".failure span")
	p.Click(".failure")
	p.WaitText("Your solver missed the goal")
	p.Wait(`(await clew.state()).done`)
	if v := p.State().Verdict; v.Message != message || !strings.Contains(message, "no route") {
		t.Errorf("the list said %q and the maze says %+v", message, v)
	}
}

func TestCodeFromALinkOrFileWaitsAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	teacher := bt.Open(t, "view=code&gen=custom&size=4&step=end")
	link := teacher.Call("code", "gen", recursiveGenerator).Link

	p := bt.Open(t, "view=code&step=0")
	typeCode(p, "// my own\nfunction generate(maze) {}")
	name, file := p.Download(func() { p.ClickButton("Download code") })
	for _, view := range []string{"watch", "code"} {
		p.Open(link + "&view=" + view)
		p.WaitText("seen.has(next)")
		if bt.Eval[bool](p, `!!document.querySelector("iframe")`) || p.State().Verdict != nil {
			t.Fatalf("in %s, code from a link ran by itself", view)
		}
		p.ClickButton(map[string]string{"watch": "Run this code", "code": "Run"}[view])
		p.WaitText("Your generator is correct")
	}
	typeCode(p, "// my go at theirs")
	p.ClickButton("My code")
	waitForCode(p, "// my own")
	p.Open(link)
	waitForCode(p, "// my go at theirs")
	if refusal := p.Refusal("set", "code=1.!"); !strings.Contains(refusal, "code setting") {
		t.Errorf("a damaged link: %q", refusal)
	}

	teacher.Fill("[aria-label=Width]", "999999")
	teacher.Press("Enter")
	teacher.WaitText("your own code can run on up to")
	if notices := bt.Eval[string](teacher, `document.querySelector(".notices").textContent`); strings.Contains(notices, "memory") {
		t.Errorf("a refused size left the notice %q", notices)
	}
	teacher.ClickButton("Watch")
	teacher.ClickButton("Open…")
	teacher.Upload("dialog input[type=file]", name, file)
	waitForCode(teacher, "// my own")
	teacher.WaitText("has not run")
	teacher.Upload(".code-file", "notes.txt", []byte("hello"))
	teacher.WaitText("no function called generate or solve")
}

func TestCodeInOtherViews(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "step=0")
	p.Call("code", "gen", recursiveGenerator)
	p.Call("code", "solve", recursiveSolver)
	for settings, half := range map[string]string{
		"view=race&race=custom,bfs&step=end":  "solve",
		"view=race&race=prim,custom&step=end": "gen",
		"view=play&gen=custom":                "gen",
		"view=print&gen=custom":               "gen",
	} {
		if v := p.Call("load", settings).Verdict; v == nil || !v.OK || v.Half != half {
			t.Errorf("%s: %+v", settings, v)
		}
	}
	p.Call("load", "view=play&gen=custom")
	p.Call("code", "gen", "function generate() {}")
	p.WaitText("Your generator left cells unreachable")
}

func TestCodeInASandboxedPageWithThePlainEditor(t *testing.T) {
	t.Parallel()
	page := string(bt.Release().Site["clew.html"])
	withoutEditor := strings.Replace(page, `data-file="editor"`, `data-file="gone"`, 1)
	host := bt.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "sandbox allow-scripts")
		_, _ = w.Write([]byte(withoutEditor))
	}))
	p := bt.New(t).Visit(host + "#view=code&size=3&step=0").Ready()
	p.WaitText("This is the plain editor")
	p.Fill(".pane.showing textarea", recursiveGenerator)
	p.WaitText("Not saved")
	p.ClickButton("Run")
	p.WaitText("Your generator is correct")
	p.Call("seek", 1)
	p.Wait(`document.querySelector(".step-line").style.getPropertyValue("--line-number") === "7"`)
	p.Axe()
}

func TestCodeFromDisk(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "clew.html")
	if err := os.WriteFile(path, bt.Release().Site["clew.html"], 0o644); err != nil {
		t.Fatal(err)
	}
	p := bt.NewCold(t).Visit("file://" + path + "#view=code&size=3&step=0").Ready()
	typeCode(p, "function generate(maze) {\nnope();\n}")
	p.ClickButton("Run")
	p.WaitText("Line 2: ReferenceError")
}

func TestCodeEnterMakesALineUnlessItCompletesAName(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=4&seed=a&step=end")
	const lines = `[...document.activeElement.querySelectorAll(".cm-line")].map((line) => line.textContent).join("|")`
	for typed, want := range map[string]string{"maze.start": "maze.start|", "maze.star": "maze.start"} {
		p.Focus(".cm-content")
		p.Press("Control+KeyA")
		p.Type(typed)
		p.Wait(`document.querySelector(".cm-tooltip-autocomplete [aria-selected]")`)
		// The list takes no keys in its first moments, which CodeMirror sets at 75 ms.
		p.Run(`await new Promise((resolve) => setTimeout(resolve, 100))`)
		p.Press("Enter")
		if got := bt.Eval[string](p, lines); strings.TrimRight(got, " ") != want {
			t.Errorf("Enter after %s gives %q", typed, got)
		}
	}
}
