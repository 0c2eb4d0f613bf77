package test

import (
	"bytes"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	bt "clew/site/browsertest"
)

var printMediaBox = regexp.MustCompile(`/MediaBox \[0 0 (\d+)\S* (\d+)`)

// printPDF prints to PDF, and describes the result as in "2 × 594x841, no pictures". Sizes are in points.
func printPDF(p *bt.Page, params page.PrintToPDFParams) string {
	p.T.Helper()
	pdf := bt.Send(p, page.PrintToPDF, params).Data
	boxes := printMediaBox.FindAllSubmatch(pdf, -1)
	if len(boxes) == 0 {
		p.T.Fatal("the PDF has no pages")
	}
	pictures := "no pictures"
	if bytes.Contains(pdf, []byte("/Subtype /Image")) {
		pictures = "pictures"
	}
	return fmt.Sprintf("%d × %sx%s, %s", len(boxes), boxes[0][1], boxes[0][2], pictures)
}

var printAsAsked = page.PrintToPDFParams{PreferCSSPageSize: new(true)}

func TestPrintMakesOnePDFPageForEachSheet(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Dark().Open("size=5")
	for _, c := range [][2]string{
		{"perpage=1&count=2&size=24x6", "4 × 841x594"},
		{"perpage=2&count=3&shape=hex&size=6&answers=off&orientation=portrait", "2 × 594x841"},
		{"perpage=4&count=5&shape=circle&size=4&paper=letter", "4 × 612x792"},
		{"perpage=6&count=7&size=4&floors=2&paper=letter&orientation=landscape", "4 × 792x612"},
	} {
		p.Call("load", "view=print&seed=a&"+c[0])
		if got := printPDF(p, printAsAsked); got != c[1]+", no pictures" {
			t.Errorf("%s: %s, want %s", c[0], got, c[1])
		}
	}
	// As when the dialog is given other paper and margins.
	p.Run(`document.head.appendChild(document.createElement("style")).textContent = "@page { size: A5 landscape; margin: 20mm }"`)
	if got := printPDF(p, printAsAsked); !strings.HasPrefix(got, "4 × 594x") {
		t.Errorf("on other paper: %s", got)
	}
}

func TestPrintControlsMakeAWorksheet(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "seed=a&size=8x6&step=end")
	own := p.Save("text")
	p.Click(`a[href="#view=print"]`)
	p.WaitText("1 maze on 1 page, then 1 page of answers")
	if !bytes.Equal(own, p.Save("text")) {
		t.Error("the maze to print is not the one that was on screen")
	}
	p.Click(".fold:has(option[value=letter]) summary")
	p.Choose(".print .row:has(option[value=letter]) select", "4")
	p.WaitText("4 mazes on 1 page")
	p.Fill(".print .row input[inputmode]", "101")
	p.Press("Enter")
	p.WaitText("from 1 to 100")
	p.Axe()

	// The click on Print is what commits the field, and the dialog must wait for its pages.
	p.Run(`window.print = () => { window.printed = document.querySelectorAll(".sheet").length }`)
	p.Fill(".print .row input[inputmode]", "9")
	p.ClickButton("Print or save as PDF")
	p.Wait("window.printed")
	if pages := bt.Eval[int](p, "window.printed"); pages != 6 {
		t.Errorf("the dialog opened on %d pages", pages)
	}

	const title = `<img src=x> "שלום" & 迷路`
	p.Fill(".print input[dir]", title)
	p.Wait(`[...document.querySelectorAll(".sheet-title")].every((t) => t.textContent === ` + bt.JS(title) + ` && !t.children.length)`)
	link, _ := url.ParseQuery(p.State().Link)
	for key, want := range map[string]string{"heading": title, "count": "9", "perpage": "4", "challenge": "any"} {
		if got := link.Get(key); got != want {
			t.Errorf("the link's %s is %q, want %q", key, got, want)
		}
	}

	// The last answer's small print opens a maze whose route is as long as its caption says.
	const last = `[...document.querySelectorAll(".small-print")].at(-1)`
	caption := bt.Eval[string](p, last+".previousElementSibling.textContent")
	smallPrint := bt.Eval[string](p, "[..."+last+`.children].map((line) => line.textContent).join(" ")`)
	p.Click(".fold:has(.reopen) summary")
	p.Fill(".reopen input", smallPrint)
	p.Press("Enter")
	p.Wait(`document.querySelector(".view.watch")`)
	if moves := p.Call("set", "solve=bfs&phase=solve&step=end").Moves; caption != fmt.Sprintf("Answer 9 · Moves: %d", moves) {
		t.Errorf("%s opened a maze of %d moves under %q", smallPrint, moves, caption)
	}
}

