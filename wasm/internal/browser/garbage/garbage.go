// Package garbage decides how much garbage may gather between collections.
package garbage

// Percent returns the GOGC that suits some bytes in use. Wasm memory never shrinks, so a large maze
// is allowed little garbage. A small one is allowed plenty, since each collection drops a frame, and one
// before the first maze would also wait for the browser to compile the collector.
func Percent(inUse uint64) int {
	const spacing, least, most = 12 << 20, 15, 400
	return int(min(max(100*spacing/max(inUse, 1), least), most))
}
