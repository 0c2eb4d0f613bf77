package pack

// mergeSymbols gives the numbers that are left over to the commonest pairs of symbols. The browser then has
// fewer to unpack and join, and each stream holds operands that are more alike.
func (s *splitter) mergeSymbols() {
	for len(s.symbols) < mostSymbols {
		a, b, found := s.commonestPair()
		if !found {
			return
		}
		merged := s.symbols[b]
		merged.fixed = s.symbols[a].fixed + merged.fixed
		s.replacePair(a, b, byte(len(s.symbols)))
		s.symbols = append(s.symbols, merged)
	}
}

func (s *splitter) commonestPair() (a, b byte, found bool) {
	var counts [mostSymbols][mostSymbols]int32
	for i := 1; i < len(s.order); i++ {
		counts[s.order[i-1]][s.order[i]]++
	}
	var most int32
	for i, first := range s.symbols {
		for j, second := range s.symbols {
			canMerge := first.operand == none && len(first.fixed)+len(second.fixed) <= mostFixed
			if canMerge && counts[i][j] > most {
				a, b, most = byte(i), byte(j), counts[i][j]
			}
		}
	}
	return a, b, most > 0
}

func (s *splitter) replacePair(a, b, merged byte) {
	order, kept := s.order, 0
	for i := 0; i < len(order); i, kept = i+1, kept+1 {
		order[kept] = order[i]
		if order[i] == a && i+1 < len(order) && order[i+1] == b {
			order[kept] = merged
			i++
		}
	}
	s.order = order[:kept]
}
