package scorm

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"clew/wasm/internal/model/activity"
)

// Send gives the platform whatever it lacks. What fails is tried again the next time. news, if not "", is for the student.
func (s *Session) Send() (news string) {
	if s.platform == nil {
		return ""
	}
	if s.unresumed != nil {
		news = s.resume(true)
	}
	s.commit()
	return news
}

func (s *Session) commit() {
	hasScore := s.record.Unsent != noScore
	hasWork := s.latest.Time > s.settledAt && s.unresumed == nil
	if s.begun && !hasScore && !hasWork {
		return
	}
	// Each part is tried by itself, so that a platform that refuses the work still gets the score.
	var beginErr, scoreErr, workErr error
	var work snapshot
	if !s.begun {
		beginErr = s.begin()
	}
	if hasScore {
		scoreErr = s.setScore(s.record.Unsent)
	}
	if hasWork {
		work = s.workToSend()
		workErr = s.platform.Set(suspendData, work.pack())
	}
	s.failure = s.platform.Commit()
	if s.failure != nil {
		return
	}
	s.failure = cmp.Or(scoreErr, workErr, beginErr)
	s.begun = beginErr == nil
	if hasScore && scoreErr == nil {
		s.record.Unsent = noScore
		s.keepRecord()
	}
	if hasWork && workErr == nil {
		s.settledAt = s.latest.Time
		s.noteHeld(work)
	}
}

// Close ends a visit of some length.
func (s *Session) Close(length time.Duration) {
	if s.platform == nil {
		return
	}
	s.platform.Set(sessionTime, timespan(length)) // nobody is left to tell of a refusal
	s.Send()
	s.platform.Finish()
}

// begin keeps the platform from taking a mere visit for a finished attempt.
func (s *Session) begin() error {
	_, scoreErr := s.fetchScore()
	status, err := s.platform.Get(lessonStatus)
	if err == nil && (status == "" || status == "not attempted") {
		err = s.platform.Set(lessonStatus, "incomplete")
	}
	return cmp.Or(scoreErr, err, s.platform.Set(exit, "suspend"))
}

// fetchScore returns the platform's score, and counts it towards the best.
func (s *Session) fetchScore() (percent float64, err error) {
	text, err := s.platform.Get(rawScore)
	s.scoreUnread = err != nil
	percent, notNumber := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if notNumber != nil {
		return noScore, err
	}
	s.best = max(s.best, percent)
	return percent, err
}

// setScore reads the platform's score first, which may have been out of reach when the visit began.
func (s *Session) setScore(percent int) error {
	before, err := s.fetchScore()
	if err != nil || before > float64(percent) {
		return err
	}
	return cmp.Or(
		s.platform.Set(minScore, "0"),
		s.platform.Set(maxScore, "100"),
		s.platform.Set(rawScore, strconv.Itoa(percent)),
		s.platform.Set(lessonStatus, statusAfter(s.Activity.Kind, percent)))
}

func statusAfter(kind activity.Kind, percent int) string {
	switch {
	case percent == 100:
		return "passed"
	case kind == activity.Check: // there is a fault left to mend
		return "incomplete"
	}
	return "completed"
}

// workToSend leaves the last work that fitted in place of any that does not.
func (s *Session) workToSend() snapshot {
	s.tooLong = len(s.latest.pack()) > MaxSuspendData-roomForFlag
	if !s.tooLong {
		return s.latest
	}
	fitted := s.held
	fitted.Activity, fitted.Outgrown = s.latest.Activity, true
	return fitted
}
