package handin

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"clew/maze/class/submission"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/student"
)

// A source is a file in a language that the page runs.
type source struct {
	submission.File
	language student.Language
	// text has no header, and halves is what of it each role runs.
	text      string
	halves    student.Code
	hasHeader bool
}

// readSource's error says why a file is no use.
func readSource(f submission.File) (s source, err error) {
	if f.Problem != "" {
		return s, errors.New(f.Problem)
	}
	header, text, err := submission.CutHeader(f.Text())
	s = source{File: f, text: text, hasHeader: header.Comment != ""}
	isCode := false
	for _, l := range student.Languages {
		hasEnding := strings.EqualFold(path.Ext(f.Path), "."+l.Extension()) || l == student.JavaScript && slices.Contains([]string{".mjs", ".cjs"}, path.Ext(f.Path))
		if header.Comment == l.Comment() || !s.hasHeader && hasEnding {
			s.language, isCode = l, true
		}
	}
	s.language = student.LanguageOf(text, s.language)
	s.halves, _ = student.SplitHalves(text)
	isRenamedCode := (path.Ext(f.Path) == "" || strings.EqualFold(path.Ext(f.Path), ".txt")) && (s.defines(verdict.Generator) || s.defines(verdict.Solver))
	switch {
	case err != nil || isCode || isRenamedCode:
		return s, err
	case submission.CommentIn(f.Path) != "":
		return s, errors.New("the page runs only JavaScript and Python. The command clew mark takes any language")
	}
	return s, errors.New("it is not a hand-in, nor JavaScript or Python")
}

func (s source) defines(role verdict.Role) bool { return s.language.Defines(s.halves[role], role) }

// fitness is greater for a file that is more likely to be the one that the student means, and 0 for one that cannot be.
func (p Programs) fitness(s source, role verdict.Role) int {
	isHelper := func(other source) bool { return other.defines(role) && submission.Imports(other.File, s.File) }
	name := strings.ToLower(submission.Stem(s.Path))
	switch {
	case !strings.Contains(s.halves[role], role.Entry()) || name == "clew" && !s.hasHeader:
		return 0
	case !s.defines(role):
		return 1 // it may come by the function in another way, such as an import
	case slices.ContainsFunc(p.sources, isHelper):
		return 1 // its own function may be only a method, or a part of the work
	case s.hasHeader:
		return 6
	case slices.Contains([]string{role.Name(), role.Entry(), role.Noun()}, name):
		return 5
	case slices.Contains([]string{"main", "maze", "index"}, name):
		return 4
	case strings.Contains(name, "test") || strings.Contains(name, "old") || strings.Contains(name, "copy"):
		return 2
	}
	return 3
}

// Programs are the code that one student sent.
type Programs struct{ sources []source }

// ProgramsIn fails if there is no code that the page can run.
func ProgramsIn(work submission.Submission) (p Programs, cause error) {
	if err := work.CheckFiles(); err != nil {
		return p, err
	}
	for _, f := range work.Files {
		s, err := readSource(f)
		if err == nil {
			p.sources = append(p.sources, s)
		} else if cause == nil || submission.CommentIn(f.Path) != "" {
			cause = work.FaultIn(f, err)
		}
	}
	switch {
	case p.sources == nil:
		return p, cause
	case !slices.ContainsFunc(p.sources, func(s source) bool { return strings.TrimSpace(s.text) != "" }):
		return p, errors.New("it is empty")
	}
	return p, nil
}

// For returns the program for a role, with the other files as its helpers. note says which was taken, if there was a choice.
func (p Programs) For(role verdict.Role) (program student.Program, note string, found bool) {
	var main source
	var rivals []string
	best, fitness := 1, map[string]int{}
	for _, s := range p.sources {
		fitness[s.Path] = p.fitness(s, role)
		if fitness[s.Path] >= best { // of two alike, the later
			main, best, found = s, fitness[s.Path], true
		}
	}
	program = student.Program{Language: main.language, Source: main.halves[role], Helpers: map[string]string{}}
	for _, s := range p.sources {
		if s.Path == main.Path {
			continue
		}
		if fitness[s.Path] > 1 {
			rivals = append(rivals, words.Quote(s.Path))
		}
		if s.language == main.language {
			program.Helpers[relative(path.Dir(main.Path), s.Path)] = s.text
		}
	}
	if rivals != nil {
		note = submission.OneLine(fmt.Sprintf("The %s in %s was marked, and not that in %s.", role.Noun(), words.Quote(main.Path), words.Either(rivals)))
	}
	return program, note, found
}

// relative returns a file's path from a folder.
func relative(folder, file string) string {
	if folder == "." {
		return file
	}
	if inside, found := strings.CutPrefix(file, folder+"/"); found {
		return inside
	}
	return "../" + relative(path.Dir(folder), file)
}
