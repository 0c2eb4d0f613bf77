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
	// begun is set once the platform has taken the start of the visit.
	begun bool
	// workUnread says why the platform's work could not be fetched. It is then never written over.
	workUnread error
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
	s.best, _ = s.platformScore()
	s.best = max(s.best, float64(s.record.Unsent))
	return s, s.resume()
}

func (s *Session) resume() (news string) {
	var data string
	data, s.workUnread = s.platform.Get(suspendData)
	theirs, err := unpack(data)
	if err != nil {
		return "The work that the course site has for you cannot be opened: " + err.Error() + "."
	}
	if theirs.Activity != digestOf(s.Activity) {
		// The teacher has changed the package, and the next sending will take this work's place.
		if s.library.Merge(theirs.Entries).Items == nil {
			return ""
		}
		return "This activity has changed since your last visit. What you did then is under Earlier work, in this browser."
	}
	s.held, s.settledAt = theirs, theirs.Time
	if theirs.Time <= s.record.Time {
		s.library.Merge(theirs.Entries)
		if theirs.Time < s.record.Time {
			return ""
		}
	} else {
		s.takeUp(theirs)
	}
	if theirs.Outgrown {
		return "Your latest work was too long for the course site, so this is an earlier version. The latest is in the browser where you did it."
	}
	return ""
}

func (s *Session) takeUp(later snapshot) {
	earlier := library.Entries{}
	for key, text := range later.Entries {
		earlier[key] = s.library.Get(key)
		s.library.Set(key, text)
	}
	s.library.Merge(earlier)
	s.record.Time, s.record.Place, s.record.Digest = later.Time, later.Place, later.digest()
	s.keepRecord()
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
		s.record.Time = max(now.UnixMilli(), s.record.Time+1)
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
