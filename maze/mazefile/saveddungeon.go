package mazefile

import "clew/maze"

// A Dungeon is what Play adds to a saved file. Its numbers are as the file gives them, unchecked.
type Dungeon struct {
	// Link is the settings text that made it.
	Link string
	// Doors has three numbers for each door: its two cells and its key. Minotaur has his cell, if there is one.
	Doors, Keys, Minotaur []maze.Cell
}

// savedDungeon returns nil for a file that is not from Play.
func savedDungeon(f *document) *Dungeon {
	const mostNumbers = 100 // far more than any dungeon has
	if f.field("doors").line == 0 && f.field("minotaur").line == 0 {
		return nil
	}
	numbers := func(key string) (list []maze.Cell) {
		for i, n := range f.field(key).numbers.all {
			if i == mostNumbers {
				break
			}
			list = append(list, n)
		}
		return list
	}
	return &Dungeon{Link: f.field("link").text, Doors: numbers("doors"), Keys: numbers("keys"), Minotaur: numbers("minotaur")}
}
