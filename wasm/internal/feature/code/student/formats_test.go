package student

import (
	"strings"
	"testing"

	"clew/maze/textfile"
	"clew/maze/textfile/textfiletest"
	"clew/maze/verdict"

	"pgregory.net/rapid"
)

func TestLinksAndFilesKeepTheCode(t *testing.T) {
	source := rapid.Map(rapid.String(), func(s string) string { return "//" + textfile.NormaliseNewlines(strings.ReplaceAll(s, "\x00", "")) })
	rapid.Check(t, func(t *rapid.T) {
		code := Code{source.Draw(t, "generator"), source.Draw(t, "solver")}
		fromLink, linkErr := Unpack(code.Pack())
		for _, file := range textfiletest.Encodings(strings.ReplaceAll(code.File(JavaScript), "\n", "\r\n")) {
			fromFile, fileErr := ReadFile(string(textfile.Decode(file)))
			if fromLink != code || fromFile != code {
				t.Fatalf("link %q, %v; file %q, %v", fromLink, linkErr, fromFile, fileErr)
			}
		}
	})
	if code, _ := Unpack("1.Zw.cw"); code != (Code{"g", "s"}) {
		t.Errorf("a version 1 link gives %q", code)
	}
	pasted := Code{scriptExamples.File(JavaScript), "solver"}
	if code, _ := ReadFile(pasted.File(JavaScript)); code[verdict.Solver] != "solver" {
		t.Errorf("a pasted heading split the file: %q", code[verdict.Solver])
	}
	if code, _ := ReadFile("const solve=(maze) => {} // to generate"); code[verdict.Generator] != "" || code[verdict.Solver] == "" {
		t.Errorf("a plain file gives %q", code)
	}
}

func TestBadLinksAndFilesSayWhy(t *testing.T) {
	second := func(_ Code, err error) error { return err }
	for _, c := range []struct {
		err  error
		want string
	}{
		{second(Unpack("2.Zw.cw")), "newer"},
		{second(Unpack("1.Zw")), "cut short"},
		{second(Unpack("1.!.")), "damaged"},
		{second(Unpack("1.." + strings.Repeat("Z", 2*MaxSource))), "too long"},
		{second(ReadFile("hello")), "no function"},
		{second(ReadFile("\x89PNG\x00")), "not a text file"},
		{second(ReadFile("function solve(){}" + strings.Repeat(" ", MaxSource))), "too long"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, c.err)
		}
	}
}
