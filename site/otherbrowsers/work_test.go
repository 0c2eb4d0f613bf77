//go:build browsers

package otherbrowsers

import (
	"os"
	"path/filepath"

	bt "clew/site/browsertest"
)

func readSource(p page, name string) string {
	p.Helper()
	content, err := os.ReadFile(filepath.Join("..", name))
	if err != nil {
		p.Fatal(err)
	}
	return string(content)
}

// library migrates what a release stored, and finds new work after a reload. Its site must have nothing stored.
func library(p page, address string) {
	p.open(address + "#step=0")
	eval[any](p, "await ("+bt.StoreAsReleaseScript+")("+readSource(p, "test/testdata/stored-a01a5c2.json")+")")
	p.open(address + "#view=code&size=3")
	p.waitText("my generator, é")
	p.wait("localStorage.length === 0")
	eval[any](p, `await clew.open("#####\n#S G#\n#####")`)

	p.open(address + "#step=0")
	p.clickButton("Open…")
	p.clickButton("Earlier work…")
	for _, name := range []string{"Edited maze, 9×9", "rings.svg, 72×72", "Opened maze, 5×3"} {
		p.waitText(name)
	}
	p.wait(`[...document.querySelectorAll(".earlier-work .thumbnail")].every((picture) => picture.querySelector("img, .tiny-text"))`)
}

// tour goes through a shipped one with a clicker's key, and saves a slide.
func tour(p page, address string) {
	p.open(address + "#step=0")
	eval[any](p, "await clew.open("+bt.JS(readSource(p, "lessons/union-find.md"))+")")
	p.wait("(await clew.state()).stop === 1")
	eval[any](p, `await clew.set("ui=present")`)
	p.press("PageDown")
	p.wait("(await clew.state()).stop === 2")
	if size := eval[int](p, `(await clew.save("slide")).length`); size < 20_000 {
		p.Errorf("the slide has %d bytes", size)
	}
}
