//go:build js && wasm

package codeview

import (
	"clew/maze/class/marks"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

// replay shows one of a student's faults.
func (m *markingDialog) replay(row marks.Row, part marks.Part, fault marks.Fault) {
	m.visited = row.Key
	m.Dialogs.Close()
	s, _ := settings.Parse(fault.Replay) // Clew wrote it
	s = s.WithKeysOf(m.Controller.Shown(), settings.UI, settings.Theme)
	request := controller.Request{Settings: s, Restart: true, Disposable: true}
	if task, isCode := m.scheme.TaskOf(part, fault); isCode {
		// Nothing of the teacher's own maze, code or exercise may bear on the run.
		s = task.RulesIn(s.WithKeysOf(m.Controller.Shown(), settings.Speed, settings.Language).InView(settings.CodeView))
		public := task.Public()
		request = playingTask(s, public)
		request.Attachment = attachedCode{handIn: &student.HandInReplay{Program: marking.ProgramOf(row, task.Role()), Role: task.Role(), Seed: task.Seed}}
		if public.Seed != task.Seed {
			marking.NoteSecretMaze(m.Library, request.Settings)
		}
	}
	request.Done = func(err error) {
		if err != nil {
			return
		}
		shell.RevealMaze()
		m.Notices.Show(shell.Notice{Topic: markingTopic, Text: "Replayed from the hand-in of " + row.Name + ": " + words.Sentence(row.TitleOf(part, fault)),
			Action: "Back to the marks", Do: m.comeBack})
	}
	m.Controller.Do(controller.Exactly(request).From(controller.Input))
}

func (m *markingDialog) comeBack() {
	m.showDialog()
	h.Focus(".marks .visited .failure")
	markingGlue.Call("reveal", ".marks .visited")
}
