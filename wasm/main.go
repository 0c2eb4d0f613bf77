//go:build js && wasm

// Clew is a maze toy that runs in the browser. This program builds its features
// and hands each what it needs; no feature imports another.
package main

import (
	"syscall/js"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/codeview"
	"clew/wasm/internal/feature/edit/editview"
	"clew/wasm/internal/feature/figure/figureview"
	"clew/wasm/internal/feature/files/filesview"
	"clew/wasm/internal/feature/measure/measureview"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/playview"
	"clew/wasm/internal/feature/predict"
	"clew/wasm/internal/feature/predict/predictview"
	"clew/wasm/internal/feature/print/printview"
	"clew/wasm/internal/feature/race/raceview"
	"clew/wasm/internal/feature/search/searchview"
	"clew/wasm/internal/feature/share/shareview"
	"clew/wasm/internal/feature/solid/solidview"
	"clew/wasm/internal/feature/watch/watchview"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

func main() {
	store := browser.Storage("clew.")
	app := shell.New(store)

	share := shareview.New(app)
	code := codeview.New(app, store, share.OpenFor)
	replay := codeview.NewReplay(app)
	solids := solidview.New(app)
	outlineSizes := new(outline.Sizes)
	edit := editview.New(app, outlineSizes)
	figures := figureview.New(app)
	files := filesview.New(app, filesview.Others{Formats: append(solids.Formats(), figures.Formats()...), OpenScript: code.OpenFile, OpenRun: replay.Open, UseAsOutline: edit.UseAsOutline})
	play := playview.New(app, store+"play.", func(host js.Value, game *dungeon.Game) playview.SolidRenderer {
		if walk := solids.NewWalk(host, game); walk != nil {
			return walk
		}
		return nil
	})
	extensions := []player.Extension{code.Extension(), files.Extension(), edit.Extension(), predictview.New(app), searchview.New(app), solids.Extension(), figures.Extension()}
	watch := watchview.New(player.New(app, extensions...), play.Button, edit.Button, measureview.Button)
	code.AddMarker(predict.Mark)

	app.Start(shell.Parts{
		Tabs: []shell.Tab{
			{Name: "watch", Title: "Watch", View: predictview.WithExam(app, store+"predict.", watch, code.MarkButton)},
			{Name: "race", Title: "Race", View: raceview.New(app)},
			{Name: "play", Title: "Play", View: play},
			{Name: "code", Title: "Code", View: code.View(player.New(app, extensions...))},
			{Name: "print", Title: "Print", View: printview.New(app, outlineSizes)},
			{Name: "edit", View: edit},
			{Name: "replay", View: replay},
		},
		Actions: []func() h.Node{files.OpenButton, files.SaveButton, share.Button, shareview.LessonLink},
		Code:    code,
	})
	select {}
}
