package tour

import (
	"encoding/json"
	"slices"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/model/activity"
)

// Activity returns the tour as something that gives a score, if it has a question.
func (t *Tour) Activity() (a activity.Activity, found bool) {
	a = activity.Activity{
		Kind: activity.Tour, Title: t.Name(), ID: words.Digest(t.Text), Scoring: "Answer every question in the tour.",
		Start: t.In(settings.Settings{}.With(settings.UI, "present"), 0),
	}
	for _, stop := range t.Stops {
		a.Later = append(a.Later, stop.Settings)
	}
	return a, slices.ContainsFunc(t.Stops, Asks)
}

// AnswersKey is where a SCORM package keeps a student's answers. It has their format's version.
func (t *Tour) AnswersKey() string { return "tour.1.answers." + words.Digest(t.Text) }

// savedAnswers are by stop, counted from 0.
type savedAnswers struct {
	Right  map[int]bool `json:"right"`
	Chosen map[int]int  `json:"chosen"`
}

// Saved returns the answers so far, as text.
func (s *Score) Saved() string {
	text, _ := json.Marshal(savedAnswers{s.right, s.chosen}) // it has only numbers and flags
	return string(text)
}

// Resume takes back the answers that were saved, less any that do not fit the tour.
func (s *Score) Resume(text string) {
	var saved savedAnswers
	json.Unmarshal([]byte(text), &saved) // damaged text holds no answers
	for i, stop := range s.tour.Stops {
		if right, answered := saved.Right[i]; answered && Asks(stop) {
			s.right[i] = right
		}
		if chosen, answered := saved.Chosen[i]; answered && 0 <= chosen && chosen < len(stop.Answers) {
			s.chosen[i] = chosen
		}
	}
}
