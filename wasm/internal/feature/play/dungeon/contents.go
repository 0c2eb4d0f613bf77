package dungeon

import (
	"clew/maze"
	"clew/maze/link"
	"clew/maze/minotaur"
	"clew/maze/settings"
)

// contents are what a dungeon holds besides its maze. They never change, and all its games share them.
type contents struct {
	// Key i lies on keys[i] and opens doors[i].
	keys  []maze.Cell
	doors []maze.Link
	// items are the oil, scraps and gems.
	items map[maze.Cell]Kind
	gems  int
	// draughty is set where the flame shows the way.
	draughty bool
	// toChest is, by set of keys held and then by cell, the moves to the nearest chest, or -1.
	toChest []int32
	// board is nil unless there is a Minotaur, who starts on lair.
	board *minotaur.Board
	lair  maze.Cell
}

// Open returns a new game in the dungeon that s describes, whose maze is plan's. It
// refuses keys that s asks for and the maze cannot hold; those of a level give way.
func Open(plan *link.Plan, s settings.Settings, pace maze.Pace) (*Game, error) {
	seed, in := s.Get(settings.Seed), &contents{}
	if plan.Puzzle != nil {
		m := plan.Maze(pace)
		in.board, in.lair = minotaur.NewBoard(m, pace), plan.Puzzle.Minotaur
		in.measure(m, pace)
		return newGame(plan.Layout, m, 0, in), nil
	}
	for keys := s.Int(settings.Keys); keys > 0; keys-- {
		why := in.placeKeys(plan, keys, maze.NewRandom(seed, "keys"), pace)
		if why == "" {
			break
		}
		if s.Has(settings.Keys) {
			return nil, settings.Keys.Refuse(s.Get(settings.Keys), why)
		}
	}
	m := plan.Maze(pace)
	in.draughty = s.Int(settings.Version) >= 2
	if in.draughty {
		in.placeItems(m, plan.Layout.Floors, maze.NewRandom(seed, "items"), pace)
	}
	in.measure(m, pace)
	return newGame(plan.Layout, m, s.Int(settings.Light), in), nil
}

// Generate is [Open] for settings whose maze has yet to be made. It runs no student's code.
func Generate(s settings.Settings, pace maze.Pace) (*Game, error) {
	plan, err := link.New(s, link.Options{Pace: pace})
	if err != nil {
		return nil, err
	}
	return Open(plan, s, pace)
}

// measure fills toChest by a breadth-first search over cells and sets of keys, backwards from the chests.
func (in *contents) measure(m *maze.Maze, pace maze.Pace) {
	g := m.Graph
	if len(in.keys) == 0 {
		in.toChest = g.Distances(m.Open, m.Goals, pace)
		return
	}
	in.toChest = make([]int32, g.Cells()<<len(in.keys))
	for i := range in.toChest {
		in.toChest[i] = -1
	}
	var queue []int32
	reach := func(c maze.Cell, held keySet, moves int32) {
		if at := int(held)*g.Cells() + int(c); in.toChest[at] < 0 && held.hasAll(in.keyOn(c)) {
			in.toChest[at], queue = moves, append(queue, int32(at))
		}
	}
	for held := range keySet(1) << len(in.keys) {
		for _, chest := range m.Goals {
			reach(chest, held, 0)
		}
	}
	for i := 0; i < len(queue); i++ {
		pace.At(i)
		at := int(queue[i])
		c, held := maze.Cell(at%g.Cells()), keySet(at/g.Cells())
		for _, l := range g.Links(c) {
			// A key that lies here may have been picked up just now, or before.
			for _, before := range [...]keySet{held, held &^ in.keyOn(c)} {
				if m.Open[l.Edge()] && before.hasAll(in.keyFor(l.Edge())) {
					reach(g.To(l), before, in.toChest[at]+1)
				}
			}
		}
	}
}

// addTo adds the contents to a dungeon's fingerprint. A dungeon with none adds nothing.
func (in *contents) addTo(sum *digest) {
	for i, key := range in.keys {
		sum.add(int(key))
		sum.add(int(in.doors[i]))
	}
	if in.draughty {
		total := 1 // a sum, since a map has no order
		for c, kind := range in.items {
			total += int(c) * int(kind)
		}
		sum.add(total)
	}
	if in.board != nil {
		sum.add(int(in.lair))
	}
}
