package pixelart

import "clew/wasm/internal/feature/play/dungeon"

// A sprite is rows of letters from inks, each after a newline. A dot is see-through.
type sprite string

var inks = [128]colour{
	'k': 0x1b1424,                               // outline
	'H': 0x6fdcb8, 'h': 0x2fa58f, 'd': 0x1d6b66, // cloak
	's': 0xffd2a6, 'S': 0xdd9c74, 'a': 0x8a4022, // skin and hair
	't': 0xf3ead2, 'T': 0xbfb298, // linen and bone
	'p': 0xff9d88, 'r': 0xf0483a, 'R': 0xa3242a, // thread
	'W': 0xb87638, 'w': 0x8a5228, 'o': 0x58341f, // wood and leather
	'Y': 0xfffbe0, 'y': 0xffd94f, 'g': 0xe0a030, 'f': 0xff8a26, // gold and fire
	'I': 0xaab0c4, 'i': 0x666c82, // iron and stone
	'M': 0x7fae4e, 'm': 0x4d7a3c, // moss
	'C': 0xbff4ff, 'c': 0x55b8e6, 'b': 0x34588f, // crystal and water
	'V': 0xf3a6ff, 'v': 0xc45cf0, 'u': 0x8034b8, // gems
	'L': 0xb6f06a, // the cross key
}

// A figure is one side of the hero, who always has the torch in the right hand and
// the ball of thread in the left.
type figure struct {
	body sprite
	// legs are standing, then the two strides.
	legs *[3]sprite
	// torchX is the column that the flame stands on.
	torchX int
}

var hero = [8]figure{
	dungeon.Down: {`
......kkkkk.....
.....kHHHhhk....
....kHHhhhhhk...
...kHHaaaaahdk..
...kHaaasssadk..
...khasksskshk..
kik.khsksskSdk..
kwk.kdsssssSk...
kwkkkhdSSSSdkk..
kssHHhhgyhhhddk.
kSSkHhhttThdkkkk
.wkkhhtttThkprrk
.k.khhggygdkrRrk
...khhtttTdkrrRk
...kddTTTTddkkk.`, &legsAhead, 1},
	dungeon.Up: {`
.....kkkkk......
....kHHHhhk.....
...kHHhhhhhk....
..kHHhhhhhhdk...
..kHhhhhhhhdk...
..khhhhdhhddk...
..kdhhhdhddk.kik
...kdhhdddk..kwk
..kkhdddddhkkkwk
.kHHHhhdhhhhddsk
kkkHhhhhhhhdkSSk
kprHhhdhhdhdkkw.
krRkhhdhhdhdk.k.
kRrkhhdhhdddk...
.kkkdddddddk....`, &legsAhead, 14},
	dungeon.Right: {`
....kkkkk.......
...kHHHhhkk.....
..kHHhhhhhhk....
.kHHhhhaaaak....
.kHhhhaasssk....
kHhhhhassksk....
kddhhhassksskkik
.kkddhdssssk.kwk
...kddddSSk..kwk
..kHhhhhgykkkkwk
..kHhhdHHHHhsssk
.kHhhhddhhhdSSSk
.khhhhdggykkkkw.
kHhhddtttTk...k.
kdddddTTTTk.....`, &legsAside, 14},
	dungeon.Left: {`
.......kkkkk....
.....kkHHHhhk...
....kHHhhhhhhk..
....kaaaahhhhdk.
....ksssaahhhdk.
....kskssahhhhdk
kikkskkssahhhddk
kwk.kssssdhddkk.
kwk..kSSddddk...
kwkkkkyghhhhdk..
kSSddktHHhdhdk..
kkkkkkkHhhdhhdk.
.w.kprrksdhhhdk.
.k.krRrkTddhhddk
...krrRkTTdddddk`, &legsAside, 1},
}

var legsAhead = [3]sprite{`
....kwokkwok....
....kookkook....
.....kk..kk.....`, `
....kwokkook....
....kwok.kk.....
....kook........
.....kk.........`, `
....kookkwok....
.....kk.kwok....
........kook....
.........kk.....`}

var legsAside = [3]sprite{`
.....kkwokk.....
.....kwoook.....
......kkkk......`, `
...kwokkkwok....
..kwok...kwok...
...kk.....kk....`, `
....kokkkwk.....
...kook.kwwk....
....kk...kk.....`}

var flames = [3]sprite{`
..f..
..ff.
.fyf.
fyYyf
fyYyf
.fyf.`, `
.....
.f...
.fff.
fyyyf
fyYyf
.fyf.`, `
...f.
..f..
.fyf.
.fYyf
fyYyf
.fyf.`}

const chestBox sprite = `
kggggggyYggggggk
kgoooogkkgoooogk
kgWWwwgkgyWwwwgk
kgWwwwwggwwwwogk
kgwwwwwwwwwwoogk
kygggggggggggggk
.kkkkkkkkkkkkkk.`

// chestLids are shut, ajar and open. Each sits on the box.
var chestLids = [3]sprite{`
................
................
................
................
..kkkkkkkkkkkk..
.kyyWWWWWWWWygk.
kygWWWwwwwwwwggk
kygwwwwwwwwwoggk
kggooooooooooggk
kkkkkkkyykkkkkkk`, `
................
................
..kkkkkkkkkkkk..
.kyyWWWWWWWWygk.
kygWWWwwwwwwwggk
kggooooooooooggk
kkkkkkkyykkkkkkk
.kYYYYYggYYYYYk.
.kyYyyYYYYyyYyk.
kkkkkkkkkkkkkkkk`, `
..kkkkkyykkkkk..
.kygggggggggggk.
.kgoooooooooogk.
.kgoRRRRRRRRogk.
.kgoRRRyYRRRogk.
.kkkRyYYyyRkkkk.
.kkyYyycCyYyykk.
kgyYyrpyyyyYgygk
kgygyyrygYyyyggk
kkkkkkkkkkkkkkkk`}

// peg is where the thread is tied.
const peg sprite = `
.kkkk.
kWWWwk
.kwok.
kprrRk
krrRRk
.kwok.
..kk..`

var sparkles = [2]sprite{`
...k...
..kyk..
.kyYyk.
kyYYYyk
.kyYyk.
..kyk..
...k...`, `
.......
...k...
..kyk..
.kyYyk.
..kyk..
...k...`}

// litter lies on the floor, and hangings are on the face of a wall. Both are
// landmarks, placed without regard to the route.
var litter = [...]sprite{`
.Ii....
.iik...
.....Ik
..ik...`, `
.tttt...
tttttT..
tktktT.t
.tTtT.t.
.t.t.T..`, `
..M..m.
.MmM...
mMmmMm.
.m.mm.M`, `
.CCc....
CcCcc...
.ktk.Cc.
..t.Cccc
..T...t.`, `
..bbbb..
.bccbbbb
bbbbbcb.
..bbbb..`, `
t.....
Tt....
..tt.t
...TtT`}

var hangings = [...]sprite{`
oWWWWWo
.bcccb.
.bcycb.
.byYyb.
.bcycb.
.bcccb.
.bb.bb.
.b...b.`, `
.iiiii.
ikIkIki
ikIkIki
ikIkIki
.iiiii.`, `
mMmMm.m
M.mM..M
m..m..m
M..M...
...m...
..M....`, `
..I..I.
..i..i.
..I..I.
..i.i.i
.I.I.i.
..i....`}
