package outline

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/maze"
)

// In pixels. letterSize is the size of the font, and lineHeight leaves room to lift a dot.
const (
	letterSize = 72
	lineHeight = 90
	// markGap is what lies between a dot and its stem: over two cells, or the dot reads as part of the stem.
	markGap = 11
	// bridgeWidth is at least one cell.
	bridgeWidth = 4
)

const letterCells = 18

// OfWord returns the shape of some words. write draws lines of text in fat letters, with a line's height to spare all round.
func OfWord(text string, write func(lines string, size, lineHeight int) Picture, pace maze.Pace) (*Figure, error) {
	lines := linesOf(text)
	if lines == nil {
		return nil, errors.New("type a word to make a maze of")
	}
	p := write(strings.Join(lines, "\n"), letterSize, lineHeight)
	pixels, err := standingOut(p)
	if err != nil {
		return nil, err
	}
	liftMarks(pixels, p.W, pace)
	joinLetters(pixels, p.W, pace)
	f := figureOf(pixels, p.W, letterCells, pace)
	_, height := f.size()
	f.Tall = max(f.Tall, int(height/bridgeWidth)+1)
	return f, nil
}

// linesOf breaks words into lines short enough to make a maze of.
func linesOf(text string) (lines []string) {
	const longest = 8
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < longest {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// liftMarks raises each dot or accent until it stands clear of the letter under it, on a narrow neck.
func liftMarks(pixels []bool, width int, pace maze.Pace) {
	for _, part := range parts(pixels, width, pace) {
		top, bottom := slices.Min(part)/width, slices.Max(part)/width
		if bottom-top > letterSize/4 {
			continue
		}
		for _, i := range part {
			pixels[i] = false
		}
		isBlocked := func(down int) bool {
			return slices.ContainsFunc(part, func(i int) bool { return i+down*width < len(pixels) && pixels[i+down*width] })
		}
		gap := 0
		for gap < markGap && !isBlocked(gap+1) {
			gap++
		}
		lift, middle := min(markGap-gap, top), 0
		for _, i := range part {
			pixels[i-lift*width], middle = true, middle+i%width
		}
		if gap < markGap {
			// A dot is also made taller, to keep its shape in cells.
			for _, i := range part {
				pixels[i-min(lift+bridgeWidth/2, top)*width] = true
			}
			fill(pixels, width, middle/len(part)-bridgeWidth/2, bottom-lift, bridgeWidth, markGap+bridgeWidth)
		}
	}
}

// joinLetters puts a bridge between neighbours, low down as in handwriting. The shortest
// bridges, which a maze would get otherwise, run along the tops and make an i into a T.
func joinLetters(pixels []bool, width int, pace maze.Pace) {
	all, partAt := parts(pixels, width, pace), make([]int, len(pixels))
	for p, part := range all {
		for _, i := range part {
			partAt[i] = p
		}
	}
	// Kruskal's algorithm, over the gaps in each row of pixels.
	type gap struct{ from, to int }
	var gaps []gap
	last := -1
	for i, inside := range pixels {
		pace.At(i)
		if inside {
			if last >= 0 && last/width == i/width && partAt[last] != partAt[i] {
				gaps = append(gaps, gap{last, i})
			}
			last = i
		}
	}
	const rowsToAPixel = 5 // how much lower a bridge must be to be worth making longer
	cost := func(g gap) int { return rowsToAPixel*(g.to-g.from) - g.from/width }
	slices.SortStableFunc(gaps, func(a, b gap) int { return cost(a) - cost(b) })
	set := make([]int, len(all))
	for p := range set {
		set[p] = p
	}
	for _, g := range gaps {
		a, b := set[partAt[g.from]], set[partAt[g.to]]
		if a == b {
			continue
		}
		for p := range set {
			if set[p] == a {
				set[p] = b
			}
		}
		fill(pixels, width, g.from%width-bridgeWidth, g.from/width+1-bridgeWidth, g.to-g.from+2*bridgeWidth, bridgeWidth)
	}
}

func fill(pixels []bool, width, left, top, across, down int) {
	for y := max(top, 0); y < min(top+down, len(pixels)/width); y++ {
		for x := max(left, 0); x < min(left+across, width); x++ {
			pixels[y*width+x] = true
		}
	}
}

// parts returns the pixels of each connected part, by flood fill.
func parts(pixels []bool, width int, pace maze.Pace) (all [][]int) {
	unseen := slices.Clone(pixels)
	for first := range unseen {
		pace.At(first)
		if !unseen[first] {
			continue
		}
		part := []int{first}
		unseen[first] = false
		for i := 0; i < len(part); i++ {
			for _, next := range [...]int{part[i] - 1, part[i] + 1, part[i] - width, part[i] + width} {
				if next >= 0 && next < len(unseen) && unseen[next] {
					unseen[next], part = false, append(part, next)
				}
			}
		}
		all = append(all, part)
	}
	return all
}
