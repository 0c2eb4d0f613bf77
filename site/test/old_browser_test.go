package test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	bt "clew/site/browsertest"
)

func TestABrowserThatCannotRunClewIsToldWhy(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{
		{`CSS.supports = () => false`, "at least Safari 16.4, Firefox 115, or Chrome or Edge 109"},
		{`CSS.supports = () => true; delete Array.prototype.toSorted`, "too old"},
		{`delete window.WebAssembly`, "WebAssembly"},
	} {
		for _, file := range []string{"index.html", "clew.html"} {
			p := bt.New(t).BeforeLoad(c[0]).Visit(bt.SiteURL() + file)
			p.WaitText(c[1])
			if refusal := p.Refusal("state"); !strings.Contains(refusal, c[1]) {
				t.Errorf("%s, %s: the API says %q", c[0], file, refusal)
			}
		}
	}
}

func TestTheStylesAreShippedUnnested(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=3")
	if nested := bt.Eval[[]string](p, `[...document.adoptedStyleSheets[0].cssRules].filter((r) => r.selectorText && r.cssRules?.length).map((r) => r.selectorText)`); len(nested) > 0 {
		t.Errorf("nested rules in %v", nested)
	}
}

func TestThemesColourThePageButNotPaperOrTheDungeon(t *testing.T) {
	t.Parallel()
	const light, dark = 0xfffdf8, 0x1d2029
	for _, p := range []*bt.Page{bt.New(t), bt.New(t).Dark()} {
		p.Open("size=3&step=end")
		for range 2 {
			want, button := dark, "Use the dark theme"
			if bt.Eval[int](p, `clewGlue.page.colour("card")`) == dark {
				want, button = light, "Use the light theme"
			}
			p.ClickButton(button)
			p.Wait(`clewGlue.page.colour("card") === ` + bt.JS(want))
			if got := bt.Eval[[2]int](p, `[clewGlue.print.lightColour("card"), clewGlue.page.colour("card")]`); got != [2]int{light, want} {
				t.Errorf("after %q, paper and page are %06x", button, got)
			}
			p.Settle()
		}
		p.Call("load", "view=play&theme=light")
		p.Wait(`getComputedStyle(document.querySelector(".top")).backgroundColor === "rgb(29, 32, 41)"`)
	}
}

func TestANetPrintsOnOnePage(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "shape=cube&size=5&seed=a&unfold=on&step=end")
	net := p.Save("svg")
	if !bytes.Contains(net, []byte(`id="tabs"`)) {
		t.Fatal("the SVG is not a net")
	}
	p.Visit(bt.Serve(t, bt.Files(map[string][]byte{"net.svg": net})) + "net.svg")
	margin := new(0.5)
	for _, inches := range [][2]float64{{11.69, 8.27}, {11, 8.5}} {
		paper := page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1], MarginTop: margin, MarginBottom: margin, MarginLeft: margin, MarginRight: margin}
		if got := printPDF(p, paper); !strings.HasPrefix(got, "1 × ") {
			t.Errorf("on %v inches: %s", inches, got)
		}
	}
}
