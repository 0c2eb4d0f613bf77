package runfile

import (
	"os"
	"reflect"
	"testing"

	"clew/maze/verdict"
)

// testdata/run-2.txt is frozen: every release must open it.
func TestTheFrozenRunOfVersion2KeepsItsAsksInOrder(t *testing.T) {
	file, err := os.ReadFile("testdata/run-2.txt")
	if err != nil {
		t.Fatal(err)
	}
	r, err := Read(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	suite := verdict.SuiteOf(r.Settings)
	if suite.Method != verdict.BreadthFirst || !suite.Recursive || r.Recursion != verdict.RecursionAbsent || len(r.Steps) != 3 ||
		!reflect.DeepEqual(r.Asks, []Ask{{0, 0}, {1, 1}, {1, 2}, {3, 3}}) {
		t.Errorf("read %+v", r)
	}
	if again := r.Bytes(); string(again) != string(file) {
		t.Errorf("written again as %s", again)
	}
}
