package test

import (
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

func TestEditPaintsCosts(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Touchscreen().Viewport(390, 800, 1).Open("view=edit&gen=open&size=5&seed=a&solve=jps&race=jps,bfs")
	p.TapButton("Mud")
	p.Choose(".tool-row select", "9")
	p.Run(`scrollTo(0, 0)`)
	at := groundPlaces(p, 5)
	p.Swipe(at(2, 0), at(2, 4))
	p.WaitText("8 moves, and costs 16.")
	p.Focus(".edit canvas")
	p.Press("KeyC", "KeyC", "KeyC", "Shift+ArrowDown")
	p.WaitText("8 moves, and costs 10.")
	p.Press("Control+KeyZ")
	p.WaitText("8 moves, and costs 16.")
	p.Press("Control+Shift+KeyZ")
	p.WaitText("8 moves, and costs 10.")
	p.Settle()
	p.Reload().Ready().WaitText("8 moves, and costs 10.")

	// Jump point search no longer fits, and must lock no tab.
	p.TapButton("Race")
	waitForLanes(p, "dfs,bfs,astar")
	p.Wait(`document.querySelector('.lane option[value="jps"]:disabled').textContent.includes("no mud")`)
	if message := p.Refusal("set", "race=bfs,jps"); !strings.Contains(message, "Jump point search needs every cell to cost the same") {
		t.Error(message)
	}
	p.TapButton("Watch")
	p.Wait(`document.querySelector(".watch")`)
}
