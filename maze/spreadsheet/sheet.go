package spreadsheet

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/maze/textfile"
)

// A Sheet is someone else's CSV file. Cells can be given new values, and every other byte stays.
type Sheet struct {
	Rows [][]Cell

	file      []byte
	text      string
	separator rune
}

// A Cell is one field of a sheet.
type Cell struct {
	// Text has no quotes, and no spaces at its ends.
	Text string
	// Line counts from 1.
	Line int

	start, end int
}

// A Change is a cell's new text.
type Change struct {
	Cell Cell
	Text string
}

// Read reads a file with commas, semicolons or tabs: whichever parts the most rows alike.
func Read(file []byte) *Sheet {
	s := &Sheet{file: file, text: string(textfile.Decode(file))}
	mostAlike, widest := -1, 0
	for _, separator := range ",;\t" {
		rows := split(s.text, separator)
		alike, width := commonWidth(rows)
		if cmp.Or(alike-mostAlike, width-widest) > 0 {
			s.Rows, s.separator, mostAlike, widest = rows, separator, alike, width
		}
	}
	return s
}

// commonWidth returns how many rows have the commonest number of cells, among those that could be a table's.
func commonWidth(rows [][]Cell) (alike, width int) {
	const narrowest = 3
	counts := map[int]int{}
	for _, row := range rows {
		counts[len(row)]++
		if len(row) >= narrowest && counts[len(row)] > alike {
			alike, width = counts[len(row)], len(row)
		}
	}
	return alike, width
}

func split(text string, separator rune) (rows [][]Cell) {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n") // Excel's "CSV (Macintosh)". No byte moves.
	}
	lineStarts := []int{0}
	for line := range strings.Lines(text) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		fields, err := r.Read()
		if err != nil { // with these options, only the end of the text
			return rows
		}
		row := make([]Cell, len(fields))
		end := len(strings.TrimRight(text[:r.InputOffset()], "\r\n"))
		for i, field := range slices.Backward(fields) {
			line, column := r.FieldPos(i)
			start := min(lineStarts[line-1]+column-1, end)
			row[i] = Cell{Text: strings.TrimSpace(field), Line: line, start: start, end: end}
			end = strings.LastIndexByte(text[:start], byte(separator))
		}
		rows = append(rows, row)
	}
}

// IsUnicode reports whether the file can hold any character. One in an older encoding can be given only ASCII.
func (s *Sheet) IsUnicode() bool { return utf8.ValidString(s.text) }

// With returns the file with some cells changed. A cell that had quotes keeps them.
func (s *Sheet) With(changes []Change) []byte {
	slices.SortFunc(changes, func(a, b Change) int { return a.Cell.start - b.Cell.start })
	var text []byte
	copied := 0
	for _, change := range changes {
		text = append(text, s.text[copied:change.Cell.start]...)
		text = append(text, s.field(change)...)
		copied = change.Cell.end
	}
	return textfile.EncodeLike(s.file, append(text, s.text[copied:]...))
}

func (s *Sheet) field(change Change) string {
	hadQuotes := strings.HasPrefix(s.text[change.Cell.start:change.Cell.end], `"`)
	if hadQuotes || strings.ContainsAny(change.Text, "\"\r\n"+string(s.separator)) {
		return `"` + strings.ReplaceAll(change.Text, `"`, `""`) + `"`
	}
	return change.Text
}
