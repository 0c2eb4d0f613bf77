package trail

import (
	"slices"
	"strconv"
	"strings"

	"clew/maze"
)

// wrong returns a believable mistake for the first of some right labels, which is none of them.
func (t *Trail) wrong(right []string, random *maze.Random) string {
	var choices []string
	if t.Table > 0 {
		choices = t.nearMisses(right[0])
	} else {
		choices = t.misspellings(right)
	}
	return choices[random.Below(len(choices))]
}

// nearMisses are the slips of counting on, of place value and of swapping digits. None is in the table.
func (t *Trail) nearMisses(right string) (misses []string) {
	n, _ := strconv.Atoi(right)
	slips := []int{n - 2, n - 1, n + 1, n + 2}
	if n > 20 {
		slips = append(slips, n-10, n+10)
	}
	if swapped := n%10*10 + n/10; n > 10 && n < 100 && swapped > 10 {
		slips = append(slips, swapped)
	}
	for _, slip := range slips {
		if slip > 0 && slip%t.Table != 0 {
			misses = append(misses, strconv.Itoa(slip))
		}
	}
	return misses
}

// alike are letters that children take for one another, by sight or by sound.
const alike = "bd pq mn uv ae ou iy ck sz gj ft hn rn wv il xs EF OQ CG MN PR BD UV IY AE SZ TL KC JG HN WM XS"

// misspellings are the word's own letters out of turn, and letters like the right one.
func (t *Trail) misspellings(right []string) []string {
	choices := slices.Clone(t.labels)
	for pair := range strings.FieldsSeq(alike) {
		if other := strings.Replace(pair, right[0], "", 1); len(other) == 1 {
			choices = append(choices, other, other)
		}
	}
	isRight := func(choice string) bool {
		return slices.ContainsFunc(right, func(label string) bool { return strings.EqualFold(label, choice) })
	}
	// Between two parts of the route, every letter of a short word may be right.
	for next := []rune(right[0])[0] + 1; ; next++ {
		choices = slices.DeleteFunc(choices, isRight)
		if len(choices) > 0 {
			return choices
		}
		choices = append(choices, string(next))
	}
}
