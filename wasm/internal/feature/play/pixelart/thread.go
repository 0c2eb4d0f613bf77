package pixelart

import (
	"math"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// threadBend is how far from a cell's middle the thread begins to turn.
const threadBend = 5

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

	d.eachCell(func(c maze.Cell, x, y int) {
		var buffer [8]strand
		strands := buffer[:0]
		for _, l := range graph.Links(c) {
			hasThread := l == paying || laid(l.Edge())
			if graph.IsPortal(l.Edge()) || l.Back() == paying || !hasThread {
				continue
			}
			share := 0.5
			if l == paying {
				share = paid
			}
			endX, endY := d.along(c, l, min(share, 0.5))
			strands = append(strands, strand{l, endX - d.originX, endY - d.originY, share})
		}
		d.paintStrands(c, strands, x, y)
	})
}

// A strand is thread that runs from a cell's middle, some share of the way along a link.
type strand struct {
	link maze.Link
	// x and y are where its first half ends, on the canvas.
	x, y  int
	share float64
}

func (d *Dungeon) paintStrands(c maze.Cell, strands []strand, x, y int) {
	var starts [2][2]int
	for i, s := range strands {
		fromX, fromY := x, y
		if len(strands) == 2 {
			length := max(math.Hypot(float64(s.x-x), float64(s.y-y)), threadBend)
			fromX, fromY = x+round(float64(s.x-x)*threadBend/length), y+round(float64(s.y-y)*threadBend/length)
			starts[i] = [2]int{fromX, fromY}
		}
		d.underBridge(s.link, func() {
			d.yarn(fromX, fromY, s.x, s.y)
			if s.share > 0.5 {
				endX, endY := d.along(c, s.link, s.share)
				d.yarn(s.x, s.y, endX-d.originX, endY-d.originY)
			}
		})
	}
	a, b := starts[0], starts[1]
	if len(strands) == 2 {
		turnX, turnY := round(float64(a[0]+2*x+b[0])/4), round(float64(a[1]+2*y+b[1])/4)
		d.yarn(a[0], a[1], turnX, turnY)
		d.yarn(turnX, turnY, b[0], b[1])
	}
}

// yarn draws a straight piece of thread, with its shadow.
func (d *Dungeon) yarn(fromX, fromY, toX, toY int) {
	const shine = 0x98 << 24
	steps := max(toX-fromX, fromX-toX, toY-fromY, fromY-toY, 1)
	for i := range steps + 1 {
		x, y := fromX+round(float64((toX-fromX)*i)/float64(steps)), fromY+round(float64((toY-fromY)*i)/float64(steps))
		ink := inks['r']
		if (x+d.originX+y+d.originY)%4 == 0 { // the twist of the yarn
			ink = ink.shade(82)
		}
		if d.holds(x, y+1) && d.pixels[(y+1)*d.Width+x]&shining == 0 {
			d.pixels[(y+1)*d.Width+x] = solid | d.pixels[(y+1)*d.Width+x].shade(68)
		}
		d.plot(x, y, shine|ink)
	}
}
