package pack

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// tableMagic begins the runtime's table of functions, as Go has laid it out since 1.20 for 64-bit targets.
var tableMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets in the runtime's pcHeader, then in its _func.
const (
	funcCountAt, namesAt, unitsAt, valuesAt, funcsAt = 8, 32, 40, 56, 64

	nameAt, stackTableAt, fileTableAt, lineTableAt, dataCountAt, startLineAt, dataTablesAt = 4, 16, 20, 24, 28, 36, 44
)

// Of a function's data tables, these serve only preemption, which wasm lacks, and traces.
const unsafePoints, liveArguments = 0, 3

// dropTraces zeroes the files, lines and names of functions in a program's initial memory. They are a ninth
// of the download, and serve only a panic's trace. The runtime's own names stay, since it tests for them.
func dropTraces(memory []byte) error {
	start := bytes.Index(memory, tableMagic)
	if start < 0 {
		return errors.New("this Go lays out its table of functions in a new way: bring site/pack/traces.go up to date")
	}
	table, order := memory[start:], binary.LittleEndian
	field := func(at int) uint64 { return order.Uint64(table[at:]) }
	names := table[field(namesAt):field(unitsAt)]
	for name := range bytes.SplitSeq(names, []byte{0}) {
		if !bytes.HasPrefix(name, []byte("runtime.")) {
			clear(name)
		}
	}
	values, funcs := table[field(valuesAt):field(funcsAt)], table[field(funcsAt):]
	// Equal tables are shared, so those that the collector needs are copied out rather than the others cleared.
	needed := make([]byte, len(values))
	keep := func(reference []byte) {
		if at := order.Uint32(reference); at != 0 {
			copy(needed[at:], values[at:][:lengthOfValues(values[at:])])
		}
	}
	for i := range field(funcCountAt) {
		f := funcs[order.Uint32(funcs[8*i+4:]):]
		keep(f[stackTableAt:])
		for j := range order.Uint32(f[dataCountAt:]) {
			if reference := f[dataTablesAt+4*j:]; j == unsafePoints || j == liveArguments {
				order.PutUint32(reference, 0)
			} else {
				keep(reference)
			}
		}
		for _, at := range [...]int{fileTableAt, lineTableAt, startLineAt} {
			order.PutUint32(f[at:], 0)
		}
		if names[order.Uint32(f[nameAt:])] == 0 {
			order.PutUint32(f[nameAt:], 0)
		}
	}
	copy(values, needed)
	clear(table[field(unitsAt):field(valuesAt)])
	return nil
}

// lengthOfValues measures one table: pairs of varints, up to a zero that is not the first byte.
func lengthOfValues(values []byte) (length int) {
	for length == 0 || values[length] != 0 {
		for range 2 {
			_, size := binary.Uvarint(values[length:])
			length += size
		}
	}
	return length + 1
}
