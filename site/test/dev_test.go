package test

import (
	"os"
	"path/filepath"
	"testing"

	bt "clew/site/browsertest"
	"clew/site/pack"
)

func TestTheDevServerShowsEachChangeOnReloading(t *testing.T) {
	t.Parallel()
	root := copyOfTheSource(t)
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	server, err := pack.NewDevServer(root)
	if err != nil {
		t.Fatal(err)
	}
	p := bt.NewCold(t).BeforeLoad(`ServiceWorkerContainer.prototype.register = () => console.error("a service worker was installed")`)
	p.Visit(bt.Serve(t, server) + "#size=3&step=0").Ready()

	write("site/css/added.css", "body { --added: yes }")
	write("site/src/glue/added.js", "export const answer = 42")
	p.Reload().Ready()
	if got := bt.Eval[string](p, `getComputedStyle(document.body).getPropertyValue("--added") + clewGlue.added?.answer`); got != "yes42" {
		t.Errorf("the new style and script give %q", got)
	}

	// A fault stays on the page until it is mended.
	write("wasm/added.go", "package main\nfunc (")
	p.AllowErrors("500")
	for range 2 {
		p.Reload().WaitText("added.go:2")
	}
	write("wasm/added.go", "package main")
	p.Reload().Ready()
}
