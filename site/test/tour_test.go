package test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clew/maze/tourfile"
	bt "clew/site/browsertest"
)

const shortTour = `<!-- Clew tour, version 1 -->
# Sets

## Two finds
settings: gen=kruskal&size=5x3&seed=a&step=9&labels=id
point: 1,1; 2,1

Both **climb**. <img src=x onerror="window.ran = true"> [here](javascript:alert(1))

## Count them
settings: gen=kruskal&size=5x3&seed=a&step=12

How many?

- [ ] Five
  Count again.
- [x] Three

## A race
settings: view=race&size=5x3&seed=a&step=4
`

func waitForStop(p *bt.Page, stop, step int) {
	p.T.Helper()
	p.Wait(fmt.Sprintf(`await clew.state().then((s) => s.stop === %d && s.step === %d && !s.playing)`, stop, step))
}

func TestTourIsFollowed(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=3&step=0&ui=present")
	p.Press("PageDown", "PageDown", "PageUp")
	waitForStop(p, 0, 1)
	p.Call("open", strings.ReplaceAll(shortTour, "\n", "\r\n"))
	p.Wait(`document.querySelector(".caption strong")`)
	if bt.Eval[bool](p, `Boolean(window.ran || document.querySelector(".caption :is(img, a)"))`) {
		t.Error("a caption did not stay text")
	}
	before := p.State().Link
	if said := p.Refusal("open", strings.Replace(shortTour, "2,1", "7,1", 1)); !strings.Contains(said, "line 6") || p.State().Link != before {
		t.Error(said)
	}

	p.Run(`window.steps = new Set(); clew.addEventListener("step", (event) => steps.add(event.detail.step))`)
	if state := p.Call("next"); state.Step != 12 || !bt.Eval[bool](p, "steps.has(10) && steps.has(11)") {
		t.Errorf("the steps between were not played: %+v", state)
	}
	p.Press("KeyA")
	p.WaitText("Count again.")
	p.Axe()

	// A link remembers a detour, and a clicker works after the slider has been used.
	p.Focus(".scrubber input")
	p.Press("ArrowLeft")
	waitForStop(p, 2, 11)
	p.Wait(`location.hash.includes("step=11")`)
	p.Reload().Ready()
	waitForStop(p, 2, 11)
	p.ClickButton("Back to the stop")
	waitForStop(p, 2, 12)
	p.Run(`window.results = []; clew.addEventListener("result", ({ detail }) => results.push(detail))`)
	p.Press("KeyB", "KeyA")
	p.Wait(`results.map((r) => [r.kind, r.title, r.score, r.outOf]).join("|") === "tour,Sets,1,1"`)
	p.Focus(".scrubber input")
	p.Press("PageDown", "PageDown")
	waitForStop(p, 3, 4)
	p.WaitText("Your score: 1 of 1")
	p.Press("PageUp", "PageUp")
	waitForStop(p, 1, 9)

	saved := p.Save("tour")
	p.Call("load", strings.Replace(p.State().Link, "stop=1", "stop=2", 1))
	waitForStop(p, 2, 12)
	p.Call("load", "size=3")
	p.Call("open", saved)
	if !bytes.Equal(p.Save("tour"), saved) || !bytes.Contains(saved, []byte("point: 1,1; 2,1")) {
		t.Errorf("the tour came back as %s", saved)
	}
}

func TestTourIsMadeAndKept(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=4x3&seed=9&step=2")
	p.ClickButton("For teachers")
	p.Axe()
	p.ClickButton("Add a stop")
	p.Wait(`document.activeElement.matches(".stop-fields input")`)
	p.Type("A call")
	p.Fill(".stop-fields textarea", "## Not a stop")
	p.ClickButton("Tap to ring")
	p.ClickAt(p.Box(".stage canvas").At(0.4, 0.52))
	p.Wait(bt.Field("Ringed cells") + `.value !== ""`)
	p.Press("KeyJ")
	waitForStop(p, 1, 9)
	p.TypeIn("Ringed cells", "99,99")
	p.Press("Enter")
	p.WaitText("outside the maze")
	p.ClickButton("Add a stop")
	waitForStop(p, 2, 9)
	p.Wait(bt.Field("Ringed cells") + `.value === ""`)
	p.Settle()
	p.TypeIn("Heading", "A return")
	p.ClickButton("Make it a question")
	p.TypeIn("Answer 2", "Seven")
	p.Click(`[aria-label="Answer 2 is right"]`)
	p.Axe()
	p.ClickButton("Move this stop up")
	waitForStop(p, 1, 9)
	p.ClickButton("Delete this stop")
	waitForStop(p, 1, 2)
	p.ClickButton("Undo")
	waitForStop(p, 1, 9)

	// It outlasts another view and a reload, as one piece of work.
	p.ClickButton("Print")
	p.Wait(`(await clew.state()).stops === 0`)
	p.ClickButton("Watch")
	p.Wait(`(await clew.state()).stops === 2 && location.hash.includes("tour=")`)
	p.Reload().Ready()
	p.ClickButton("Edit the tour")
	p.TypeIn("Title of the tour", "Calls")
	p.Settle()
	saved := string(p.Save("tour"))
	tour, err := tourfile.Parse(saved)
	if err != nil || len(tour.Stops) != 2 || tour.Stops[0].Heading != "A return" || !strings.Contains(saved, "- [x] Seven") || !strings.Contains(saved, "point: 1,1") {
		t.Fatal(err, saved)
	}
	p.Until("the one tour to be stored", func() bool {
		var tours []string
		for _, text := range p.Stored() {
			if strings.HasPrefix(text, "<!-- Clew tour") {
				tours = append(tours, text)
			}
		}
		return slices.Equal(tours, []string{saved})
	})
	p.Open("size=3")
	p.ClickButton("Open…")
	p.ClickButton("Earlier work…")
	p.Click("dialog img")
	waitForStop(p, 1, 9)

	// One that is too long for the address is found again in the library.
	random, noise := rand.New(rand.NewPCG(1, 2)), ""
	for range 2000 {
		noise += fmt.Sprintf("%x ", random.Uint32())
	}
	p.Call("open", saved+"\n"+noise)
	p.Wait(`location.hash.includes("omitted=tour.")`)
	p.NewTab().Visit(bt.Eval[string](p, "location.href")).Ready().Wait(`(await clew.state()).stops === 2`)
}

