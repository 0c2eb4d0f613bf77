package marks

import (
	"strings"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/verdict"
)

// drawing returns a fault's maze as text, or "" where that would not help: it is large, not squares, or no cell is at fault.
func drawing(task verdict.Task, v verdict.Verdict, state *maze.State) string {
	const widest, tallest = 24, 16
	size := task.Layout.Size
	if state == nil || v.At == maze.NoCell || size.W > widest || size.H > tallest {
		return ""
	}
	m := maze.Maze{Graph: task.Layout.Graph, Open: state.Passages(), Start: task.Start()}
	key := []string{"S is the start"}
	if task.Maze != nil {
		m = *task.Maze
		key = append(key, "G the goal")
	}
	text, err := mazefile.WriteThin(task.Layout, &m, state.Thread(), nil)
	if err != nil {
		return ""
	}
	lines := strings.Split(string(text), "\n")
	x, y := int(v.At)%size.W*3+2, int(v.At)/size.W*2+1
	lines[y] = lines[y][:x] + "X" + lines[y][x+1:]
	picture := strings.Join(lines, "\n")
	if strings.Contains(picture, ".") {
		key = append(key, "dots are your route")
	}
	if strings.Contains(picture, "~") {
		key = append(key, "~ is mud")
	}
	return picture + strings.Join(key, ", ") + ", and X is the cell to look at."
}
