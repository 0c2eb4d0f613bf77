package pack

import (
	"bytes"
	"encoding/binary"
	"math"
)

// A table is a run of rows in the wasm's data. Gzip packs it a third smaller column by column.
type table struct {
	start   int
	lengths []byte // of its rows
}

// functionTable finds Go's table of functions: an index of two words for each, then a record for each.
// Any rows are restored exactly, so if Go changes this layout the download only grows.
func functionTable(data []byte) table {
	const magic, headerBytes, indexRow = "\xf1\xff\xff\xff\x00\x00\x01\x08", 72, 8
	header := bytes.Index(data, []byte(magic))
	if header < 0 || header+headerBytes > len(data) {
		return table{}
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
	functions, start := word(header+8), header+word(header+64)
	end := start + indexRow*functions
	if end > len(data) {
		return table{}
	}
	lengths := bytes.Repeat([]byte{indexRow}, functions)
	for i := range functions {
		record := start + word(start+indexRow*i+4)
		if record < end || record > min(end+math.MaxUint8, len(data)) {
			break
		}
		lengths, end = append(lengths, byte(record-end)), record
	}
	return table{start, lengths}
}

// inColumns returns data with the table rewritten as the first byte of every row, then the second, and so on.
func (t table) inColumns(data []byte) []byte {
	var columns [math.MaxUint8][]byte
	at := t.start
	for _, length := range t.lengths {
		for column := range length {
			columns[column] = append(columns[column], data[at])
			at++
		}
	}
	out := bytes.Clone(data)
	copy(out[t.start:], bytes.Join(columns[:], nil))
	return out
}
