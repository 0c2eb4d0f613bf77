// Package browsertest drives a build of Clew in headless Chromium, for the
// browser tests and the benchmarks.
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
//
//	func TestSolving(t *testing.T) {
//		p := browsertest.Open(t, "size=8x8&seed=1&step=end")
//		p.ClickButton("Solve")
//		p.Wait(`(await clew.state()).solved`)
//	}
//
// A method that cannot do its job ends the test, and so does not return an error.
package browsertest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"clew/site/pack"
)

// What all tests of one run share.
var (
	root         string
	app          pack.App
	uncompressed *pack.Release // nil with CLEW_SITE
	site         *httptest.Server
	// saveTime spares the many pages that live for a second the work that only pays off in a longer life.
	saveTime bool

	stopBrowser   = func() {}
	packOnce      = sync.OnceValues(func() (*pack.Release, error) { return app.Pack() })
	sharedBrowser = sync.OnceValues(startBrowser)
)

// Main builds the site, runs the tests and exits. Call it from TestMain.
// CLEW_SITE names a built site to use instead, for tests that do not need [Release].
func Main(m *testing.M) {
	saveTime = true
	os.Exit(RunAsShipped(m))
}

// RunAsShipped is Main for benchmarks, with no short cuts in serving or compiling the wasm. It returns the exit code.
func RunAsShipped(m *testing.M) int {
	if err := setUp(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	code := m.Run()
	stopBrowser()
	return code
}

func setUp() error {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return err
	}
	root = filepath.Dir(strings.TrimSpace(string(module)))
	if dir := os.Getenv("CLEW_SITE"); dir != "" {
		site = httptest.NewServer(http.FileServer(http.Dir(dir)))
		return nil
	}
	app, err = pack.Compile(root)
	if err != nil {
		return err
	}
	uncompressed, err = app.Uncompressed()
	if err != nil {
		return err
	}
	site = httptest.NewServer(http.HandlerFunc(serveRelease))
	return nil
}

func serveRelease(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == "/"+keeperPath:
		fmt.Fprint(w, keeperPage)
	case !saveTime || r.URL.Path == "/clew.html":
		Files(Release().Site).ServeHTTP(w, r)
	case strings.HasSuffix(r.URL.Path, ".wasm.bin"):
		uncompressed.ServeWasm(w) // tests with a server of their own unpack it
	default:
		Files(uncompressed.Site).ServeHTTP(w, r)
	}
}

// Root returns the folder that holds go.mod.
func Root() string { return root }

// Release returns the build under test as it is shipped, which is packed on first use. It is shared, so do not change it.
func Release() *pack.Release {
	release, err := packOnce()
	if err != nil {
		panic(err) // setUp has done all the same but compress
	}
	return release
}

// Uncompressed returns the same build as another release, which is the one at [SiteURL].
func Uncompressed() *pack.Release { return uncompressed }

// SiteURL returns the address of the build under test, ending in a slash.
func SiteURL() string { return site.URL + "/" }

// Serve starts a server on loopback for this test, and returns its address, ending in a slash.
func Serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL + "/"
}

// Files serves files by path as the plainest static host would: no compression, no CORS.
func Files(files map[string][]byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		if content, ok := files[name]; ok {
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		} else if name == "favicon.ico" {
			w.WriteHeader(http.StatusNoContent)
		} else {
			http.NotFound(w, r)
		}
	})
}

func findChromium() (string, error) {
	for _, name := range []string{os.Getenv("CLEW_CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Chromium found: install it, or set CLEW_CHROMIUM to its path")
}

func browserFor(t testing.TB) context.Context {
	t.Helper()
	browser, err := sharedBrowser()
	if err != nil {
		t.Fatal(err)
	}
	return browser
}

func startBrowser() (context.Context, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL without a graphics card
		chromedp.Flag("disable-gpu-compositing", true),   // which in software costs more than the page does
		chromedp.Flag("disable-smooth-scrolling", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses to run as root
	)
	if saveTime {
		options = append(options, chromedp.Flag("js-flags", "--wasm-lazy-validation,--wasm-tiering-budget=400000000"))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	stopBrowser = func() {
		stop()
		stopAllocator()
	}
	return ctx, chromedp.Do(ctx)
}
