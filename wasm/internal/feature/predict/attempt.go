package predict

import (
	"slices"

	"clew/maze/words"
	"clew/wasm/internal/model/storage"
)

// An Attempt is one student taking a test. What it stores is the hand-in.
type Attempt struct {
	HandIn
	// Number is that of the Problem on screen, counted from 0.
	Number  int
	Problem Problem

	store storage.Store
}

// The keys have the hand-in's version, so that this release never writes over a later one's.
const answersPrefix = "1.answers."

func lastNameKey(e *Exam) string { return "1.name." + words.Digest(e.ID()) }
func (s *Attempt) key() string {
	return answersPrefix + words.Digest(identity(s.Name)+"\n"+s.Exam.ID())
}

// StartAttempt begins a test under a clean name, or carries on at the first question that the name has not answered.
func StartAttempt(store storage.Store, e *Exam, name string) *Attempt {
	s := &Attempt{HandIn: HandIn{name, e, make([]string, e.Questions)}, store: store}
	s.Reread()
	store.Set(lastNameKey(e), name)
	if first := slices.Index(s.Answers, ""); first >= 0 {
		s.GoTo(first)
	} else {
		s.GoTo(e.Questions - 1)
	}
	return s
}

// ResumeAttempt returns the attempt of whoever was last taking a test, or nil.
func ResumeAttempt(store storage.Store, e *Exam) *Attempt {
	name, err := CleanName(store.Get(lastNameKey(e)))
	if err != nil {
		return nil
	}
	return StartAttempt(store, e, name)
}

// Leave makes the test ask for a name again. The answers stay.
func (s *Attempt) Leave() {
	s.store.Set(lastNameKey(s.Exam), "")
}

// Reread takes in the stored answers, which another tab may have added to, or the user deleted.
func (s *Attempt) Reread() {
	kept, isMine, err := readHandIn(s.store.Get(s.key()))
	isOfThisExam := isMine && err == nil && kept.Exam.ID() == s.Exam.ID()
	if isOfThisExam {
		s.Answers = kept.Answers
	} else if !isMine {
		clear(s.Answers)
	}
}

// GoTo moves to a question, if there is one of that number.
func (s *Attempt) GoTo(number int) {
	if number >= 0 && number < len(s.Answers) {
		s.Number, s.Problem = number, s.Exam.Problem(s.Name, number, nil)
	}
}

// Choose answers the question on screen.
func (s *Attempt) Choose(choice int) {
	s.Reread()
	s.Answers[s.Number] = s.Problem.Answer(choice)
	s.store.Set(s.key(), s.Text())
}

// Chosen returns the choice made for the question on screen, or -1.
func (s *Attempt) Chosen() int { return s.Problem.Chosen(s.Answers[s.Number]) }

// Unanswered counts the questions that have no answer.
func (s *Attempt) Unanswered() (n int) {
	for _, answer := range s.Answers {
		if answer == "" {
			n++
		}
	}
	return n
}
