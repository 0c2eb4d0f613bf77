package poster

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/scene"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/tourfile"
	"clew/maze/words"
)

// Of returns the poster of the moment that some settings name. A run that plays is drawn finished.
// It runs no student's code, and gives away no answer.
func Of(s settings.Settings, pace maze.Pace) (Poster, error) {
	s, err := atStop(s)
	if err != nil {
		return Poster{}, err
	}
	var panels []Panel
	for _, lane := range lanesOf(s) {
		panel, err := panelOf(lane, pace)
		if err != nil {
			return Poster{}, err
		}
		panels = append(panels, panel)
	}
	return Draw(panels, s, ToPaste), nil
}

// atStop returns the settings of a tour's stop, or s itself if it has no tour or has left it.
func atStop(s settings.Settings) (settings.Settings, error) {
	if !s.Has(settings.Tour) || s.IsOn(settings.Detour) {
		return s, nil
	}
	markdown, err := tourfile.Unpack(s.Get(settings.Tour))
	if err != nil {
		return s, err
	}
	tour, err := tourfile.Parse(markdown)
	if err != nil {
		return s, err
	}
	stop := max(s.Int(settings.Stop), 1)
	if stop > len(tour.Stops) {
		return s, settings.Stop.Refuse(s.Get(settings.Stop), "the tour has "+words.Count(len(tour.Stops), "stop", "stops"))
	}
	return tour.Stops[stop-1].Settings.WithKeysOf(s, tourfile.ReaderKeys()...), nil
}

// lanesOf returns the settings of each runner in a race, and otherwise s alone.
func lanesOf(s settings.Settings) (lanes []settings.Settings) {
	if s.Get(settings.View) != settings.RaceView {
		return []settings.Settings{s}
	}
	s = s.Without(settings.Phase)
	generates := false
	for _, lane := range s.Lanes() {
		generates = generates || generate.Named(lane.Name, s.Get(settings.Pick)) != nil
	}
	for _, lane := range s.Lanes() {
		if generates {
			lanes = append(lanes, s.With(settings.Gen, lane.Name).Without(settings.Solve))
		} else {
			lanes = append(lanes, lane.In(s).With(settings.Solve, lane.Name))
		}
	}
	return lanes
}

const allSteps = math.MaxInt

func panelOf(s settings.Settings, pace maze.Pace) (Panel, error) {
	steps := allSteps
	switch {
	case !s.Has(settings.Step) && s.Get(settings.Predict) != "off", s.Get(settings.Predict) == "test":
		steps = 0
	case s.Has(settings.Step) && s.Get(settings.Step) != "end":
		steps = s.Int(settings.Step)
	}
	solving := s.Has(settings.Solve) && !(s.Has(settings.Step) && s.Get(settings.Phase) == "generate")
	isOwnGenerator := s.Get(settings.Gen) == settings.Custom && !s.Has(settings.Maze)
	if s.Get(settings.Gen) == settings.Custom {
		s = s.Without(settings.Gen)
	}
	plan, err := link.New(s, link.Options{Pace: pace})
	if err != nil {
		return Panel{}, err
	}

	run := plan.Generation()
	switch view := s.Get(settings.View); {
	case isOwnGenerator:
		return beforeCode(scene.After(run, 0, pace), s), nil
	case view == settings.PlayView:
		m := plan.Maze(pace)
		return InDungeon(draw.PictureOf(plan.Layout, m, nil, pace), m.Start), nil
	case view == settings.PrintView, view == settings.EditView, plan.Given && !solving:
		steps = allSteps
	case solving && s.Get(settings.Solve) == settings.Custom:
		return beforeCode(scene.After(run, allSteps, pace), s), nil
	case solving:
		run, err = plan.Solving(solve.Named(s.Get(settings.Solve)), s, pace)
		if err != nil {
			return Panel{}, err
		}
	}
	moment := scene.After(run, steps, pace)
	picture := moment.Picture(s)
	moment.Shade(picture, s, pace)
	return Panel{picture, Caption(moment)}, nil
}

func beforeCode(moment *scene.Scene, s settings.Settings) Panel {
	picture := moment.Picture(s)
	picture.Plain = moment.Done
	return Panel{picture, "The code has not run yet"}
}

// InDungeon returns the panel of a finished maze for someone who stands at a cell. It shows only that and the next cells.
func InDungeon(whole *draw.Picture, at maze.Cell) Panel {
	distances := whole.Layout.Graph.Distances(whole.Maze.Open, []maze.Cell{at}, nil)
	picture := *whole
	picture.Focus = at
	picture.Veil = func(c maze.Cell) uint8 {
		if distances[c] == 0 || distances[c] == 1 {
			return 255
		}
		return 0
	}
	return Panel{&picture, "It is a dungeon, dark except where you stand"}
}

// Caption says how far a run has got.
func Caption(at *scene.Scene) string {
	title := at.Run.Algorithm.Title
	switch {
	case at.Run.Plan.Given && !at.Run.Solving():
		return ""
	case at.Steps == 0:
		return title + ", before its first step"
	case !at.Done:
		return title + ", at step " + words.Number(at.Steps)
	case !at.Run.Solving():
		return title + " has made it"
	case at.Run.Maze.SolvedBy(at.State):
		return title + " has found a route of " + words.Count(at.State.ThreadLen()-1, "move", "moves")
	}
	return title + " has found no route"
}
