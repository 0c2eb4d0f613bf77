package student

import (
	"encoding/base64"
	"errors"
	"strings"
	"unicode/utf8"

	"clew/maze/textfile"
	"clew/maze/verdict"
	"clew/maze/words"
)

// Code is a source for each role. An empty one is not there.
type Code [2]string

var errTooLong = errors.New("it is too long: the most is " + words.Number(MaxSource) + " bytes for each function")

// Pack returns the value of the code setting: the version, then each role in
// base64url, with dots between. A role that is too long to run is left out.
func (c Code) Pack() string {
	packed := "1"
	for _, source := range c {
		packed += "."
		if len(source) <= MaxSource {
			packed += base64.RawURLEncoding.EncodeToString([]byte(source))
		}
	}
	if packed == "1.." {
		return ""
	}
	return packed
}

// Unpack reads the code setting.
func Unpack(packed string) (c Code, err error) {
	damaged := errors.New("it is damaged or cut short, or comes from a newer Clew")
	parts := strings.SplitN(packed, ".", 3)
	if len(parts) != 3 || parts[0] != "1" {
		return c, damaged
	}
	for role, part := range parts[1:] {
		if base64.RawURLEncoding.DecodedLen(len(part)) > MaxSource {
			return Code{}, errTooLong
		}
		source, err := base64.RawURLEncoding.DecodeString(part)
		if err != nil || !utf8.Valid(source) {
			return Code{}, damaged
		}
		c[role] = textfile.NormaliseNewlines(string(source))
	}
	return c, nil
}

// MaxFile is the size of the largest file worth reading.
const MaxFile = 3 * MaxSource

func fileHeadings(l Language) Code {
	return Code{l.Comment() + " ===== Clew generator, version 1 =====\n", "\n" + l.Comment() + " ===== Clew solver =====\n"}
}

// File returns both roles as one source file.
func (c Code) File(l Language) string {
	// A heading inside the generator, from a pasted file, must not end it.
	generator := strings.ReplaceAll(c[verdict.Generator], "Clew solver =====\n", "Clew solver ===== \n")
	return fileHeadings(l)[verdict.Generator] + generator + fileHeadings(l)[verdict.Solver] + c[verdict.Solver]
}

// ReadFile reads what File wrote, or any JavaScript or Python with either function in it.
func ReadFile(text string) (c Code, err error) {
	switch {
	case len(text) > MaxFile:
		return c, errTooLong
	case strings.Contains(text, "\x00"):
		return c, errors.New("it is not a text file")
	}
	text = textfile.NormaliseNewlines(text)
	c, isParted := SplitHalves(text)
	for role := range c {
		if !isParted && !LanguageOf(text, JavaScript).Defines(text, verdict.Role(role)) {
			c[role] = ""
		}
	}
	switch {
	case c == Code{}:
		return c, errors.New("it has no function called generate or solve")
	case max(len(c[verdict.Generator]), len(c[verdict.Solver])) > MaxSource:
		return Code{}, errTooLong
	}
	return c, nil
}

// SplitHalves returns the halves of what [Code.File] wrote. Any other text stands for both.
func SplitHalves(text string) (c Code, isParted bool) {
	for _, l := range Languages {
		if generator, solver, found := strings.Cut(text, fileHeadings(l)[verdict.Solver]); found {
			return Code{strings.Replace(generator, fileHeadings(l)[verdict.Generator], "", 1), solver}, true
		}
	}
	return Code{text, text}, false
}
