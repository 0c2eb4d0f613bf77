package test

import (
	"fmt"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

func shareText(name string) string {
	return `document.querySelector('.share [name="` + name + `"]').value`
}

func TestShareGivesCodeThatShowsTheSameMaze(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "gen=kruskal&size=12x6&step=9&seed=%22%3E%3Cb%3E%26amp%3B")
	p.ClickButton("Share or embed")
	preview := p.Frame(`document.querySelector(".share iframe")`).Ready()
	if step := preview.State().Step; step != 9 {
		t.Errorf("the preview opened at step %d", step)
	}

	p.Choose(".share-choices label:nth-child(1) select", "player")
	p.Choose(".share-choices label:nth-child(2) select", "dark")
	p.Fill(".share-choices input", "soon")
	p.Press("Enter")
	p.WaitText("step cannot be “soon”")
	p.Fill(".share-choices input", "20")
	p.Press("Enter")
	preview.Wait(`(await clew.state()).step === 20 && document.documentElement.dataset.theme === "dark"`)
	preview.Wait(`innerWidth === 760 && ((box) => Math.abs(box.width / box.height - 2) < 0.1)(document.querySelector("canvas").getBoundingClientRect())`)
	p.Wait(fmt.Sprintf(`%s.includes('height="%d"')`, shareText("iframe code"), bt.Eval[int](preview, "innerHeight")))
	p.Axe()

	want := preview.State().Link
	if link := bt.Eval[string](p, shareText("link")); link != bt.SiteURL()+"#"+want {
		t.Errorf("link = %s, want the preview's %s", link, want)
	}
	written := strings.Replace(figureOf(t, "", want), "<clew-maze ", "<clew-maze", 1)
	p.Wait(shareText("element code") + ".endsWith(" + bt.JS(written) + ")")
	code := bt.Eval[string](p, shareText("iframe code")+" + "+shareText("element code"))

	p.Viewport(320, 640, 1).Wait(`((d) => d.scrollWidth <= d.clientWidth)(document.querySelector("dialog"))`)
	name, file := p.Download(func() { p.ClickButton("Download Clew as one file") })
	if name != "clew.html" || len(file) != len(bt.Release().Site[name]) {
		t.Errorf("downloaded %s, of %d bytes", name, len(file))
	}
	p.ClickButton("Close")
	p.Wait(`!document.querySelector(".share iframe")`)
	if link := p.State().Link; strings.Contains(link, "ui=") || !strings.Contains(link, "step=9") {
		t.Errorf("sharing changed the app itself to %s", link)
	}

	course := bt.Serve(t, bt.Files(map[string][]byte{"index.html": []byte(code)}))
	p.Viewport(1000, 800, 1).Visit(course)
	framed := p.Frame(`document.querySelector("iframe")`).State().Link
	element := bt.Eval[bt.State](p, `document.querySelector("clew-maze").state()`).Link
	if framed != want || element != want {
		t.Errorf("the iframe shows %s and the element %s, want %s", framed, element, want)
	}
}

func TestShareSaysWhatToDoWhenCopyingIsBlocked(t *testing.T) {
	t.Parallel()
	p := bt.New(t).BeforeLoad(`document.execCommand = () => false; delete Navigator.prototype.clipboard`).Open("size=4x4&step=0")
	p.ClickButton("Share or embed")
	p.ClickButton("Copy iframe code")
	p.WaitText("Copy the selected text")
	if selected := bt.Eval[string](p, `((f) => f.value.slice(f.selectionStart, f.selectionEnd))(document.activeElement)`); !strings.HasPrefix(selected, "<iframe") || !strings.HasSuffix(selected, "</iframe>") {
		t.Errorf("selected: %q", selected)
	}
}
