//go:build js && wasm

package tourview

import (
	"errors"
	"fmt"
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/tourfile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/tour"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

var glue = browser.Glue("tour")

// An export goes through the stops on screen, and takes a picture of each.
type export struct{ showsAnswer bool }

// Formats returns the tour's file, for Save.
func (f *Feature) Formats() []*shell.Format {
	return []*shell.Format{{
		Name: "tour", Title: "Tour (Markdown)", Extension: "md", MIME: "text/markdown",
		Unfit: func(*shell.Shown) string {
			if !f.isOn() {
				return "there is no tour yet; press For teachers, then Add a stop"
			}
			return ""
		},
		Write: func(*jobs.Job, *shell.Shown, shell.SaveOptions) (js.Value, error) {
			return js.ValueOf(f.tour.Text), nil
		},
		Run: &shell.RunFormat{
			Purpose:  "Every stop, as text that you can edit and open again",
			FileName: func() string { return tour.FileName(f.tour.Name()) },
			Controls: func(*widget.Form) h.Node { return h.El(".row", f.handoutButton(), f.slidesButton()) },
		},
	}}
}

func (f *Feature) startExport(label string, work func(job *jobs.Job, t *tour.Tour) error) {
	if f.exporting != nil || !f.isOn() {
		return
	}
	f.Dialogs.Close()
	f.exporting = &export{}
	t := f.tour
	f.Notices.StartTask(label, func(job *jobs.Job) error {
		defer func() { f.exporting = nil }()
		return work(job, t)
	})
}

// visitEach shows each stop in a theme. However it ends, the reader is left where they were.
func (f *Feature) visitEach(job *jobs.Job, t *tour.Tour, theme string, take func(i int, stop tourfile.Stop) error) error {
	before, packed := f.Links.Link(), t.Packed
	isOpen := func() bool { return f.isOn() && f.tour.Packed == packed }
	defer func() {
		if isOpen() {
			f.Controller.Do(controller.Exactly(controller.Request{Settings: before, FromLink: true}).From(controller.Script))
		}
	}()
	for i, stop := range t.Stops {
		job.Report(float64(i) / float64(len(t.Stops)))
		if !isOpen() {
			return errors.New("the tour was changed meanwhile, so try again")
		}
		visit := toStop(before.With(settings.Theme, theme).Without(settings.Detour), i)
		if err := f.Controller.DoAndWait(job, controller.Exactly(visit).From(controller.Script)); err != nil {
			return err
		}
		f.Screen.View().Playback().Pause()
		if err := take(i, stop); err != nil {
			return err
		}
	}
	return nil
}

// answerKey returns the answer to the stop on screen, in Markdown, or "" if it asks nothing.
func (f *Feature) answerKey(stop tourfile.Stop) string {
	if right := stop.RightAnswer(); right >= 0 {
		return stop.Answers[right].Text + "\n\n" + tour.Reason(stop, right)
	}
	return f.PredictKey()
}

// saveSlides gives a question two slides: as it is asked, and with its answer.
func (f *Feature) saveSlides() {
	f.startExport("Making the slides", func(job *jobs.Job, t *tour.Tour) error {
		var files []any
		add := func(name string, showsAnswer bool) error {
			f.exporting.showsAnswer = showsAnswer
			png, err := f.Slide(job, "")
			files = append(files, map[string]any{"path": fmt.Sprintf("%03d-%s.png", len(files)+1, name), "data": png})
			return err
		}
		err := f.visitEach(job, t, f.Controller.Shown().Get(settings.Theme), func(i int, stop tourfile.Stop) error {
			name := tour.FileName(t.Heading(i))
			err := add(name, false)
			if err == nil && f.answerKey(stop) != "" {
				err = add(name+"-answer", true)
			}
			return err
		})
		if err != nil {
			return err
		}
		zip, err := browser.Zip(job, files)
		if err != nil {
			return err
		}
		f.Notices.NoteDownload()
		_, err = browser.Await(job, browser.Download(zip, tour.FileName(t.Name())+"-slides.zip", "application/zip"))
		return err
	})
}

func (f *Feature) printHandout() {
	f.startExport("Making the handout", func(job *jobs.Job, t *tour.Tour) error {
		var stops []any
		err := f.visitEach(job, t, "light", func(i int, stop tourfile.Stop) error {
			png, err := f.Slide(job, "handout-picture")
			answers := []any{}
			for _, answer := range stop.Answers {
				answers = append(answers, answer.Text)
			}
			stops = append(stops, map[string]any{"heading": t.Heading(i), "png": png, "caption": stop.Caption, "answers": answers, "key": f.answerKey(stop)})
			return err
		})
		if err != nil {
			return err
		}
		page, err := browser.Await(job, glue.Call("handout", t.Name(), t.Intro, stops))
		if err != nil {
			return err
		}
		return browser.Print(job, page)
	})
}
