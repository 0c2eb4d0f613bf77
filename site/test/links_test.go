package test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// These tests hold that a link carries what its sender sees, and nothing else.

const (
	snakeGenerator = "function generate(maze) { for (const c of maze.cells.slice(1)) maze.carve(c, Math.min(...maze.neighbours(c))) }"
	idleSolver     = "function solve(maze) { /* the model answer */ }"
)

func sharedLink(p *bt.Page) string {
	p.ClickButton("Share or embed")
	p.Wait(shareText("link"))
	link := bt.Eval[string](p, shareText("link"))
	p.ClickButton("Close")
	return link
}

func TestLinksCarryOnlyTheCodeInView(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=6&seed=a")
	p.ClickButton("Solver")
	writeCode(p, idleSolver)
	p.ClickButton("Generator")
	writeCode(p, snakeGenerator)
	p.ClickButton("Worked example")
	if link := sharedLink(p); !strings.HasSuffix(link, codeSetting(snakeGenerator, "")) {
		t.Errorf("the exercise's link is %s", link)
	}
	p.ClickButton("Share or embed")
	p.WaitText("Includes code: your generator.")
	p.Frame(`document.querySelector(".share iframe")`).WaitText("Shared code")

	p.Call("load", "view=code&solve=custom&size=6&seed=a&"+codeSetting("// theirs", "// their solver"))
	p.Call("load", "view=code&solve=custom&size=6&seed=a&"+codeSetting("// a third", ""))
	if link := p.State().Link; !strings.HasSuffix(link, codeSetting("// a third", idleSolver)) {
		t.Errorf("after a link with no solver: %s", link)
	}
	p.Call("load", "gen=kruskal")
	if strings.Contains(sharedLink(p), "code=") {
		t.Errorf("a plain maze is shared as %s", sharedLink(p))
	}
}

func TestLinksThatLackTheirCodeSaySo(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=6&seed=a")
	writeCode(p, snakeGenerator+"\n// "+strings.Repeat("long ", 1500))
	p.ClickButton("Run")
	p.WaitText("This code is too long to keep in a link")
	p.Wait(`location.hash.includes("gen=custom")`)
	address := bt.Eval[string](p, "location.href")
	if v := p.NewTab().Visit(address).Ready().State().Verdict; v == nil || !v.OK {
		t.Errorf("its sender's second tab has the verdict %+v", v)
	}
	reader := bt.New(t).Visit(address).Ready()
	reader.Reload().Ready().WaitText("This link lacks its code")
	if reader.State().Verdict != nil {
		t.Errorf("the reader's own code was judged: %+v", reader.State().Verdict)
	}
	reader.Axe()
	reader.ClickButton("Use my own code")
	reader.Wait(`(await clew.state()).verdict?.problem === "unreachable"`)
}

func TestLinksToSharedCodeKeepTheirStep(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"ui=none", "ui=player", "view=code"} {
		p := bt.Open(t, mode+"&gen=custom&size=6&seed=a&step=20&"+codeSetting(snakeGenerator, ""))
		p.Reload().Ready().Axe()
		p.ClickButton("Run this code")
		p.Wait(`(({ step, playing, verdict }) => step === 20 && !playing && verdict.ok)(await clew.state())`)
	}
}

func TestLinksToAMazeAloneShowItUnderReducedMotion(t *testing.T) {
	t.Parallel()
	p := bt.New(t).ReducedMotion().Open("ui=none&size=9&seed=a&speed=5")
	if s := p.State(); !s.Done || s.Playing {
		t.Errorf("it opens as %+v", s)
	}
	p.ClickButton("Go")
	p.Wait(`(await clew.state()).playing`)
}

func TestLinksAreCopiedAsTyped(t *testing.T) {
	t.Parallel()
	p := bt.New(t).BeforeLoad(`document.execCommand = () => (window.copied = document.activeElement.value)`).Open("size=9&seed=a&step=9")
	p.ClickButton("Share or embed")
	for _, c := range [][2]string{{"20", "step=20"}, {"", "step=0"}, {"soon", "nothing"}} {
		p.Run(`window.copied = "nothing"`)
		p.TypeIn("At step", c[0])
		p.Run(bt.Button("Copy link") + ".click()") // as on an iPhone, where a tap leaves the focus in the field
		if copied := bt.Eval[string](p, "copied"); !strings.HasSuffix(copied, c[1]) {
			t.Errorf("typing %q copied %s", c[0], copied)
		}
	}
}

func TestLinksInADownloadedLessonStillWork(t *testing.T) {
	t.Parallel()
	p := bt.NewCold(t).Visit(bt.SiteURL() + "lesson.html")
	name, lesson := p.Download(func() { p.ClickButton("Download this page") })
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, lesson, 0o644); err != nil {
		t.Fatal(err)
	}
	p.Visit("file://" + path).Wait(`(await document.querySelector("clew-maze").state()).stops > 5`)
}
