// Package spreadsheet writes tables as CSV that a spreadsheet shows as written, and fills in the CSV of others.
package spreadsheet

import (
	"encoding/csv"
	"strings"
)

// CSV returns rows as RFC 4180 has them. Text that would run as a formula gets an apostrophe before it.
func CSV(rows [][]string) string {
	var file strings.Builder
	w := csv.NewWriter(&file)
	w.UseCRLF = true
	for _, row := range rows {
		fields := make([]string, len(row))
		for i, text := range row {
			fields[i] = withoutFormulas(text)
		}
		_ = w.Write(fields) // a builder takes every write
	}
	w.Flush()
	return file.String()
}

func withoutFormulas(text string) string {
	const formulaSigns = "=+-@＝＋－＠"
	// Where the list separator is a semicolon, a spreadsheet starts a cell after each.
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, " \t\r\n\""), formulaSigns) == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// Verbatim puts an apostrophe before text that a spreadsheet would rewrite as a date, a time or a number.
func Verbatim(text string) string {
	if isRewritten(text) {
		return "'" + text
	}
	return text
}

// isRewritten reports whether text looks like a date, a time or a number that would lose digits.
func isRewritten(text string) bool {
	const digits, exactDigits = "0123456789", 11
	if strings.IndexAny(text, digits) != 0 {
		return false
	}
	if strings.Trim(text, digits) == "" {
		return text[0] == '0' && text != "0" || len(text) > exactDigits
	}
	return strings.Trim(text, digits+"/-.,:%eE ") == ""
}
