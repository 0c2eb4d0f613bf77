package tourfile

import (
	"strings"
	"unicode"

	"clew/maze/settings"
	"clew/maze/textfile"
)

// This file says what one line of a tour is. The reader and the writer both ask it.

const marker = "clew tour"

func linesOf(text string) []string { return strings.Split(textfile.NormaliseNewlines(text), "\n") }

// trim also drops a byte order mark, which is left wherever two files were joined.
func trim(line string) string {
	return strings.TrimFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' })
}

// version reads a line such as "<!-- Clew tour, version 1 -->".
func version(line string) (number string, found bool) {
	comment, isComment := strings.CutPrefix(trim(line), "<!--")
	rest, isOurs := strings.CutPrefix(strings.ToLower(trim(comment)), marker)
	return strings.TrimFunc(rest, func(r rune) bool { return !unicode.IsDigit(r) }), isComment && isOurs
}

// heading returns the level of a line such as "## Text", or 0.
func heading(line string) (level int, text string) {
	line = trim(line)
	rest := strings.TrimLeft(line, "#")
	if rest == line || rest != "" && rest == strings.TrimLeftFunc(rest, unicode.IsSpace) {
		return 0, ""
	}
	if unclosed := strings.TrimRight(rest, "#"); strings.HasSuffix(unclosed, " ") {
		text = unclosed
	} else {
		text = rest
	}
	return len(line) - len(rest), unescape(trim(text))
}

// unescape drops the backslash that Markdown editors put before a sign, as in `A\*`.
func unescape(text string) string {
	const signs = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && strings.IndexByte(signs, text[i+1]) >= 0 {
			i++
		}
		plain.WriteByte(text[i])
	}
	return plain.String()
}

// field returns the value of a line such as "point: 1,1".
func field(line, name string) (value string, found bool) {
	before, value, hasColon := strings.Cut(line, ":")
	return trim(value), hasColon && strings.EqualFold(trim(before), name)
}

// isSettings and isPoint tell those lines from a caption's sentence that begins with the same word.
func isSettings(line string) bool {
	value, found := field(line, "settings")
	return found && strings.Contains(value, "=")
}

func isPoint(line string) bool {
	value, found := field(line, "point")
	_, err := settings.Settings{}.Set(settings.Point, placesIn(value))
	return found && value != "" && err == nil
}

// placesIn takes cells as people write them, such as "(1, 1); (2, 1);".
func placesIn(value string) string {
	return strings.Trim(strings.NewReplacer("(", "", ")", "", "[", "", "]", "", "`", "").Replace(value), "; ")
}

// settingsIn undoes what Markdown editors do to a link: <…>, `…`, […](…), \& and &amp;.
func settingsIn(value string) string {
	if _, target, isLink := strings.Cut(value, "]("); isLink && strings.HasPrefix(value, "[") {
		value = strings.TrimSuffix(target, ")")
	}
	if len(value) > 1 && strings.Contains("`<", value[:1]) {
		value = strings.Trim(value, "`<>")
	}
	return strings.NewReplacer(`\`, "", "&amp;", "&").Replace(value)
}

// task reads a line of a task list, such as "- [x] Text" or "1. [ ] Text".
func task(line string) (answer Answer, found bool) {
	bullet, rest, _ := strings.Cut(trim(line), "[")
	box, text, closed := strings.Cut(rest, "]")
	bullet, box = trim(bullet), strings.ToLower(trim(box))
	afterNumber := strings.TrimLeft(bullet, "0123456789")
	isNumbered := afterNumber != bullet && (afterNumber == "." || afterNumber == ")")
	isItem := isNumbered || bullet == "-" || bullet == "*" || bullet == "+"
	isBox := closed && (box == "" || box == "x") && !strings.HasPrefix(text, "(")
	return Answer{Text: trim(text), Right: box == "x"}, isItem && isBox
}

// A fence follows the blocks of code in a text, within which no line has a meaning.
type fence struct{ open string }

// covers takes the next line, and reports whether it is part of a block of code.
func (f *fence) covers(line string) bool {
	line = trim(line)
	if f.open != "" {
		if strings.HasPrefix(line, f.open) && strings.Trim(line, f.open[:1]) == "" {
			f.open = ""
		}
		return true
	}
	if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
		label := strings.TrimLeft(line, line[:1])
		if !strings.Contains(label, "`") {
			f.open = line[:len(line)-len(label)]
		}
	}
	return f.open != ""
}
