package marks

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"clew/maze/class/submission"
)

// A Letter is one student's feedback, as a file of the zip that goes back to the platform.
type Letter struct {
	Path, Text string
	// Inside is set if the file must be a zip of its own. It is then the text's name in that zip.
	Inside string
}

// Feedback returns a letter for each student whose work has been marked.
func (s *Scheme) Feedback(rows []Row) (letters []Letter) {
	uses := map[string]int{}
	for _, r := range rows {
		if r.Mark == nil && r.Override == nil {
			continue
		}
		l := Letter{Path: r.ReturnTo, Text: s.letter(r)}
		if l.Path == "" {
			l.Path = ownFileName(r, uses)
		}
		// Canvas shows feedback under the name of the student's own file, so it must be that kind of file.
		if comment := submission.CommentIn(l.Path); comment != "" {
			l.Text = indent(comment+" ", l.Text)
		} else if strings.EqualFold(path.Ext(l.Path), ".zip") {
			l.Inside = "feedback.txt"
		}
		letters = append(letters, l)
	}
	return letters
}

func ownFileName(r Row, uses map[string]int) string {
	stem := submission.FileStem(r.Name)
	if r.ID != "" && r.ID != r.Name {
		stem += "_" + submission.FileStem(r.ID)
	}
	uses[strings.ToLower(stem)]++
	if n := uses[strings.ToLower(stem)]; n > 1 {
		return fmt.Sprintf("%s (%d).txt", stem, n)
	}
	return stem + ".txt"
}

func (s *Scheme) letter(r Row) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%s\n%s\n\n", submission.FeedbackTitle, r.Name, s.workOf(r))
	switch percent, hasMark := r.Percent(); {
	case r.Override != nil:
		fmt.Fprintf(&text, "Mark: %s%%, given by your teacher.\n", PercentText(percent))
	case hasMark:
		fmt.Fprintf(&text, "Mark: %s%%\n", PercentText(percent))
	default:
		fmt.Fprintf(&text, "No mark yet. %s\n", r.Mark.Reason)
	}
	if r.Comment != "" {
		fmt.Fprintf(&text, "\nYour teacher says:\n%s", indent("  ", r.Comment))
	}
	for _, p := range r.Parts() {
		p.write(&text)
	}
	return text.String()
}

func (p Part) write(text *strings.Builder) {
	fmt.Fprintf(text, "\n== %s: %d of %d passed ==\n", p.Title, p.Passed, p.Total)
	if len(p.Faults) > 0 {
		first := p.Faults[0]
		if first.Title != "" {
			fmt.Fprintf(text, "\nThe first fault is on %s:", first.Title)
		}
		fmt.Fprintf(text, "\n%s", indent("  ", first.Message))
		if first.Detail != "" {
			fmt.Fprintf(text, "\n%s", indent("  ", first.Detail))
		}
	}
	if len(p.Passes) > 0 {
		fmt.Fprintf(text, "\nPassed:\n%s", indent("  ", strings.Join(p.Passes, "\n")))
	}
	if len(p.Faults) > 1 {
		text.WriteString("\nNot passed:\n")
		for _, f := range p.Faults {
			text.WriteString(indent("  ", f.Title))
		}
	}
}

// indent also drops what would act on a terminal, since a student's program can choose some of the text.
func indent(prefix, text string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		plain := strings.Join(strings.FieldsFunc(line, unicode.IsControl), " ")
		lines.WriteString(strings.TrimRight(prefix+plain, " ") + "\n")
	}
	return lines.String()
}
