package test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	bt "clew/site/browsertest"
)

// searching is a solver that takes its next cell with shift, which finds a shortest route, or with pop.
func searching(take string) string {
	return `function solve(maze) {
  const routes = [[maze.start]], seen = new Set([maze.start]);
  while (routes.length) {
    const route = routes.` + take + `(), cell = route.at(-1);
    if (maze.isGoal(cell)) return maze.route(route);
    for (const next of maze.exits(cell)) if (!seen.has(next)) seen.add(next), routes.push([...route, next]);
  }
} // with ` + take
}

const handInChooser = ".marking-dialog input[multiple]"

func openMarking(p *bt.Page) {
	p.T.Helper()
	openTeacherTool(p, "Mark hand-ins")
	p.Wait(`document.querySelector(".marking-dialog .drop-zone")`)
}

// marksShown returns each row of the table as one line.
func marksShown(p *bt.Page) []string {
	return bt.Eval[[]string](p, `[...document.querySelectorAll(".marks .student")].map((row) =>
		[row.querySelector("bdi"), row.querySelector(".count") ?? row.cells[1], row.cells[2]].map((part) => part.textContent).join("|"))`)
}

func expectMarks(p *bt.Page, beginnings ...string) {
	p.T.Helper()
	// The same words are announced a frame before the last row is drawn, so look for them beside the table.
	p.Wait(fmt.Sprintf(`document.querySelector(".marks-tools")?.textContent.includes("Finished: %d student")`, len(beginnings)))
	rows := marksShown(p)
	if len(rows) != len(beginnings) {
		p.T.Fatalf("the rows are %q", rows)
	}
	for i, row := range rows {
		if !strings.HasPrefix(row, beginnings[i]) {
			p.T.Errorf("row %d is %q, want %q", i, row, beginnings[i])
		}
	}
}

func TestHandInMarkAndReplay(t *testing.T) {
	t.Parallel()
	const name = `=Zoë "<b>李</b>"`
	pupil := bt.Open(t, "view=code&step=0")
	pupil.ClickButton("Solver")
	typeCode(pupil, searching("pop"))
	pupil.ClickButton("Worked example")
	pupil.ClickButton("Download to hand in")
	pupil.ClickButton("Download to hand in")
	pupil.WaitText("Type your name")
	pupil.Axe()
	pupil.TypeIn("Your name", name)
	fileName, file := pupil.Download(func() { pupil.Press("Enter") })
	if !strings.HasPrefix(fileName, "=Zoë-") || !strings.HasSuffix(fileName, ".js") || !strings.HasSuffix(string(file), name+"\n\n"+searching("pop")) {
		t.Errorf("%s:\n%s", fileName, file)
	}
	pupil.Reload().Ready().ClickButton("Download to hand in")
	pupil.Wait(bt.Field("Your name") + ".value === " + bt.JS(name))

	p := bt.Open(t, "view=code&step=0&require=shortest")
	p.ClickButton("Solver")
	typeCode(p, "// the teacher's own")
	openMarking(p)
	p.TypeIn("Secret seed", "week3")
	p.Press("Enter")
	p.Upload(handInChooser, fileName, file)
	expectMarks(p, name+"|2")
	p.WaitText("Solver for a shortest route")
	p.Click(".marks .more")
	p.Settle() // the list of faults grows in the next frame
	p.Axe()
	const lastFault = ".marks .failure:nth-last-child(2)"
	message := p.Text(lastFault + " span")
	p.Click(lastFault)
	p.Wait(`(await clew.state()).verdict?.problem === "not-best"`)
	if got := p.State().Verdict.Message; got != message {
		t.Errorf("the table said %q, and the replay %q", message, got)
	}
	waitForCode(p, "with pop")
	p.ClickButton("My code")
	waitForCode(p, "the teacher's own")
	openTeacherTool(p, "Set an exercise")
	p.TypeIn("Title", "Next")
	_, next := p.Download(func() { p.ClickButton("Save as a file") })
	p.ClickButton("Close")
	if seen := string(next) + bt.Eval[string](p, "location.href"); strings.Contains(seen, "week3") || strings.Contains(string(next), "maze=") {
		t.Errorf("the secret seed or one of its mazes is in %s", seen)
	}
	p.ClickButton("Back to the marks")
	p.Wait(`document.activeElement.matches(".marks .failure")`)

	p.Click(".marked-on summary")
	p.Choose(".terms label:nth-of-type(2) select", "any")
	p.WaitText("24 of 24")
	_, saved := p.Download(func() { p.ClickButton("Save as CSV") })
	table, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(saved, []byte("\ufeff")))).ReadAll()
	if err != nil || len(table) != 2 || strings.Join(table[1][:6], "|") != "'"+name+"||24|24|100|" || bytes.Contains(saved, []byte("week3")) {
		t.Errorf("%q, %v", table, err)
	}
	p.ClickButton("Clear")
	p.Wait(`!document.querySelector(".marks")`)
	p.ClickButton("Go back to it")
	expectMarks(p, name+"|24 of 24")

	p.ClickButton("Close")
	p.Reload().Ready()
	openTeacherTool(p, "Set an exercise")
	p.WaitText("a secret one from marking")
	p.TypeIn("Title", "After a reload")
	p.Choose(".exercise-choices select", "solve")
	_, next = p.Download(func() { p.ClickButton("Save as a file") })
	if setting(p.State(), "maze") == "" || strings.Contains(string(next), "maze=") {
		t.Errorf("the replayed maze should be on screen, and not in %s", next)
	}
	p.ClickButton("Close")
	p.Upload(".code-file", fileName, file)
	waitForCode(p, "Clew hand-in")
}

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestMarkingADroppedFolderOfEverything(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "class")
	for path, text := range map[string]string{
		"moodle.zip": string(bt.Zip(map[string]string{
			"Ada Lovelace_1_assignsubmission_file_/work.zip": string(bt.Zip(map[string]string{
				"src/a.js": inUTF16(searching("shift")), "__MACOSX/src/._a.js": "\x00", "src/.DS_Store": "\x00"})),
			"Émile_2_assignsubmission_file_/essay.pdf":   "%PDF\x00",
			"Ada Lovelace_3_assignsubmission_file_/a.js": "",
		})),
		"canvas/bob_LATE_1_2_maze.js": "function solve( {",
		"canvas/al_3_4_maze.js":       "",
		"Cy/solve.js":                 "function solve() { for (;;); }",
		"Di.zip":                      "not a zip",
		"Ed.js":                       "function generate() {}",
		".git/HEAD":                   "junk",
	} {
		path = filepath.Join(folder, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
			t.Fatal("could not write", path)
		}
	}
	p := bt.Open(t, "view=code&step=0")
	p.ClickButton("Solver")
	openMarking(p)
	p.DropFiles(p.Box(".dialog-head").At(0.5, 0.5), folder)
	expectMarks(p, "Ada Lovelace|24 of 24|None", "Ada Lovelace|No mark|It is empty", "al|No mark", "bob|0 of 24|", "Cy|0 of 24|",
		"Di|No mark|It is not a zip", "Ed|No mark|It has no function called solve", "Émile|No mark|It is not a text file")
	p.WaitText("had to be stopped too many times")
	p.Axe()
}

