//go:build bench

package bench

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"clew/maze/poster"
	"clew/maze/settings"
	bt "clew/site/browsertest"
)

// siteWithFigures adds figures.html: a column of figures as Share writes them, with a paragraph's room after each.
func siteWithFigures(t *testing.T, figures int) map[string][]byte {
	page := `<!doctype html><script src="embed.js" defer></script><body style="max-width: 760px">`
	for i := range figures {
		s, _ := settings.Parse(fmt.Sprint("size=20x10&step=150&ui=player&seed=", i))
		picture, err := poster.Of(s, nil)
		if err != nil {
			t.Fatal(err)
		}
		page += strings.Replace(poster.Element(s, picture), "<img", `<img elementtiming="poster"`, 1) + `<p style="height: 200px"></p>`
	}
	site := maps.Clone(bt.Release().Site)
	site["figures.html"] = []byte(page)
	return site
}

const posterPainted = `new Promise((resolve) => new PerformanceObserver((list) => resolve(list.getEntries()[0].startTime)).observe({ type: "element", buffered: true }))`

func TestFiguresUntilTheFirstIsSeen(t *testing.T) {
	site := siteWithFigures(t, 10)
	var seen, firstVisit []float64
	for range *rounds {
		t.Run("figures", func(t *testing.T) {
			p := slowPage(t).AllowErrors("when fetching the script").Visit(bt.Serve(t, &slowLine{Handler: bt.Files(site)}) + "figures.html")
			seen = append(seen, bt.Eval[float64](p, posterPainted))
			p.Run("await started")
		})
		t.Run("app", func(t *testing.T) {
			p := slowPage(t).AllowErrors("when fetching the script").Visit(bt.Serve(t, &slowLine{Handler: bt.Files(site)}))
			firstVisit = append(firstVisit, bt.Eval[float64](p, "started"))
		})
	}
	atMost("Figures: a page of ten until the first is seen, beside a first visit", median(seen), median(firstVisit), 0.25)
}

// rendererMegabytes returns the memory of the largest process that holds a page, with its part of what processes share.
// A page and its frames of the same site have one between them. Only Linux tells it this way.
func rendererMegabytes(t *testing.T, p *bt.Page) (most float64) {
	processes, err := chromedp.CallBrowser(p.Ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	if err != nil {
		t.Fatal(err)
	}
	for _, process := range processes.ProcessInfo {
		if process.Type != "renderer" {
			continue
		}
		report, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", process.ID))
		if err != nil {
			t.Fatal(err)
		}
		_, proportional, _ := strings.Cut(string(report), "Pss:")
		var kilobytes float64
		if _, err := fmt.Sscan(proportional, &kilobytes); err != nil {
			t.Fatal(err)
		}
		most = max(most, kilobytes/1000)
	}
	return most
}

func TestFiguresMemoryAfterScrollingThrough(t *testing.T) {
	// No collection is forced: the browser gets this long to make its own.
	const pause = 10 * time.Second
	megabytes := map[int]float64{}
	for _, figures := range []int{1, 10} {
		t.Run("scroll", func(t *testing.T) {
			p := bt.NewCold(t).Visit(bt.Serve(t, bt.Files(siteWithFigures(t, figures))) + "figures.html")
			for i := range figures {
				maze := fmt.Sprintf(`document.querySelectorAll("clew-maze")[%d]`, i)
				p.Run(maze + `.scrollIntoView({ block: "center" })`)
				p.Wait(maze + `.shadowRoot.querySelector(".live")`)
				time.Sleep(time.Second)
			}
			time.Sleep(pause)
			megabytes[figures] = rendererMegabytes(t, p)
		})
	}
	ten, one := megabytes[10], megabytes[1]
	result("Figures: its memory after scrolling through, beside one figure's", fmt.Sprintf("%.2f× (%.0f MB against %.0f MB)", ten/one, ten, one), "at most 2×", ten <= 2*one)
}
