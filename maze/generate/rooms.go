package generate

import "clew/maze"

const (
	roomsBegin = iota
	roomsDig
	roomsJoin
	roomsLoop
	roomsDone
)

var roomsAndCorridors = maze.Algorithm{
	Name:  "rooms",
	Title: "Rooms and corridors",
	Needs: maze.SquareRows,
	Note: maze.Note{
		Idea:    "Divide solid rock into areas, and dig a room in each. Join every room to the one on its left or the one above it, and sometimes to both.",
		Cost:    "O(n) time for n tiles. It remembers one row of rooms.",
		Texture: "A dungeon: open rooms with narrow doors. A room's door is often not on the side nearest the goal.",
		Source:  "Based on the levels of the game Rogue, by Michael Toy and Glenn Wichman (1980).",
	},
	Pseudocode: []string{
		"fill with rock; divide it into areas",
		"for each area, row by row",
		"  dig a room of random size",
		"  join it to the room left or above",
		"  one time in three, join it to both",
		"done",
	},
	Events: []maze.Event{
		roomsBegin: {Line: 1, Say: "Filled the map with rock, and divided it into areas: {n} across and {m} down."},
		roomsDig:   {Line: 3, Ran: []int{2, 3}, Say: "Dug a room {n} wide and {m} high around {cell}."},
		roomsJoin:  {Line: 4, Say: "Dug a corridor from {cell} to {other}, which joins this room to all the others."},
		roomsLoop:  {Line: 5, Say: "Dug a second corridor, from {cell} to {other}. That makes a loop."},
		roomsDone:  {Line: 6, Say: "Every area has a room, and all the rooms are joined."},
	},
	Legend:         mapLegend,
	StructureTitle: "{n:room|rooms} dug",
	Run:            runRooms,
}

// The least size of a plot, with the wall on one side, on a map with space for it.
const plotWidth, plotHeight = 7, 5

// A span is a range of columns or rows, both ends included.
type span struct{ first, last int }

// A chamber is a room's columns and rows.
type chamber struct{ x, y span }

func runRooms(r *maze.Run) maze.Step {
	rows := r.Graph.Rows()
	across, down := plotsAlong(rows.Width, plotWidth), plotsAlong(rows.Height, plotHeight)
	fillWith(r, true)
	r.Step(maze.Step{Event: roomsBegin, Cell: maze.NoCell, N: int32(across), M: int32(down)})

	latest := make([]chamber, across) // by column of plots
	for row := range down {
		for column := range across {
			room := chamber{spanIn(r, column, across, rows.Width), spanIn(r, row, down, rows.Height)}
			dig(r, room)
			r.SetTally(r.Tally() + 1)
			r.Step(maze.Step{
				Event: roomsDig, Cell: tileAt(rows, (room.x.first+room.x.last)/2, (room.y.first+room.y.last)/2),
				N: int32(room.x.last - room.x.first + 1), M: int32(room.y.last - room.y.first + 1),
			})
			switch {
			case row > 0 && column > 0:
				one, other := latest[column-1], latest[column]
				if heads(r) {
					one, other = other, one
				}
				digCorridor(r, one, room, roomsJoin)
				if r.Random.Below(3) == 0 {
					digCorridor(r, other, room, roomsLoop)
				}
			case row > 0:
				digCorridor(r, latest[column], room, roomsJoin)
			case column > 0:
				digCorridor(r, latest[column-1], room, roomsJoin)
			}
			latest[column] = room
		}
	}
	return maze.Step{Event: roomsDone, Cell: maze.NoCell}
}

// plotsAlong returns how many plots a side has. A large map has larger plots, and so more varied rooms.
func plotsAlong(length, least int) int { return max(1, (length-1)/(least+min(length/30, 3))) }

// spanIn picks a room's extent in the i-th of n plots along a side. It covers the
// plot's middle, so a straight corridor can always reach the next room.
func spanIn(r *maze.Run, i, n, length int) span {
	if length < 5 {
		return span{0, length - 1} // too small to spare a wall
	}
	first, last := 1+i*(length-1)/n, (i+1)*(length-1)/n-1
	slack := (last - first + 1) / 2
	return span{first + r.Random.Below(max(slack-1, 1)), last - r.Random.Below(slack)}
}

// digCorridor joins a room to one on its left or above it.
func digCorridor(r *maze.Run, earlier, room chamber, event int32) {
	shared := func(a, b span) span {
		first := max(a.first, b.first)
		at := first + r.Random.Below(min(a.last, b.last)-first+1)
		return span{at, at}
	}
	var way chamber
	if earlier.x.last < room.x.first {
		way = chamber{span{earlier.x.last, room.x.first}, shared(earlier.y, room.y)}
	} else {
		way = chamber{shared(earlier.x, room.x), span{earlier.y.last, room.y.first}}
	}
	dig(r, way)
	rows := r.Graph.Rows()
	r.Step(maze.Step{Event: event, Cell: tileAt(rows, way.x.last, way.y.last), Other: tileAt(rows, way.x.first, way.y.first)})
}

func dig(r *maze.Run, room chamber) {
	for y := room.y.first; y <= room.y.last; y++ {
		for x := room.x.first; x <= room.x.last; x++ {
			r.Tick()
			setRock(r, tileAt(r.Graph.Rows(), x, y), false)
		}
	}
}
