package pixelart

import (
	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
)

// He wears spotted shorts. His left side is his right, mirrored.
const (
	minotaurFront sprite = `
.t..............t.
tt.....o..o.....tt
ttT...oooooo...Ttt
.ttTTWWooooWwTTtt.
...TWWWWWWWWWwT...
.wwwWYYWWWWYYwwww.
wppwWYkWWWWkYwwppw
.wwwWYkWWWWkYwwww.
...wWWppppppWww...
...wWpRppppRpww...
...wkppppppppkw...
..WWwkkYYYYkkwww..
.WWWWwwkkkkwwwwww.
.WWoWWWWWWWWwwoww.
.oo.ttrtttrttT.oo.
....rtttrtttrT....
....ttrt..rtTT....`
	minotaurBack sprite = `
.t..............t.
tt.....o..o.....tt
ttT...oooooo...Ttt
.ttTTWoooooowTTtt.
...TWWWooooWWwT...
.wwwWWWWooWWWwwww.
wWWwWWWWWWWWwwwwww
.wwwWWWWWWWWwwwww.
...wWWWWWWWwwww...
....wwWWWWwwww....
...WWoowwwwooww...
..WWWWWWWWWWwwww..
.WWWWWWWwwWWwwwww.
.WWoWWWWwwWwwwoww.
.oo.ttrtoorttT.oo.
....rtttrootrT....
....ttrt..oooT....`
	minotaurSide sprite = `
...t........t.....
..tt...o.o..tt....
..ttT.ooooo.Tt....
...ttTWoooWWtt....
....TWWWWWWWW.....
..wwwWWWYYWYY.....
.wppwWWWYkWYk.....
..wwwWWWYkWYkppp..
....wWWWWWppppppp.
....wwWWWpppRppRp.
.....wwWkpppppppp.
....WWwwwkkYYYYk..
o..WWWWWwwwkkkk...
oo.WWWWWWoow......
.o.wtttrtoot......
..ootrtttrtT......
....ttrtttrT......`
)

// minotaurLegs are standing, then the two strides: seen from ahead, then from the side.
var minotaurLegs = [2][3]sprite{{`
....Ww....Ww......
....oo....oo......`, `
....Ww....oo......
....oo............`, `
....oo....Ww......
..........oo......`}, {`
.....Ww.Ww........
.....oo.oo........`, `
...Ww.....Ww......
..oo.......oo.....`, `
......WwW.........
.......oo.........`}}

const puzzled sprite = `
.yyyy.
yy..yy
....yy
...yy.
..yy..
......
..yy..`

// minotaur draws him with his middle at x,y.
func (c *Canvas) minotaur(m Moment, pose dungeon.Pose, x, y int) {
	body, legs := minotaurFront, &minotaurLegs[0]
	stride, bob := 0, m.beat(1.5, 2)
	switch pose.Facing {
	case dungeon.Up:
		body = minotaurBack
	case dungeon.Left, dungeon.Right:
		body, legs = minotaurSide, &minotaurLegs[1]
	}
	if pose.Link != maze.NoLink {
		beat := int(pose.Stride*4) % 4
		bob = 0
		if beat%2 == 0 {
			stride, bob = 1+beat/2, -1
		}
	}
	mirrored, legsX := pose.Facing == dungeon.Left, x
	if legs == &minotaurLegs[0] {
		legsX++
	}
	c.darken(x-7, y+9, 14, 2, 62)
	c.outline(legs[stride], legsX, y+9+min(bob, 0), mirrored, shining)
	c.outline(body, x, y-1+bob, mirrored, shining)
}
