package pixelart

const (
	// fogStep is the pixels between the fog's samples.
	fogStep = 4
	// fogMargin is the samples kept beyond each edge of the canvas, for the blur to read.
	fogMargin = 4
)

// fog says how well each place in view is known and lit. It is blurred, so that
// neither the light nor the known ground ends in a line.
type fog struct {
	// left and top are the dungeon's pixel at the first sample.
	left, top     int
	width, height int
	glow          []uint8
	// samples hold how well a place is known in their top half, and how well lit in their
	// bottom half, so that one sum blurs or blends both. Each is from 0 to 256.
	samples []uint32
}

// cover makes the fog thick over a box of the dungeon's pixels.
func (f *fog) cover(x, y, width, height int) {
	f.left, f.top = x&^(fogStep-1)-fogMargin*fogStep, y&^(fogStep-1)-fogMargin*fogStep
	f.width, f.height = width/fogStep+2*fogMargin+3, height/fogStep+2*fogMargin+3
	if len(f.glow) != f.width*f.height {
		f.glow, f.samples = make([]uint8, f.width*f.height), make([]uint32, f.width*f.height)
	}
	clear(f.glow)
}

// lift gives the sample at one of the dungeon's pixels at least some glow.
func (f *fog) lift(x, y int, glow uint8) {
	column, row := (x-f.left)>>2, (y-f.top)>>2
	if uint(column) < uint(f.width) && uint(row) < uint(f.height) {
		f.glow[row*f.width+column] = max(f.glow[row*f.width+column], glow)
	}
}

// soften turns the glows into samples.
func (f *fog) soften() {
	s := f.samples
	for i, glow := range f.glow {
		known := uint32(min(glow, rememberedGlow))
		s[i] = known*255/rememberedGlow<<16 | (uint32(glow)-known)*255/(255-rememberedGlow)
	}
	// Sums of four, forwards and then backwards, along rows and then columns: 256 samples' worth.
	for _, step := range [...]int{1, f.width} {
		for i := range len(s) - 3*step {
			s[i] += s[i+step] + s[i+2*step] + s[i+3*step]
		}
		for i := len(s) - 1; i >= 3*step; i-- {
			s[i] += s[i-step] + s[i-2*step] + s[i-3*step]
		}
	}
	for i, sum := range s {
		// At the very edge of what is known, the blur gives about half. That must be nothing.
		const edge = 128
		known, lit := sum>>24, sum>>8&0xff
		s[i] = 0
		if known > 0 {
			within := (max(known, edge) - edge) * 256 / (255 - edge)
			s[i] = within*within>>8<<16 | min(lit*256/known, 256)
		}
	}
}
