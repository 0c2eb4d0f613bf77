package mazefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"

	"clew/maze"
	"clew/maze/shape"
)

// WriteSaved returns Clew's saved file, which is JSON. link is the settings text
// that it came from, and route is the solver's, or nil.
func WriteSaved(l *shape.Layout, m *maze.Maze, route []maze.Cell, link string, pace maze.Pace) []byte {
	var file bytes.Buffer
	StreamSaved(func(piece []byte) { file.Write(piece) }, l, m, route, link, pace)
	return file.Bytes()
}

// savedHeading is everything in a saved file before its lists.
const savedHeading = `{"format": "clew", "version": %d,
 "link": %s,
 "layout": {"shape": %s, "width": %d, "height": %d, "floors": %d, "regions": %d, "tiles": %t, "seed": %s},
 "cellCount": %d`

// StreamSaved is [WriteSaved] a piece at a time. The memory of a piece is used again for the next.
func StreamSaved(write func(piece []byte), l *shape.Layout, m *maze.Maze, route []maze.Cell, link string, pace maze.Pace) {
	m = withoutMoves(l, m)
	g := m.Graph
	version := firstVersion
	if hasOwnCosts(m) {
		version = costsVersion
	}
	w := listWriter{write: write, pace: pace}
	w.out = fmt.Appendf(nil, savedHeading, version, jsonString(link),
		jsonString(l.Shape.Name), l.Size.W, l.Size.H, l.Floors, max(l.Regions, 1), l.KeepIslands, jsonString(l.Seed), g.Cells())
	w.numbers("absent", g.Cells(), func(c int) (int, bool) { return c, !g.Has(maze.Cell(c)) })
	w.edges("passages", m, g.Edges(), true)
	w.edges("walls", m, g.Edges(), false)
	w.edges("portals", m, g.Portals(), true)
	w.out = fmt.Appendf(w.out, ",\n \"start\": %d", m.Start)
	w.numbers("goals", len(m.Goals), func(i int) (int, bool) { return int(m.Goals[i]), true })
	w.numbers("path", len(route), func(i int) (int, bool) { return int(route[i]), true })
	w.numbers("mud", len(m.Mud), func(c int) (int, bool) { return c, m.Mud[c] })
	if version == costsVersion {
		w.numbers("costs", len(m.Mud), func(c int) (int, bool) { return int(m.Cost(maze.Cell(c))), m.Mud[c] })
	}
	write(append(w.out, "}\n"...))
}

// jsonString leaves the ampersands of a link as they are, for people to read.
func jsonString(text string) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // every string can be encoded, and a buffer takes every write
	return bytes.TrimSpace(out.Bytes())
}

// A listWriter hands over the lists of a saved file in pieces. encoding/json would hold them whole: for a
// 2048×2048 maze it needs 694 MB and 11 s in WebAssembly, against 192 MB and 6 s, and cannot let the page draw meanwhile.
type listWriter struct {
	out   []byte
	write func(piece []byte)
	pace  maze.Pace
}

// numbers writes a key, and the number that item gives for each of 0 to n-1 that it keeps.
func (w *listWriter) numbers(key string, n int, item func(i int) (number int, keep bool)) {
	w.begin(key)
	for i := range n {
		w.pace.At(i)
		if number, keep := item(i); keep {
			w.makeRoom()
			w.number(number, ',')
		}
	}
	w.end()
}

// edges writes a key, and the cells of those among the first n edges that are open, or else closed.
func (w *listWriter) edges(key string, m *maze.Maze, n int, open bool) {
	w.begin(key)
	for e := range maze.Edge(n) {
		w.pace.At(int(e))
		if m.Open[e] != open {
			continue
		}
		a, b := int(m.Graph.From(e.Link())), int(m.Graph.To(e.Link()))
		w.makeRoom()
		w.out = append(w.out, '[')
		w.number(min(a, b), ',')
		w.number(max(a, b), ']')
		w.out = append(w.out, ',')
	}
	w.end()
}

func (w *listWriter) begin(key string) { w.out = fmt.Appendf(w.out, ",\n %q: [", key) }

func (w *listWriter) end() { w.out = append(bytes.TrimSuffix(w.out, []byte(",")), ']') }

func (w *listWriter) number(n int, after byte) {
	w.out = append(strconv.AppendInt(w.out, int64(n), 10), after)
}

// makeRoom is called before an entry, so that the comma after a list's last is still there for end to take off.
func (w *listWriter) makeRoom() {
	const piece = 1 << 18
	if len(w.out) > piece {
		w.write(w.out)
		w.out = w.out[:0]
	}
}
