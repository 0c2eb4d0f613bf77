package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"clew/maze/mazefile"
	"clew/maze/scenario"
	"clew/maze/words"
)

// A solvedProblem is one row of the result for a .scen file, as --json writes it.
type solvedProblem struct {
	Start     string  `json:"start"`
	Goal      string  `json:"goal"`
	Published float64 `json:"published"`
	Cost      float64 `json:"cost"`
	Agrees    bool    `json:"agrees"`
}

// findMap returns the map of a list of problems: the one asked for, or else one in the list's own folder.
func findMap(list *scenario.File, listName, asked string) string {
	beside := filepath.Join(filepath.Dir(listName), list.Map)
	_, err := os.Stat(beside)
	switch other := strings.TrimSuffix(listName, ".scen"); {
	case asked != "":
		return asked
	case err != nil && other != listName && strings.HasSuffix(other, ".map"):
		return other
	}
	return beside
}

// solveProblems solves every problem of a Moving AI .scen file, and fails unless each cost is the published one.
func solveProblems(c *console, name string, data []byte, options solveOptions) error {
	list, err := scenario.Read(data, nil)
	if err != nil {
		return fileError("open", name, err)
	}
	mapName := findMap(list, name, options.mapFile)
	data, _, err = loadNamed(mapName)
	if err != nil {
		return fmt.Errorf("%w; name the map of these problems with --map", err)
	}
	reading, err := read(data, mazefile.Options{Roles: options.reading.Roles})
	if err != nil {
		return fileError("open", mapName, err)
	}
	if !list.Fits(reading.Layout) {
		return fmt.Errorf("the problems are for a map of %d×%d squares, which %s is not", list.Size.W, list.Size.H, mapName)
	}
	c.progress.begin("Solving the problems")
	var results []solvedProblem
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "start\tgoal\tpublished\tClew")
	agreed := 0
	for _, p := range list.Problems {
		cost := p.Solve(reading.Maze, nil)
		result := solvedProblem{reading.Layout.Name(p.Start), reading.Layout.Name(p.Goal), p.Published, math.Round(cost*1e6) / 1e6, p.Agrees(cost)}
		own := fmt.Sprintf("%.3f", cost)
		if cost < 0 {
			own = "no route"
		}
		if result.Agrees {
			agreed++
		} else {
			own += " differs"
		}
		published := fmt.Sprintf("%.3f", p.Published)
		if p.HasNoRoute() {
			published = "no route"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", result.Start, result.Goal, published, own)
		results = append(results, result)
	}
	table.Flush()
	fmt.Fprintf(&text, "%s of %s agree, by astar with diagonal moves.\n", words.Number(agreed), words.Number(len(results)))
	if options.asJSON {
		text.Reset()
		if err := json.NewEncoder(&text).Encode(map[string]any{"problems": results}); err != nil {
			return err
		}
	}
	if err := c.print(text.Bytes()); err != nil || agreed == len(results) {
		return err
	}
	return errFailed
}
