package browsertest

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// frameList knows where each frame in a tab's own process runs its JavaScript.
type frameList struct{ contexts sync.Map }

func (f *frameList) note(event any) {
	if created, ok := event.(*runtime.EventExecutionContextCreated); ok {
		var about struct {
			FrameID   cdp.FrameID
			IsDefault bool
		}
		if json.Unmarshal(created.Context.AuxData, &about) == nil && about.IsDefault {
			f.contexts.Store(about.FrameID, created.Context.ID)
		}
	}
}

// Frame waits until Clew is in the iframe that a JavaScript expression gives,
// whatever its origin, and returns it as a Page for evaluating and for input.
func (p *Page) Frame(iframe string) *Page {
	p.T.Helper()
	id := Send(p, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: p.handleOf(iframe)}).Node.FrameID

	frame := *p
	frame.tab = p.top()
	frame.corner = func() Point {
		return Eval[Point](p, `((e, box = e.getBoundingClientRect()) => ({ x: box.x + e.clientLeft, y: box.y + e.clientTop }))(`+iframe+")")
	}
	p.Until("Clew in "+iframe, func() bool {
		if frame.Ctx == p.Ctx {
			frame.enter(id)
		}
		entered := frame.frame != 0 || frame.Ctx != p.Ctx
		var loaded bool
		return entered && frame.evaluate("return !!globalThis.clew?.ready", &loaded) == nil && loaded
	})
	return &frame
}

// enter has JavaScript run in a frame, if the browser has made that yet.
func (p *Page) enter(id cdp.FrameID) {
	if p.hasTarget(target.ID(id)) {
		// The frame has a process of its own. Its context ends with the tab's.
		p.Ctx, p.frame = p.attach(target.ID(id)), 0
	} else if known, ok := p.frames.contexts.Load(id); ok {
		p.frame = known.(runtime.ExecutionContextID)
	}
}

// handleOf waits for the element that a JavaScript expression gives, and returns the protocol's name for it.
func (p *Page) handleOf(element string) runtime.RemoteObjectID {
	p.T.Helper()
	p.Wait(element)
	return Send(p, runtime.Evaluate, runtime.EvaluateParams{Expression: element, ContextID: p.frame}).Result.ObjectID
}

func (p *Page) hasTarget(id target.ID) bool {
	_, err := chromedp.CallBrowser(p.Ctx, target.GetTargetInfo, target.GetTargetInfoParams{TargetID: id})
	return err == nil
}

func (p *Page) attach(id target.ID) context.Context {
	p.T.Helper()
	ctx, detach := chromedp.NewContext(p.Ctx, chromedp.WithTargetID(id))
	p.T.Cleanup(detach)
	p.collectProblems(ctx)
	return ctx
}

// top returns the tab, which takes the input for all its frames.
func (p *Page) top() *Page {
	if p.tab != nil {
		return p.tab
	}
	return p
}
