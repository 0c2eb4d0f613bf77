package tour

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/tourfile"
)

// LongestText is the most characters that a field of the editor takes.
const LongestText = 2000

// New returns a tour that awaits its first stop.
func New() *Tour { return &Tour{Tour: &tourfile.Tour{}} }

// momentOf returns what a stop would keep of a link. It leaves the rest of a file's room for words.
func (t *Tour) momentOf(link settings.Settings) (settings.Settings, error) {
	if len(t.Text)+len(link.Without(settings.Tour).Link()) > tourfile.MostBytes/4 {
		return link, errors.New("this maze is too large to add to the tour")
	}
	return tourfile.Moment(link.Without(settings.Point))
}

// Add puts a stop at an index, for the moment of a link.
func (t *Tour) Add(at int, link settings.Settings) error {
	if len(t.Stops) == tourfile.MostStops {
		return fmt.Errorf("a tour has at most %d stops", tourfile.MostStops)
	}
	moment, err := t.momentOf(link)
	if err == nil {
		t.Stops = slices.Insert(t.Stops, at, tourfile.Stop{Settings: moment})
	}
	return err
}

// Retake gives a stop the moment of a link. It keeps its rings if the maze is the same.
func (t *Tour) Retake(stop int, link settings.Settings) error {
	moment, err := t.momentOf(link)
	if err != nil {
		return err
	}
	if before := t.Stops[stop].Settings; before.SameMaze(moment) {
		moment = moment.WithKeysOf(before, settings.Point)
	}
	t.Stops[stop].Settings = moment
	return nil
}

// Ring sets a stop's ringed cells, as the point setting takes them. plan is that of its maze.
func (t *Tour) Ring(stop int, plan *link.Plan, places string) error {
	s, err := t.Stops[stop].Settings.Set(settings.Point, strings.Trim(places, "; "))
	if err == nil {
		_, err = plan.Points(s)
	}
	if err == nil {
		t.Stops[stop].Settings = s
	}
	return err
}

// ToggleRing rings a cell, or takes its ring away.
func (t *Tour) ToggleRing(stop int, plan *link.Plan, c maze.Cell) error {
	cells, _ := plan.Points(t.Stops[stop].Settings) // they were checked as they were set
	if at := slices.Index(cells, c); at >= 0 {
		cells = slices.Delete(cells, at, at+1)
	} else {
		cells = append(cells, c)
	}
	var names []string
	for _, c := range cells {
		names = append(names, plan.Layout.Name(c))
	}
	return t.Ring(stop, plan, strings.Join(names, ";"))
}

// AddAnswer gives a stop one more answer, or its first two.
func AddAnswer(stop *tourfile.Stop) {
	if stop.Answers == nil {
		stop.Answers = []tourfile.Answer{{Right: true}}
	}
	if len(stop.Answers) < tourfile.MostAnswers {
		stop.Answers = append(stop.Answers, tourfile.Answer{})
	}
}

// RemoveAnswer leaves a question with a right answer, or else no question. Its reason then joins the caption, so that no words are lost.
func RemoveAnswer(stop *tourfile.Stop, answer int) {
	stop.Answers = slices.Delete(stop.Answers, answer, answer+1)
	switch {
	case len(stop.Answers) == 0:
		stop.Answers, stop.Caption, stop.Reason = nil, strings.TrimSpace(stop.Caption+"\n\n"+stop.Reason), ""
	case stop.RightAnswer() < 0:
		stop.Answers[0].Right = true
	}
}

// MarkRight makes one answer the only right one.
func MarkRight(stop *tourfile.Stop, answer int) {
	for i := range stop.Answers {
		stop.Answers[i].Right = i == answer
	}
}
