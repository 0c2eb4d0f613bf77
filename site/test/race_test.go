package test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/site/browsertest"
)

// raceTable returns the figures that the table shows, a row for each lane, once it has caught up with the run.
func raceTable(p *browsertest.Page) [][]string {
	p.Wait(`(await clew.state()).race.every((lane, i) => document.querySelectorAll(".race-scores .figures")[i].cells[0].textContent === String(lane.steps))`)
	return browsertest.Eval[[][]string](p, `[...document.querySelectorAll(".race-scores .figures")].map((row) => [...row.cells].map((cell) => cell.textContent))`)
}

func waitForLanes(p *browsertest.Page, names string) {
	p.Wait(`[...document.querySelectorAll(".lane select")].map((select) => select.value).join() === ` + browsertest.JS(names))
}

func TestRaceAgreesWithWatchAndScrubs(t *testing.T) {
	t.Parallel()
	const maze = "size=9x7&seed=race&loops=80&mud=30"
	p := browsertest.Open(t, maze+"&view=race&race=bfs,dijkstra,dfs&step=0")
	p.ClickButton("Last step")
	p.Wait(`(await clew.state()).done`)
	atEnd := raceTable(p)
	p.Axe()

	p.ClickAt(p.Box(".scrubber input").At(0.2, 0.5))
	p.Wait(`!(await clew.state()).done`)
	step := strconv.Itoa(p.State().Step)
	for _, row := range raceTable(p) {
		if row[0] != step || row[3] != "–" {
			t.Errorf("after scrubbing to step %s, a lane shows %v", step, row)
		}
	}
	p.Focus(".lane canvas")
	p.Press("End")
	p.Wait(`(await clew.state()).done`)
	if again := raceTable(p); !slices.EqualFunc(again, atEnd, slices.Equal) {
		t.Errorf("the table was %v, and is now %v", atEnd, again)
	}

	for i, solver := range []string{"bfs", "dijkstra", "dfs"} {
		alone := p.Call("load", maze+"&step=end&solve="+solver)
		if atEnd[i][0] != strconv.Itoa(alone.Step) || atEnd[i][3] != strconv.Itoa(alone.Moves) {
			t.Errorf("%s raced as %v, but alone takes %d steps for %d moves", solver, atEnd[i], alone.Step, alone.Moves)
		}
	}
}

func TestRaceControls(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(320, 800, 1).Dark().Open("size=6&seed=race&step=end")
	p.ClickButton("Race")
	waitForLanes(p, "dfs,bfs,astar")
	p.ClickButton("Add a lane")
	waitForLanes(p, "dfs,bfs,astar,dijkstra")
	p.ClickButton("Remove lane 1")
	waitForLanes(p, "bfs,astar,dijkstra")
	p.Choose(`[aria-label="Algorithm in lane 2"]`, "tremaux")
	waitForLanes(p, "bfs,tremaux,dijkstra")

	p.ClickButton("Generators")
	waitForLanes(p, "backtracker,kruskal,prim,blobby")
	p.Choose(`[aria-label="Algorithm in lane 1"]`, "sidewinder")
	waitForLanes(p, "sidewinder,kruskal,prim,blobby")
	if state := p.Call("seek", "end"); state.Phase != "generate" || !strings.Contains(state.Link, "race=sidewinder,kruskal,prim,blobby") {
		t.Errorf("the state is %+v", state)
	}
	if message := p.Refusal("set", "shape=hex"); !strings.Contains(message, "Sidewinder needs") {
		t.Errorf("the refusal is %q", message)
	}
	p.Wait(`document.querySelector('option[value="hex"]').disabled`)
	if width := browsertest.Eval[int](p, `document.documentElement.scrollWidth`); width > 320 {
		t.Errorf("the page is %d pixels wide", width)
	}
	p.Axe()
	p.ClickButton("Solvers")
	waitForLanes(p, "bfs,tremaux,dijkstra")
}

func TestRaceSaysWhyASolverStopped(t *testing.T) {
	t.Parallel()
	p := browsertest.Open(t, "size=9&loops=100&goal=4,4&seed=a&view=race&race=wall-follower,bfs&speed=max")
	p.WaitText("this wall does not lead to the goal")
	p.Wait(`[...document.querySelectorAll(".lane .place")].map((badge) => badge.textContent).join() === "Stopped,1st"`)
}
