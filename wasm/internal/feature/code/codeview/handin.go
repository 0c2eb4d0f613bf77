//go:build js && wasm

package codeview

import (
	"cmp"
	"errors"
	"strconv"

	"clew/maze/class/submission"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/code/handin"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const nameKey = "hand-in.1.name"

// A handInDialog asks for the student's name, and which halves to hand in.
type handInDialog struct {
	Needs
	name     string
	language student.Language
	// exercise is the ID of the one that is open, if any.
	exercise string
	// drafts lacks the half that an exercise does not ask for.
	drafts   [2]*student.Draft
	included [2]bool
}

func (f *Feature) showHandIn() {
	d := &f.handIn
	d.name = cmp.Or(d.Library.Get(nameKey), d.name, f.Results.StudentName)
	for _, role := range verdict.Roles {
		// A look at the worked example must not hand it in.
		d.drafts[role] = f.workspace.Draft(role)
		if d.drafts[role].Origin == student.Example && !d.drafts[role].Changed() {
			d.drafts[role] = f.workspace.Mine(role)
		}
	}
	d.language = d.drafts[f.workspace.Showing].Language
	e := f.workspace.Exercise()
	d.exercise = ""
	for _, role := range verdict.Roles {
		draft := d.drafts[role]
		isWanted := role == f.workspace.Showing || !isStarter(draft)
		if e != nil {
			d.exercise, isWanted = e.ID(), e.Asks(role)
		}
		d.included[role] = isWanted && draft.Language == d.language
		if e != nil && !isWanted {
			d.drafts[role] = nil
		}
	}
	f.Dialogs.Open(&shell.Dialog{Title: "Hand in", Class: "hand-in", Render: d.render})
	h.Focus(".hand-in [type=text]")
}

func isStarter(d *student.Draft) bool { return d.Origin == student.Mine && !d.Changed() }

func (d *handInDialog) render() h.Node {
	var halves []h.Node
	for role, draft := range d.drafts {
		if draft == nil {
			continue
		}
		label := "Include " + draft.Describe()
		if draft.Language != d.language {
			label += " (in " + draft.Language.Title() + ", so it needs a file of its own)"
		} else if isStarter(draft) {
			label += " (not changed yet)"
		}
		halves = append(halves, h.Switch(label, d.included[role], func(on bool) { d.included[role] = on }, h.Disabled(draft.Language != d.language)))
	}
	return h.El(".stack",
		widget.Labelled("Your name", h.El("input", h.A("type", "text"), h.A("autocomplete", "name"), h.A("dir", "auto"),
			h.A("maxlength", strconv.Itoa(submission.MaxName)), h.Value(d.name), h.OnInput(func(name string) { d.name = name }),
			h.OnEnter(d.download))),
		halves,
		h.El("p.muted", "You get one "+d.language.Title()+" file with your name in it. Clew sends nothing: give the file to your teacher."),
		h.El(".dialog-buttons", h.Button("Download to hand in", d.download, h.Primary)))
}

func (d *handInDialog) gather() (work handin.HandIn, err error) {
	work = handin.HandIn{Name: submission.CleanName(d.name), Language: d.language, Exercise: d.exercise}
	if work.Name == "" {
		h.Focus(".hand-in [type=text]")
		return work, errors.New("type your name, so that your teacher knows whose work this is")
	}
	for role, draft := range d.drafts {
		if !d.included[role] {
			continue
		}
		work.Code[role] = draft.Text
		if len(draft.Text) > student.MaxSource {
			return work, errors.New("your " + draft.Role.Noun() + " is too long to be marked: the most is " + words.Number(student.MaxSource) + " bytes")
		}
	}
	if work.Code == (student.Code{}) {
		return work, errors.New("there is nothing to hand in: include a generator or a solver that has some code")
	}
	return work, nil
}

func (d *handInDialog) download() {
	work, err := d.gather()
	if err != nil {
		d.Notices.ShowError(err)
		return
	}
	d.Library.Set(nameKey, work.Name)
	// With a type of text, some browsers would add .txt to the name.
	browser.Download(work.File(), work.FileName(), "application/octet-stream")
	d.Dialogs.Close()
	d.Notices.Dismiss(shell.ErrorTopic)
	d.Notices.Show(shell.Notice{Topic: "hand-in", Text: "Give " + work.FileName() + " to your teacher. Look for it among your downloads."})
	d.Notices.NoteDownload()
}
