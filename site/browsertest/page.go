package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A Page is one tab. Any console error or uncaught exception in it fails the test.
type Page struct {
	T       testing.TB
	Ctx     context.Context // for chromedp, where this package has no method
	Timeout time.Duration   // for each single action

	closeTab       func()
	profile        *profile // if it is a borrowed one
	browserContext cdp.BrowserContextID

	media  map[string]string
	frame  runtime.ExecutionContextID // where JavaScript runs, if not in the tab's own document
	held   int64                      // modifier keys that are down
	log    *consoleLog
	frames *frameList
	tab    *Page        // of a frame
	corner func() Point // of a frame, in its tab
}

type consoleLog struct {
	sync.Mutex
	problems, allowed []string
}

// New returns a blank 1360×800 tab, with the shared site's storage empty and to itself.
func New(t testing.TB) *Page {
	t.Helper()
	if !saveTime || uncompressed == nil {
		return NewCold(t)
	}
	return borrowProfile(t).newTab()
}

// NewCold is New in a profile that has never been used, and never will be again. It is slower, and is
// for tests of loading, and those that store anything from a host of their own or from disk.
func NewCold(t testing.TB) *Page {
	t.Helper()
	return newPage(t, browserFor(t), chromedp.WithNewBrowserContext())
}

// Open returns a new tab that shows the first maze for these settings.
func Open(t testing.TB, settings string) *Page {
	t.Helper()
	return New(t).Open(settings)
}

// NewTab returns a blank tab that shares this one's storage.
func (p *Page) NewTab() *Page {
	p.T.Helper()
	if p.profile != nil {
		return p.profile.newTab()
	}
	return newPage(p.T, p.Ctx)
}

func newPage(t testing.TB, parent context.Context, options ...chromedp.ContextOption) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	p := &Page{T: t, Ctx: ctx, Timeout: patience, closeTab: closeTab, media: map[string]string{}, log: &consoleLog{}, frames: &frameList{}}
	t.Cleanup(func() {
		closeTab()
		p.reportProblems()
	})
	if err := chromedp.Listen(ctx, p.frames.note); err != nil {
		t.Fatal(err)
	}
	p.browserContext = chromedp.FromContext(ctx).BrowserContextID
	p.collectProblems(ctx)
	agreeToLeave(ctx)
	// chromedp turns these on, and the browser then reports every node, rule and response.
	Send(p, css.Disable, cdp.Empty{})
	Send(p, dom.Disable, cdp.Empty{})
	Send(p, network.Disable, cdp.Empty{})
	Send(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	// Storing the app again for every test would take much of their time. Tests with a server of their own still do.
	p.BeforeLoad(onSharedSite(`if (globalThis.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = () => new Promise(() => {})`))
	p.BeforeLoad(watchFrames + "testFrames.mayRest = " + JS(saveTime))
	return p.Viewport(1360, 800, 1).Media("prefers-color-scheme", "light")
}

