// Package scenario reads the .scen files of the Moving AI benchmarks, which list
// problems on one map, each with the cost of its cheapest route:
//
//	version 1
//	0	arena.map	49	49	1	11	4	12	3.41421356
//
// The numbers are a group, the map's width and height, the start, the goal and the cost.
package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/solve"
	"clew/maze/words"
)

// A File lists the problems for one map.
type File struct {
	// Map is the name of the map's file, without any folder.
	Map      string
	Size     shape.Size
	Problems []Problem
}

// A Problem asks for the cheapest route, with diagonal moves that cut no corner.
type Problem struct {
	Start, Goal maze.Cell
	Published   float64
}

const mostProblems = 100_000

// Is reports whether a file begins as a list of problems does.
func Is(head []byte) bool {
	for line := range lines(head[:min(len(head), 1024)]) {
		if _, _, _, err := parseLine(line); err == nil {
			return bytes.Contains(head[:min(len(head), 1024)], []byte("version")) || bytes.Contains(line, []byte(".map"))
		}
	}
	return false
}

// Read reads a list of problems. Lines above the first, such as its version, are passed over.
func Read(data []byte, pace maze.Pace) (*File, error) {
	f, number := &File{}, 0
	for line := range lines(data) {
		number++
		pace.At(number*16 + 15)
		name, size, p, err := parseLine(line)
		isHeading := err != nil && f.Problems == nil && !bytes.Contains(line, []byte(".map"))
		switch {
		case len(bytes.TrimSpace(line)) == 0 || isHeading:
			continue
		case err != nil:
		case f.Problems == nil:
			f.Map, f.Size = name, size
		case name != f.Map || size != f.Size:
			err = errors.New("this problem is for another map than the first, which is for " + words.Quote(f.Map))
		case len(f.Problems) == mostProblems:
			err = errors.New("a file can list at most " + words.Number(mostProblems) + " problems")
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		f.Problems = append(f.Problems, p)
	}
	if f.Problems == nil {
		return nil, errors.New("the file lists no problems")
	}
	return f, nil
}

// lines cuts text at line feeds, or at carriage returns if it has none.
func lines(text []byte) iter.Seq[[]byte] {
	if bytes.IndexByte(text, '\n') < 0 {
		return bytes.SplitSeq(text, []byte("\r"))
	}
	return bytes.Lines(text)
}

var errNotAProblem = errors.New("a problem is a group, a map, its width and height, the start's x and y, the goal's, and a cost")

func parseLine(line []byte) (name string, size shape.Size, p Problem, err error) {
	fields := strings.Fields(string(line[:min(len(line), 1024)]))
	numbers := len(fields) - 7 // the name may have spaces in it
	if numbers < 2 {
		return "", size, p, errNotAProblem
	}
	var n [6]int
	for i := range n {
		n[i], err = strconv.Atoi(fields[numbers+i])
		if err != nil || n[i] < 0 || n[i] > maze.MaxCells {
			return "", size, p, errNotAProblem
		}
	}
	cost, err := strconv.ParseFloat(fields[len(fields)-1], 64)
	if err != nil || !(cost >= 0 && cost < 1e9) {
		return "", size, p, errNotAProblem
	}
	size = (shape.Size{W: n[0], H: n[1]})
	if max(n[2], n[4]) >= size.W || max(n[3], n[5]) >= size.H || int64(size.W)*int64(size.H) > maze.MaxCells {
		return "", size, p, errors.New("the start or the goal is outside the map, or the map is too large")
	}
	name = strings.Join(fields[1:numbers], " ")
	return name[strings.LastIndexAny(name, `/\`)+1:], size, Problem{maze.Cell(n[3]*size.W + n[2]), maze.Cell(n[5]*size.W + n[4]), cost}, nil
}

// Fits reports whether a layout could be the file's map.
func (f *File) Fits(l *shape.Layout) bool { return l.IsPlainSquares() && l.Size == f.Size }

// Solve returns the cost that A* finds on a map that fits, or -1 if there is no route.
func (p Problem) Solve(m *maze.Maze, pace maze.Pace) float64 {
	if !m.Graph.Has(p.Start) || !m.Graph.Has(p.Goal) {
		return -1
	}
	m = m.WithSearch(maze.Search{Diagonal: true, Heuristic: "octile"}, pace)
	m.Start, m.Goals = p.Start, []maze.Cell{p.Goal}
	state, steps := m.State(), 0
	for range solve.Named("astar").Solve(m, state, maze.NewRandom("", "solve"), pace) {
		steps++
		pace.At(steps)
	}
	if !m.SolvedBy(state) {
		return -1
	}
	return m.RouteCost(state.Thread()).Float()
}

// HasNoRoute reports whether the file says that there is none, which it does with a cost of 0 between different cells.
func (p Problem) HasNoRoute() bool { return p.Published == 0 && p.Start != p.Goal }

// Agrees reports whether a cost is the published one, which may have only two decimal places or six digits.
func (p Problem) Agrees(cost float64) bool {
	if p.HasNoRoute() {
		return cost < 0
	}
	return cost >= 0 && math.Abs(cost-p.Published) <= 0.0051+p.Published/1e6
}
