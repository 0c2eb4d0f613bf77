//go:build bench

package bench

import (
	"fmt"
	"path/filepath"
	"testing"

	esbuild "github.com/evanw/esbuild/pkg/api"

	bt "clew/site/browsertest"
)

func openWithPeers(t *testing.T) *bt.Page {
	built := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{filepath.Join(bt.Root(), "site/bench/peers.js")}, Bundle: true, GlobalName: "peers",
	})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors[0].Text)
	}
	p := bt.Open(t, "size=2&step=0")
	p.Run(string(built.OutputFiles[0].Contents) + ";window.peers = peers")
	return p
}

func TestGeneratorsBesidePeers(t *testing.T) {
	p := openWithPeers(t)
	for _, c := range []struct {
		generator, peer, title string
		limit                  float64
	}{
		{"backtracker", "plainBacktracker", "plain JavaScript", 4},
		{"kruskal", "plainBacktracker", "that backtracker", 12},
		{"eller", "rotEller", "`rot-js`", 3},
	} {
		var ours, theirs []float64
		for round := range *rounds {
			p.Call("load", "size=2&step=0") // so that the graph is built anew, and timed too
			theirs = append(theirs, bt.Eval[float64](p, "peers."+c.peer+"(1000)"))
			ours = append(ours, timed(p, "load", fmt.Sprintf("size=1000&step=end&gen=%s&seed=%d", c.generator, round)))
		}
		atMost("Generating: `"+c.generator+"`, beside "+c.title, median(ours), median(theirs), c.limit)
	}
}

func TestSolversBesidePeers(t *testing.T) {
	for _, solver := range []string{"bfs", "astar"} {
		p := openWithPeers(t)
		var ours, theirs []float64
		for round := range min(*rounds, 3) {
			p.Call("load", fmt.Sprintf("size=1000&step=end&seed=%d", round))
			ours = append(ours, timed(p, "set", "step=end&solve="+solver))
			theirs = append(theirs, bt.Eval[float64](p, `peers.pathfinding("`+solver+`", JSON.parse(await clew.save("json")), (await clew.state()).moves)`))
		}
		fasterThan("Solving: `"+solver+"`, beside `pathfinding`", median(ours), median(theirs), 3)
		p.Leave()
	}
}
