//go:build bench

package bench

import (
	"fmt"
	"slices"
	"testing"

	"clew/maze/generate"
	"clew/maze/solve"
	bt "clew/site/browsertest"
)

func TestMemoryOverFiftyRuns(t *testing.T) {
	p := bt.New(t).WatchMemory().Open("size=2&step=0")
	runs := []string{"gen=backtracker&solve=bfs", "gen=kruskal&solve=astar", "gen=eller&solve=dfs", "gen=prim&solve=dijkstra", "gen=backtracker&solve=dfs"}
	var megabytes []float64
	for run := range 50 {
		p.Call("load", fmt.Sprintf("size=1000&step=end&seed=%d&%s", run, runs[run%len(runs)]))
		p.Still()
		megabytes = append(megabytes, p.Megabytes())
	}
	first, tenth, last := megabytes[0], megabytes[9], megabytes[49]
	result("Memory: after ten million-cell mazes, beside the first", fmt.Sprintf("%.2f× (%.0f MB against %.0f MB)", tenth/first, tenth, first), "at most 1.3×", tenth <= 1.3*first)
	result("Memory: after fifty", fmt.Sprintf("%.0f MB", last), "at most 256 MB", last <= 256)
	result("Memory: growth from the tenth to the fiftieth", fmt.Sprintf("%.0f MB", last-tenth), "no growth", last == tenth)
}

func TestTenTimesTheCells(t *testing.T) {
	// Random walks and deepening searches take more than linear time by design.
	leftOut := []string{"wilson", "aldous-broder", "random-mouse", "iddfs", "ida-star"}
	var links []string
	for _, a := range generate.All() {
		if !slices.Contains(leftOut, a.Name) {
			links = append(links, "gen="+a.Name)
		}
	}
	for _, a := range solve.All() {
		if !slices.Contains(leftOut, a.Name) {
			links = append(links, "solve="+a.Name)
		}
	}
	var times, memories []float64
	for _, link := range links {
		p := bt.New(t).WatchMemory().Open("size=400x250&step=end&" + link) // lets the browser optimise the wasm
		measure := func(size string) (milliseconds, megabytes float64) {
			var taken []float64
			for round := range min(*rounds, 2) {
				p.Call("load", "size=2&step=0")
				taken = append(taken, timed(p, "load", fmt.Sprintf("%s&size=%s&step=end&seed=%d", link, size, round)))
			}
			return slices.Min(taken), p.Megabytes()
		}
		smallTime, smallMemory := measure("400x250")
		largeTime, largeMemory := measure("1000x1000")
		p.Close()
		t.Logf("%s: %.0f and %.0f ms, %.0f and %.0f MB", link, smallTime, largeTime, smallMemory, largeMemory)
		times, memories = append(times, largeTime/smallTime), append(memories, largeMemory/smallMemory)
	}
	report := func(name string, ratios []float64, limit float64) {
		most := slices.Max(ratios)
		figure := fmt.Sprintf("%.1f× to %.1f× (`%s`)", slices.Min(ratios), most, links[slices.Index(ratios, most)])
		result(fmt.Sprintf("Growth: the %s of %d algorithms", name, len(links)), figure, fmt.Sprintf("at most %g×", limit), most <= limit)
	}
	report("time", times, 15)
	report("memory", memories, 11)
}
