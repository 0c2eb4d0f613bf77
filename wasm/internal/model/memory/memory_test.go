package memory

import (
	"testing"

	"clew/maze/shape"
)

func TestOnlyTheLargestMazesAreRisky(t *testing.T) {
	for side, risky := range map[int]bool{24: false, 1000: false, 2048: true, 5000: false} { // the last is refused instead
		for _, name := range []string{"square", "hex"} {
			if got := ForMaze(shape.Spec{Shape: shape.Named(name), Size: shape.Size{W: side, H: side}}); got >= Risky != risky {
				t.Errorf("%s of %d: %d MB", name, side, got)
			}
		}
	}
}

func TestGarbageIsPlentyForASmallMazeAndLittleForALargeOne(t *testing.T) {
	for megabytes := uint64(4); megabytes <= 2048; megabytes *= 2 {
		garbage := megabytes * uint64(GarbagePercent(megabytes<<20)) / 100
		if garbage < 10 || garbage > max(12, megabytes/5) {
			t.Errorf("%d MB in use may gather %d MB", megabytes, garbage)
		}
	}
	if GarbagePercent(0) < GarbagePercent(4<<20) {
		t.Error("the first collection comes early")
	}
}
