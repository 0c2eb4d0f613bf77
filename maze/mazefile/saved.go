package mazefile

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"clew/maze"
	"clew/maze/shape"
)

// WriteSaved returns Clew's saved file, which is JSON. link is the settings text
// that it came from, and route is the solver's, or nil.
func WriteSaved(l *shape.Layout, m *maze.Maze, route []maze.Cell, link string, pace maze.Pace) []byte {
	m = withoutMoves(l, m)
	g, version := m.Graph, firstVersion
	if hasOwnCosts(m) {
		version = costsVersion
	}
	// Growing a buffer this large would copy it in one long task.
	perCell := len(itoa(g.Cells())) + 1
	cells := len(route) + len(m.Goals) + g.Cells() - g.Present() + len(m.Mud)
	out := make([]byte, 0, 1024+2*len(link)+(g.Edges()+g.Portals())*(2*perCell+2)+cells*perCell+2*len(m.Costs))

	out = appendString(append(out, `{"format": "clew", "version": `+itoa(version)+",\n"+` "link": `...), link)
	out = append(out, ",\n"+` "layout": {"shape": "`+l.Shape.Name+`", "width": `+itoa(l.Size.W)+`, "height": `+itoa(l.Size.H)+
		`, "floors": `+itoa(l.Floors)+`, "regions": `+itoa(max(l.Regions, 1))+`, "tiles": `+strconv.FormatBool(l.KeepIslands)+`, "seed": `...)
	out = append(appendString(out, l.Seed), "},\n"+` "cellCount": `+itoa(g.Cells())...)

	// list writes a key, and the entries that item gives for 0 to n-1: a cell, a pair or nothing.
	list := func(key string, n int, item func(i int) (a, b maze.Cell, ok bool)) {
		out = append(out, ",\n \""+key+`": [`...)
		for i := range n {
			pace.At(i)
			switch a, b, ok := item(i); {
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
	return append(out, "}\n"...)
}

// savedStart returns where a JSON object begins, perhaps below a title, or -1.
func savedStart(text []byte) int {
	head := text[:min(len(text), 1024)]
	at := bytes.IndexByte(head, '{')
	if at < 0 || !bytes.HasPrefix(bytes.TrimSpace(head[at+1:]), []byte(`"`)) || !bytes.Contains(head[at:], []byte(":")) {
		return -1
	}
	return at
}

// looksSaved reports whether a file begins as WriteSaved begins it.
func looksSaved(head []byte) bool {
	head = head[:min(len(head), 256)]
	return savedStart(head) >= 0 && bytes.Contains(head, []byte(`"format"`)) && bytes.Contains(head, []byte(`"clew"`))
}

func (r *reader) readSaved(text []byte, at int) error {
	f, err := parseJSON(text, at, r.pace)
	if err != nil {
		return err
	}
	version := f.number("version")
	switch {
	case f.field("format").text != "clew":
		return f.fault("format", `this JSON is not a maze saved by Clew: it should have "format": "clew"`)
	case version > costsVersion:
		return f.fault("version", "this file was saved by a newer Clew")
	case version < firstVersion:
		return f.fault("version", `"version" should be 1 or 2`)
	}
	spec, err := r.savedSpec(f)
	if err != nil {
		return err
	}
	m, err := r.build(spec)
	if err != nil {
		return f.fault("layout.shape", err.Error())
	}
	g := m.Graph
	if len(f.field("absent").numbers) != g.Cells()-g.Present() {
		return f.fault("absent", `"absent" should list each missing cell once, and the same cells on every floor`)
	}
	for _, key := range [...]string{"passages", "walls", "portals", "start", "goals", "mud"} {
		field, required := f.field(key), key == "passages" || key == "start" || key == "goals"
		if !field.numeric && (required || field.at > 0) || required && key != "passages" && len(field.numbers) == 0 {
			return f.fault(key, `"`+key+`" should hold cell numbers`)
		}
		for i, c := range field.numbers {
			if r.pace.At(i); c < 0 || int(c) >= g.Cells() || !g.Has(c) {
				return f.fault(key, `"`+key+`" names cell `+itoa(int(c))+", which is not in the maze")
			}
		}
	}
	if err := r.savedEdges(f, m); err != nil {
		return err
	}
	m.Start = f.field("start").numbers[0]
	goals := make([]bool, g.Cells())
	for _, c := range f.field("goals").numbers {
		if !goals[c] {
			goals[c], m.Goals = true, append(m.Goals, c)
		}
	}
	for _, c := range f.field("mud").numbers {
		if m.Mud == nil {
			m.Mud = make([]bool, g.Cells())
		}
		m.Mud[c] = true
	}
	r.result.Form = "Clew file"
	if version == costsVersion {
		return r.savedCosts(f, m)
	}
	return nil
}

// savedSpec returns the layout that "layout" describes, or failing that "link".
func (r *reader) savedSpec(f *document) (spec shape.Spec, err error) {
	if f.number("cellCount") > maze.MaxCells {
		return spec, errTooManyCells
	}
	if name := f.field("layout.shape"); name.at > 0 || r.SpecOf == nil {
		spec = shape.Spec{
			Shape: shape.Named(name.text), Size: shape.Size{W: f.number("layout.width"), H: f.number("layout.height")},
			Floors: f.number("layout.floors"), Regions: f.number("layout.regions"), Seed: f.field("layout.seed").text,
			KeepIslands: f.field("layout.tiles").text == "true",
		}
	} else if spec, err = r.SpecOf(f.field("link").text); err != nil {
		return spec, f.fault("link", err.Error())
	}
	if spec.Shape == nil || min(spec.Size.W, spec.Size.H, spec.Floors) < 1 || max(spec.Size.W, spec.Size.H) > maze.MaxCells ||
		spec.Floors > maxFloors || spec.Regions < 0 || spec.Regions > maxRegions || len(spec.Seed) > 1000 {
		return spec, f.fault("layout.shape", `"layout" should give a shape that Clew has, with its width, height and floors`)
	}
	perFloor := spec.Shape.Cells(spec.Size)
	if perFloor < 1 || perFloor > maze.MaxCells || perFloor*spec.Floors != f.number("cellCount") {
		return spec, f.fault("cellCount", `"cellCount" should be `+itoa(perFloor*spec.Floors)+" for this shape and size")
	}
	spec.Mask = nil
	absent := f.field("absent").numbers
	if len(absent) > 0 || spec.KeepIslands {
		spec.Mask = make([]bool, perFloor)
	}
	for _, c := range absent {
		if c < 0 || int(c) >= perFloor*spec.Floors {
			return spec, f.fault("absent", `"absent" names cell `+itoa(int(c))+", which is not in the maze")
		}
		spec.Mask[int(c)%perFloor] = true
	}
	if spec.Mask != nil && !spec.KeepIslands {
		// A file from another program may have islands, which must not be bridged.
		probe := shape.Spec{Shape: spec.Shape, Size: spec.Size, Floors: 1, Mask: spec.Mask}
		if l, err := probe.Build(r.pace); err == nil {
			spec.KeepIslands = !slices.Equal(l.Mask, spec.Mask)
		}
	}
	return spec, nil
}

// savedEdges opens the passages. An edge that is not listed is a wall.
func (r *reader) savedEdges(f *document, m *maze.Maze) error {
	for _, key := range [...]string{"passages", "walls", "portals"} {
		field := f.field(key)
		if len(field.numbers) != 2*field.pairs {
			return f.fault(key, `"`+key+`" should hold pairs of cells`)
		}
		for i := range field.pairs {
			r.pace.At(i)
			a, b := field.numbers[2*i], field.numbers[2*i+1]
			var cause error
			switch l := m.Graph.Between(a, b); {
			case l == maze.NoLink:
				cause = errors.New("do not touch")
			case key == "passages":
				m.Open[l.Edge()] = true
			case key == "walls" && m.Open[l.Edge()]:
				cause = errors.New("are also joined by a passage")
			}
			if cause != nil {
				return f.fault(key, `"`+key+`" has cells `+itoa(int(a))+" and "+itoa(int(b))+", which "+cause.Error())
			}
		}
	}
	return nil
}
