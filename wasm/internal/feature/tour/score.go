package tour

import (
	"strings"

	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/tourfile"
)

// A Result is how a reader did at a tour's questions.
type Result struct{ Score, OutOf int }

// A Score holds a reader's answers to one tour. Only the first to each question counts.
type Score struct {
	// Finished, if not nil, is called when the last question that was left is answered.
	Finished func(Result)

	tour *tourfile.Tour
	// right holds each question that has been answered, and chosen its latest answer, by stop.
	right  map[int]bool
	chosen map[int]int
}

// Begin forgets every answer, and follows a tour.
func (s *Score) Begin(t *tourfile.Tour) { s.tour, s.right, s.chosen = t, map[int]bool{}, map[int]int{} }

// Choose answers a stop's own question.
func (s *Score) Choose(stop, answer int) {
	s.chosen[stop] = answer
	s.count(stop, s.tour.Stops[stop].Answers[answer].Right)
}

// Guessed takes the mark that Predict gave at a stop.
func (s *Score) Guessed(stop int, right bool) {
	if asksToPredict(s.tour.Stops[stop]) {
		s.count(stop, right)
	}
}

func (s *Score) count(stop int, right bool) {
	if _, answered := s.right[stop]; answered {
		return
	}
	s.right[stop] = right
	if result, finished := s.Result(); finished && s.Finished != nil {
		s.Finished(result)
	}
}

// Chosen returns the latest answer to a stop's own question.
func (s *Score) Chosen(stop int) (answer int, answered bool) {
	answer, answered = s.chosen[stop]
	return answer, answered
}

// Result returns the score so far, and whether the tour has questions and all are answered.
func (s *Score) Result() (result Result, finished bool) {
	for i, stop := range s.tour.Stops {
		if Asks(stop) {
			result.OutOf++
		}
		if s.right[i] {
			result.Score++
		}
	}
	return result, result.OutOf > 0 && len(s.right) == result.OutOf
}

// Asks reports whether a stop is a question: the teacher's own, or Predict's.
func Asks(stop tourfile.Stop) bool { return stop.Answers != nil || asksToPredict(stop) }

func asksToPredict(stop tourfile.Stop) bool {
	s := stop.Settings
	algorithm := s.Generator()
	if isSolving(s) {
		algorithm = solve.Named(s.Get(settings.Solve))
	}
	hasChoices := s.Get(settings.Step) != "end" && (isSolving(s) || !s.Has(settings.Maze))
	isOn := s.IsOn(settings.Predict) && s.Get(settings.View) == settings.WatchView
	return stop.Answers == nil && isOn && hasChoices && algorithm != nil && algorithm.Quiz != nil
}

// Reason returns what to tell someone who chose an answer, in Markdown.
func Reason(stop tourfile.Stop, answer int) string {
	chosen, right := stop.Answers[answer], stop.Answers[stop.RightAnswer()]
	reason := chosen.Reason
	if !chosen.Right && reason == "" {
		reason = "The answer is: " + strings.TrimSuffix(right.Text, ".") + ". " + right.Reason
	}
	return strings.TrimSpace(strings.TrimSpace(reason) + " " + stop.Reason)
}
