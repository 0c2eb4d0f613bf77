package test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clew/maze/exercise"
	"clew/maze/tourfile"
	"clew/maze/words"
	bt "clew/site/browsertest"
)

func solverExercise(title, starter string) string {
	e := exercise.Exercise{Title: title, Brief: "Find a route.", Weights: [2]int{0, 1}, Starters: [2]string{"", starter}}
	return "view=code&size=6x4&seed=a&step=end&exercise=" + e.Pack()
}

// openShipped opens the site as it is shipped, whose clew.html is of the same release.
func openShipped(t *testing.T, settings string) *bt.Page {
	return bt.NewCold(t).Visit(bt.Serve(t, bt.Files(bt.Release().Site)) + "#" + settings).Ready()
}

func checkMany(p *bt.Page) {
	p.ClickButton("Check on many mazes")
	p.Wait(`document.querySelector(".suite .outcome")`)
	p.ClickButton("Close")
}

// packageFromShare makes a SCORM package as a teacher does.
func packageFromShare(p *bt.Page) []byte {
	p.ClickButton("Share or embed")
	p.ClickButton("Make a SCORM package…")
	_, file := p.Download(func() { p.ClickButton("Download the package") })
	return file
}

func predictCell(p *bt.Page, step int, cell string) {
	waitForQuestion(p, step)
	p.Wait(`[...document.querySelectorAll(".guesses button")].find((b) => b.textContent.endsWith("` + cell + `")).focus() ?? true`)
	p.Press("Space")
}

func TestScormExerciseFromShareToScore(t *testing.T) {
	t.Parallel()
	const starter = "function solve(maze) {} // starter"
	p := openShipped(t, solverExercise(`Q&A "3" </title>`, starter))
	typeCode(p, "// the teacher's answer")
	p.ClickButton("Share or embed")
	p.ClickButton("Make a SCORM package…")
	name, file := p.Download(func() {
		p.Wait(bt.Button("Download the package"))
		p.Axe()
		stated := p.Text(".scorm-size")
		if size := words.Bytes(len(p.Save("scorm"))); !strings.HasPrefix(stated, "The package is "+size+". ") {
			t.Errorf("it says %q of %s", stated, size)
		}
		p.ClickButton("Download the package")
	})
	c, title := upload(p, file)
	if name != "q-a-3-title-scorm.zip" || title != `Q&A "3" ＜/title＞` || len(file) > 4e6 {
		t.Errorf("%s has %d bytes and the title %q", name, len(file), title)
	}

	// The student before her leaves so suddenly that the last edit has yet to be stored.
	c.launch("eve", "Gray, Eve").Focus(codeEditor)
	c.Run(`frame.contentDocument.execCommand("insertText", false, "/* Eve */");
		for (let i = 0; i < 20; i++) await null;
		frame.remove()`)
	ada := c.launch("ada", "Lovelace, Ada")
	waitForCode(ada, starter)
	if code := ada.Text(codeEditor); code != starter {
		t.Errorf("Ada begins with %q", code)
	}
	ada.WaitText("No score yet")
	typeCode(ada, dijkstraByStudent)
	checkMany(ada)
	c.waitForScore("ada", "100", "passed")
	ada.Upload(".code-file", "solve.js", []byte("function solve(maze) {} // from a file"))
	waitForCode(ada, "// from a file")
	typeCode(ada, "function solve(maze) {} // worse")
	checkMany(ada)
	ada.WaitText("Best score: 100%, sent")
	ada.Axe()
	ada.ClickButton("Earlier work")
	ada.WaitText("A course site gets only")
	ada.ClickButton("Close")
	ada.ClickButton("Download to hand in")
	ada.Wait(bt.Field("Your name") + `.value === "Ada Lovelace"`)

	// The next student at the computer, on a site that first refuses and then vanishes.
	bob := c.launch("bob", "Moore, Bob")
	waitForCode(bob, starter)
	bob.WaitText("No score yet")
	c.Run("refusing = true")
	checkMany(bob)
	bob.WaitText("not sent. The course site has refused")
	c.Run("refusing = false")
	bob.ClickButton("Send again")
	bob.WaitText("%, sent to the course site")
	long := dijkstraByStudent + "\n//"
	for i := range 100 {
		long += fmt.Sprintf("%x", sha256.Sum256([]byte{byte(i)}))
	}
	typeCode(bob, long+"\n// end")
	bob.WaitText("too long for the course site. It stays in this browser")
	c.Run("window.API = undefined")
	checkMany(bob)
	bob.WaitText("100%, not sent. The course site is no longer answering")
	waitForCode(c.launch("bob", "Moore, Bob"), "const cost")
	c.waitForScore("bob", "100", "passed")

	waitForCode(c.launch("eve", "Gray, Eve"), "/* Eve */")

	c.moveComputer()
	ada = c.launch("ada", "Lovelace, Ada")
	waitForCode(ada, "// worse")
	ada.ClickButton("My code")
	waitForCode(ada, "const cost")
	c.waitForScore("ada", "100", "passed")
	c.launch("bob", "Moore, Bob").WaitText("this is an earlier version")
	c.Run(`window.popup = open("content/index.html")`)
	c.Wait(`popup.document.querySelector(".scorm-status").textContent.includes("Bob Moore")`)
	c.Run("popup.close()")

	nobody := c.launch("", "")
	typeCode(nobody, "// whose?")
	nobody.WaitText("Not saved: the course site has not said who you are")

	p.Visit(c.address + "content/index.html").Ready().WaitText("not open in a course site, so scores are not sent")
	waitForCode(p, starter)
}

