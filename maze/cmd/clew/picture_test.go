package main

import (
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"
)

func TestPicturesOpen(t *testing.T) {
	const scale = 8
	rows := strings.Split("#S###\n#   #\n### #\n#   #\n#G###", "\n")
	picture := image.NewPaletted(image.Rect(0, 0, 5*scale, 5*scale), color.Palette{color.Black, color.White})
	for i := range picture.Pix {
		if rows[i/picture.Stride/scale][i%picture.Stride/scale] != '#' {
			picture.Pix[i] = 1
		}
	}
	var files [4]strings.Builder
	png.Encode(&files[0], picture)
	jpeg.Encode(&files[1], picture, nil)
	gif.Encode(&files[2], picture, nil)
	picture.Palette[1] = color.Transparent
	png.Encode(&files[3], picture)
	for i := range files {
		if got := clew(t, files[i].String(), "solve", "-", "--json"); !strings.Contains(got.out, `"path":[1,6,7,8,13,18,17,16,21]`) {
			t.Errorf("picture %d: %+v", i, got)
		}
	}
	clew(t, files[0].String()[:60], "solve", "-").wantRefusal(t, "damaged")
}

func TestOtherPicturesAreExplained(t *testing.T) {
	for _, head := range []string{"RIFF\x00\x00\x00\x00WEBPVP8L", "BM............\x0c\x00\x00\x00\x01\x00\x01", "II*\x00", "\x00\x00\x00\x18ftypheic"} {
		clew(t, head, "solve", "-").wantRefusal(t, "only PNG, JPEG and GIF")
	}
}

// The values are those of brightness in site/src/glue/files.js, stored in a Uint8Array.
func TestBrightnessMatchesThePage(t *testing.T) {
	for c, want := range map[color.NRGBA]byte{
		{0, 0, 0, 255}: 0, {255, 255, 255, 255}: 255, {255, 0, 0, 255}: 159, {0, 0, 255, 255}: 143,
		{200, 55, 45, 255}: 145, {0, 0, 0, 0}: 255, {0, 0, 0, 128}: 127, {255, 0, 0, 100}: 217,
	} {
		if got := brightness(color.RGBA64Model.Convert(c).(color.RGBA64)); got != want {
			t.Errorf("%v: %d, want %d", c, got, want)
		}
	}
}
