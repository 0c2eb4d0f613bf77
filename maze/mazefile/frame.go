package mazefile

import (
	"bytes"
	"slices"
)

// fillFrame makes wall tiles of lines that are drawn only round the edge, if there are tiles within:
//
//	+-----+
//	|S #  |
//	|    G|
//	+-----+
func (r *reader) fillFrame(lines []line, post byte) bool {
	left, right := indentOf(lines[0].text), len(lines[0].text)-1
	hasInnerPosts := post != 0 && bytes.Count(lines[0].text, []byte{post}) > 2
	if len(lines) < 4 || right-left < 4 || hasInnerPosts {
		return false
	}
	var wall byte
	for _, l := range lines[1 : len(lines)-1] {
		r.did(len(l.text))
		inside := l.text[min(left+1, len(l.text)):min(right, len(l.text))]
		if slices.ContainsFunc(inside, func(b byte) bool { return b == '|' || arms(b) != 0 }) || l.at(left) == post {
			return false
		}
		if at := slices.IndexFunc(inside, r.isWallMark); at >= 0 && wall == 0 {
			wall = inside[at]
		}
	}
	if wall == 0 {
		return false
	}
	for y, l := range lines {
		for x, b := range l.text {
			onFrame := y == 0 || y == len(lines)-1 || x == left || x == right
			if onFrame && isWallOrPost(b, post) {
				l.text[x] = wall
			}
		}
	}
	r.note("The frame round the tiles was read as wall.")
	return true
}
