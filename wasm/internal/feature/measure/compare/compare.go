// Package compare measures every generator over many seeds.
package compare

import (
	"strconv"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/measure"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/model/plans"
)

const (
	// Seeds is how many mazes each generator makes: those of the seeds 1 to 100.
	Seeds = 100
	// MostCells is the largest maze compared at its own size. Beyond it the wait would be minutes.
	MostCells = 5000
)

// A Spread is the values that one figure took.
type Spread struct{ Sum, Least, Most int }

func (s *Spread) add(value int, first bool) {
	if first {
		*s = Spread{value, value, value}
		return
	}
	*s = Spread{s.Sum + value, min(s.Least, value), max(s.Most, value)}
}

// A Row is one generator's figures: dead ends, junctions, route and longest path.
type Row struct {
	Generator *maze.Algorithm
	Spreads   [4]Spread
}

// A Comparison measures every generator that fits a layout, seed by seed.
type Comparison struct {
	// Settings describe the mazes, apart from their generator and seed.
	Settings settings.Settings
	// Shrunk is set if they are smaller than the maze that the comparison began from.
	Shrunk bool
	// Rows sum up the first Done seeds, whose mazes each have Cells cells.
	Rows        []Row
	Done, Cells int

	plans plans.Cache
}

// New prepares a comparison on mazes like that of a plan, with the moves that the settings on screen allow.
func New(plan *link.Plan, shown settings.Settings) *Comparison {
	s, l := plan.Settings.WithKeysOf(shown, settings.Diagonal), plan.Layout
	if plan.Given {
		s = s.Without(settings.MazeKeys()...).With(settings.Shape, l.Shape.Name).With(settings.Size, settings.SizeText(l.Shape, l.Size)).
			With(settings.Floors, strconv.Itoa(l.Floors))
	}
	c := &Comparison{Shrunk: l.Graph.Cells() > MostCells}
	if c.Shrunk {
		s = s.Without(settings.Mask, settings.Start, settings.Goal).With(settings.Size, settings.SizeText(l.Shape, smaller(l)))
	}
	c.Settings = s
	for _, a := range generate.All() {
		if link.Misfit(a, s) == "" {
			c.Rows = append(c.Rows, Row{Generator: a})
		}
	}
	return c
}

// smaller returns the shape's usual size, or the layout's if only its floors made it large.
func smaller(l *shape.Layout) shape.Size {
	if l.Shape.Cells(l.Size) < l.Shape.Cells(l.Shape.Default) {
		return l.Size
	}
	return l.Shape.Default
}

// Next adds one seed to every row. If pace abandons it, the rows are as they were.
func (c *Comparison) Next(pace maze.Pace) error {
	s := c.Settings.With(settings.Seed, strconv.Itoa(c.Done+1))
	figures := make([]measure.Figures, len(c.Rows))
	for i, row := range c.Rows {
		plan, err := c.plans.Plan(s.With(settings.Gen, row.Generator.Name), pace)
		if err != nil {
			return err
		}
		figures[i] = measure.Of(plan.MazeWithMoves(s, pace), pace)
		if pace != nil {
			pace()
		}
	}
	for i, f := range figures {
		c.Cells = f.Cells
		for column, value := range [...]int{f.DeadEnds, f.Junctions, f.Route, f.Longest} {
			c.Rows[i].Spreads[column].add(value, c.Done == 0)
		}
	}
	c.Done++
	return nil
}
