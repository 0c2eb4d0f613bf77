package student

import (
	"cmp"
	"slices"
	"strings"

	"clew/maze/generate"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

// This file says which drafts a link stands for, and which a link is given.

// candidates returns the drafts that a link to a set may stand for, the likeliest first.
func (w *Workspace) candidates(at *draftSet, role verdict.Role) []*Draft {
	if at == w.set {
		return append([]*Draft{w.chosen[role]}, w.Drafts(role)...)
	}
	return slices.DeleteFunc([]*Draft{at.mine[role], at.example[role], w.drafts[role][Page]}, func(d *Draft) bool { return d == nil })
}

// draftFor returns the draft that some code from a link or a file stands for.
func (w *Workspace) draftFor(at *draftSet, role verdict.Role, source string) *Draft {
	drafts := w.candidates(at, role)
	for _, d := range drafts {
		if d.Text == source {
			return d
		}
	}
	original, origin := w.store.originalOf(role, source), Shared
	switch owner := w.store.ownerOf(role, words.Digest(original)); {
	case at.example[role] != nil && owner == at.example[role].name:
		return at.example[role]
	case strings.HasSuffix(owner, "mine"):
		origin = Earlier
	}
	name := sharedName(original)
	if i := slices.IndexFunc(drafts, func(d *Draft) bool { return d.name == name }); i >= 0 {
		return drafts[i]
	}
	return w.load(role, origin, LanguageOf(original, at.language), name, original)
}

// Linked returns the drafts that a link to some settings carries: what they run and,
// in the Code view, what is in front or came with the link.
func (w *Workspace) Linked(s settings.Settings) (drafts []*Draft) {
	for _, d := range w.chosen {
		isInFront := d.Role == w.Showing && (d.Origin != Mine || d.Changed())
		isInView := isInFront || d.Origin == Shared || d.Origin == Missing
		isNeeded := Uses(s, d.Role) || s.Get(settings.View) == settings.CodeView && isInView
		isPrivate := d.Origin == HandIn || s.Has(settings.Exercise) && !d.cameInLink()
		if isNeeded && !isPrivate {
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// AddSolutionTo returns an exercise's settings with the code that answers it.
func (w *Workspace) AddSolutionTo(s settings.Settings) settings.Settings {
	var code Code
	for _, role := range w.Exercise().Roles() {
		code[role] = w.chosen[role].Text
	}
	return s.With(settings.Code, code.Pack())
}

// Uses reports whether settings name the student's algorithm for a role.
func Uses(s settings.Settings, role verdict.Role) bool {
	if names := strings.Split(s.Get(settings.Race), ","); s.Get(settings.View) == settings.RaceView {
		ofGenerators := slices.ContainsFunc(names, func(name string) bool { return generate.Named(name, "") != nil })
		if ofGenerators || role == verdict.Solver {
			return ofGenerators == (role == verdict.Generator) && slices.Contains(names, settings.Custom)
		}
	}
	if role == verdict.Generator {
		return s.Get(settings.Gen) == settings.Custom && !s.Has(settings.Maze)
	}
	view := s.Get(settings.View)
	return s.Get(settings.Solve) == settings.Custom && (view == settings.WatchView || view == settings.CodeView)
}

// draftForDigest is draftFor where the link had no room for the code.
func (w *Workspace) draftForDigest(at *draftSet, role verdict.Role, digest string) *Draft {
	drafts := w.candidates(at, role)
	for _, d := range drafts {
		if d.digest() == digest {
			return d
		}
	}
	name := cmp.Or(w.store.holderOf(role, digest), w.store.ownerOf(role, digest))
	if original, found := w.store.read(role, name+originalSuffix); found {
		return w.draftFor(at, role, original)
	}
	if i := slices.IndexFunc(drafts, func(d *Draft) bool { return d.name == name }); i >= 0 && name != "" {
		return drafts[i]
	}
	return &Draft{Role: role, Origin: Missing, Original: digest}
}

// AddTo returns settings with the code that a link to them carries. Code that is
// missing, or too long to run, is named as omitted.
func (w *Workspace) AddTo(s settings.Settings) settings.Settings {
	var code Code
	omitted := ""
	for _, d := range w.Linked(s) {
		code[d.Role] = d.Text
		if d.Origin == Missing || len(d.Text) > MaxSource {
			omitted = string(settings.Code) + "." + w.ID(s)
		}
	}
	return s.With(settings.Code, code.Pack()).With(settings.Omitted, omitted)
}

// ID returns the digests of the code that a link to some settings carries, with a dot between.
func (w *Workspace) ID(s settings.Settings) string {
	var digests [2]string
	for _, d := range w.Linked(s) {
		digests[d.Role] = d.digest()
	}
	return strings.Join(digests[:], ".")
}
