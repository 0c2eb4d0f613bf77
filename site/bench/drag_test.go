//go:build bench

package bench

import (
	"fmt"
	"math"
	"testing"

	bt "clew/site/browsertest"
)

func TestDraggingTheGoal(t *testing.T) {
	p := bt.Open(t, "size=2&step=0")
	idle, _ := framesDuring(p, func(int) {})
	for _, solver := range []string{"astar", "dijkstra"} {
		// The goal is in the middle of the canvas, which the axes shift by under a cell.
		p.Call("load", "gen=scatter&size=60x40&seed=1&diagonal=on&start=2,20&goal=29,19&step=end&solve="+solver)
		p.Still()
		p.Run(`window.links = new Set(); clew.addEventListener("done", (event) => links.add(event.detail.link))`)
		box := p.Box("canvas")
		p.MouseDown(box.At(0.5, 0.5))
		interval, task := framesDuring(p, func(turn int) {
			dragTo(p, box.At(0.6+0.3*math.Sin(float64(turn)/15), 0.5+0.4*math.Sin(float64(turn)/11)))
		})
		p.MouseUp(box.At(0.5, 0.5))
		searches := bt.Eval[int](p, "links.size")
		figure := fmt.Sprintf("%.1f× idle; no task over %.0f ms; %.0f searches a second", interval/idle, max(task, 50), float64(searches)/frameWatch.Seconds())
		result("Frames: dragging the goal on 60×40, with `"+solver+"`", figure, "at most 2×", isWithinTwoFrames(interval, idle) && searches > 20)
	}
}
