package scorm

import (
	"strconv"

	"clew/maze/words"
)

// A Status tells the student where their score and work are.
type Status struct {
	Text string
	// IsWarning is set if the platform lacks either, and CanRetry if sending again may mend that.
	IsWarning, CanRetry bool
}

// Status returns how things stood after the last [Session.Send].
func (s *Session) Status() Status {
	if s.platform == nil {
		return Status{Text: "This page is not open in a course site, so scores are not sent."}
	}
	status := Status{Text: s.describeScore(), IsWarning: true, CanRetry: s.failure != nil}
	switch {
	case s.failure != nil && s.record.Unsent != noScore:
		status.Text += " " + words.Sentence(s.failure.Error()) + s.ifKept(" This browser will send your score on your next visit.")
	case s.unresumed == errUnreadable, s.unresumed == errLaterWork:
		status.Text += " " + words.Sentence(s.unresumed.Error()) + s.describeUnsentWork()
	case s.unresumed != nil:
		status.Text += " " + words.Sentence(s.unresumed.Error()+", so any work that it has for you is not shown") + s.describeUnsentWork()
		status.CanRetry = true
	case s.failure != nil:
		status.Text += " " + words.Sentence(s.failure.Error()) + s.describeUnsentWork()
	case s.tooLong:
		status.Text += " Your work is too long for the course site." + s.ifKept(" It stays in this browser, so go on with it on this computer.")
	case s.noCredit:
		status.Text += " The course site has opened this only to look at, so it may not record a new score."
	default:
		status.IsWarning = false
	}
	return status
}

func (s *Session) describeScore() string {
	if s.best == noScore && s.scoreUnread {
		return "Your best score is not known."
	}
	if s.best == noScore {
		return "No score yet. " + s.Activity.Scoring
	}
	best := "Best score: " + strconv.Itoa(int(s.best)) + "%"
	if s.record.Unsent != noScore {
		return best + ", not sent."
	}
	return best + ", sent to the course site."
}

func (s *Session) describeUnsentWork() string {
	return " The site does not have your latest work." + s.ifKept(" That stays in this browser.")
}

// ifKept promises nothing while the browser cannot store work either. The library says so itself.
func (s *Session) ifKept(promise string) string {
	if s.library.Problem() != nil {
		return ""
	}
	return promise
}
