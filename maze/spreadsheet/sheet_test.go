package spreadsheet

import (
	"bytes"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/textfile/textfiletest"
)

func TestOnlyTheChangedCellsChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{",", ";", "\t", ", "}).Draw(t, "separator")
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
		fields := rapid.SampledFrom([]string{"", `""`, "Zoë", `"a,;""b"""`, `"two` + lineEnd + `lines"`, "7.5"})
		rows := rapid.SliceOfN(rapid.SliceOfN(fields, 5, 5), 1, 4).Draw(t, "rows")
		y, x := rapid.IntRange(0, len(rows)-1).Draw(t, "row"), rapid.IntRange(0, 4).Draw(t, "column")
		last := rapid.SampledFrom([]string{"", lineEnd, lineEnd + lineEnd}).Draw(t, "last line end")
		files := func() map[string][]byte {
			text := strings.Join([]string{"a", "b", "c", "d", "e"}, separator)
			for _, row := range rows {
				text += lineEnd + strings.Join(row, separator)
			}
			return textfiletest.Encodings(text + last)
		}
		before := files()
		if strings.HasPrefix(rows[y][x], `"`) {
			rows[y][x] = `"new"`
		} else {
			rows[y][x] = "new"
		}
		for encoding, want := range files() {
			sheet := Read(before[encoding])
			if got := sheet.With([]Change{{sheet.Rows[y+1][x], "new"}}); !bytes.Equal(got, want) {
				t.Fatalf("%s: got %q, want %q", encoding, got, want)
			}
		}
	})
}

func TestAnyBytesAreReadAndKept(t *testing.T) {
	pieces := rapid.SampledFrom([]string{",", ";", "\t", "\r", "\n", `"`, " ", "a", "\xe9", "\u00a0"})
	rapid.Check(t, func(t *rapid.T) {
		file := []byte(strings.Join(rapid.SliceOf(pieces).Draw(t, "file"), ""))
		sheet := Read(file)
		var everyCell []Change
		for _, row := range sheet.Rows {
			for _, cell := range row {
				everyCell = append(everyCell, Change{cell, "x"})
			}
		}
		if !bytes.Equal(sheet.With(nil), file) || bytes.Count(sheet.With(everyCell), []byte("x")) != len(everyCell) {
			t.Fatalf("%q", sheet.With(everyCell))
		}
	})
}
