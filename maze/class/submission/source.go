package submission

import (
	"path"
	"slices"
	"strings"
	"unicode"
)

var endingsByComment = map[string]string{
	"//": ".c .cc .cjs .cpp .cs .dart .go .h .hpp .java .js .kt .mjs .php .rs .scala .swift .ts .zig",
	"#":  ".ex .jl .pl .py .r .rb .sh",
	"--": ".adb .hs .lua",
	";":  ".clj .lisp .rkt .scm",
}

// CommentIn returns what begins a line of comment in a file of some name, or "" if it is not known as code.
func CommentIn(name string) string {
	for comment, endings := range endingsByComment {
		if slices.Contains(strings.Fields(endings), strings.ToLower(path.Ext(name))) {
			return comment
		}
	}
	return ""
}

// Imports reports whether one file seems to import another.
func Imports(f, helper File) bool {
	if f.Path == helper.Path {
		return false
	}
	return slices.Contains(importedNames(f), Stem(helper.Path))
}

// importedNames returns every word in the lines of a file that import something.
func importedNames(f File) (names []string) {
	endsWord := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	for line := range strings.Lines(f.Text()) {
		start := strings.TrimSpace(line)
		isImport := strings.HasPrefix(start, "import ") || strings.HasPrefix(start, "from ") || strings.HasPrefix(start, "#include") ||
			strings.HasPrefix(start, "} from ") || strings.Contains(line, "require(")
		if isImport {
			names = append(names, strings.FieldsFunc(line, endsWord)...)
		}
	}
	return names
}

// mentions reports whether an entry is code with a function of some name, in any language.
func (e *entry) mentions(function string) bool {
	if e.isFolder() || CommentIn(e.name) == "" {
		return false
	}
	text := e.file.Text()
	return strings.Contains(text, " "+function+"(") || strings.Contains(text, " "+function+" =")
}
