package dungeon_test

import (
	"slices"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// This file restates the rules, and searches forwards by them. It reads only where things are.

type place struct {
	hero, minotaur maze.Cell
	keys           uint8
}

func minotaurStep(m *maze.Maze, width, at, hero maze.Cell) maze.Cell {
	open := func(to maze.Cell) bool { return m.Open[m.Graph.Between(at, to).Edge()] }
	switch {
	case hero%width < at%width && open(at-1):
		return at - 1
	case hero%width > at%width && open(at+1):
		return at + 1
	case hero/width < at/width && open(at-width):
		return at - width
	case hero/width > at/width && open(at+width):
		return at + width
	}
	return at
}

// successors lists where each move leads, except those that are caught.
func successors(g *dungeon.Game, from place) (places []place) {
	m := g.Maze
	var cells []maze.Cell
	for _, l := range m.Graph.Links(from.hero) {
		door := max(slices.Index(g.Doors(), l), slices.Index(g.Doors(), l.Back()))
		if m.Open[l.Edge()] && (door < 0 || from.keys>>door&1 == 1) {
			cells = append(cells, m.Graph.To(l))
		}
	}
	if from.minotaur != maze.NoCell {
		cells = append(cells, from.hero)
	}
	for _, c := range cells {
		to := place{c, from.minotaur, from.keys}
		if key := slices.Index(g.Keys(), c); key >= 0 {
			to.keys |= 1 << key
		}
		for step := 0; step < 2 && to.minotaur != maze.NoCell && !m.IsGoal(c); step++ {
			to.minotaur = minotaurStep(m, maze.Cell(g.Layout.Size.W), to.minotaur, c)
		}
		if to.minotaur != c {
			places = append(places, to)
		}
	}
	return places
}

// search returns the fewest moves that win, or -1, and all the keys that can be fetched without winning.
func search(g *dungeon.Game, from place) (fewest int, keys uint8) {
	cells := g.Maze.Graph.Cells()
	// A game has keys or a Minotaur, never both.
	index := func(p place) int { return (int(p.keys)+int(p.minotaur)+1)*cells + int(p.hero) }
	moves := make([]int32, cells*16)
	if from.minotaur != maze.NoCell {
		moves = make([]int32, cells*(cells+1))
	}
	fewest, moves[index(from)] = -1, 1
	for queue := []place{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		keys |= at.keys
		if g.Maze.IsGoal(at.hero) {
			if fewest < 0 {
				fewest = int(moves[index(at)]) - 1
			}
			continue
		}
		for _, to := range successors(g, at) {
			if moves[index(to)] == 0 {
				moves[index(to)], queue = moves[index(at)]+1, append(queue, to)
			}
		}
	}
	return fewest, keys
}

func fewestMoves(g *dungeon.Game) int {
	fewest, _ := search(g, place{hero: g.Maze.Start, minotaur: g.MinotaurAfter(0)})
	return fewest
}
