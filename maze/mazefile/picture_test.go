package mazefile

import (
	"slices"
	"strings"
	"testing"

	"clew/maze"
)

// A greyPicture is the brightness of each pixel, row by row.
type greyPicture struct {
	W, H   int
	Pixels []byte
}

func readGrey(p greyPicture, options Options, pace maze.Pace) (*Reading, error) {
	var rgba []byte
	for _, grey := range p.Pixels[:p.W*p.H] {
		rgba = append(rgba, grey, grey, grey, 255)
	}
	picture, err := NewColourPicture(p.W, p.H, func(top int) []byte { return rgba[4*top*p.W:] }, pace)
	if err != nil {
		return nil, err
	}
	return picture.Read(options, pace)
}

// pictureOf draws block text, with edge(i) the pixel at which tile i begins.
func pictureOf(text string, margin int, edge func(int) int) greyPicture {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	p := greyPicture{W: edge(len(lines[0])) + 2*margin, H: edge(len(lines)) + 2*margin}
	p.Pixels = slices.Repeat([]byte{240}, p.W*p.H)
	for row, l := range lines {
		for column := range l {
			for y := edge(row); y < edge(row+1) && l[column] == '#'; y++ {
				for x := edge(column); x < edge(column+1); x++ {
					p.Pixels[(y+margin)*p.W+x+margin] = 20
				}
			}
		}
	}
	return p
}

func blurred(p greyPicture) greyPicture {
	soft := greyPicture{p.W, p.H, slices.Clone(p.Pixels)}
	for y := 1; y < p.H-1; y++ {
		for x := 1; x < p.W-1; x++ {
			sum := 0
			for i := range 9 {
				sum += int(p.Pixels[(y+i/3-1)*p.W+x+i%3-1])
			}
			soft.Pixels[y*p.W+x] = byte(sum / 9)
		}
	}
	return soft
}

func TestPicturesAtAnyScale(t *testing.T) {
	l, m := perfect(t, squareSpec(9, 6))
	text, _ := WriteBlocks(l, m, nil, nil)
	text[1], text[len(text)-3] = ' ', ' '
	blocks := strings.NewReplacer("S", " ", "G", " ").Replace(string(text))
	want := mustRead(t, blocks, Options{})
	for name, p := range map[string]greyPicture{
		"one pixel":  pictureOf(blocks, 0, func(i int) int { return i }),
		"doubled":    pictureOf(blocks, 0, func(i int) int { return 2 * i }),
		"margin":     pictureOf(blocks, 5, func(i int) int { return 7 * i }),
		"uneven":     pictureOf(blocks, 0, func(i int) int { return 47 * i / 10 }),
		"thin walls": pictureOf(blocks, 3, func(i int) int { return i/2*16 + i%2*2 }),
		"hairlines":  pictureOf(blocks, 0, func(i int) int { return i/2*10 + i%2 }),
		"smoothed":   blurred(pictureOf(blocks, 4, func(i int) int { return 8 * i })),
	} {
		if r, err := readGrey(p, Options{}, nil); err != nil || contents(r.Maze) != contents(want.Maze) || r.Scaled == (name == "one pixel") {
			t.Errorf("%s: %+v, %v", name, r, err)
		}
	}

	negative := pictureOf(blocks, 2, func(i int) int { return i })
	for i := range negative.Pixels {
		negative.Pixels[i] ^= 255
	}
	if r, _ := readGrey(negative, Options{}, nil); contents(r.Maze) != contents(want.Maze) {
		t.Errorf("a negative: %s", summary(r))
	}

	doubled := pictureOf(blocks, 0, func(i int) int { return 2 * i })
	if r, _ := readGrey(doubled, Options{PixelTiles: true}, nil); r.Layout.Size.W != doubled.W {
		t.Errorf("pixel by pixel: %s", summary(r))
	}
	if r, _ := readGrey(doubled, Options{WallShade: Light}, nil); !r.Layout.Graph.Has(0) || r.Layout.Graph.Has(1) {
		t.Errorf("light walls: %s", summary(r))
	}
}

func TestAPictureOfNothingWaitsForTaps(t *testing.T) {
	random := maze.NewRandom("", "")
	noise := greyPicture{40, 40, make([]byte, 1600)}
	for i := range noise.Pixels {
		noise.Pixels[i] = byte(random.Below(256))
	}
	for name, p := range map[string]greyPicture{"one shade": {4, 4, make([]byte, 16)}, "one pixel": {1, 1, []byte{9}}, "noise": noise} {
		if r, err := readGrey(p, Options{}, nil); err != nil || !r.Overlay.NeedsTaps {
			t.Errorf("%s: %+v, %v", name, r, err)
		}
	}
	if _, err := readGrey(greyPicture{}, Options{}, nil); err == nil || !strings.Contains(err.Error(), "empty") {
		t.Error(err)
	}
}
