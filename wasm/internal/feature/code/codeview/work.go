//go:build js && wasm

package codeview

import (
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/shell"
)

// The kinds of earlier work. The text of each is the role's name, a space and some code:
// code that was replaced, or the original of shared code that has been edited.
const replacedKind, editedKind = "code", "edited code"

func (f *Feature) keepWork() {
	restorer := func(open func(student.Role, string)) func(string) {
		return func(text string) {
			name, code, _ := strings.Cut(text, " ")
			if role, known := student.RoleNamed(name); known {
				open(role, code)
				f.codeChanged()
				f.Screen.GoTo(settings.CodeView)
			}
		}
	}
	f.Library.OnRestore(replacedKind, restorer(f.workspace.OpenEarlier))
	f.Library.OnRestore(editedKind, restorer(f.workspace.OpenLinked))
	f.Library.OnRestore(exerciseKind, f.restoreExercise)
	f.Library.OnBackupClash(func(key, stored string) {
		if role, code, isDraft := student.StoredCode(key, stored); isDraft {
			f.Library.Keep(replacedKind, role.Name()+" "+code, title("A "+role.Noun()+" from a backup", code), role.Name()+" "+code)
		}
	})
}

// title adds the code's first line, which is most often a comment that says what it is.
func title(what, code string) string {
	first, _, _ := strings.Cut(strings.TrimLeft(code, "/*# \t\n"), "\n")
	return what + ": " + words.Quote(first)
}

// edit changes a draft. One that came in a link goes on the list of earlier work, since it has no tab of its own to stay in.
func (f *Feature) edit(d *student.Draft, text string) {
	f.workspace.Edit(d, text)
	if f.listed != d && (d.Origin == student.Shared || d.Origin == student.Earlier) {
		f.listed = d
		kept := d.Role.Name() + " " + d.Original
		f.Library.Keep(editedKind, kept, title("Your changes to a "+d.Role.Noun(), d.Original), kept)
	}
	f.codeChanged()
}

// replace puts other text in a draft, leaving a way back to any work that was there.
func (f *Feature) replace(d *student.Draft, text, said string) {
	old := d.Text
	if old == text {
		return
	}
	if d.Changed() {
		f.Library.Replace(shell.Replacement{
			Kind: replacedKind, Title: title("Your "+d.Role.Noun(), old), Text: d.Role.Name() + " " + old,
			Said: said, Topic: replacedKind + d.Role.Name(), Undo: func() {
				f.workspace.Showing = d.Role
				f.workspace.Open(d)
				f.replace(d, old, "Your "+d.Role.Noun()+" is back.")
			},
		})
	}
	f.edit(d, text)
}

func (f *Feature) startAgain() {
	d := f.workspace.Draft(f.workspace.Showing)
	f.replace(d, d.Original, "The "+d.Role.Noun()+" is back as it began.")
}

// adopt is the only way in which other code takes the place of the student's own.
func (f *Feature) adopt() {
	d := f.workspace.Draft(f.workspace.Showing)
	mine := f.workspace.Mine(d.Role)
	f.workspace.Open(mine)
	f.replace(mine, d.Text, "This has replaced your own "+d.Role.Noun()+".")
	f.codeChanged()
}
