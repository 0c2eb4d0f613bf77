// Package words turns numbers, errors and steps into plain sentences.
package words

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Number writes n with commas between thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count writes n with its noun, as in "1 move" or "2 moves".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Number(n) + " " + many
}

// Either lists choices, as in "a, b or c".
func Either(choices []string) string { return list(choices, " or ") }

// All lists things, as in "a, b and c".
func All(things []string) string { return list(things, " and ") }

func list(things []string, beforeLast string) string {
	last := len(things) - 1
	if last < 1 {
		return strings.Join(things, "")
	}
	return strings.Join(things[:last], ", ") + beforeLast + things[last]
}

// Bytes writes a size, as in "640 bytes", "12 kB" or "3.4 MB".
func Bytes(n int) string {
	switch {
	case n < 1000:
		return Count(n, "byte", "bytes")
	case n < 999_500:
		return fmt.Sprintf("%.0f kB", float64(n)/1e3)
	}
	return fmt.Sprintf("%.1f MB", float64(n)/1e6)
}

// Quote puts someone's input in quotation marks, cut short if it is long.
func Quote(input string) string {
	const longest = 40
	if utf8.RuneCountInString(input) > longest {
		input = string([]rune(input[:min(len(input), utf8.UTFMax*longest)])[:longest]) + "…"
	}
	return "“" + input + "”"
}

// Sentence gives a phrase, such as an error's text, a capital and a full stop.
func Sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	if !strings.ContainsAny(phrase[len(phrase)-1:], ".?!") {
		phrase += "."
	}
	return Capitalised(phrase)
}

// Capitalised gives a phrase of Clew's own a capital.
func Capitalised(phrase string) string {
	if phrase == "" || phrase[0] < 'a' || phrase[0] > 'z' {
		return phrase
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:]
}

// Digest returns a short name for a text, the same in every release. It is no defence against a forger.
func Digest(text string) string {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return strconv.FormatUint(hash.Sum64(), 36)
}
