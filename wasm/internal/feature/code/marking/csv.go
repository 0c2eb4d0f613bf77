package marking

import (
	"strconv"
	"strings"

	"clew/wasm/internal/feature/code/handin"
)

// CSV returns rows for a spreadsheet. Excel needs the byte order mark to take it for UTF-8, and
// passed and total have a column each, because it would take "3/24" for a date.
func CSV(rows []*Row) string {
	var csv strings.Builder
	csv.WriteString("\ufeffName,Passed,Total,First fault,Work,Rule,Seed,File,Note\r\n")
	for _, r := range rows {
		passed, total, fault := "", "", r.Reason
		if r.Reason == "" {
			passed, total = strconv.Itoa(r.Passed), strconv.Itoa(r.Total)
		}
		if len(r.Faults) > 0 {
			fault = r.Faults[0].Title + ": " + r.Faults[0].Message
		}
		var terms Terms
		if r.Code != nil {
			terms = r.Code.Terms
		}
		csv.WriteString(cell(r.Name) + "," + passed + "," + total)
		for _, text := range []string{fault, r.Work, string(terms.Require), terms.Seed, r.Path, r.Note()} {
			csv.WriteString("," + cell(text))
		}
		csv.WriteString("\r\n")
	}
	return csv.String()
}

// cell quotes text, with an apostrophe before what a spreadsheet would work out or rewrite.
func cell(text string) string {
	text = handin.OneLine(text)
	// Where the list separator is a semicolon, a spreadsheet starts a cell after each.
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 || i == 0 && isRewritten(text) {
			parts[i] = "'" + part
		}
	}
	return `"` + strings.ReplaceAll(strings.Join(parts, ";"), `"`, `""`) + `"`
}

// isRewritten reports whether text looks like a date, a time or a number that would lose digits.
func isRewritten(text string) bool {
	const digits, exactDigits = "0123456789", 11
	if strings.IndexAny(text, digits) != 0 {
		return false
	}
	if strings.Trim(text, digits) == "" {
		return text[0] == '0' || len(text) > exactDigits
	}
	return strings.Trim(text, digits+"/-.,:%eE ") == ""
}
