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
	var tenth float64
	for run := 1; run <= 50; run++ {
		timed(p, "load", fmt.Sprintf("size=1000&step=end&seed=%d&%s", run, runs[run%len(runs)]))
		if run == 10 {
			tenth = p.Megabytes()
		}
	}
	fiftieth := p.Megabytes()
	result("wasm memory, run 50", fmt.Sprintf("%.0f MB", fiftieth), "at most 256 MB", fiftieth <= 256)
	result("growth from run 10", fmt.Sprintf("%.1f MB", fiftieth-tenth), "none", fiftieth == tenth)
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
	for _, link := range links {
		t.Run(link, func(t *testing.T) {
			p := bt.New(t).WatchMemory().Open("size=2&step=0")
			measure := func(size string) (milliseconds, megabytes float64) {
				var times []float64
				for round := range 3 {
					p.Call("load", "size=2&step=0")
					times = append(times, timed(p, "load", fmt.Sprintf("%s&size=%s&step=end&seed=%d", link, size, round)))
				}
				return median(times), p.Megabytes()
			}
			measure("400x250") // lets the browser finish optimising the wasm
			smallTime, smallMemory := measure("400x250")
			largeTime, largeMemory := measure("1000x1000")
			time, memory := largeTime/smallTime, largeMemory/smallMemory
			result(link+", ten times the cells", fmt.Sprintf("%.1f× time (%.0f ms), %.1f× memory (%.0f MB)", time, largeTime, memory, largeMemory), "at most 15×, 11×", time <= 15 && memory <= 11)
		})
	}
}
