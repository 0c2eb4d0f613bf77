package browsertest

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"time"
)

// patience is for each single action. It only ends a test that has failed, so it can be generous to slow machines.
// CLEW_PATIENCE, such as 20s, shortens it while a test is being written.
var patience = func() time.Duration {
	chosen, _ := time.ParseDuration(os.Getenv("CLEW_PATIENCE")) // 0 if there is none
	return cmp.Or(chosen, 2*time.Minute)
}()

//go:embed frames.js
var watchFrames string

// SettleScript is [Page.Settle] as JavaScript statements.
const SettleScript = `await clewGlue.api.idle(); await testFrames.drawn();`

// poll reports whether a condition came to hold in time. It asks less and less often, since asking takes time from the page.
func (p *Page) poll(holds func() bool) bool {
	deadline := time.Now().Add(p.Timeout)
	for pause := 10 * time.Millisecond; !holds(); pause = min(pause*5/4, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Until waits until a condition holds. what names it if it never does.
func (p *Page) Until(what string, holds func() bool) {
	p.T.Helper()
	if !p.poll(holds) {
		p.T.Fatalf("waited %v for %s", p.Timeout, what)
	}
}

// Wait waits until a JavaScript expression is truthy. One that throws is tried again.
func (p *Page) Wait(expression string) {
	p.T.Helper()
	waitFor[bool](p, "!!await ("+expression+"\n)")
}

// waitFor returns the first truthy value of a JavaScript expression.
func waitFor[T any](p *Page, expression string) T {
	p.T.Helper()
	var value *T
	var err error
	found := p.poll(func() bool {
		err = p.evaluate("return await ("+expression+"\n) || null", &value)
		return err == nil && value != nil
	})
	if !found {
		p.T.Fatalf("waited %v for %s (last error: %v)", p.Timeout, expression, err)
	}
	return *value
}

// WaitText waits until the page shows this text.
func (p *Page) WaitText(text string) {
	p.T.Helper()
	p.Wait("document.body.innerText.includes(" + JS(text) + ")")
}

// Ready waits for the first maze.
func (p *Page) Ready() *Page {
	p.T.Helper()
	p.Wait("globalThis.clew")
	p.Run("await clew.ready")
	return p
}

// Drawn waits until the browser has drawn what the page holds now, and what it has asked to draw so far.
func (p *Page) Drawn() {
	p.T.Helper()
	p.Run("await testFrames.drawn()")
}

// Settle waits until every command so far is done, and the controls show it.
func (p *Page) Settle() {
	p.T.Helper()
	p.Run(SettleScript)
}

// Still waits until the page has settled and has nothing more to draw. A run that plays, or a torch that flickers, never has.
func (p *Page) Still() {
	p.T.Helper()
	p.Settle()
	p.Wait("await testFrames.drawn().then(() => testFrames.due.size === 0)")
}

// FramesAskedFor returns how many frames the page asks for while the browser draws the next n.
func (p *Page) FramesAskedFor(n int) int {
	p.T.Helper()
	return Eval[int](p, fmt.Sprintf(`await (async (before) => {
		for (let i = 0; i < %d; i++) await testFrames.drawn();
		return testFrames.asked - before;
	})(testFrames.asked)`, n))
}
