package scorm

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"clew/wasm/internal/model/activity"
)

// Send gives the platform whatever it lacks. What fails is tried again the next time.
func (s *Session) Send() {
	hasScore := s.record.Unsent != noScore
	hasWork := s.latest.Time > s.settledAt && s.workUnread == nil
	if s.platform == nil || s.begun && !hasScore && !hasWork {
		return
	}
	// Each part is tried by itself, so that a platform that refuses the work still gets the score.
	var beginErr, scoreErr, workErr error
	if !s.begun {
		beginErr = s.begin()
	}
	if hasScore {
		scoreErr = s.setScore(s.record.Unsent)
	}
	if hasWork {
		workErr = s.setWork()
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
	status, err := s.platform.Get(lessonStatus)
	if err == nil && (status == "" || status == "not attempted") {
		err = s.platform.Set(lessonStatus, "incomplete")
	}
	return cmp.Or(err, s.platform.Set(exit, "suspend"))
}

func (s *Session) platformScore() (percent float64, err error) {
	text, err := s.platform.Get(rawScore)
	percent, notNumber := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if notNumber != nil {
		return noScore, err
	}
	return percent, err
}

// setScore reads the platform's score first, which may have been out of reach when the visit began.
func (s *Session) setScore(percent int) error {
	before, err := s.platformScore()
	s.best = max(s.best, before)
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

// setWork leaves the last work that fitted in place of any that does not.
func (s *Session) setWork() error {
	next := s.latest
	s.tooLong = len(next.pack()) > MaxSuspendData-roomForFlag
	if s.tooLong {
		next = s.held
		next.Activity, next.Outgrown = s.latest.Activity, true
	}
	err := s.platform.Set(suspendData, next.pack())
	if err == nil {
		s.held = next
	}
	return err
}