func TestTourBecomesSlidesAndAHandout(t *testing.T) {
	t.Parallel()
	const predictStop = "\n## Guess\nsettings: size=4x3&seed=9&labels=id&step=3&predict=on\n"
	p := bt.New(t).Dark().Open("tour=" + tourfile.Pack(shortTour+predictStop) + "&stop=2")
	p.Call("step", 1)
	before := p.State().Link
	p.ClickButton("For teachers")
	name, file := p.Download(func() { p.ClickButton("Save as slides") })
	slides, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil || name != "sets-slides.zip" {
		t.Fatal(name, err)
	}
	var names []string
	sizes := map[uint64]bool{}
	for _, slide := range slides.File {
		content, _ := slide.Open()
		if size, err := png.DecodeConfig(content); err != nil || size.Width != 1920 || size.Height != 1080 {
			t.Error(slide.Name, size, err)
		}
		names, sizes[slide.UncompressedSize64] = append(names, slide.Name), true
	}
	if got := strings.Join(names, " "); got != "001-two-finds.png 002-count-them.png 003-count-them-answer.png 004-a-race.png 005-guess.png 006-guess-answer.png" || len(sizes) != 6 {
		t.Error(got, sizes)
	}

	// A slide has none of the teacher's buttons, wherever it is saved from.
	headOfSlide := func(ui string) []byte {
		p.Call("load", "tour="+tourfile.Pack(shortTour)+"&ui="+ui)
		slide, err := png.Decode(bytes.NewReader(p.Save("slide")))
		if err != nil {
			t.Fatal(err)
		}
		head := image.NewRGBA(image.Rect(0, 0, 1920, 80))
		draw.Draw(head, head.Rect, slide, image.Point{}, draw.Src)
		return head.Pix
	}
	if !bytes.Equal(headOfSlide("present"), headOfSlide("full")) {
		t.Error("a slide's head is not that of Present")
	}
	p.Call("load", before)
	p.Settle()
	before = p.State().Link

	p.Run(`window.print = () => dispatchEvent(new Event("beforeprint"))`)
	p.ClickButton("For teachers")
	p.ClickButton("Print a handout")
	p.Wait(`document.querySelectorAll(".handout img").length === 4`)
	key := bt.Eval[string](p, `document.querySelector(".handout-key").textContent`)
	if !strings.Contains(key, "2. Count themThree") || !strings.Contains(key, "4. GuessB is right. Cell 3 is") || !strings.Contains(key, "C is right. Cell 6") {
		t.Errorf("the key is %q", key)
	}
	p.Until("the reader to be back where they were", func() bool { return p.State().Link == before })
}

type sizedText struct {
	Size float64
	Text string
}

// smallestText is JavaScript for the size in pixels, and the words, of the smallest text in sight.
// A <clew-text> has no box of its own, so its parent's tells.
const smallestText = `[...document.querySelectorAll("main *")]
	.filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()) && !e.closest(".visually-hidden, select"))
	.filter((e) => (e.matches("clew-text") ? e.parentElement : e).getClientRects().length)
	.map((e) => ({ Size: parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1), Text: e.textContent }))
	.filter((text) => text.Size > 0)
	.sort((a, b) => a.Size - b.Size)[0]`

// namesInTrees is JavaScript for the legible names in the tree of calls, or in the forest that is in sight.
const namesInTrees = `[...[...document.querySelectorAll(".call-tree > div, .forest > div")].find((e) => e.clientWidth)?.querySelectorAll("text") ?? []]
	.filter((name) => name.getComputedTextLength()).map((name) => name.textContent)`

