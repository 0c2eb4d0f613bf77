package mazefile_test

import (
	"fmt"
	"log"

	"clew/maze/mazefile"
)

// Read tells the form of a file from its content.
func Example() {
	reading, err := mazefile.Read([]byte("+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+"), mazefile.Options{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	text, err := mazefile.WriteBlocks(reading.Layout, reading.Maze, reading.Maze.Route(nil), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(text))
	// Output:
	// #####
	// #S..#
	// ###.#
	// #G..#
	// #####
}