// agreeToLeave answers the question that a page with unsaved work asks.
func agreeToLeave(ctx context.Context) {
	questions := chromedp.Events(ctx, page.JavascriptDialogOpening)
	go func() {
		for _, err := range questions {
			if err != nil {
				return
			}
			// If the tab has closed meanwhile, there is nothing to answer.
			_, _ = chromedp.Call(ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}
	}()
}

// onSharedSite returns a script that runs some statements only in the pages of [SiteURL].
func onSharedSite(statements string) string {
	return fmt.Sprintf("if (location.href.startsWith(%s)) { %s }", JS(SiteURL()), statements)
}

func (p *Page) collectProblems(ctx context.Context) {
	messages := chromedp.Console(ctx)
	go func() {
		panicked := false
		for message, err := range messages {
			if err != nil {
				return
			}
			// Go writes a panic with console.log, and then its stack, a line at a time.
			panics := strings.HasPrefix(message.Text, "panic: ") || strings.HasPrefix(message.Text, "fatal error: ")
			p.log.Lock()
			if panics || message.IsException() || message.Type == "error" {
				p.log.problems = append(p.log.problems, message.Text+" "+message.URL)
				panicked = panics
			} else if panicked {
				p.log.problems[len(p.log.problems)-1] += "\n" + message.Text
			}
			p.log.Unlock()
			if os.Getenv("CLEW_CONSOLE") != "" {
				fmt.Println("console:", message.Text)
			}
		}
	}()
}

func (p *Page) reportProblems() {
	p.log.Lock()
	defer p.log.Unlock()
	for _, problem := range p.log.problems {
		if !slices.ContainsFunc(p.log.allowed, func(part string) bool { return strings.Contains(problem, part) }) {
			p.T.Errorf("console: %s", problem)
		}
	}
}

// AllowErrors excuses the console errors that contain any of these texts.
func (p *Page) AllowErrors(parts ...string) *Page {
	p.log.Lock()
	defer p.log.Unlock()
	p.log.allowed = append(p.log.allowed, parts...)
	return p
}

// Send runs one command of the DevTools protocol.
func Send[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.T.Helper()
	return run(p, command.Method, func(ctx context.Context, t *chromedp.Target) (R, error) {
		return chromedp.Call(ctx, command, params)
	})
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.T.Helper()
	ctx, cancel := context.WithTimeout(p.Ctx, p.Timeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.T.Fatalf("%s: %v", what, err)
	}
	return result
}

// Open loads the app afresh with these settings and waits for the first maze.
func (p *Page) Open(settings string) *Page {
	p.T.Helper()
	p.Visit(SiteURL() + "#" + settings).Ready().Drawn()
	return p
}

// Visit loads any address afresh, even one that differs only after the #.
func (p *Page) Visit(url string) *Page {
	p.T.Helper()
	if strings.Contains(url, "#") {
		p.Leave()
	}
	p.navigate(url)
	return p
}

// Leave takes the tab to a blank page, unless it is at one.
func (p *Page) Leave() *Page {
	p.T.Helper()
	if Eval[string](p, "location.href") != "about:blank" {
		p.navigate("about:blank")
	}
	return p
}

func (p *Page) navigate(url string) {
	p.T.Helper()
	p.replaceDocument(func() {
		if failure := Send(p, page.Navigate, page.NavigateParams{URL: url}).ErrorText; failure != "" {
			p.T.Fatalf("opening %s: %s", url, failure)
		}
	})
}

// replaceDocument waits until start has led to another document, and that has loaded. chromedp's own actions go by
// events instead, and take the old page's last change of its address for the end of the wait.
func (p *Page) replaceDocument(start func()) {
	p.T.Helper()
	p.Run("globalThis.testReplaced = true")
	start()
	p.Wait(`!globalThis.testReplaced && document.readyState === "complete"`)
}

// Close closes the tab before its test ends.
func (p *Page) Close() { p.must(chromedp.Cancel(p.Ctx)) }

// Reload reloads the page; follow it with Ready to wait for the maze.
func (p *Page) Reload() *Page {
	p.T.Helper()
	p.replaceDocument(func() { Send(p, page.Reload, page.ReloadParams{}) })
	return p
}

// Go moves through the history, back if steps is negative, and waits until the app has followed.
func (p *Page) Go(steps int) {
	p.T.Helper()
	p.Run(fmt.Sprintf(`await new Promise((resolve) => { addEventListener("popstate", resolve, { once: true }); history.go(%d) })`, steps))
	p.Settle()
}

// Field is JavaScript for the visible input or list with a label.
func Field(label string) string {
	labelled := `(e.getAttribute("aria-label") ?? e.labels[0]?.querySelector("span")?.textContent) === ` + JS(label)
	return firstVisible("input, select", labelled+" && "+uncovered)
}

// TypeIn replaces the text of the field with a label, and does not press Enter.
func (p *Page) TypeIn(label, text string) {
	p.T.Helper()
	p.click(Field(label))
	p.Press("Control+KeyA", "Backspace")
	p.Type(text)
}

// BeforeLoad runs a script at the start of every document loaded from now on.
func (p *Page) BeforeLoad(script string) *Page {
	p.T.Helper()
	Send(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	return p
}

// evaluate runs the body of an async function and decodes what it returns.
func (p *Page) evaluate(body string, result any) error {
	ctx, cancel := context.WithTimeout(p.Ctx, p.Timeout)
	defer cancel()
	reply, err := chromedp.Call(ctx, runtime.Evaluate, runtime.EvaluateParams{
		Expression:    "(async () => {" + body + "\n})()",
		ContextID:     p.frame,
		AwaitPromise:  new(true),
		ReturnByValue: new(true),
	})
	switch {
	case err != nil:
		return err
	case reply.ExceptionDetails != nil:
		return &chromedp.ExceptionError{ExceptionDetails: reply.ExceptionDetails}
	case result == nil || len(reply.Result.Value) == 0:
		return nil
	}
	return json.Unmarshal(reply.Result.Value, result)
}

// Eval returns the value of a JavaScript expression, which may await, decoded as by encoding/json.
func Eval[T any](p *Page, expression string) (result T) {
	p.T.Helper()
	if err := p.evaluate("return ("+expression+"\n)", &result); err != nil {
		p.T.Fatalf("%.300s: %v", expression, err)
	}
	return result
}

// Run runs JavaScript statements, which may await.
func (p *Page) Run(statements string) {
	p.T.Helper()
	if err := p.evaluate(statements, nil); err != nil {
		p.T.Fatalf("%.300s: %v", statements, err)
	}
}

// Text waits for a visible element and returns its text.
func (p *Page) Text(selector string) string {
	p.T.Helper()
	return waitFor[[1]string](p, "["+visible(selector)+".innerText]")[0]
}

// JS writes a Go value as JavaScript; a []byte becomes a Uint8Array.
func JS(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	if _, ok := value.([]byte); ok {
		return "Uint8Array.from(atob(" + string(text) + "), (c) => c.charCodeAt(0))"
	}
	return string(text)
}
