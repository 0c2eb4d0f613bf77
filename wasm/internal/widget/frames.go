//go:build js && wasm

package widget

import "clew/wasm/internal/widget/h"

// CallFrame returns one frame of a call stack: a call, and a note at its right. selector gives its
// element. kind is "running", "waiting" or "leaving", which is for a call that has just returned.
func CallFrame(selector, kind, call, note string, parts ...any) h.Node {
	return h.El(selector+".call-frame."+kind, parts, h.El("span.called", call), h.El("span.aside", note))
}
