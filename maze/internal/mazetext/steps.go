package mazetext

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze/internal/reading"
)

const stepSeparators = " \t,;->'\"[]()"

// AfterLabel returns what follows the likes of "path:" or "EXIT=", or all of a text that has none.
func AfterLabel(text []byte) []byte { return text[bytes.IndexAny(Head(text, 30), ":=")+1:] }

// Steps returns the moves of a line such as "SEEN", "path: D, R, R" or "down right", as sides.
func (l Line) Steps() (sides []byte) {
	for _, names := range [...][4]string{reading.SideNames, {"up", "right", "down", "left"}} {
		sides = sides[:0]
		rest := bytes.TrimLeft(AfterLabel(l.Text), stepSeparators)
		for len(rest) > 0 {
			side := slices.IndexFunc(names[:], func(name string) bool { return name[0] == rest[0]|0x20 })
			if side < 0 {
				break
			}
			length := len(names[side])
			if !bytes.EqualFold(Head(rest, length), []byte(names[side])) {
				length = 1
			}
			sides, rest = append(sides, byte(side)), bytes.TrimLeft(rest[length:], stepSeparators)
		}
		if len(rest) == 0 {
			return sides
		}
	}
	return nil
}

// places returns the numbers of a line such as "path: (0, 1), (1, 1), (2, 1)".
func (l Line) places() (values []int) {
	text, pairs := AfterLabel(l.Text), 1
	for i, b := range text {
		switch {
		case Among(b, "([>"):
			pairs++
		case Among(b, stepSeparators):
		case !IsDigit(b):
			return nil
		case i > 0 && IsDigit(text[i-1]):
			values[len(values)-1] = withDigit(values[len(values)-1], b)
		default:
			values = append(values, int(b-'0'))
		}
	}
	if len(values) < 6 || len(values)%2 == 1 || pairs < len(values)/2 {
		return nil
	}
	return values
}

// TakeRoute removes a route that is written out under the maze, and gives it to the draft.
func (t *Text) TakeRoute() {
	for i := len(t.Lines) - 1; i >= max(2, len(t.Lines)-4); i-- {
		l, above := t.Lines[i], t.Lines[i-1]
		t.Draft.Did(len(l.Text))
		sides := l.Steps()
		labelled := slices.Contains([]string{"path", "route", "solution", "moves", "steps", "shortest"}, l.Label())
		// A row of a maze may be all W, S and E too, but is then as long as the others.
		differsFromRows := len(l.Text) != len(above.Text) || !bytes.ContainsAny(above.Text, "WwLlDdRrUuNn")
		hasDirections := len(sides) > 2 && bytes.ContainsAny(l.Text, "ESDRUN") && !bytes.ContainsAny(l.Text, ":=")
		hasDashedWall := len(bytes.Trim(l.Text, "-> ")) != len(l.Body()) || l.Has("--")
		listsMoves := labelled && len(sides) > 0 || hasDirections && differsFromRows && !hasDashedWall
		if listsMoves || l.places() != nil {
			t.SetRoute(l)
			t.Lines = slices.Delete(t.Lines, i, i+1)
			return
		}
	}
}

// SetRoute gives the draft the route on a line.
func (t *Text) SetRoute(l Line) {
	route := &reading.WrittenRoute{Sides: l.Steps(), Places: l.places()}
	stranger := bytes.TrimLeft(l.Text, "NESW"+stepSeparators)
	if route.Sides == nil && route.Places == nil && len(stranger) > 0 {
		route.Fault = fmt.Sprintf("The file's route, on line %d, has %s, which is not N, E, S or W.", l.Number, t.Alphabet.Quote(stranger[0]))
	}
	t.Draft.Written = route
}
