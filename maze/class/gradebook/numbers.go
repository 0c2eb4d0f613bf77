package gradebook

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"clew/maze/words"
)

const (
	digits = "0123456789"
	// grouping is what some languages put between thousands, besides a comma or a point.
	grouping = " '’\u00a0\u202f"
)

func isNumber(text string) bool {
	return strings.ContainsAny(text, digits) && strings.Trim(text, digits+".,"+grouping) == ""
}

// readNumber reads "100", "12.50", "12,50" or "1.000,00". It refuses "1,000", which may be a thousand or one.
func readNumber(text string) (n float64, decimalMark string, ok bool) {
	whole, fraction := text, ""
	if at := strings.LastIndexAny(text, ".,"); at >= 0 {
		whole, decimalMark, fraction = text[:at], text[at:at+1], text[at+1:]
	}
	isAmbiguous := len(fraction) == 3 && !strings.ContainsAny(whole, ".,") || decimalMark != "" && strings.Contains(whole, decimalMark)
	whole = strings.Join(strings.FieldsFunc(whole, func(r rune) bool { return strings.ContainsRune(".,"+grouping, r) }), "")
	n, err := strconv.ParseFloat(whole+"."+fraction, 64)
	return n, decimalMark, err == nil && isNumber(text) && !isAmbiguous
}

// A scale writes marks as a column has them.
type scale struct {
	maximum     float64
	decimalMark string
}

func (b *Book) scaleOf(a assignment) (scale, error) {
	maximum, decimalMark, ok := readNumber(a.maximum.Text)
	if !ok || maximum == 0 {
		return scale{}, fmt.Errorf("line %d gives %s as the maximum of %s. It must be a number above 0, with two decimals or none",
			a.maximum.Line, words.Quote(a.maximum.Text), b.columnName(a.column))
	}
	// A spreadsheet drops the decimals of a whole number. Then the other marks may show the way.
	for _, s := range b.students {
		for column := a.column; column < len(s.row) && decimalMark == ""; column++ {
			if _, mark, ok := readNumber(s.row.text(column)); ok {
				decimalMark = mark
			}
		}
	}
	if decimalMark == "" {
		decimalMark = "."
	}
	return scale{maximum, decimalMark}, nil
}

func (s scale) write(percent float64) string {
	hundredths := math.Round(percent * s.maximum) // a half goes up, as on paper
	return strings.Replace(strconv.FormatFloat(hundredths/100, 'f', 2, 64), ".", s.decimalMark, 1)
}
