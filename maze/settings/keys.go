package settings

import (
	"math"

	"clew/maze/generate"
	"clew/maze/solve"
)

// A Key is the name of one setting. docs/settings.md says what each means.
type Key string

// Custom is the name of the student's own generator or solver.
const Custom = "custom"

// MostGoals is how many the goal setting can name. A maze that was opened or edited may have more of its own.
const MostGoals = 1000

// MostStops is how many a tour may have.
const MostStops = 100

// The keys that decide walls, ends or mud.
const (
	Shape   Key = "shape"
	Size    Key = "size"
	Floors  Key = "floors"
	Regions Key = "regions"
	Gen     Key = "gen"
	Pick    Key = "pick"
	Seed    Key = "seed"
	Loops   Key = "loops"
	Mud     Key = "mud"
	Ends    Key = "ends"
	Start   Key = "start"
	Goal    Key = "goal"
	Mask    Key = "mask"
	Maze    Key = "maze"
)

// The keys that decide what is shown of a maze.
const (
	View    Key = "view"
	Solve   Key = "solve"
	Race    Key = "race"
	Phase   Key = "phase"
	Step    Key = "step"
	Speed   Key = "speed"
	Animate Key = "animate"
	UI      Key = "ui"
	Theme   Key = "theme"
	Colour  Key = "colour"
	Predict Key = "predict"
	Code    Key = "code"
	Unfold  Key = "unfold"
)

// The keys of a tour. Detour is on in a link to a moment that is not its stop's own, and Point rings some cells.
const (
	Tour   Key = "tour"
	Stop   Key = "stop"
	Detour Key = "detour"
	Point  Key = "point"
)

// Questions is the length of the test that predict=test sets. Its title is the [Heading].
const Questions Key = "questions"

// The keys of a search: its choices, then what is shown of it.
const (
	Diagonal  Key = "diagonal"
	Heuristic Key = "heuristic"
	Weight    Key = "weight"
	Ties      Key = "ties"
	Order     Key = "order"
	Labels    Key = "labels"
	Tree      Key = "tree"
)

// The keys of the union-find that is shown for Kruskal. They change neither its maze nor its steps.
const (
	Union    Key = "union"
	Compress Key = "compress"
)

// The keys of the student's code.
const (
	Language  Key = "language"
	Require   Key = "require"
	Method    Key = "method"
	Recursive Key = "recursive"
	Exercise  Key = "exercise"
)

// The keys of view=play. A level supplies defaults for the keys of the maze.
const (
	Level    Key = "level"
	Light    Key = "light"
	Map      Key = "map"
	Keys     Key = "keys"
	Minotaur Key = "minotaur"
)

// Ghost is a friend's winning walk, to race in view=play.
const Ghost Key = "ghost"

// The keys of view=print. Keys are also attributes of <clew-maze>, so they have no
// hyphens, and a title is not called title.
const (
	Paper       Key = "paper"
	Orientation Key = "orientation"
	PerPage     Key = "perpage"
	Count       Key = "count"
	Difficulty  Key = "difficulty"
	Heading     Key = "heading"
	NameLine    Key = "nameline"
	Answers     Key = "answers"
	Age         Key = "age"
	Challenge   Key = "challenge"
	Walls       Key = "walls"
	Openings    Key = "openings"
	Pictures    Key = "pictures"
	Ink         Key = "ink"
	Trail       Key = "trail"
	Wording     Key = "wording"
	Phrases     Key = "phrases"
	SmallPrint  Key = "smallprint"
	Net         Key = "net"
)

// Omitted lists the packed values that were too long for a link, as in "maze.ID,code.ID".
// The ids find them again in the browser that made the link.
const Omitted Key = "omitted"

// Version says which levels and rules view=play has.
const Version Key = "v"

type definition struct {
	key      Key
	fallback string
	rule     rule
}

// The rules that the lanes of a race share with their keys.
var (
	heuristicRule = oneOf("auto", "manhattan", "euclidean", "octile", "chebyshev", "zero")
	weightRule    = rule{"a number from 1 to 10, with up to three decimals", cleanWeight}
	tiesRule      = oneOf("nearest", "first", "last")
	orderRule     = rule{"the letters n, e, s and w, each once, such as nesw", cleanOrder}
)

