package textfile

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"clew/maze/textfile/textfiletest"
)

func checkDecodes(t *testing.T, name string, file []byte, want string) {
	t.Helper()
	if got := string(Decode(file)); got != want {
		t.Errorf("%s, whole: %.40q", name, got)
	}
	got, err := io.ReadAll(NewReader(iotest.OneByteReader(bytes.NewReader(file))))
	if err != nil || string(got) != want {
		t.Errorf("%s, a byte at a time: %.40q, %v", name, got, err)
	}
}

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	for _, text := range []string{"", "#", strings.Repeat("█ Zoë 🏁\r\n", 1000)} {
		for name, file := range textfiletest.Encodings(text) {
			checkDecodes(t, name, file, text)
		}
	}
}

func TestAFileWithNoMarkIsLeftAsItIs(t *testing.T) {
	for _, file := range []string{"\x89PNG\r\n\x1a\n\x00\xff\xfe", "\xff\xd8\xff", "#\x00#\x00", "\xdb\xdb"} {
		checkDecodes(t, "no mark", []byte(file), file)
	}
}

func TestUTF16CutShortKeepsWhatItHas(t *testing.T) {
	checkDecodes(t, "half a character", []byte("\xff\xfe#\x00#"), "#\ufffd")
}
