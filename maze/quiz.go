package maze

// A Quiz lets a student predict an algorithm's choices. It judges from the state
// alone, so every choice that the algorithm could legally make is right, not only
// the one that the seed is about to make.
type Quiz struct {
	// Ask is the question.
	Ask string
	// Wall says that a guess is a wall rather than a cell.
	Wall bool
	// Due reports whether an unfinished run is about to make a choice. m is nil for
	// a generator. Before the first step, last.Event is -1.
	Due func(s *State, m *Maze, last Step) bool
	// Judge marks a guess, while one is due. The guess is the step's Cell, or the
	// wall between its Cell and Other, which must be neighbours.
	Judge func(s *State, guess Step) Answer
}

// An Answer says whether a guess was right, and why.
type Answer struct {
	Right bool
	// Why is a sentence about the fields of About, written like [Event.Say].
	Why   string
	About Step
	// Priority and Least are set if the guess is in a heap, behind a cell of less priority.
	Priority, Least Length
}

// Right accepts a guess.
func (s Step) Right(why string) Answer { return Answer{Right: true, Why: why, About: s} }

// Wrong rejects a guess.
func (s Step) Wrong(why string) Answer { return Answer{Why: why, About: s} }
