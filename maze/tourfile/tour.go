// Package tourfile reads and writes a tour: as the Markdown that a person can write, and packed for a link.
package tourfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
)

// The limits of a tour.
const (
	MostStops   = settings.MostStops
	MostAnswers = 9
	MostBytes   = 4 << 20
)

// A Tour is a list of stops. It has at least one.
type Tour struct {
	Title string
	// Intro is whatever comes before the first stop, in Markdown.
	Intro string
	Stops []Stop
}

// A Stop is a moment of a run, with its words.
type Stop struct {
	Heading string
	// Settings give the moment, and its ringed cells. They come from [Moment].
	Settings settings.Settings
	// Caption is Markdown. It asks the question, if there are Answers.
	Caption string
	Answers []Answer
	// Reason is shown after any answer.
	Reason string

	// The lines of the file that gave its settings and its ringed cells.
	settingsLine, pointLine int
}

// An Answer is one of a question's choices. Its Reason is shown to those who choose it.
type Answer struct {
	Text, Reason string
	Right        bool
}

// ReaderKeys are the settings that belong to whoever follows a tour, and so to none of its stops.
func ReaderKeys() []settings.Key {
	return []settings.Key{settings.UI, settings.Theme, settings.Tour, settings.Stop, settings.Detour}
}

// Moment returns what a stop keeps of some settings, or why they can be no stop.
func Moment(s settings.Settings) (settings.Settings, error) {
	switch view := s.Get(settings.View); view {
	case settings.WatchView, settings.RaceView:
	case settings.CodeView:
		s = s.Without(settings.View, settings.Exercise)
	default:
		return s, settings.View.Refuse(view, "a stop shows a run, in Watch or Race")
	}
	if s.Get(settings.Predict) == "test" {
		return s, settings.Predict.Refuse("test", "a stop can ask one question, with predict=on")
	}
	if err := s.CheckWhole(); err != nil {
		return s, err
	}
	// Without a seed, each reader would get another maze under the same caption.
	seed := cmp.Or(s.Get(settings.Seed), "tour")
	return s.Without(ReaderKeys()...).With(settings.Seed, seed), nil
}

// Name returns the tour's title, or a word for one that has none.
func (t *Tour) Name() string { return cmp.Or(t.Title, "Tour") }

// Heading returns that of a stop, or its number if it has none.
func (t *Tour) Heading(stop int) string {
	return cmp.Or(t.Stops[stop].Heading, "Stop "+strconv.Itoa(stop+1))
}

// RightAnswer returns the index of a question's first right answer.
func (s Stop) RightAnswer() int {
	return slices.IndexFunc(s.Answers, func(a Answer) bool { return a.Right })
}

// An Error is a fault at one line of a tour's file.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

func errorAt(line int, text string) error { return &Error{line, errors.New(text)} }

// Check refuses a tour with a stop that cannot be shown. It builds each layout, and runs no algorithm.
func (t *Tour) Check(pace maze.Pace) (err error) {
	var plan *link.Plan
	for _, stop := range t.Stops {
		if plan == nil || !plan.Settings.SameMaze(stop.Settings) {
			plan, err = planOf(stop.Settings, pace)
		}
		if err == nil {
			err = checkRuns(plan, stop.Settings)
		}
		if err != nil {
			return &Error{stop.settingsLine, err}
		}
		if _, err := plan.Points(stop.Settings); err != nil {
			return &Error{cmp.Or(stop.pointLine, stop.settingsLine), err}
		}
	}
	return nil
}

func planOf(s settings.Settings, pace maze.Pace) (*link.Plan, error) {
	if s.Get(settings.Gen) == settings.Custom { // the layout is the same for any generator
		s = s.Without(settings.Gen)
	}
	return link.New(s, link.Options{Pace: pace})
}

func checkRuns(plan *link.Plan, s settings.Settings) error {
	if s.Get(settings.View) != settings.RaceView {
		return plan.CheckSearch(solve.Named(s.Get(settings.Solve)), s)
	}
	for _, lane := range s.Lanes() {
		if err := checkLane(plan, lane, s); err != nil {
			return err
		}
	}
	return nil
}

func checkLane(plan *link.Plan, lane settings.Lane, s settings.Settings) error {
	generator := generate.Named(lane.Name, "")
	if generator == nil {
		return plan.CheckSearch(solve.Named(lane.Name), lane.In(s))
	}
	if why := link.Misfit(generator, s); why != "" {
		return settings.Race.Refuse(s.Get(settings.Race), generator.Title+" "+why)
	}
	return nil
}
