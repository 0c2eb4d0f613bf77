package browsertest

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// A profile is a browser's storage and process, lent to one test at a time. Starting a process
// and compiling the wasm in it would otherwise be most of what a short test costs.
//
// Its first tab, the keeper, holds the compiled wasm. It opens the others, so that they share its process.
type profile struct{ keeper Page }

const keeperPath = "keeper.html"

// keeperPage asks for the wasm as a page of Clew does. Any name of this kind is answered with it.
const keeperPage = `<!doctype html><script>program = WebAssembly.compileStreaming(fetch("keeper.wasm.bin"))</script>`

// borrowProgram has a page take the keeper's wasm in place of its own. One that cannot reach the keeper loads as usual.
const borrowProgram = `try {
	const { program } = top.opener, { fetch } = window;
	const stub = async () => new Response("", { headers: { "clew-unpacked": "1" } });
	window.fetch = (address, options) => (String(address).endsWith(".wasm.bin") ? stub() : fetch(address, options));
	WebAssembly.compileStreaming = () => program;
} catch {}`

// spareProfiles is a stack, so that the warmest is lent first.
var spareProfiles struct {
	sync.Mutex
	stack []*profile
}

// borrowProfile returns a profile with empty storage, which is this test's until it ends.
func borrowProfile(t testing.TB) *profile {
	t.Helper()
	lent := takeSpareProfile()
	if lent == nil {
		lent = newProfile(t)
	}
	lent.keeper.T = t
	lent.clear()
	t.Cleanup(func() {
		// A failure may have left the process stuck.
		if t.Failed() {
			lent.keeper.closeTab()
			return
		}
		spareProfiles.Lock()
		defer spareProfiles.Unlock()
		spareProfiles.stack = append(spareProfiles.stack, lent)
	})
	return lent
}

func takeSpareProfile() *profile {
	spareProfiles.Lock()
	defer spareProfiles.Unlock()
	last := len(spareProfiles.stack) - 1
	if last < 0 {
		return nil
	}
	spare := spareProfiles.stack[last]
	spareProfiles.stack = slices.Delete(spareProfiles.stack, last, last+1)
	return spare
}

func newProfile(t testing.TB) *profile {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browserFor(t), chromedp.WithNewBrowserContext())
	made := &profile{Page{T: t, Ctx: ctx, Timeout: patience, closeTab: closeTab}}
	made.keeper.must(chromedp.Do(ctx))
	made.keeper.Visit(SiteURL() + keeperPath).Run("window.tabs = []; await program")
	return made
}

// clear removes what the last test stored, once its tabs have had their last chance to.
func (f *profile) clear() {
	f.keeper.T.Helper()
	f.keeper.Wait("tabs.every((tab) => tab.closed)")
	f.keeper.Run("tabs = []; localStorage.clear()")
	Send(&f.keeper, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: strings.TrimSuffix(SiteURL(), "/"), StorageTypes: "all"})
}

// newTab opens a blank tab.
func (f *profile) newTab() *Page {
	f.keeper.T.Helper()
	before := f.tabs()
	f.keeper.Run("tabs.push(open())")
	var opened []target.ID
	f.keeper.Until("a new tab", func() bool {
		opened = slices.DeleteFunc(f.tabs(), func(id target.ID) bool { return slices.Contains(before, id) })
		return len(opened) > 0
	})
	p := newPage(f.keeper.T, f.keeper.Ctx, chromedp.WithTargetID(opened[0]))
	p.profile, p.browserContext = f, f.browserContext()
	return p.BeforeLoad(onSharedSite(borrowProgram))
}

func (f *profile) browserContext() cdp.BrowserContextID {
	return chromedp.FromContext(f.keeper.Ctx).BrowserContextID
}

func (f *profile) tabs() (ids []target.ID) {
	f.keeper.T.Helper()
	ctx, cancel := context.WithTimeout(f.keeper.Ctx, patience)
	defer cancel()
	all, err := chromedp.CallBrowser(ctx, target.GetTargets, target.GetTargetsParams{})
	f.keeper.must(err)
	for _, info := range all.TargetInfos {
		if info.Type == "page" && info.BrowserContextID == f.browserContext() {
			ids = append(ids, info.TargetID)
		}
	}
	return ids
}
