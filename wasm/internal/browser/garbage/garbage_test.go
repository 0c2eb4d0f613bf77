package garbage

import "testing"

func TestGarbageIsPlentyForASmallMazeAndLittleForALargeOne(t *testing.T) {
	for megabytes := uint64(4); megabytes <= 2048; megabytes *= 2 {
		garbage := megabytes * uint64(Percent(megabytes<<20)) / 100
		if garbage < 10 || garbage > max(12, megabytes/5) {
			t.Errorf("%d MB in use may gather %d MB", megabytes, garbage)
		}
	}
	if Percent(0) < Percent(4<<20) {
		t.Error("the first collection comes early")
	}
}
