package words

import (
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/shape"
)

// Names calls cells what a picture of them does: by their places, or by their ids.
type Names struct {
	Layout *shape.Layout
	ByID   bool
}

// Of names a cell in a sentence.
func (n Names) Of(c maze.Cell) string {
	if n.ByID {
		return strconv.Itoa(int(c))
	}
	return CellName(n.Layout, c)
}

// Short names a cell in a list.
func (n Names) Short(c maze.Cell) string { return strings.Replace(n.Of(c), " on floor ", " F", 1) }

// Separator goes between names in a list. It is not a comma if they have commas in them.
func (n Names) Separator() string {
	if n.ByID || !n.Layout.Shape.Grid {
		return ", "
	}
	return "; "
}

// Narrate is [Narrate] with these names.
func (n Names) Narrate(template string, step maze.Step, state *maze.State) []Span {
	spans := Narrate(template, step, n.Layout, state)
	for i, span := range spans {
		if span.IsCell {
			spans[i].Text = n.Of(span.Cell)
		}
	}
	return spans
}
