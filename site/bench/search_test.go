//go:build bench

package bench

import (
	"fmt"
	"testing"

	bt "clew/site/browsertest"
)

// Each search is the first of its map, and so also builds the diagonal moves.
func TestSearchesOfAMapBesidePeers(t *testing.T) {
	for _, c := range [][2]string{{"astar", "scatter"}, {"jps", "scatter"}, {"astar", "caves"}, {"jps", "caves"}} {
		solver, gen := c[0], c[1]
		p := openWithPeers(t)
		var ours, theirs []float64
		for round := range *rounds {
			p.Call("load", fmt.Sprintf("size=512&step=end&gen=%s&seed=%d", gen, round))
			ours = append(ours, timed(p, "set", "step=end&diagonal=on&solve="+solver))
			theirs = append(theirs, bt.Eval[float64](p, `peers.pathfindingOnMap("`+solver+`", JSON.parse(await clew.save("json")), (await clew.state()).cost)`))
		}
		fasterThan("Maps: `"+solver+"` on `"+gen+"`, beside `pathfinding`", median(ours), median(theirs), 1.2)
		p.Leave()
	}
}
