package pack

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeaderSize   = 8
	dataSection      = 11
	dataCountSection = 12
	opI32Const       = 0x41
	opEnd            = 0x0b
)

var errStrangeWasm = errors.New("the wasm is not laid out as the packer expects")

// joinSegments returns the same program with its initial memory in few data
// segments. Go's linker cuts that memory at every run of zeros, and the
// addresses of some 60,000 pieces pack far worse than the zeros would.
func joinSegments(wasm []byte) ([]byte, error) {
	in := wasmReader{rest: wasm}
	out := append([]byte(nil), in.bytes(wasmHeaderSize)...)
	for len(in.rest) > 0 {
		id := in.number()
		body := in.bytes(in.number())
		if id == dataCountSection {
			return nil, errStrangeWasm // the code names segments by number
		}
		if id == dataSection {
			memory, err := initialMemory(body)
			if err != nil {
				return nil, err
			}
			body = dataSegments(memory)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	return out, in.err
}

// dataSegments returns a data section that leaves out only long runs of zeros, which a browser would spend time copying.
func dataSegments(memory []byte) []byte {
	gap := make([]byte, 300)
	var segments []byte
	count := 0
	for rest := memory; len(rest) > 0; count++ {
		segment, after, _ := bytes.Cut(rest, gap)
		// Four bytes hold any address here, and leave its sign clear.
		at := len(memory) - len(rest)
		segments = append(segments, 0, opI32Const, byte(at)|0x80, byte(at>>7)|0x80, byte(at>>14)|0x80, byte(at>>21), opEnd)
		segments = append(binary.AppendUvarint(segments, uint64(len(segment))), segment...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}

// initialMemory lays out a data section's segments.
func initialMemory(section []byte) (memory []byte, err error) {
	in := wasmReader{rest: section}
	for range in.number() {
		// An address is signed, but never negative, and so reads as any other number.
		kind, op, address, end := in.number(), in.number(), in.number(), in.number()
		if kind != 0 || op != opI32Const || end != opEnd {
			return nil, errStrangeWasm
		}
		segment := in.bytes(in.number())
		memory = append(memory, make([]byte, max(address+len(segment)-len(memory), 0))...)
		copy(memory[address:], segment)
	}
	return memory, in.err
}

// A wasmReader reads nothing more after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.err = nil, errStrangeWasm
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

// numberBytes passes a number, which may be signed and of 64 bits, and returns its bytes.
func (r *wasmReader) numberBytes() []byte {
	return r.bytes(slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 }) + 1)
}

func (r *wasmReader) bytes(n int) (read []byte) {
	if n > len(r.rest) {
		r.rest, r.err = nil, errStrangeWasm
		return nil
	}
	read, r.rest = r.rest[:n], r.rest[n:]
	return read
}
