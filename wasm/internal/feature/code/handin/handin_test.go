package handin

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/textfile"
	"clew/maze/textfile/textfiletest"
	"clew/wasm/internal/feature/code/student"
)

// These are frozen: add to them, and never change one.
var versionOne = map[string]HandIn{
	"// Clew hand-in, version 1\n// Language: JavaScript\n// Name: Ada Lovelace\n\n// ===== Clew generator, version 1 =====\nfunction generate() {}\n\n// ===== Clew solver =====\nfunction solve() {}\n": {
		"Ada Lovelace", student.JavaScript, student.Code{"function generate() {}\n", "function solve() {}\n"}},
	"# Clew hand-in, version 1\n# Language: Python\n# Name: 李 coding: ascii\n\ndef solve(maze): pass\n": {
		"李 coding: ascii", student.Python, student.Code{"def solve(maze): pass\n", "def solve(maze): pass\n"}},
}

func TestVersionOne(t *testing.T) {
	for text, want := range versionOne {
		if got := want.File(); got != text {
			t.Errorf("wrote %q, want %q", got, text)
		}
		variants := []string{text, "\n\n" + text}
		for _, file := range textfiletest.Encodings(strings.ReplaceAll(text, "\n", "\r\n")) {
			variants = append(variants, string(textfile.Decode(file)))
		}
		for _, variant := range variants {
			if got, err := Read(variant, "renamed.txt"); got != want || err != nil {
				t.Errorf("read %q as %+v, %v", variant, got, err)
			}
		}
		opened, err := student.ReadFile(text)
		if again := (HandIn{want.Name, want.Language, opened}).File(); err != nil || again != text {
			t.Errorf("opened and handed in again: %q, %v", again, err)
		}
	}
}

func TestAnyNameStaysInItsComment(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"\n", "\r", "\u2028", "\u2029", "\x00", "\u202e", "// ===== Clew solver =====", "def solve(", "../", "\\", " ", "é"})
	rapid.Check(t, func(t *rapid.T) {
		name := strings.Join(rapid.SliceOf(rapid.OneOf(pieces, rapid.String())).Draw(t, "name"), "")
		h := HandIn{name, student.JavaScript, student.Code{"function generate() {}", "function solve() {}"}}
		got, err := Read(h.File(), h.FileName())
		if err != nil || got.Code != h.Code || got.Language != h.Language || got.Name != CleanName(name) || strings.ContainsAny(got.Name, "\n\r\u2028\u2029\x00\u202e") {
			t.Fatalf("%+v, %v", got, err)
		}
		if file := h.FileName(); len(file) > 255 || file[0] == '.' || strings.ContainsAny(file, `/\:`) {
			t.Fatalf("named %q", file)
		}
	})
}

func TestWhatIsNoHandIn(t *testing.T) {
	for _, c := range [][3]string{
		{"a.js", " \n", "empty"},
		{"a.js", "// Clew hand-in, version 2\nfunction solve() {}", "newer"},
		{"A.java", "class A { void solve(Maze m) {} }", "not a hand-in"},
	} {
		if _, err := Read(c[1], c[0]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: %v", c[1], err)
		}
	}
}

func TestNamesFromPaths(t *testing.T) {
	var paths, want []string
	for _, c := range [][2]string{
		{"CS1-Maze-77.zip/Ada Lovelace_123_assignsubmission_file_/work.zip/src/mine.js", "Ada Lovelace"},
		{"CS1.zip/Zoë O'Neil_9_assignsubmission_file/a.py", "Zoë O'Neil"},
		{"CS1.zip/Al Khwarizmi_9_assignsubmission_file_b.py", "Al Khwarizmi"},
		{"submissions.zip/hoppergrace_123_456_maze-1.js", "hoppergrace"},
		{"submissions.zip/turingalan_LATE_123_456_maze.js", "turingalan"},
		{"class/Dr. Who/src/solver.py", "Dr. Who"},
		{"class/Edsger.zip/solve.js", "Edsger"},
		{"class/A/week3.js", "A"}, {"class/B/week3.js", "B"}, {"class/C/week3.js", "C"},
		{"monday/Sam.js", "Sam"}, {"friday/Sam.js", "Sam"},
		{"solve.js", "solve.js"},
	} {
		paths, want = append(paths, c[0]), append(want, c[1])
	}
	if got := NamesFrom(paths); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
