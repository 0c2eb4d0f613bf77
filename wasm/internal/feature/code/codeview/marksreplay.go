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

// An attachedHandIn goes with the request that replays it. The feature's Check takes it from there.
type attachedHandIn struct{ student.HandInReplay }

func (attachedHandIn) Commit() {}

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
		request = playingTask(s, task.Public())
		request.Attachment = attachedHandIn{student.HandInReplay{Program: marking.ProgramOf(row, task.Role()), Role: task.Role(), Seed: task.Seed}}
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
