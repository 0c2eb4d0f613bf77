package test

import (
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

func waitForRace(p *bt.Page, lanes string) {
	p.T.Helper()
	p.Wait(`new URLSearchParams(location.hash.slice(1)).get("race") === ` + bt.JS(lanes))
}

func TestRaceLanesTakeOptions(t *testing.T) {
	t.Parallel()
	const ground = "gen=open&size=12x9&mud=30&seed=a"
	p := bt.Open(t, ground+"&view=race&race=astar,astar,bfs&speed=2")
	p.Click(".race-controls summary")
	if bt.Eval[bool](p, `document.body.innerText.includes("Lane 3 weight")`) {
		t.Error("breadth-first search was offered a weight")
	}
	p.TypeIn("Lane 2 weight", "11")
	p.Press("Enter")
	p.WaitText("a number from 1 to 10")
	p.TypeIn("Lane 2 weight", "2.5")
	p.Press("Enter", "Enter")
	waitForRace(p, "astar,astar_2.5,bfs")
	p.Choose(".lane-options select", "euclidean")
	waitForRace(p, "astar_euclidean,astar_2.5,bfs")
	p.Click(".race-controls .switch")
	p.Wait(`location.hash.includes("diagonal=on") && document.querySelector('.lane option[value="wall-follower"]').disabled`)
	p.Axe()

	p.ClickButton("New maze")
	p.Wait(`!new URLSearchParams(location.hash).getAll("seed").includes("a")`)
	// Another solver keeps only the options that it takes.
	p.Choose(`[aria-label="Algorithm in lane 2"]`, "greedy")
	waitForRace(p, "astar_euclidean,greedy,bfs")
	p.Go(-1)
	waitForLanes(p, "astar,astar,bfs")

	p.Reload().Ready()
	p.Wait(`[...document.querySelectorAll(".lane-caption")].map((caption) => caption.textContent).join() === "Euclidean,weight 2.5,"`)
	p.ClickButton("Last step")
	p.Wait(`(await clew.state()).done`)
	row := raceTable(p)[1]
	const figures = `[lane.expanded, lane.cost.toFixed(2)].join()`
	inState := bt.Eval[string](p, `((lane) => `+figures+`)((await clew.state()).race[1])`)

	p.Call("load", ground+"&solve=astar&weight=2.5&diagonal=on&step=end")
	if alone := bt.Eval[string](p, `((lane) => `+figures+`)(await clew.state())`); alone != inState || alone != row[1]+","+row[4] {
		t.Errorf("alone it gives %s, but the state had %s and the table %v", alone, inState, row)
	}
}

func TestRaceFollowsSearchSettings(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "gen=open&size=6&seed=a&view=race&race=bfs,astar&step=end")
	p.Call("set", "diagonal=on&heuristic=zero")
	if state := p.Call("seek", "end"); state.Moves != 5 {
		t.Errorf("the diagonal of the map takes %d moves", state.Moves)
	}
	p.WaitText("zero heuristic")
	p.WaitText("7.07")
	if message := p.Refusal("set", "race=bfs,wall-follower"); !strings.Contains(message, "Wall follower makes no diagonal moves") {
		t.Error(message)
	}

	// A race that the maze has outgrown does not lock the tab.
	p.Call("load", "shape=hex&size=4&race=bfs,astar_octile&step=end")
	p.ClickButton("Race")
	waitForLanes(p, "dfs,bfs,astar")
}

func TestRaceOwnsUpToAPoorRoute(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=12&loops=100&seed=b&view=race&race=dfs,bfs&ui=player&step=end")
	moves := bt.Eval[string](p, `String((await clew.state()).race[0].moves)`)
	p.Wait(`document.querySelector(".lane .place").textContent === "1st"`)
	p.WaitText("Longer route: " + moves + " moves instead of 24")
	p.ClickButton("First step")
	p.Wait(`!document.body.innerText.includes("Longer route")`)
}
