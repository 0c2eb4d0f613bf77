package test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// recordedRuns returns a function that has the real command record a script's first failure, with its report.
func recordedRuns(t *testing.T) func(half, rules, script string) (file []byte, report string) {
	command := buildCommand(t)
	return func(half, rules, script string) ([]byte, string) {
		name := filepath.Join(t.TempDir(), "run.txt")
		report, _ := exec.Command(command, "check", half, rules, "--replay", name, "--", "sh", "-c", script).Output() // it fails, as it should
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatalf("%v: %s", err, report)
		}
		return file, string(report)
	}
}

// everyWall carves to every neighbour, and so makes a loop on the 2×2 grid.
const everyWall = `echo '<b>mine</b>' >&2; echo cells; read all
	for c in $all; do echo neighbours $c; read near; for n in $near; do echo carve $c $n; done; done`

// comb carves along the top row and down each column, and so is neither random nor depth-first.
const comb = `echo cells; read all; for c in $all; do echo neighbours $c; read near
	for n in $near; do if [ $n -lt $c ]; then echo carve $n $c; break; fi; done; done`

// plunge is a recursive depth-first solver.
const plunge = `visit() { seen="$seen $1 "; echo advance $1; [ $1 = $goal ] && exit; echo exits $1; read ways
		for n in $ways; do case "$seen" in *" $n "*) ;; *) visit $n ;; esac; done; echo retreat; }
	echo goals; read goal; echo start; read start; visit $start`

func TestRecordedRunsReplay(t *testing.T) {
	t.Parallel()
	record := recordedRuns(t)
	loop, loopReport := record("gen", "", everyWall)
	jump, jumpReport := record("solve", "", `echo goals; read g; echo say off we go; echo advance $g`)
	same, sameReport := record("gen", "", comb)
	deep, deepReport := record("solve", "method=breadth-first", plunge)

	p := bt.Open(t, "view=code&size=5x5&seed=1&solve=bfs&diagonal=on")
	p.Wait(`document.querySelector(".cm-content")`)
	p.Click(".pane.showing .cm-content")
	p.Type("/* my own */")
	wantVerdict := func(half, problem, size, report string) {
		t.Helper()
		p.Wait(`(await clew.state()).verdict?.problem === ` + bt.JS(problem))
		s := p.State()
		v := s.Verdict
		asReported := v.Half == half && strings.Contains(report, v.Message)
		pausedAtTheFault := s.Step == v.Step && !s.Playing
		linksToTheMazeAlone := strings.Contains(s.Link, "size="+size) && !strings.Contains(s.Link, "code=")
		if !asReported || !pausedAtTheFault || !linksToTheMazeAlone {
			t.Errorf("got %+v with %+v, after\n%s", s, v, report)
		}
		p.WaitText(s.Verdict.Message)
	}

	p.ClickButton("Open…")
	p.Upload(".open-dialog input[type=file]", "run.txt", loop)
	wantVerdict("gen", "loop", "2", loopReport)
	p.WaitText("<b>mine</b>")
	p.Axe()
	fault := p.State().Step
	p.Call("seek", 0)
	p.ClickButton(fmt.Sprintf("Show step %d", fault))
	wantVerdict("gen", "loop", "2", loopReport)
	p.Call("set", "theme=dark")
	wantVerdict("gen", "loop", "2", loopReport)

	handOver(p, "drop", "run.txt", jump)
	wantVerdict("solve", "illegal-move", "1x7", jumpReport)
	p.Call("step", -1)
	p.WaitText("off we go")

	p.Call("open", string(same))
	wantVerdict("gen", "not-random", "2", sameReport)
	p.Call("open", string(deep))
	wantVerdict("solve", "wrong-method", "", deepReport)

	if why := p.Refusal("open", string(loop[:len(loop)-4])); !strings.Contains(why, "cut short") {
		t.Errorf("a damaged run: %s", why)
	}
	if why := p.Refusal("set", "maze=&size=9"); !strings.Contains(why, "fits only its own maze") {
		t.Errorf("another maze: %s", why)
	}
	if s := p.Call("open", string(loop)); s.Verdict == nil || s.Verdict.Problem != "loop" {
		t.Errorf("open gave %+v", s)
	}
	if s := p.Call("open", "#S#\n# #\n#G#"); s.Verdict != nil || strings.Contains(s.Link, "replay") {
		t.Errorf("a maze opened as %+v", s)
	}

	p.Call("open", string(jump))
	p.Wait(`location.hash.includes("view=replay")`)
	p.Reload()
	p.WaitText("Open its file again")
	p.Call("load", "view=code")
	p.WaitText("/* my own */")
}
