//go:build js && wasm

package browser

import "syscall/js"

// IsSmallDevice reports whether this may be a phone or a tablet, or has little memory.
// Safari and Firefox do not say how much there is.
func IsSmallDevice() bool {
	gigabytes := js.Global().Get("navigator").Get("deviceMemory")
	littleMemory := gigabytes.Truthy() && gigabytes.Float() <= 2
	return littleMemory || js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}
