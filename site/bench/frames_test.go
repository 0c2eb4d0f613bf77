//go:build bench

package bench

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	bt "clew/site/browsertest"
)

const frameWatch = 2500 * time.Millisecond

// Intervals come in whole frames, give or take the clock's rounding.
func isWithinTwoFrames(interval, idle float64) bool { return interval <= 2*idle+0.5 }

// framesDuring returns the 95th percentile of the time between frames, and the
// longest task, while act is called over and over for a few seconds.
func framesDuring(p *bt.Page, act func(turn int)) (interval, longestTask float64) {
	p.Run(`{
		const watch = (window.frameWatch = { intervals: [], longest: 0 });
		watch.tasks = new PerformanceObserver((list) => list.getEntries().forEach((task) => (watch.longest = Math.max(watch.longest, task.duration))));
		watch.tasks.observe({ type: "longtask" });
		let last = 0;
		const frame = (now) => {
			if (last) watch.intervals.push(now - last);
			last = now;
			watch.request = requestAnimationFrame(frame);
		};
		requestAnimationFrame(frame);
	}`)
	for turn, began := 0, time.Now(); time.Since(began) < frameWatch; turn++ {
		act(turn)
		time.Sleep(8 * time.Millisecond)
	}
	p.Run(`cancelAnimationFrame(frameWatch.request); frameWatch.tasks.disconnect()`)
	return quantile(bt.Eval[[]float64](p, `frameWatch.intervals`), 0.95), bt.Eval[float64](p, `frameWatch.longest`)
}

func TestFrameIntervals(t *testing.T) {
	p := bt.Open(t, "size=2&step=0")
	idle, _ := framesDuring(p, func(int) {})
	// Each kind of work has one row, with its worst case.
	type worst struct {
		interval, task float64
		link           string
	}
	var animating, scrubbing, panning, generating worst
	watch := func(w *worst, link string, act func(turn int)) {
		interval, task := framesDuring(p, act)
		if interval > w.interval+0.5 {
			w.interval, w.link = interval, link
		}
		w.task = max(w.task, task, 50)
	}
	drag := func(w *worst, link string, box bt.Box, swing float64) {
		p.MouseDown(box.At(0.5, 0.5))
		watch(w, link, func(turn int) { dragTo(p, box.At(0.5+swing*math.Sin(float64(turn)/15), 0.5)) })
		p.MouseUp(box.At(0.5, 0.5))
	}
	for _, link := range []string{"size=24x16", "size=100x70&gen=kruskal", "size=1000", "size=1000&gen=kruskal", "size=1000&solve=bfs&phase=solve"} {
		p.Call("load", "seed=1&"+link)
		watch(&animating, link, func(int) {})
		p.Call("seek", "end")
		drag(&scrubbing, link, p.Box("[aria-label=Step]"), 0.45)
		p.Call("seek", "end")
		for range 3 {
			p.ClickButton("Zoom in")
		}
		drag(&panning, link, p.Box("canvas"), 0.3)
		p.ClickButton("Fit")
	}
	const atOnce = "size=1000&gen=kruskal&solve=astar&step=end"
	watch(&generating, atOnce, func(turn int) { p.Call("load", fmt.Sprint(atOnce, "&seed=", turn)) })

	report := func(name string, w worst) {
		figure := fmt.Sprintf("%.1f× idle, at `%s`; no task over %.0f ms", w.interval/idle, w.link, w.task)
		result("Frames: "+name, figure, "at most 2×; 100 ms", isWithinTwoFrames(w.interval, idle) && w.task <= 100)
	}
	report("animating", animating)
	report("scrubbing", scrubbing)
	report("panning", panning)
	report("generating and solving at once", generating)
}

// dragTo moves the mouse with its button held.
func dragTo(p *bt.Page, to bt.Point) {
	bt.Send(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseMoved", X: to.X, Y: to.Y, Button: "left", Buttons: 1})
}
