// Package rest decides whether an embed that is far off screen may be closed, to be opened again from its link.
package rest

import (
	"clew/maze/settings"
	"clew/wasm/internal/model/links"
)

// ComesBack reports whether a link and the library hold all that a reader may have done to a figure.
// isUsed says whether they have touched it.
func ComesBack(link settings.Settings, isUsed bool) bool {
	if !links.Fits(link) {
		return false
	}
	switch link.Get(settings.View) {
	case settings.WatchView, settings.RaceView, settings.CodeView, settings.PlayView:
		hasAnswers := link.Has(settings.Tour) || link.Get(settings.Predict) != "off"
		hasCamera := link.Shape().Solid
		return !isUsed || !hasAnswers && !hasCamera
	}
	return false
}