// zipStating returns a zip of one file, which says that the file has some size.
func zipStating(size uint64, content []byte) []byte {
	var deflated, packed bytes.Buffer
	deflater, _ := flate.NewWriter(&deflated, flate.BestSpeed)
	deflater.Write(content)
	deflater.Close()
	w := zip.NewWriter(&packed)
	f, _ := w.CreateRaw(&zip.FileHeader{Name: "bomb.js", Method: zip.Deflate, CompressedSize64: uint64(deflated.Len()), UncompressedSize64: size})
	f.Write(deflated.Bytes())
	w.Close()
	return packed.Bytes()
}

func TestMarkingLimitsAndCancel(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&step=0")
	p.ClickButton("Solver")
	openMarking(p)
	axeInBothThemes(p)
	p.Upload(handInChooser, "outer.zip", bt.Zip(map[string]string{"inner.zip": string(zipStating(5e9, nil))}))
	p.WaitText("more than 200 MB unpacked")
	p.Upload(handInChooser, "liar.zip", zipStating(10, make([]byte, 1e7)))
	expectMarks(p, "bomb|No mark|It is damaged")

	endless := map[string]string{"a.js": searching("shift")}
	for i := range 50 {
		endless[fmt.Sprintf("z%d.js", i)] = "function solve() { for (;;); }"
	}
	p.Upload(handInChooser, "slow.zip", bt.Zip(endless))
	p.WaitText("24 of 24")
	p.ClickButton("Cancel")
	p.Wait(bt.Button("Mark the rest"))
	if name, _ := p.Download(func() { p.ClickButton("Save as CSV") }); name != "clew-marks-unfinished.csv" || !strings.HasPrefix(marksShown(p)[0], "a|24 of 24") {
		t.Errorf("%s: %q", name, marksShown(p))
	}
	p.Reload().Ready()
	openMarking(p)
	p.WaitText("of 52 students marked")
	p.WaitText("24 of 24")
	p.Click(".marked-on summary")
	p.TypeIn("Secret seed", strings.Repeat("s", 61))
	p.Press("Enter")
	p.WaitText("at most 60 characters")
	p.TypeIn("Secret seed", "another")
	p.Press("Enter")
	p.ClickButton("Cancel")
	p.ClickButton("Mark the rest")
	p.Wait(bt.Button("Cancel"))
}
