package figure

import (
	"errors"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/spreadsheet"
	"clew/maze/words"
)

const (
	// MostSaved and MostPrinted are the limits of a trace, in expansions.
	MostSaved, MostPrinted = 2000, 200
	// longestFrontier is in characters. A cell of a spreadsheet holds 32,767.
	longestFrontier = 32_000
)

// A Trace is a search as a table. Its rows are the heads, the frontier before the first expansion,
// each expansion, and the taking of the goal. The last two columns are the frontier and a note.
type Trace [][]string

// CheckTrace refuses a run that has no frontier to list.
func CheckTrace(run link.PlannedRun) error {
	switch {
	case !run.Solving():
		return errors.New("a trace is of a search, so press Solve first")
	case !run.Algorithm.Traits.Has(maze.KeepsTree | maze.KeepsFrontier):
		return errors.New("this solver keeps no frontier to list; breadth-first search, Dijkstra and A* do")
	}
	return nil
}

// numbers is which of g and h decide a solver's next cell. With both, it is their sum.
type numbers struct{ g, h bool }

func numbersOf(a *maze.Algorithm) numbers {
	h := a.Traits.Has(maze.TakesHeuristic)
	return numbers{a.Traits.Has(maze.KeepsCost) && (!h || a.Optimal != ""), h} // greedy search ignores g
}

// pick returns those of three texts that the solver uses.
func (n numbers) pick(g, h, f string) []string {
	switch {
	case n.g && n.h:
		return []string{g, h, f}
	case n.g:
		return []string{g}
	case n.h:
		return []string{h}
	}
	return nil
}

func (n numbers) of(s *maze.State, c maze.Cell) []string {
	var g maze.Length
	if n.g {
		g = s.CostSoFar(c)
	}
	return n.pick(g.Text(2), s.Heuristic(c).Text(2), (g + s.Heuristic(c)).Text(2))
}

// beside writes numbers after a cell's name, as " 2" or " 2+5=7".
func beside(values []string) string {
	switch len(values) {
	case 0:
		return ""
	case 1:
		return " " + values[0]
	}
	return " " + values[0] + "+" + values[1] + "=" + values[2]
}

// NewTrace makes a run afresh, and gives up as soon as it passes some number of expansions.
func NewTrace(run link.PlannedRun, most int, pace maze.Pace) (Trace, error) {
	if err := CheckTrace(run); err != nil {
		return nil, err
	}
	// Counting costs far less than listing, so a refusal comes first.
	s := run.NewState()
	for range run.Steps(s, pace) {
		pace()
		if s.Expanded() > most {
			return nil, errors.New("this search expands more than " + words.Number(most) + " cells, which is the limit for this table; choose a smaller maze")
		}
	}

	s = run.NewState()
	n := numbersOf(run.Algorithm)
	heads := n.pick("g", "h", "f")
	trace := Trace{append(append([]string{"step", "cell expanded"}, heads...), "frontier, next first: [cell]"+beside(heads), "note")}
	// A spreadsheet would read 3,4 as a number, and (3,4) as a negative one.
	name := func(c maze.Cell) string { return "[" + words.CellName(run.Plan.Layout, c) + "]" }
	longest := 0
	add := func(c maze.Cell) {
		row := make([]string, len(trace[0]))
		row[0] = strconv.Itoa(len(trace) - 1)
		if c != maze.NoCell {
			row[1] = name(c)
			copy(row[2:], n.of(s, c))
		}
		var waiting []string
		for _, c := range s.Frontier(run.Algorithm.Structure) {
			waiting = append(waiting, name(c)+beside(n.of(s, c)))
		}
		row[len(row)-2] = strings.Join(waiting, "; ")
		trace, longest = append(trace, row), max(longest, len(row[len(row)-2]))
	}
	expanded := 0
	for step, last := range run.Steps(s, pace) {
		switch {
		case len(trace) == 1:
			add(maze.NoCell)
		case s.Expanded() > expanded:
			expanded = s.Expanded()
			add(lastExpanded(s, step.Cell))
		case last && run.Maze.SolvedBy(s):
			add(s.Tip())
		}
		pace()
		if longest > longestFrontier {
			return nil, errors.New("the frontier grows too long for a cell of a spreadsheet; choose a smaller maze")
		}
	}
	trace[len(trace)-1][len(trace[0])-1] = outcome(run, s)
	return trace, nil
}

// lastExpanded is usually the cell that the step names.
func lastExpanded(s *maze.State, likely maze.Cell) maze.Cell {
	if likely != maze.NoCell && s.Order(likely) == s.Expanded() {
		return likely
	}
	c := maze.Cell(0)
	for s.Order(c) != s.Expanded() {
		c++
	}
	return c
}

// Blank returns the trace as an exercise, with only its steps and the first frontier.
func (t Trace) Blank() Trace {
	blank := Trace{t[0], t[1]}
	for _, row := range t[2:] {
		blank = append(blank, append(row[:1:1], make([]string, len(row)-1)...))
	}
	return blank
}

// CSV returns the trace for a spreadsheet.
func (t Trace) CSV() string { return spreadsheet.CSV(t) }
