// Package legend explains the colours, markers and labels of a picture.
package legend

import (
	"fmt"
	"math"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/generate"
)

// An Entry is one thing explained. Its kind says what its sample looks like.
type Entry struct {
	// Kind is "start", "goal", "current", "mud", "portal", "" for a patch of colour,
	// "wide" for several colours side by side, or "note" for no sample.
	Kind    string
	Colours []draw.Colour
	Text    string
}

// Of returns the legend of an algorithm's picture, whose cells are some CSS pixels wide.
func Of(p *draw.Picture, algorithm *maze.Algorithm, palette *draw.Palette, cellWidth float64) (entries []Entry) {
	add := func(kind, text string, colours ...draw.Colour) { entries = append(entries, Entry{kind, colours, text}) }
	nearToFar := []draw.Colour{palette.Near, palette.Midway, palette.Far}
	labelled := cellWidth >= p.Labels.NarrowestLabelled()
	if p.Maze != nil {
		add("start", "start")
		add("goal", "goal", palette.Accent)
	}
	if p.Maze == nil || !p.Carving && algorithm.Needs == maze.NoRows && len(algorithm.Legend) > 0 {
		if labelled && !p.HasCornerLabels(cellWidth) {
			add("outline", "current")
		} else {
			add("current", "current", palette.Accent)
		}
	}
	if p.Distances != nil {
		add("wide", "distance from the start (short to long)", nearToFar...)
	}
	for _, meaning := range algorithm.Legend {
		switch {
		case p.Distances != nil || p.Plain || p.Grid && meaning.Mark == maze.Untouched && algorithm.Tint != maze.ByEstimate:
		case p.Grid && !p.Carving && generate.IsMap(algorithm):
		case algorithm.Tint == maze.BySet && meaning.Mark == maze.Visited:
			if p.SetColours == nil {
				meaning.Text += " (some share a colour)"
			}
			add("wide", meaning.Text, palette.SomeSets()...)
		case algorithm.Tint == maze.ByDistance && meaning.Mark == maze.Visited, algorithm.Tint == maze.ByEstimate && meaning.Mark == maze.Untouched:
			add("wide", meaning.Text, nearToFar...)
		default:
			add("", meaning.Text, p.MarkColour(meaning.Mark, palette))
		}
	}
	switch {
	case p.Maze == nil || p.Maze.Mud == nil:
	case p.ShowsCosts(cellWidth):
		add("", "mud, with its cost in the corner", palette.Card.Mix(palette.Mud, 70))
	case p.Maze.Costs != nil:
		add("mud", fmt.Sprintf("mud, costs up to %d", maze.MaxCost), palette.Mud)
	default:
		add("mud", fmt.Sprintf("mud, costs %d", maze.MudCost), palette.Mud)
	}
	if p.Layout.Graph.Portals() > 0 {
		add("portal", "portals, in matching pairs")
	}
	if note := noteOf(p, algorithm, labelled); note != "" {
		add("note", note)
	}
	return entries
}

func noteOf(p *draw.Picture, algorithm *maze.Algorithm, labelled bool) (note string) {
	switch p.Labels {
	case "ghf":
		note = "In each cell: g and h above, f below."
	case "g":
		note = "Numbers are g, the cost so far."
		if algorithm.Traits.Has(maze.CountsMoves) {
			note = "Numbers are g, the moves so far."
		}
	case "h":
		note = "Numbers are h, the estimate."
	case "f":
		note = "Numbers are f = g + h."
	case "id":
		note = "Numbers are the cells’ ids."
	case "order":
		note = "Numbers are the order of expansion."
	}
	if !labelled && !math.IsInf(p.Labels.NarrowestLabelled(), 1) {
		note = "Zoom in to see the numbers."
	}
	if p.Tree {
		note += " Arrows point to the parent."
	}
	return strings.TrimSpace(note)
}
