//go:build js && wasm

package tourview

import (
	"errors"
	"strconv"
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/tour"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/shell"
)

// This file takes the page from stop to stop.

func showsRuns(s settings.Settings) bool {
	view := s.Get(settings.View)
	return view == settings.WatchView || view == settings.RaceView
}

// Check is part of shell.Guide. A request goes to its stop if it is a link or names another stop, unless it says detour.
func (f *Feature) Check(job *jobs.Job, r *controller.Request) (show func(), err error) {
	shown := f.Controller.Shown()
	differs := func(k settings.Key) bool { return r.Get(k) != shown.Get(k) }
	if !r.FromLink && !r.SameMaze(shown) && !differs(settings.Point) {
		r.Settings = r.Without(settings.Point)
	}
	t, err := f.tourOf(job, r)
	if err != nil {
		return nil, err
	}
	if t == nil {
		return f.checkWithoutTour(r), nil
	}
	goesToStop := !r.IsOn(settings.Detour) && (r.FromLink || differs(settings.Stop) || differs(settings.Tour))
	if r.FromLink || differs(settings.Stop) {
		if err := t.CheckStop(r.Settings); err != nil {
			return nil, err
		}
	}
	r.Settings = t.In(r.Settings, t.Index(r.Settings))
	if goesToStop {
		return f.checkVisit(t, r), nil
	}
	asideAt := ""
	if !showsRuns(r.Settings) {
		asideAt = r.Get(settings.Stop)
		r.Settings = r.Without(settings.Tour, settings.Stop, settings.Point)
	}
	return func() { f.follow(t, asideAt) }, nil
}

// tourOf returns the tour that a request names, or nil.
func (f *Feature) tourOf(job *jobs.Job, r *controller.Request) (*tour.Tour, error) {
	switch packed, id := r.Get(settings.Tour), r.OmittedID(settings.Tour); {
	case f.tour != nil && packed == f.tour.Packed:
		return f.tour, nil
	case packed != "":
		return tour.Unpack(packed, job.Pace)
	case id != "":
		text, _ := f.Library.Text(job, id)
		if text == "" {
			return nil, tour.ErrLacking
		}
		return tour.Read(text, job.Pace)
	}
	return nil, nil
}

// checkWithoutTour brings back a tour that was put aside for another view, and otherwise ends it.
func (f *Feature) checkWithoutTour(r *controller.Request) (show func()) {
	r.Settings = r.Without(settings.Stop)
	switch t := f.tour; {
	case f.asideAt == "" || r.FromLink:
		return func() { f.follow(nil, "") }
	case showsRuns(r.Settings) && r.Get(settings.Predict) != "test":
		r.Settings = r.With(settings.Tour, t.Packed).With(settings.Stop, f.asideAt)
		return func() { f.follow(t, "") }
	}
	return func() {}
}

func (f *Feature) checkVisit(t *tour.Tour, r *controller.Request) (show func()) {
	isNextInTour := t == f.tour && f.isOn() && t.Index(r.Settings) > f.index() && !r.Restart
	moves := isNextInTour && f.exporting == nil && !f.editor.open && !browser.ReducedMotion()
	visit := t.VisitTo(r.Settings, f.Screen.Status().PausedHere(f.Controller.Shown()), moves)
	r.Settings, r.FromLink = visit.Settings, true
	r.Restart = r.Restart || !r.Has(settings.Step)
	return func() {
		f.follow(t, "")
		f.editor.form.Clear()
		f.arriving = visit.PlayTo != 0
		if f.arriving {
			f.Screen.View().Playback().PlayTo(visit.PlayTo)
		}
	}
}

// follow makes a tour the one that is open. It may be nil.
func (f *Feature) follow(t *tour.Tour, asideAt string) {
	f.asideAt = asideAt
	if t == f.tour {
		return
	}
	f.tour, f.editor = t, editor{}
	f.Notices.Dismiss(undoTopic)
	if t == nil {
		return
	}
	f.resumeAnswers()
	if !links.Fits(t.In(settings.Settings{}, 0)) && !browser.Embedded() { // the address needs it
		f.keep()
	}
}

// isAway reports whether the reader has stepped, scrubbed or dragged away from the stop.
func (f *Feature) isAway() bool {
	at := f.Screen.Status()
	isOnItsWay := f.arriving && at.Playing && at.StepChosen
	return !isOnItsWay && !tour.IsAt(*f.stop(), f.Controller.Shown(), at)
}

// AddTo is part of shell.Guide.
func (f *Feature) AddTo(link settings.Settings) settings.Settings {
	if f.isOn() && f.isAway() {
		return link.With(settings.Detour, "on")
	}
	return link
}

// ID is part of shell.Guide.
func (f *Feature) ID() string {
	if f.tour == nil {
		return ""
	}
	return f.tour.ID
}

// toStop returns the request that goes to a stop, counted from 0.
func toStop(s settings.Settings, stop int) controller.Request {
	return controller.Request{Settings: s.With(settings.Stop, strconv.Itoa(stop+1)), FromLink: true}
}

func (f *Feature) goTo(stop int) {
	f.goToChosen(func(settings.Settings) int { return stop })
}

// revisit goes to whichever stop the commands before it leave.
func (f *Feature) revisit() {
	f.goToChosen(func(s settings.Settings) int { return s.Int(settings.Stop) - 1 })
}

func (f *Feature) goToChosen(choose func(settings.Settings) int) {
	f.Controller.Do(controller.Command{Run: func(_ *jobs.Job, s settings.Settings) (*controller.Request, error) {
		if !s.Has(settings.Tour) {
			return nil, nil
		}
		return new(toStop(s, choose(s))), nil
	}})
}

// beside returns the stop before or after the one that settings name, if there is one.
func (f *Feature) beside(s settings.Settings, direction int) (stop int, found bool) {
	if !f.isOn() {
		return 0, false
	}
	stop = f.tour.Index(s) + direction
	return stop, 0 <= stop && stop < len(f.tour.Stops)
}

func (f *Feature) turn(direction int) {
	f.Controller.Do(controller.Command{Run: func(_ *jobs.Job, s settings.Settings) (*controller.Request, error) {
		if stop, found := f.beside(s, direction); found {
			return new(toStop(s, stop)), nil
		}
		return nil, nil
	}})
}

func (f *Feature) apiTurn(direction int) shell.Method {
	return func(job *jobs.Job, _ settings.Settings, _ []js.Value) (answer shell.Answer, err error) {
		f.Controller.ShowPending(job)
		s, playback := f.Controller.Shown(), f.Screen.View().Playback()
		stop, found := f.beside(s, direction)
		switch {
		case found:
			answer.Request = new(toStop(s, stop))
		case playback == nil:
			err = errors.New("the " + s.Get(settings.View) + " view has no steps")
		case !f.isOn():
			playback.Skip(direction)
		}
		return answer, err
	}
}
