// Package picture is the logic of showing a maze over the picture that it was read from.
package picture

import (
	"encoding/json"
	"fmt"
	"strings"

	"clew/maze/mazefile"
	"clew/maze/shape"
)

// stored is how a picture was read, as version 2 keeps it: "2 " and this as JSON.
type stored struct {
	// Crop is the left, top, right and bottom.
	Crop      [4]float64     `json:"crop,omitzero"`
	Threshold int            `json:"threshold,omitzero"`
	Pixels    bool           `json:"pixels,omitzero"`
	Walls     string         `json:"walls,omitzero"`
	Taps      [][2]float64   `json:"taps,omitempty"`
	Strokes   []storedStroke `json:"strokes,omitempty"`
}

type storedStroke struct {
	Wall   bool         `json:"wall"`
	Radius float64      `json:"radius"`
	Points [][2]float64 `json:"points"`
}

var shadeNames = map[mazefile.Shade]string{mazefile.Dark: "dark", mazefile.Light: "light"}

// OptionsText returns how a picture was read, to be stored with it.
func OptionsText(o mazefile.Options) string {
	crop := o.Picture.Crop
	s := stored{
		Crop: [4]float64{crop.Min.X, crop.Min.Y, crop.Max.X, crop.Max.Y}, Threshold: o.Picture.Threshold,
		Pixels: o.PixelTiles, Walls: shadeNames[o.WallShade], Taps: pairs(o.Picture.Taps),
	}
	for _, stroke := range o.Picture.Strokes {
		s.Strokes = append(s.Strokes, storedStroke{stroke.Wall, stroke.Radius, pairs(stroke.Points)})
	}
	text, _ := json.Marshal(s) // every number in it is finite
	return "2 " + string(text)
}

// ParseOptions is the inverse of OptionsText, and reads version 1 too.
func ParseOptions(text string) (o mazefile.Options, ok bool) {
	var s stored
	switch version, rest, _ := strings.Cut(text, " "); version {
	case "1":
		s, ok = parseVersion1(rest)
	case "2":
		ok = json.Unmarshal([]byte(rest), &s) == nil
	}
	if !ok {
		return o, false
	}
	o.PixelTiles = s.Pixels
	o.Picture = mazefile.PictureOptions{Threshold: s.Threshold, Taps: points(s.Taps)}
	o.Picture.Crop = shape.Rect{Min: shape.Point{X: s.Crop[0], Y: s.Crop[1]}, Max: shape.Point{X: s.Crop[2], Y: s.Crop[3]}}
	for _, stroke := range s.Strokes {
		o.Picture.Strokes = append(o.Picture.Strokes, mazefile.Stroke{Wall: stroke.Wall, Radius: stroke.Radius, Points: points(stroke.Points)})
	}
	for shade, name := range shadeNames {
		if s.Walls == name {
			o.WallShade = shade
		}
	}
	return o, true
}

// parseVersion1 reads the crop, the threshold, and 1 or 0 for insisting and for pixels as tiles. The walls' shade may follow.
func parseVersion1(text string) (s stored, ok bool) {
	var insist, pixels int
	n, _ := fmt.Sscan(text, &s.Crop[0], &s.Crop[1], &s.Crop[2], &s.Crop[3], &s.Threshold, &insist, &pixels, &s.Walls)
	s.Pixels = pixels == 1
	return s, n >= 7
}

func pairs(points []shape.Point) (pairs [][2]float64) {
	for _, p := range points {
		pairs = append(pairs, [2]float64{p.X, p.Y})
	}
	return pairs
}

func points(pairs [][2]float64) (points []shape.Point) {
	for _, p := range pairs {
		points = append(points, shape.Point{X: p[0], Y: p[1]})
	}
	return points
}
