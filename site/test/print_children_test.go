package test

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	bt "clew/site/browsertest"
)

// onSheets is an expression for the texts that a selector finds on the pages.
func onSheets(selector string) string {
	return `[...document.querySelectorAll(".sheet ` + selector + `")].map((e) => e.textContent).join("|")`
}

func TestPrintMakesSheetsForAClass(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=print&seed=a&size=30x20")
	p.Choose("select:has(option[value='12'])", "6")
	p.Wait(`document.querySelector(".width").value === "9"`)
	p.ClickButton("Rocket and planet")
	p.Choose("select:has(option[value=maze])", "7")
	p.Wait(onSheets(".sheet-instructions") + ` === "Fly the rocket to the planet! Follow the multiples of 7.|Answers"`)
	p.TypeIn("Multiples of", "1")
	p.Press("Enter")
	p.WaitText("from 2 to 99")
	p.TypeIn("Multiples of", "9")
	p.Press("Enter")
	p.Wait(onSheets(".trail text") + `.split("|").includes("27")`)

	p.Run(`for (const fold of document.querySelectorAll(".print details")) fold.open = true`)
	p.Choose("select:has(option[value=ar])", "ar")
	p.Wait(`document.querySelector(".phrases [name=start]").placeholder === "البداية"`)
	p.Wait(`getComputedStyle(document.querySelector(".sheet-instructions")).direction === "rtl"`)
	p.Fill(".phrases [name=start]", "<i>Go</i>")
	p.Fill(".class-list", "Zq One\n\n<b>Zq</b> Two\nZq Three")
	p.Wait(onSheets(".name") + ` === "Zq One|<b>Zq</b> Two|Zq Three|Zq One|<b>Zq</b> Two|Zq Three" && ` + onSheets("text") + `.includes("<i>Go</i>")`)
	p.WaitText("3 mazes on 3 pages")
	p.Axe()

	seed := setting(p.State(), "seed")
	p.ClickButton("New mazes")
	p.Wait(`new URLSearchParams(location.hash).get("seed") !== ` + bt.JS(seed))
	p.Go(-1)
	p.Wait(`(await clew.state()).link.includes("seed=a&") && ` + onSheets(".name") + `.startsWith("Zq One")`)
	kept := bt.Eval[string](p, `JSON.stringify([await clew.state(), navigation.entries().map((e) => e.url), history.state, `+bt.StoredScript+`, localStorage, sessionStorage, document.title, `+onSheets(".small-print")+`])`)
	if strings.Contains(kept, "Zq") || !strings.Contains(kept, "count=3") {
		t.Errorf("what is kept: %s", kept)
	}

	// A list that is refused holds up printing.
	p.Run(`window.print = () => { window.printed = true };
		Object.assign(document.querySelector(".class-list"), { value: "Zq\n".repeat(101) }).dispatchEvent(new Event("input", { bubbles: true }))`)
	p.WaitText("at most 100 names")
	p.ClickButton("Print or save as PDF")
	p.Wait(`document.activeElement.matches(".class-list") && !window.printed`)

	p.Call("set", "shape=cube&trail=&wording=")
	p.Wait(`document.querySelector(".print .card > .switch")`)
	p.Click(".print .card > .switch")
	p.Wait(`document.querySelector(".sheet .folds") && ` + onSheets(".sheet-instructions") + `.includes("glue")`)
}

