package worksheet

import (
	"errors"
	"strings"
	"unicode/utf8"

	"clew/maze/textfile"
	"clew/maze/words"
)

// MostNames is the longest class list, and the most mazes in a set.
const MostNames = 100

const longestName = 80

// ReadNames reads a class list: a name on each line, or one line with commas between the names.
// Columns copied from a spreadsheet are joined.
func ReadNames(text string) (names []string, err error) {
	// A list enters here, and one that was copied from a file may have brought its byte order mark.
	text = strings.TrimSpace(string(textfile.Decode([]byte(text))))
	between := "\r\n"
	if !strings.ContainsAny(text, between) {
		between = ",;，、،"
	}
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(between, r) }) {
		name := strings.Trim(strings.Join(strings.Fields(line), " "), `,;" `)
		switch {
		case name == "":
			continue
		case utf8.RuneCountInString(name) > longestName:
			return nil, errors.New(words.Quote(name) + " is over " + words.Number(longestName) + " characters. Put each name on a line of its own")
		case len(names) == MostNames:
			return nil, errors.New("a class list can have at most " + words.Number(MostNames) + " names")
		}
		names = append(names, name)
	}
	return names, nil
}