// definitions are in their order in a link.
var definitions = []definition{
	{Version, "1", rule{"1 or 2, so this link may be from a newer Clew", oneOf("1", "2").clean}},
	{View, WatchView, oneOf(views...)},
	{Level, "normal", oneOf("easy", "normal", "hard", "nightmare", Custom)},
	{Shape, "square", oneOf(shapeNames()...)},
	{Size, "", rule{"WxH or N, from 1 up to 4,194,304 cells in all", cleanSize}},
	{Floors, "1", whole(1, 9)},
	{Regions, "1", whole(1, 6)},
	{Gen, "backtracker", oneOf(algorithmNames(append(generate.All(), generate.Maps()...))...)},
	{Pick, "mix", oneOf("mix", "newest", "random", "oldest")},
	{Solve, "", oneOf(algorithmNames(solve.All())...)},
	{Diagonal, "off", oneOf("off", "on")},
	{Heuristic, "auto", heuristicRule},
	{Weight, "1", weightRule},
	{Ties, "nearest", tiesRule},
	{Order, "nesw", orderRule},
	{Labels, "none", oneOf("none", "g", "h", "f", "ghf", "order", "coords", "id")},
	{Tree, "off", oneOf("off", "on")},
	{Union, "size", oneOf("size", "naive")},
	{Compress, "off", oneOf("off", "on")},
	{Race, "dfs,bfs,astar", rule{"two to four generators, or two to four solvers, such as dfs,bfs,astar. A solver may add one heuristic, weight, ties and order, as in astar_euclidean_2", cleanRace}},
	{Seed, "", text(100)},
	{Loops, "0", whole(0, 100)},
	{Mud, "0", whole(0, 100)},
	{Ends, "corners", oneOf("corners", "farthest", "random", "apart")},
	{Start, "", place},
	{Goal, "", listOf(place, ";", 1, MostGoals, place.accepts+", with ; between several, up to 1,000")},
	{Phase, "", oneOf("generate", "solve")},
	{Step, "", rule{"a whole number from 0", whole(0, math.MaxInt).clean}.or("end")},
	{Speed, "auto", rule{"a number of steps a second above 0", cleanRate}.or("auto", "max")},
	{Animate, "both", oneOf("both", "gen", "solve", "none")},
	{UI, "full", oneOf("full", "player", "explain", "present", "none")},
	{Theme, "auto", oneOf("auto", "light", "dark")},
	{Colour, "algorithm", oneOf("algorithm", "distance", "none")},
	{Predict, "off", oneOf("off", "on", "test")},
	{Point, "", listOf(place, ";", 1, 100, place.accepts+", with ; between several, up to 100")},
	{Stop, "1", whole(1, MostStops)},
	{Detour, "off", oneOf("off", "on")},
	{Questions, "10", whole(1, 50)},
	{Language, "javascript", oneOf("javascript", "python")},
	{Require, "any", oneOf("any", "shortest", "cheapest")},
	{Method, "any", oneOf("any", "depth-first", "breadth-first", "a-star")},
	{Recursive, "off", oneOf("off", "on")},
	{Exercise, "", packed},
	{Mask, "", packed},
	{Maze, "", packed},
	{Code, "", packed},
	{Tour, "", packed},
	{Omitted, "", text(200)},
	{Unfold, "off", oneOf("off", "on")},
	{Light, "3", whole(1, 5)},
	{Map, "marked", oneOf("marked", "plain", "folded")},
	{Keys, "0", whole(0, 4)},
	{Minotaur, "off", oneOf("off", "on")},
	{Ghost, "", packed},
	{Paper, "a4", oneOf("a4", "letter")},
	{Orientation, "auto", oneOf("auto", "portrait", "landscape")},
	{PerPage, "1", oneOf("1", "2", "4", "6")},
	{Count, "", whole(1, 100)},
	{Difficulty, "matched", oneOf("matched", "rising")},
	{Heading, "", text(100)},
	{NameLine, "on", oneOf("on", "off")},
	{Answers, "on", oneOf("on", "off")},
	{Age, "", whole(4, 18)},
	{Challenge, "length", oneOf("length", "any", "easy", "medium", "hard")},
	{Walls, "medium", oneOf("thin", "medium", "thick")},
	{Openings, "off", oneOf("off", "on")},
	{Pictures, "mouse", oneOf("mouse", "rocket", "bee", "rabbit", "ship", "none")},
	{Ink, "colour", oneOf("colour", "black")},
	{Trail, "", text(40)},
	{Wording, "en", oneOf("en", "ar", "de", "es", "fr", "hi", "it", "ja", "pt", "ru", "zh")},
	{Phrases, "", text(4000)},
	{SmallPrint, "text", oneOf("text", "qr", "off")},
	{Net, "off", oneOf("off", "on")},
}

// MazeKeys returns the keys that decide walls, ends or mud.
func MazeKeys() []Key {
	return []Key{Shape, Size, Floors, Regions, Gen, Pick, Seed, Loops, Mud, Ends, Start, Goal, Mask, Maze}
}

// RuleKeys returns the keys that decide what a student's code is judged on.
func RuleKeys() []Key { return []Key{Require, Method, Recursive} }

func (k Key) definition() (d definition, known bool) {
	for _, d := range definitions {
		if d.key == k {
			return d, true
		}
	}
	return d, false
}

func keyNamed(name string) Key {
	name = fold(name)
	if name == "color" {
		return Colour
	}
	return Key(name)
}

// Default returns the value that k has when nothing else is set.
func (k Key) Default() string { return Settings{}.Get(k) }
