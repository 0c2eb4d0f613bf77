// Package picture is the logic of showing a maze over the picture that it was read from.
package picture

import (
	"fmt"
	"strings"

	"clew/maze/mazefile"
	"clew/maze/shape"
)

// storedOptions is how a picture was read: the version, the crop's left, top, right and bottom, the
// threshold, and 1 or 0 for insisting and for pixels as tiles. The walls' shade may follow.
const storedOptions = "1 %d %d %d %d %d %d %d"

var shadeEndings = map[mazefile.Shade]string{mazefile.Dark: " dark", mazefile.Light: " light"}

// OptionsText returns how a picture was read, to be stored with it.
func OptionsText(o mazefile.Options) string {
	flag := map[bool]int{true: 1}
	crop := o.Picture.Crop
	numbers := fmt.Sprintf(storedOptions, int(crop.Min.X), int(crop.Min.Y), int(crop.Max.X), int(crop.Max.Y),
		o.Picture.Threshold, flag[o.Picture.Insist], flag[o.PixelTiles])
	return numbers + shadeEndings[o.WallShade]
}

// ParseOptions is the inverse of OptionsText.
func ParseOptions(text string) (o mazefile.Options, ok bool) {
	var left, top, right, bottom, insist, pixels int
	_, err := fmt.Sscanf(text, storedOptions, &left, &top, &right, &bottom, &o.Picture.Threshold, &insist, &pixels)
	if err != nil {
		return o, false
	}
	o.Picture.Crop.Min = shape.Point{X: float64(left), Y: float64(top)}
	o.Picture.Crop.Max = shape.Point{X: float64(right), Y: float64(bottom)}
	o.Picture.Insist = insist == 1
	o.PixelTiles = pixels == 1
	for shade, ending := range shadeEndings {
		if strings.HasSuffix(text, ending) {
			o.WallShade = shade
		}
	}
	return o, true
}
