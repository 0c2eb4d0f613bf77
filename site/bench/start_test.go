//go:build bench

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	bt "clew/site/browsertest"
	"clew/site/pack"
)

// The yardstick is served uncompressed, which on loopback is its quickest.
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

func TestStartAndDownload(t *testing.T) {
	release, err := pack.Build(pack.Options{Root: bt.Root()})
	if err != nil {
		t.Fatal(err)
	}
	megabytes := float64(release.FirstDownload()) / 1e6
	result("first download", fmt.Sprintf("%.3f MB", megabytes), "at most 1.75 MB", megabytes <= 1.75)

	addresses := [2]string{bt.Serve(t, bt.Files(release.Site)), bt.Serve(t, bt.Files(emptySite(t)))}
	var first, again [2][]float64
	for range rounds {
		for i, address := range addresses {
			t.Run("visit", func(t *testing.T) {
				p := bt.New(t).BeforeLoad(`window.started = new Promise((resolve) =>
					addEventListener("DOMContentLoaded", () => clew.ready.then(() => resolve(performance.now()))))`)
				first[i] = append(first[i], bt.Eval[float64](p.Visit(address), `started`))
				p.Run(`await clew.pause?.(); await new Promise((resolve) => setTimeout(resolve, 1500))`)
				again[i] = append(again[i], bt.Eval[float64](p.Reload(), `started`))
			})
		}
	}
	atMost("first visit / empty Vecty page", median(first[0]), median(first[1]), 2)
	atMost("second visit / empty Vecty page", median(again[0]), median(again[1]), 2)
}
