//go:build bench

package bench

import (
	"fmt"
	"testing"

	bt "clew/site/browsertest"
)

// The first search of a map also builds its diagonal moves, which later searches share.
func TestSearchesOfAMapBesidePeers(t *testing.T) {
	for _, c := range [][2]string{{"astar", "scatter"}, {"jps", "scatter"}, {"astar", "caves"}, {"jps", "caves"}} {
		solver, gen := c[0], c[1]
		p := openWithPeers(t)
		var first, again, page, theirs []float64
		for round := range rounds {
			p.Call("load", fmt.Sprintf("size=512&step=end&gen=%s&seed=%d", gen, round))
			first = append(first, timed(p, "set", "step=end&diagonal=on&solve="+solver))
			page = append(page, timed(p, "set", "step=0&solve=dfs"))
			again = append(again, timed(p, "set", "step=end&solve="+solver))
			theirs = append(theirs, bt.Eval[float64](p, `peers.pathfindingOnMap("`+solver+`", JSON.parse(await clew.save("json")), (await clew.state()).cost)`))
		}
		fasterThan(solver+" on "+gen+", first / pathfinding", median(first), median(theirs))
		fasterThan(solver+" on "+gen+", again / pathfinding", median(again), median(theirs))
		fmt.Printf("  of which the page, with no steps: %.0f ms\n", median(page))
		p.Visit("about:blank")
	}
}
