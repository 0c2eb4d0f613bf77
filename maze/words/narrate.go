package words

import (
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/shape"
)

// A Span is a stretch of a sentence.
type Span struct {
	Text string
	// IsCell marks a cell's name.
	IsCell bool
	Cell   maze.Cell
}

// Narrate fills a sentence of maze.Event.Say's form from a step, and the state just after it.
// A sentence that speaks only of the step needs no state.
func Narrate(template string, step maze.Step, layout *shape.Layout, state *maze.State) []Span {
	var spans []Span
	for {
		before, rest, found := strings.Cut(template, "{")
		spans = append(spans, Span{Text: before})
		if !found {
			return spans
		}
		if strings.HasPrefix(rest, "{") {
			spans, template = append(spans, Span{Text: "{"}), rest[1:]
			continue
		}
		var field string
		field, template, _ = strings.Cut(rest, "}")
		spans = append(spans, fill(field, step, layout, state))
	}
}

func fill(field string, step maze.Step, layout *shape.Layout, state *maze.State) Span {
	name, nouns, counted := strings.Cut(field, ":")
	n := int(step.N)
	switch name {
	case "cell":
		return cellSpan(layout, step.Cell)
	case "other":
		return cellSpan(layout, step.Other)
	case "at":
		c, _ := strconv.Atoi(nouns)
		return cellSpan(layout, maze.Cell(c))
	case "g":
		return Span{Text: state.CostSoFar(step.Cell).Text(2)}
	case "h":
		return Span{Text: state.Heuristic(step.Cell).Text(2)}
	case "f":
		return Span{Text: (state.CostSoFar(step.Cell) + state.Heuristic(step.Cell)).Text(2)}
	case "m":
		n = int(step.M)
	}
	if one, many, _ := strings.Cut(nouns, "|"); counted {
		return Span{Text: Count(n, one, many)}
	}
	return Span{Text: Number(n)}
}

func cellSpan(layout *shape.Layout, c maze.Cell) Span { return Span{CellName(layout, c), true, c} }

// CellName names a cell in a sentence. Floors are counted from 1, as their captions are.
func CellName(layout *shape.Layout, c maze.Cell) string {
	name := layout.Name(c)
	if layout.Floors == 1 || !layout.Shape.Grid {
		return name
	}
	return name[:strings.LastIndex(name, ",")] + " on floor " + Number(layout.FloorOf(c)+1)
}

// Plain joins spans into one string.
func Plain(spans []Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}
