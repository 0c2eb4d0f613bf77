package main

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/scenario"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/words"
)

var solveCommand = command{
	name:      "solve",
	arguments: "FILE [SETTINGS] [--json]",
	summary:   "Opens a maze file and solves it.",
	details: "FILE is text, a picture, or a maze that Clew saved; - is standard input.\n" +
		"SETTINGS are joined by & and put in quotes. The solver is bfs by default.\n" +
		helpRow("solve", namesOf(solve.All(), algorithmName)) +
		helpRow("start", []string{"x,y from the top left", "counted from 0", "or a cell id"}) +
		helpRow("goal", []string{"the same", "with ; between several"}) +
		helpRow("ends", []string{"corners", "farthest", "apart", "random"}) +
		helpRow("seed", []string{"any text", "for ends=random and solvers that choose at random"}) +
		"A search also takes diagonal, heuristic, weight, ties and order, as in a link.\n" +
		"Standard error lists what Clew guessed, the lines that it left out, and any\n" +
		"faults in the file's own route or walls.\n" +
		"If FILE is a Moving AI .scen file, Clew solves every problem in it.",
	examples: []string{
		`clew solve maze.svg --json`,
		`clew solve photo.jpg --from 30%,60% --to 71%,30% -o solved.png`,
		`clew solve arena.map "solve=astar&start=27,1&goal=29,13"`,
		`clew make "size=12x6&mud=20" | clew solve - solve=dijkstra`,
	},
	define: func(options *pflag.FlagSet) func(*console, []string) error {
		var o solveOptions
		options.BoolVar(&o.asJSON, "json", false, "write {solved, moves, cost, path}; the path is cell ids")
		roles := options.StringArray("as", nil, "read a character as `C=ROLE`: wall, floor, start, goal, mud or water")
		number := options.Int("maze", 1, "take maze `N` of a file that holds several")
		options.BoolVar(&o.reading.NarrowTiles, "narrow", false, "make every character a tile, even if they come in pairs")
		options.BoolVar(&o.strict, "strict", false, "fail if the file's own route or walls have a fault")
		options.StringVar(&o.mapFile, "map", "", "find the map of a .scen file in `FILE`")
		options.StringVar(&o.picture.from, "from", "", "a picture's start, as `X,Y` in pixels or as 30%,60%")
		options.StringVar(&o.picture.to, "to", "", "a picture's goal, as `X,Y` in the same way")
		options.StringVarP(&o.picture.output, "output", "o", "", "write a picture with its route to `FILE`.png")
		return func(c *console, args []string) (err error) {
			o.reading.Maze = *number - 1
			o.reading.Roles, err = parseRoles(*roles)
			if err != nil {
				return err
			}
			switch len(args) {
			case 0:
				return usageError("a maze file is needed, or - for standard input")
			case 1:
				return runSolve(c, args[0], "", o)
			case 2:
				return runSolve(c, args[0], args[1], o)
			}
			return errLooseSettings
		}
	},
}

type solveOptions struct {
	asJSON, strict bool
	reading        mazefile.Options
	mapFile        string
	picture        pictureOptions
}

// A solution is the result, as --json writes it.
type solution struct {
	Solved bool        `json:"solved"`
	Moves  int         `json:"moves"`
	Cost   float64     `json:"cost"`
	Path   []maze.Cell `json:"path"`
	// Points are the route over a picture, as fractions of its width and height.
	Points [][2]float64 `json:"points,omitzero"`
}