func TestPrintTitlesFitAndLimitsAreStated(t *testing.T) {
	t.Parallel()
	p := bt.New(t).WatchMemory().Viewport(320, 700, 1).Dark().Open("view=print&seed=a&size=6")
	for _, title := range []string{strings.Repeat("W", 100), strings.Repeat("迷路 ", 33), strings.Repeat("متاهة ", 16)} {
		p.Call("set", map[string]string{"heading": title})
		if !bt.Eval[bool](p, `((t) => t.scrollHeight <= t.clientHeight + 1 && t.scrollWidth <= t.clientWidth + 1)(document.querySelector(".sheet-title"))`) {
			t.Errorf("%q overflows", title)
		}
	}
	if direction := bt.Eval[string](p, `getComputedStyle(document.querySelector(".sheet-title")).direction`); direction != "rtl" {
		t.Errorf("an Arabic title runs %s", direction)
	}
	if width := bt.Eval[int](p, "document.documentElement.scrollWidth"); width > 320 {
		t.Errorf("the page is %d px wide", width)
	}
	p.Call("set", map[string]string{"shape": "weave", "floors": "2", "mud": "10", "wording": "de", "phrases": "start:" + strings.Repeat("W", 60)})
	p.Wait(`((t) => t.textContent.includes("Matsch") && t.clientHeight && t.scrollHeight <= t.clientHeight + 1)(document.querySelector(".sheet-instructions"))`)
	if wide := bt.Eval[[]string](p, `[...document.querySelector(".sheet").querySelectorAll("text[data-room]")]
		.filter((t) => t.dataset.room > 0 && t.getBBox().width > 1.05 * t.dataset.room).map((t) => t.textContent)`); len(wide) > 0 {
		t.Errorf("%q overflow", wide)
	}

	before := p.Megabytes()
	p.Call("set", "shape=hex&size=2048&floors=&mud=")
	p.WaitText("too large to print clearly")
	if after := p.Megabytes(); after > before+20 {
		t.Errorf("refusing a maze took the memory from %.0f to %.0f MB", before, after)
	}
	p.Wait(bt.Button("Print or save as PDF") + `.disabled && !document.querySelector(".sheet")`)
	p.Axe()

	p.Call("set", "shape=&size=6")
	p.Run(`clew.set("size=70&count=100&gen=aldous-broder").catch(() => {})`)
	p.ClickButton("Cancel")
	p.Wait(`!document.querySelector(".notice.task")`)
	if link := p.State().Link; !strings.Contains(link, "size=6&") || bt.Eval[int](p, `document.querySelectorAll(".sheet").length`) != 2 {
		t.Errorf("after Cancel the link is %s", link)
	}
}

func TestPrintFromTheOtherViews(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=5")
	p.Run(`addEventListener("beforeprint", () => { window.onPaper = document.querySelector(".print-stand-in").textContent })`)
	for _, c := range [][3]string{
		{"size=6x9&gen=prim&step=20&paper=a4", "1 × 594x841, no pictures", "Prim, step 20"},
		{"view=play&paper=a4", "1 × 594x841, no pictures", "Jump between matching numbers"},
		{"view=race&size=6&step=5", "1 × 612x792, pictures", "Breadth-first"},
		{"view=code&size=6x9&step=end&paper=a4", "2 × 594x841, no pictures", "function "},
	} {
		p.Call("load", "seed=a&"+c[0])
		if strings.Contains(c[0], "race") {
			p.Wait(`document.querySelector(".lane canvas")?.width`)
		}
		if got, text := printPDF(p, printAsAsked), bt.Eval[string](p, "window.onPaper"); got != c[1] || !strings.Contains(text, c[2]) {
			t.Errorf("%s: %s, saying %q", c[0], got, text)
		}
		p.Wait(`!document.querySelector(".print-stand-in")`)
	}
}

func TestAnIgnoredPrintLeavesNoListener(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=print&size=5&seed=a")
	p.Run(`const add = addEventListener, remove = removeEventListener;
		window.waiting = new Set();
		window.addEventListener = (type, listener, options) => { if (type === "beforeprint") waiting.add(listener); add(type, listener, options) };
		window.removeEventListener = (type, listener, options) => { waiting.delete(listener); remove(type, listener, options) };
		window.print = () => { window.waitingThen = waiting.size }`)
	p.ClickButton("Print or save as PDF")
	p.Wait("window.waitingThen === 1 && waiting.size === 0")
}
