package pack

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestColumnsTakeEachRowsBytesInTurn(t *testing.T) {
	got := table{start: 1, lengths: []byte{3, 0, 1, 2}}.inColumns([]byte("<abcdef>"))
	if string(got) != "<adebfc>" {
		t.Errorf("got %q", got)
	}
}

// A toolchain with another layout would still pack correctly, so only this would tell.
func TestTheTableOfFunctionsIsFound(t *testing.T) {
	out := filepath.Join(t.TempDir(), "empty.wasm")
	build := exec.Command("go", append(append([]string{"build", "-o", out}, WasmFlags()...), "../bench/testdata/empty")...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if complaint, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, complaint)
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	wasm, err = joinSegments(wasm)
	if err != nil {
		t.Fatal(err)
	}
	lengths := functionTable(wasm).lengths
	index, records := lengths[:len(lengths)/2], lengths[len(lengths)/2:]
	if len(index) < 1000 || bytes.Count(index, []byte{8}) != len(index) || records[len(records)-1] < 40 {
		t.Errorf("found %d rows, which are not an index and its records", len(lengths))
	}
}
