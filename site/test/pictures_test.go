package test

import (
	"bytes"
	"fmt"
	"image/png"
	"maps"
	"math"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"

	bt "clew/site/browsertest"
)

// ringsSVG is a round maze with one door, at the top. Each ring has its gap on the side away from the last.
func ringsSVG() []byte {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -120 240 240" fill="none" stroke="#222" stroke-width="2.5">`
	for ring := range 5 {
		radius, side := 100-19*float64(ring), float64(ring%2*2-1)
		y := side * math.Sqrt(radius*radius-81)
		svg += fmt.Sprintf(`<path d="M%f %f A%f %f 0 1 1 %f %f"/>`, -9*side, y, radius, radius, 9*side, y)
		if ring < 4 {
			svg += fmt.Sprintf(`<path d="M%f 0 H%f"/>`, side*radius, side*(radius-19))
		}
	}
	return []byte(svg + `</svg>`)
}

// onPicture returns a place on the picture, by its shares of the width and height.
func onPicture(p *bt.Page, x, y float64) bt.Point {
	return bt.Eval[bt.Point](p, fmt.Sprintf(`(() => { const box = document.querySelector(".picture-sheet").getBoundingClientRect();
		return { X: box.x + box.width * %f, Y: box.y + box.height * %f } })()`, x, y))
}

// waitForRoute waits until the route runs between two places, given as shares of the whole picture.
func waitForRoute(p *bt.Page, fromX, fromY, toX, toY float64) {
	p.T.Helper()
	p.Wait(fmt.Sprintf(`(() => { const route = document.querySelector(".picture-clip .route"), side = document.querySelector(".picture-clip img")?.naturalWidth;
		const near = (length, x, y) => Math.hypot(route.getPointAtLength(length).x / side - x, route.getPointAtLength(length).y / side - y) < 0.04;
		return route && near(0, %f, %f) && near(route.getTotalLength(), %f, %f) })()`, fromX, fromY, toX, toY))
}

func TestPictureWithoutAGrid(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=4&seed=1&step=end")
	handOver(p, "drop", "rings.svg", ringsSVG())
	p.WaitText("so it traced the passages")
	p.WaitText("There is one door")
	waitForRoute(p, 0.5, 0.085, 0.5, 0.5)
	if card := p.Text(".file-card"); strings.Contains(card, "loop") || strings.Contains(card, "moves") {
		t.Errorf("the card counts what has no meaning: %s", card)
	}
	p.Axe()

	// A tap moves the start, the next one the goal, and the arrow keys either.
	p.ClickAt(onPicture(p, 0.5, 0.877))
	waitForRoute(p, 0.5, 0.877, 0.5, 0.5)
	p.ClickAt(onPicture(p, 0.5, 0.28))
	waitForRoute(p, 0.5, 0.877, 0.5, 0.28)
	p.Settle()
	p.Focus(".picture-handle.goal")
	p.Press("Shift+ArrowUp")
	waitForRoute(p, 0.5, 0.877, 0.5, 0.2)
	if card := p.Text(".file-card"); strings.Contains(card, "There is one door") {
		t.Errorf("the card still gives the ends that were found: %s", card)
	}

	// Cropping and the threshold make new tiles, and keep those ends.
	whole := mazeOnPage(p)
	p.ClickButton("Crop…")
	p.Wait(`document.activeElement.matches(".picture-handle.corner")`)
	axeInBothThemes(p)
	p.Drag(onPicture(p, 0.95, 0.3), onPicture(p, 0.5, 0.5), onPicture(p, 0.05, 0.95))
	p.Focus(".picture-handle.corner")
	p.Press("Shift+ArrowUp", "Shift+ArrowUp")
	p.ClickButton("Crop to this")
	p.Wait(fmt.Sprintf(`JSON.parse(await clew.save("json")).cellCount !== %d`, whole.CellCount))
	waitForRoute(p, 0.5, 0.877, 0.5, 0.2)
	cropped := mazeOnPage(p)
	p.Reload()
	waitForRoute(p, 0.5, 0.877, 0.5, 0.2)
	if again := mazeOnPage(p); !reflect.DeepEqual(again, cropped) {
		t.Error("a reload gave another maze")
	}
	p.Go(-1)
	p.Wait(`document.querySelector(".picture-clip svg")?.viewBox.baseVal.y === 0`)
	p.Focus(".picture-controls [type=range]")
	p.Press("ArrowRight", "ArrowRight", "ArrowRight")
	p.Wait(`document.querySelector(".picture-mask:not([hidden])") && document.querySelector(".picture-controls [type=range]").value === "26"`)
	p.Settle()
	waitForRoute(p, 0.5, 0.877, 0.5, 0.2)

	name, file := p.Download(func() { p.ClickButton("Save the picture with its route") })
	solved, err := png.Decode(bytes.NewReader(file))
	if err != nil || name != "rings-solved.png" {
		t.Fatal(name, err)
	}
	if red, green, _, _ := solved.At(solved.Bounds().Dx()/2, solved.Bounds().Dy()*877/1000).RGBA(); red < 2*green {
		t.Error("the saved picture has no route")
	}

	// It prints as its picture, from Watch and from a link to Print.
	if pdf := printPDF(p, page.PrintToPDFParams{}); !strings.HasPrefix(pdf, "1 ×") || strings.Contains(pdf, "no pictures") {
		t.Error("it printed as", pdf)
	}
	p.Call("set", "view=print&answers=on")
	p.Reload().WaitText("It is printed as its picture.")
	p.Wait(`document.querySelectorAll(".sheet .photo image").length === 2 && document.querySelectorAll(".sheet .photo .route").length === 1`)
	p.Call("set", "view=watch")
	waitForRoute(p, 0.5, 0.877, 0.5, 0.2)

	// Whoever has no picture gets the same tiles, and no count of loops.
	kept := mazeOnPage(p)
	p.ClickButton("Forget the picture")
	p.WaitText("no longer kept")
	p.Reload().WaitText("Open ground")
	if again := mazeOnPage(p); !reflect.DeepEqual(again, kept) || bt.Eval[bool](p, `!!document.querySelector(".picture-sheet")`) {
		t.Error("forgetting the picture changed its maze, or kept it")
	}
}

