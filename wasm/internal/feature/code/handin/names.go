package handin

import (
	"slices"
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

// NamesFrom returns whose file each of some paths seems to be.
func NamesFrom(paths []string) []string {
	uses := map[string]int{}
	for _, path := range paths {
		uses[strings.ToLower(path[strings.LastIndex(path, "/")+1:])]++
	}
	names := make([]string, len(paths))
	for i, path := range paths {
		parts := strings.Split(path, "/")
		// What much of a class calls its file is the assignment's name. Two in a large class are namesakes.
		n := uses[strings.ToLower(parts[len(parts)-1])]
		names[i] = CleanName(nameIn(parts, n > 2 || n == 2 && len(paths) < 4))
	}
	return names
}

var nobodysNames = strings.Fields("clew clew-code code gen generate generator hand-in index main maze readme script solution solve solver src submission")

func nameIn(parts []string, fileIsCommon bool) string {
	for _, part := range parts {
		if name := platformName(part); name != "" {
			return name
		}
	}
	last := len(parts) - 1
	for i, part := range slices.Backward(parts) {
		if dot := strings.LastIndex(part, "."); dot > 0 && (i == last || strings.EqualFold(part[dot:], ".zip")) {
			part = part[:dot]
		}
		if !slices.Contains(nobodysNames, strings.ToLower(part)) && !(i == last && fileIsCommon) {
			return part
		}
	}
	return parts[last]
}

// platformName returns the student in the name that a learning platform gives a file or folder, or "".
//
//	Ada Lovelace_123_assignsubmission_file_   Moodle
//	lovelaceada_LATE_123_456_maze.js          Canvas
func platformName(part string) string {
	fields := strings.Split(part, "_")
	isNumber := func(field string) bool { return field != "" && strings.Trim(field, "0123456789") == "" }
	for i := 1; i+2 < len(fields); i++ {
		if isNumber(fields[i]) && (fields[i+1] == "assignsubmission" || isNumber(fields[i+1])) {
			return strings.TrimSuffix(strings.TrimSuffix(strings.Join(fields[:i], " "), " LATE"), " late")
		}
	}
	return ""
}
