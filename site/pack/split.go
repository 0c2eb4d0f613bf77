package pack

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// An operand says what follows the fixed bytes of a symbol. src/join.js has the same list.
type operand byte

const (
	none       operand = iota
	opens              // none, and a block begins
	closes             // none, and a block ends
	number             // a LEB128 number
	difference         // one that is stored as its difference from the one before
	branch             // a number of blocks to leave, stored as the depth that it lands at
	branches           // a count, then a table of those, stored as differences
	verbatim           // a count, then that many bytes
)

// A symbol is a kind of instruction, or a few that often come together. Its operands have a stream of their own.
type symbol struct {
	fixed   string // up to mostFixed bytes
	operand operand
	// long keeps addresses apart from small numbers.
	long bool
}

const mostSymbols, mostFixed = 256, 8

type splitter struct {
	symbols []symbol
	numbers map[symbol]byte
	order   []byte   // the number of each symbol in the program
	values  [][]byte // the operand of each that has one
}

// splitCode sorts a wasm program's operands into streams of like numbers, which gzip packs
// two fifths smaller than the code as it stands. joinCode in src/join.js undoes it.
//
// The result has a header, the order of the symbols, each symbol's stream, what followed the code,
// and the lengths of the rows of one [table] in that.
// Only the low seven bits of a number's bytes change, so that it keeps its length.
func splitCode(wasm []byte) []byte {
	const codeSection = 10
	s := &splitter{numbers: map[symbol]byte{}}
	in := wasmReader{rest: wasm[wasmHeaderSize:]}
	for len(in.rest) > 0 && in.number() != codeSection {
		in.bytes(in.number())
	}
	in.number()
	functions := in.number()
	s.add("", verbatim, wasm[:len(wasm)-len(in.rest)])
	for range functions {
		start := in.rest
		body := wasmReader{rest: in.bytes(in.number())}
		for range 2 * body.number() { // the local variables
			body.number()
		}
		s.add("", verbatim, start[:len(start)-len(in.rest)-len(body.rest)])
		s.add("", opens, nil)
		for len(body.rest) > 0 {
			s.addInstruction(&body)
		}
	}

	s.mergeSymbols()
	streams, table := s.streams(), functionTable(in.rest)
	var out []byte
	for _, n := range []int{len(wasm), len(s.order), len(s.symbols), table.start, len(table.lengths)} {
		out = binary.LittleEndian.AppendUint32(out, uint32(n))
	}
	for i, symbol := range s.symbols {
		entry := [mostFixed + 4]byte{mostFixed: byte(len(symbol.fixed)), byte(symbol.operand)}
		copy(entry[:mostFixed], symbol.fixed)
		out = binary.LittleEndian.AppendUint32(append(out, entry[:]...), uint32(len(streams[i])))
	}
	return slices.Concat(out, s.order, slices.Concat(streams[:]...), table.inColumns(in.rest), table.lengths)
}

// addInstruction keeps whole the instructions that are the same in all Go code, such as those that use its stack pointer.
func (s *splitter) addInstruction(in *wasmReader) {
	start := in.rest
	read := func() string { return string(start[:len(start)-len(in.rest)]) }
	addNumber := func(usual ...byte) {
		fixed, n := read(), in.numberBytes()
		if len(n) == 1 && slices.Contains(usual, n[0]) {
			s.add(read(), none, nil)
		} else {
			s.add(fixed, number, n)
		}
	}
	switch op := in.bytes(1)[0]; {
	case op >= 0x02 && op <= 0x04: // block, loop, if
		in.bytes(1)
		s.add(read(), opens, nil)
	case op == opEnd:
		s.add(read(), closes, nil)
	case op == 0x0c || op == 0x0d: // br, br_if
		s.add(read(), branch, in.numberBytes())
	case op == 0x0e: // br_table
		for range in.number() + 1 {
			in.number()
		}
		s.add("\x0e", branches, []byte(read()[1:]))
	case op == 0x10: // call
		addNumber()
	case op == 0x11: // call_indirect
		in.bytes(1)
		addNumber(0)
	case op >= 0x20 && op <= 0x22: // locals
		addNumber(0, 1)
	case slices.Contains([]byte{0x23, 0x24, 0x25, 0x26, 0x3f, 0x40, 0xfc}, op): // globals, tables, memory
		addNumber(0, 1, 2, 3)
	case op >= 0x28 && op <= 0x3e: // loads and stores
		in.bytes(1)
		addNumber(0)
	case op == opI32Const || op == 0x42:
		s.addConstant(op, in)
	case op == 0x43 || op == 0x44: // f32.const, f64.const
		s.add(read(), verbatim, in.bytes(4*int(op-0x42)))
	default:
		s.add(read(), none, nil)
	}
}

func (s *splitter) addConstant(op byte, in *wasmReader) {
	fixed, n := string([]byte{op}), in.numberBytes()
	isBlock := op == opI32Const && len(n) <= 5 && bytes.HasPrefix(in.rest, []byte{0x21, 0}) // where Go is to resume
	isReturn := op != opI32Const && len(n) == 5 && bytes.HasPrefix(in.rest, []byte{0x37})   // an address that is at once stored
	isUsual := len(n) == 1 && (n[0] == 0 || n[0] == 8 && op == opI32Const)                  // zero, or the size of a word
	switch {
	case isBlock || isReturn:
		s.add(fixed, difference, n)
	case isUsual:
		s.add(fixed+string(n), none, nil)
	default:
		s.add(fixed, number, n)
	}
}

func (s *splitter) add(fixed string, kind operand, value []byte) {
	sym := symbol{fixed, kind, kind == number && len(value) > 2}
	i, known := s.numbers[sym]
	if !known {
		if len(s.symbols) == mostSymbols {
			panic("the wasm has more kinds of instruction than site/pack/split.go can number")
		}
		i = byte(len(s.symbols))
		s.numbers[sym], s.symbols = i, append(s.symbols, sym)
	}
	s.order = append(s.order, i)
	if kind > closes {
		s.values = append(s.values, value)
	}
}

// streams returns the operands of each symbol.
func (s *splitter) streams() (streams [mostSymbols][]byte) {
	var previous [mostSymbols][5]byte
	var depth byte
	values := s.values
	for _, i := range s.order {
		kind := s.symbols[i].operand
		var stored []byte
		if kind > closes {
			if kind == verbatim {
				streams[i] = binary.AppendUvarint(streams[i], uint64(len(values[0])))
			}
			streams[i] = append(streams[i], values[0]...)
			stored, values = streams[i][len(streams[i])-len(values[0]):], values[1:]
		}
		switch kind {
		case opens:
			depth++
		case closes:
			depth--
		case difference:
			for at, b := range stored {
				setLow(&stored[at], b-previous[i][at])
				previous[i][at] = b
			}
		case branch:
			setLow(&stored[0], depth-stored[0])
		case branches:
			var before byte
			table := wasmReader{rest: stored}
			for range table.number() + 1 {
				target := &table.numberBytes()[0]
				was := *target
				setLow(target, was-before)
				before = was
			}
		}
	}
	return streams
}

func setLow(b *byte, low byte) { *b = *b&0x80 | low&0x7f }
