//go:build bench

package bench

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/performance"

	bt "clew/site/browsertest"
)

// walkByHints takes the hinted way every 200 ms, so that new ground keeps coming into view.
const walkByHints = `{
	const codes = { up: "KeyW", "up-right": "KeyE", right: "KeyD", "down-right": "KeyC", down: "KeyS", "down-left": "KeyZ", left: "KeyA", "up-left": "KeyQ" };
	const press = (key, code) => ["keydown", "keyup"].forEach((type) => document.body.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true })));
	clearInterval(window.walking);
	window.walking = setInterval(() => {
		const way = document.querySelector(".play-status").textContent.match(/Hint: go ([a-z-]+)/)?.[1];
		if (way) press("Unidentified", codes[way]);
		press("h", "KeyH");
	}, 200);
}`

func TestWalkingOnEveryFlatShape(t *testing.T) {
	p := bt.Open(t, "size=2&step=0")
	display, _ := framesDuring(p, func(int) {})
	bt.Send(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	for _, shape := range []string{"square", "hex", "triangle", "circle", "weave"} {
		p.Call("load", "v=2&view=play&size=30&floors=1&light=4&seed=bench&shape="+shape)
		p.Run(walkByHints)
		before := mainThreadSeconds(p)
		interval, task := framesDuring(p, func(int) {})
		busy := 1000 * (mainThreadSeconds(p) - before) / bt.Eval[float64](p, "frameWatch.intervals.length")
		if moves := p.State().Game.Moves; moves < 5 {
			t.Fatalf("%s: only %d moves were made", shape, moves)
		}
		result("Play: walking on `"+shape+"`", fmt.Sprintf("%.1f ms against %.1f ms; %.1f ms of work", interval, display, busy), "the display's rate", interval <= 1.1*display && task <= 100)
	}
}
