package importers

import (
	"fmt"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

var movingAITiles = mazegrid.Dialect{Form: "Moving AI map", Wall: "@OT", Floor: ".GS", Water: "W", Unmarked: mazegrid.AcrossThePiece,
	Note: "W is water, which joins only other water. Its shore is drawn as a wall."}

// movingAI claims the maps of the Moving AI pathfinding benchmarks, whose header gives their type, height and width.
func movingAI(t *mazetext.Text) (read func() error) {
	var size reading.Grid
	header, isOctile := len(t.Lines), false
	for i, l := range mazetext.Head(t.Lines, 12) {
		values, _ := mazetext.Numbers(nil, l.Text)
		switch name := l.Label(); {
		case name == "type":
			isOctile = l.Has("octile")
		case name == "width" && len(values) == 1:
			size.W = values[0]
		case name == "height" && len(values) == 1:
			size.H = values[0]
		case name == "map" && size.W > 0 && size.H > 0:
			return func() error {
				t.Draft.Diagonal = isOctile
				t.LeaveOut(t.Lines[:header]...)
				return readMap(t, t.Lines[i+1:], size)
			}
		case name == "version" && i == 0 && len(t.Lines) > 1 && t.Lines[1].Has(".map"):
			return refuse(l.Fault("this is a list of problems for a Moving AI map, not the map itself"))
		default:
			continue
		}
		header = min(header, i)
	}
	return nil
}

func readMap(t *mazetext.Text, lines []mazetext.Line, size reading.Grid) error {
	switch {
	case size.IsTooLarge():
		return reading.ErrTooManyCells
	case len(lines) < size.H:
		return t.Lines[len(t.Lines)-1].Fault(fmt.Sprintf("the map stops after %d rows, but its header says %d", len(lines), size.H))
	case len(lines) > size.H && len(lines[size.H].Body()) == size.W && !lines[size.H].IsProse():
		return lines[size.H].Fault(fmt.Sprintf("the map goes on past the %d rows that its header says", size.H))
	}
	rows := lines[:size.H]
	t.LeaveOut(lines[size.H:]...)
	for i, l := range rows {
		rows[i].Text = l.Body()
		if len(rows[i].Text) != size.W {
			return l.Fault(fmt.Sprintf("this row has %d tiles, but the header says %d", len(rows[i].Text), size.W))
		}
	}
	return mazegrid.ReadDialect(t.Draft, t.Alphabet, rows, movingAITiles)
}
