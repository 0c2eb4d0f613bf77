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
	pen.drawImage(image, -side / 2, -side / 2, side, side);
	pen.resetTransform();
	pen.fillStyle = pen.createRadialGradient(0, 0, 0, 0, 0, width);
	pen.fillStyle.addColorStop(0, "#0000");
	pen.fillStyle.addColorStop(1, "#2108");
	pen.fillRect(0, 0, width, height);
	window.file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });`

func TestOpenAPhoto(t *testing.T) {
	for _, c := range []struct{ name, settings, says string }{
		{"square", "size=30", "Perfect: no loops"},
		{"round", "shape=circle&size=12", "A route was found"},
	} {
		measure := func(width int) (timing fileTiming, megabytes float64) {
			p := bt.New(t).WatchMemory().Open(c.settings + "&seed=bench&step=end")
			p.Timeout *= 3
			p.Run(fmt.Sprintf(photograph, width))
			timing = timeFileWork(p, `await clew.open(file);
				while (!document.body.innerText.includes(`+bt.JS(c.says)+`)) await new Promise((resolve) => setTimeout(resolve, 20))`)
			megabytes = p.Megabytes()
			p.Visit("about:blank")
			return timing, megabytes
		}
		small, smallMemory := measure(1264)
		large, memory := measure(4000)
		result("open a 12-megapixel photo of a "+c.name+" maze", fmt.Sprintf("%.0f ms, %.0f MB, longest task %.0f ms", large.Milliseconds, memory, large.LongestTask),
			"tasks to 100 ms, 200 MB", large.LongestTask <= 100 && memory <= 200)
		result("against a tenth of the pixels", fmt.Sprintf("%.1f× time (%.0f ms), %.1f× memory (%.0f MB)", large.Milliseconds/small.Milliseconds, small.Milliseconds, memory/smallMemory, smallMemory),
			"at most 15×, 11×", large.Milliseconds <= 15*small.Milliseconds && memory <= 11*smallMemory)
	}
}
