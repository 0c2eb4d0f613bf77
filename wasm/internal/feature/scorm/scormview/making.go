//go:build js && wasm

package scormview

import (
	"errors"
	"fmt"
	"slices"
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/scorm"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/activity"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

var packageGlue = browser.Glue("scormpackage")

var errNoScore = errors.New("a SCORM package needs something that gives a score: an exercise, Predict, a tour with questions or a game")

func (f *Feature) needsPython(a activity.Activity) bool {
	return f.NeedsPython != nil && (f.NeedsPython(a.Start) || slices.ContainsFunc(a.Later, f.NeedsPython))
}

// makePackage returns a zip, as a Uint8Array.
func (f *Feature) makePackage(job *jobs.Job, a activity.Activity) (js.Value, error) {
	if browser.InPackage() {
		return js.Value{}, errors.New("this page is a SCORM package already")
	}
	page := packageGlue.Call("page", scorm.Tag(a), f.needsPython(a))
	files, paths := map[string]any{scorm.PagePath: page}, []string{scorm.PagePath}
	if f.needsPython(a) { // the page holds every licence but Python's
		files[scorm.LicencesPath] = packageGlue.Call("licences")
		paths = append(paths, scorm.LicencesPath)
	}
	files[scorm.ManifestPath] = scorm.Manifest(a, paths)
	zip, err := browser.Await(job, packageGlue.Call("zipOf", files))
	if err != nil {
		return js.Value{}, fmt.Errorf("the package was not made: %w", err)
	}
	return zip, nil
}

// Offer returns what opens the dialog for a package of some settings, or nil if they give no score.
func (f *Feature) Offer(s settings.Settings) (open func()) {
	a, source := f.Results.ActivityIn(s)
	if source == nil || browser.InPackage() {
		return nil
	}
	a.Start = a.Start.WithKeysOf(s, settings.Theme)
	return (&dialog{Feature: f, activity: a}).open
}

// A dialog makes its package at once, so that it can state the true size before the download.
type dialog struct {
	*Feature
	activity activity.Activity
	// Once made is set, there is a zip or an error.
	made bool
	zip  js.Value
	err  error
}

func (d *dialog) open() {
	job := browser.Go(func(job *jobs.Job) {
		d.zip, d.err = d.makePackage(job, d.activity)
		d.made = true
	})
	d.Dialogs.Open(&shell.Dialog{Title: "SCORM package", Class: "scorm-dialog", Render: d.render, OnClose: job.Cancel})
}

func (d *dialog) render() h.Node {
	var wait, refusal, buttons h.Node
	status := ""
	switch {
	case !d.made:
		status, wait = "Making the package…", h.Progress("Making the package", -1)
		buttons = h.Button("Cancel", d.Dialogs.Close)
	case d.err != nil:
		refusal = h.El("p.refusal", h.A("role", "alert"), h.Icon(widget.WarningIcon), words.Sentence(d.err.Error()))
	default:
		status, buttons = d.describeSize(), h.Button("Download the package", d.download, h.Primary)
	}
	return h.El(".stack",
		h.El("h3", h.A("dir", "auto"), d.activity.Title),
		h.El("p", "Upload it to Moodle or Canvas as a SCORM 1.2 activity. It needs no other website. It sends each student’s best score, and lets them go on where they stopped."),
		h.El("p.muted", "The student’s browser works out the score, so it suits practice. For marks that count, collect hand-ins."),
		h.El("p.scorm-size", h.A("role", "status"), status), wait, refusal,
		h.El(".dialog-buttons", buttons))
}

func (d *dialog) describeSize() string {
	size := "The package is " + words.Bytes(d.zip.Length())
	if d.needsPython(d.activity) {
		size += ", with Python"
	}
	return size + ". Check that your course site takes an upload of that size."
}

func (d *dialog) download() {
	browser.Download(d.zip, scorm.FileName(d.activity), "application/zip")
	d.Dialogs.Close()
	d.Notices.NoteDownload()
}
