//go:build js && wasm

package codeview

import (
	"strings"

	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/widget/h"
)

// reference has a call and its meaning on each line.
const reference = `maze.cells|Every cell. A cell is a whole number.
maze.start|The first cell.
maze.neighbours(c)|All the cells next to c, even those behind a wall.
maze.exits(c)|The cells next to c with no wall between.
maze.carve(a, b)|Generator: removes the wall between a and b.
maze.isGoal(c)|Solver: whether c is a goal.
maze.goals|Solver: the goal cells.
maze.cost(a, b)|Solver: what the move from a to its neighbour b costs.
maze.advance(c)|Solver: adds c to the route. The start is in the route already.
maze.retreat()|Solver: removes the last cell from the route.
maze.route(cells)|Solver: gives a whole route at once, beginning with the start. You may also return it.
maze.random(n)|A whole number from 0 to n − 1. The seed decides it, and Math.random too.
maze.shuffle(array)|Puts the array in random order, and returns it.
maze.position(c)|Where c is: {x, y, floor}, from the top left.
maze.mark(c, kind)|Colours c as "visited", "frontier", "dead-end", "none" or a word of your own.
maze.say(text)|Makes a step with this sentence.
console.log(…)|Prints under the verdict.`

var inPython = strings.NewReplacer("isGoal", "is_goal", "Math.random", "the random module", "array", "list", "{x, y, floor}", "its x, y and floor", "console.log", "print")

func (v *view) renderReference() h.Node {
	text := reference
	if v.workspace.Draft(v.workspace.Showing).Language == student.Python {
		text = inPython.Replace(text)
	}
	var entries []h.Node
	for line := range strings.SplitSeq(text, "\n") {
		call, meaning, _ := strings.Cut(line, "|")
		entries = append(entries, h.El("dt", h.El("code", call)), h.El("dd", meaning))
	}
	return h.El("details.card.reference", h.Flag("open", true), h.El("summary", "What your code can call"),
		h.El(".scrolls", h.A("role", "group"), h.Label("Reference"), h.A("tabindex", "0"), h.El("dl", entries)))
}
