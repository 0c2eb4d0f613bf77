//go:build bench

package bench

import (
	"fmt"
	"image"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"clew/site/browsertest"
)

// mainThreadSeconds is the processor time of every task on the page's main thread so far.
func mainThreadSeconds(p *browsertest.Page) float64 {
	for _, metric := range browsertest.Send(p, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == "TaskDuration" {
			return metric.Value
		}
	}
	p.T.Fatal("Chromium does not report TaskDuration")
	return 0
}

func TestTurningASolid(t *testing.T) {
	const moves, target = 10, 4.0
	for _, solid := range []string{"cube&size=29", "sphere&size=23", "torus&size=120x42"} {
		t.Run(solid, func(t *testing.T) {
			p := browsertest.New(t).BeforeLoad(`globalThis.drawn = 0;
				const clear = WebGL2RenderingContext.prototype.clear;
				WebGL2RenderingContext.prototype.clear = function (mask) { drawn++; clear.call(this, mask) }`)
			p.Open("seed=bench&solve=bfs&step=end&shape=" + solid).Wait("drawn > 0")
			at := p.Box(".stage").At(0.3, 0.5)
			p.MouseDown(at)
			browsertest.Send(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
			p.Run("drawn = 0")
			before := mainThreadSeconds(p)
			// The moves come from inside the page, one a frame, so that the protocol's own work is not counted.
			p.Run(fmt.Sprintf(`const canvas = document.querySelector(".stage canvas[tabindex]");
				globalThis.turned = (async () => {
					for (let i = 1; i <= %d; i++) {
						canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, buttons: 1, clientX: %f + 10 * i, clientY: %f }));
						await new Promise(requestAnimationFrame);
					}
				})()`, moves, at.X, at.Y))
			for !browsertest.Eval[bool](p, `await Promise.race([turned.then(() => true), new Promise((no) => setTimeout(no, 5000, false))])`) {
			}
			spent, frames := mainThreadSeconds(p)-before, browsertest.Eval[int](p, "drawn")
			if frames < moves-1 {
				t.Fatalf("%d moves drew %d frames", moves, frames)
			}
			each := 1000 * spent / float64(frames)
			result("Solids: turning `"+solid+"`", fmt.Sprintf("%.1f ms of main thread a frame", each), "under 4 ms", each < target)
		})
	}
}

func TestTenSolidsOnOnePage(t *testing.T) {
	solids := []string{"cube&size=4", "sphere&size=3", "cylinder&size=14x6", "torus&size=18x8", "mobius&size=24x4"}
	var html strings.Builder
	html.WriteString(`<!doctype html><body style="margin:0;line-height:0;width:1300px">`)
	for i := range 10 {
		fmt.Fprintf(&html, `<iframe width=260 height=260 style=border:0 src="index.html#ui=none&solve=bfs&step=end&seed=%d&shape=%s"></iframe>`, i, solids[i%5])
	}
	files := maps.Clone(browsertest.Release().Site)
	files["ten.html"] = []byte(html.String())
	began := time.Now()
	p := browsertest.New(t).Visit(browsertest.Serve(t, browsertest.Files(files)) + "ten.html")
	for i := range 10 {
		p.Wait(fmt.Sprintf(`frames[%d].document.querySelector(".solid-canvas")`, i))
	}
	p.Drawn()
	picture := p.Picture()
	took, drawn := time.Since(began), 0
	for i := range 10 {
		lost := browsertest.Eval[bool](p, fmt.Sprintf(`frames[%d].document.querySelector(".solid-canvas")?.getContext("webgl2").isContextLost() ?? true`, i))
		if !lost && darkPixels(picture, image.Rect(0, 0, 260, 260).Add(image.Pt(i%5*260, i/5*260))) > 300 {
			drawn++
		}
	}
	result("Solids: ten on one page", fmt.Sprintf("%d drawn, after %.1f s", drawn, took.Seconds()), "all draw", drawn == 10)
}

func darkPixels(picture image.Image, within image.Rectangle) (count int) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); r+g+b < 0xf000 {
				count++
			}
		}
	}
	return count
}

// Without a graphics card the page waits while the processor draws each frame, so
// each solid is loaded again with the draw calls left out, to show Clew's own share.
func TestTheLargestSolids(t *testing.T) {
	for _, solid := range []string{"cube&size=92", "sphere&size=109"} {
		for _, drawing := range []string{"", ", not drawn"} {
			p := browsertest.Open(t, "shape=cube&size=1&step=end")
			if drawing != "" {
				p.Run(`WebGL2RenderingContext.prototype.drawElementsInstanced = () => {}`)
			}
			p.Run(`globalThis.longest = 0;
				new PerformanceObserver((list) => { for (const task of list.getEntries()) longest = Math.max(longest, task.duration) }).observe({ type: "longtask" })`)
			began := time.Now()
			if !p.Call("load", "seed=bench&solve=bfs&step=end&shape="+solid).Solved {
				t.Errorf("%s was not solved", solid)
			}
			p.Still()
			took, longest := time.Since(began), browsertest.Eval[float64](p, "longest")
			result("Solids: loading `"+solid+"`"+drawing, fmt.Sprintf("%.2f s, no task over %.0f ms", took.Seconds(), max(longest, 50)), "tasks to 100 ms", longest <= 100)
			p.Leave()
		}
	}
}
