// Package words turns numbers, errors and steps into plain sentences.
package words

import (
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
func Either(choices []string) string {
	last := len(choices) - 1
	if last < 1 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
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
	if first := phrase[0]; 'a' <= first && first <= 'z' {
		phrase = string(first-'a'+'A') + phrase[1:]
	}
	if !strings.ContainsAny(phrase[len(phrase)-1:], ".?!") {
		phrase += "."
	}
	return phrase
}
