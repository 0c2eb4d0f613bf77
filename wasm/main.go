//go:build js && wasm

// Clew is a maze toy that runs in the browser. This program builds its features
// and hands each what it needs; no feature imports another.
package main

import (
	"slices"
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/feature/code/codeview"
	"clew/wasm/internal/feature/code/student"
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
	"clew/wasm/internal/feature/rest/restview"
	"clew/wasm/internal/feature/scorm/scormview"
	"clew/wasm/internal/feature/search/searchview"
	"clew/wasm/internal/feature/share/shareview"
	"clew/wasm/internal/feature/solid/solidview"
	"clew/wasm/internal/feature/tour/tourview"
	"clew/wasm/internal/feature/watch/watchview"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

func main() {
	page := shell.New()
	c, controls, screen := page.Controller, page.Controls, page.Screen
	notices, dialogs := page.Notices, page.Dialogs
	links, library, api, results := page.Links, page.Library, page.API, page.Results
	playing := player.Needs{Controller: c, Screen: screen, Links: links, API: api}
	player.AddExplain(playing)
	outlineSizes := new(outline.Sizes)

	share := shareview.New(shareview.Needs{Controller: c, Screen: screen, Notices: notices, Dialogs: dialogs, Links: links})
	scorm := scormview.New(scormview.Needs{Controller: c, Notices: notices, Dialogs: dialogs, Links: links, Library: library, Results: results})
	scorm.NeedsPython, share.OfferPackage = student.NeedsPython, scorm.Offer
	restview.Add(restview.Needs{Controller: c, Screen: screen, Links: links, Library: library, API: api})
	solids := solidview.New(solidview.Needs{Controller: c, Screen: screen, Notices: notices})
	figures := figureview.New(figureview.Needs{Controller: c, Screen: screen, Notices: notices})
	search := searchview.New(searchview.Needs{Controller: c})
	measure := measureview.Tool(measureview.Needs{Notices: notices, Dialogs: dialogs})
	race := raceview.New(raceview.Needs{Controller: c, Controls: controls, Screen: screen}, playing)
	edit := editview.New(editview.Needs{Controller: c, Controls: controls, Screen: screen, Notices: notices}, outlineSizes)

	code := codeview.New(codeview.Needs{
		Controller: c, Controls: controls, Screen: screen, Notices: notices, Dialogs: dialogs, Library: library, API: api, Results: results,
	}, share.OpenFor)
	replay := codeview.NewReplay(playing)

	tours := tourview.New(tourview.Needs{
		Controller: c, Screen: screen, Notices: notices, Dialogs: dialogs, Links: links, Library: library, API: api, Results: results,
	}, tourview.Others{Slide: figures.Slide, Lessons: shareview.LessonsLink})

	predicting := predictview.Needs{Controller: c, Screen: screen, Notices: notices, Dialogs: dialogs, Links: links, Library: library, Results: results, Guessed: tours.Guessed}
	exam := predictview.NewExam(predicting)
	tutor, answerKey := predictview.New(predicting)
	tours.PredictKey = answerKey
	tours.Tools = func() []h.Node { return append([]h.Node{predicting.TeacherTool()}, code.TeacherTools()...) }
	code.AddMarker(predict.Mark)

	files := filesview.New(filesview.Needs{
		Controller: c, Controls: controls, Screen: screen, Notices: notices, Dialogs: dialogs,
		Links: links, Library: library, API: api, Memory: page.Memory,
	}, filesview.Others{
		Formats:    slices.Concat(solids.Formats(), figures.Formats(), tours.Formats(), scorm.Formats()),
		OpenScript: code.OpenFile, OpenRun: replay.Open, OpenTour: tours.Open, UseAsOutline: edit.UseAsOutline, DungeonOf: dungeon.OfFile,
	})

	printing := printview.New(printview.Needs{Controller: c, Controls: controls, Screen: screen, Notices: notices, Links: links, Photos: files}, outlineSizes)

	play := playview.New(playview.Needs{
		Controller: c, Controls: controls, Screen: screen, Notices: notices, Dialogs: dialogs, Links: links, Library: library, API: api, Results: results,
	}, func(host js.Value, game *dungeon.Game) playview.SolidRenderer {
		if walk := solids.NewWalk(host, game); walk != nil {
			return walk
		}
		return nil
	})

	extensions := []player.Extension{tours.Extension(), code.Extension(), files.Card(), files.Pictures(), edit.UndoKeys(), tutor, search, solids}
	results.AddSource(tours) // after Predict, so that a tour keeps the stops at which Predict asks
	watch := watchview.New(watchview.Needs{Controller: c, Controls: controls, Screen: screen, FirstTour: shareview.FirstTourLink},
		player.New(playing, extensions...), play.Button, edit.Button, measure)

	page.Start(shell.Features{
		Views: []shell.Tab{
			{Name: settings.WatchView, View: exam},
			{Name: settings.WatchView, Title: "Watch", View: watch},
			{Name: settings.RaceView, Title: "Race", View: race},
			{Name: settings.PlayView, Title: "Play", View: play, Dark: true, Actions: []func() h.Node{files.SaveButton, share.Button}},
			{Name: settings.CodeView, Title: "Code", View: code.View(player.New(playing, extensions...))},
			{Name: settings.PrintView, Title: "Print", View: printing},
			{Name: settings.EditView, View: edit},
			{Name: settings.ReplayView, View: replay},
		},
		Actions:         []func() h.Node{files.OpenButton, files.SaveButton, share.Button, tours.Button},
		ImmersedActions: []func() h.Node{share.Button},
		Code:            code,
		Address:         scorm.Resume(),
	})
	select {}
}
