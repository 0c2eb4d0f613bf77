package files

import (
	"errors"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// Whether to save a route. With neither, a maze is saved as it is shown.
const (
	WithSolution    = "with"
	WithoutSolution = "without"
)

// A Snapshot is a copy of the maze on screen, which may move on while it is being written.
type Snapshot struct {
	Layout *shape.Layout
	Maze   *maze.Maze
	Route  []maze.Cell
}

// Snap copies the maze in a picture of a plan. isSolving says that the picture's thread is a solver's.
func Snap(plan *link.Plan, p *draw.Picture, isSolving bool, solution string, pace maze.Pace) Snapshot {
	s := Snapshot{Layout: p.Layout}
	if p.Maze == nil {
		s.Maze = plan.Unfinished(p.State)
	} else {
		s.Maze = new(*p.Maze)
		s.Maze.Open = p.State.Passages()[:s.Maze.Graph.Edges()] // less any diagonals
	}
	pace()
	switch {
	case solution == WithoutSolution:
	case isSolving && s.Maze.SolvedBy(p.State):
		s.Route = p.State.Thread()
	case solution == WithSolution:
		s.Route = s.Maze.CheapestRoute(pace)
	}
	return s
}

// Picture returns the snapshot to be drawn, with the walls and openings of some settings.
func (s Snapshot) Picture(look settings.Settings, pace maze.Pace) *draw.Picture {
	pace()
	p := draw.PictureOf(s.Layout, s.Maze, s.Route, pace)
	p.SetWalls(look.Get(settings.Walls), look.IsOn(settings.Openings), pace)
	return p
}

// Packed returns the text that a drawing is stamped with.
func (s Snapshot) Packed(pace maze.Pace) string { return mazefile.Pack(s.Layout, s.Maze, pace) }

// CheckSVG keeps an SVG, which spends three circles on each muddy cell, within the browser's memory.
func (s Snapshot) CheckSVG() error {
	const mostMuddy = 1 << 20
	muddy := 0
	for _, mud := range s.Maze.Mud {
		if mud {
			muddy++
		}
	}
	if muddy > mostMuddy {
		return errors.New("an SVG can show at most 1,048,576 muddy cells; save this as JSON or PNG")
	}
	return nil
}
