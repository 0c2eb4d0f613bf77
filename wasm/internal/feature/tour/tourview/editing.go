//go:build js && wasm

package tourview

import (
	"slices"
	"strings"

	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/tourfile"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/tour"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/places"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file is what the editor's controls do. An edit changes the open tour at once, and then its setting.

const undoTopic = "undo stop"

type editor struct {
	open bool
	// ringing is set while a tap on a cell rings it.
	ringing bool
	form    widget.Form
}

func (f *Feature) isEditing() bool {
	return f.isOn() && f.editor.open && f.Controller.Shown().ShowsEverything()
}

func (f *Feature) openEditor() {
	f.Dialogs.Close()
	f.editor.open = true
	h.Focus(".stop-fields input")
}

func (f *Feature) closeEditor() {
	f.editor = editor{}
	h.Focus(".tour-tools button")
}

// saveEdit keeps the tour as it now is. The reader's answers were to another.
func (f *Feature) saveEdit() {
	f.tour.Rewrite()
	f.keep()
	f.score.Begin(f.tour.Tour)
}

// staying returns the request that names a stop, with its rings, and leaves the maze and the step as they are.
func (f *Feature) staying(s settings.Settings, stop int) *controller.Request {
	if own := f.tour.Stops[stop].Settings; own.SameMaze(s) {
		s = s.WithKeysOf(own, settings.Point)
	}
	return &controller.Request{Settings: f.tour.In(s, stop).With(settings.Detour, "on")}
}

// edited follows a change to a stop's words or rings.
func (f *Feature) edited() {
	f.saveEdit()
	t := f.tour
	f.Controller.Do(controller.Command{Source: controller.Script, Run: func(_ *jobs.Job, s settings.Settings) (*controller.Request, error) {
		if t != f.tour || !s.Has(settings.Tour) {
			return nil, nil
		}
		return f.staying(s, t.Index(s)), nil
	}})
}

// rearrange changes the list of stops, in its turn. change returns the stop to name afterwards.
func (f *Feature) rearrange(change func(stop int) (after int, err error)) {
	f.Controller.Do(controller.Command{Run: func(job *jobs.Job, _ settings.Settings) (*controller.Request, error) {
		f.Controller.ShowPending(job)
		if !f.isOn() {
			return nil, nil
		}
		stop, err := change(f.index())
		if err != nil {
			return nil, err
		}
		f.editor.form.Clear()
		f.saveEdit()
		return f.staying(f.Controller.Shown(), stop), nil
	}})
}

// addStop pauses, and adds the moment on screen after the present stop, or as the first of a new tour.
func (f *Feature) addStop() {
	f.Dialogs.Close()
	f.Controller.Do(controller.Command{Run: func(job *jobs.Job, _ settings.Settings) (*controller.Request, error) {
		f.Controller.ShowPending(job)
		if playback := f.Screen.View().Playback(); playback != nil {
			playback.Pause()
		}
		t, at := tour.New(), 0
		if f.isOn() {
			t, at = f.tour, f.index()+1
		}
		if err := t.Add(at, f.Links.Link()); err != nil {
			return nil, settings.OnScreen(err)
		}
		f.tour, f.editor.open = t, true
		f.editor.form.Clear() // a refused value was meant for the stop before
		f.saveEdit()
		r := f.staying(f.Controller.Shown(), at)
		r.Done = func(error) { h.Focus(".stop-fields input") }
		return r, nil
	}})
}

func (f *Feature) retake() {
	f.rearrange(func(stop int) (int, error) { return stop, f.tour.Retake(stop, f.Links.Link()) })
	h.Focus(".stop-fields input")
}

func (f *Feature) move(direction int) {
	f.rearrange(func(stop int) (int, error) {
		stops := f.tour.Stops
		to := min(max(stop+direction, 0), len(stops)-1)
		stops[stop], stops[to] = stops[to], stops[stop]
		shell.Announce("Moved to place " + words.Number(to+1) + ".")
		return to, nil
	})
}

func (f *Feature) remove() {
	f.rearrange(func(stop int) (int, error) {
		if len(f.tour.Stops) == 1 {
			return 0, nil
		}
		removed, said := f.tour.Stops[stop], words.Quote(f.tour.Heading(stop))+" was deleted."
		f.tour.Stops = slices.Delete(f.tour.Stops, stop, stop+1)
		f.Notices.Show(shell.Notice{Text: said, Topic: undoTopic, Action: "Undo", Do: func() { f.restore(stop, removed) }})
		return max(stop-1, 0), nil
	})
	f.revisit()
}

func (f *Feature) restore(at int, stop tourfile.Stop) {
	f.rearrange(func(int) (int, error) {
		at = min(at, len(f.tour.Stops))
		err := f.tour.Add(at, stop.Settings)
		if err == nil {
			f.tour.Stops[at] = stop
		}
		return at, err
	})
	f.revisit()
}

// planOfStop returns the maze on screen if it is the stop's, or else nil.
func (f *Feature) planOfStop() *link.Plan {
	shown := f.Screen.View().Shown()
	if shown == nil || !f.stop().Settings.SameMaze(f.Controller.Shown()) {
		return nil
	}
	return shown.Plan
}

func (f *Feature) typeRings(text string, refuse func(error)) {
	if !f.isOn() {
		return
	}
	plan := f.planOfStop()
	if plan == nil {
		return
	}
	setting, err := places.FromField(settings.Point, strings.Trim(text, "; "))
	if err == nil {
		err = f.tour.Ring(f.index(), plan, setting)
	}
	refuse(settings.OnScreen(err))
	if err == nil {
		f.edited()
	}
}
