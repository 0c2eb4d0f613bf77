package marking

import (
	"strconv"

	"clew/wasm/internal/feature/code/handin"
	"clew/wasm/internal/model/spreadsheet"
)

// byteOrderMark makes Excel take a file for UTF-8.
const byteOrderMark = "\ufeff"

// CSV returns rows for a spreadsheet. Passed and total have a column each, because it would take "3/24" for a date.
func CSV(rows []*Row) string {
	table := [][]string{{"Name", "Passed", "Total", "First fault", "Work", "Rule", "Seed", "File", "Note"}}
	for _, r := range rows {
		table = append(table, r.fields())
	}
	return byteOrderMark + spreadsheet.CSV(table)
}

func (r *Row) fields() []string {
	var passed, total string
	if r.Reason == "" {
		passed, total = strconv.Itoa(r.Passed), strconv.Itoa(r.Total)
	}
	fault := r.Reason
	if len(r.Faults) > 0 {
		fault = r.Faults[0].Title + ": " + r.Faults[0].Message
	}
	var terms Terms
	if r.Code != nil {
		terms = r.Code.Terms
	}
	text := func(text string) string { return spreadsheet.Verbatim(handin.OneLine(text)) }
	return []string{text(r.Name), passed, total, text(fault), text(r.Work), text(string(terms.Require)), text(terms.Seed), text(r.Path), text(r.Note())}
}
