//go:build js && wasm

package printview

import (
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/print/rules"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func (v *view) reopenFold() h.Node {
	return h.Fold("Open a maze from its small print", h.El(".row.reopen",
		&widget.TextField{Form: &v.smallPrint, Label: "Small print", Commit: v.reopen, Parts: []any{h.A("placeholder", "v=1&size=…, then Enter"), h.A("autocapitalize", "off")}}))
}

func (v *view) reopen(smallPrint string, refuse func(error)) {
	if smallPrint == "" {
		return
	}
	s, err := rules.ParseSmallPrint(smallPrint)
	refuse(err)
	if err == nil {
		v.Controls.Type(refuse, func(now settings.Settings) (controller.Request, error) {
			return controller.AsIs(rules.Reopened(s, now)), nil
		})
	}
}
