// Package classlist reads the names of a class, as a teacher types them or pastes them from a spreadsheet.
package classlist

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/maze/textfile"
	"clew/maze/words"
)

const (
	mostNames, longestName = 100, 80
	// longestText is in bytes, and leaves room for a register with many other columns.
	longestText = 200_000
)

// A List is a text that has been split into lines and their parts.
type List struct {
	// PersonPerLine joins the parts of each line into one name. [Read] guesses it.
	PersonPerLine bool
	// IsAmbiguous is set if PersonPerLine makes a difference, as in "Ana, Ben" against "Smith, Ana".
	IsAmbiguous bool

	rows []row
}

// Read splits a text, and leaves out any headings, and columns that hold no names.
func Read(text string) (List, error) {
	if len(text) > longestText {
		return List{}, errors.New("that is too long for a class list. Paste only the names")
	}
	// A list enters here, and one that was copied from a file may have brought its byte order mark.
	rows := split(string(textfile.Decode([]byte(text))))
	rows, hasHeadings := underHeadings(rows)
	list := List{PersonPerLine: hasHeadings || !runsOn(rows)}
	for _, r := range rows {
		r.parts = nameParts(r.parts)
		list.rows = append(list.rows, r)
		list.IsAmbiguous = list.IsAmbiguous || len(r.parts) > 1 && !hasHeadings
	}
	return list, nil
}

// Names returns the names, or why they are no class list.
func (l List) Names() (names []string, err error) {
	for _, r := range l.rows {
		if l.PersonPerLine && len(r.parts) > 1 {
			names = append(names, r.joined())
		} else {
			names = append(names, r.parts...)
		}
	}
	for _, name := range names {
		if utf8.RuneCountInString(name) > longestName {
			return nil, errors.New(words.Quote(name) + " is over " + words.Number(longestName) + " characters. Put each name on a line of its own")
		}
	}
	if len(names) > mostNames {
		return nil, errors.New("a class list can have at most " + words.Number(mostNames) + " names")
	}
	return names, nil
}

// runsOn guesses whether rows are one list that is broken over lines, rather than a line for each person.
func runsOn(rows []row) bool {
	if len(rows) == 1 {
		return true
	}
	isRagged := slices.ContainsFunc(rows, func(r row) bool { return len(r.parts) != len(rows[0].parts) })
	return slices.ContainsFunc(rows, func(r row) bool {
		isTable := r.separator == '\t' || !r.spaced && !isRagged
		names := len(nameParts(r.parts))
		leadsOn := r.parts[len(r.parts)-1] == ""
		return !isTable && (names > 2 || names == 2 && leadsOn)
	})
}

// nameParts leaves out what is empty and, beside a name, numbers, dates, classes such as 4B and e-mail addresses.
func nameParts(parts []string) []string {
	filled := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	names := slices.DeleteFunc(slices.Clone(filled), func(part string) bool {
		first, _ := utf8.DecodeRuneInString(part)
		return unicode.IsDigit(first) && !hasWord(part) || strings.Contains(part, "@")
	})
	if len(names) == 0 { // a class may go by numbers
		return filled
	}
	return names
}

func hasWord(text string) bool { return utf8.RuneCountInString(lettersOf(text)) > 1 }

func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

// nameHeadings head the columns that hold names. They are in lower case, with only their letters.
var nameHeadings = strings.Fields(`name names fullname firstname lastname givenname familyname surname forename
	student students studentname pupil pupils pupilname nombre apellido apellidos nom prénom vorname nachname nome cognome`)

// underHeadings returns the name columns below a row of headings, or all the rows if there is none.
func underHeadings(rows []row) (body []row, found bool) {
	const mostTitles = 4
	for i, head := range rows[:min(len(rows), mostTitles+1)] {
		var columns []int
		for column, part := range head.parts {
			if slices.Contains(nameHeadings, strings.ToLower(lettersOf(part))) && !strings.ContainsFunc(part, unicode.IsDigit) {
				columns = append(columns, column)
			}
		}
		if columns == nil || i == len(rows)-1 {
			continue
		}
		for _, r := range rows[i+1:] {
			if len(head.parts) > 1 { // under a lone heading, a comma is part of the name
				r = row{parts: r.partsAt(columns)}
			}
			body = append(body, r)
		}
		return body, true
	}
	return rows, false
}
