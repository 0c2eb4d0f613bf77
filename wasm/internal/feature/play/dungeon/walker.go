package dungeon

import (
	"slices"

	"clew/maze"
)

// Times are in seconds.
const (
	walkTime   = 0.2
	runTime    = 0.1
	portalTime = 0.55
	// mudDrag is how many times longer it takes to wade into mud.
	mudDrag = 2.5
	// chordTime is how long an arrow waits for a second one, where exits can be diagonal.
	chordTime = 0.06
	// earlyCells is how many cells a turn pressed too soon is remembered for.
	earlyCells = 2
	// holdFrames is how many frames a key must stay down to count as held. On a
	// struggling machine a short press can span a whole step's time.
	holdFrames = 6
)

// An Event is something that the player should hear of.
type Event uint8

const (
	// Stepped and Teleported follow a move.
	Stepped Event = iota
	Teleported
	// Bumped follows a press towards a wall.
	Bumped
	// NoPortal follows an attempt to take a portal where there is none.
	NoPortal
	// Barred follows a press towards a locked door.
	Barred
	// Waited and Undone follow those actions in a game with a Minotaur.
	Waited
	Undone
	// Held follows a press once the Minotaur has caught the hero.
	Held
)

// A Walker turns presses and time into moves. A press moves the hero at once, so
// that none is lost however fast they come; the [Pose] then hurries to catch up.
type Walker struct {
	Game    *Game
	Compass Compass
	// Diagonals makes two arrows held together mean the direction between them.
	Diagonals bool
	// Running is true while the run key is down.
	Running bool
	On      func(Event)

	shown float64 // moves animated so far
	// draught is as it was felt at the move feltAt.
	draught  Draught
	feltAt   int
	found    Thing
	foundFor float64

	held      []Direction // oldest first
	heldFor   int         // frames since the last press
	chord     Direction   // pressed, and waiting for a second arrow
	chordLeft float64
	early     Direction // pressed where it was a wall
	earlyLeft int

	inRun    bool
	afterRun []press
	path     []maze.Link
}

// A press that arrives during a run waits for its end. NoDirection takes a portal.
type press struct {
	way Direction
	run bool
}

// NewWalker returns a walker at rest on the hero's cell.
func NewWalker(g *Game) *Walker {
	return &Walker{
		Game: g, Compass: g.Bearing, Diagonals: !hasSquareCells(g.Layout), On: func(Event) {},
		chord: NoDirection, shown: float64(g.Moves()), feltAt: -1,
	}
}

// Press begins holding a direction.
func (w *Walker) Press(d Direction) {
	if w.Game.HasMinotaur() { // each turn takes a press of its own
		w.Tap(d)
		return
	}
	if slices.Contains(w.held, d) {
		return
	}
	w.held, w.heldFor = append(w.held, d), 0
	switch {
	case w.chord != NoDirection && w.chord.with(d) != d:
		w.chord = w.chord.with(d)
		w.endChord()
	case w.Diagonals && d%2 == 0:
		wanted := w.wanted()
		w.endChord()
		w.chord, w.chordLeft = wanted, chordTime
	default:
		w.Tap(d)
	}
}

// Release ends holding a direction.
func (w *Walker) Release(d Direction) {
	if i := slices.Index(w.held, d); i >= 0 {
		// Rolling from one arrow to the next is a turn, and not the diagonal between them.
		if newest := len(w.held) - 1; w.chord != NoDirection && i < newest {
			w.chord = w.held[newest]
		}
		w.held = append(w.held[:i], w.held[i+1:]...)
	}
	w.endChord()
}

// Stop lets go of everything, and abandons any run or walk.
func (w *Walker) Stop() {
	w.held, w.afterRun, w.path = nil, nil, nil
	w.chord, w.earlyLeft, w.inRun = NoDirection, 0, false
}

// Tap is a press and release in one.
func (w *Walker) Tap(d Direction) {
	w.endChord()
	w.obey(press{d, w.Running && !w.Game.HasMinotaur()})
}

// TakePortal goes through the portal that the hero stands on. With a Minotaur, it waits a turn.
func (w *Walker) TakePortal() { w.Tap(NoDirection) }

// WalkTo sets off for an explored cell, and reports whether the player knows a way there.
// With a Minotaur it is one press towards the cell: a way round a wall could lose the game.
func (w *Walker) WalkTo(c maze.Cell) bool {
	if w.Game.HasMinotaur() {
		w.Tap(w.directionTo(c))
		return true
	}
	way := w.Game.WayTo(c)
	if way != nil {
		w.Stop()
		w.path = way
	}
	return way != nil
}

// directionTo returns the arrow that points most nearly at a square cell. Of two alike, it prefers an open one.
func (w *Walker) directionTo(c maze.Cell) Direction {
	dx, dy := w.Game.offsetTo(c)
	sideways, upOrDown := Toward(float64(dx), 0, 4), Toward(0, float64(dy), 4)
	if abs(dx) > abs(dy) || abs(dx) == abs(dy) && slices.Contains(w.OpenWays(), sideways) {
		return sideways
	}
	return upOrDown
}

