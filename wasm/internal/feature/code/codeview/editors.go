//go:build js && wasm

package codeview

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// An editor is glue/editor.js's, with what it was last told.
type editor struct {
	js.Value
	draft  *student.Draft
	text   string
	line   int
	faulty bool
}

func (v *view) makeEditors() {
	for _, role := range verdict.Roles {
		e := &editor{}
		e.Value = browser.Glue("editor").Call("create", "Code of your "+role.Noun(), "editor-keys",
			browser.Handler(func(args []js.Value) {
				e.text = args[0].String()
				v.edit(e.draft, e.text)
			}),
			browser.Handler(func([]js.Value) { v.runOpen() }),
			browser.Handler(func(args []js.Value) {
				v.plain = !args[0].Bool()
			}))
		v.editors = append(v.editors, e)
	}
	v.showDrafts()
}

// showDrafts puts the open drafts in the editors.
func (v *view) showDrafts() {
	for role, e := range v.editors {
		if draft := v.workspace.Draft(verdict.Role(role)); draft != e.draft || draft.Text != e.text {
			e.draft, e.text, e.line = draft, draft.Text, -1
			e.Call("show", draft.ID, draft.Text, draft.Language.Name())
		}
	}
	v.highlight()
}

// highlight marks the line that made the present step, while the code is still what ran.
func (v *view) highlight() {
	var run *student.JudgedRun
	if v.Plan != nil {
		run = v.runOf(v.Run().Algorithm())
	}
	for role, e := range v.editors {
		line, faulty := 0, false
		if run != nil && run.Task.Role() == verdict.Role(role) && run.Source == e.text {
			if step, made := v.Run().Step(); made {
				line = run.Algorithm.Events[step.Event].Line
				faulty = !run.Verdict.OK() && v.Run().Position() == run.Verdict.Step
			}
			if between, isBetween := v.debugger.lineBetweenSteps(run, v.Run().Position()); isBetween {
				line, faulty = between, false
			}
		}
		if line != e.line || faulty != e.faulty {
			e.line, e.faulty = line, faulty
			e.Call("highlight", line, faulty)
		}
	}
}

const (
	downloadIcon = "M12 4v11M7 11l5 5 5-5M5 20h14"
	openIcon     = "M3 19V6h6l2 2h8v3M3 19l3-8h16l-3 8z"
	restartIcon  = "M4 5v5h5M5 10a7.5 7.5 0 11-.3 4"
)

var originTitles = [...]string{student.Mine: "My code", student.Example: "Worked example", student.Shared: "Shared code", student.Earlier: "My earlier code", student.Page: "This page’s code", student.HandIn: "Hand-in"}

func (v *view) renderEditorCard() h.Node {
	if v.editors == nil {
		v.makeEditors()
	}
	var tabs, origins, panes []h.Node
	for _, role := range verdict.Roles {
		if e := v.workspace.Exercise(); e == nil || e.Asks(role) || role == v.workspace.Showing {
			tabs = append(tabs, h.Button(role.Title(), func() {
				v.workspace.Showing = role
				v.codeChanged()
			}, h.Bool("aria-pressed", role == v.workspace.Showing)))
		}
		panes = append(panes, h.El(".pane", h.Class("showing", role == v.workspace.Showing), h.Slot(v.editors[role].Get("element"))))
	}
	draft := v.workspace.Draft(v.workspace.Showing)
	for _, d := range v.workspace.Drafts(draft.Role) {
		title := originTitles[d.Origin]
		if d.Origin != student.Mine && d.Changed() {
			title += " (changed)"
		}
		origins = append(origins, h.Button(title, func() {
			v.workspace.Open(d)
			v.codeChanged()
		}, h.Bool("aria-pressed", d == draft)))
	}
	inExercise := v.workspace.Exercise() != nil
	return h.El("section.card.editor-card", h.Label("Your code"),
		h.El(".editor-head", h.El(".halves", h.A("role", "group"), h.Label("Function"), tabs), v.renderLanguage(draft),
			h.If(!inExercise || len(origins) > 1, h.El(".origins", h.A("role", "group"), h.Label("Version"), origins)),
			h.If(inExercise, v.renderFileTools(draft))),
		h.If(draft.NeedsConsent && draft.Origin != student.Mine, h.El("p.banner", waitingText+" Press Run when you are ready.")),
		h.If(draft.Origin == student.Earlier, h.El("p.banner", "This is an earlier version of your code. The latest version is under My code, and changes here do not affect it.")),
		h.El(".panes", panes, h.El("p.editor-keys", h.A("id", "editor-keys"), v.keysHint())),
		h.El(".editor-foot",
			h.Button("Run", v.runOpen, h.Primary),
			h.Button("Check on many mazes", v.checkMany),
			h.Button("Download to hand in", v.showHandIn),
			h.If(!inExercise, v.renderFileTools(draft))))
}

func (v *view) renderFileTools(draft *student.Draft) h.Node {
	return h.El(".file-tools",
		h.If(v.canAdopt(draft), h.Button("Make it mine", v.adopt)),
		h.IconButton("Start again", restartIcon, v.startAgain, h.Disabled(!draft.Changed())),
		h.IconButton("Earlier work", widget.EarlierIcon, v.Library.ShowEarlierWork),
		h.IconButton("Open code", openIcon, func() { glue.Call("chooseFile") }),
		h.IconButton("Download code", downloadIcon, v.download),
		h.El("input.code-file", h.A("type", "file"), h.A("accept", ".js,.py,.txt,text/*"), h.Flag("hidden", true), h.On("change", v.openChosen)))
}

func (v *view) keysHint() string {
	if v.plain {
		return "This is the plain editor: the full one did not load. Ctrl+Enter runs."
	}
	return "Ctrl+Enter runs. Escape, then Tab, leaves the editor."
}

// renderLanguage names the language of a draft. Outside an exercise, it leads to the student's work in the other.
func (v *view) renderLanguage(draft *student.Draft) h.Node {
	if v.workspace.Exercise() != nil {
		return h.El("span.language", draft.Language.Title())
	}
	var options []h.Option
	for _, l := range student.Languages {
		options = append(options, h.Option{Value: l.Name(), Text: l.Title()})
	}
	return h.Select(draft.Language.Name(), options, func(name string) {
		for _, role := range verdict.Roles {
			v.workspace.Open(v.workspace.Mine(role))
		}
		v.codeChanged()
		v.Controller.Ask(controller.SetThen(settings.Language, name, withoutOwnCode))
	}, h.Label("Language"), h.Class("language", true))
}

// withoutOwnCode is for a change of drafts that should run none of them.
func withoutOwnCode(s settings.Settings) controller.Request {
	for _, k := range [...]settings.Key{settings.Gen, settings.Solve} {
		if s.Get(k) == settings.Custom {
			s = s.Without(k, settings.Phase).With(settings.Step, "end")
		}
	}
	return controller.AsIs(s)
}
