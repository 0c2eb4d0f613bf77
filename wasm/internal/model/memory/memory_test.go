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
