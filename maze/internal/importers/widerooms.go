package importers

import (
	"fmt"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
)

// wideRooms claims thin walls that are drawn with a wall tile, round rooms too wide to be tiles:
//
//	#########
//	#       #
//	#   #####
func wideRooms(t *mazetext.Text) (read func() error) {
	if t.Draft.Choices.NarrowTiles {
		return nil
	}
	trial := *t // finding the body leaves lines out
	b, err := trial.FindBody()
	if err != nil || b.Ends != nil || b.HasSize() {
		return nil
	}
	posts, found := mazegrid.FindPosts(t.Draft, b.Rows)
	if !found {
		return nil
	}
	return func() error {
		*t = trial
		t.Draft.WideTiles = true
		t.Draft.Guess(fmt.Sprintf("The rooms are %d characters wide, so each was taken as one cell, with thin walls.", posts.Across-1))
		return posts.Read(t)
	}
}
