package pack

import "slices"

const codeSection = 10

// filterCode rewrites the numbers that make like pieces of Go's wasm code differ,
// so that it packs an eighth smaller. restoreCode in src/filter.js undoes it.
//
//   - A branch says how many blocks it leaves; it becomes the depth it lands at.
//   - Each entry of a branch table becomes the difference from the one before.
//   - So does each return address, a five-byte constant that is at once stored.
//
// Only the low seven bits of a byte change, and never those of an opcode, so
// both directions read the same instructions even where they misread them.
func filterCode(wasm []byte) []byte {
	out := slices.Clone(wasm)
	in := wasmReader{rest: wasm[wasmHeaderSize:]}
	for len(in.rest) > 0 && in.number() != codeSection {
		in.bytes(in.number())
	}
	in.number()
	for range in.number() {
		body := in.bytes(in.number())
		end := len(wasm) - len(in.rest)
		filterFunction(out[end-len(body) : end])
	}
	return out
}

func filterFunction(code []byte) {
	in := wasmReader{rest: code}
	for range 2 * in.number() { // the local variables
		in.number()
	}
	// skip passes a number and returns its bytes.
	skip := func() []byte {
		last := slices.IndexFunc(in.rest, func(b byte) bool { return b < 0x80 })
		return in.bytes(last + 1)
	}
	setLow := func(b *byte, value byte) { *b = *b&0x80 | value&0x7f }

	var depth byte
	var address [5]byte
	for len(in.rest) > 0 {
		switch op := in.bytes(1)[0]; {
		case op >= 0x02 && op <= 0x04: // block, loop, if
			depth++
			skip()
		case op == opEnd:
			depth--
		case op == 0x0c || op == 0x0d: // br, br_if
			target := &skip()[0]
			setLow(target, depth-*target)
		case op == 0x0e: // br_table
			var before byte
			for range in.number() + 1 {
				target := &skip()[0]
				difference := *target - before
				before = *target
				setLow(target, difference)
			}
		case op == 0x42: // i64.const
			if value := skip(); len(value) == len(address) && in.rest[0] == 0x37 { // i64.store
				for i, b := range value {
					setLow(&value[i], b-address[i])
					address[i] = b
				}
			}
		case op == 0x43: // f32.const
			in.bytes(4)
		case op == 0x44: // f64.const
			in.bytes(8)
		case op == 0x11 || op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
			skip()
			skip()
		case op == 0x10 || op >= 0x20 && op <= 0x41 || op == 0xfc: // the others that have an operand
			skip()
		}
	}
}
