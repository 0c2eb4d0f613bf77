package incoming

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/textfile/textfiletest"
)

func open(t *testing.T, file []byte) *File {
	t.Helper()
	f, err := Open(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestKindAndTextDoNotDependOnTheEncoding(t *testing.T) {
	for text, kind := range map[string]Kind{
		"Clew backup, version 1\n":                      Backup,
		"0 a.map 2 2 0 0 1 1 1.41\n":                    Problems,
		"clew-run 1\nhalf gen\n":                        RecordedRun,
		`{"format": "clew", "version": 1}`:              SavedMaze,
		`<?xml version="1.0"?><svg></svg>`:              Drawing,
		"#S G#":                                         Other,
		strings.Repeat("█", 2*mazefile.HeadBytes) + "!": Other, // longer as UTF-8 than as UTF-16
	} {
		for name, file := range textfiletest.Encodings(text) {
			f := open(t, file)
			if got, err := f.Bytes(); f.Kind != kind || err != nil || string(got) != text {
				t.Errorf("%.20q in %s: kind %d, %.20q, %v", text, name, f.Kind, got, err)
			}
			if got, err := Text(bytes.NewReader(file), 5); err != nil || got != text[:5] {
				t.Errorf("%.20q in %s: begins %q, %v", text, name, got, err)
			}
		}
	}
}

func TestWhatClewSavesOpensInEveryEncoding(t *testing.T) {
	plan, err := link.Open("size=5x4&seed=a")
	if err != nil {
		t.Fatal(err)
	}
	l, m := plan.Layout, plan.Maze(nil)
	packed := mazefile.Pack(l, m, nil)
	thin, _ := mazefile.WriteThin(l, m, nil, nil)
	for _, saved := range [][]byte{thin, mazefile.WriteSaved(l, m, nil, "", nil), mazefile.StampSVG([]byte("<svg></svg>"), packed)} {
		for name, file := range textfiletest.Encodings(string(saved)) {
			r, err := open(t, file).Maze(mazefile.Options{}, nil)
			if err != nil || mazefile.Pack(r.Layout, r.Maze, nil) != packed {
				t.Errorf("%.20q in %s came back changed: %v", saved, name, err)
			}
		}
	}
}

func TestAPictureIsLeftToTheBrowser(t *testing.T) {
	if f := open(t, []byte("GIF89a\x02\x00\x02\x00")); f.Kind != Picture || !f.IsImage() {
		t.Errorf("kind %d", f.Kind)
	}
}

func TestAHugeFileIsJudgedByItsStart(t *testing.T) {
	const size = 900 << 20
	unreadable := errors.New("read too far")
	startingWith := func(start []byte, length int) io.Reader {
		padded := append(start, bytes.Repeat([]byte(" "), length)...)
		return io.MultiReader(bytes.NewReader(padded), iotest.ErrReader(unreadable))
	}
	if _, err := Open(startingWith([]byte("####"), 1<<20), size); err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("text: %v", err)
	}
	f, err := Open(startingWith(mazefile.StampSVG([]byte("<svg>"), "1.BnNxdWFyZQMCAQEABAB5AAgAAQU"), 25<<20), size)
	if err == nil {
		_, err = f.Maze(mazefile.Options{}, nil)
	}
	if err != nil {
		t.Errorf("a stamped drawing: %v", err)
	}
	if _, err := Open(startingWith(nil, 10), size); err != unreadable {
		t.Errorf("a file that cannot be read: %v", err)
	}
}
