package mazefile

import (
	"bytes"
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

// StreamSaved is [WriteSaved] a piece at a time. The memory of a piece is used again for the next.
func StreamSaved(write func(piece []byte), l *shape.Layout, m *maze.Maze, route []maze.Cell, link string, pace maze.Pace) {
	m = withoutMoves(l, m)
	g, version := m.Graph, firstVersion
	if hasOwnCosts(m) {
		version = costsVersion
	}
	const piece = 1 << 18
	var out []byte
	out = appendString(append(out, `{"format": "clew", "version": `+itoa(version)+",\n"+` "link": `...), link)
	out = append(out, ",\n"+` "layout": {"shape": "`+l.Shape.Name+`", "width": `+itoa(l.Size.W)+`, "height": `+itoa(l.Size.H)+
		`, "floors": `+itoa(l.Floors)+`, "regions": `+itoa(max(l.Regions, 1))+`, "tiles": `+strconv.FormatBool(l.KeepIslands)+`, "seed": `...)
	out = append(appendString(out, l.Seed), "},\n"+` "cellCount": `+itoa(g.Cells())...)

	// list writes a key, and the entries that item gives for 0 to n-1: a cell, a pair or nothing.
	list := func(key string, n int, item func(i int) (a, b maze.Cell, ok bool)) {
		out = append(out, ",\n \""+key+`": [`...)
		for i := range n {
			pace.At(i)
			a, b, ok := item(i)
			if ok && len(out) > piece {
				write(out)
				out = out[:0]
			}
			switch {
			case ok && b == maze.NoCell:
				out = append(strconv.AppendInt(out, int64(a), 10), ',')
			case ok:
				out = append(strconv.AppendInt(append(out, '['), int64(min(a, b)), 10), ',')
				out = append(strconv.AppendInt(out, int64(max(a, b)), 10), ']', ',')
			}
		}
		out = append(bytes.TrimSuffix(out, []byte(",")), ']')
	}
	edges := func(key string, n int, open bool) {
		list(key, n, func(e int) (a, b maze.Cell, ok bool) {
			return g.From(maze.Edge(e).Link()), g.To(maze.Edge(e).Link()), m.Open[e] == open
		})
	}
	list("absent", g.Cells(), func(c int) (a, b maze.Cell, ok bool) { return maze.Cell(c), maze.NoCell, !g.Has(maze.Cell(c)) })
	edges("passages", g.Edges(), true)
	edges("walls", g.Edges(), false)
	edges("portals", g.Portals(), true)
	out = append(out, ",\n"+` "start": `+itoa(int(m.Start))...)
	list("goals", len(m.Goals), func(i int) (a, b maze.Cell, ok bool) { return m.Goals[i], maze.NoCell, true })
	list("path", len(route), func(i int) (a, b maze.Cell, ok bool) { return route[i], maze.NoCell, true })
	list("mud", len(m.Mud), func(c int) (a, b maze.Cell, ok bool) { return maze.Cell(c), maze.NoCell, m.Mud[c] })
	if version == costsVersion {
		list("costs", len(m.Mud), func(c int) (a, b maze.Cell, ok bool) { return maze.Cell(m.Cost(maze.Cell(c))), maze.NoCell, m.Mud[c] })
	}
	write(append(out, "}\n"...))
}

func appendString(out []byte, s string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for _, b := range []byte(s) {
		if b < ' ' || b == '"' || b == '\\' || b == '<' {
			out = append(out, '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
		} else {
			out = append(out, b)
		}
	}
	return append(out, '"')
}
