package scorm

import (
	"encoding/json"
	"time"

	"clew/maze/settings"
	"clew/wasm/internal/model/activity"
	"clew/wasm/internal/model/library"
)

// A Session is one student's visit to a package.
//
// Their work is in two places: a library that is theirs alone, and the platform's suspend data. On
// opening, the later of the two is resumed and the other is merged in, so that neither is lost.
type Session struct {
	Activity activity.Activity
	// Name is the student's, or "".
	Name string

	// platform is nil outside a course site.
	platform Platform
	library  *library.Library
	record   record
	// latest is the work as it was last noted, and held what the platform was last given.
	latest, held snapshot
	// best is the best score known, in percent, or noScore.
	best float64
	// scoreUnread is set while the platform's own score is out of reach.
	scoreUnread bool
	// begun is set once the platform has taken the start of the visit.
	begun bool
	// unresumed says why the platform's work has not been taken in. Until it has, it is never written over.
	unresumed error
	// settledAt is the Time of the last work that the platform has taken, or that was too long for it.
	settledAt int64
	tooLong   bool
	noCredit  bool
	// failure is why the last sending failed, in whole or in part.
	failure error
}

const noScore = -1

// A record is what this browser knows of a student and an activity.
type record struct {
	// Time, Place and Digest are those of the latest snapshot.
	Time   int64  `json:"time"`
	Place  string `json:"place,omitempty"`
	Digest string `json:"digest,omitempty"`
	// Held is the Time of the platform's work, when this browser last saw or sent it.
	Held int64 `json:"held,omitempty"`
	// Unsent is a score that the platform has yet to take, or noScore.
	Unsent int `json:"unsent"`
}

func (s *Session) recordKey() string { return "scorm.1." + digestOf(s.Activity) }

func (s *Session) keepRecord() {
	text, _ := json.Marshal(s.record) // it has only texts and numbers
	s.library.Set(s.recordKey(), string(text))
}

// Open begins a visit, and puts the work to resume in the student's library. news, if not "", is for the student.
func Open(a activity.Activity, platform Platform, l *library.Library) (s *Session, news string) {
	s = &Session{Activity: a, platform: platform, library: l, record: record{Unsent: noScore}, best: noScore}
	json.Unmarshal([]byte(l.Get(s.recordKey())), &s.record) // without one, the platform's work is the later
	if platform == nil {
		return s, ""
	}
	// A platform need not have these, and whatever else it refuses shows on sending.
	name, _ := platform.Get(studentName)
	credited, _ := platform.Get(credit)
	mode, _ := platform.Get(lessonMode)
	s.Name = spokenName(name)
	s.noCredit = credited == "no-credit" || mode == "browse" || mode == "review"
	s.best = float64(s.record.Unsent)
	return s, s.resume(false)
}

// Place returns the settings that open the activity where the student stopped.
func (s *Session) Place() settings.Settings {
	resumed, _, err := s.Activity.Start.Merge(s.record.Place)
	if err != nil {
		return s.Activity.Start
	}
	return resumed
}

// NoteProgress takes the student's work as it now stands, for the next [Session.Send].
func (s *Session) NoteProgress(p activity.Progress, now time.Time) {
	s.latest = snapshot{Activity: digestOf(s.Activity), Place: p.Place, Entries: library.Entries{}}
	for _, key := range p.Keys {
		if text := s.library.Get(key); text != "" {
			s.latest.Entries[key] = text
		}
	}
	if digest := s.latest.digest(); digest != s.record.Digest {
		// Work that follows other work is the later, even on a computer whose clock is behind.
		// But work done without sight of the platform's follows only this browser's.
		s.record.Time++
		if s.unresumed == nil {
			s.record.Time = max(s.record.Time, now.UnixMilli())
		}
		s.record.Place, s.record.Digest = p.Place, digest
		s.keepRecord()
	}
	s.latest.Time = s.record.Time
}

// NoteResult keeps a score for the next [Session.Send], if it is the best so far at this package's activity.
func (s *Session) NoteResult(r activity.Result) {
	if s.platform != nil && r.Is(s.Activity) && float64(r.Percent()) > s.best {
		s.best, s.record.Unsent = float64(r.Percent()), r.Percent()
		s.keepRecord()
	}
}
