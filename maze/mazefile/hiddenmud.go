package mazefile

import (
	"bytes"
	"fmt"

	"clew/maze"
	"clew/maze/shape"
)

// hiddenMudTitle begins a last line of block text, which lists the muddy tiles that show an S or a G instead.
const hiddenMudTitle = "Clew block text, version 1: mud under"

// appendHiddenMud adds that line to the text of a maze of tiles, if it needs one.
func appendHiddenMud(text []byte, l *shape.Layout, m *maze.Maze) []byte {
	var places []byte
	for _, end := range append([]maze.Cell{m.Start}, m.Goals...) {
		if m.Cost(end) > 1 {
			places = fmt.Appendf(places, " %s", l.Name(end))
		}
	}
	if places == nil {
		return text
	}
	return fmt.Appendf(text, "\n%s%s\n", hiddenMudTitle, places)
}

// cutHiddenMud parts a text from the places on that line.
func cutHiddenMud(text []byte) (rest, places []byte) {
	before, after, _ := bytes.Cut(text, []byte(hiddenMudTitle))
	places, more, _ := bytes.Cut(after, []byte("\n"))
	if len(bytes.TrimSpace(more)) > 0 || len(before) == 0 { // it is one of several mazes, or none
		return text, nil
	}
	return before, places
}

func (r *reader) layHiddenMud(places []byte) {
	size, m := r.result.Layout.Size, r.result.Maze
	for place := range bytes.FieldsSeq(places) {
		r.did(len(place))
		var x, y int
		_, err := fmt.Sscanf(string(place), "%d,%d", &x, &y)
		if c := maze.Cell(y*size.W + x); err == nil && isWithin(x, y, size.W, size.H) && m.Graph.Has(c) {
			m.SetCost(c, maze.MudCost)
		}
	}
}
