package pixelart

import (
	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// threadBend is the radius of the thread's turns, and turnPixels is a quarter of that circle.
const threadBend = 4

var turnPixels = [...][2]int{{3, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 3}}

// paintThread lays the thread as it was at the pose, which may be behind the game.
func (d *Dungeon) paintThread(pose dungeon.Pose) {
	graph, walk := d.game.Maze.Graph, d.game.Walk()
	// Each move still to be shown has laid its edge or wound it up.
	laid := func(e maze.Edge) bool {
		threaded := d.game.State.IsThreaded(e)
		for _, l := range walk[len(walk)-pose.Behind:] {
			threaded = threaded != (l.Edge() == e)
		}
		return threaded
	}
	// paying is the stretch being paid out or wound up, from its fixed end.
	paying, paid := pose.Link, pose.Along
	if paying != maze.NoLink && laid(paying.Edge()) {
		paying, paid = paying.Back(), 1-paid
	}

	span := d.pitch * TileSize
	d.eachCell(func(c maze.Cell, x, y int) {
		var buffer [4]strand
		strands := buffer[:0]
		for _, l := range graph.Links(c) {
			if graph.IsPortal(l.Edge()) || l.Back() == paying || l != paying && !laid(l.Edge()) {
				continue
			}
			hereX, hereY := d.place(c)
			thereX, thereY := d.place(graph.To(l))
			s := strand{(thereX - hereX) / d.pitch, (thereY - hereY) / d.pitch, span / 2}
			if l == paying {
				s.length = round(paid * float64(span))
			}
			strands = append(strands, s)
		}
		d.paintStrands(strands, x, y)
	})
}

// A strand is thread that runs from a cell's middle in one direction.
type strand struct{ dx, dy, length int }

func (d *Dungeon) paintStrands(strands []strand, x, y int) {
	plot := func(dx, dy int) {
		const shine = 0x98 << 24
		ink := inks['r']
		if (x+dx+d.originX+y+dy+d.originY)%4 == 0 { // the twist of the yarn
			ink = ink.shade(82)
		}
		if below := y + dy + 1; d.holds(x+dx, below) && d.pixels[below*d.Width+x+dx]&shining == 0 {
			d.darken(x+dx, below, 1, 1, 68)
		}
		d.plot(x+dx, y+dy, shine|ink)
	}
	from := 0
	if len(strands) == 2 && strands[0].dx != -strands[1].dx {
		from = threadBend
		for _, p := range turnPixels {
			plot(p[0]*(strands[0].dx+strands[1].dx), p[1]*(strands[0].dy+strands[1].dy))
		}
	}
	for _, s := range strands {
		for i := from; i <= s.length; i++ {
			plot(i*s.dx, i*s.dy)
		}
	}
}
