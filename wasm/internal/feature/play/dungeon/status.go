package dungeon

import (
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/words"
)

// Describe says where the hero stands, in enough words to play by ear.
func (w *Walker) Describe() string {
	g := w.Game
	switch {
	case g.Won() && g.Moves() == 0:
		return "The chest is right where you start."
	case g.Won():
		return "You found the chest in " + words.Count(g.Moves(), "move", "moves") + "!"
	}
	post := w.signpost()
	var ways []string
	for _, d := range w.OpenWays() {
		ways = append(ways, d.String()+g.remarkOn(post.exit[d]))
	}
	text := "Open: " + strings.Join(ways, ", ") + "."
	if ways == nil {
		text = "Walls on every side."
	}
	if l := g.Portal(g.Cell()); l != maze.NoLink {
		text += " On the " + draw.PortalStyleOf(l.Edge()).Name + " portal"
		if g.Taken(l.Edge()) {
			text += " to " + FloorName(g.Layout.FloorOf(g.Maze.Graph.To(l))) + "."
		} else {
			text += ", not taken yet."
		}
	}
	if g.Maze.Cost(g.Cell()) > 1 {
		text += " Mud."
	}
	if len(g.hint) > 0 {
		text += " Hint: " + w.hintedWay() + "."
	}
	return text
}

// remarkOn says what can be seen one step along an exit.
func (g *Game) remarkOn(l maze.Link) string {
	beyond := g.Maze.Graph.To(l)
	switch {
	case g.IsChest(beyond):
		return " (chest)"
	case g.Portal(beyond) != maze.NoLink:
		return " (portal)"
	case Rewinds(g.State, l):
		return " (thread)"
	}
	return ""
}

func (w *Walker) hintedWay() string {
	next := w.Game.hint[0]
	if d := w.signpost().directionOf(next); d != NoDirection {
		return "go " + d.String()
	}
	return "take this portal"
}

// FloorName returns a floor, counted from 0, as players know it.
func FloorName(floor int) string { return "floor " + strconv.Itoa(floor+1) }
