package shape

import (
	"errors"
	"fmt"
	"slices"

	"clew/maze"
)

// A Spec says which layout to build.
type Spec struct {
	Shape *Shape
	Size  Size
	// Floors is the number of floors, joined by portals. 0 means 1.
	Floors int
	// Regions is the number of parts, joined only by portals, that each floor is cut into.
	// 0 means 1.
	Regions int
	// Seed places portals, regions and a weave's crossings.
	Seed string
	// Mask, if not nil, flags the cells left out of every floor.
	Mask []bool
	// KeepIslands leaves the mask's separate parts apart. Such a layout can hold
	// an opened maze, but must not reach a generator.
	KeepIslands bool
}

var errTooLarge = errors.New("a maze can have at most 4,194,304 cells in all")

// UsesSeed reports whether another seed would give another layout.
func (s Spec) UsesSeed() bool { return s.Floors > 1 || s.Regions > 1 || s.Shape.Name == "weave" }

// IsPlainSquares reports whether the layout is one floor of squares, with no portals or crossings.
func (s Spec) IsPlainSquares() bool {
	return s.Shape.Name == "square" && s.Floors <= 1 && s.Regions <= 1
}

// CheckSize refuses a size that is out of bounds, without building anything.
func (s Spec) CheckSize() error {
	w, h := s.Size.W, s.Size.H
	switch {
	case s.Shape == nil:
		return errors.New("a maze needs a shape")
	case s.Floors < 0:
		return errors.New("a maze needs at least 1 floor")
	case w < 1 || h < 1:
		return errors.New("a maze needs at least 1 cell each way")
	case w > maze.MaxCells || h > maze.MaxCells:
		return errTooLarge
	case s.Shape.Measure != "" && w != h:
		return fmt.Errorf("the %s takes one number, such as %d", s.Shape.Title, s.Shape.Default.W)
	case s.Shape.Solid && s.Floors > 1:
		return errors.New("the " + s.Shape.Title + " has one surface: floors are for flat shapes")
	case s.Shape.Solid: // its tiling names its own, lower limit
	case s.Shape.Cells(s.Size) > maze.MaxCells/max(s.Floors, 1):
		return errTooLarge
	}
	return nil
}

// rows returns the regularity that the layout's graph will have.
func (s Spec) rows() maze.RowKind {
	if s.Mask != nil || s.Regions > 1 {
		return maze.NoRows
	}
	return s.Shape.Rows
}

// Build returns the layout, or the reason why there can be none.
func (s Spec) Build(pace maze.Pace) (*Layout, error) {
	if err := s.CheckSize(); err != nil {
		return nil, err
	}
	s.Floors = max(s.Floors, 1)
	tiling, err := s.Shape.tile(s.Size)
	if err != nil {
		return nil, err
	}
	if s.Mask != nil {
		switch {
		case s.Shape.Solid:
			return nil, errors.New("outlines are for flat shapes")
		case len(s.Mask) != tiling.Cells():
			return nil, errors.New("the outline was made for another shape or size")
		case !slices.Contains(s.Mask, false):
			return nil, errors.New("the outline leaves no cells")
		case !s.KeepIslands:
			s.Mask = bridgeIslands(tiling, s.Mask, pace)
		}
	}
	if w, ok := tiling.(weave); ok {
		w.pickCrossings(s.Mask, maze.NewRandom(s.Seed, "crossings"), pace)
	}

	l := newLayout(s, tiling)
	plan := maze.Plan{
		Cells:      s.Floors * tiling.Cells(),
		Sides:      max(4, len(tiling.Neighbours(maze.Cell(tiling.Cells()/2), nil))),
		Neighbours: tiling.Neighbours,
		Absent:     s.Mask,
		Tiles:      s.KeepIslands && s.Mask != nil,
	}
	if s.IsPlainSquares() {
		plan.Columns = s.Size.W
	}
	if s.Floors > 1 || s.Regions > 1 {
		plan.Neighbours = l.neighbours
		if s.Mask != nil {
			plan.Absent = slices.Repeat(s.Mask, s.Floors)
		}
		plan.Portals, err = l.joinByPortals(pace)
		if err != nil {
			return nil, err
		}
	}
	if kind := s.rows(); kind != maze.NoRows {
		plan.Rows = maze.Rows{Kind: kind, Width: s.Size.W, Height: s.Size.H, Floors: s.Floors}
	}
	l.Graph = maze.NewGraph(plan, pace)
	return l, nil
}
