package settings

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
)

// A rule says which values a key takes.
type rule struct {
	accepts string
	// clean returns a value's one spelling.
	clean func(value string) (cleaned string, ok bool)
}

func fold(value string) string { return strings.ToLower(strings.TrimSpace(value)) }

func oneOf(names ...string) rule {
	return rule{words.Either(names), func(value string) (string, bool) {
		return fold(value), slices.Contains(names, fold(value))
	}}
}

func whole(least, most int) rule {
	return rule{"a whole number from " + words.Number(least) + " to " + words.Number(most), func(value string) (string, bool) {
		n, err := strconv.Atoi(fold(value))
		return strconv.Itoa(n), err == nil && least <= n && n <= most
	}}
}

// text takes a value as typed.
func text(longest int) rule {
	return rule{"any text of up to " + words.Number(longest) + " characters", func(value string) (string, bool) {
		return value, utf8.RuneCountInString(value) <= longest
	}}
}

// packed leaves the checking to whoever unpacks the value.
var packed = rule{clean: func(value string) (string, bool) { return strings.TrimSpace(value), true }}

func (r rule) or(names ...string) rule {
	return rule{strings.Join(names, ", ") + " or " + r.accepts, func(value string) (string, bool) {
		if slices.Contains(names, fold(value)) {
			return fold(value), true
		}
		return r.clean(value)
	}}
}

// listOf takes from least to most values of r, with a separator between them.
func listOf(r rule, separator string, least, most int, accepts string) rule {
	return rule{accepts, func(value string) (string, bool) {
		parts := strings.Split(value, separator)
		ok := least <= len(parts) && len(parts) <= most
		for i := 0; ok && i < len(parts); i++ {
			parts[i], ok = r.clean(parts[i])
		}
		return strings.Join(parts, separator), ok
	}}
}

var place = listOf(whole(0, maze.MaxCells), ",", 1, 3, "x,y or x,y,floor counted from 0, or a cell id")

func shapeNames() (names []string) {
	for _, s := range shape.All() {
		names = append(names, s.Name)
	}
	return names
}

func algorithmNames(algorithms []*maze.Algorithm) (names []string) {
	for _, a := range algorithms {
		names = append(names, a.Name)
	}
	return append(names, Custom)
}

func cleanSize(value string) (string, bool) {
	value = strings.ReplaceAll(strings.ReplaceAll(fold(value), "×", "x"), "*", "x")
	return listOf(whole(1, maze.MaxCells), "x", 1, 2, "").clean(value)
}

func cleanRate(value string) (string, bool) {
	return fold(value), thousandths(fold(value)) > 0
}

// thousandths reads a plain decimal exactly, since floats could differ between machines. Anything else gives 0.
func thousandths(decimal string) int {
	units, fraction, _ := strings.Cut(decimal, ".")
	n, err := strconv.ParseUint(units+(fraction + "000")[:3], 10, 50)
	if err != nil || strings.Trim(fraction, "0123456789") != "" {
		return 0
	}
	return int(n)
}

// cleanWeight also takes a decimal comma, which is all that many phones' number pads have.
func cleanWeight(value string) (string, bool) {
	value = strings.Replace(fold(value), ",", ".", 1)
	_, decimals, _ := strings.Cut(value, ".")
	inRange := 1000 <= thousandths(value) && thousandths(value) <= 10_000
	return value, inRange && len(strings.TrimRight(decimals, "0")) <= 3
}

func cleanOrder(value string) (string, bool) {
	value = fold(value)
	return value, len(value) == 4 && !slices.ContainsFunc([]rune("nesw"), func(r rune) bool { return !strings.ContainsRune(value, r) })
}
