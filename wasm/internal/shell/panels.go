//go:build js && wasm

package shell

import (
	"clew/maze/poster"
	"clew/maze/settings"
)

// Panels returns what is on screen, for a poster of it. It is nil for a view that no poster resembles.
func (s *Screen) Panels() (panels []poster.Panel) {
	if runs, showsRuns := s.view.(Lanes); showsRuns {
		for _, lane := range runs.Lanes() {
			panels = append(panels, poster.Panel{Picture: lane.Picture, Caption: poster.Caption(lane.Run.Scene())})
		}
		return panels
	}
	if s.controller.Shown().Get(settings.View) == settings.PlayView {
		shown := s.view.Shown()
		return []poster.Panel{poster.InDungeon(shown.Picture, shown.Walker)}
	}
	return nil
}
