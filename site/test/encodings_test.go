package test

import (
	"testing"

	"clew/maze/textfile/textfiletest"
	bt "clew/site/browsertest"
)

// The other encodings are tested natively. This shows that each way into the page goes through the decoder.
func TestEachKindOfFileOpensInUTF16(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=4&seed=1&step=end")
	for _, file := range []struct{ name, text, shows string }{
		{"maze.txt", "█████\n█S G█\n█████\n", "Tiles, 5×3"},
		{"maze.json", string(p.Save("json")), "Clew file, 4×4"},
		{"maze.svg", `<?xml version="1.0" encoding="UTF-16"?><svg viewBox="-1 -1 42 32">
			<path fill="none" stroke="black" d="M10 0H40V30M30 30H0V0M10 0V20H20M20 10H30V30"/></svg>`, "Picture, 9×7"},
		{"a.scen", "0 é.map 2 2 0 0 1 1 1.41\n", "1 problem for the map “é.map”"},
		{"backup.txt", "Clew backup, version 1\n", "The backup is restored"},
		{"run.txt", "clew-run 1\nhalf gen\ntitle Zoë’s run\nsettings size=1x2\ncarve 0 1\nend\n", "Zoë’s run"},
		{"code.js", "function generate() { /* naïve */ }\n", "naïve"},
	} {
		handOver(p, "drop", file.name, textfiletest.Encodings(file.text)["UTF-16 LE"])
		p.WaitText(file.shows)
	}
}
