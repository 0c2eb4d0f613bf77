//go:build bench

package bench

import (
	"fmt"
	"testing"

	bt "clew/site/browsertest"
)

// photograph makes window.file a JPEG of the page's maze, turned a little, on a sheet on a table, under uneven light.
const photograph = `
	const image = await createImageBitmap(new Blob([await clew.save("png")]));
	const width = %d, height = width * 3 / 4, side = height * 0.7;
	const canvas = new OffscreenCanvas(width, height), pen = canvas.getContext("2d");
	pen.fillStyle = "#5a4030";
	pen.fillRect(0, 0, width, height);
	pen.translate(width / 2, height / 2);
	pen.rotate(0.06);
	pen.fillStyle = "#fff";
	pen.fillRect(-side * 0.6, -side * 0.6, side * 1.2, side * 1.2);
	pen.filter = "grayscale(1)";
	pen.drawImage(image, -side / 2, -side / 2, side, side);
	pen.filter = "none";
	pen.resetTransform();
	pen.fillStyle = pen.createRadialGradient(0, 0, 0, 0, 0, width);
	pen.fillStyle.addColorStop(0, "#0000");
	pen.fillStyle.addColorStop(1, "#2108");
	pen.fillRect(0, 0, width, height);
	window.file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });`

// tapPhoto is JavaScript that taps two places on the picture.
const tapPhoto = `
	for (const [x, y] of %s) {
		const sheet = document.querySelector(".picture-sheet"), box = sheet.getBoundingClientRect();
		const init = { bubbles: true, isPrimary: true, pointerId: 1, clientX: box.x + x * box.width, clientY: box.y + y * box.height };
		for (const kind of ["pointerdown", "pointerup"]) sheet.dispatchEvent(new PointerEvent(kind, init));
	}`

func untilText(pattern string) string {
	return `;while (!/` + pattern + `/.test(document.body.innerText)) await new Promise((resolve) => setTimeout(resolve, 20))`
}

// Each maze is closed and its marks are grey, so the page has to ask.
func TestOpenAPhoto(t *testing.T) {
	for _, c := range []struct{ name, settings, taps string }{
		{"square", "size=30", "[[0.35, 0.3], [0.65, 0.7]]"},
		{"round", "shape=circle&size=12", "[[0.4, 0.3], [0.6, 0.7]]"},
	} {
		measure := func(width int) (ready, solved fileTiming, megabytes float64) {
			p := bt.New(t).WatchMemory().Open(c.settings + "&seed=bench&step=end")
			p.Timeout *= 3
			p.Run(fmt.Sprintf(photograph, width))
			ready = timeFileWork(p, `await clew.open(file)`+untilText("Tap the start"))
			solved = timeFileWork(p, fmt.Sprintf(tapPhoto, c.taps)+untilText("A route was found"))
			megabytes = p.Megabytes()
			p.Leave()
			return ready, solved, megabytes
		}
		small, _, smallMemory := measure(1264)
		ready, solved, memory := measure(4000)
		longest := max(ready.LongestTask, solved.LongestTask)
		result("Files: a 12-megapixel photo of a "+c.name+" maze",
			fmt.Sprintf("ready for taps in %.0f ms, solved in %.0f ms, %.0f MB, no task over %.0f ms", ready.Milliseconds, solved.Milliseconds, memory, longest),
			"2 s, 1 s, 200 MB, tasks to 100 ms", ready.Milliseconds <= 2000 && solved.Milliseconds <= 1000 && longest <= 100 && memory <= 200)
		result("Files: the same, beside a tenth of the pixels", fmt.Sprintf("%.1f× time (%.0f ms), %.1f× memory (%.0f MB)", ready.Milliseconds/small.Milliseconds, small.Milliseconds, memory/smallMemory, smallMemory),
			"at most 15×, 11×", ready.Milliseconds <= 15*small.Milliseconds && memory <= 11*smallMemory)
	}
}
