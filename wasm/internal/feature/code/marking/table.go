// Package marking is the page's table of marks: it keeps one in the library, and marks its students in the sandbox.
package marking

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"clew/maze/class/intake"
	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/words"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
)

// Kind is a table's, in the library. The text of its item is its ID.
const Kind = "marks"

// Every fact has a key of its own, so two tabs can change one table. The keys of a table begin "marks.1.ID.",
// and a student's end in a digest of their submission's key. Files and marks are large, so a small key says which is there.
const (
	keyPrefix   = "marks.1."
	termsKey    = "terms"
	sentKey     = "sent."   // the digest of what is under filesKey
	markedKey   = "marked." // the stamp of what is under markKey, a space, and the percentage earned
	overrideKey = "override."
	commentKey  = "comment."
	filesKey    = "files."
	markKey     = "mark."
)

// A Table holds a class's files, marks, overrides and comments. It is in the library once it has a student.
type Table struct {
	ID      string
	library *library.Library
	// firstTerms stand until the table is in the library.
	firstTerms Terms
	students   map[string]*entry
}

// An entry is what has been read of one student.
type entry struct {
	sent
	digest string
	size   int
	// marked is as markedKey had it when mark was read.
	marked string
	mark   stampedMark
}

type sent struct {
	submission.Submission
	// Test is the Predict test that the teacher had set when the files came.
	Test string `json:"test,omitempty"`
}

type stampedMark struct {
	marks.Mark
	// Stamp is a digest of the files and the terms that gave the mark, so that it can pass for no other's.
	Stamp string `json:"stamp"`
}

// NewTable returns the table of an ID, which may be a new one. What the library has of it is read by [Table.Refresh].
func NewTable(l *library.Library, id string, firstTerms Terms) *Table {
	return &Table{ID: id, library: l, firstTerms: firstTerms, students: map[string]*entry{}}
}

func (t *Table) small() storage.Folder {
	return storage.Folder{Store: t.library, Prefix: keyPrefix + t.ID + "."}
}

func (t *Table) largeKey(key string) string { return library.LargePrefix + t.small().Prefix + key }

func idOf(studentKey string) string { return words.Digest(studentKey) }

// studentIDs lists those that the library has.
func (t *Table) studentIDs() []string {
	return storage.Folder{Store: t.small(), Prefix: sentKey}.Keys("")
}

// Len returns the number of students.
func (t *Table) Len() int { return len(t.students) }

// IsKept reports whether the table is in the library.
func (t *Table) IsKept() bool { return t.small().Get(termsKey) != "" }

// Terms returns what the table is marked on.
func (t *Table) Terms() Terms {
	var terms Terms
	if json.Unmarshal([]byte(t.small().Get(termsKey)), &terms) != nil {
		return t.firstTerms
	}
	return terms
}

// SetTerms leaves every student to be marked again, unless the terms are those that they were marked on.
func (t *Table) SetTerms(terms Terms) {
	t.firstTerms = terms
	if t.IsKept() {
		t.small().Set(termsKey, encode(terms))
		t.list()
	}
}

func encode(record any) string {
	text, _ := json.Marshal(record) // it has only texts and whole numbers
	return string(text)
}

// Add takes all of some students, or none. One who is there already keeps their override and comment, and is marked afresh.
func (t *Table) Add(job *jobs.Job, class []submission.Submission, test string) error {
	if len(class) == 0 {
		return errors.New("there is no student’s work in that")
	}
	arrived, texts := map[string]*entry{}, map[string]string{}
	for _, s := range class {
		job.Pace()
		id := idOf(s.Key)
		e := &entry{sent: sent{t.following(s), test}}
		texts[id] = encode(e.sent)
		e.digest, e.size = words.Digest(texts[id]), len(texts[id])
		arrived[id] = e
	}
	all := maps.Clone(t.students)
	maps.Copy(all, arrived)
	if len(all) > intake.MaxFiles || sizeOf(all) > intake.MaxMegabytes*1e6 {
		return errors.New("a table holds at most " + words.Number(intake.MaxFiles) + " students and " + words.Number(intake.MaxMegabytes) + " MB. Clear starts a new one")
	}
	maps.Copy(t.students, arrived)
	t.small().Set(termsKey, encode(t.Terms()))
	for id, e := range arrived {
		t.library.Set(t.largeKey(filesKey+id), texts[id])
		t.small().Set(sentKey+id, e.digest)
		t.Unmark(e.Key)
	}
	t.list()
	return nil
}

