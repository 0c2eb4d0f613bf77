package words_test

import (
	"fmt"
	"log"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
)

// Narrate fills in the sentence of an event.
func Example() {
	layout, err := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: 4, H: 4}}.Build(nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words.Plain(words.Narrate("Cell {cell} is {n:move|moves} away.", maze.Step{Cell: 6, N: 1200}, layout, nil)))
	// Output:
	// Cell 2,1 is 1,200 moves away.
}
