package test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	bt "clew/site/browsertest"
	"clew/site/pack"
)

// hostingFile returns the name of the one file that matches a pattern.
func hostingFile(t *testing.T, site map[string][]byte, pattern string) string {
	t.Helper()
	for name := range site {
		if matches, _ := filepath.Match(pattern, name); matches {
			return name
		}
	}
	t.Fatalf("the site has no %s", pattern)
	return ""
}

// A countingWriter counts what is sent.
type countingWriter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.sent.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

// strictPolicy forbids inline scripts and styles.
const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:"

// hostingStyled holds when the packed style sheets apply.
const hostingStyled = `getComputedStyle(document.querySelector(".app")).display !== "block"`

func TestHostingUnderASubPathWithinTheBudget(t *testing.T) {
	t.Parallel()
	release := bt.Release()
	files := http.StripPrefix("/year 9/clew", bt.Files(release.Site))
	for _, c := range []struct {
		name    string
		policy  string // is sent for the paths that end in this
		printed int
	}{
		{"no policy", "no path", release.FirstDownload()},
		{"a policy on every file", "", release.FirstDownloadUnderPolicy()},
		{"a policy on the page alone", "/", release.FirstDownloadUnderPolicy()},
	} {
		t.Run(c.name, func(t *testing.T) {
			var sent atomic.Int64
			host := bt.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if strings.HasSuffix(r.URL.Path, c.policy) {
					w.Header().Set("Content-Security-Policy", strictPolicy)
				}
				if strings.HasSuffix(r.URL.Path, ".bin") {
					w.Header().Set("Content-Type", "text/plain")
				}
				files.ServeHTTP(countingWriter{w, &sent}, r)
			}))

			// Without a service worker, all that is sent is the first download.
			p := bt.NewCold(t).BeforeLoad("delete Navigator.prototype.serviceWorker")
			if c.policy == "/" {
				p.AllowErrors("inline script") // the loader can find this policy only by trying
			}
			bt.Send(p, network.Enable, network.EnableParams{})
			var foreign atomic.Value
			chromedp.Listen(p.Ctx, func(event any) {
				e, ok := event.(*network.EventRequestWillBeSent)
				if ok && strings.HasPrefix(e.Request.URL, "http") && !strings.HasPrefix(e.Request.URL, host) {
					foreign.Store(e.Request.URL)
				}
			})
			p.Visit(host + "year%209/clew/?size=5x4&step=end").Ready()

			if state := p.State(); !state.Done || !strings.Contains(state.Link, "size=5x4") {
				t.Errorf("state = %+v", state)
			}
			if !bt.Eval[bool](p, hostingStyled) {
				t.Error("the page has no styles")
			}
			if url := foreign.Load(); url != nil {
				t.Errorf("asked another origin for %s", url)
			}
			if got := int(sent.Load()); got > c.printed || c.printed > pack.FirstDownloadBudget {
				t.Errorf("the first download was %d bytes, the build says %d, and the budget is %d", got, c.printed, pack.FirstDownloadBudget)
			}
		})
	}
	if size := len(release.Site["clew.html"]); size > pack.SingleFileBudget {
		t.Errorf("clew.html is %d bytes, and the budget is %d", size, pack.SingleFileBudget)
	}
}

func gunzipped(t *testing.T, packed []byte) []byte {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// hostingDigest returns the SHA-256, in hexadecimal, of the bytes that an expression gives.
func hostingDigest(p *bt.Page, expression string) string {
	return bt.Eval[string](p, `Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", await `+expression+`)),
		(byte) => byte.toString(16).padStart(2, "0")).join("")`)
}

func TestHostingJoinsTheSplitWasmExactly(t *testing.T) {
	t.Parallel()
	release := bt.Release()
	// What the browser gets from a host that unpacks gzip on the way.
	unpacked := maps.Clone(release.Site)
	for name, content := range unpacked {
		if strings.HasSuffix(name, ".bin") {
			unpacked[name] = gunzipped(t, content)
		}
	}
	if bytes.Equal(unpacked[hostingFile(t, unpacked, "*.wasm.bin")], release.Wasm) {
		t.Fatal("the wasm is shipped unfiltered")
	}

	p := bt.NewCold(t).BeforeLoad(`delete Navigator.prototype.serviceWorker;
		WebAssembly.compile = ((compile) => (bytes) => compile(globalThis.compiled = bytes))(WebAssembly.compile)`)
	want := fmt.Sprintf("%x", sha256.Sum256(release.Wasm))
	for from, address := range map[string]string{
		"a plain host":        bt.Serve(t, bt.Files(release.Site)),
		"a host that unpacks": bt.Serve(t, bt.Files(unpacked)),
		"clew.html":           bt.SiteURL() + "clew.html",
	} {
		if hostingDigest(p.Visit(address+"#step=0").Ready(), "compiled") != want {
			t.Errorf("from %s, the browser compiled other bytes than Go built", from)
		}
	}
}

func TestHostingShowsProgressAndHasTheAPIWhileTheWasmArrives(t *testing.T) {
	t.Parallel()
	site := bt.Release().Site
	wasm := hostingFile(t, site, "*.wasm.bin")
	rest := make(chan struct{})
	host := bt.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".bin") {
			bt.Files(site).ServeHTTP(w, r)
			return
		}
		// Half of the wasm is all that arrives of the packed files, until the test says so.
		content := site[r.URL.Path[1:]]
		if r.URL.Path[1:] == wasm {
			_, _ = w.Write(content[:len(content)/2])
			w.(http.Flusher).Flush()
			content = content[len(content)/2:]
		}
		select {
		case <-rest:
			_, _ = w.Write(content)
		case <-r.Context().Done():
		}
	}))
	p := bt.NewCold(t).BeforeLoad("delete Navigator.prototype.serviceWorker").Visit(host + "#size=5x4&step=0")
	p.Run(`globalThis.early = clew.state()`)
	p.Wait(`document.querySelector("#loading progress").value > 0.25`)
	if !bt.Eval[bool](p, `(({ position, backgroundColor }) => position === "fixed" && backgroundColor.startsWith("rgb("))(getComputedStyle(loading))`) {
		t.Error("the splash has no styles")
	}
	close(rest)
	if link := bt.Eval[string](p, `(await early).link`); !strings.Contains(link, "size=5x4") {
		t.Errorf("a call made while loading gave %s", link)
	}
}

