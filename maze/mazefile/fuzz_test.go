package mazefile

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/reading"
	"clew/maze/shape"
	"clew/maze/textfile"
)

func FuzzRead(f *testing.F) {
	for _, form := range forms {
		f.Add([]byte(rows(form.text)), uint8(0))
	}
	small := bytes.Split([]byte("#S###/#   #/### #/#   #/#G###"), []byte("/"))
	for _, w := range writers {
		f.Add([]byte(w.write(small)), uint8(0))
	}
	f.Add([]byte(rows("#S###/#xx #/###G#/path: (1,0) (1,1) (2,1)//3 5/#####/#S G#/#####/RR")), uint8(0x20))
	f.Add([]byte(frozenSaved), uint8(0))
	f.Add([]byte(foldedTitle+rows("/#####/#S G#/#####")), uint8(0))
	f.Add(StampSVG([]byte("<svg>"), frozenMaze), uint8(0))
	f.Add(StampPNG([]byte(pngMagic+string(make([]byte, 25))), frozenMaze), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		options := Options{Lenient: choice&1 != 0, Order: Order(choice >> 1 & 3 % 3)}
		options.Maze = int(choice >> 5 & 1)
		options.Roles = []map[string]Role{
			nil, {"#": Floor, " ": Start}, {"0": Goal, "1": Mud}, {"S": Wall, "x": Goal},
			nil, {"#": Floor}, {"0": Wall, "1": Floor}, {" ": Wall, "#": Wall},
		}[choice>>6|choice>>1&4]
		checkRead(t, data, options)
	})
}

func checkRead(t *testing.T, data []byte, options Options) {
	r, err := Read(data, options, nil)
	if err != nil {
		if len(textfile.Decode(data)) > 0 && strings.Contains(err.Error(), "is empty") {
			t.Fatal(err)
		}
		return
	}
	checkSound(t, r.Layout, r.Maze)
	for i := 1; i < len(r.Route); i++ {
		if !reading.IsPassage(r.Maze, r.Route[i-1], r.Route[i]) {
			t.Fatalf("move %d of the file's route is through a wall", i)
		}
	}
	for _, check := range r.Checks {
		if int(max(check.Cell, check.Next)) >= r.Maze.Graph.Cells() {
			t.Fatalf("%+v is outside the maze", check)
		}
	}
}

// FuzzWallBits keeps to the digits and sizes of the two forms, which FuzzRead would seldom hit.
func FuzzWallBits(f *testing.F) {
	f.Add([]byte("\x0b\x09\x05\x03\x0c\x06\x0d\x02\x0d\x05\x05\x06"), uint8(3), "0,0\n3,0\nSENEE")
	f.Fuzz(func(t *testing.T, rooms []byte, width uint8, after string) {
		var hex []byte
		for row := range slices.Chunk(rooms, int(width%20)+1) {
			for _, room := range row {
				hex = append(hex, "0123456789ABCDEF"[room&15])
			}
			hex = append(hex, '\n')
		}
		checkRead(t, append(hex, "\n"+after...), Options{Order: Order(width % 3)})
		maz := make([]byte, 256)
		for i := range maz {
			maz[i] = mazegrid.AllWalls
			if i < len(rooms) {
				maz[i] = rooms[i]
			}
		}
		checkRead(t, maz, Options{})
	})
}

func FuzzReadSaved(f *testing.F) {
	f.Add(frozenSaved)
	f.Fuzz(func(t *testing.T, text string) {
		r, err := ReadSaved(iotest.HalfReader(strings.NewReader(text)), Options{}, nil)
		if err != nil {
			return
		}
		// Any control character passes as a space.
		object := strings.Map(func(c rune) rune { return max(c, ' ') }, text[strings.Index(text, "{"):])
		checkSound(t, r.Layout, r.Maze)
		if !json.Valid([]byte(object)) {
			t.Fatal("this is not JSON")
		}
	})
}

func FuzzReadPicture(f *testing.F) {
	f.Add(pictureOf(rows("# ###/#   #/### #"), 1, func(i int) int { return 3 * i }).Pixels, uint8(16))
	f.Fuzz(func(t *testing.T, pixels []byte, width uint8) {
		w := int(width) + 1
		if r, err := readGrey(greyPicture{w, len(pixels) / w, pixels}, Options{}, nil); err == nil {
			checkSound(t, r.Layout, r.Maze)
		}
	})
}

func FuzzUnpack(f *testing.F) {
	f.Add(frozenMaze)
	f.Add(frozenWeave)
	f.Fuzz(func(t *testing.T, text string) {
		if l, m, err := Unpack(text, nil); err == nil {
			checkSound(t, l, m)
		}
	})
}

func FuzzUnpackMask(f *testing.F) {
	f.Add(frozenMask, uint8(3), uint8(5))
	f.Add(PackMask(shape.Named("circle"), shape.Size{W: 1, H: 1}, []bool{false}, nil), uint8(0), uint8(5))
	f.Fuzz(func(t *testing.T, text string, which, n uint8) {
		s, size := shape.All()[int(which)%len(shape.All())], shape.Size{W: int(n%20) + 1, H: int(n%20) + 1}
		if absent, err := UnpackMask(text, s, size, nil); err == nil && len(absent) != s.Cells(size) {
			t.Fatalf("%d flags for %d cells", len(absent), s.Cells(size))
		}
	})
}
