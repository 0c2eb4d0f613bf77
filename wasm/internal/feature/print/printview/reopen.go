//go:build js && wasm

package printview

import (
	"errors"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func (v *view) reopenFold() h.Node {
	return h.Fold("Open a maze from its small print", h.El(".row.reopen",
		&widget.TextField{Form: &v.smallPrint, Label: "Small print", Commit: v.reopen, Parts: []any{h.A("placeholder", "v=1&size=…, then Enter"), h.A("autocapitalize", "off")}}))
}

// reopen shows a printed maze in Watch. Small print has no spaces, so any came from its line breaks.
func (v *view) reopen(smallPrint string, refuse func(error)) {
	s, unknown, err := settings.Settings{}.Merge(strings.Join(strings.Fields(smallPrint), ""))
	switch {
	case smallPrint == "":
		return
	case len(unknown) > 0:
		err = errors.New("small print has no setting called " + words.Quote(unknown[0]))
	case err == nil && !s.Has(settings.Seed) && !s.Has(settings.Maze):
		err = errors.New("that small print has no seed: type every line of it")
	}
	refuse(err)
	if err == nil {
		v.Controls.Type(refuse, func(now settings.Settings) (controller.Request, error) {
			return controller.AsIs(now.InView(settings.WatchView).WithMazeOf(s).Without(settings.Solve).With(settings.Step, "end")), nil
		})
	}
}
