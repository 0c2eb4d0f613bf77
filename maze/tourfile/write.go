package tourfile

import (
	"strings"
	"unicode"

	"clew/maze/settings"
)

// Markdown returns the tour as its file. Whatever its texts hold, [Parse] finds the same stops in it.
func (t *Tour) Markdown() string {
	blocks := []string{"<!-- Clew tour, version 1 -->\n" + headingLine("#", t.Title), prose(t.Intro)}
	for _, stop := range t.Stops {
		blocks = append(blocks, stop.top(), prose(stop.Caption))
		if stop.Answers != nil {
			blocks = append(blocks, taskList(stop.Answers), prose(trim(stop.Reason)))
		}
	}
	var file strings.Builder
	for _, block := range blocks {
		if block != "" {
			file.WriteString(block + "\n\n")
		}
	}
	return strings.ToValidUTF8(strings.TrimSuffix(file.String(), "\n"), "\ufffd")
}

func oneLine(text string) string { return strings.Join(strings.Fields(trim(text)), " ") }

func headingLine(hashes, text string) string {
	text = strings.ReplaceAll(oneLine(text), `\`, `\\`)
	if strings.HasSuffix(text, "#") { // or its own would be taken for the closing ones
		text += " " + hashes
	}
	return trim(hashes + " " + text)
}

func (s Stop) top() string {
	top := headingLine("##", s.Heading) + "\nsettings: " + strings.TrimPrefix(s.Settings.Without(settings.Point).Link(), "v=1&")
	if s.Settings.Has(settings.Point) {
		top += "\npoint: " + strings.ReplaceAll(s.Settings.Get(settings.Point), ";", "; ")
	}
	return top
}

func taskList(answers []Answer) string {
	var lines []string
	for _, answer := range answers {
		box := "- [ ] "
		if answer.Right {
			box = "- [x] "
		}
		lines = append(lines, trim(box+oneLine(answer.Text)))
		if reason := oneLine(answer.Reason); reason != "" {
			if new(fence).covers(reason) {
				reason = `\` + reason
			}
			lines = append(lines, "  "+escape(reason))
		}
	}
	return strings.Join(lines, "\n")
}

// prose returns text in which no line means anything to the reader of tours.
func prose(text string) string {
	var code fence
	var lines []string
	for _, line := range linesOf(text) {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if !code.covers(line) {
			line = escape(line)
		}
		if lines != nil || trim(line) != "" {
			lines = append(lines, line)
		}
	}
	if code.open != "" {
		lines = append(lines, code.open)
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// escape puts a backslash, which Markdown does not show, before the sign that would give a line a meaning.
func escape(line string) string {
	_, isMarked := version(line)
	level, _ := heading(line)
	_, isAnswer := task(line)
	_, namesSettings := field(line, "settings")
	_, namesPoint := field(line, "point")
	switch {
	case isMarked:
		return strings.Replace(line, "<", `\<`, 1)
	case level == 1, level == 2:
		return strings.Replace(line, "#", `\#`, 1)
	case isAnswer:
		return strings.Replace(line, "[", `\[`, 1)
	case namesSettings, namesPoint:
		return strings.Replace(line, ":", `\:`, 1)
	}
	return line
}