func TestScormResumesAGameATourAndPredict(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "clew.html")
	if err := os.WriteFile(path, bt.Release().Site["clew.html"], 0o644); err != nil {
		t.Fatal(err)
	}
	p := bt.NewCold(t).ReducedMotion().Visit("file://" + path + "#size=4").Ready()
	for link, why := range map[string]string{"size=4": "needs something that gives a score", solverExercise("A", "") + "&language=python": "needs Python"} {
		p.Call("load", link)
		if said := p.Refusal("save", "scorm"); !strings.Contains(said, why) {
			t.Errorf("%s: %s", link, said)
		}
	}
	var packages [][]byte
	for _, link := range []string{playCorridor, "size=3x1&seed=a&solve=astar&step=end&predict=on", "size=7&solve=bfs&loops=50&predict=test&questions=1",
		"tour=" + tourfile.Pack(shortTour+"Who leads?\n- [x] Nobody\n")} {
		p.Call("load", link)
		packages = append(packages, packageFromShare(p))
	}

	c, _ := upload(p, packages[0])
	game := c.launch("ada", "Lovelace, Ada")
	game.Focus(".play-world canvas")
	p.Press("ArrowRight", "ArrowLeft", "ArrowRight")
	waitForHero(game, "moves === 3")
	c.moveComputer()
	game = c.launch("ada", "Lovelace, Ada")
	game.Focus(".play-world canvas")
	p.Press(slices.Repeat([]string{"ArrowRight"}, 10)...)
	c.waitForScore("ada", "84", "completed") // 11 moves would do, and it took 13
	game.WaitText("Efficiency")
	game.Call("set", "size=2x1")
	game.ClickButton("Back to the activity")
	game.WaitText("Best score: 84%")

	c, _ = upload(p, packages[3])
	tour := c.launch("ada", "Lovelace, Ada")
	tour.Call("next")
	tour.Click(".answers > button")
	tour.WaitText("Count again.")
	c.moveComputer()
	tour = c.launch("ada", "Lovelace, Ada")
	tour.WaitText("Count again.")
	tour.Call("next")
	tour.Settle()
	tour.Click(".answers > button")
	c.waitForScore("ada", "50", "completed")

	c, _ = upload(p.Media("prefers-reduced-motion", "no-preference"), packages[1])
	round := c.launch("ada", "Lovelace, Ada")
	predictCell(round, 1, "0,0")
	waitForQuestion(round, 2)
	c.moveComputer()
	round = c.launch("ada", "Lovelace, Ada")
	predictCell(round, 2, "1,0")
	waitForQuestion(round, 3)
	round.Call("seek", "end")
	c.waitForScore("ada", "66", "completed")
	round.WaitText("2 of 3")
	round.ClickButton("Try again")
	for step, cell := range []string{"0,0", "1,0", "2,0"} {
		predictCell(round, step+1, cell)
	}
	c.waitForScore("ada", "100", "passed")

	c, _ = upload(p, packages[2])
	test := c.launch("ada", "Lovelace, Ada")
	test.ClickButton("Start the test")
	test.Click(".exam-choices button")
	test.WaitText("Ada Lovelace has answered 1 of 1")
	c.moveComputer()
	test = c.launch("ada", "Lovelace, Ada")
	p.Download(func() { test.ClickButton("Hand in") })
	test.WaitText("%, sent to the course site")
}

func TestScormCarriesPython(t *testing.T) {
	t.Parallel()
	const search = "def solve(maze):\n    routes = [[maze.start]]\n    seen = {maze.start}\n    for route in routes:\n" +
		"        if maze.is_goal(route[-1]):\n            return maze.route(route)\n        for cell in maze.exits(route[-1]):\n" +
		"            if cell not in seen:\n                seen.add(cell)\n                routes.append(route + [cell])\n"
	p := openShipped(t, solverExercise("In Python", search)+"&language=python")
	p.ClickButton("Share or embed")
	p.ClickButton("Make a SCORM package…")
	p.WaitText("MB, with Python")
	_, file := p.Download(func() { p.ClickButton("Download the package") })
	c, _ := upload(p, file)
	ada := c.launch("ada", "Lovelace, Ada")
	ada.ClickButton("Run")
	ada.WaitText("is correct on this maze")
}
