//go:build bench

package bench

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/mazefile"
	"clew/maze/shape"
	bt "clew/site/browsertest"
)

// perfectPicture returns a PNG of a perfect maze at one pixel a tile, with gaps for ends, and its moves.
func perfectPicture(t *testing.T, rooms int) (file []byte, moves int) {
	l, err := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: rooms, H: rooms}, Floors: 1}.Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	s := maze.NewState(l.Graph)
	for range generate.Named("kruskal", "").Generate(s, maze.NewRandom("bench", "generate"), nil) {
	}
	start, goal := l.Corners()
	m := &maze.Maze{Graph: l.Graph, Open: s.Passages(), Start: start, Goals: []maze.Cell{goal}}
	text, _ := mazefile.WriteBlocks(l, m, nil, nil)
	side := 2*rooms + 1
	picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.Black, color.White})
	for i := range picture.Pix {
		if text[i/side*(side+1)+i%side] != '#' || i == 1 || i == side*side-2 {
			picture.Pix[i] = 1
		}
	}
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		t.Fatal(err)
	}
	return out.Bytes(), 2 * len(m.Route(nil))
}

type fileTiming struct{ Milliseconds, LongestTask float64 }

// timeFileWork times JavaScript statements, and the longest task meanwhile. The browser reports none under 50 ms.
func timeFileWork(p *bt.Page, statements string) fileTiming {
	return bt.Eval[fileTiming](p, `(async () => {
		const rest = () => new Promise((resolve) => setTimeout(resolve, 250));
		await rest();
		let longestTask = 50;
		const tasks = new PerformanceObserver((list) => list.getEntries().forEach((task) => (longestTask = Math.max(longestTask, task.duration))));
		tasks.observe({ type: "longtask" });
		const began = performance.now();
		`+statements+`;
		const milliseconds = performance.now() - began;
		await rest();
		tasks.disconnect();
		return { milliseconds, longestTask };
	})()`)
}

func TestOpenAndSolveAPicture(t *testing.T) {
	// Each run has a new page, as someone opening one file would.
	measure := func(rooms int) (milliseconds, megabytes, longest float64) {
		file, moves := perfectPicture(t, rooms)
		p := bt.New(t).WatchMemory().Open("size=2&step=end")
		defer p.Close()
		p.Run(`window.file = ` + bt.JS(file))
		timing := timeFileWork(p, `await clew.open(file); await clew.set("solve=bfs&step=end")`)
		if got := p.State().Moves; got != moves {
			t.Fatalf("%d moves, want %d", got, moves)
		}
		return timing.Milliseconds, p.Megabytes(), timing.LongestTask
	}
	smallTime, smallMemory, _ := measure(316)
	time, memory, longest := measure(1000)
	result("Files: opening and solving a 2001×2001 PNG", fmt.Sprintf("%.1f s", time/1000), "at most 5 s", time <= 5000)
	result("Files: its longest task", fmt.Sprintf("at most %.0f ms", longest), "at most 100 ms", longest <= 100)
	result("Files: the same, beside a tenth of the cells", fmt.Sprintf("%.1f× time, %.1f× memory (%.0f MB)", time/smallTime, memory/smallMemory, memory),
		"at most 15×, 11×", time <= 15*smallTime && memory <= 11*smallMemory)
}

func TestLargestMazeOpensAgain(t *testing.T) {
	for _, format := range []string{"text", "blocks", "png"} {
		t.Run(format, func(t *testing.T) {
			p := bt.New(t).WatchMemory().Open("size=2&step=end")
			p.Timeout *= 5
			moves := p.Call("load", "size=2048&gen=sidewinder&seed=bench&solve=bfs&step=end").Moves
			saving := timeFileWork(p, `window.file = await clew.save("`+format+`")`)
			megabytes := bt.Eval[float64](p, `(window.file = new Blob([file])).size`) / (1 << 20)
			p.Call("load", "size=2&step=end")
			opening := timeFileWork(p, `await clew.open(file)`)
			if got := p.Call("set", "solve=bfs&step=end").Moves; got != moves {
				t.Fatalf("%d moves, want %d", got, moves)
			}
			longest := max(saving.LongestTask, opening.LongestTask)
			result(fmt.Sprintf("Files: 2048×2048 as `%s`, %.0f MB", format, megabytes),
				fmt.Sprintf("save %.1f s, open %.1f s, no task over %.0f ms", saving.Milliseconds/1000, opening.Milliseconds/1000, longest), "tasks to 100 ms", longest <= 100)
		})
	}
}

