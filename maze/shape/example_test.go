package shape_test

import (
	"fmt"
	"log"

	"clew/maze/shape"
)

// A layout is a graph with a place for each cell.
func Example() {
	layout, err := shape.Spec{Shape: shape.Named("hex"), Size: shape.Size{W: 4, H: 3}}.Build(nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(layout.Graph.Cells(), "cells; cell", layout.Name(5), "has", len(layout.Graph.Links(5)), "neighbours")
	// Output:
	// 12 cells; cell 1,1 has 6 neighbours
}
