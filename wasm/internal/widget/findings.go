//go:build js && wasm

package widget

import (
	"strings"

	"clew/maze/settings"
	"clew/wasm/internal/model/inspect"
	"clew/wasm/internal/widget/h"
)

// Findings returns a report in words, with the switch and legend for its faults if they can be shown.
func Findings(r *inspect.Report, s settings.Settings, canShow, shown bool, show func(bool)) h.Node {
	if r == nil {
		return h.El(".findings", h.El("p", "Checking the maze…"))
	}
	entry := func(n int, class, text string) h.Node {
		return h.If(n > 0 && shown, h.El("li", h.El("span.swatch", h.Class(class, true)), text))
	}
	route := r.RouteSentence()
	if s.IsOn(settings.Diagonal) && r.Route != nil {
		route = strings.TrimSuffix(route, ".") + " without diagonal moves."
	}
	return h.El(".findings", h.El("p", r.Verdict()), h.El("p", route),
		h.If(canShow && !r.IsPerfect(), h.El(".faults", h.Switch("Show where", shown, show),
			h.El("ul.legend", entry(r.Loops, "loop", "on a loop"), entry(r.Loops, "closing", "closes it"), entry(r.Unreachable, "unreachable", "unreachable")))))
}
