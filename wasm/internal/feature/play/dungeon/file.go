package dungeon

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// This file writes a dungeon into Clew's saved file, and finds it there again.

// SavedFields returns what Play adds to the JSON of a saved maze, each field after a comma.
func (g *Game) SavedFields() string {
	var minotaur *maze.Cell
	if g.HasMinotaur() {
		minotaur = &g.lair
	}
	field := func(key string, value any) string {
		text, _ := json.Marshal(value) // numbers can always be written
		return fmt.Sprintf(",\n %q: %s", key, text)
	}
	return field("doors", g.savedDoors()) + field("keys", append([]maze.Cell{}, g.keys...)) + field("minotaur", minotaur)
}

// savedDoors returns each door as its two cells and its key.
func (g *Game) savedDoors() [][]maze.Cell {
	doors := [][]maze.Cell{}
	for key, l := range g.doors {
		a, b := g.Maze.Graph.From(l), g.Maze.Graph.To(l)
		doors = append(doors, []maze.Cell{min(a, b), max(a, b), maze.Cell(key)})
	}
	return doors
}

// OfFile returns base with the dungeon that a file was saved from, whose maze is packed. One with no doors
// and no Minotaur is only a maze, unless base is in Play. If the file has been changed, so that
// no settings give its dungeon, the reading says what was left out.
func OfFile(base settings.Settings, reading *mazefile.Reading, packed string, pace maze.Pace) (s settings.Settings, found bool) {
	saved := reading.Dungeon
	if saved == nil {
		return base, false
	}
	isOnlyAMaze := len(saved.Doors)+len(saved.Minotaur) == 0
	if isOnlyAMaze && base.Get(settings.View) != settings.PlayView {
		return base, false
	}
	from, _, _ := settings.Settings{}.Merge(saved.Link) // a link that cannot be read gives no dungeon
	from = WithDungeonOf(settings.Settings{}, from).Without(settings.Ghost)
	// A student's generator is not run for a file.
	fromWalls := withWalls(from, packed, reading.Layout.Spec, min(len(saved.Keys), len(KeyNames)))
	for _, game := range [...]settings.Settings{from, fromWalls} {
		if isDungeonOfFile(game, reading, packed, pace) {
			return WithDungeonOf(base, game).Without(settings.Step, settings.Phase), true
		}
	}
	if !isOnlyAMaze {
		reading.LeftOut = "The file has been changed since Play saved it, so its doors, keys or Minotaur were left out."
		reading.Notes = append(reading.Notes, reading.LeftOut)
	}
	return base, false
}

// Lasting returns settings that will always give g's dungeon, which s gives now. A student's generator may change.
func (g *Game) Lasting(s settings.Settings) settings.Settings {
	if s.Get(settings.Gen) != settings.Custom {
		return s
	}
	return withWalls(s, mazefile.Pack(g.Layout, g.Maze, nil), g.Layout.Spec, len(g.keys))
}

// withWalls returns s holding its maze whole. The same walls and seed give the same doors and items.
func withWalls(s settings.Settings, packed string, spec shape.Spec, keys int) settings.Settings {
	return s.Without(settings.Gen, settings.Mask).WithPacked(packed, spec).With(settings.Keys, strconv.Itoa(keys))
}

func isDungeonOfFile(s settings.Settings, reading *mazefile.Reading, packed string, pace maze.Pace) bool {
	// A small file must not make a huge maze.
	if spec, layout := s.Spec(), reading.Layout; spec.Shape != layout.Shape || spec.Size != layout.Size || spec.Floors != layout.Floors {
		return false
	}
	g, err := Generate(s, pace)
	if err != nil || mazefile.Pack(g.Layout, g.Maze, pace) != packed {
		return false
	}
	var minotaur []maze.Cell
	if g.HasMinotaur() {
		minotaur = append(minotaur, g.lair)
	}
	saved := reading.Dungeon
	return slices.Equal(saved.Doors, slices.Concat(g.savedDoors()...)) && slices.Equal(saved.Keys, g.keys) && slices.Equal(saved.Minotaur, minotaur)
}
