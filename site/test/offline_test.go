package test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	bt "clew/site/browsertest"
)

// An offlineHost serves the same site at /a/ and /a/b/. The site can be replaced or taken away.
type offlineHost struct {
	url    string
	site   atomic.Pointer[map[string][]byte]
	strict atomic.Bool // whether to send strictPolicy
}

func newOfflineHost(t *testing.T, site map[string][]byte) *offlineHost {
	host := &offlineHost{}
	host.site.Store(&site)
	host.url = bt.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site := host.site.Load()
		if site == nil {
			panic(http.ErrAbortHandler) // drops the connection
		}
		// As some hosts do; the redirected answer must still serve offline.
		if folder, ok := strings.CutSuffix(r.URL.Path, "index.html"); ok {
			http.Redirect(w, r, folder, http.StatusFound)
			return
		}
		if host.strict.Load() {
			w.Header().Set("Content-Security-Policy", strictPolicy)
		}
		w.Header().Set("Cache-Control", "no-store")
		r.URL.Path = strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, "/a/"), "b/")
		bt.Files(*site).ServeHTTP(w, r)
	}))
	return host
}

const (
	offlineKept    = `navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href`
	offlineRelease = `document.querySelector("meta[name=clew-release]").content`
	offlineCheck   = `await (await navigator.serviceWorker.getRegistration()).update();`
)

func TestOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	host := newOfflineHost(t, bt.Release().Site)
	p := bt.NewCold(t).Visit(host.url + "a/#step=0").Ready()
	p.Wait(offlineKept)
	for _, fault := range bt.Send(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		// Each test has a private profile.
		if fault.ErrorID != "in-incognito" {
			t.Errorf("not installable: %s", fault.ErrorID)
		}
	}
	host.site.Store(nil)

	p.Visit(host.url + "a/index.html?seed=1#size=5x5").Ready()
	for _, view := range []string{"race", "play", "print", "code"} {
		if link := p.Call("set", "view="+view).Link; !strings.Contains(link, "view="+view) {
			t.Errorf("offline, view=%s gave %s", view, link)
		}
	}
	p.Wait(`document.querySelector(".cm-editor")`)
	p.Visit(host.url + "a/?size=3x3").Ready()
	p.Visit(host.url + "a/lesson.html").Run(`await document.querySelector("clew-maze").ready`)
}

func TestOfflineUnderAStrictPolicy(t *testing.T) {
	t.Parallel()
	host := newOfflineHost(t, bt.Release().Site)
	host.strict.Store(true)
	p := bt.NewCold(t).Visit(host.url + "a/#step=0").Ready()
	p.Wait(offlineKept)
	host.site.Store(nil)
	if !bt.Eval[bool](p.Reload().Ready(), hostingStyled) {
		t.Error("the page has no styles")
	}
	p.Run(`await clewGlue.lazy.load("editor")`)
}

func TestOfflineUpgradeBetweenTwoBuilds(t *testing.T) {
	t.Parallel()
	older, newer := bt.Uncompressed().Site, bt.Release().Site
	host := newOfflineHost(t, older)
	neighbour := bt.NewCold(t).Visit(host.url + "a/b/#step=0").Ready()
	neighbour.Wait(offlineKept)
	other := neighbour.NewTab().Visit(host.url + "a/#step=0").Ready()
	other.Wait(offlineKept)
	p := other.NewTab().Visit(host.url + "a/#seed=kept&step=7").Ready()
	was := bt.Eval[string](p, offlineRelease)

	// Half an upload is not a release.
	style := hostingFile(t, newer, "style-*.bin")
	p.AllowErrors("another release", "damaged or incomplete")
	for name, content := range map[string][]byte{"index.html": older["index.html"], style: newer[style][:1000]} {
		mixed := maps.Clone(newer)
		mixed[name] = content
		host.site.Store(&mixed)
		p.Run(offlineCheck)
		p.Wait(`!(await navigator.serviceWorker.getRegistration()).installing`)
		if bt.Eval[bool](p, `!!(await navigator.serviceWorker.getRegistration()).waiting`) {
			t.Fatalf("a release was installed with the wrong %s", name)
		}
	}

	host.site.Store(&newer)
	p.Run(offlineCheck)
	p.WaitText("Update and reload")
	p.Axe()
	p.Reload().Ready()
	if bt.Eval[string](p, offlineRelease) != was {
		t.Fatal("the release changed without being asked")
	}
	host.site.Store(nil)
	p.ClickButton("Update and reload")
	p.Wait(offlineRelease + " !== " + bt.JS(was))
	if state := p.Ready().State(); state.Step != 7 || !strings.Contains(state.Link, "seed=kept") {
		t.Errorf("after the update, state = %+v", state)
	}

	// The other tab keeps running the old release, and can still get its files.
	other.WaitText("Update and reload")
	// The builds differ only in their gzip level, and the wasm is kept unpacked.
	for _, site := range []map[string][]byte{older, newer} {
		name := hostingFile(t, site, "*.wasm.bin")
		if hostingDigest(other, `(await fetch(`+bt.JS(name)+`)).arrayBuffer()`) != fmt.Sprintf("%x", sha256.Sum256(bt.Release().Wasm)) {
			t.Errorf("the stored %s is not what Go built", name)
		}
	}
	other.Leave()
	p.Reload().Ready()
	p.Wait(`(await caches.keys()).length === 2`)

	neighbour.Reload().Ready()
	if bt.Eval[string](neighbour, offlineRelease) != was {
		t.Error("updating one copy changed the other")
	}
}