// TestStreamingFiles saves and opens a maze of hexagons, at a tenth of the most cells and at the most.
func TestStreamingFiles(t *testing.T) {
	for _, side := range []int{648, 2048} {
		p := bt.New(t).WatchMemory().Open("size=2&step=end")
		p.Timeout *= 10
		p.Call("load", fmt.Sprintf("shape=hex&size=%d&gen=backtracker&seed=bench&step=end", side))
		own := p.Megabytes()
		report := func(work string, timing fileTiming) {
			result(fmt.Sprintf("Files: %s, of %d×%d hexagons", work, side, side),
				fmt.Sprintf("%.1f s, no task over %.0f ms, %.0f MB against %.0f MB", timing.Milliseconds/1000, timing.LongestTask, p.Megabytes(), own),
				"100 ms, 2× memory", timing.LongestTask <= 100 && p.Megabytes() <= 2*own)
		}
		// The dialog's file is caught on its way to the disk.
		p.Run(`URL.createObjectURL = (blob) => (window.saved(blob), "#"); HTMLAnchorElement.prototype.click = () => {}`)
		for _, format := range []string{"svg", "json"} {
			p.ClickButton("Save")
			p.Click(`.format:has([value="` + format + `"])`)
			timing := timeFileWork(p, `window.file = await new Promise((resolve) => {
				window.saved = resolve;
				document.querySelector(".save-dialog .primary").click();
			})`)
			report(fmt.Sprintf("saving %.0f MB of `%s`", bt.Eval[float64](p, `file.size`)/(1<<20), format), timing)
			p.Wait(`!document.querySelector("dialog").open`)
		}
		report("opening that `json`", timeFileWork(p, `await clew.open(file);
			while (!document.body.textContent.includes("Perfect")) await new Promise((resolve) => setTimeout(resolve, 50))`))
		p.Leave()
	}
}

func TestRefusalAtTheCellLimit(t *testing.T) {
	// The smaller file has no commas, so that it too is past the limit.
	for _, text := range []string{`("10".repeat(1200) + "\n").repeat(2620)`, `"1,0\n".repeat(60 * 2 ** 18)`} {
		p := bt.New(t).WatchMemory().Open("size=2&step=end")
		megabytes := bt.Eval[int](p, `Math.round((window.file = new Blob([`+text+`])).size / 2 ** 20)`)
		timing := timeFileWork(p, `window.refusal = await clew.open(file).catch((error) => error.message)`)
		if message := bt.Eval[string](p, `String(refusal)`); !strings.Contains(message, "4,194,304 cells") {
			t.Fatal(message)
		}
		result(fmt.Sprintf("Files: refusing %d MB of text", megabytes), fmt.Sprintf("%.0f ms, no task over %.0f ms, %.0f MB", timing.Milliseconds, timing.LongestTask, p.Megabytes()),
			"1 s, 200 MB", timing.Milliseconds <= 1000 && p.Megabytes() <= 200)
		p.Leave()
	}
}

// TestOpeningAnArray opens a Python list of a hundred thousand tiles, and of a million.
func TestOpeningAnArray(t *testing.T) {
	for _, side := range []int{317, 1001} {
		p := bt.New(t).WatchMemory().Open("size=2&step=end")
		p.Call("load", fmt.Sprintf("size=%d&seed=bench&step=end", side/2))
		p.Run(`const rows = (await clew.save("blocks")).trim().split("\n").map((row) => "[" + [...row].map((tile) => +(tile === "#")).join(", ") + "]");
			window.file = "maze = [" + rows.join(",\n") + "]"`)
		timing := timeFileWork(p, `await clew.open(file)`)
		result(fmt.Sprintf("Files: opening a Python list of %d×%d", side, side), fmt.Sprintf("%.0f ms, no task over %.0f ms, %.0f MB", timing.Milliseconds, timing.LongestTask, p.Megabytes()),
			"tasks to 100 ms", timing.LongestTask <= 100)
		p.Leave()
	}
}
