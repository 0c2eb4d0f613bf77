package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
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
	var files [5]strings.Builder
	png.Encode(&files[0], picture)
	jpeg.Encode(&files[1], picture, nil)
	gif.Encode(&files[2], picture, nil)
	bmp.Encode(&files[4], picture)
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
	for _, head := range []string{"II*\x00", "%PDF-1.4", "\x00\x00\x00\x18ftypavif\x00\x00\x00\x00mif1miaf"} {
		clew(t, head, "solve", "-").wantRefusal(t, "only PNG, JPEG, GIF, WebP, BMP")
	}
	clew(t, "\x00\x00\x00\x18ftypheic", "solve", "-").wantRefusal(t, "HEIC photo")
	clew(t, "RIFF\x20\x00\x00\x00WEBPVP8L", "solve", "-").wantRefusal(t, "damaged")
}

// roomsFile is a PNG of a closed box, 200 by 100, with a slanted wall that leaves a way at the bottom.
func roomsFile() string {
	picture := image.NewGray(image.Rect(0, 0, 200, 100))
	for i := range picture.Pix {
		x, y := i%200, i/200
		isBorder := min(x, y, 199-x, 99-y) < 3
		isWall := y < 70 && x-y/3 > 90 && x-y/3 < 94
		if !isBorder && !isWall {
			picture.Pix[i] = 255
		}
	}
	var file strings.Builder
	png.Encode(&file, picture)
	return file.String()
}

func TestAPictureWithoutEndsNeedsTwoPlaces(t *testing.T) {
	clew(t, roomsFile(), "solve", "-").wantRefusal(t, "--from and --to")
	clew(t, roomsFile(), "solve", "-", "--from", "5,5").wantRefusal(t, "go together")
	clew(t, "S G", "solve", "-", "--from", "5,5", "--to", "6,6").wantRefusal(t, "are for a picture")
	for _, place := range []string{"0.3,0.6", "201,5", "5", "-1%,5%", "NaN,1", "a,b"} {
		clew(t, roomsFile(), "solve", "-", "--from", place, "--to", "6,6").wantRefusal(t, "30%,60%")
	}

	solved := filepath.Join(t.TempDir(), "solved.png")
	got := clew(t, roomsFile(), "solve", "-", "--from", "25%, 30%", "--to", "150,30", "--json", "-o", solved)
	var found solution
	if err := json.Unmarshal([]byte(got.out), &found); err != nil || !found.Solved {
		t.Fatalf("%+v", got)
	}
	first, last := found.Points[0], found.Points[len(found.Points)-1]
	lowest := slices.MaxFunc(found.Points, func(a, b [2]float64) int { return cmp.Compare(a[1], b[1]) })
	if math.Hypot(first[0]-0.25, first[1]-0.3) > 0.05 || math.Hypot(last[0]-0.75, last[1]-0.3) > 0.05 || lowest[1] < 0.72 {
		t.Errorf("the route runs from %v by %v to %v", first, lowest, last)
	}
	file, _ := os.ReadFile(solved)
	drawn, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if red, green, _, _ := drawn.At(int(lowest[0]*800), int(lowest[1]*400)).RGBA(); red < 2*green || red == 0 {
		t.Error("the picture has no route")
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
