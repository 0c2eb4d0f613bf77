//go:build js && wasm

// Package browser is the app's door to the page: frames, long jobs, the canvas,
// keys and storage. Whatever can throw is reached through the JavaScript in
// site/src/glue, because an exception would bypass recover and end the program.
package browser

import (
	"syscall/js"
	"time"
	"unsafe"
)

var (
	page   = Glue("page")
	opened = time.Now().Add(-time.Duration(js.Global().Get("performance").Call("now").Int()) * time.Millisecond)
)

// Glue returns the exports of site/src/glue/<name>.js.
func Glue(name string) js.Value { return js.Global().Get("clewGlue").Get(name) }

// DoubleClicked reports whether the latest input is the second half of a double click or tap.
func DoubleClicked() bool { return page.Call("doubleClicked").Bool() }

// Now returns the milliseconds since the page opened. Long work asks often, and Go's own clock is far cheaper than a call through syscall/js.
func Now() float64 { return float64(time.Since(opened)) / float64(time.Millisecond) }

// Within returns a function that reports whether some milliseconds have passed.
func Within(milliseconds float64) (over func() bool) {
	deadline := Now() + milliseconds
	return func() bool { return Now() >= deadline }
}

// Callback returns a JavaScript function that lives as long as the page. It must not block.
func Callback(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}

// Changed renders the page. It is called after each event that reaches a [Handler], and after each job.
var Changed = func() {}

// Handler is [Callback] for something that the user or the browser has done.
func Handler(f func(args []js.Value)) js.Func {
	return Callback(func(args []js.Value) {
		f(args)
		Changed()
	})
}

// Bytes returns a copy of data as a Uint8Array.
func Bytes(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// BytesOf returns a copy of a Uint8Array.
func BytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// AsBytes returns the memory of a slice of numbers, for copying to JavaScript.
func AsBytes[T float32 | uint32 | int32 | uint16](numbers []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(numbers))), len(numbers)*int(unsafe.Sizeof(one)))
}

// Embedded reports whether the app is in a frame of another page.
func Embedded() bool { return page.Call("embedded").Bool() }

// InPackage reports whether the page is that of a SCORM package.
func InPackage() bool { return Glue("scorm").Get("link").Truthy() }

// ReducedMotion reports whether the user has asked for less motion.
func ReducedMotion() bool { return page.Call("reducedMotion").Bool() }

// RandomSeed returns a short seed that is easy to read out.
func RandomSeed() string { return page.Call("randomSeed").String() }

// Strings returns a JavaScript array of strings.
func Strings(array js.Value) []string {
	texts := make([]string, array.Length())
	for i := range texts {
		texts[i] = array.Index(i).String()
	}
	return texts
}
