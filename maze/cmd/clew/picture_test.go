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

// The picture is stored each way that a camera may store it, and must always open upright.
func TestJPEGsAreTurnedUpright(t *testing.T) {
	const scale = 8
	rows := strings.Split("# #####\n#     #\n##### #\n#     #\n### ###", "\n")
	w, h := 7*scale, 5*scale
	// Where the upright pixel x, y is stored, from the Exif standard's table of orientations.
	for i, stored := range []func(x, y int) (int, int){
		func(x, y int) (int, int) { return x, y },
		func(x, y int) (int, int) { return w - 1 - x, y },
		func(x, y int) (int, int) { return w - 1 - x, h - 1 - y },
		func(x, y int) (int, int) { return x, h - 1 - y },
		func(x, y int) (int, int) { return y, x },
		func(x, y int) (int, int) { return y, w - 1 - x },
		func(x, y int) (int, int) { return h - 1 - y, w - 1 - x },
		func(x, y int) (int, int) { return h - 1 - y, x },
	} {
		picture := image.NewGray(image.Rect(0, 0, w, h))
		if i >= 4 {
			picture = image.NewGray(image.Rect(0, 0, h, w))
		}
		for j := range w * h {
			if x, y := stored(j%w, j/w); rows[j/w/scale][j%w/scale] != '#' {
				picture.SetGray(x, y, color.Gray{255})
			}
		}
		var file strings.Builder
		jpeg.Encode(&file, picture, nil)
		turned := file.String()[:2] + exifSegment(byte(i+1)) + file.String()[2:]
		if got := clew(t, turned, "solve", "-", "--json"); !strings.Contains(got.out, `"path":[1,8,9,10,11,12,19,26,25,24,31]`) {
			t.Errorf("orientation %d: %+v", i+1, got)
		}
	}
}

func exifSegment(orientation byte) string {
	return "\xff\xe1\x00\x1eExif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00"
}

func FuzzOrientation(f *testing.F) {
	f.Add([]byte("\xff\xd8" + exifSegment(6)))
	f.Fuzz(func(_ *testing.T, data []byte) { orientation(data) })
}
