// Package picture is the logic of showing a maze over the picture that it was read from.
package picture

import (
	"fmt"
	"strconv"
	"strings"

	"clew/maze/mazefile"
)

// OptionsText returns how a picture was read, to be stored with it:
//
//	1 left top right bottom threshold insist pixels walls
func OptionsText(o mazefile.Options) string {
	flag := func(on bool) int {
		if on {
			return 1
		}
		return 0
	}
	crop, text := o.Picture.Crop, "1"
	for _, n := range []int{int(crop.Min.X), int(crop.Min.Y), int(crop.Max.X), int(crop.Max.Y), o.Picture.Threshold, flag(o.Picture.Insist), flag(o.PixelTiles)} {
		text += fmt.Sprintf(" %d", n)
	}
	return strings.Join(append([]string{text}, o.Walls...), " ")
}

// ParseOptions is the inverse of OptionsText.
func ParseOptions(text string) (o mazefile.Options, ok bool) {
	var n [8]int
	fields := strings.Fields(text)
	if len(fields) < len(n) || fields[0] != "1" {
		return o, false
	}
	for i := range n {
		var err error
		n[i], err = strconv.Atoi(fields[i])
		if err != nil {
			return o, false
		}
	}
	crop := &o.Picture.Crop
	crop.Min.X, crop.Min.Y, crop.Max.X, crop.Max.Y = float64(n[1]), float64(n[2]), float64(n[3]), float64(n[4])
	o.Picture.Threshold, o.Picture.Insist, o.PixelTiles = n[5], n[6] == 1, n[7] == 1
	if len(fields) > len(n) {
		o.Walls = fields[len(n):]
	}
	return o, true
}
