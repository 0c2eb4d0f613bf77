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
var Islands = [...]string{"Torchlight", "The draught", "Keys and portals", "Other shapes", "The Minotaur", "Other worlds"}

// Levels are in the order they are played. Stored stars and shared links depend on their dungeons.
var Levels = [len(Islands) * LevelsPerIsland]Level{
	{"steps", "First steps", "size=5x3&gen=backtracker&light=5&seed=9", 0, 13,
		"Somewhere in the dark is a chest. Walk until your torch finds it."},
	{"thread", "The red thread", "size=6x5&light=4&seed=71", 0, 19,
		"Your thread shows the way that you came. At a dead end, follow it back. Shift, or Run, takes you straight to the last fork."},
	{"dark", "A dim torch", "size=7x5&light=1&seed=7", 0, 22,
		"This torch lights only one step. Your map remembers the rest, and dots each opening that you have not tried."},
	{"cave", "Shadows", "size=17x13&gen=caves&ends=farthest&light=3&seed=71", 0, 33,
		"Light goes only in straight lines. In this cave, look behind each rock: the chest is in some shadow."},

	{"draught", "Follow the flame", "v=2&size=9x7&light=3&seed=24", 0, 20,
		"A draught bends your flame towards the chest. At each fork, see which way it leans."},
	{"crow", "As the crow flies", "v=2&size=8x6&light=3&seed=139", 0, 27,
		"The draught knows nothing of walls. Sometimes the way there begins by going away."},
	{"oil", "Lamp oil", "v=2&size=9x7&light=1&seed=487", dungeon.Oil, 25,
		"Not every dead end is empty. Oil makes your light wider for a while."},
	{"scrap", "A scrap of map", "v=2&size=11x8&light=2&seed=16", dungeon.Scrap, 37,
		"Someone has been here before. A scrap of their map shows the passages round what you seek."},

	{"key", "Lock and key", "v=2&size=7x5&keys=1&light=3&seed=671", 0, 28,
		"A locked door bars the way. The flame now leans towards its key."},
	{"keys", "Three keys", "v=2&size=9x7&keys=3&light=3&seed=368", dungeon.Gem, 62,
		"Each key fits the door with its shape. Your map notes the doors that you pass."},
	{"portal", "Through the floor", "v=2&size=6x4&floors=2&light=3&seed=55", 0, 20,
		"The chest is on another floor. Stand on a portal and take it."},
	{"upstairs", "The key upstairs", "v=2&size=6x5&floors=2&keys=1&light=3&seed=880", dungeon.Gem, 38,
		"Portals work both ways. Fetch the key from the other floor, and come back."},

	{"hexagons", "Honeycomb", "v=2&shape=hex&size=8x7&light=3&seed=447", dungeon.Gem, 20,
		"A hexagon has six ways out. Two arrows together, or Q\u00a0E\u00a0Z\u00a0C, go diagonally."},
	{"triangles", "Sharp corners", "v=2&shape=triangle&size=11x5&keys=1&light=3&seed=371", 0, 34,
		"A triangle has only three ways out, so even a straight hall is a zigzag."},
	{"circle", "The round tower", "v=2&shape=circle&size=5&ends=corners&light=3&seed=546", dungeon.Gem, 20,
		"The chest is at the very centre. Go round until you find a way in."},
	{"weave", "Over and under", "v=2&shape=weave&size=8x7&light=3&seed=178", 0, 24,
		"Steps lead under the bridges. Two passages can cross and never meet."},

	{"minotaur", "Meet the Minotaur", "v=2&minotaur=on&size=4x4&seed=2", 0, 7,
		"He takes two steps to your one, but only ever towards you. Put a wall between you, and he is stuck."},
	{"sideways", "Sideways first", "v=2&minotaur=on&size=5x5&seed=2", 0, 14,
		"He always steps sideways if that brings him nearer. Use that to lead him into a dead end."},
	{"wait", "Stand still", "v=2&minotaur=on&size=5x5&seed=71", 0, 14,
		"Sometimes the best move is none. Wait a turn, and let him walk into the trap."},
	{"labyrinth", "The labyrinth", "v=2&minotaur=on&size=7x7&seed=4", 0, 32,
		"One trap will not be enough. Lead him from each to the next, and undo as often as you like."},

	{"mazes", "A maze of mazes", "v=2&size=7x5&floors=2&regions=2&light=3&seed=590", 0, 37,
		"Each floor is in parts that only portals join. To cross this floor, you must leave it."},
	{"cube", "The cube", "v=2&shape=cube&size=4&light=5&seed=26", dungeon.Gem, 31,
		"This maze has no outer wall. Walk over an edge, and the world turns under you."},
	{"sphere", "The sphere", "v=2&shape=sphere&size=3&keys=1&light=3&seed=5", 0, 40,
		"A small round world, with a locked door. Every direction leads all the way round."},
	{"mobius", "The Möbius band", "v=2&shape=mobius&size=24x3&light=5&seed=12", dungeon.Gem, 35,
		"This band has half a twist. Go once round, and you come back on its other face, where the maze is mirrored."},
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