func (w *Walker) endChord() {
	if d := w.chord; d != NoDirection {
		w.chord = NoDirection
		w.obey(press{d, w.Running})
	}
}

func (w *Walker) obey(p press) {
	g := w.Game
	w.path = nil
	switch {
	case g.Won():
	case g.Caught():
		w.On(Held)
	case w.inRun:
		w.afterRun = append(w.afterRun, p)
	case p.way == NoDirection && g.HasMinotaur():
		w.move(Wait)
	case p.way == NoDirection:
		if !w.move(g.Portal(g.Cell())) {
			w.On(NoPortal)
		}
	default:
		w.Game.Facing, w.earlyLeft = p.way.side(), 0
		if w.step(p.way, p.run) {
			return
		}
		switch {
		case w.signpost().exit[p.way] != maze.NoLink:
			w.On(Barred)
		case len(w.held) > 1 && !w.Diagonals && w.Pose().Behind > 0:
			w.early, w.earlyLeft = p.way, earlyCells
		default:
			w.On(Bumped)
		}
	}
}

func (w *Walker) signpost() signpost {
	return newSignpost(w.Game.Exits(w.Game.Cell()), w.Compass, w.Diagonals)
}

// step takes the exit in a direction, if there is one. A run uses up the keys held,
// or they would carry the hero past the junction.
func (w *Walker) step(d Direction, run bool) bool {
	l := w.signpost().exit[d]
	if l == maze.NoLink || w.Game.Locked(l.Edge()) {
		return false
	}
	w.Game.Facing = d.side()
	moved := w.move(l)
	if moved && run {
		w.inRun, w.held = w.onward() != maze.NoLink, nil
	}
	return moved
}

// Follow takes l without being told which way it lies.
func (w *Walker) Follow(l maze.Link) bool {
	if l != maze.NoLink && l != Wait && !w.Game.IsPortal(l) {
		dx, dy := w.Compass(l)
		w.Game.Facing = Toward(dx, dy, 4)
	}
	return w.move(l)
}

func (w *Walker) move(l maze.Link) bool {
	if !w.Game.Move(l) {
		return false
	}
	switch {
	case l == Wait:
		w.On(Waited)
	case w.Game.IsPortal(l):
		w.earlyLeft = 0
		w.On(Teleported)
	default:
		w.On(Stepped)
	}
	return true
}

// onward returns the only way on along a corridor, or maze.NoLink where there is
// a choice, a dead end, a key, a locked door, a portal or a chest.
func (w *Walker) onward() maze.Link {
	g := w.Game
	exits := g.Exits(g.Cell())
	// A ring with no junction on it has the start on it: stop there.
	isLandmark := g.Portal(g.Cell()) != maze.NoLink || g.Cell() == g.Maze.Start
	if len(exits) != 2 || g.Won() || isLandmark {
		return maze.NoLink
	}
	on := exits[0]
	if on == g.walk[len(g.walk)-1].Back() {
		on = exits[1]
	}
	if g.Locked(on.Edge()) || g.FoundBy(g.Moves()).Kind == Key {
		return maze.NoLink
	}
	return on
}

// wanted returns the direction that the held keys ask for. There must be one.
func (w *Walker) wanted() Direction {
	n := len(w.held)
	if w.Diagonals && n > 1 {
		return w.held[n-2].with(w.held[n-1])
	}
	return w.held[n-1]
}

// carryOn makes the next move that needs no new press, if there is one.
func (w *Walker) carryOn() {
	switch {
	case w.inRun:
		w.inRun = w.Follow(w.onward()) && w.onward() != maze.NoLink
		for !w.inRun && len(w.afterRun) > 0 {
			next := w.afterRun[0]
			w.afterRun = w.afterRun[1:]
			w.obey(next)
		}
	case len(w.path) > 0:
		next := w.path[0]
		w.path = w.path[1:]
		w.Follow(next)
	case w.earlyLeft > 0 && w.step(w.early, false):
		w.earlyLeft = 0
	case len(w.held) == 0:
		w.earlyLeft = 0
	case w.chord != NoDirection || w.couldBeTap():
	case w.Diagonals:
		w.step(w.wanted(), w.Running)
	default:
		w.earlyLeft--
		for i := len(w.held) - 1; i >= 0 && !w.step(w.held[i], w.Running); i-- {
		}
	}
}

// OpenWays returns the direction of each exit of the hero's cell, clockwise from up.
func (w *Walker) OpenWays() (ways []Direction) {
	for d, own := range w.signpost().own {
		if own {
			ways = append(ways, Direction(d))
		}
	}
	return ways
}

// couldBeTap reports whether one key is down, and not yet for long enough to count as held.
func (w *Walker) couldBeTap() bool {
	return len(w.held) == 1 && w.heldFor < holdFrames && w.earlyLeft == 0
}
