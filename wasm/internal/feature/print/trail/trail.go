// Package trail writes numbers or letters in a maze so that just one way through reads
// correctly: the multiples of a number, or a word spelt again and again.
//
// Links depend on every choice made here.
package trail

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"clew/maze"
	"clew/maze/words"
)

// A times table runs to twelve times, and then starts again.
const (
	tableLength                 = 12
	smallestTable, largestTable = 2, 99
)

// A Trail is what the right way reads.
type Trail struct {
	// Table is the number whose multiples are followed, or 0 if Word is spelt.
	Table int
	Word  string
	// labels repeat along the route.
	labels []string
}

// Parse reads a number or a word.
func Parse(text string) (*Trail, error) {
	t := &Trail{Word: strings.Join(strings.Fields(text), " ")}
	if strings.Trim(t.Word, "0123456789+-., ") == "" {
		t.Table, _ = strconv.Atoi(t.Word)
		if t.Table < smallestTable || t.Table > largestTable {
			return nil, errors.New("it takes a whole number from 2 to 99, or a word")
		}
		for i := 1; i <= tableLength; i++ {
			t.labels = append(t.labels, strconv.Itoa(i*t.Table))
		}
		return t, nil
	}
	joins := false
	for _, r := range strings.ReplaceAll(t.Word, " ", "") {
		// Accents and vowel signs stay with their letter, and so does what follows a joiner or a virama.
		continuesLetter := joins || r == '\u200d' || unicode.IsMark(r)
		if last := len(t.labels) - 1; last >= 0 && continuesLetter {
			t.labels[last] += string(r)
		} else {
			t.labels = append(t.labels, string(r))
		}
		joins = r == '\u200d' || r == '\u094d'
	}
	if !slices.ContainsFunc(t.labels, func(label string) bool { return !strings.EqualFold(label, t.labels[0]) }) {
		return nil, errors.New("a word needs at least two different letters")
	}
	return t, nil
}

// Lay returns the label of each cell, or "" where it has none, for a maze with one goal and a
// shortest route to it. The ends have none. Every way off the route begins with a wrong label, and
// a shortest route has no short cuts, so no other way reads correctly even where there are loops.
func (t *Trail) Lay(m *maze.Maze, route []maze.Cell, random *maze.Random, pace maze.Pace) ([]string, error) {
	between := max(len(route)-2, 0)
	if route == nil {
		return nil, errors.New("a trail needs a way from the start to the finish, and this maze has none")
	}
	if needed := t.unit(); between < needed {
		return nil, errors.New("the trail needs " + words.Count(needed, "cell", "cells") + " between the start and the finish, and a route here has " +
			words.Number(between) + ". Choose a larger maze, or a shorter word")
	}
	g := m.Graph
	labels := make([]string, g.Cells())
	// due is the place in the trail of the label that should come after a cell, or -1 until it is reached.
	due := slices.Repeat([]int{-1}, g.Cells())
	onRoute := make([]bool, g.Cells())
	count := 0
	for i, labelled := range t.spread(m, route) {
		if labelled {
			labels[route[i]] = t.at(count)
			count++
		}
		due[route[i]], onRoute[route[i]] = count, true
	}

	// The wrong ways are labelled outward from the route, as thickly as it is.
	queue := slices.Clone(route)
	for i := 0; i < len(queue); i++ {
		pace.At(i)
		from := queue[i]
		for _, c := range exits(m, from) {
			if due[c] >= 0 {
				continue
			}
			queue, due[c] = append(queue, c), due[from]
			if !onRoute[from] && random.Below(between) >= count {
				continue
			}
			right := []string{t.at(due[c])}
			for _, beside := range exits(m, c) {
				if onRoute[beside] {
					right = append(right, t.at(due[beside]))
				}
			}
			labels[c] = t.wrong(right, random)
			due[c]++
		}
	}
	return labels, nil
}

func (t *Trail) at(place int) string { return t.labels[place%len(t.labels)] }

// unit is what the number of labels on a route must be a multiple of: a word is never cut short.
func (t *Trail) unit() int {
	if t.Table > 0 {
		return 1
	}
	return len(t.labels)
}

// spread says which cells of the route have a label: about half, first those just past a
// fork, where the choice is made, and then those in the middle of the longest gaps.
func (t *Trail) spread(m *maze.Maze, route []maze.Cell) []bool {
	between, unit := len(route)-2, t.unit()
	var pastForks []int
	for i := 1; i <= between; i++ {
		if i == 1 || len(exits(m, route[i-1])) > 2 {
			pastForks = append(pastForks, i)
		}
	}
	wanted := max(len(pastForks), (between+1)/2, min(between, len(t.labels)))
	wanted = min((wanted+unit-1)/unit, between/unit) * unit
	pastForks = pastForks[:min(len(pastForks), wanted)]
	labelled := make([]bool, len(route))
	for _, i := range pastForks {
		labelled[i] = true
	}
	for range wanted - len(pastForks) {
		longest, middle, gap := 0, 0, 0
		for i := 1; i <= between; i++ {
			gap++
			if labelled[i] {
				gap = 0
			} else if gap > longest {
				longest, middle = gap, i-(gap-1)/2
			}
		}
		labelled[middle] = true
	}
	return labelled
}

func exits(m *maze.Maze, c maze.Cell) (cells []maze.Cell) {
	for _, l := range m.Graph.Links(c) {
		if m.Open[l.Edge()] {
			cells = append(cells, m.Graph.To(l))
		}
	}
	return cells
}
