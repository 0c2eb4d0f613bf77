// Package dungeontest makes games for tests.
package dungeontest

import (
	"slices"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
)

// A Failer is a test that can be ended.
type Failer interface{ Fatal(args ...any) }

// Game returns the game that settings text describes in view=play, by the first rules unless it has v=2.
func Game(t Failer, text string) *dungeon.Game {
	s, _, err := settings.Settings{}.Merge("v=1&view=play&" + text)
	if err != nil {
		t.Fatal(err)
	}
	g, err := dungeon.Generate(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Tampered returns g after the same moves in a maze that differs wherever the player
// has not seen: walls, mud and chests. It is for a dungeon that holds nothing else.
func Tampered(g *dungeon.Game) *dungeon.Game {
	m, graph := *g.Maze, g.Maze.Graph
	hidden := func(c maze.Cell) bool { return g.Sight(c) == dungeon.Hidden }
	m.Open, m.Mud, m.Goals = slices.Clone(m.Open), make([]bool, graph.Cells()), nil
	for e := range maze.Edge(graph.Edges()) {
		if hidden(graph.From(e.Link())) && hidden(graph.To(e.Link())) {
			m.Open[e] = !m.Open[e]
		}
	}
	sides := shape.SideReader{Layout: g.Layout}
	for _, c := range g.Seen() {
		for _, side := range sides.Sides(c) {
			if tunnel := side.Beneath; tunnel != maze.NoLink { // seen from the bridge above it
				m.Open[tunnel.Edge()] = g.Maze.Open[tunnel.Edge()]
			}
		}
	}
	for c := range maze.Cell(graph.Cells()) {
		m.Mud[c] = hidden(c) != (g.Maze.Cost(c) > 1)
		if hidden(c) != g.IsChest(c) {
			m.Goals = append(m.Goals, c)
		}
	}
	tampered := dungeon.New(g.Layout, &m, g.Light, nil)
	for _, l := range g.Walk() {
		tampered.Move(l)
	}
	return tampered
}
