// Package journey is the levels that teach Play, their stars, and the player's progress.
// A level is an ordinary dungeon, so its link, its save and its solvers work as any other's.
package journey

import (
	"slices"
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/wasm/internal/feature/play/dungeon"
)

// A Level is one dungeon, chosen to teach one idea.
type Level struct {
	// name is what its stars are stored under, and begins its seed.
	name  string
	Title string
	// dungeon is its settings text, which ends with the rest of its seed.
	dungeon string
	// Its second star is for finding something, or else for using no hints. Its third is for
	// winning within some moves.
	find   dungeon.Kind
	within int
	Lesson string
}

// LevelsPerIsland is how many levels stand on each of the Islands.
const LevelsPerIsland = 4

// Islands name the parts of the journey.
var Islands = [...]string{"The way in", "Fire and shadow", "Lost and found", "Other shapes", "Deep inside", "Other worlds"}

// Levels are in the order they are played. Stored stars and shared links depend on their names and dungeons, but not on their order.
var Levels = [len(Islands) * LevelsPerIsland]Level{
	{"steps", "First steps", "size=5x3&gen=backtracker&light=5&seed=9", 0, 13,
		"A chest is hidden in the dark. Walk until you find it: use the arrow keys, or swipe."},
	{"thread", "The red thread", "size=6x5&light=4&seed=71", 0, 19,
		"Your thread shows the way back. To run to the next junction, hold Shift or tap Run."},
	{"key", "Lock and key", "v=2&size=7x5&keys=1&light=3&seed=671", 0, 28,
		"A locked door is in your way. The flame of your torch points to its key."},
	{"minotaur", "Meet the Minotaur", "v=2&minotaur=on&size=4x4&seed=2", 0, 7,
		"He takes two steps when you take one, but always towards you. Get a wall between you, and he is stuck."},

	{"draught", "Follow the flame", "v=2&size=9x7&light=3&seed=24", 0, 20,
		"The flame points to the chest. At each junction, look at which way it points."},
	{"portal", "Through the floor", "v=2&size=6x4&floors=2&light=3&seed=55", 0, 20,
		"The chest is on another floor. Stand on a portal, then press Enter or tap Take the portal."},
	{"cave", "Shadows", "size=17x13&gen=caves&ends=farthest&light=3&seed=71", 0, 33,
		"Light goes only in straight lines. The chest is in a shadow, so look behind each rock."},
	{"sideways", "Sideways first", "v=2&minotaur=on&size=5x5&seed=2", 0, 14,
		"The Minotaur goes left or right first, if that brings him nearer. Use this to lead him into a dead end."},

	{"oil", "Lamp oil", "v=2&size=9x7&light=1&seed=487", dungeon.Oil, 25,
		"Some dead ends have oil in them. Oil lets you see further for a while."},
	{"keys", "Three keys", "v=2&size=9x7&keys=3&light=3&seed=368", dungeon.Gem, 62,
		"Each key opens the door that has the same symbol. Your map shows the doors that you have seen."},
	{"scrap", "A scrap of map", "v=2&size=11x8&light=2&seed=16", dungeon.Scrap, 37,
		"Someone has left a scrap, a small piece of their map. It shows the passages near the chest."},
	{"upstairs", "The key upstairs", "v=2&size=6x5&floors=2&keys=1&light=3&seed=880", dungeon.Gem, 38,
		"Portals work in both directions. Get the key from the other floor, and come back."},

	{"hexagons", "Honeycomb", "v=2&shape=hex&size=8x7&light=3&seed=447", dungeon.Gem, 20,
		"A hexagon has six sides. To go diagonally, swipe that way or press two arrow keys together."},
	{"triangles", "Sharp corners", "v=2&shape=triangle&size=11x5&keys=1&light=3&seed=371", 0, 34,
		"A triangle has only three sides, so you cannot walk in a straight line."},
	{"circle", "The round tower", "v=2&shape=circle&size=5&ends=corners&light=3&seed=546", dungeon.Gem, 20,
		"The chest is at the centre. Go round until you find a way in."},
	{"weave", "Over and under", "v=2&shape=weave&size=8x7&light=3&seed=178", 0, 24,
		"Stairs lead under the bridges, so two passages can cross without meeting."},

	{"dark", "A dim torch", "size=7x5&light=1&seed=7", 0, 22,
		"This torch lights only one step. A dot on your map marks each way that you have not tried."},
	{"wait", "Stand still", "v=2&minotaur=on&size=5x5&seed=71", 0, 14,
		"Sometimes it is best not to move. Choose Wait, and let the Minotaur walk into the trap."},
	{"crow", "The long way round", "v=2&size=8x6&light=3&seed=139", 0, 27,
		"The flame points straight through walls. Sometimes you must first walk away from the chest."},
	{"labyrinth", "The labyrinth", "v=2&minotaur=on&size=7x7&seed=4", 0, 32,
		"You must trap the Minotaur more than once. You can undo as many moves as you like."},

	{"mazes", "A maze of mazes", "v=2&size=7x5&floors=2&regions=2&light=3&seed=590", 0, 37,
		"Each floor has parts that are joined only by portals. To cross this floor, you must leave it and come back."},
	{"cube", "The cube", "v=2&shape=cube&size=4&light=5&seed=26", dungeon.Gem, 31,
		"This maze has no outer wall. Walk over an edge, and the cube turns under you."},
	{"sphere", "The sphere", "v=2&shape=sphere&size=3&keys=1&light=3&seed=5", 0, 40,
		"This small round world has a locked door. You can walk round it in any direction."},
	{"mobius", "The Möbius band", "v=2&shape=mobius&size=24x3&light=5&seed=12", dungeon.Gem, 35,
		"This band has a twist. Go round once, and you are on its other side, where left and right change places."},
}

// Settings returns the level's dungeon.
func (l *Level) Settings() settings.Settings {
	s, _ := settings.Parse("v=1&view=play&level=custom&floors=1&" + strings.Replace(l.dungeon, "seed=", "seed="+l.name+"-", 1)) // a test parses each
	return s
}

// Name returns what players call a level, counted from 0.
func Name(level int) string { return "Level " + strconv.Itoa(level+1) + ": " + Levels[level].Title }

// Find returns the number of the level that s describes, counted from 0, or -1.
func Find(s settings.Settings) int {
	name, _, _ := strings.Cut(s.Get(settings.Seed), "-")
	if n := named(name); n >= 0 && dungeon.SameDungeon(s, Levels[n].Settings()) {
		return n
	}
	return -1
}

func named(name string) int {
	return slices.IndexFunc(Levels[:], func(l Level) bool { return l.name == name })
}
