package student

import (
	"slices"
	"strings"

	"clew/maze/settings"
	"clew/maze/verdict"
)

// A Language is one that runs in the page.
type Language int

// The languages.
const (
	JavaScript Language = iota
	Python
)

// Languages lists them all.
var Languages = [...]Language{JavaScript, Python}

// Name returns the language as its setting spells it.
func (l Language) Name() string { return strings.ToLower(l.Title()) }

// Title returns the language in a sentence.
func (l Language) Title() string { return [...]string{"JavaScript", "Python"}[l] }

// Extension returns the ending of a source file, without its dot.
func (l Language) Extension() string { return [...]string{"js", "py"}[l] }

// Comment returns what begins a line of comment.
func (l Language) Comment() string { return [...]string{"//", "#"}[l] }

// LanguageNamed is the reverse of [Language.Name].
func LanguageNamed(name string) (l Language, known bool) {
	for _, l := range Languages {
		if l.Name() == name {
			return l, true
		}
	}
	return JavaScript, false
}

// LanguageOf goes by how source defines generate or solve, and returns otherwise if that does not settle it.
func LanguageOf(source string, otherwise Language) Language {
	for _, l := range [...]Language{otherwise, 1 - otherwise} {
		if l.Defines(source, verdict.Generator) || l.Defines(source, verdict.Solver) {
			return l
		}
	}
	return otherwise
}

// Defines reports whether source seems to have a role's function.
func (l Language) Defines(source string, role verdict.Role) bool {
	keywords := [...][]string{{"function", "const", "let", "var"}, {"def"}}[l]
	tokens := strings.Fields(strings.ReplaceAll(strings.ReplaceAll(source, "(", " "), "=", " "))
	for i := 1; i < len(tokens); i++ {
		if tokens[i] == role.Entry() && slices.Contains(keywords, tokens[i-1]) {
			return true
		}
	}
	return false
}

// LanguageIn returns the language that settings ask for.
func LanguageIn(s settings.Settings) Language {
	l, _ := LanguageNamed(s.Get(settings.Language))
	return l
}
