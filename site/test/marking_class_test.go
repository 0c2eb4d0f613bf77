package test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"clew/maze/exercise"
	"clew/maze/settings"
	bt "clew/site/browsertest"
)

const depthFirstCarver = `function generate(maze) {
  const seen = new Set();
  const visit = (cell) => {
    seen.add(cell);
    for (const next of maze.shuffle(maze.neighbours(cell))) if (!seen.has(next)) maze.carve(cell, next), visit(next);
  };
  visit(maze.start);
}`

func TestAClassGoesFromItsExerciseIntoTheGradebook(t *testing.T) {
	t.Parallel()
	e := exercise.Exercise{Title: "Week 3", Weights: [2]int{1, 3}, Starters: [2]string{depthFirstCarver, searching("shift")}}
	link := e.Settings(settings.Settings{}.With(settings.Require, "cheapest")).Link()
	p := bt.Open(t, link)
	p.ClickButton("Download to hand in")
	p.TypeIn("Your name", "Not Ada")
	_, handIn := p.Download(func() { p.ClickButton("Download to hand in") })

	// The teacher has only opened the link, and left it.
	p.ClickButton("Leave the exercise")
	p.Settle()
	p.Reload().Ready()
	openMarking(p)
	p.Upload(handInChooser, "CS_101_2026_Maze.zip", bt.Zip(map[string]string{
		"Ada_1_assignsubmission_file/Not-Ada.js": string(handIn),
		"Bo_2_assignsubmission_file/solve.js":    dijkstraByStudent,
		"Bo_2_assignsubmission_file/report.pdf":  "%PDF\x00",
	}))
	expectMarks(p, "Ada|4", "Bo|29 of 46|There is no function called generate")
	p.WaitText("The cheapest costs")

	second := p.NewTab().Open("view=code&step=0")
	openMarking(second)
	second.Click(".marks .edit button")
	second.TypeIn("Your mark (%)", "101")
	second.ClickButton("Done")
	second.WaitText("from 0 to 100")
	second.Axe()
	second.TypeIn("Your mark (%)", "62,5")
	second.Click(".review textarea")
	second.Run("IDBObjectStore.prototype.put = () => new Promise(() => {})") // so the tab closes in the middle of its write
	second.Type("Mud costs more.")
	second.Close()
	p.WaitText("Mud costs more.")
	p.ClickButton("Clear")

	p.Reload().Ready()
	restoreEarlier(p, "Marks of 2 students: Week 3")
	p.WaitText("62.5%")
	const sheet = "\ufeffIdentifier;Full name;Grade;Maximum grade;Feedback comments\r\nParticipant 1;Ada;{A};20,00;{C}\r\nParticipant 2;Bo;{B};20,00;Kept\r\nParticipant 3;Cy;;20,00;\r\n"
	p.Upload(".marks-saving input", "Grades.csv", []byte(strings.NewReplacer("{A}", "", "{B}", "", "{C}", "").Replace(sheet)))
	p.WaitText("In the sheet, but no hand-in: 1")
	p.Axe()
	name, filled := p.Download(func() { p.ClickButton("Save the filled sheet") })
	if name != "Grades-marked.csv" || string(filled) != strings.NewReplacer("{A}", "12,50", "{B}", "15,00", "{C}", "Mud costs more.").Replace(sheet) {
		t.Errorf("%s:\n%s", name, filled)
	}

	_, packed := p.Download(func() { p.ClickButton("Save feedback") })
	feedback, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	letter, _ := fs.ReadFile(feedback, "Ada_1_assignsubmission_file/feedback.txt")
	seed := bt.Eval[string](p, `document.querySelector(".terms input").value`)
	if text := string(letter); !strings.Contains(text, "Mark: 62.5%") || !strings.Contains(text, "17 of 17") || !strings.Contains(text, "+--+") || strings.Contains(text, seed) {
		t.Errorf("with the seed %q:\n%s", seed, text)
	}
}
