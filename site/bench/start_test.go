//go:build bench

package bench

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	bt "clew/site/browsertest"
	"clew/site/pack"
)

// The yardstick is served uncompressed, and may be cached.
const emptyPage = `<!doctype html><div id="app"></div><script src="wasm_exec.js"></script><script>
	const go = new Go();
	window.clew = { ready: new Promise((resolve) => (window.rendered = () => requestAnimationFrame(() => setTimeout(resolve)))) };
	WebAssembly.instantiateStreaming(fetch("empty.wasm"), go.importObject).then(({ instance }) => go.run(instance));
</script>`

func emptySite(t *testing.T) map[string][]byte {
	wasm := filepath.Join(t.TempDir(), "empty.wasm")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", wasm, "./testdata/empty")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	goroot, _ := exec.Command("go", "env", "GOROOT").Output()
	site := map[string][]byte{"index.html": []byte(emptyPage)}
	for _, path := range []string{wasm, filepath.Join(strings.TrimSpace(string(goroot)), "lib/wasm/wasm_exec.js")} {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		site[filepath.Base(path)] = content
	}
	return site
}

// besideSite reads the site of the build that -beside names.
func besideSite(t *testing.T) map[string][]byte {
	dist := *beside
	if !filepath.IsAbs(dist) {
		dist = filepath.Join(bt.Root(), dist)
	}
	files, err := os.ReadDir(filepath.Join(dist, "site"))
	if err != nil {
		t.Fatal(err)
	}
	site := map[string][]byte{}
	for _, file := range files {
		site[file.Name()], err = os.ReadFile(filepath.Join(dist, "site", file.Name()))
		if err != nil {
			t.Fatal(err)
		}
	}
	return site
}

// noteFirstMaze tells the tab when any of its frames has drawn a maze.
const noteFirstMaze = `if (window === top) window.started = new Promise((resolve) => (window.drawn = () => resolve(performance.now())));
	addEventListener("DOMContentLoaded", () => globalThis.clew?.ready.then(() => top.drawn()))`

// slowPage is a school laptop: a processor four times slower, and 20 Mbit/s.
func slowPage(t *testing.T) *bt.Page {
	p := bt.New(t).BeforeLoad(noteFirstMaze)
	bt.Send(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	return p
}

// A slowLine is a host whose answers share 20 Mbit/s, each after a round trip. It slows a service worker too, as DevTools would not.
type slowLine struct {
	http.Handler
	sync.Mutex
	freeAt time.Time
	wasms  atomic.Int32
}

func (l *slowLine) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer := httptest.NewRecorder()
	l.Handler.ServeHTTP(answer, r)
	if strings.Contains(r.URL.Path, "wasm-") {
		l.wasms.Add(1)
	}
	time.Sleep(20 * time.Millisecond)
	maps.Copy(w.Header(), answer.Header())
	if strings.HasSuffix(r.URL.Path, "empty.wasm") {
		w.Header().Set("Cache-Control", "max-age=600")
	}
	w.WriteHeader(answer.Code)
	for piece := range slices.Chunk(answer.Body.Bytes(), 16_000) {
		l.Lock()
		if idle := time.Now().Add(-5 * time.Millisecond); l.freeAt.Before(idle) {
			l.freeAt = idle
		}
		l.freeAt = l.freeAt.Add(time.Duration(len(piece)) * 8 * time.Second / 20_000_000)
		sent := l.freeAt
		l.Unlock()
		time.Sleep(time.Until(sent))
		w.Write(piece)
		w.(http.Flusher).Flush()
	}
}

// visitTwice returns the milliseconds to the first maze in a new profile, and then in the same one.
func visitTwice(t *testing.T, site map[string][]byte) (first, later float64) {
	t.Run("visit", func(t *testing.T) {
		address := bt.Serve(t, &slowLine{Handler: bt.Files(site)})
		p := slowPage(t).Visit(address)
		first = bt.Eval[float64](p, `started`)
		p.Run(`if (clew.pause) await clew.pause().then(() => navigator.serviceWorker.ready); await new Promise((resolve) => setTimeout(resolve, 1000))`)
		later = bt.Eval[float64](p.Visit(address), `started`)
	})
	return first, later
}

func TestStartAndDownload(t *testing.T) {
	release := bt.Release()
	megabytes, budget := float64(release.FirstDownload())/1e6, pack.FirstDownloadBudget/1e6
	result("Start-up: the first download", fmt.Sprintf("%.2f MB", megabytes), fmt.Sprintf("at most %g MB", budget), megabytes <= budget)

	const own, empty, other = 0, 1, 2
	sites := []map[string][]byte{own: release.Site, empty: emptySite(t)}
	if *beside != "" {
		sites = append(sites, besideSite(t))
	}
	var first, later [3][]float64
	for range *rounds {
		for i, site := range sites {
			a, b := visitTwice(t, site)
			first[i], later[i] = append(first[i], a), append(later[i], b)
		}
	}
	if *beside == "" {
		note("Start-up: a first visit", fmt.Sprintf("%.0f ms", median(first[own])))
	} else {
		atMost("Start-up: a first visit, beside the earlier release", median(first[own]), median(first[other]), 0.9)
		atMost("Start-up: a later visit, beside the earlier release", median(later[own]), median(later[other]), 0.8)
	}
	atMost("Start-up: a later visit, beside an empty Vecty page", median(later[own]), median(later[empty]), 2)
}

func TestStartOfTenEmbeds(t *testing.T) {
	site := maps.Clone(bt.Release().Site)
	var times [2][]float64
	downloads := int32(0)
	for round := range min(*rounds, 3) {
		for i, embeds := range []int{10, 1} {
			site["many.html"] = []byte(`<!doctype html><script src="embed.js"></script>` + strings.Repeat(`<clew-maze size="12x8" step="20"></clew-maze>`, embeds))
			t.Run("visit", func(t *testing.T) {
				line := &slowLine{Handler: bt.Files(site)}
				// The host may close while the service worker is still being fetched.
				p := slowPage(t).AllowErrors("when fetching the script").Visit(bt.Serve(t, line) + "many.html")
				times[i] = append(times[i], bt.Eval[float64](p, `started`))
				if round == 0 {
					p.Timeout *= 3
					p.Run(`await Promise.all([...document.querySelectorAll("clew-maze")].map((maze) => maze.state()))`)
				}
				downloads = max(downloads, line.wasms.Load())
			})
		}
	}
	atMost("Start-up: the first of ten embeds, beside one", median(times[0]), median(times[1]), 1.3)
	result("Start-up: downloads of the wasm for those ten", fmt.Sprint(downloads), "1", downloads == 1)
}
