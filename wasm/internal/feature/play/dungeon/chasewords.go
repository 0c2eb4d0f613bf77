package dungeon

import (
	"strings"

	"clew/maze"
	"clew/maze/words"
)

// offsetTo returns how many cells of a square maze c is to the right of the hero, and below.
func (g *Game) offsetTo(c maze.Cell) (dx, dy int) {
	width := g.Layout.Size.W
	return int(c)%width - int(g.Cell())%width, int(c)/width - int(g.Cell())/width
}

// offsetOf says where a cell of a square maze is from the hero, as "2 cells up and 1 cell to the left".
func (g *Game) offsetOf(c maze.Cell) string {
	var parts []string
	add := func(n int, less, more string) {
		if n < 0 {
			more = less
		}
		if n != 0 {
			parts = append(parts, words.Count(abs(n), "cell", "cells")+" "+more)
		}
	}
	dx, dy := g.offsetTo(c)
	add(dy, "up", "down")
	add(dx, "to the left", "to the right")
	return strings.Join(parts, " and ")
}

// DescribeOutlooks says what the Minotaur would do after each move.
func (g *Game) DescribeOutlooks() string {
	wayOf := func(l maze.Link) string {
		dx, dy := g.Bearing(l)
		return Toward(dx, dy, 4).String()
	}
	// Moves that he answers alike share a sentence.
	var answers []string
	moves := map[string][]string{}
	for _, o := range g.Outlooks() {
		move, answer, at := "wait", "he does not move", g.Minotaur()
		if o.Move != Wait {
			move = "go " + wayOf(o.Move)
		}
		for i, step := range o.Steps {
			if way := wayOf(g.Maze.Graph.Between(at, step)); i == 0 {
				answer = "he goes " + way
			} else {
				answer += " and " + way
			}
			at = step
		}
		if o.Caught {
			answer = "he catches you"
		} else if g.IsChest(o.Hero) {
			answer = "you win"
		}
		if moves[answer] == nil {
			answers = append(answers, answer)
		}
		moves[answer] = append(moves[answer], move)
	}
	for i, answer := range answers {
		answers[i] = "If you " + words.Either(moves[answer]) + ", " + answer + "."
	}
	return strings.Join(answers, " ")
}
