package classlist

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

// A row is a line that is not blank. Some of its parts may be empty.
type row struct {
	parts     []string
	separator rune
	// spaced is set if a space follows a separator, as when someone types.
	spaced bool
}

// rulings are what a line that only divides a list is drawn with.
const rulings = "-=_*`"

var plainMarks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "，", ", ", "、", ", ", "،", ", ", "；", "; ")

// split reads text as CSV, with whichever separator it uses.
func split(text string) (rows []row) {
	text = plainMarks.Replace(text)
	separator := separatorOf(text)
	add := func(line string, parts []string) {
		for i, part := range parts {
			parts[i] = strings.Trim(strings.Join(strings.Fields(part), " "), ",; ")
		}
		if strings.Trim(strings.Join(parts, ""), rulings) != "" {
			rows = append(rows, row{parts, separator, strings.Contains(unquoted(line), string(separator)+" ")})
		}
	}
	reader := newReader(text, separator)
	for {
		from := reader.InputOffset()
		parts, err := reader.Read()
		record := text[from:reader.InputOffset()]
		switch {
		case err == io.EOF:
			return rows
		case err == nil:
			add(record, parts)
		case errors.Is(err, csv.ErrBareQuote): // as in Robert "Bob"
			lazy := newReader(record, separator)
			lazy.LazyQuotes = true
			parts, _ = lazy.Read() // no quote is now a fault
			add(record, parts)
		default: // as in "Bob" Smith, where the quotes are no CSV
			for line := range strings.Lines(record) {
				add(line, strings.Split(line, string(separator)))
			}
		}
	}
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.TrimLeadingSpace = separator != '\t' // which would take empty columns for space
	return reader
}

// separatorOf prefers tabs and semicolons, since the names between those may hold commas. It passes over a stray one.
func separatorOf(text string) rune {
	lines := map[rune]int{}
	for line := range strings.Lines(unquoted(text)) {
		for _, separator := range "\t;," {
			if strings.ContainsRune(strings.Trim(line, " \t\n;,"), separator) {
				lines[separator]++
			}
		}
	}
	for _, separator := range "\t;" {
		if 2*lines[separator] > lines[','] {
			return separator
		}
	}
	return ','
}

// unquoted returns text with a letter in place of all that is in quotation marks.
func unquoted(text string) string {
	pieces := strings.Split(text, `"`)
	for i := 1; i < len(pieces); i += 2 {
		pieces[i] = "x"
	}
	return strings.Join(pieces, "")
}

// joined keeps the comma of a typed "Smith, Ana", and joins a spreadsheet's columns with spaces.
func (r row) joined() string {
	if r.separator == ',' && r.spaced {
		return strings.Join(r.parts, ", ")
	}
	return strings.Join(r.parts, " ")
}

func (r row) partsAt(columns []int) (parts []string) {
	for _, column := range columns {
		if column < len(r.parts) {
			parts = append(parts, r.parts[column])
		}
	}
	return parts
}
