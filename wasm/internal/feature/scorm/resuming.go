package scorm

import (
	"errors"

	"clew/wasm/internal/model/library"
)

var errLaterWork = errors.New("the course site has other work of yours. Open this activity again to go on with that")

// resume takes in the platform's work. An activity that is on screen already cannot be given later work.
// news, if not "", is for the student.
func (s *Session) resume(isOnScreen bool) (news string) {
	var theirs snapshot
	theirs, s.unresumed = s.fetchWork()
	if isOnScreen && s.isOurs(theirs) && theirs.Time > s.record.Time {
		s.unresumed = errLaterWork
	}
	if s.unresumed != nil {
		return ""
	}
	return s.takeIn(theirs)
}

func (s *Session) fetchWork() (snapshot, error) {
	data, err := s.platform.Get(suspendData)
	if err != nil {
		return snapshot{}, err
	}
	return unpack(data)
}

// isOurs is false if the teacher has changed the package since some work was done.
func (s *Session) isOurs(work snapshot) bool { return work.Activity == digestOf(s.Activity) }

// takeIn leaves the later of the platform's work and the browser's to go on with, and the other in the library.
func (s *Session) takeIn(theirs snapshot) (news string) {
	if !s.isOurs(theirs) {
		if s.library.Merge(theirs.Entries).Items == nil {
			return ""
		}
		return "This activity has changed since your last visit. What you did then is under Earlier work, in this browser."
	}
	bothHaveChanged := theirs.Time != s.record.Held && s.record.Time != s.record.Held
	other := theirs.Entries
	if theirs.Time > s.record.Time {
		other = s.takeUp(theirs)
	}
	isSetAside := s.library.Merge(other).Items != nil
	s.settledAt = theirs.Time
	s.noteHeld(theirs)
	switch {
	case theirs.Outgrown && theirs.Time == s.record.Time:
		return "Your latest work was too long for the course site, so this is an earlier version. The latest is in the browser where you did it."
	case bothHaveChanged && isSetAside:
		return "The course site and this browser had different work of yours. One is open, and the other is under Earlier work."
	}
	return ""
}

// takeUp returns what the later work has replaced.
func (s *Session) takeUp(later snapshot) (earlier library.Entries) {
	earlier = library.Entries{}
	for key, text := range later.Entries {
		if s.library.Get(key) != "" {
			earlier[key] = s.library.Get(key)
			s.library.Set(key, text)
		}
	}
	s.library.Merge(later.Entries) // which lists what is new here
	s.record.Time, s.record.Place, s.record.Digest = later.Time, later.Place, later.digest()
	return earlier
}

func (s *Session) noteHeld(work snapshot) {
	s.held, s.record.Held = work, work.Time
	s.keepRecord()
}
