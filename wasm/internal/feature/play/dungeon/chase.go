package dungeon

import (
	"slices"

	"clew/maze"
)

// Wait is the move of standing still for a turn. It is only for a game with a Minotaur.
const Wait maze.Link = -2

// HasMinotaur reports whether the game is a puzzle with a Minotaur, in a maze that is all lit.
func (in *contents) HasMinotaur() bool { return in.board != nil }

// Minotaur returns his cell, or maze.NoCell.
func (g *Game) Minotaur() maze.Cell { return g.MinotaurAfter(g.Moves()) }

// MinotaurAfter returns his cell after some of the moves so far, or maze.NoCell.
func (g *Game) MinotaurAfter(moves int) maze.Cell {
	if !g.HasMinotaur() {
		return maze.NoCell
	}
	return g.chase[moves]
}

// Caught reports whether the hero shares the Minotaur's cell. Only Undo then helps.
func (g *Game) Caught() bool { return g.Minotaur() == g.Cell() }

// minotaurSteps returns the cells that he steps to, none to two, once the hero is on a cell.
func (g *Game) minotaurSteps(from, hero maze.Cell) (steps []maze.Cell) {
	for len(steps) < 2 && !g.IsChest(hero) {
		to := g.board.Step(from, hero)
		if to == from {
			break
		}
		steps, from = append(steps, to), to
	}
	return steps
}

// An Outlook is what the Minotaur would do after one of the hero's moves.
type Outlook struct {
	// Move may be Wait. It takes the hero to Hero.
	Move   maze.Link
	Hero   maze.Cell
	Steps  []maze.Cell
	Caught bool
}

// Outlooks returns what follows each move that the hero can make, with waiting last.
func (g *Game) Outlooks() (outlooks []Outlook) {
	if !g.HasMinotaur() || g.Won() || g.Caught() {
		return nil
	}
	for _, l := range append(g.Exits(g.Cell()), Wait) {
		next := g.after(g.position(), l)
		outlooks = append(outlooks, Outlook{l, next.hero, g.minotaurSteps(g.Minotaur(), next.hero), next.hero == next.minotaur})
	}
	return outlooks
}

// Undo takes back the last move of a game with a Minotaur, and reports whether it did.
func (g *Game) Undo() bool {
	last := g.Moves() - 1
	if !g.HasMinotaur() || last < 0 || g.Won() {
		return false
	}
	if l := g.walk[last]; l != Wait {
		Spool(g.State, l.Back())
	}
	// Clipped, so that a walk handed out earlier is not overwritten.
	g.walk, g.chase = slices.Clip(g.walk[:last]), g.chase[:last+1]
	g.hint = nil
	g.toldLost = g.toldLost && g.UndosNeeded() > 0 // the hint counts down
	return true
}

// UndosNeeded returns how many moves must be taken back before the Minotaur can be beaten.
func (g *Game) UndosNeeded() (undos int) {
	for hero := g.Cell(); g.HasMinotaur() && g.board.MovesToWin(hero, g.chase[g.Moves()-undos]) < 0; undos++ {
		if l := g.walk[g.Moves()-undos-1]; l != Wait {
			hero = g.Maze.Graph.From(l)
		}
	}
	return undos
}
