//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/performance"

	"clew/maze"
	"clew/maze/link"
	bt "clew/site/browsertest"
)

// pressesByEveryKey returns the presses that fetch a dungeon's keys in order, and then reach its chest.
func pressesByEveryKey(t *testing.T, settings string, saved []byte) (presses []string) {
	var file struct{ Keys, Goals []maze.Cell }
	if err := json.Unmarshal(saved, &file); err != nil {
		t.Fatal(err)
	}
	plan, err := link.Open(settings)
	if err != nil {
		t.Fatal(err)
	}
	leg := *plan.Maze(nil)
	for _, stop := range append(file.Keys, file.Goals...) {
		leg.Goals = []maze.Cell{stop}
		presses = append(presses, bt.KeysAlong(leg.Graph, plan.Layout.Size.W, leg.Route(nil))...)
		leg.Start = stop
	}
	return presses
}

func TestAMinotaurPuzzleAppears(t *testing.T) {
	p := bt.Open(t, "size=2&step=0")
	for _, size := range []string{"level=nightmare", "size=15"} {
		slowest := 0.0
		for seed := range 5 {
			slowest = max(slowest, timed(p, "load", fmt.Sprintf("v=2&view=play&minotaur=on&%s&seed=%d", size, seed)))
		}
		result("Play: a Minotaur puzzle appearing, at `"+size+"`", fmt.Sprintf("%.0f ms, the slowest of 5", slowest), "within 1 s", slowest <= 1000)
	}
}

func TestWalkingOnNightmare(t *testing.T) {
	const walkTime = 200 * time.Millisecond
	const dungeon = "v=2&view=play&level=nightmare&map=marked&seed=bench"
	p := bt.Open(t, "size=2&step=0")
	display, _ := framesDuring(p, func(int) {})

	// Some of the way in, so that there is a map and a memory to draw.
	p.Call("load", dungeon)
	keys := pressesByEveryKey(t, dungeon, p.Save("json"))
	pressed := len(keys) / 3
	p.Press(keys[:pressed]...)
	time.Sleep(2 * time.Second)

	bt.Send(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	before, began, first := mainThreadSeconds(p), time.Now(), pressed
	interval, task := framesDuring(p, func(int) {
		if time.Since(began) >= time.Duration(pressed-first)*walkTime {
			p.Press(keys[pressed])
			pressed++
		}
	})
	busy := 1000 * (mainThreadSeconds(p) - before) / bt.Eval[float64](p, "frameWatch.intervals.length")
	if moves := p.State().Game.Moves; moves != pressed {
		t.Fatalf("%d presses made %d moves", pressed, moves)
	}
	figure := fmt.Sprintf("%.1f ms against %.1f ms; %.1f ms of work", interval, display, busy)
	result("Play: walking on `nightmare`", figure, "the display's rate", interval <= 1.1*display && task <= 100)
}
