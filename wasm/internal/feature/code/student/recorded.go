package student

import (
	"errors"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/runfile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/verdict"
	"clew/maze/words"
)

// A Recorded run is one that clew check wrote to a file, judged again. No code is involved.
type Recorded struct {
	*JudgedRun
	File *runfile.File
	Plan *link.Plan
	// Maze holds the settings of its grid or maze, and names no algorithm.
	Maze settings.Settings
}

// ReadRecorded reads and judges such a file.
func ReadRecorded(data []byte, pace maze.Pace) (*Recorded, error) {
	file, err := runfile.Read(data, pace)
	if err != nil {
		return nil, err
	}
	s := settings.Settings{}.With(settings.Seed, "1")
	for _, k := range []settings.Key{settings.Shape, settings.Size, settings.Floors, settings.Seed, settings.Maze} {
		if file.Settings.Has(k) {
			s = s.WithKeysOf(file.Settings, k)
		}
	}
	switch {
	case file.Solving != s.Has(settings.Maze):
		return nil, errors.New("the run is damaged: a solver’s must have a maze, and a generator’s none")
	case s.Cells() > MaxCells:
		return nil, errors.New("the run’s maze is too large: the most is " + words.Number(MaxCells) + " cells")
	}
	r := &Recorded{File: file, Maze: s}
	if !file.Solving {
		s = s.With(settings.Gen, settings.Custom)
	}
	r.Plan, err = link.New(s, link.Options{Pace: pace, Custom: func(layout *shape.Layout) *maze.Algorithm {
		r.judgeOn(layout, nil, pace)
		return r.Algorithm
	}})
	if err != nil {
		return nil, err
	}
	if file.Solving {
		r.judgeOn(r.Plan.Layout, r.Plan.Finished(), pace)
	}
	return r, nil
}

func (r *Recorded) judgeOn(layout *shape.Layout, puzzle *maze.Maze, pace maze.Pace) {
	task := verdict.Task{Title: r.File.Title, Layout: layout, Maze: puzzle}.Under(verdict.SuiteOf(r.File.Settings))
	fromFile := Sandbox(func(Program, verdict.Task, maze.Pace) Recording { return recordingOf(r.File) })
	r.JudgedRun = fromFile.Try(Program{}, task, pace)
	r.Algorithm.Title = "Recorded " + task.Role().Noun()
	// The sandbox's own timeouts have other words, so any ending in the file is replayed as an error.
	if r.Verdict.Problem == verdict.Error && r.File.Problem != "" {
		r.Verdict.Problem = r.File.Problem
	}
}

// Replay returns the steps.
func (r *Recorded) Replay(pace maze.Pace) (link.PlannedRun, error) {
	if r.File.Solving {
		return r.Plan.Solving(r.Algorithm, r.Maze, pace)
	}
	return r.Plan.Generation(), nil
}
