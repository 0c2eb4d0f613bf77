package test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// A mazeFile is the maze in a saved file, without its link.
type mazeFile struct {
	CellCount, Start         int
	Absent, Goals, Path, Mud []int
	Passages, Walls, Portals [][2]int
}

func parseMazeFile(t testing.TB, data []byte) (file mazeFile) {
	t.Helper()
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func mazeOnPage(p *bt.Page) mazeFile { return parseMazeFile(p.T, p.Save("json")) }

// handOver sends the page a drop or a paste of a file, or of text if there is no name.
func handOver(p *bt.Page, how, name string, content []byte) {
	p.Run(`const [how, name, content, data] = [` + bt.JS(how) + `, ` + bt.JS(name) + `, ` + bt.JS(content) + `, new DataTransfer()];
		if (name) data.items.add(new File([content], name, {type: name.endsWith(".svg") ? "image/svg+xml" : ""})); else data.setData("text/plain", new TextDecoder().decode(content));
		const init = {bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data};
		document.body.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init))`)
}

// tilePicture draws "#" black and "r" red, on nothing.
func tilePicture(t testing.TB, scale int, rows ...string) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, scale*len(rows[0]), scale*len(rows)))
	inks := map[byte]color.NRGBA{'#': {A: 255}, 'r': {R: 255, A: 255}}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.SetNRGBA(x, y, inks[rows[y/scale][x/scale]])
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestOpenByPickerDropAndPaste(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=4&seed=1&step=end&loops=50&start=1,1")
	p.ClickButton("Open…")
	p.WaitText("Or paste a maze")
	p.Axe()
	p.Upload(".open-dialog input", "<b>club.txt", []byte("o---o---o---o\n| G   G |   |\no   o   o---o\n| S         |\no---o---o---o\n"))
	p.WaitText("Micromouse, 3×2, 2 goals")
	p.WaitText("Not perfect: 1 loop and 1 unreachable cell.")
	if title := p.Text(".file-card h2"); !strings.EqualFold(title, "<b>club.txt") {
		t.Errorf("the card is headed %q", title)
	}
	if link := p.State().Link; strings.Contains(link, "loops") || strings.Contains(link, "start") {
		t.Errorf("the old maze's settings are still in %s", link)
	}

	handOver(p, "drop", "solved.png", tilePicture(t, 3, "#r###", "#rrr#", "###r#"))
	p.WaitText("Picture, 5×3, 1 goal")
	p.WaitText("The shortest route is 4 moves.")

	handOver(p, "paste", "", []byte("4 4\n1 0\n2 3\n1011\n0000\n1000\n1101\n"))
	p.WaitText("could be x, y or row, column")
	p.Axe()
	p.Choose(".file-card select", "rc")
	p.Wait(`JSON.parse(await clew.save("json")).start === 4`)
	p.Click(".tile-legend summary")
	p.Choose(`[aria-label="“0” is"]`, "wall")
	p.Wait(`JSON.parse(await clew.save("json")).absent.length === 9`)
	p.Fill(".file-card .row input", "2,0")
	p.Press("Enter")
	p.Wait(`JSON.parse(await clew.save("json")).start === 2`)

	opened := mazeOnPage(p)
	if again := mazeOnPage(p.Open(p.State().Link)); !reflect.DeepEqual(again, opened) {
		t.Errorf("the link gives %+v, not %+v", again, opened)
	}
}

func TestOpenRefusesAndKeepsTheMaze(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=4&seed=1&step=end")
	before := p.State().Link
	huge := tilePicture(t, 1, "#")
	copy(huge[16:], "\x00\x01\x00\x00\x00\x01\x00\x00")
	for cause, data := range map[string]any{
		"line 3":        "+--+\n|S |\n+?-+",
		"64 megapixels": huge,
		"damaged":       tilePicture(t, 4, "# #")[:40],
		"Uint8Array":    42,
	} {
		if message := p.Refusal("open", data); !strings.Contains(message, cause) {
			t.Errorf("want %q in %q", cause, message)
		}
	}
	if message := bt.Eval[string](p, `await clew.open(new Uint8Array(2 ** 26 + 1)).catch((error) => error.message)`); !strings.Contains(message, "64 MB") {
		t.Error(message)
	}

	p.ClickButton("Open…")
	p.Fill(".pasted", "+--+--+\n|S  G |\n+?-+--+")
	p.ClickButton("Open this text")
	p.WaitText("line 3: column 2 has “?”")
	if link := p.State().Link; link != before {
		t.Errorf("the maze became %s", link)
	}
	p.ClickButton("Read it as floor")
	p.WaitText("Thin walls, 2×1, 1 goal")
}

