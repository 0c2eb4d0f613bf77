package student

import (
	"slices"
	"strings"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
)

// This file puts the student's code on the library's list.

// The kinds of item, which are stored.
const (
	// DraftKind is the student's own draft, or their changes to a worked example. Its text is the draft's key.
	DraftKind = "draft"
	// EditedKind is changes to shared code. Its text is the role's name, a space, and that code as it came.
	EditedKind = "edited code"
	// EarlierKind is code that has been replaced. Its text is the role's name, a space, and the code.
	EarlierKind = "code"
)

// A Listing keeps the library's list in step with the stored drafts.
type Listing struct{ *library.Library }

func (l Listing) drafts() draftStore { return draftStore{l.Library} }

// Edited lists a draft that has just been saved while some settings were shown.
func (l Listing) Edited(d *Draft, shown settings.Settings) {
	if d.name == "" {
		return
	}
	if d.Origin == Mine && shown.Has(settings.Exercise) {
		l.Set(key(d.Role, d.name)+exerciseSuffix, exerciseIn(shown).Link())
	}
	work := l.workOf(d.Role, d.name)
	if d.Changed() {
		l.KeepWork(work)
	} else {
		l.Unlist(work.ID)
	}
}

// exerciseIn returns what a student's settings keep of the exercise's link.
func exerciseIn(shown settings.Settings) settings.Settings {
	e, _ := exercise.Unpack(shown.Get(settings.Exercise)) // it is on screen
	return e.Settings(shown)
}

// workOf describes a stored draft.
func (l Listing) workOf(role verdict.Role, name string) library.Work {
	k := key(role, name)
	if original, isShared := l.drafts().read(role, name+originalSuffix); isShared {
		text := role.Name() + " " + original
		title := "Your changes to a " + role.Noun() + ": " + describeCode(original)
		return library.Work{ID: library.IDOf(EditedKind, text), Kind: EditedKind, Title: title, Text: text, Keys: []string{k, k + originalSuffix}}
	}
	title := "Your " + role.Noun()
	language, rest := languageOfName(name)
	switch e, err := exercise.Unpack(l.exerciseOf(k).Get(settings.Exercise)); {
	case err == nil:
		title += " for " + words.Quote(e.Title)
	case rest == "example":
		title = "Your changes to the example " + role.Noun() + " in " + language.Title()
	case rest == "mine":
		title += " in " + language.Title()
	default:
		text, _ := l.drafts().read(role, name)
		title += ": " + describeCode(text)
	}
	return library.Work{ID: library.IDOf(DraftKind, k), Kind: DraftKind, Title: title, Text: k, Keys: []string{k, k + exerciseSuffix}}
}

func (l Listing) exerciseOf(key string) settings.Settings {
	s, _ := settings.Parse(l.Get(key + exerciseSuffix)) // Clew wrote it, if there is one
	return s
}

// languageOfName splits a draft's name after the prefix of its language.
func languageOfName(name string) (l Language, rest string) {
	if rest, found := strings.CutPrefix(name, Python.Name()+"-"); found {
		return Python, rest
	}
	return JavaScript, name
}

// describeCode gives the first line, which is most often a comment that says what the code is, and the length.
func describeCode(code string) string {
	first, _, _ := strings.Cut(strings.TrimLeft(code, "/*# \t\n"), "\n")
	return words.Quote(first) + ", " + words.Count(strings.Count(strings.TrimSpace(code), "\n")+1, "line", "lines")
}

// Replaced returns the item that keeps some code when other code takes its place.
func Replaced(role verdict.Role, code string) library.Work {
	text := role.Name() + " " + code
	return library.Work{ID: library.IDOf(EarlierKind, text), Kind: EarlierKind, Title: "An earlier " + role.Noun() + ": " + describeCode(code), Text: text}
}

// draftAt returns the role and name of the draft that a key holds, if it holds one.
func draftAt(storedKey string) (role verdict.Role, name string, isDraft bool) {
	roleName, name, _ := strings.Cut(strings.TrimPrefix(storedKey, keyPrefix), ".")
	role, known := verdict.RoleNamed(roleName)
	return role, name, known && !strings.Contains(name, ".") && name != "last-shared"
}

// Merge is a library.Merger. Where a draft differs, it keeps both versions.
func (l Listing) Merge(other storage.Store) (gained []string) {
	for _, k := range other.Keys(keyPrefix) {
		role, name, isDraft := draftAt(k)
		code, readable := draftStore{other}.read(role, name)
		if !isDraft || !readable {
			continue
		}
		mine, found := l.drafts().read(role, name)
		work := Replaced(role, code)
		if !found {
			for _, part := range []string{k, k + originalSuffix, k + exerciseSuffix} {
				l.Set(part, other.Get(part))
			}
			work = l.workOf(role, name)
		}
		isNew := !found || mine != code
		if isNew && !isSkeleton(role, code) && !l.Has(work) {
			l.KeepWork(work)
		}
	}
	return nil // the library reports new items itself
}

func isSkeleton(role verdict.Role, code string) bool {
	return slices.ContainsFunc(Languages[:], func(l Language) bool { return code == Skeleton(role, l) })
}

// A Listed is the code that an item stands for.
type Listed struct {
	Role verdict.Role
	Code string
	// Origin is that of the draft which it opens as. For Mine and Example, Settings has its language and any exercise.
	Origin   Origin
	Settings settings.Settings
	// Original is shared code as it came.
	Original string
}

// Read returns the code of an item of one of these kinds.
func (l Listing) Read(item library.Item, text string) Listed {
	if item.Kind == DraftKind {
		return l.readDraft(text)
	}
	roleName, code, _ := strings.Cut(text, " ")
	role, _ := verdict.RoleNamed(roleName)
	if item.Kind == EditedKind {
		return Listed{Role: role, Origin: Shared, Original: code, Code: l.drafts().textOr(role, sharedName(code), code)}
	}
	return Listed{Role: role, Origin: Earlier, Code: code}
}

func (l Listing) readDraft(key string) Listed {
	role, name, _ := draftAt(key)
	listed := Listed{Role: role, Origin: Mine, Settings: l.exerciseOf(key)}
	listed.Code, _ = l.drafts().read(role, name)
	language, rest := languageOfName(name)
	switch {
	case listed.Settings.Has(settings.Exercise):
	case rest == "example":
		listed.Origin = Example
	case rest != "mine": // an earlier release did not store its exercise
		listed.Origin = Earlier
	}
	listed.Settings = listed.Settings.Without(settings.Language)
	if language != JavaScript {
		listed.Settings = listed.Settings.With(settings.Language, language.Name())
	}
	return listed
}

// Key returns where a draft is stored.
func (d *Draft) Key() string { return key(d.Role, d.name) }
