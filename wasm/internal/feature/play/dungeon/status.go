package dungeon

import (
	"fmt"
	"slices"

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
	case g.Caught() && g.toldLost:
		return "The Minotaur has caught you. Hint: undo " + words.Count(g.UndosNeeded(), "move", "moves") + "."
	case g.Caught():
		return "The Minotaur has caught you. Undo, and try another way."
	}
	post := w.signpost()
	var ways []string
	doors := ""
	for _, d := range w.OpenWays() {
		if e := post.exit[d].Edge(); g.Locked(e) {
			doors += " The " + KeyNames[g.DoorAt(e)] + " door " + d.Place() + " is locked."
		} else {
			ways = append(ways, d.String()+g.remarkOn(post.exit[d]))
		}
	}
	text := "There is no way out of here."
	if ways != nil {
		text = "You can go " + words.Either(ways) + "."
	}
	text += doors
	if l := g.Portal(g.Cell()); l != maze.NoLink {
		text += " You are on the " + draw.PortalStyleOf(l.Edge()).Name + " portal"
		if g.Taken(l.Edge()) {
			text += " to " + FloorName(g.Layout.FloorOf(g.Maze.Graph.To(l))) + "."
		} else {
			text += ", which you have not taken yet."
		}
	}
	if g.Maze.Cost(g.Cell()) > 1 {
		text += " You are in mud."
	}
	if draught := g.Draught(w.Compass); draught.Towards.Kind != Nothing {
		text += " " + draught.String()
	}
	if g.HasMinotaur() {
		text += " The Minotaur is " + g.offsetOf(g.Minotaur()) + ". The chest is " + g.offsetOf(g.Maze.Goals[0]) + "."
	}
	if len(g.hint) > 0 {
		text += " Hint: " + w.hintedWay() + "."
	} else if g.toldLost {
		text += " Hint: you cannot win from here. Undo " + words.Count(g.UndosNeeded(), "move", "moves") + "."
	}
	return text
}

// News says what the last move found, opened or showed, with a space after it, or returns "".
func (g *Game) News() (news string) {
	for door := range g.doors {
		if g.Moves() > 0 && g.openedAt[door] == g.Moves() {
			news = "You unlock the " + KeyNames[door] + " door. "
		}
	}
	switch found := g.FoundBy(g.Moves()); {
	case found.Kind == Key:
		news += "You found the " + found.Name() + "! "
	case found.Kind == Gem:
		news += "You found a gem! You have " + words.Number(g.gemsFound) + " of " + words.Number(g.gems) + ". "
	case found.Kind == Oil:
		news += "You found oil! Your light goes round corners for " + words.Count(g.OilLeft(), "move", "moves") + ". "
	case found.Kind == Scrap && g.scrapShowed == 0:
		news += "You found a scrap of map, but it shows nothing new. "
	case found.Kind == Scrap:
		news += "You found a scrap of map! It adds " + words.Count(g.scrapShowed, "cell", "cells") + " to your map. "
	case g.oilUntil > 0 && g.oilUntil == g.Moves():
		news += "The oil is used up. "
	}
	return news + g.describeSighting()
}

// describeSighting says where the torch has just shown a key or an item. One next to the
// hero is named with its exit instead.
func (g *Game) describeSighting() string {
	for _, t := range g.noticed[g.noticedBefore:] {
		if g.Sight(t.Cell) != Lit || t.Cell == g.Cell() || slices.ContainsFunc(g.Exits(g.Cell()), func(l maze.Link) bool { return g.Maze.Graph.To(l) == t.Cell }) {
			continue
		}
		article, where := [...]string{Gem: "a ", Oil: "some ", Scrap: "a ", Key: "the "}[t.Kind], "nearby"
		here, there := g.Layout.Centre(g.Cell()), g.Layout.Centre(t.Cell)
		if !g.Layout.Shape.Solid {
			where = Toward(there.X-here.X, there.Y-here.Y, 8).Place()
		}
		return "You see " + article + t.Name() + " " + where + ". "
	}
	return ""
}

// remarkOn says what can be seen one step along an exit.
func (g *Game) remarkOn(l maze.Link) string {
	beyond := g.Maze.Graph.To(l)
	switch {
	case g.isShut(l.Edge()):
		return " (" + KeyNames[g.DoorAt(l.Edge())] + " door)"
	case beyond == g.Minotaur():
		return " (Minotaur)"
	case g.IsChest(beyond):
		return " (chest)"
	case g.ThingOn(beyond).Kind != Nothing:
		return " (" + g.ThingOn(beyond).Name() + ")"
	case g.Portal(beyond) != maze.NoLink:
		return " (portal)"
	case Rewinds(g.State, l) && !g.HasMinotaur():
		return " (the way back)"
	}
	return ""
}

func (w *Walker) hintedWay() string {
	next := w.Game.hint[0]
	if next == Wait {
		return "wait"
	}
	if d := w.signpost().directionOf(next); d != NoDirection {
		return "go " + d.String()
	}
	return "take this portal"
}

// FloorName returns a floor, counted from 0, as players know it.
func FloorName(floor int) string { return fmt.Sprintf("floor %d", floor+1) }
