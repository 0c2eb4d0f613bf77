package test

import (
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

func TestMarkingPythonAndPredictTogether(t *testing.T) {
	t.Parallel()
	const test = "size=6&predict=test&questions=2"
	pupil := bt.Open(t, test)
	pupil.TypeIn("Your name", "Ada")
	pupil.ClickButton("Start the test")
	pupil.ClickButton("Next")
	_, answers := pupil.Download(func() { pupil.ClickButton("Hand in") })

	pupil.Open("view=code&step=0&language=python")
	typeCode(pupil, "def generate(maze): maze.carve(0, 99)")
	pupil.ClickButton("Download to hand in")
	pupil.TypeIn("Your name", "Bo")
	name, code := pupil.Download(func() { pupil.ClickButton("Download to hand in") })
	if name != "Bo.py" {
		t.Errorf("named %q", name)
	}

	p := bt.Open(t, test)
	p.Timeout *= 3 // Python is slow to start on a busy machine
	p.ClickButton("Code")
	openMarking(p)
	p.Upload(handInChooser, "class.zip", bt.Zip(map[string]string{"1.txt": string(answers), "2.py": string(code),
		"Ay/main.py":  "import clew\nfrom walls import twice\ndef generate(maze): twice(maze)\nif __name__ == '__main__': clew.run(generate, None)",
		"Ay/walls.py": "def twice(maze):\n  for other in maze.neighbours(0) * 2: maze.carve(0, other)"}))
	expectMarks(p, "Ada|0 of 2|Question 1", "Ay|0 of 17|1×7", "Bo|0 of 17|")
	helped := p.Text(".marks .student:nth-child(2) .failure span")
	p.Click(".marks .student:nth-child(2) .failure")
	p.Wait(`(await clew.state()).verdict?.message === ` + bt.JS(helped))
	p.ClickButton("Back to the marks")
	p.Click(".marks .student:last-child .failure")
	p.Wait(`(await clew.state()).verdict?.problem === "illegal-move"`)
	p.ClickButton("Back to the marks")
	p.Click(".marks .failure")
	p.Wait(`(await clew.state()).link.includes("predict=on")`)
	p.ClickButton("Back to the marks")

	// The replays have not changed which test was set.
	p.Upload(handInChooser, "3.txt", []byte(strings.NewReplacer("6x6", "7x7", "Ada", "Al").Replace(string(answers))))
	expectMarks(p, "Ada|0 of 2", "Al|No mark|It answers another test", "Ay|", "Bo|")
}
