package student

import "strings"

// CellNames returns the variables that source plainly uses for cells: those that it hands to the
// maze or takes from it, and the collections that it puts those in. A cell is only a
// number, so to take any other variable for one is a guess.
func CellNames(source string, language Language) map[string]bool {
	t := tokens(source, language.Comment())
	names := map[string]bool{}
	at := func(i int) string {
		if i < 0 || i >= len(t) {
			return ""
		}
		return t[i]
	}
	isOneOf := func(i int, list string) bool { return at(i) != "" && strings.Contains(" "+list+" ", " "+at(i)+" ") }
	isWhole := func(i int) bool { return isOneOf(i+1, ", )") }
	for i := range t {
		if t[i] != "maze" || at(i+1) != "." {
			continue
		}
		if isOneOf(i+2, "carve cost mark advance exits neighbours neighbors isGoal is_goal position route") && isWhole(i+4) {
			names[at(i+4)] = true
			if isOneOf(i+2, "carve cost") && at(i+5) == "," && isWhole(i+6) {
				names[at(i+6)] = true
			}
		}
		before, after := i-1, i+3
		if at(after) == "(" {
			after += 3
		}
		if at(i-2) == "shuffle" {
			before, after = i-5, after+1
		}
		givesCells := isOneOf(i+2, "start cells goals exits neighbours neighbors") && isOneOf(after, "; ) : \n")
		isPythonLoop := language == Python && at(before) == "in" && at(before-2) == "for"
		bindsName := at(before) == "=" || at(before) == "of" || isPythonLoop
		if givesCells && bindsName && at(before-2) != "." {
			names[at(before-1)] = true
		}
	}
	for i := range t {
		addsToVariable := at(i-1) != "." && at(i+1) == "." && isOneOf(i+2, "push add append appendleft unshift set")
		if addsToVariable && names[at(i+4)] && isWhole(i+4) {
			names[t[i]] = true
		}
	}
	return names
}

// tokens returns the words and single marks of source, less its comments. Each line ends in "\n".
func tokens(source, comment string) (all []string) {
	inWord := func(b byte) bool {
		return b >= 0x80 || b == '_' || b == '$' || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
	}
	for _, line := range strings.Split(source, "\n") {
		line, _, _ = strings.Cut(line, comment)
		for line = strings.TrimSpace(line); line != ""; {
			n := 1
			for inWord(line[0]) && n < len(line) && inWord(line[n]) {
				n++
			}
			all, line = append(all, line[:n]), strings.TrimSpace(line[n:])
		}
		all = append(all, "\n")
	}
	return all
}