func TestSavedFilesOpenAgain(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=2&step=end")
	for settings, formats := range map[string][]string{
		"size=5x4&mud=20&loops=30&ends=random": {"json", "text", "svg", "png"},
		"shape=weave&size=6&floors=2":          {"json", "svg"},
		"shape=cube&size=2":                    {"json"},
	} {
		solved := p.Call("load", settings+"&seed=1&solve=bfs&step=end")
		want, files := mazeOnPage(p), [][]byte{}
		if len(want.Path) != solved.Moves+1 {
			t.Errorf("%s: a path of %d cells for %d moves", settings, len(want.Path), solved.Moves)
		}
		for _, format := range formats {
			files = append(files, p.Save(format))
		}
		for i, file := range files {
			p.Call("load", "size=2&solve=bfs&step=end")
			if state := p.Call("open", file); state.Moves != solved.Moves || !reflect.DeepEqual(mazeOnPage(p), want) {
				t.Errorf("%s came back changed from %s", settings, formats[i])
			}
		}
	}

	p.Call("load", "shape=hex&size=4&seed=1&gen=prim&step=3")
	if early := mazeOnPage(p); len(early.Passages) == 0 || len(early.Passages) > 3 {
		t.Errorf("%d passages after 3 steps", len(early.Passages))
	}
	if message := p.Refusal("save", "text"); !strings.Contains(message, "square") {
		t.Error(message)
	}
	p.Call("open", `{"format": "clew", "version": 1, "link": "size=2x1", "cellCount": 2, "passages": [[0, 1]], "start": 1, "goals": [0]}`)
	if text := string(p.Save("text")); text != "+--+--+\n|G  S |\n+--+--+\n" {
		t.Errorf("a file with only a link became\n%s", text)
	}
}

func TestSaveDialog(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=2&step=end")
	p.Call("open", "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+")
	save := func(format string, choose func()) (string, []byte) {
		p.ClickButton("Save")
		p.Click(`.format:has([value="` + format + `"])`)
		choose()
		name, content := p.Download(func() { p.ClickButton("Save file") })
		p.Wait(`!document.querySelector("dialog").open`)
		return name, content
	}
	if name, text := save("blocks", p.Axe); name != "maze-square-2x2.txt" || string(text) != "#####\n#S  #\n### #\n#G  #\n#####\n" {
		t.Errorf("%s:\n%s", name, text)
	}

	_, file := save("png", func() {
		p.ClickButton("Show the solution")
		p.Fill(".png-size input", "9")
		p.Press("Enter")
		p.WaitText("from 64 to 8,192")
		p.Fill(".png-size input", "600")
	})
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil || picture.Bounds().Dx() != 600 {
		t.Fatalf("not a PNG 600 wide: %v", err)
	}
	for at, want := range map[image.Point]color.RGBA{{200, 300}: {0, 0, 0, 255}, {400, 300}: {0xc8, 0x37, 0x2d, 255}, {550, 550}: {255, 255, 255, 255}} {
		if got := color.RGBAModel.Convert(picture.At(at.X, at.Y)); got != want {
			t.Errorf("the pixel at %v is %v", at, got)
		}
	}

	_, file = save("svg", func() {
		p.Choose(".drawn-walls select", "thick")
		p.ClickButton("Open the border at the ends")
		p.Axe()
	})
	p.Wait(`/walls=thick.*openings=on/.test((await clew.state()).link)`)
	if !bytes.Contains(file, []byte(`stroke-width="5"`)) || bytes.Contains(file, []byte("M12.5 12.5L36.5 12.5")) {
		t.Errorf("the walls are not thick, and open above the start: %s", file)
	}
	var drawing struct {
		Parts []struct{ XMLName xml.Name } `xml:",any"`
	}
	if err := xml.Unmarshal(file, &drawing); err != nil || len(drawing.Parts) < 3 {
		t.Fatalf("%v in %s", err, file)
	}
	for _, part := range drawing.Parts {
		if !slices.Contains([]string{"path", "metadata"}, part.XMLName.Local) {
			t.Errorf("the SVG has a %s", part.XMLName.Local)
		}
	}
}

func TestOpenedMazeInOtherViews(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=play&level=easy")
	p.Call("open", "#####\n#SG##\n### #\n#####")
	p.WaitText("Opened: tiles, 5×4, 1 goal.")
	opened := mazeOnPage(p)
	for _, view := range []string{"race", "edit", "watch", "play"} {
		p.Call("set", "view="+view)
		if m := mazeOnPage(p); !slices.Equal(m.Absent, opened.Absent) || m.Start != 6 || m.CellCount != 20 {
			t.Errorf("%s has %+v", view, m)
		}
	}
	p.ClickButton("Check it")
	p.WaitText("1 unreachable cell")
}
