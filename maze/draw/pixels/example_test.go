package pixels_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"clew/maze/draw"
	"clew/maze/draw/pixels"
	"clew/maze/link"
)

// From link text to a solved PNG, 900 pixels wide.
func Example() {
	plan, err := link.Open("gen=kruskal&size=8x5&seed=week3")
	if err != nil {
		log.Fatal(err)
	}
	m := plan.Maze(nil)
	file := pixels.PNG(draw.PictureOf(plan.Layout, m, m.Route(nil), nil), draw.PaperPalette(), 900, nil)

	size, err := png.DecodeConfig(bytes.NewReader(file))
	fmt.Println(size.Width, size.Height, err)
	// Output:
	// 900 600 <nil>
}
