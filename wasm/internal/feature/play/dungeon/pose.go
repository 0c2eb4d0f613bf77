package dungeon

import "clew/maze"

// chaseStepTime is how many seconds the hero's move, and each of the Minotaur's steps, is shown for.
const chaseStepTime = 0.16

// A Pose is the hero as drawn, which may be a move or two behind the game.
type Pose struct {
	// The hero is Along, from 0 to 1, the way From one cell To the next. At rest the two are the same.
	From, To maze.Cell
	Along    float64
	// Link is the way being taken, or maze.NoLink at rest.
	Link maze.Link
	// Facing is Up, Right, Down or Left.
	Facing Direction
	// Stride counts the cells walked, for the walk cycle.
	Stride float64
	// Behind is how many of the game's moves have not been shown to their end.
	Behind int
	// Draught bends the flame.
	Draught Draught
	// Found is what the hero last picked up, FoundFor seconds ago.
	Found    Thing
	FoundFor float64
}

// Advance lets some seconds pass.
func (w *Walker) Advance(seconds float64) {
	w.heldFor++
	w.foundFor += seconds
	w.chordLeft -= seconds
	if w.chordLeft <= 0 {
		w.endChord()
	}
	for seconds > 0 {
		if w.Pose().Behind == 0 {
			w.carryOn()
			if w.Pose().Behind == 0 {
				return
			}
		}
		pose := w.Pose()
		pace := w.moveTime(pose)
		if left := (1 - pose.Along) * pace; seconds >= left {
			w.shown, seconds = float64(int(w.shown)+1), seconds-left
			if found := w.Game.FoundBy(int(w.shown)); found.Kind != Nothing {
				w.found, w.foundFor = found, 0
			}
		} else {
			w.shown, seconds = w.shown+seconds/pace, 0
		}
	}
}

func (w *Walker) moveTime(pose Pose) float64 {
	seconds := walkTime
	switch {
	case w.Game.HasMinotaur():
		seconds = chaseStepTime * float64(len(w.turn().minotaur))
	case w.Game.IsPortal(pose.Link):
		seconds = portalTime
	case w.inRun || len(w.path) > 1:
		seconds = runTime
	}
	if w.Game.Maze.Cost(pose.To) > 1 {
		seconds *= mudDrag
	}
	return seconds / float64(pose.Behind+len(w.afterRun))
}

// Pose returns the hero as they should be drawn now.
func (w *Walker) Pose() Pose {
	g, done := w.Game, int(w.shown)
	pose := Pose{From: g.Cell(), To: g.Cell(), Link: maze.NoLink, Facing: w.Game.Facing, Stride: w.shown, Behind: g.Moves() - done}
	if w.feltAt != g.Moves() {
		w.draught, w.feltAt = g.Draught(w.Compass), g.Moves()
	}
	pose.Draught, pose.Found, pose.FoundFor = w.draught, w.found, w.foundFor
	if pose.Behind > 0 && g.HasMinotaur() {
		turn := w.turn()
		pose.Link, pose.Along = g.walk[done], w.shown-float64(done)
		pose.From, pose.To = turn.heroFrom, turn.heroTo
	} else if pose.Behind > 0 {
		pose.Link, pose.Along = g.walk[done], w.shown-float64(done)
		pose.From, pose.To = g.Maze.Graph.From(pose.Link), g.Maze.Graph.To(pose.Link)
	}
	return pose
}

// A turn is one move of a game with a Minotaur, and his answer.
type turn struct {
	heroFrom, heroTo maze.Cell
	// minotaur is his cell before, and after each step.
	minotaur []maze.Cell
}

// turn returns the turn that is being shown. There must be one.
func (w *Walker) turn() turn {
	g, done := w.Game, int(w.shown)
	t := turn{heroFrom: g.Cell(), heroTo: g.Cell()}
	for i := g.Moves() - 1; i >= done; i-- {
		t.heroTo = t.heroFrom
		if g.walk[i] != Wait {
			t.heroFrom = g.Maze.Graph.From(g.walk[i])
		}
	}
	t.minotaur = append([]maze.Cell{g.chase[done]}, g.minotaurSteps(g.chase[done], t.heroTo)...)
	return t
}

// ChasePoses returns the hero and the Minotaur as they should be drawn now: first the
// hero moves, then he does. Whoever stands still has no link.
func (w *Walker) ChasePoses() (hero, minotaur Pose) {
	g, hero := w.Game, w.Pose()
	minotaur = Pose{From: g.Minotaur(), To: g.Minotaur(), Link: maze.NoLink, Behind: hero.Behind}
	if hero.Behind > 0 {
		cells := w.turn().minotaur
		stages := hero.Along * float64(len(cells))
		stage := min(int(stages), len(cells)-1)
		minotaur.From, minotaur.To = cells[max(stage-1, 0)], cells[stage]
		hero.Along = min(stages, 1)
		if stage > 0 {
			minotaur.Link, minotaur.Along = g.Maze.Graph.Between(minotaur.From, minotaur.To), stages-float64(stage)
		}
		if stage > 0 || hero.Link == Wait {
			hero.From, hero.Link = hero.To, maze.NoLink
		}
		hero.Stride, minotaur.Stride = hero.Along, minotaur.Along
	}
	// He looks where he is going, or else at the hero.
	from, to := g.Layout.Centre(minotaur.From), g.Layout.Centre(hero.To)
	if minotaur.Link != maze.NoLink {
		to = g.Layout.Centre(minotaur.To)
	}
	minotaur.Facing = Down
	if from != to {
		minotaur.Facing = Toward(to.X-from.X, to.Y-from.Y, 4)
	}
	return hero, minotaur
}

// Undo takes back a move of a game with a Minotaur, and reports whether it did.
func (w *Walker) Undo() bool {
	if !w.Game.Undo() {
		return false
	}
	w.shown = float64(w.Game.Moves())
	w.On(Undone)
	return true
}
