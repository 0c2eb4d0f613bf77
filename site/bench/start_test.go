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

const earlierRelease = "67f424b"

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

// earlierSite builds the release that start-up is compared with, from the repository's history.
func earlierSite(t *testing.T) map[string][]byte {
	dir := t.TempDir()
	build := exec.Command("sh", "-c", `git archive `+earlierRelease+` | tar -x -C "$1" && cd "$1" && go run ./site`, "sh", dir)
	build.Dir = bt.Root()
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	site := map[string][]byte{}
	paths, _ := filepath.Glob(filepath.Join(dir, "dist/site/*"))
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		site[filepath.Base(path)] = content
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

func TestStartAndDownload(t *testing.T) {
	release := bt.Release()
	megabytes, budget := float64(release.FirstDownload())/1e6, pack.FirstDownloadBudget/1e6
	result("first download", fmt.Sprintf("%.3f MB", megabytes), fmt.Sprintf("at most %g MB", budget), megabytes <= budget)

	sites := [3]map[string][]byte{release.Site, earlierSite(t), emptySite(t)}
	var first, again [3][]float64
	for range rounds {
		for i, site := range sites {
			t.Run("visit", func(t *testing.T) {
				p := slowPage(t).Visit(bt.Serve(t, &slowLine{Handler: bt.Files(site)}))
				first[i] = append(first[i], bt.Eval[float64](p, `started`))
				p.Run(`if (clew.pause) await clew.pause().then(() => navigator.serviceWorker.ready); await new Promise((resolve) => setTimeout(resolve, 1000))`)
				again[i] = append(again[i], bt.Eval[float64](p.Visit(bt.Eval[string](p, `location.origin`)), `started`))
			})
		}
	}
	atMost("first visit / release "+earlierRelease, median(first[0]), median(first[1]), 0.7)
	atMost("later visit / release "+earlierRelease, median(again[0]), median(again[1]), 0.8)
	atMost("later visit / empty Vecty page", median(again[0]), median(again[2]), 2)
}

func TestStartOfTenEmbeds(t *testing.T) {
	site := maps.Clone(bt.Release().Site)
	var times [2][]float64
	downloads := int32(0)
	for round := range rounds {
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
	atMost("first of ten embeds / one embed", median(times[0]), median(times[1]), 1.3)
	result("downloads of the wasm", fmt.Sprint(downloads), "1", downloads == 1)
}
