// Package link turns settings into a maze: its layout, the runs of its generator
// and solvers, and the loops, mud and ends that finish it. The page and the command
// get every maze here, so all agree on what a link means.
package link

import (
	"fmt"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// A Plan is one maze, whether or not it has been generated yet.
type Plan struct {
	// Settings describe the maze.
	Settings  settings.Settings
	Layout    *shape.Layout
	Generator *maze.Algorithm
	// Given is set for a maze that was opened or edited, not generated.
	Given bool
	// Puzzle is nil unless the settings have a Minotaur.
	Puzzle *Puzzle

	// described is what Settings say of the maze. A puzzle's is that of its plain maze.
	described settings.Description
	// start and goals are those that the settings name, if any.
	start    maze.Cell
	goals    []maze.Cell
	finished *maze.Maze
	// opened is a given maze with its own ends.
	opened *maze.Maze
	// A map's layouts before its wall tiles are made, and before any end is dug out of them.
	ground, made *shape.Layout
}

// Options help [New]. The zero value will do.
type Options struct {
	// Custom supplies the generator for gen=custom.
	Custom func(*shape.Layout) *maze.Algorithm
	// Previous, if not nil, lends its layout where that is the same, which saves building it.
	Previous *Plan
	Pace     maze.Pace
}

// Open returns the plan of the maze that settings text or a whole link describes.
// No seed is the empty seed; the page would pick one at random.
func Open(text string) (*Plan, error) {
	s, err := settings.Parse(text)
	if err != nil {
		return nil, err
	}
	return New(s, Options{})
}

// New returns the plan of the maze that s describes, or why there is none. A
// setting that does not suit the others is refused with a [*settings.Error].
func New(s settings.Settings, options Options) (*Plan, error) {
	if err := s.CheckWhole(); err != nil {
		return nil, err
	}
	switch d := s.Describe(); {
	case d.Minotaur:
		return newPuzzle(s, options.Pace)
	case d.Packed != "":
		return unpack(s, options)
	}
	return newGenerated(s, options)
}

// unpack returns the plan of a maze that its settings hold whole.
func unpack(s settings.Settings, options Options) (*Plan, error) {
	packed := s.Get(settings.Maze)
	var spare *shape.Layout
	if previous := options.Previous; previous != nil {
		if previous.described.Packed == packed {
			return ForMaze(previous.Layout, previous.opened, s, options.Pace)
		}
		spare = previous.Layout
	}
	layout, m, err := mazefile.UnpackAfter(spare, packed, options.Pace)
	if err != nil {
		return nil, fmt.Errorf("the maze setting cannot be read: %w", err)
	}
	return ForMaze(layout, m, s, options.Pace)
}

func newGenerated(s settings.Settings, options Options) (*Plan, error) {
	p := &Plan{Settings: s, described: s.Describe()}
	p.Generator = p.described.Generator
	if p.Generator == nil && options.Custom == nil {
		return nil, settings.Gen.Refuse(settings.Custom, "a student's code runs only in the page")
	}
	if why := Misfit(p.Generator, s); why != "" {
		return nil, settings.Gen.Refuse(p.Generator.Name, "it "+why)
	}
	var err error
	p.Layout, err = buildLayout(p.described, options)
	if err != nil {
		return nil, err
	}
	if err := p.readEnds(); err != nil {
		return nil, err
	}
	if p.Generator == nil {
		p.Generator = options.Custom(p.Layout)
	} else if generate.IsMap(p.Generator) {
		p.makeMap(options.Previous, options.Pace)
	}
	return p, nil
}

// given stands in for the generator of an opened or edited maze.
var given = maze.Algorithm{
	Title:  "Your maze",
	Events: []maze.Event{{Say: "This maze was opened or edited, so there is no carving to watch. It is ready to be solved."}},
	Run:    func(*maze.Run) maze.Step { return maze.Step{Cell: maze.NoCell} },
}

// ForMaze returns the plan of a maze that exists already, such as one read from a
// file. Any ends, start and goal in s take the place of its own.
func ForMaze(layout *shape.Layout, m *maze.Maze, s settings.Settings, pace maze.Pace) (*Plan, error) {
	own := *m
	p := &Plan{Settings: s, described: s.Describe(), Layout: layout, Generator: &given, Given: true, finished: &own, opened: m}
	if err := p.readEnds(); err != nil {
		return nil, err
	}
	if s.Has(settings.Ends) {
		p.chooseEnds(p.finished, pace)
	}
	p.placeNamedEnds(p.finished)
	return p, nil
}

// Finished returns the maze if some run has generated it, else nil. Do not change it.
func (p *Plan) Finished() *maze.Maze { return p.finished }

// Maze returns the finished maze, generating it if need be. Do not change it.
func (p *Plan) Maze(pace maze.Pace) *maze.Maze {
	if p.finished == nil {
		p.Generation().Finish(pace)
	}
	return p.finished
}

// Unfinished returns a generator's work so far as a maze, with the ends that the
// settings name or else the corners.
func (p *Plan) Unfinished(s *maze.State) *maze.Maze {
	start, goal := p.Layout.Corners()
	m := &maze.Maze{Graph: s.Graph(), Open: s.Passages(), Start: start, Goals: []maze.Cell{goal}}
	p.placeNamedEnds(m)
	return m
}

func (p *Plan) random(purpose string) *maze.Random { return maze.NewRandom(p.described.Seed, purpose) }
