package mazefile

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"pgregory.net/rapid"
)

// netpbmFile writes tiles after a header that has a place for the size.
func netpbmFile(tiles [][]byte, header string, pixels [2]string) []byte {
	file := fmt.Appendf(nil, header, len(tiles[0]), len(tiles))
	for _, row := range tiles {
		packed := make([]byte, (len(row)+7)/8)
		for x, tile := range row {
			file = append(file, pixels[floorBit(tile)]...)
			packed[x/8] |= byte(1-floorBit(tile)) << (7 - x%8)
		}
		if header[1] == '4' {
			file = append(file, packed...)
		}
	}
	return file
}

func netpbmForms(tiles [][]byte) [][]byte {
	return [][]byte{
		netpbmFile(tiles, "P5\n# CREATOR: a robot 0.050 m/pix\n%d %d\n255\n", [2]string{"\x00", "\xfe"}),
		netpbmFile(tiles, "P5 %d %d 255 ", [2]string{"\n", "\xf0"}),
		netpbmFile(tiles, "P5\n%d %d\n255\n", [2]string{"\x00", "\x01"}),
		netpbmFile(tiles, "P5\n%d\n%d\n65535\n", [2]string{"\x00\xff", "\xff\x00"}),
		netpbmFile(tiles, "P4\n%d %d\n", [2]string{}),
		netpbmFile(tiles, "P2\r\n%d %d\r\n15\r\n", [2]string{" 0\r\n", "15 "}),
		netpbmFile(tiles, "P1\n%d %d\n", [2]string{"1", "0 "}),
		netpbmFile(tiles, "P5\r\n%d %d\r\n255\r\n", [2]string{"\x00", "\xff"}),
		netpbmFile(tiles, "P5 %d %d 255\n", [2]string{"\xcd", "\xfe"}), // a robot has seen only the floor
	}
}

func readNetpbm(file []byte) (*Reading, error) {
	converted, err := NetpbmAsBMP(file, nil)
	if err != nil {
		return nil, err
	}
	decoded, err := bmp.Decode(bytes.NewReader(converted))
	if err != nil {
		panic(err)
	}
	m := image.NewRGBA(decoded.Bounds())
	draw.Draw(m, m.Rect, decoded, image.Point{}, draw.Src)
	return readImage(m, Options{})
}

// enlarged repeats each tile both ways, inside a margin of floor.
func enlarged(tiles [][]byte, scale, margin int) [][]byte {
	large := make([][]byte, len(tiles)*scale+2*margin)
	for y := range large {
		large[y] = bytes.Repeat([]byte(" "), len(tiles[0])*scale+2*margin)
	}
	for y := range len(tiles) * scale {
		for x := range len(tiles[0]) * scale {
			large[margin+y][margin+x] = tiles[y/scale][x/scale]
		}
	}
	return large
}

func TestNetpbmAtAnyScaleAndWithAnyMargin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiles := anyTiles(t)
		want := withEnds(t, tiles)
		forms := netpbmForms(enlarged(tiles, rapid.IntRange(1, 4).Draw(t, "scale"), rapid.IntRange(0, 5).Draw(t, "margin")))
		file := rapid.SampledFrom(forms).Draw(t, "form")
		r, err := readNetpbm(file)
		if err != nil || !IsPicture(file) {
			t.Fatal(err)
		}
		checkTiles(t, r, tiles, want, fmt.Sprintf("%s\n%.30q %q", bytes.Join(tiles, []byte("\n")), file, r.Notes))
		if _, err := readNetpbm(file[:len(file)-5]); err == nil {
			t.Fatal("it was read though cut short")
		}
	})
}

func FuzzNetpbm(f *testing.F) {
	for _, file := range netpbmForms(bytes.Split([]byte("# ###/#   #/### #"), []byte("/"))) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := CheckLimits(file, int64(len(file))); err != nil || !IsNetpbm(file) {
			return
		}
		if r, err := readNetpbm(file); err == nil {
			checkSound(t, r.Layout, r.Maze)
		}
	})
}
