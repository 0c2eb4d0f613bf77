package pack

import (
	"bytes"
	"encoding/binary"
)

// The runtime finds an address's function by scanning on from a hint, and has a bucket of hints
// for every 4,096 addresses. In wasm each function has 65,536 addresses, and uses the first few.
const bucketBytes, bucketsPerFunction = 20, 16

// dropSpareBuckets zeroes all but each function's first bucket, which spares a fifth of the program's size.
// A hint of zero is still right, only slower.
func dropSpareBuckets(memory []byte) {
	bucketsOf := func(function uint32) []byte {
		bucket := make([]byte, bucketBytes)
		binary.LittleEndian.PutUint32(bucket, function)
		return bytes.Repeat(bucket, bucketsPerFunction)
	}
	start := bytes.Index(memory, append(bucketsOf(1), bucketsOf(2)...))
	if start < 0 {
		return
	}
	for function, rest := uint32(1), memory[start:]; bytes.HasPrefix(rest, bucketsOf(function)); function++ {
		clear(rest[bucketBytes : bucketBytes*bucketsPerFunction])
		rest = rest[bucketBytes*bucketsPerFunction:]
	}
}