// following returns a submission as it stands after any that the student sent before.
func (t *Table) following(s submission.Submission) submission.Submission {
	earlier := t.students[idOf(s.Key)]
	if earlier == nil {
		return s
	}
	const sentAgain = "Sent again, with changes."
	s = s.After(earlier.Submission)
	if s.Digest() != earlier.Digest() || slices.Contains(earlier.Notes, sentAgain) {
		s.Notes = append(s.Notes, sentAgain)
	}
	return s
}

func sizeOf(students map[string]*entry) (size int) {
	for _, e := range students {
		size += e.size
	}
	return size
}

// list brings the table's item up to date.
func (t *Table) list() {
	ids := t.studentIDs()
	keys := []string{t.small().Prefix + termsKey}
	for _, id := range ids {
		for _, key := range []string{sentKey, markedKey, overrideKey, commentKey} {
			keys = append(keys, t.small().Prefix+key+id)
		}
		keys = append(keys, t.largeKey(filesKey+id), t.largeKey(markKey+id))
	}
	title := "Marks of " + words.Count(len(ids), "student", "students")
	if e := t.Terms().Exercise(); e != nil {
		title += ": " + e.Title
	} else if rows := t.Rows(); rows != nil {
		top, _, _ := strings.Cut(rows[0].Origin, "/")
		title += ": " + submission.OneLine(top)
	}
	t.library.KeepWork(library.Work{ID: library.IDOf(Kind, t.ID), Kind: Kind, Title: title, Text: t.ID, Keys: keys, LargeSize: sizeOf(t.students)})
}

// relist mends the table's item after two tabs have added to it at the same moment, when each listed only its own students.
func (t *Table) relist() {
	const keysEach = 6
	item, found := t.library.Item(library.IDOf(Kind, t.ID))
	if found && len(item.Keys) < 1+keysEach*len(t.studentIDs()) {
		t.list()
	}
}

func (t *Table) stampOf(e *entry, terms Terms) string {
	return words.Digest(e.digest + encode(terms))
}

// Rows returns every student, in the order of their names. A mark on other terms is no mark yet.
func (t *Table) Rows() (rows []marks.Row) {
	terms := t.Terms()
	for id, e := range t.students {
		row := marks.Row{Submission: e.Submission}
		if e.mark.Stamp == t.stampOf(e, terms) {
			row.Mark = &e.mark.Mark
		}
		row.Override, _ = marks.ParseOverride(t.small().Get(overrideKey + id))
		row.Comment = t.small().Get(commentKey + id)
		rows = append(rows, row)
	}
	marks.Sort(rows)
	return rows
}

func (t *Table) setMark(e *entry, mark stampedMark) {
	id := idOf(e.Key)
	if now := t.students[id]; now == nil || now.digest != e.digest || t.small().Get(sentKey+id) != e.digest {
		return // other files have come meanwhile, or the table has been deleted
	}
	e = t.students[id]
	e.mark, e.marked = mark, mark.Stamp+" "
	if percent, hasMark := (marks.Row{Mark: &mark.Mark}).Earned(); hasMark {
		e.marked += marks.PercentText(percent)
	}
	t.library.Set(t.largeKey(markKey+id), encode(mark))
	t.small().Set(markedKey+id, e.marked)
}

// Unmark leaves a student to be marked again.
func (t *Table) Unmark(studentKey string) {
	id := idOf(studentKey)
	if e := t.students[id]; e != nil {
		e.mark, e.marked = stampedMark{}, ""
	}
	t.library.Set(t.largeKey(markKey+id), "")
	t.small().Set(markedKey+id, "")
}

// SetOverride gives a student the mark that was typed, or for an empty one the mark that they earned.
func (t *Table) SetOverride(studentKey, typed string) error {
	percent, err := marks.ParseOverride(typed)
	if err != nil {
		return err
	}
	text := ""
	if percent != nil {
		text = marks.PercentText(*percent)
	}
	t.small().Set(overrideKey+idOf(studentKey), text)
	return nil
}

// SetComment keeps what the teacher says to a student.
func (t *Table) SetComment(studentKey, comment string) {
	t.small().Set(commentKey+idOf(studentKey), comment)
}

// Spread counts the students in each tenth of the marks, without reading their files.
func (t *Table) Spread() (tenths [10]int) {
	for _, id := range t.studentIDs() {
		_, text, _ := strings.Cut(t.small().Get(markedKey+id), " ")
		if override := t.small().Get(overrideKey + id); override != "" {
			text = override
		}
		if percent, err := strconv.ParseFloat(text, 64); err == nil {
			tenths[max(0, min(9, int(percent/10)))]++
		}
	}
	return tenths
}
