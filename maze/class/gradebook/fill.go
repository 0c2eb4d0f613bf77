package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"clew/maze/class/marks"
	"clew/maze/spreadsheet"
	"clew/maze/words"
)

// Filled is a sheet with its marks, and what the teacher should know of it.
type Filled struct {
	File []byte
	// Marks counts the grades that were written, out of Maximum.
	Marks   int
	Maximum string
	// Lists are those that have someone in them.
	Lists []List
}

// A List is the students of whom something is true.
type List struct {
	Title string
	Names []string
}

// The titles of the lists, in their order.
const (
	notInSheet    = "Handed in, but not in the sheet"
	notHandedIn   = "In the sheet, but no hand-in"
	noMark        = "No mark, so the grade is as it was"
	locked        = "Excused or locked, so the grade is as it was"
	replaced      = "Had another grade, which was replaced"
	matchedByName = "Matched by name, not by ID"
	noComment     = "The sheet has no place for your comment"
)

var listOrder = []string{notInSheet, notHandedIn, noMark, locked, replaced, matchedByName, noComment}

// Summary says what was done, in a sentence.
func (f Filled) Summary() string {
	return words.Count(f.Marks, "grade is", "grades are") + " filled in, out of " + f.Maximum + "."
}

// Fill returns the sheet with a table's marks in a column, scaled to its maximum.
func (b *Book) Fill(column string, table []marks.Row) (Filled, error) {
	a, err := b.assignmentCalled(column)
	if err != nil {
		return Filled{}, err
	}
	scale, err := b.scaleOf(a)
	if err != nil {
		return Filled{}, err
	}
	f := filling{Book: b, column: a.column, scale: scale, lists: map[string][]string{}}
	matches := b.match(table)
	for i, s := range b.students {
		if len(s.row) <= max(a.column, b.comments) {
			return Filled{}, fmt.Errorf("line %d ends before %s", s.row[0].Line, b.columnName(max(a.column, b.comments)))
		}
		f.add(s, matches[i])
	}
	for i := range table {
		if !slices.Contains(matches, &table[i]) {
			f.list(notInSheet, table[i].Name, table[i].ID)
		}
	}
	filled := Filled{File: b.sheet.With(f.changes), Marks: f.marks, Maximum: a.maximum.Text}
	for _, title := range listOrder {
		if f.lists[title] != nil {
			filled.Lists = append(filled.Lists, List{title, f.lists[title]})
		}
	}
	return filled, nil
}

// match returns each student's row, or nil. One from the sheet's own platform goes by its ID alone.
// Any other goes by its name, if nobody else on either side has that name.
func (b *Book) match(table []marks.Row) []*marks.Row {
	byID, byName, namesakes := map[string]*marks.Row{}, map[string][]*marks.Row{}, map[string]int{}
	for i, r := range table {
		if r.Platform == b.Platform {
			byID[r.ID] = &table[i]
		} else {
			byName[nameKey(r.Name)] = append(byName[nameKey(r.Name)], &table[i])
		}
	}
	for _, s := range b.students {
		namesakes[nameKey(s.name)]++
	}
	matches := make([]*marks.Row, len(b.students))
	for i, s := range b.students {
		key := nameKey(s.name)
		matches[i] = byID[s.id]
		if matches[i] == nil && key != "" && namesakes[key] == 1 && len(byName[key]) == 1 {
			matches[i] = byName[key][0]
		}
	}
	return matches
}

// nameKey is the same for "Ada Lovelace" and "Lovelace, Ada".
func nameKey(name string) string {
	last, first, _ := strings.Cut(strings.ToLower(name), ",")
	return strings.Join(strings.Fields(first+" "+last), " ")
}

type filling struct {
	*Book
	column  int
	scale   scale
	changes []spreadsheet.Change
	marks   int
	lists   map[string][]string
}

func (f *filling) list(title, name, id string) {
	if id != "" && id != name {
		name = cmp.Or(name, "Participant") + " (" + id + ")"
	}
	f.lists[title] = append(f.lists[title], name)
}

func (f *filling) add(s student, r *marks.Row) {
	list := func(title string) { f.list(title, s.name, s.id) }
	if r == nil {
		list(notHandedIn)
		return
	}
	if r.Platform != f.Platform {
		list(matchedByName)
	}
	old := s.row[f.column]
	if s.isLocked || strings.EqualFold(old.Text, "EX") || old.Text == "N/A" {
		list(locked)
		return
	}
	if r.Comment != "" && f.comments < 0 {
		list(noComment)
	} else if r.Comment != "" {
		f.addComment(s.row[f.comments], r.Comment)
	}
	percent, hasMark := r.Percent()
	if !hasMark {
		list(noMark)
		return
	}
	grade := f.scale.write(percent)
	was, _, _ := readNumber(old.Text)
	now, _, _ := readNumber(grade)
	if old.Text != "" && was != now {
		list(replaced)
	}
	f.changes = append(f.changes, spreadsheet.Change{Cell: old, Text: grade})
	f.marks++
}

// addComment puts a comment after any that is there. Moodle reads it as HTML.
func (f *filling) addComment(old cell, comment string) {
	var markup strings.Builder
	for i, r := range strings.TrimSpace(comment) {
		startsFormula := i == 0 && !unicode.IsLetter(r) && !unicode.IsDigit(r)
		cannotBeEncoded := r > unicode.MaxASCII && !f.sheet.IsUnicode()
		switch {
		case r == '\n':
			markup.WriteString("<br>")
		case startsFormula || strings.ContainsRune("<>&", r) || cannotBeEncoded:
			fmt.Fprintf(&markup, "&#%d;", r)
		default:
			markup.WriteRune(r)
		}
	}
	text := markup.String()
	if strings.HasSuffix(old.Text, text) {
		return // the sheet has been filled before
	}
	if old.Text != "" {
		text = old.Text + "<br>" + text
	}
	f.changes = append(f.changes, spreadsheet.Change{Cell: old, Text: text})
}
