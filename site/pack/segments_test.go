package pack

import (
	"bytes"
	"slices"
	"testing"
)

func TestJoinSegments(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01"
	wasm := header + other + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"
	want := header + other + "\x0b\x0f\x01" + "\x00\x41\x80\x80\x80\x00\x0b\x06" + "\x00ab\x00\x00c"
	if got, err := joinSegments([]byte(wasm)); err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
	if _, err := joinSegments([]byte(wasm[:len(wasm)-1])); err == nil {
		t.Error("a file cut short was accepted")
	}
}

func TestLongRunsOfZerosAreLeftOut(t *testing.T) {
	memory := slices.Concat(make([]byte, 400), []byte("a\x00b"), make([]byte, 20_000), []byte("c"))
	section := dataSegments(memory)
	if got, err := initialMemory(section); err != nil || !bytes.Equal(got, memory) || len(section) > 50 {
		t.Errorf("%d bytes give back %d of %d (%v)", len(section), len(got), len(memory), err)
	}
}
