package mazefile

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
	"clew/maze/shape"
)

// IsSaved reports whether a file begins as [WriteSaved] begins it, so that [ReadSaved] can read it.
func IsSaved(head []byte) bool {
	head = head[:min(len(head), 256)]
	return mazetext.ObjectStart(head) >= 0 && bytes.Contains(head, []byte(`"format"`)) && bytes.Contains(head, []byte(`"clew"`))
}

// ReadSaved is [Read] for a saved file that may be too large to hold in memory.
func ReadSaved(file io.Reader, options Options, pace maze.Pace) (*Reading, error) {
	f, err := parseJSON(file, pace)
	if err != nil {
		return nil, err
	}
	d := options.draft(pace)
	if err := f.read(d, options.SpecOf); err != nil {
		return nil, err
	}
	return &Reading{Reading: d.Reading}, nil
}

func (f *document) read(d *reading.Draft, specOf func(link string) (shape.Spec, error)) error {
	version := f.number("version")
	switch {
	case f.field("format").text != "clew":
		return f.fault("format", `this JSON is not a maze saved by Clew: it should have "format": "clew"`)
	case version > costsVersion:
		return f.fault("version", "this file was saved by a newer Clew")
	case version < firstVersion:
		return f.fault("version", `"version" should be 1 or 2`)
	}
	spec, err := f.spec(specOf)
	if err != nil {
		return err
	}
	if err := d.Build(spec); err != nil {
		return f.fault("layout.shape", err.Error())
	}
	m, g := d.Maze, d.Maze.Graph
	if f.field("absent").numbers.n != g.Cells()-g.Present() {
		return f.fault("absent", `"absent" should list each missing cell once, and the same cells on every floor`)
	}
	for _, key := range [...]string{"passages", "walls", "portals", "start", "goals", "mud"} {
		field := f.field(key)
		isEnd := key == "start" || key == "goals"
		isExpected := isEnd || key == "passages" || field.line > 0
		lacksEnd := isEnd && field.numbers.n == 0
		if isExpected && !field.numeric || lacksEnd {
			return f.fault(key, `"`+key+`" should hold cell numbers`)
		}
		for i, c := range field.numbers.all {
			f.pace.At(i)
			if c < 0 || int(c) >= g.Cells() || !g.Has(c) {
				return f.fault(key, fmt.Sprintf(`"%s" names cell %d, which is not in the maze`, key, c))
			}
		}
	}
	if err := f.openPassages(m); err != nil {
		return err
	}
	m.Start = f.field("start").numbers.first
	goals := make([]bool, g.Cells())
	for i, c := range f.field("goals").numbers.all {
		f.pace.At(i)
		if !goals[c] {
			goals[c], m.Goals = true, append(m.Goals, c)
		}
	}
	for i, c := range f.field("mud").numbers.all {
		f.pace.At(i)
		if m.Mud == nil {
			m.Mud = make([]bool, g.Cells())
		}
		m.Mud[c] = true
	}
	d.Form, d.Dungeon = "Clew file", f.dungeon()
	if version == costsVersion {
		return f.setCosts(m)
	}
	return nil
}

// spec returns the layout that "layout" describes, or failing that "link".
func (f *document) spec(specOf func(link string) (shape.Spec, error)) (spec shape.Spec, err error) {
	if f.number("cellCount") > maze.MaxCells {
		return spec, reading.ErrTooManyCells
	}
	if name := f.field("layout.shape"); name.line > 0 || specOf == nil {
		spec = shape.Spec{
			Shape: shape.Named(name.text), Size: shape.Size{W: f.number("layout.width"), H: f.number("layout.height")},
			Floors: f.number("layout.floors"), Regions: f.number("layout.regions"), Seed: f.field("layout.seed").text,
			KeepIslands: f.field("layout.tiles").text == "true",
		}
	} else {
		spec, err = specOf(f.field("link").text)
		if err != nil {
			return spec, f.fault("link", err.Error())
		}
	}
	if !isPossible(spec) {
		return spec, f.fault("layout.shape", `"layout" should give a shape that Clew has, with its width, height and floors`)
	}
	perFloor := spec.Shape.Cells(spec.Size)
	if perFloor < 1 || perFloor > maze.MaxCells || perFloor*spec.Floors != f.number("cellCount") {
		return spec, f.fault("cellCount", fmt.Sprintf(`"cellCount" should be %d for this shape and size`, perFloor*spec.Floors))
	}
	spec.Mask = nil
	absent := &f.field("absent").numbers
	if absent.n > 0 || spec.KeepIslands {
		spec.Mask = make([]bool, perFloor)
	}
	for i, c := range absent.all {
		f.pace.At(i)
		if c < 0 || int(c) >= perFloor*spec.Floors {
			return spec, f.fault("absent", fmt.Sprintf(`"absent" names cell %d, which is not in the maze`, c))
		}
		spec.Mask[int(c)%perFloor] = true
	}
	if spec.Mask != nil && !spec.KeepIslands {
		// A file from another program may have islands, which must not be bridged.
		probe := shape.Spec{Shape: spec.Shape, Size: spec.Size, Floors: 1, Mask: spec.Mask}
		if l, err := probe.Build(f.pace); err == nil {
			spec.KeepIslands = !slices.Equal(l.Mask, spec.Mask)
		}
	}
	return spec, nil
}

// openPassages opens those that are listed. Any other edge is a wall.
func (f *document) openPassages(m *maze.Maze) error {
	m.Open = make([]bool, m.Graph.Edges())
	for _, key := range [...]string{"passages", "walls", "portals"} {
		field := f.field(key)
		if field.numbers.n != 2*field.pairs {
			return f.fault(key, `"`+key+`" should hold pairs of cells`)
		}
		var a maze.Cell
		for i, b := range field.numbers.all {
			f.pace.At(i)
			if i%2 == 0 {
				a = b
				continue
			}
			cause := ""
			switch l := m.Graph.Between(a, b); {
			case l == maze.NoLink:
				cause = "do not touch"
			case key == "passages":
				m.Open[l.Edge()] = true
			case key == "walls" && m.Open[l.Edge()]:
				cause = "are also joined by a passage"
			}
			if cause != "" {
				return f.fault(key, fmt.Sprintf(`"%s" has cells %d and %d, which %s`, key, a, b, cause))
			}
		}
	}
	return nil
}

// dungeon returns nil for a file that is not from Play.
func (f *document) dungeon() *Dungeon {
	const mostNumbers = 100 // far more than any dungeon has
	if f.field("doors").line == 0 && f.field("minotaur").line == 0 {
		return nil
	}
	numbers := func(key string) (list []maze.Cell) {
		for i, n := range f.field(key).numbers.all {
			if i == mostNumbers {
				break
			}
			list = append(list, n)
		}
		return list
	}
	return &Dungeon{Link: f.field("link").text, Doors: numbers("doors"), Keys: numbers("keys"), Minotaur: numbers("minotaur")}
}

// isPossible reports whether Clew could have saved a layout.
func isPossible(spec shape.Spec) bool {
	sizeFits := min(spec.Size.W, spec.Size.H) >= 1 && max(spec.Size.W, spec.Size.H) <= maze.MaxCells
	floorsFit := 1 <= spec.Floors && spec.Floors <= maxFloors
	portalsFit := 0 <= spec.Regions && spec.Regions <= maxRegions && len(spec.Seed) <= 1000
	return spec.Shape != nil && sizeFits && floorsFit && portalsFit
}
