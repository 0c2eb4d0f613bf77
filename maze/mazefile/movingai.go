package mazefile

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze"
)

// readMovingAI reads the maps of the Moving AI pathfinding benchmarks.
func (r *reader) readMovingAI() (bool, error) {
	var w, h int
	header, octile := -1, false
	for i, l := range r.lines[:min(len(r.lines), 12)] {
		values, _ := numbers(l.text, nil)
		namesMapBelow := i == 0 && len(r.lines) > 1 && bytes.Contains(r.lines[1].text, []byte(".map"))
		switch name := label(l.text); {
		case name == "type":
			octile = bytes.Contains(l.text, []byte("octile"))
		case name == "width" && len(values) == 1:
			w = values[0]
		case name == "height" && len(values) == 1:
			h = values[0]
		case name == "map" && w > 0 && h > 0:
			r.skip(r.lines[:header])
			r.result.Diagonal = octile
			return true, r.readMap(r.lines[i+1:], w, h)
		case name == "version" && namesMapBelow:
			return true, l.fault("this is a list of problems for a Moving AI map, not the map itself")
		default:
			continue
		}
		if header < 0 {
			header = i
		}
	}
	return false, nil
}

func (r *reader) readMap(rows []line, w, h int) error {
	if tooManyCells(w, h) {
		return errTooManyCells
	}
	if len(rows) < h {
		return r.lines[len(r.lines)-1].fault(fmt.Sprintf("the map stops after %d rows, but its header says %d", len(rows), h))
	}
	if len(rows) > h && len(bytes.TrimSpace(rows[h].text)) == w && !r.isProse(rows[h].text) {
		return rows[h].fault(fmt.Sprintf("the map goes on past the %d rows that its header says", h))
	}
	r.skip(rows[h:])
	for i := range rows[:h] {
		rows[i].text = rows[i].text[indentOf(rows[i].text):]
		if len(rows[i].text) != w {
			return rows[i].fault(fmt.Sprintf("this row has %d tiles, but the header says %d", len(rows[i].text), w))
		}
	}
	g, err := r.newTileGrid(rows[:h], w)
	if err != nil {
		return err
	}
	for i, n := range g.count {
		tile := byte(i)
		wall := among(tile, "@OTW") || n > 0 && r.isWallMark(tile) && !r.Lenient
		if wall {
			g.role[tile] = Wall
		}
		if n > 0 && !among(tile, "@OTW.GS") {
			r.guessAbout(tile, " was read as "+g.role[tile].String()+".")
		}
	}
	r.result.Form = "Moving AI map"
	start, goals := r.applyRoles(g)
	if err := r.buildTiles(g); err != nil {
		return err
	}
	if start != maze.NoCell || goals != nil {
		r.tileEnds(g, start, goals)
	} else {
		r.joinedEnds(g)
	}
	return nil
}

// joinedEnds takes the first and last floor tiles, or if they are apart, those of the largest piece of floor.
func (r *reader) joinedEnds(g *tileGrid) {
	r.firstToLast(g)
	m := r.result.Maze
	seen := make([]bool, len(g.tiles))
	var piece []maze.Cell
	var first, last maze.Cell
	largest := 0
	for c := range maze.Cell(len(seen)) {
		r.pace.At(int(c))
		if seen[c] || !g.isOpen(c) {
			continue
		}
		seen[c], piece = true, append(piece[:0], c)
		for i := 0; i < len(piece); i++ {
			r.pace.At(i)
			for _, l := range m.Graph.Links(piece[i]) {
				if n := m.Graph.To(l); !seen[n] {
					seen[n], piece = true, append(piece, n)
				}
			}
		}
		if c == m.Start && seen[m.Goals[0]] {
			r.guess("A map has no ends, so the route runs from the first floor tile to the last.")
			return
		}
		if len(piece) > largest {
			largest, first, last = len(piece), c, slices.Max(piece)
		}
	}
	m.Start, m.Goals[0] = first, last
	r.guess("A map has no ends, so the route runs from the first tile of its largest piece of floor to the last.")
}
