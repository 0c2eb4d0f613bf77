package submission

import (
	"strings"
	"unicode"
)

// MaxName is in characters.
const MaxName = 100

// OneLine makes a space of whatever would end a comment or a row, and drops what would turn the text around it backwards.
func OneLine(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		isDirectionOverride := 0x202a <= r && r <= 0x202e || 0x2066 <= r && r <= 0x2069
		switch {
		case unicode.IsControl(r):
			return ' '
		case isDirectionOverride:
			return -1
		}
		return r
	}, text)), " ")
}

// CleanName returns a name as a hand-in holds it.
func CleanName(name string) string { return strings.TrimSpace(shorten(OneLine(name), MaxName)) }

func shorten(text string, most int) string {
	for at := range text {
		most--
		if most < 0 {
			return text[:at]
		}
	}
	return text
}

// FileStem returns a name as the stem of a file that any system accepts.
func FileStem(name string) string {
	pieces := strings.FieldsFunc(CleanName(name), func(r rune) bool { return strings.ContainsRune(` /\:*?"<>|.~%`, r) })
	stem := shorten(strings.TrimLeft(strings.Join(pieces, "-"), "-"), 60)
	if stem == "" {
		return "hand-in"
	}
	return stem
}

// commonWords are those of the names that students give to their files and folders.
var commonWords = strings.Fields(`astar backup bfs clew code copy dfs final gen generate generator hand-in index lib license
	main maze mazes my old readme script solution solve solver src submission test tests`)

// personIn returns a file's or folder's name without the common words at its ends: "ada" for "ada_solver", and "" for "main".
func personIn(stem string) string {
	const between = " _-."
	for _, word := range commonWords {
		if strings.EqualFold(stem, word) {
			return ""
		}
		n := len(stem) - len(word)
		if n < 1 {
			continue
		}
		if strings.EqualFold(stem[:len(word)], word) && strings.ContainsAny(stem[len(word):len(word)+1], between) {
			return personIn(stem[len(word)+1:])
		}
		if strings.EqualFold(stem[n:], word) && strings.ContainsAny(stem[n-1:n], between) {
			return personIn(stem[:n-1])
		}
	}
	return strings.Trim(stem, between)
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
