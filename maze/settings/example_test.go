package settings_test

import (
	"fmt"
	"log"

	"clew/maze/settings"
)

// Settings come from text or a whole link, and have one spelling.
func Example() {
	s, err := settings.Parse("index.html#GEN=Kruskal&size=30×20")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.With(settings.Seed, "week 3").Link())
	_, err = s.Set(settings.Loops, "150")
	fmt.Println(err)
	// Output:
	// v=1&size=30x20&gen=kruskal&seed=week+3
	// the loops setting cannot be “150”: it takes a whole number from 0 to 100
}
