//go:build js && wasm

package codeview

import (
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file changes drafts so that no work is lost, and brings code back from the library.

func (f *Feature) keepWork() {
	f.listing = student.Listing{Library: f.Library.Library}
	for _, kind := range []string{student.DraftKind, student.EditedKind, student.EarlierKind} {
		f.Library.AddKind(shell.Kind{Name: kind, One: "program", Many: "programs", Open: f.openListed, Picture: f.codePicture})
	}
	f.Library.AddKind(shell.Kind{Name: exerciseKind, One: "exercise", Many: "exercises", Open: f.setting.restore, Picture: exercisePicture})
	f.Library.AddMerger(f.listing.Merge)
	f.Library.Watch(func() {
		f.workspace.Refresh()
		if f.Screen.View() != nil {
			f.codeChanged()
		}
	})
}

func (f *Feature) codePicture(_ *jobs.Job, item library.Item, text string) h.Node {
	return widget.TextThumbnail(f.listing.Read(item, text).Code)
}

func (f *Feature) openListed(item library.Item, text string) {
	listed := f.listing.Read(item, text)
	switch listed.Origin {
	case student.Earlier:
		f.workspace.OpenEarlier(listed.Role, listed.Code)
	case student.Shared:
		f.workspace.OpenLinked(listed.Role, listed.Original)
	default:
		f.goToDraft(listed)
		return
	}
	f.codeChanged()
	f.Screen.GoTo(settings.CodeView)
}

// goToDraft goes to the language or the exercise that a draft belongs to.
func (f *Feature) goToDraft(listed student.Listed) {
	f.Controller.Ask(func(s settings.Settings) controller.Request {
		if listed.Settings.Has(settings.Exercise) {
			s = listed.Settings.WithKeysOf(s, settings.UI, settings.Theme)
		} else {
			s = s.InView(settings.CodeView).WithKeysOf(listed.Settings, settings.Language, settings.Exercise)
		}
		request := withoutOwnCode(s)
		request.Done = func(err error) {
			if err == nil {
				f.workspace.Show(listed.Role, listed.Origin)
			}
			f.codeChanged()
		}
		return request
	})
}

func (f *Feature) edit(d *student.Draft, text string) {
	f.workspace.Edit(d, text)
	f.listing.Edited(d, f.Controller.Shown())
	f.codeChanged()
}

// replace opens a draft with other text in it, leaving a way back to any work that was there.
func (f *Feature) replace(d *student.Draft, text, said string) {
	f.Library.BeforeReplacing("Your "+d.Role.Noun(), []string{d.Key()}, func() {
		if old := d.Text; d.Changed() && old != text {
			f.Library.Replace(shell.Replacement{
				Work: student.Replaced(d.Role, old), Said: said, Topic: "replaced " + d.Role.Noun(),
				Undo: func() { f.replace(d, old, "Your "+d.Role.Noun()+" is back.") },
			})
		}
		f.workspace.Show(d.Role, d.Origin)
		f.edit(d, text)
	})
}

func (f *Feature) startAgain() {
	d := f.workspace.Draft(f.workspace.Showing)
	f.replace(d, d.Original, "The "+d.Role.Noun()+" is back to how it was at the start.")
}

// adopt is the only way in which other code takes the place of the student's own. It goes to their draft in its own language.
func (f *Feature) adopt() {
	d := f.workspace.Draft(f.workspace.Showing)
	replace := func() { f.replace(f.workspace.Mine(d.Role), d.Text, "This has replaced your own "+d.Role.Noun()+".") }
	if d.Language == f.workspace.Mine(d.Role).Language {
		replace()
		return
	}
	f.Controller.Ask(func(s settings.Settings) controller.Request {
		request := withoutOwnCode(s.With(settings.Language, d.Language.Name()))
		request.Done = func(err error) {
			if err == nil {
				replace()
			}
		}
		return request
	})
}

// canAdopt is false for code in another language than the exercise's.
func (f *Feature) canAdopt(d *student.Draft) bool {
	return d.Origin != student.Mine && (f.workspace.Exercise() == nil || d.Language == f.workspace.Mine(d.Role).Language)
}
