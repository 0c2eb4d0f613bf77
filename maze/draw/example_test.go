package draw_test

import (
	"fmt"
	"log"
	"strings"

	"clew/maze/draw"
	"clew/maze/link"
)

// From link text to a solved SVG.
func Example() {
	plan, err := link.Open("gen=kruskal&size=8x5&seed=week3")
	if err != nil {
		log.Fatal(err)
	}
	m := plan.Maze(nil)
	svg := draw.SVG(draw.PictureOf(plan.Layout, m, m.Route(nil), nil), draw.PaperPalette(), nil)
	fmt.Println(svg[:strings.Index(svg, " fill")])
	// Output:
	// <svg xmlns="http://www.w3.org/2000/svg" width="216" height="144"
}
