package student

import (
	"slices"

	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/model/storage"
)

// A Workspace is the one owner of the student's code. It holds the drafts, knows which
// are in the editors, and says which of them a request runs and a link carries.
type Workspace struct {
	// Showing is the role whose editor is in front.
	Showing verdict.Role

	store  draftStore
	set    *draftSet
	sets   map[string]*draftSet
	drafts [2][origins]*Draft
	// open drafts are in the editors, and chosen ones stand behind the name custom.
	// They differ only while the student looks at something that they have not run.
	open, chosen [2]*Draft
	// attempts counts the presses of Run, each of which runs even the same code again.
	attempts [2]int
	lastID   int
}

// NewWorkspace returns a workspace with the student's own work open.
func NewWorkspace(store storage.Store) *Workspace {
	w := &Workspace{store: draftStore{store}, sets: map[string]*draftSet{}}
	first, _ := w.draftSetFor(settings.Settings{}) // only an exercise can be refused
	w.use(first)
	for _, role := range verdict.Roles {
		w.choose(w.Mine(role))
	}
	return w
}

func (w *Workspace) load(role verdict.Role, origin Origin, language Language, name, original string) *Draft {
	text := w.store.textOr(role, name, original)
	w.lastID++
	return &Draft{ID: w.lastID, Role: role, Origin: origin, Language: language, Original: original, Text: text, NeedsConsent: origin == Shared, name: name}
}

func (w *Workspace) choose(d *Draft) {
	w.chosen[d.Role] = d
	if d.Origin == Missing {
		d = w.Mine(d.Role)
	}
	w.drafts[d.Role][d.Origin], w.open[d.Role] = d, d
}

// Draft returns the draft that is open in a role's editor.
func (w *Workspace) Draft(role verdict.Role) *Draft { return w.open[role] }

// Drafts returns all of a role's drafts.
func (w *Workspace) Drafts(role verdict.Role) []*Draft {
	return slices.DeleteFunc(slices.Clone(w.drafts[role][:]), func(d *Draft) bool { return d == nil })
}

// Mine returns the student's own draft.
func (w *Workspace) Mine(role verdict.Role) *Draft { return w.drafts[role][Mine] }

// Open puts a draft in its editor. The worked example is only looked at until it is run.
func (w *Workspace) Open(d *Draft) {
	w.open[d.Role] = d
	if d.Origin != Example {
		w.choose(d)
	}
}

// Show brings a role's draft of some origin to the front, if it has one.
func (w *Workspace) Show(role verdict.Role, origin Origin) {
	w.Showing = role
	if d := w.drafts[role][origin]; d != nil {
		w.Open(d)
	}
}

// Code returns the texts in the editors.
func (w *Workspace) Code() Code {
	return Code{w.open[verdict.Generator].Text, w.open[verdict.Solver].Text}
}

// Edit changes a draft and saves it.
func (w *Workspace) Edit(d *Draft, text string) {
	if d.name != "" && d.Text == d.Original {
		w.store.noteText(d)
	}
	d.Text = text
	if d.name != "" {
		w.store.save(d)
	}
}

// Refresh takes up what another tab has saved, so that typing here does not undo it. A draft that was deleted begins again.
func (w *Workspace) Refresh() {
	drafts := slices.Concat(w.Drafts(verdict.Generator), w.Drafts(verdict.Solver))
	for _, set := range w.sets {
		drafts = slices.Concat(drafts, set.mine[:], set.example[:])
	}
	for _, d := range drafts {
		if d != nil && d.name != "" {
			d.Text = w.store.textOr(d.Role, d.name, d.Original)
		}
	}
}

// SetFromPage opens code from the page's API.
func (w *Workspace) SetFromPage(role verdict.Role, source string, language Language) {
	w.Showing = role
	w.choose(w.load(role, Page, language, "", source))
}

// OpenEarlier opens a text that was once the student's own, beside their present one.
func (w *Workspace) OpenEarlier(role verdict.Role, text string) {
	w.store.noteOwner(role, text, "mine")
	w.OpenLinked(role, text)
}

// OpenLinked opens code as a link would, with any edits that were made to it.
func (w *Workspace) OpenLinked(role verdict.Role, text string) {
	w.Showing = role
	w.choose(w.draftFor(w.set, role, text))
}
