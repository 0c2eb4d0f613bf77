package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/draw/pixels"
	"clew/maze/mazefile"
	"clew/maze/mesh"
	"clew/maze/poster"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/words"
)

// A format is one way to write a maze. Each gives what the page saves under the same name, or what Share writes.
type format struct {
	name, ending string
	binary       bool
	// check, if not nil, refuses a layout before its maze is generated.
	check func(*shape.Layout) error
	write func(*snapshot) ([]byte, error)
	// ofPoster, if not nil, takes the place of write. It gives what an embed of the settings shows, rather than their maze.
	ofPoster func(settings.Settings, poster.Poster) string
	// loses, if not nil, says what the format leaves out of a maze, or returns "".
	loses func(*maze.Maze) string
}

// formats begin with the default.
var formats = []format{
	{name: "text", ending: ".txt", check: checkText, write: writeText},
	{name: "blocks", ending: ".txt", check: checkText, write: writeBlocks},
	{name: "json", ending: ".json", write: writeJSON},
	{name: "svg", ending: ".svg", write: writeSVG},
	{name: "png", ending: ".png", binary: true, write: writePNG},
	{name: "stl", ending: ".stl", binary: true, check: checkSTL, write: writeSTL},
	{name: "hex", ending: ".hex", check: checkText, write: writeHex, loses: lostInHex},
	{name: "maz", ending: ".maz", binary: true, check: checkMaz, write: writeMaz, loses: lostInMaz},
	{name: "element", ending: ".html", ofPoster: poster.Element},
	{name: "poster", ending: ".svg", ofPoster: func(_ settings.Settings, p poster.Poster) string { return p.SVG }},
}

func formatNames() string {
	return words.Either(namesOf(formats, func(f format) string { return f.name }))
}

// chooseFormat goes by the name if there is one, and else by the file's ending.
func chooseFormat(name, file string) (format, error) {
	ending := filepath.Ext(file)
	if name == "" && ending == "" {
		return formats[0], nil
	}
	for _, f := range formats {
		if strings.EqualFold(name, f.name) || name == "" && strings.EqualFold(ending, f.ending) {
			return f, nil
		}
	}
	if name == "" {
		return format{}, fmt.Errorf("no format has the ending %s: add --format with %s", words.Quote(ending), formatNames())
	}
	return format{}, fmt.Errorf("there is no format called %s: use %s", words.Quote(name), formatNames())
}

func checkText(l *shape.Layout) error {
	if mazefile.FitsText(l.Spec) != nil {
		return errors.New("text can hold only a square maze with one floor and one region: add --format with json, svg or png")
	}
	return nil
}

func writeText(s *snapshot) ([]byte, error) {
	return mazefile.WriteText(s.layout, s.maze, s.route, nil)
}

func writeBlocks(s *snapshot) ([]byte, error) {
	return mazefile.WriteBlocks(s.layout, s.maze, s.route, nil)
}

func writeHex(s *snapshot) ([]byte, error) { return mazefile.WriteHex(s.layout, s.maze, s.route, nil) }

func lostInHex(m *maze.Maze) string {
	if len(m.Goals) > 1 || slices.Contains(m.Mud, true) {
		return "hex digits hold no mud, and only one goal"
	}
	return ""
}

func checkMaz(l *shape.Layout) error { return mazefile.FitsMaz(l.Spec) }

func writeMaz(s *snapshot) ([]byte, error) { return mazefile.WriteMaz(s.layout, s.maze) }

func lostInMaz(*maze.Maze) string {
	return "a .maz file holds only walls: it opens with the start at the bottom left and the goal in the centre"
}

func writeJSON(s *snapshot) ([]byte, error) {
	return mazefile.WriteSaved(s.layout, s.maze, s.route, s.link, nil), nil
}

func writeSVG(s *snapshot) ([]byte, error) {
	var svg string
	if picture := s.picture(); draw.HasNet(s.layout.Shape) {
		if s.unfinished {
			picture.Maze = nil // it has no ends yet
		}
		svg = draw.Net(picture, nil)
	} else {
		svg = draw.SVG(picture, draw.PaperPalette(), nil)
	}
	return mazefile.StampSVG([]byte(svg), s.packed()), nil
}

func writePNG(s *snapshot) ([]byte, error) {
	return mazefile.StampPNG(pixels.PNG(s.picture(), draw.PaperPalette(), 0, nil), s.packed()), nil
}

func checkSTL(l *shape.Layout) error {
	if l.Shape.Solid {
		return mesh.CheckSTL(l)
	}
	solids := slices.DeleteFunc(slices.Clone(shape.All()), func(s *shape.Shape) bool { return !s.Solid })
	return errors.New("stl is for a solid: set shape to " + words.Either(namesOf(solids, shapeName)))
}

func writeSTL(s *snapshot) (file []byte, err error) {
	start, goals := s.maze.Start, s.maze.Goals
	if s.unfinished {
		start, goals = maze.NoCell, nil
	}
	mesh.New(s.layout, nil).WriteSTL(s.maze.State(), start, goals, func(part []byte, total int) {
		file = append(slices.Grow(file, total-len(file)), part...)
	}, nil)
	return file, nil
}
