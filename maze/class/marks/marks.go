// Package marks marks a class's submissions, and writes the table for the teacher and the feedback for each student.
package marks

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"clew/maze/class/submission"
	"clew/maze/words"
)

// A Mark is the result of one student's work. No text in it has the secret seed.
type Mark struct {
	Parts []Part `json:"parts,omitempty"`
	// Reason says why there is no mark, if there is none. That is not a mark of 0.
	Reason string `json:"reason,omitempty"`
	// Notes are for the teacher.
	Notes []string `json:"notes,omitempty"`
}

// NoMark returns the mark of work that could not be judged.
func NoMark(cause error) Mark { return Mark{Reason: words.Sentence(cause.Error())} }

// A Part is a generator, a solver or a test.
type Part struct {
	Title  string `json:"title"`
	Weight int    `json:"weight"`
	Passed int    `json:"passed"`
	Total  int    `json:"total"`
	// Passes are the titles of the mazes that passed.
	Passes []string `json:"passes,omitempty"`
	// Faults begin with the one to show first.
	Faults []Fault `json:"faults,omitempty"`
}

// A Fault is one thing that was wrong.
type Fault struct {
	// Title is its maze's or its question's. It is empty if nothing could be run.
	Title   string `json:"title,omitempty"`
	Message string `json:"message"`
	// Detail is lines to show as they are: a drawing of the maze, or what a compiler said.
	Detail string `json:"detail,omitempty"`
	// Replay is the settings text that shows a question.
	Replay string `json:"replay,omitempty"`
}

// A Review is what the teacher adds to a mark.
type Review struct {
	// Override, if not nil, is the percentage that counts.
	Override *float64
	Comment  string
}

// A Row is one student in the table.
type Row struct {
	submission.Submission
	Review
	// Mark is nil until the work has been marked.
	Mark *Mark
}

// Sort puts rows in the order of their names, and then of their IDs.
func Sort(rows []Row) {
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Key, b.Key))
	})
}

// Count returns the mazes or questions that passed, and how many there were. Both are 0 without a mark.
func (r Row) Count() (passed, total int) {
	for _, p := range r.Parts() {
		passed, total = passed+p.Passed, total+p.Total
	}
	return passed, total
}

// Parts returns nil without a mark.
func (r Row) Parts() []Part {
	if r.Mark == nil {
		return nil
	}
	return r.Mark.Parts
}

// Earned returns the percentage that the work earned, with each part by its weight.
func (r Row) Earned() (percent float64, hasMark bool) {
	weights := 0
	for _, p := range r.Parts() {
		percent += float64(100*p.Weight*p.Passed) / float64(p.Total)
		weights += p.Weight
	}
	if weights == 0 {
		return 0, false
	}
	return percent / float64(weights), true
}

// Percent returns the mark that counts: the teacher's, or else the one that was earned.
func (r Row) Percent() (percent float64, hasMark bool) {
	if r.Override != nil {
		return *r.Override, true
	}
	return r.Earned()
}

// PercentText writes a percentage with up to two decimals, and no sign.
func PercentText(percent float64) string {
	return strconv.FormatFloat(math.Round(percent*100)/100, 'f', -1, 64)
}

// ParseOverride reads a percentage as it is typed: "87.5", "87,5" or "87.5 %". An empty one gives nil.
func ParseOverride(typed string) (*float64, error) {
	text := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(typed), "%"))
	if text == "" {
		return nil, nil
	}
	percent, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || strings.Trim(text, "0123456789.,") != "" || percent > 100 {
		return nil, errors.New("a mark is a number from 0 to 100")
	}
	return &percent, nil
}

// FirstFault returns the first fault in a sentence, or why there is no mark, or "".
func (r Row) FirstFault() string {
	if r.Mark == nil {
		return "Not marked yet."
	}
	for _, p := range r.Mark.Parts {
		if len(p.Faults) > 0 {
			return r.TitleOf(p, p.Faults[0]) + ": " + p.Faults[0].Message
		}
	}
	return r.Mark.Reason
}

// TitleOf returns a fault's title, with its part's where that is needed.
func (r Row) TitleOf(p Part, f Fault) string {
	switch {
	case f.Title == "":
		return p.Title
	case len(r.Parts()) > 1:
		return p.Title + ", " + f.Title
	}
	return f.Title
}

// Note says what else the teacher should know.
func (r Row) Note() string {
	notes := r.Notes
	if r.Mark != nil {
		notes = slices.Concat(notes, r.Mark.Notes)
	}
	return strings.Join(notes, " ")
}