func TestPrintShapesAMaze(t *testing.T) {
	t.Parallel()
	const outlines = "select:has(option[value=Heart])"
	p := bt.Open(t, "view=print&seed=a&size=20x18")
	// shaped waits for another outline, and returns it as rows of # and spaces.
	mask := ""
	shaped := func() (rows []string) {
		t.Helper()
		p.Wait(`(new URLSearchParams((await clew.state()).link).get("mask") ?? "") !== ` + bt.JS(mask))
		mask = setting(p.State(), "mask")
		m := mazeOnPage(p)
		across, _, _ := strings.Cut(setting(p.State(), "size"), "x")
		width, _ := strconv.Atoi(across)
		cells := bytes.Repeat([]byte("#"), m.CellCount)
		for _, c := range m.Absent {
			cells[c] = ' '
		}
		for row := range slices.Chunk(cells, width) {
			rows = append(rows, string(row))
		}
		return rows
	}
	p.Choose(outlines, "Heart")
	heart := shaped()

	p.Choose(outlines, "own")
	p.Fill(".outline-word", "i")
	p.Press("Enter")
	// From the top: the dot, a narrow neck and the stem.
	letter, widths := shaped(), ""
	for _, row := range letter {
		width := "w"
		if 2*strings.Count(row, "#") <= len(row) {
			width = "n"
		}
		widths += width
	}
	if !strings.Contains(widths, "wnn") || !strings.Contains(widths, "nnwww") {
		t.Errorf("the letter is\n%s", strings.Join(letter, "\n"))
	}

	// A black band on nothing, from corner to corner.
	p.Upload(".print input[type=file]", "band.png", bt.Eval[[]byte](p, `(() => {
		const context = Object.assign(document.createElement("canvas"), { width: 90, height: 90 }).getContext("2d");
		context.lineWidth = 30;
		context.stroke(new Path2D("M0 0L90 90"));
		return context.canvas.toDataURL().split(",")[1];
	})()`))
	if band := shaped(); band[1][1] != '#' || band[len(band)-1][0] != ' ' || len(band) < 30 {
		t.Errorf("the band is\n%s", strings.Join(band, "\n"))
	}
	p.Choose(outlines, "Heart")
	if again := shaped(); len(again) != len(heart) {
		t.Errorf("the heart was %d cells high, and is now %d", len(heart), len(again))
	}
	p.Choose(outlines, "")
	if plain := shaped(); len(plain) != 18 || plain[0] != strings.Repeat("#", 20) {
		t.Errorf("with no outline the maze is %d×%d", len(plain[0]), len(plain))
	}
	p.Go(-1)
	p.Wait(`document.querySelector(` + bt.JS(outlines) + `).value === "Heart"`)
}

func TestPrintedQRCodeOpensItsMaze(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=print&seed=%C3%A9+%26&age=8&shape=hex&answers=off&smallprint=off")
	printed := p.Save("json")
	if bt.Eval[bool](p, `!!globalThis.clewLazy?.qr || `+onSheets("text")+`.includes("seed")`) {
		t.Error("with no small print, there is some, or the encoder was loaded")
	}
	p.Click(".fold:has(option[value=qr]) summary")
	p.Choose("select:has(option[value=qr])", "qr")
	p.Wait(`document.querySelector(".sheet .qr")`)

	scan := func() (address string) {
		reader := exec.Command("node", "testdata/readqr.js")
		reader.Stdin = bytes.NewReader(bt.Send(p, page.PrintToPDF, printAsAsked).Data)
		out, err := reader.CombinedOutput()
		address = strings.TrimSpace(string(out))
		if err != nil || !strings.HasPrefix(address, bt.SiteURL()+"#v=1&") {
			t.Fatalf("the PDF's code reads %q: %v", address, err)
		}
		return address
	}
	address := scan()
	passages := func(saved []byte) string {
		var m struct{ Passages json.RawMessage }
		if err := json.Unmarshal(saved, &m); err != nil || len(m.Passages) < 100 {
			t.Fatalf("%v in %s", err, saved)
		}
		return string(m.Passages)
	}
	p.Visit(address).Ready()
	if !p.State().Done || passages(p.Save("json")) != passages(printed) {
		t.Errorf("%s opens another maze", address)
	}
	p.Wait(`(await (await fetch("licences.txt")).text()).includes("\nuqr\n")`)

	// A trail's code opens the sheet itself.
	p.Open("view=print&seed=a&age=8&trail=7&loops=50&heading=Year+4&pictures=bee&answers=off&smallprint=qr")
	texts := `document.querySelector(".sheet-title").textContent + ` + onSheets("text") + `.split("|").filter(Number)`
	trail := bt.Eval[string](p, texts)
	address = scan()
	if got := bt.Eval[string](p.Visit(address).Ready(), texts); got != trail || !strings.Contains(trail, ",21,") {
		t.Errorf("%s reads %s, not %s", address, got, trail)
	}
}
