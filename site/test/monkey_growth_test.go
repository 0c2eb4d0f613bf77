package test

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"

	bt "clew/site/browsertest"
)

// holdings are what a page still holds once its garbage is collected.
type holdings struct{ GoKB, ScriptKB, Nodes, Listeners int64 }

func goKB(p *bt.Page) int64 { return bt.Eval[int64](p, `clewGlue.api.invoke("heap", [])`) / 1000 }

// rest returns to one small maze, and measures what the page is holding on to.
func (m *monkey) rest() holdings {
	m.staying = 0
	m.Run(`document.querySelector("dialog[open]")?.close()`)
	if s := m.Call("load", "size=6&seed=a&solve=bfs&step=end"); !s.Solved {
		m.T.Errorf("the page no longer solves a maze: %+v", s)
	}
	m.Wait(`openCalls.size === 0`)
	m.Still()
	heldByGo := goKB(m.Page)
	bt.Send(m.Page, heapprofiler.CollectGarbage, struct{}{})
	script := bt.Send(m.Page, runtime.GetHeapUsage, cdp.Empty{})
	counters := bt.Send(m.Page, memory.GetDOMCounters, struct{}{})
	return holdings{heldByGo, int64(script.UsedSize) / 1000, counters.Nodes, counters.JsEventListeners}
}

// leastOf leaves out what the page holds only for a while, such as the last picture that it read. A leak raises even the least.
func leastOf(rests []holdings) holdings {
	least := rests[0]
	for _, h := range rests {
		least = holdings{min(least.GoKB, h.GoKB), min(least.ScriptKB, h.ScriptKB), min(least.Nodes, h.Nodes), min(least.Listeners, h.Listeners)}
	}
	return least
}

// outgrows has slack for views that the earlier actions happened not to reach.
func (h holdings) outgrows(before holdings) bool {
	return h.GoKB > before.GoKB+32_000 || h.ScriptKB > before.ScriptKB+16_000 || h.Nodes > before.Nodes+3000 || h.Listeners > before.Listeners+300
}

func TestAPicturesLargeMazeIsLetGo(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=3&step=0")
	handOver(p, "drop", "large.png", tilePicture(t, 120, "#####", "    #", "### #", "#    ", "#####"))
	p.ClickButton("Make every pixel a tile")
	p.Wait(`(await clew.state()).link.includes("size=600x600")`)
	p.Settle()
	shown := goKB(p)
	p.Call("load", "size=3&step=0")
	p.Still()
	if left := goKB(p); left > shown/2 {
		t.Errorf("it held %d KB with the maze on screen, and %d KB after", shown, left)
	}
}
