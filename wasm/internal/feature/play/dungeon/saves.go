package dungeon

import (
	"strconv"
	"strings"
	"time"

	"clew/maze"
	"clew/wasm/internal/model/storage"
)

// A record is stored as one line: its version, its fields and a checksum, between spaces.
// Version 2 of a game adds how much of a hint is still showing. Version 3 has the same fields, and is
// for a game whose hint says how far to undo.
const scoreVersion, gameVersion, toldLostVersion = "1", "2", "3"

// waitLetter stands for a wait. No cell has so many links that it could be a move.
const waitLetter = 'z'

// A slot is where one record is kept. A damaged record is never overwritten: the
// slot moves on to the next key, "name+", and so on.
type slot struct {
	store storage.Store
	key   string
	text  string // as last read or written
}

// open reads the record, offering its fields to accept. It reports whether it had to
// pass over a damaged one and found nothing after it.
func (s *slot) open(accept func(version string, fields []string) bool) (damaged bool) {
	for ; ; s.key += "+" {
		s.text = s.store.Get(s.key)
		if s.text == "" {
			return damaged
		}
		if version, fields, intact := unseal(s.text); intact && accept(version, fields) {
			return false
		}
		damaged = true
	}
}

func (s *slot) write(text string) {
	s.store.Set(s.key, text)
	s.text = text
}

func unseal(text string) (version string, fields []string, intact bool) {
	parts := strings.Split(text, " ")
	if len(parts) < 3 {
		return "", nil, false
	}
	version, fields = parts[0], parts[1:len(parts)-1]
	return version, fields, text == seal(version, fields...)
}

func seal(version string, fields ...string) string {
	text := version + " " + strings.Join(fields, " ")
	sum := newDigest()
	for _, b := range []byte(text) {
		sum.add(int(b))
	}
	return text + " " + sum.String()
}

// A digest is FNV-1a over whole numbers, which hash/fnv cannot take. Saved games are named by it.
type digest uint64

func newDigest() digest         { return 14695981039346656037 }
func (d *digest) add(n int)     { *d = (*d ^ digest(n)) * 1099511628211 }
func (d digest) String() string { return strconv.FormatUint(uint64(d), 36) }

// counts reads fields as n numbers that are not negative, or returns nil.
func counts(fields []string, n int) []int {
	if len(fields) != n {
		return nil
	}
	numbers := make([]int, n)
	for i, field := range fields {
		var err error
		numbers[i], err = strconv.Atoi(field)
		if err != nil || numbers[i] < 0 {
			return nil
		}
	}
	return numbers
}

// GamePrefix begins the name of every SaveSlot.
const GamePrefix = "game."

// A SaveSlot keeps the game in progress in one dungeon. Each dungeon has its own, so
// that starting another loses nothing.
type SaveSlot struct{ slot }

// OpenSaveSlot returns the slot of a fresh game's dungeon, and the game to play:
// the saved one if there is one. Damaged is true if a save could not be read.
func OpenSaveSlot(store storage.Store, fresh *Game, pace maze.Pace) (l *SaveSlot, g *Game, damaged bool) {
	l, g = &SaveSlot{slot{store: store, key: GamePrefix + fresh.fingerprint(pace)}}, fresh
	damaged = l.open(func(version string, fields []string) bool {
		restored := fresh.Fresh()
		if !restored.restore(version, fields, pace) {
			return false
		}
		g = restored
		return true
	})
	return l, g, damaged
}

// Name returns a name that only this dungeon has.
func (l *SaveSlot) Name() string { return RecordName(l.key) }

// ChangedElsewhere reports whether another tab has saved, won or restarted the game
// here since this one last saved. Saving now would undo that.
func (l *SaveSlot) ChangedElsewhere() bool {
	return l.store.Get(l.key) != l.text
}

// Save keeps g, or empties the slot if g has not begun or is over.
func (l *SaveSlot) Save(g *Game) {
	if g.Won() || !g.Begun() {
		l.write("")
	} else {
		l.write(g.Record())
	}
}

// Begun reports whether the player has done anything.
func (g *Game) Begun() bool { return g.Moves() > 0 || g.hints > 0 }

// Record returns the game as it is saved.
func (g *Game) Record() string {
	// A move is a letter: the place of its link among those of its cell.
	moves := make([]byte, len(g.walk))
	for i, taken := range g.walk {
		moves[i] = waitLetter
		if taken == Wait {
			continue
		}
		for place, link := range g.Maze.Graph.Links(g.Maze.Graph.From(taken)) {
			if link == taken {
				moves[i] = 'a' + byte(place)
			}
		}
	}
	version := gameVersion
	if g.toldLost {
		version = toldLostVersion
	}
	return seal(version, string(moves), strconv.Itoa(int(g.Elapsed/time.Millisecond)), strconv.Itoa(g.hints), strconv.Itoa(int(g.Facing)), strconv.Itoa(len(g.hint)))
}

// MovesOf returns the moves of a game's record, a letter for each.
func MovesOf(record string) string {
	_, rest, _ := strings.Cut(record, " ")
	moves, _, _ := strings.Cut(rest, " ")
	return moves
}

// Restored returns the game of a record in g's dungeon, or nil if it is not one.
func (g *Game) Restored(record string, pace maze.Pace) *Game {
	restored := g.Fresh()
	if version, fields, intact := unseal(record); !intact || !restored.restore(version, fields, pace) {
		return nil
	}
	return restored
}

// gameNumbers returns the numbers that follow the moves of a game's record, or nil if it is not one.
func gameNumbers(version string, fields []string) []int {
	switch version {
	case "1":
		return counts(append(fields[1:], "0"), 4)
	case gameVersion, toldLostVersion:
		return counts(fields[1:], 4)
	}
	return nil
}

func (g *Game) restore(version string, fields []string, pace maze.Pace) bool {
	numbers := gameNumbers(version, fields)
	if numbers == nil {
		return false
	}
	for i, letter := range []byte(fields[0]) {
		pace.At(i<<6 | 0x3f) // a move is the work of many plain turns
		move, links := maze.NoLink, g.Maze.Graph.Links(g.Cell())
		if place := int(letter - 'a'); place < len(links) {
			move = links[place]
		} else if letter == waitLetter {
			move = Wait
		}
		if !g.Move(move) {
			return false
		}
	}
	g.Elapsed, g.hints, g.Facing = time.Duration(numbers[0])*time.Millisecond, numbers[1], Direction(numbers[2]&7).side()
	g.hint = g.nextMoves(min(numbers[3], hintLength))
	g.toldLost = version == toldLostVersion && g.UndosNeeded() > 0
	return true
}

// fingerprint names the dungeon by what is in it, however its link is spelt.
func (g *Game) fingerprint(pace maze.Pace) string {
	sum, m := newDigest(), g.Maze
	sum.add(g.Light)
	sum.add(int(m.Start))
	for i, c := range m.Goals {
		pace.At(i)
		sum.add(int(c))
	}
	for e, open := range m.Open {
		pace.At(e)
		sum.add(int(m.Graph.To(maze.Edge(e).Link())))
		if open {
			sum.add(int(m.Graph.From(maze.Edge(e).Link())) + 1)
		}
	}
	g.addTo(&sum)
	return sum.String()
}
