package submission

import (
	"cmp"
	"slices"
	"strings"
)

// A Platform is a system that names each student's files. It is empty for files that a person named.
type Platform string

// The platforms. Canvas's anonymous IDs are not those of its gradebook.
const (
	Moodle          Platform = "Moodle"
	Canvas          Platform = "Canvas"
	CanvasAnonymous Platform = "Canvas, anonymous"
	Blackboard      Platform = "Blackboard"
)

// A label is what a platform has written into the name of a file or a folder.
type label struct {
	platform Platform
	name, id string
	// prefix is the part that is the same for all of a student's files.
	prefix string
	// file is the student's own name for the file. It is empty for a folder, or for the platform's own text.
	file string
	// sent is larger for a later file.
	sent   string
	isLate bool
}

func labelOf(name string) (l label, found bool) {
	for _, read := range []func(string) (label, bool){moodleLabel, blackboardLabel, canvasLabel} {
		if l, found := read(name); found {
			l.file = strings.TrimLeft(l.file, ".") // so that it cannot be ".."
			return l, true
		}
	}
	return l, false
}

// moodleLabel reads "Ada Lovelace_123_assignsubmission_file_solve.py". A folder's name ends at "file" or "file_".
func moodleLabel(name string) (l label, found bool) {
	prefix, rest, found := strings.Cut(name, "_assignsubmission_")
	l.platform, l.prefix = Moodle, prefix
	l.name, l.id = cutLast(prefix, "_")
	_, l.file, _ = strings.Cut(rest, "_")
	return l, found && isNumber(l.id)
}

// blackboardLabel reads "Maze_alovelace_attempt_2026-10-01-09-15-22_solve.py". A receipt's name ends in the time and ".txt".
func blackboardLabel(name string) (l label, found bool) {
	const timeLength = len("2026-10-01-09-15-22")
	prefix, rest := cutLast(name, "_attempt_2")
	rest = "2" + rest
	if prefix == "" || len(rest) < timeLength || !isNumber(strings.ReplaceAll(rest[:timeLength], "-", "")) {
		return l, false
	}
	l.platform, l.prefix, l.sent = Blackboard, prefix, rest[:timeLength]
	_, l.id = cutLast(prefix, "_")
	l.name = l.id
	if file, isSent := strings.CutPrefix(rest[timeLength:], "_"); isSent {
		l.file = file
	}
	return l, true
}

// canvasLabel reads "lovelaceada_LATE_123_456_solve.py" or "LATE_anon_x7Kq2_456_solve.py". 456 is the file's own ID.
func canvasLabel(name string) (l label, found bool) {
	fields := strings.Split(name, "_")
	at := slices.IndexFunc(fields, isNumber)
	l.platform = Canvas
	if strings.HasPrefix(strings.TrimPrefix(name, "LATE_"), "anon_") {
		l.platform, at = CanvasAnonymous, slices.Index(fields, "anon")+1
	}
	if at < 1 || at+1 >= len(fields) {
		return l, false
	}
	isLate := func(field string) bool { return strings.EqualFold(field, "late") }
	l.isLate, l.id = slices.ContainsFunc(fields[:at], isLate), fields[at]
	l.name = strings.Join(slices.DeleteFunc(slices.Clone(fields[:at]), isLate), " ")
	l.prefix = strings.Join(fields[:at+1], "_")
	if l.platform == CanvasAnonymous {
		l.name = "Anonymous"
	}
	if next := fields[at+1]; next == "text.html" || next == "link.html" {
		return l, true
	}
	l.sent, l.file = fields[at+1], strings.Join(fields[at+2:], "_")
	return l, isNumber(l.sent) && l.file != ""
}

func cutLast(text, separator string) (before, after string) {
	at := strings.LastIndex(text, separator)
	if at < 0 {
		return "", text
	}
	return text[:at], text[at+len(separator):]
}

// A labelled entry is one that a platform named.
type labelled struct {
	label
	*entry
	entryName string
}

// fromPlatform returns the submission in one student's entries.
func fromPlatform(entries []labelled) Submission {
	slices.SortStableFunc(entries, func(a, b labelled) int { return cmp.Or(len(a.sent)-len(b.sent), cmp.Compare(a.sent, b.sent)) })
	last := entries[len(entries)-1]
	s := Submission{Key: string(last.platform) + " " + last.id, Platform: last.platform, Name: CleanName(last.label.name), ID: CleanName(last.id), Origin: last.prefix}
	if last.isLate {
		s.Notes = append(s.Notes, "Late.")
	}
	switch s.Platform {
	case Moodle:
		s.ReturnTo = moodleFeedbackPath(last)
	case Canvas, CanvasAnonymous:
		s.ReturnTo = canvasFeedbackPath(entries)
	case Blackboard:
		s.readReceipt(entries)
		entries = s.lastAttempt(entries)
	}
	var files []File
	for _, e := range entries {
		files = append(files, e.filesAs(e.label.file)...)
	}
	s.Files = tidy(files, s.Platform == Canvas || s.Platform == CanvasAnonymous)
	return s
}

func moodleFeedbackPath(e labelled) string {
	if e.label.file == "" && e.isFolder() && strings.Contains(e.entryName, "_assignsubmission_file") {
		return e.entryName + "/feedback.txt"
	}
	return e.prefix + "_assignsubmission_file_feedback.txt"
}

// canvasFeedbackPath returns the name of one of the student's own files, since Canvas gives feedback that file's name.
// It takes one that feedback can be written as: code or text, or else a zip.
func canvasFeedbackPath(entries []labelled) string {
	fitness := func(e labelled) int {
		switch {
		case e.label.file == "":
			return 0
		case CommentIn(e.entryName) != "" || strings.HasSuffix(e.entryName, ".txt"):
			return 3
		case isZip(e.entryName):
			return 2
		}
		return 1
	}
	best := slices.MaxFunc(entries, func(a, b labelled) int { return fitness(a) - fitness(b) })
	if fitness(best) < 2 {
		return best.entryName + ".txt"
	}
	return best.entryName
}

// readReceipt takes the name from the first line of Blackboard's receipt: "Name: Ada Lovelace (alovelace)".
func (s *Submission) readReceipt(entries []labelled) {
	for _, e := range entries {
		if e.label.file != "" || e.isFolder() {
			continue
		}
		line, _, _ := strings.Cut(e.entry.file.Text(), "\n")
		_, person, _ := strings.Cut(line, ":")
		name, user := cutLast(strings.TrimSuffix(strings.TrimSpace(person), ")"), " (")
		if name != "" && strings.HasSuffix(e.prefix, "_"+user) {
			s.Name, s.ID = CleanName(name), CleanName(user)
		}
	}
	// Without a receipt, an underscore in a user's name cannot be told from one in the assignment's.
	s.Key = string(Blackboard) + " " + s.Origin
}

// lastAttempt leaves the files of the last attempt that has any.
func (s *Submission) lastAttempt(entries []labelled) []labelled {
	entries = slices.DeleteFunc(entries, func(e labelled) bool { return e.label.file == "" && !e.isFolder() })
	if len(entries) == 0 {
		return nil
	}
	last := entries[len(entries)-1].sent
	if entries[0].sent != last {
		s.Notes = append(s.Notes, "Only the last attempt was marked.")
	}
	return slices.DeleteFunc(entries, func(e labelled) bool { return e.sent != last })
}
