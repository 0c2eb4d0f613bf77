package scorm

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// A Platform is the course site that has opened a package. What is set is safe only once it is committed.
type Platform interface {
	Get(element string) (string, error)
	Set(element, value string) error
	Commit() error
	Finish()
}

// The ways in which a platform fails.
var (
	ErrRefused = errors.New("the course site has refused")
	ErrGone    = errors.New("the course site is no longer answering")
)

// The elements of SCORM's data model that a package uses.
const (
	studentName  = "cmi.core.student_name"
	credit       = "cmi.core.credit"
	lessonMode   = "cmi.core.lesson_mode"
	lessonStatus = "cmi.core.lesson_status"
	rawScore     = "cmi.core.score.raw"
	minScore     = "cmi.core.score.min"
	maxScore     = "cmi.core.score.max"
	exit         = "cmi.core.exit"
	sessionTime  = "cmi.core.session_time"
	suspendData  = "cmi.suspend_data"
)

// spokenName turns SCORM's "Lovelace, Ada" into "Ada Lovelace".
func spokenName(listed string) string {
	family, given, _ := strings.Cut(listed, ",")
	if strings.Contains(given, ",") { // there is no telling which part is which
		family, given = listed, ""
	}
	return strings.Join(strings.Fields(given+" "+family), " ")
}

func timespan(d time.Duration) string {
	seconds := int(min(max(d, 0), 9999*time.Hour).Seconds())
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
