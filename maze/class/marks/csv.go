package marks

import (
	"slices"
	"strconv"

	"clew/maze/class/submission"
	"clew/maze/spreadsheet"
)

// byteOrderMark makes Excel take a file for UTF-8.
const byteOrderMark = "\ufeff"

// CSV returns the table for a spreadsheet. Passed and Total have a column each, because it would take "3/24" for a date.
func (s *Scheme) CSV(rows []Row) []byte {
	var parts []string
	if len(s.Parts) > 1 {
		for _, p := range s.Parts {
			parts = append(parts, p.Role.Title())
		}
	}
	header := []string{"Name", "ID", "Passed", "Total", "Percent"}
	for _, title := range parts {
		header = append(header, title+" passed")
	}
	table := [][]string{append(header, "First fault", "Comment", "Note", "Marked on", "From")}
	for _, r := range rows {
		table = append(table, slices.Concat(texts(r.Name, r.ID), r.numbers(parts), texts(r.FirstFault(), r.Comment, r.noteWithOverride(), s.workOf(r), r.Origin)))
	}
	return []byte(byteOrderMark + spreadsheet.CSV(table))
}

func texts(fields ...string) []string {
	for i, text := range fields {
		fields[i] = spreadsheet.Verbatim(submission.OneLine(text))
	}
	return fields
}

// numbers leaves empty what has no mark.
func (r Row) numbers(parts []string) []string {
	numbers := make([]string, 3+len(parts))
	if passed, total := r.Count(); total > 0 {
		numbers[0], numbers[1] = strconv.Itoa(passed), strconv.Itoa(total)
	}
	if percent, hasMark := r.Percent(); hasMark {
		numbers[2] = PercentText(percent)
	}
	for _, p := range r.Parts() {
		if i := slices.Index(parts, p.Title); i >= 0 {
			numbers[3+i] = strconv.Itoa(p.Passed)
		}
	}
	return numbers
}

func (r Row) noteWithOverride() string {
	if r.Override != nil {
		return "The teacher gave this mark. " + r.Note()
	}
	return r.Note()
}

// workOf says what a student was marked on.
func (s *Scheme) workOf(r Row) string {
	for _, p := range r.Parts() {
		if _, isCode := p.Role(); !isCode {
			return p.Title
		}
	}
	return s.Describe()
}