func TestOtherDrawingsAndPictures(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer server.Close()
	p := bt.Open(t, "size=4&seed=1&step=end")

	// White lines on nothing, with no namespace and no size, and with things that must not be run or fetched.
	p.Call("open", strings.ReplaceAll(`<!-- made elsewhere --><svg viewBox="-1 -1 42 32" width="100%" onload="top.ran = true">
		<script>top.ran = true; fetch("URL/script")</script><style>@import url(URL/style);</style><image href="URL/image" width="1" height="1"/>
		<path fill="none" stroke="white" d="M10 0H40V30M30 30H0V0M10 0V20H20M20 10H30V30"/></svg>`, "URL", server.URL))
	p.WaitText("Picture, 9×7, 1 goal")
	p.WaitText("The shortest route is 24 moves.")
	p.ClickButton("Show picture")
	p.Wait(`document.querySelector(".picture-clip.light-walls .route") && document.querySelector(".picture-clip img").naturalWidth`)
	if requests.Load() > 0 || bt.Eval[bool](p, `"ran" in window`) {
		t.Error("the drawing ran or fetched something")
	}
	if message := p.Refusal("open", `<svg><path d="M0 0`); !strings.Contains(message, "damaged") {
		t.Error(message)
	}

	// No browser decodes a PBM. This one has a margin, and a door at the top and at the bottom.
	p.Call("open", "P1 7 7 0000000 0101110 0100010 0111010 0100010 0101110 0000000")
	p.WaitText("The shortest route is 8 moves.")
	p.ClickButton("Show picture")
	p.Wait(`document.querySelector(".picture-clip img")?.naturalWidth === 7`)

	if message := p.Refusal("open", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")); !strings.Contains(message, "Save it as a JPEG") {
		t.Error(message)
	}
}

// closedSVG is two rooms with no door and no mark. A slanted wall between them leaves a way at the bottom.
const closedSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="none" stroke="#222" stroke-width="1.5">
	<path d="M8 12L90 8L93 92L6 90ZM45 10L52 72"/></svg>`

// waitForRouteAbove waits for a route whose lowest point is above or below the middle of the picture.
func waitForRouteAbove(p *bt.Page, above bool) {
	p.T.Helper()
	p.Wait(fmt.Sprintf(`(() => { const box = document.querySelector(".picture-clip .route")?.getBBox();
		return box && (box.y + box.height < document.querySelector(".picture-clip img").naturalHeight / 2) === %t })()`, above))
	p.Settle()
}

func TestTwoTapsAndTheBrush(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(390, 800, 1).Touchscreen().Open("view=race&size=4&seed=1&step=end")
	handOver(p, "drop", "rooms.svg", []byte(closedSVG))
	p.WaitText("Tap the start.")
	if headline := p.Text(".headline"); strings.Contains(headline, "goal") {
		p.T.Errorf("before any tap, the card says %q", headline)
	}
	p.Axe()
	p.Tap(onPicture(p, 0.27, 0.3))
	p.WaitText("Now tap the goal.")
	p.Tap(onPicture(p, 0.7, 0.3))
	waitForRoute(p, 0.27, 0.3, 0.7, 0.3)
	waitForRouteAbove(p, false)
	p.Until("only the tapped maze and the picture are kept", func() bool {
		keys := slices.Collect(maps.Keys(p.Stored()))
		return len(slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, "item.2.") })) == 2
	})

	p.TapButton("Draw wall")
	p.Wait(`document.querySelector(".picture-sheet.brushing")`)
	p.Swipe(onPicture(p, 0.51, 0.66), onPicture(p, 0.53, 0.97))
	p.WaitText("The start reaches the stripes.")
	axeInBothThemes(p)

	// The keys erase a way through the top of the wall.
	p.ClickButton("Erase wall")
	p.Wait(`document.querySelector(".picture-tools [aria-pressed=true]").textContent === "Erase wall"`)
	p.Focus(".picture-cursor")
	p.Press("Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowLeft", "Enter", "Shift+ArrowRight", "Shift+ArrowRight", "Enter")
	waitForRouteAbove(p, true)

	// The taps and strokes are kept, and can still be taken back.
	p.Reload()
	waitForRouteAbove(p, true)
	p.TapButton("Undo the last stroke")
	p.WaitText("No route was found.")
	p.TapButton("Undo the last stroke")
	waitForRouteAbove(p, false)
}
