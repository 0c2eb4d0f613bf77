package student

import (
	"fmt"
	"strings"

	"clew/maze"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/model/storage"
)

// An Origin says where a draft came from.
type Origin int

// Each role has at most one draft of each origin, so nothing overwrites the student's own.
const (
	Mine Origin = iota
	Example
	// Shared code came in a link or a file.
	Shared
	// Earlier code came in a link, but was once the student's own.
	Earlier
	// Page code came through the page's API. It is never saved.
	Page
	// HandIn is a student's code that a teacher is replaying. It is never saved, goes in no link, and ends with its replay.
	HandIn
	// Missing stands for code that was too long for the link that names it. It is in no editor, and never runs.
	Missing
	origins
)

// A Draft is one text that the student can edit.
type Draft struct {
	// ID tells the draft from every other in its workspace.
	ID       int
	Role     verdict.Role
	Origin   Origin
	Language Language
	// Original is the text before any editing.
	Original, Text string
	// Helpers are the other files of a hand-in.
	Helpers map[string]string
	// NeedsConsent is set until the student has chosen to run shared code.
	NeedsConsent bool

	// name is what it is stored under, or "" if it is not stored.
	name string
	// secretSeed decides a hand-in's random numbers, as it did when it was marked.
	secretSeed string
}

func (d *Draft) cameInLink() bool { return d.Origin == Shared || d.Origin == Earlier }

// Changed reports whether the draft has been edited.
func (d *Draft) Changed() bool { return d.Text != d.Original }

// Describe names the draft in a sentence.
func (d *Draft) Describe() string {
	noun := d.Role.Noun()
	text := [...]string{
		Mine: "your " + noun, Example: "the worked example’s " + noun, Shared: "the shared " + noun,
		Earlier: "an earlier version of your " + noun, Page: "this page’s " + noun, HandIn: "a hand-in’s " + noun, Missing: "a missing " + noun,
	}[d.Origin]
	if d.Origin != Mine && d.Changed() {
		text += ", with your changes"
	}
	return text
}

// digest stands for the draft's text in a link that has no room for it.
func (d *Draft) digest() string {
	if d.Origin == Missing {
		return d.Original
	}
	return words.Digest(d.Text)
}

// A draftStore keeps drafts between visits, each under its own key so that saving one cannot harm another:
//
//	code.1.ROLE.NAME           the text. NAME is the digest of shared code, or mine or example after the prefix of a set
//	code.1.ROLE.NAME.original  shared code as it came
//	code.1.ROLE.NAME.exercise  the settings of the exercise that it answers
//	code.1.ROLE.seen.C         " DIGEST=NAME" for texts that drafts have had, whose digests end in C
type draftStore struct{ storage.Store }

const (
	// keyPrefix begins every key of the student's code, and has its version.
	keyPrefix      = "code.1."
	originalSuffix = ".original"
	exerciseSuffix = ".exercise"
)

func key(role verdict.Role, name string) string { return keyPrefix + role.Name() + "." + name }

func sharedName(original string) string {
	digest := maze.NewRandom(original, "digest")
	return fmt.Sprintf("%d-%d", digest.Below(1<<30), digest.Below(1<<30))
}

// read returns a text. The mark before it tells an empty one from none.
func (s draftStore) read(role verdict.Role, name string) (text string, found bool) {
	return strings.CutPrefix(s.Get(key(role, name)), ":")
}

func (s draftStore) textOr(role verdict.Role, name, original string) string {
	if text, found := s.read(role, name); found {
		return text
	}
	return original
}

func (s draftStore) write(role verdict.Role, name, text string) { s.Set(key(role, name), ":"+text) }

func (s draftStore) save(d *Draft) {
	if d.cameInLink() {
		s.write(d.Role, d.name+originalSuffix, d.Original)
	}
	s.noteText(d)
	s.write(d.Role, d.name, d.Text)
}

// seenBytes bounds each of the 36 lists of texts seen. Together they hold about 5,000 edits.
const seenBytes = 3000

func seenKey(role verdict.Role, digest string) string {
	return key(role, "seen."+digest[len(digest)-1:])
}

// noteText records whose text this is. The address bar follows every edit, so any
// of them may come back in a bookmark or by Back, looking like a stranger's code.
func (s draftStore) noteText(d *Draft) {
	if d.Text == d.Original && d.cameInLink() {
		return // it stays whose it was
	}
	s.noteOwner(d.Role, d.Text, d.name)
}

func (s draftStore) noteOwner(role verdict.Role, text, name string) {
	digest := words.Digest(text)
	seen, entry := s.Get(seenKey(role, digest)), " "+digest+"="+name
	if !strings.HasSuffix(seen, entry) {
		seen = seen[max(0, len(seen)-seenBytes):] + entry
		s.Set(seenKey(role, digest), seen)
	}
}

// ownerOf returns the name of the draft that last had the text with a digest, or "".
func (s draftStore) ownerOf(role verdict.Role, digest string) string {
	seen, wanted := s.Get(seenKey(role, digest)), " "+digest+"="
	at := strings.LastIndex(seen, wanted)
	if at < 0 {
		return ""
	}
	name, _, _ := strings.Cut(seen[at+len(wanted):], " ")
	return name
}

// holderOf returns the name of the shared or earlier draft that now has the text with a digest, or "". It may have been typed on another computer.
func (s draftStore) holderOf(role verdict.Role, digest string) string {
	for _, k := range s.Keys(key(role, "")) {
		name, cameInLink := strings.CutSuffix(strings.TrimPrefix(k, key(role, "")), originalSuffix)
		if cameInLink && words.Digest(s.textOr(role, name, "")) == digest {
			return name
		}
	}
	return ""
}

// originalOf returns the shared code that some text is an edit of, or else the text itself.
func (s draftStore) originalOf(role verdict.Role, text string) string {
	if original, found := s.read(role, s.ownerOf(role, words.Digest(text))+originalSuffix); found {
		return original
	}
	// Version 1 first remembered only the shared code that was edited last.
	if original, found := s.read(role, "last-shared"); found {
		if edited, _ := s.read(role, sharedName(original)); edited == text {
			return original
		}
	}
	return text
}