func TestHostingFromDisk(t *testing.T) {
	t.Parallel()
	dist := t.TempDir()
	if err := bt.Release().Write(dist); err != nil {
		t.Fatal(err)
	}
	p := bt.NewCold(t).Visit("file://" + dist + "/clew.html#size=6x6&step=end").Ready()
	p.ClickButton("Solve")
	p.Call("seek", "end")
	if !p.State().Solved {
		t.Error("clew.html did not solve the maze")
	}

	// Someone who unzips the site and opens index.html is passed on to clew.html.
	p.AllowErrors(".bin", "manifest").Run("location.href = 'site/index.html#seed=unzipped'")
	p.Wait(`location.pathname.endsWith("site/clew.html") && (await clew.state()).link.includes("seed=unzipped")`)
}

func TestHostingFaultsAreExplained(t *testing.T) {
	t.Parallel()
	site := bt.Release().Site
	wasm, glue, style := hostingFile(t, site, "*.wasm.bin"), hostingFile(t, site, "glue-*.bin"), hostingFile(t, site, "style-*.bin")
	changed := slices.Clone(site[wasm])
	changed[len(changed)/2] ^= 1
	const missing, damaged = "answered 404", "damaged or incomplete"
	p := bt.NewCold(t).AllowErrors("404").BeforeLoad("delete Navigator.prototype.serviceWorker")
	for _, c := range []struct {
		fault, file string
		content     []byte
		cause       string
	}{
		{"missing", wasm, nil, missing},
		{"cut", wasm, site[wasm][:50_000], damaged},
		{"cut and unpacked by the host", wasm, gunzipped(t, site[wasm])[:50_000], damaged},
		{"changed in one bit", wasm, changed, damaged},
		{"empty", wasm, []byte{}, damaged},
		{"replaced by the front page", glue, site["index.html"], damaged},
		{"missing", style, nil, missing},
	} {
		broken := maps.Clone(site)
		broken[c.file] = c.content
		if c.content == nil {
			delete(broken, c.file)
		}
		p.Visit(bt.Serve(t, bt.Files(broken)))
		p.WaitText("Clew could not load")
		if shown, refusal := p.Text("#failure"), p.Refusal("state"); !strings.Contains(shown, c.cause) || !strings.Contains(refusal, c.cause) {
			t.Errorf("%s is %s: want %q on the page (%q) and from the API (%q)", c.file, c.fault, c.cause, shown, refusal)
		}
	}
	p.Axe()
}

func TestHostingCrashIsExplained(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=5x5&step=0").AllowErrors("made to fail")
	// An exception inside a property read unwinds Go, whatever it was doing.
	p.Run(`Reflect.get = () => { throw new Error("made to fail") }; await clew.step().catch(() => {})`)
	p.WaitText("Clew has stopped")
	if refusal := p.Refusal("state"); !strings.Contains(refusal, "Clew has stopped") {
		t.Errorf("after the crash the API said %q", refusal)
	}
}

func TestHostingArchiveHoldsTheSiteAndItsLicences(t *testing.T) {
	t.Parallel()
	packed, err := bt.Release().Zip()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range bt.Release().Site {
		if got, err := fs.ReadFile(archive, name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs in the archive (%v)", name, err)
		}
	}
	for _, file := range []string{"licences.txt", "clew.html"} {
		for _, owner := range []string{"The Go Authors", "The Vecty Authors", "@codemirror/view"} {
			if !bytes.Contains(bt.Release().Site[file], []byte(owner)) {
				t.Errorf("%s lacks the notice of %s", file, owner)
			}
		}
	}
}

// copyOfTheSource returns a folder that has the source under test, to change at will.
func copyOfTheSource(t *testing.T) string {
	t.Helper()
	elsewhere := t.TempDir()
	shared := []string{"node_modules", "dist", ".git"}
	err := filepath.WalkDir(bt.Root(), func(path string, entry fs.DirEntry, err error) error {
		to := elsewhere + strings.TrimPrefix(path, bt.Root())
		switch {
		case err != nil || path == bt.Root():
			return err
		case slices.Contains(shared, entry.Name()):
			if err := os.Symlink(path, to); err != nil || !entry.IsDir() {
				return err
			}
			return fs.SkipDir
		case entry.IsDir():
			return os.Mkdir(to, 0o755)
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(to, content, 0o644)
	})
	if err != nil {
		t.Fatal(err)
	}
	return elsewhere
}

func TestHostingBuildIsTheSameInAnotherFolder(t *testing.T) {
	t.Parallel()
	app, err := pack.Compile(copyOfTheSource(t))
	if err != nil {
		t.Fatal(err)
	}
	again, err := app.Uncompressed()
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range bt.Uncompressed().Site {
		if !bytes.Equal(again.Site[name], content) {
			t.Errorf("%s differs", name)
		}
	}
}
