// Package listing puts the front of an algorithm's stack, list, heap or sets into words.
package listing

import (
	"slices"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/words"
)

// A Chip is one entry of a stack, queue, heap or list of sets.
type Chip struct {
	Text string
	// Cell is the cell it names, or the one that stands for its set.
	Cell maze.Cell
	// Next marks the entry that the algorithm takes next.
	Next bool
}

// A Listing is the front of an algorithm's data structure.
type Listing struct {
	Title string
	Chips []Chip
	// More is the number of entries left out.
	More int
}

// Trim leaves out the chips that would not fit, with the count of the rest, in
// rows of some length. Each chip is longer than its text by padding.
func (l *Listing) Trim(rows, rowLength, padding int) {
	used := 0
	for i, chip := range l.Chips {
		length := utf8.RuneCountInString(chip.Text) + padding
		used += length
		if used > rowLength {
			rows, used = rows-1, length
		}
		left := len(l.Chips) - i - 1 + l.More
		if rows == 0 || rows == 1 && left > 0 && used+len(words.Number(left))+padding > rowLength {
			l.Chips, l.More = l.Chips[:i], left+1
			return
		}
	}
}

// setsSearched bounds the search for the largest sets, which runs while animating.
const setsSearched = 1 << 16

// Of describes at most limit entries of the structure that a keeps in s.
func Of(a *maze.Algorithm, s *maze.State, names words.Names, limit int) Listing {
	var chips []Chip
	layout, name := names.Layout, names.Short
	add := func(c maze.Cell, detail string, next bool) {
		chips = append(chips, Chip{name(c) + detail, c, next && len(chips) == 0})
	}
	waiting := s.Waiting()
	size := len(waiting)
	switch a.Structure {
	case maze.Stack:
		size = s.ThreadLen()
		for i := range min(size, limit) {
			add(s.ThreadCell(size-1-i), "", true)
		}
	case maze.Bag:
		for i := range min(size, limit) {
			add(waiting[size-1-i].Cell(), "", false)
		}
	case maze.Heap:
		for _, item := range least(waiting, limit) {
			add(item.Cell(), " · "+words.Number(int(item.Priority())), true)
		}
	case maze.WallHeap:
		for _, item := range least(waiting, limit) {
			wall := item.Edge().Link()
			add(layout.Graph.From(wall), "|"+name(layout.Graph.To(wall))+" · "+words.Number(int(item.Priority())), true)
		}
	case maze.Sets:
		var roots []maze.Cell
		roots, size = sets(s, limit)
		for _, root := range roots {
			chips = append(chips, Chip{Text: words.Count(s.SetSize(root), "cell", "cells"), Cell: root})
		}
	default:
		return Listing{Title: words.Plain(words.Narrate(a.StructureTitle, maze.Step{N: int32(s.Tally())}, layout, nil))}
	}
	return Listing{words.Plain(words.Narrate(a.StructureTitle, maze.Step{N: int32(size)}, layout, nil)), chips, size - len(chips)}
}

// least returns a heap's least items in order, looking only at their children.
func least(heap []maze.Item, limit int) []maze.Item {
	var items []maze.Item
	candidates := []int{0}
	for len(items) < min(limit, len(heap)) {
		best := 0
		for i, at := range candidates {
			if heap[at] < heap[candidates[best]] {
				best = i
			}
		}
		at := candidates[best]
		items = append(items, heap[at])
		candidates = slices.Delete(candidates, best, best+1)
		for child := 2*at + 1; child < min(2*at+3, len(heap)); child++ {
			candidates = append(candidates, child)
		}
	}
	return items
}

// sets returns the sets of the work list in its order, or else the largest sets,
// and how many there are.
func sets(s *maze.State, limit int) (roots []maze.Cell, count int) {
	if waiting := s.Waiting(); len(waiting) > 0 {
		seen := map[maze.Cell]bool{}
		for _, item := range waiting[:min(len(waiting), setsSearched)] {
			if root := s.SetOf(item.Cell()); !seen[root] {
				seen[root] = true
				roots = append(roots, root)
			}
		}
		return roots[:min(len(roots), limit)], len(roots)
	}
	g := s.Graph()
	// An odd stride samples a huge maze evenly; any large set is sure to be hit.
	for c := maze.Cell(0); int(c) < g.Cells(); c += maze.Cell(g.Cells()/setsSearched | 1) {
		if !g.Has(c) {
			continue
		}
		root := s.SetOf(c)
		at := len(roots)
		for at > 0 && s.SetSize(roots[at-1]) < s.SetSize(root) {
			at--
		}
		if at < limit && !slices.Contains(roots, root) {
			roots = slices.Insert(roots, at, root)[:min(len(roots)+1, limit)]
		}
	}
	return roots, s.SetCount()
}
