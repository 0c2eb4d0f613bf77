package importers

import (
	"slices"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
)

// The start says which way the player faces. Spaces, and the ends of short rows, are outside the map.
var cub3DTiles = mazegrid.Dialect{Form: "cub3D map", Wall: "1 \t", Floor: "0", Start: "NSEW"}

// cub3D claims the scenes of the 42 schools' ray caster: lines that name its textures and colours, and then the map.
func cub3D(t *mazetext.Text) (read func() error) {
	from, settings := 0, 0
	for i, l := range mazetext.Head(t.Lines, 40) {
		name := l.Label()
		if slices.Contains([]string{"no", "so", "we", "ea", "f", "c"}, name) && mazetext.Among(l.At(l.Indent()+len(name)), " \t") {
			from, settings = i+1, settings+1
		}
	}
	for from < len(t.Lines) && !t.Lines[from].HoldsOnly("1 \t") {
		from++ // past any other settings, to the top wall
	}
	to := from
	for to < len(t.Lines) && mazetext.Among(t.Lines[to].First(), "01") {
		to++
	}
	if settings < 4 || to-from < 3 {
		return nil
	}
	return func() error {
		rows := t.Lines[from:to]
		t.LeaveOut(t.Lines[to:]...)
		mazetext.Outdent(rows)
		if !slices.ContainsFunc(rows, func(l mazetext.Line) bool { return l.Has("11") }) { // older scenes have a space after each tile
			mazetext.FoldColumns(t.Draft, rows, 2)
		}
		return mazegrid.ReadDialect(t.Draft, t.Alphabet, rows, cub3DTiles)
	}
}
