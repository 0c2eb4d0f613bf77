//go:build js && wasm

package browser

import (
	"runtime"
	"runtime/debug"

	"clew/wasm/internal/browser/garbage"
	"clew/wasm/internal/jobs"
)

func init() { paceCollections(0) }

// paceCollections says how much garbage may gather beside the bytes in use, and says so again after each collection.
func paceCollections(inUse uint64) {
	debug.SetGCPercent(garbage.Percent(inUse))
	runtime.SetFinalizer(new(*byte), func(**byte) { paceCollections(allocated()) })
}

func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// HeapInUse collects the garbage, and returns the bytes that are left.
func HeapInUse() uint64 {
	runtime.GC()
	return allocated()
}

// CollectSoon frees what a replaced maze leaves, before the next one asks for more memory.
func CollectSoon() {
	Go(func(job *jobs.Job) {
		job.Wait(Painted()) // until then the painter and the panels still hold the old one
		runtime.GC()
	})
}
