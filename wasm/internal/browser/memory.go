//go:build js && wasm

package browser

import (
	"runtime"

	"clew/wasm/internal/jobs"
)

// Wasm memory never shrinks, so the loader has Go collect early. With a small maze
// that would be several times a second, each a dropped frame. The ballast counts as
// heap and spaces those collections out; never being touched, it takes no real memory.
var ballast []byte

func init() { ballast = make([]byte, 16<<20) }

// CollectSoon frees what a replaced maze leaves, before the next one asks for more memory.
func CollectSoon() {
	Go(func(job *jobs.Job) {
		job.Sleep(0)
		runtime.GC()
		runtime.KeepAlive(ballast)
	})
}