func runSolve(c *console, file, text string, options solveOptions) error {
	s, err := parseSettings(text)
	if err != nil {
		return err
	}
	if !s.Has(settings.Solve) {
		s = s.With(settings.Solve, "bfs")
	}
	noteIdleSettings(c, s)
	data, name, err := loadNamed(file)
	if err != nil {
		return err
	}
	if scenario.Is(data) {
		if text != "" {
			c.note("the settings have no effect on a list of problems")
		}
		return solveProblems(c, name, data, options)
	}
	reading, picture, err := openForSolving(c, name, data, s, options)
	if err != nil {
		return err
	}
	if reading.Diagonal && !s.Has(settings.Diagonal) && !strings.Contains(text, "diagonal") {
		c.note("this map is meant for diagonal moves: add diagonal=on to the settings")
	}
	setsEnds := s.Has(settings.Start) || s.Has(settings.Goal) || s.Has(settings.Ends)
	if len(reading.Guesses) > 0 && setsEnds {
		c.note("the start and goal in the settings replace any that were guessed")
	}
	plan, err := link.ForMaze(reading.Layout, reading.Maze, withSeed(c, s, true), nil)
	if err != nil {
		return err
	}
	if err := plan.CheckSearch(solve.Named(s.Get(settings.Solve)), s); err != nil {
		return err
	}
	shot := &snapshot{layout: plan.Layout, maze: plan.Finished()}
	shot.route, shot.failure, _ = solveUpTo(c, plan, solve.Named(s.Get(settings.Solve)), allSteps)

	found := solutionOf(shot)
	if picture != nil {
		line := lineOf(reading.Overlay, shot)
		found.Points = fractionsOf(reading.Overlay, line)
		if err := picture.save(line); err != nil {
			return err
		}
	}
	var result []byte
	switch {
	case options.asJSON:
		result, err = json.Marshal(found)
	case picture != nil && reading.Overlay.Gridless:
		result = describeTracing(found.Points)
	default:
		result, err = describe(shot, s.Get(settings.Solve))
	}
	if err != nil {
		return err
	}
	if err := c.print(append(result, '\n')); err != nil {
		return err
	}
	if shot.route == nil {
		c.note("%s", shot.failure)
		return errFailed
	}
	if options.strict && slices.ContainsFunc(reading.Checks, func(check mazefile.Check) bool { return check.Failed }) {
		return errFailed
	}
	return nil
}

// openForSolving returns the maze in a file, and its picture if it is one.
func openForSolving(c *console, name string, data []byte, s settings.Settings, options solveOptions) (*mazefile.Reading, *solvedPicture, error) {
	if !mazefile.IsPicture(data) && options.picture == (pictureOptions{}) {
		reading, err := openMaze(c, name, data, options.reading, options.strict)
		if err == nil && reading.Undecided != "" && !givesEnds(s) {
			err = fmt.Errorf("%s does not show what %s is: say so with --as", name, words.Quote(reading.Undecided))
		}
		return reading, nil, err
	}
	picture, err := openPicture(c, name, data, s, options)
	if err != nil {
		return nil, nil, err
	}
	return picture.reading, picture, nil
}

// givesEnds reports whether some settings leave neither end to the file.
func givesEnds(s settings.Settings) bool {
	return s.Has(settings.Start) && s.Has(settings.Goal) || s.Has(settings.Ends)
}

// noteIdleSettings tells someone who asked for mud, say, that the file's maze gets none.
func noteIdleSettings(c *console, s settings.Settings) {
	used := []settings.Key{settings.Start, settings.Goal, settings.Ends, settings.Seed}
	for _, k := range settings.MazeKeys() {
		if s.Has(k) && !slices.Contains(used, k) {
			c.note("the %s setting has no effect on a maze from a file", k)
		}
	}
}

func solutionOf(s *snapshot) solution {
	if s.route == nil {
		return solution{Moves: -1, Cost: -1, Path: []maze.Cell{}}
	}
	cost := s.maze.WithRoute(s.route, nil).RouteCost(s.route)
	return solution{Solved: true, Moves: len(s.route) - 1, Cost: math.Round(cost.Float()*1e6) / 1e6, Path: s.route}
}

// largestDrawn is the most cells, each way, of a maze that is worth drawing on a terminal.
const largestDrawn = 100

// describe is the result for people: a drawing if there is room, then one sentence.
func describe(s *snapshot, solver string) (text []byte, err error) {
	if checkText(s.layout) == nil && mazefile.CostsFitText(s.maze) == nil && max(s.layout.Size.W, s.layout.Size.H) <= largestDrawn {
		text, err = writeText(s)
		if err != nil {
			return nil, err
		}
	}
	found, start := solutionOf(s), s.layout.Name(s.maze.Start)
	if !found.Solved {
		return fmt.Appendf(text, "%s found no route from %s.", solver, start), nil
	}
	return fmt.Appendf(text, "%s found a route from %s to %s: %s, cost %s.", solver, start,
		s.layout.Name(s.route[found.Moves]), words.Count(found.Moves, "move", "moves"), strconv.FormatFloat(math.Round(found.Cost*1000)/1000, 'f', -1, 64)), nil
}
