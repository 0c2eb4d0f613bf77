//go:build js && wasm

package filesview

import (
	"slices"
	"strconv"

	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file has the parts of the card that are about text: its checks, its legend and its other choices.

// mostListed is the most mazes of one file that the card offers.
const mostListed = 500

func renderChecks(checks []mazefile.Check) h.Node {
	var items []h.Node
	for _, check := range checks {
		if check.Failed {
			items = append(items, h.El("li.failed", h.Icon(widget.WarningIcon), h.El("span", h.El("b", "Fault: "), check.Text)))
		} else {
			items = append(items, h.El("li", h.Icon("M5 12.5l4.5 4.5L19 7.5"), h.El("span", check.Text)))
		}
	}
	return h.If(items != nil, h.El("ul.file-checks", items))
}

func (c *card) renderTextChoices(from source, reread func(change func(*mazefile.Options))) h.Node {
	r := from.reading
	var numbers []h.Option
	for i := range min(r.Mazes, mostListed) {
		numbers = append(numbers, h.Option{Value: strconv.Itoa(i), Text: words.Number(i+1) + " of " + words.Number(r.Mazes)})
	}
	if r.Mazes == 0 && r.Legend == nil {
		return nil
	}
	return h.El(".stack",
		h.If(r.Mazes > 0, widget.Select("Maze", strconv.Itoa(from.options.Maze), numbers, func(value string) {
			reread(func(o *mazefile.Options) { o.Maze, _ = strconv.Atoi(value) })
		})),
		h.If(r.Diagonal, c.Controls.Switch("Move diagonally too, as this map intends", settings.Diagonal, controller.AsIs)),
		h.If(r.WideTiles || from.options.NarrowTiles, h.Switch("Make every character a tile", from.options.NarrowTiles, func(on bool) {
			reread(func(o *mazefile.Options) { o.NarrowTiles = on })
		})),
		renderLegend(from, reread))
}

// renderLegend starts folded away, unless something in it is a guess.
func renderLegend(from source, reread func(change func(*mazefile.Options))) h.Node {
	legend, doubtful := from.reading.Legend, from.options.Roles != nil
	var roles []h.Option
	for role := range mazefile.Water + 1 {
		roles = append(roles, h.Option{Value: role.String(), Text: role.String()})
	}
	var rows []h.Node
	for _, entry := range legend {
		text, name := entry.Text, words.Quote(entry.Text)
		if text == " " {
			text, name = "space", "Space"
		}
		offered := roles
		if entry.Text != "W" && entry.Role != mazefile.Water { // only Moving AI's maps have water
			offered = roles[:mazefile.Water]
		}
		doubtful = doubtful || entry.Guessed
		rows = append(rows, h.El("li", h.Class("guess", entry.Guessed), h.El("code", text), h.El("span", "×"+words.Number(entry.Count), h.If(entry.Guessed, h.El("b", " Is this right?"))),
			h.Select(entry.Role.String(), offered, func(value string) {
				role := mazefile.Role(slices.IndexFunc(roles, func(o h.Option) bool { return o.Value == value }))
				reread(func(o *mazefile.Options) { o.Roles = files.RolesAfter(legend, o.Roles, entry.Text, role) })
			}, h.Label(name+" is"))))
	}
	return h.If(rows != nil, h.Fold("What each character means", h.Class("tile-legend", true), h.Flag("open", doubtful), h.El("ul", rows)))
}
