package worksheet

import (
	"slices"

	"clew/maze/settings"
	"clew/maze/words"
)

// Summary says what will be printed, and anything about it that may be a surprise.
func (s *Worksheet) Summary() string {
	text := words.Count(len(s.Picks), "maze", "mazes") + " on " + words.Count(s.PuzzlePages(), "page", "pages")
	if s.Pages() > s.PuzzlePages() {
		text += ", then " + words.Count(s.SetPages(), "page", "pages") + " of answers"
	}
	if s.Photo != nil {
		return text + ". It is printed as its picture."
	}
	var moves, turns []int
	for _, pick := range s.Picks {
		moves, turns = append(moves, pick.Moves), append(turns, pick.WrongTurns)
	}
	route := between(moves, "move", "moves") + " and passes " + between(turns, "wrong turn", "wrong turns") + "."
	switch {
	case slices.Min(moves) < 0:
		text += ". There is no way from the start to the finish."
	case len(s.Picks) > 1:
		text += ". Each route takes " + route
	default:
		text += ". The route takes " + route
	}
	note := func(when bool, sentence string) {
		if when {
			text += " " + sentence
		}
	}
	note(len(s.Picks) < Count(s.Settings), "Clew found no more different mazes of this size. Try a larger size.")
	note(len(s.Names) > s.SetPages(), "Some students have the same sheet.")
	note(s.Names != nil && len(s.Names) < s.SetPages(), "The last pages have no name.")
	note(s.Cell < pencilCell, "Cells are only "+millimetres(s.Cell)+" wide, so use a sharp pencil.")
	note(s.Theme.Traveller != "" && !s.Illustrated(), "There is no room for pictures.")
	note(!s.Unabridged, "The settings do not fit in the small print, so keep the link or save the maze.")
	note(s.Unabridged && s.Settings.Get(settings.SmallPrint) == "qr" && s.Home == "",
		"Clew was opened from a file, so the QR codes hold the settings but no address.")
	return text
}

// between gives a range, as in "3 to 5 moves".
func between(numbers []int, one, many string) string {
	least, most := slices.Min(numbers), slices.Max(numbers)
	if least == most {
		return words.Count(most, one, many)
	}
	return words.Number(least) + " to " + words.Count(most, one, many)
}
