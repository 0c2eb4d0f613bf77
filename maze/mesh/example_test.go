package mesh_test

import (
	"bytes"
	"fmt"
	"log"

	"clew/maze/link"
	"clew/maze/mesh"
)

// A solid can be written for a 3D printer.
func Example() {
	plan, err := link.Open("shape=cube&size=3&seed=week3")
	if err != nil {
		log.Fatal(err)
	}
	m := plan.Maze(nil)
	var stl bytes.Buffer
	mesh.New(plan.Layout, nil).WriteSTL(m.State(), m.Start, m.Goals, func(part []byte, _ int) { stl.Write(part) }, nil)
	fmt.Printf("%.25s\n", &stl)
	// Output:
	// Clew maze, in millimetres
}