func TestLessonsCanBeReadFromTheBackOfARoom(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(320, 700, 1).ReducedMotion().Visit(bt.SiteURL() + "lessons.html")
	p.Axe()
	p.ClickButton("Union-find and Kruskal")
	p.Wait(`(await document.querySelector("clew-maze").next()).stop === 2`)
	if !bt.Eval[bool](p, "document.documentElement.scrollWidth <= innerWidth") {
		t.Error("the lesson is wider than 320px")
	}
	p.Axe()
	p.ClickButton("Present it") // before the window changes, which makes the figure above the link grow
	p.Viewport(1920, 1080, 1)
	p.Wait(`(await clew.state()).stop === 1`)

	files, _ := filepath.Glob(filepath.Join(bt.Root(), "site/lessons/*.md"))
	if len(files) != 3 {
		t.Fatal(files)
	}
	for _, file := range files {
		text, _ := os.ReadFile(file)
		p.Call("open", text)
		for range bt.Eval[int](p, "(await clew.state()).stops") {
			p.Press("KeyA")
			p.Settle()
			heading := p.Text(".stop-head h2")
			if least := bt.Eval[sizedText](p, smallestText); least.Size < 24 {
				t.Errorf("%s has %+v", heading, least)
			}
			if hidden := bt.Eval[string](p, `[...document.querySelectorAll("html, .side, .stop-words, .sets, .whole .call-stack")]
				.find((e) => e.scrollHeight > e.clientHeight + 2)?.outerHTML.slice(0, 30) ?? ""`); hidden != "" {
				t.Errorf("%s does not fit in %s", heading, hidden)
			}
			if named := bt.Eval[[]string](p, namesInTrees); len(named) != bt.Eval[int](p, `document.querySelectorAll(".call-tree text, .forest > :first-child text").length`) {
				t.Errorf("%s names only %v", heading, named)
			}
			p.Call("next")
		}
	}

	for _, run := range []string{"size=6x5&step=22", "size=8x8&step=60&predict=on"} {
		p.Call("load", "ui=present&seed=a&gen=kruskal&"+run)
		p.Wait(namesInTrees + ".length > 1")
	}
	for _, run := range []string{"size=8x8&step=24", "gen=kruskal&size=6x4&union=naive&step=end", "gen=kruskal&size=6x5&step=22", "gen=kruskal&size=8x8&step=60", "view=race&size=10&step=20"} {
		p.Call("load", "ui=present&seed=a&"+run)
		p.Settle()
		if least := bt.Eval[sizedText](p, smallestText); least.Size < 24 {
			t.Errorf("%s has %+v", run, least)
		}
	}
}

func TestAClickerGoesThroughATourInRevealJS(t *testing.T) {
	t.Parallel()
	files := map[string][]byte{}
	for _, name := range []string{"reveal.js", "reveal.css"} {
		content, err := os.ReadFile(filepath.Join(bt.Root(), "site/node_modules/reveal.js/dist", name))
		if err != nil {
			t.Fatal(err)
		}
		files[name] = content
	}
	files["index.html"] = fmt.Appendf(nil, `<!doctype html><html lang="en"><title>Deck</title><link rel="stylesheet" href="reveal.css">
		<script src="%[1]sembed.js"></script><div class="reveal"><div class="slides">
		<section>First</section>
		<section><clew-maze id="maze" ui="present" tour="%[2]s" style="height: 600px"></clew-maze></section>
		<section><iframe id="plain" title="Tour" width="900" height="600" src="%[1]s#ui=present&tour=%[2]s"></iframe></section>
		<section>Fourth</section><section>Last</section>
		</div></div><script src="reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`, bt.SiteURL(), tourfile.Pack(shortTour))
	p := bt.New(t).ReducedMotion().Visit(bt.Serve(t, bt.Files(files)))
	p.Wait("Reveal.isReady()")
	press := func(key string, slide int, frame *bt.Page, stop int) {
		t.Helper()
		p.Press(key)
		p.Wait(fmt.Sprint("Reveal.getIndices().h === ", slide))
		frame.Wait(fmt.Sprint("(await clew.state()).stop === ", stop))
	}
	p.Run("await maze.ready")
	element, plain := embedFrame(p, "maze"), p.Frame("plain").Ready()

	// The element needs no click.
	press("PageDown", 1, element, 1)
	press("PageDown", 1, element, 2)
	press("PageUp", 1, element, 1)
	press("PageUp", 0, element, 1)
	press("PageDown", 1, element, 1)
	press("PageDown", 1, element, 2)

	// Either kind lets go of the focus after its last stop.
	p.ClickAt(p.Box("#maze").At(0.25, 0.3))
	p.Wait("document.activeElement === maze")
	press("PageDown", 1, element, 3)
	press("PageDown", 2, element, 3)
	p.Wait("document.activeElement === document.body")
	p.Until("the iframe to take a click", func() bool { // reveal.js takes the focus back for its first second
		p.ClickAt(p.Box("#plain").At(0.25, 0.3))
		return bt.Eval[bool](p, `await new Promise((resolve) => setTimeout(resolve, 150)), document.activeElement === plain`)
	})
	press("PageDown", 2, plain, 2)
	press("PageDown", 2, plain, 3)
	press("PageDown", 3, plain, 3)
	p.Wait("document.activeElement === document.body")
	press("PageDown", 4, plain, 3)
}
