package test

import (
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

const dijkstraByStudent = `function solve(maze) {
const cost = new Map([[maze.start, 0]]), routes = new Map([[maze.start, [maze.start]]]), open = [maze.start];
while (open.length) {
const cell = open.sort((a, b) => cost.get(b) - cost.get(a)).pop();
if (maze.goals.includes(cell)) return maze.route(routes.get(cell));
for (const next of maze.exits(cell)) {
const through = cost.get(cell) + maze.cost(cell, next);
if (through < (cost.get(next) ?? Infinity)) { cost.set(next, through); routes.set(next, [...routes.get(cell), next]); open.push(next); }
} } }`

type checked struct {
	Passed, Total int
	Results       []struct{ Title, Problem, Message string }
}

func TestCodeRequireFailsAWorseRouteAndComparesLikeWithLike(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=12x8&seed=a&step=end")
	p.ClickButton("Solver")
	p.ClickButton("Worked example")
	p.ClickButton("Run")
	const rows = `Object.fromEntries([...document.querySelectorAll(".comparison tbody tr")].map((row) => [row.cells[0].textContent, row.innerText.replace(/^[^\t]*/, "")]))`
	p.Wait(rows + `["My solver"]`)
	if table := bt.Eval[map[string]string](p, rows); table["My solver"] != table["Breadth-first search"] {
		t.Errorf("the same search scores differently: %q", table)
	}

	p.Choose(".rule select", "cheapest")
	p.WaitText("The worked example missed a better route")
	p.WaitText("The cheapest costs")
	p.Wait(`document.querySelector(".legend").textContent.includes("a better route")`)
	if got := bt.Eval[checked](p, `await clew.check("solve")`); got.Total != 29 || got.Passed == 29 || got.Results[28].Problem != "not-best" {
		t.Errorf("breadth-first search gets %+v", got)
	}
	p.Call("code", "solve", dijkstraByStudent)
	if got := bt.Eval[checked](p, `await clew.check("solve")`); got.Passed != 29 {
		t.Errorf("Dijkstra's algorithm gets %+v", got)
	}
}

func TestCodeEachLanguageKeepsItsWork(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=4")
	typeCode(p, "// my script")
	p.Choose("[aria-label=Language]", "python")
	waitForCode(p, "def generate")
	p.WaitText("maze.is_goal(c)")
	typeCode(p, "# my python")
	p.Settle()
	p.Reload().Ready()
	waitForCode(p, "# my python")
	p.Choose("[aria-label=Language]", "javascript")
	waitForCode(p, "// my script")
	p.Upload(".code-file", "week3.py", []byte("def solve(maze):\r\n    pass\r\n"))
	waitForCode(p, "def solve")
	p.Wait(`document.querySelector("[aria-label=Language]").value === "python"`)

	// Make it mine goes to the draft of the code's own language.
	p.Call("load", "view=code&"+codeSetting("def generate(maze): pass # theirs", ""))
	p.ClickButton("Make it mine")
	p.WaitText("This has replaced your own generator")
	p.Choose("[aria-label=Language]", "javascript")
	waitForCode(p, "// my script")
}

func TestExerciseIsSetSharedAndWorkedOn(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=5x4&seed=a")
	p.ClickButton("Solver")
	waitForCode(p, "function solve")
	typeCode(p, "function solve() { /* the model answer */ }")
	p.ClickButton("Run")
	openTeacherTool(p, "Set an exercise")
	p.ClickButton("Link or embed")
	p.WaitText("needs a title")
	p.TypeIn("Title", "<b>Week 3</b>")
	p.Fill(".exercise-dialog textarea", "Find **the** way. <img src=x onerror=alert(1)> ![far](http://127.0.0.1:9/a.png) [run](javascript:alert(1))")
	p.Choose(".exercise-dialog select:has([value=cheapest])", "cheapest")
	p.Fill(".starter", "function solve(maze) { /* yours */ }")
	p.Axe()
	name, file := p.Download(func() { p.ClickButton("Save as a file") })
	p.ClickButton("Link or embed")
	p.WaitText("Includes the exercise")
	link := bt.Eval[string](p, `document.querySelector(".share [name=link]").value`)
	if strings.Contains(link, "code=") || strings.Contains(link, "custom") || strings.Contains(string(file), "model answer") {
		t.Errorf("the teacher's work is in %s or\n%s", link, file)
	}

	student := bt.New(t).Visit(link).Ready()
	student.WaitText("<b>Week 3</b>")
	waitForCode(student, "yours")
	if text := student.Text(".editor-head"); strings.Contains(text, "Worked example") || strings.Contains(text, "Generator") || !strings.Contains(text, "JavaScript") {
		t.Errorf("the exercise offers %q", text)
	}
	student.Wait(`document.querySelector(".brief strong")?.textContent === "the" && !document.querySelector(".brief :is(img, [href^=javascript])")`)
	student.WaitText("Find a cheapest route.")
	if !strings.Contains(link, "mud=") || bt.Eval[bool](student, `!!document.querySelector(".top nav, .choices")`) {
		t.Errorf("%s has no mud, or shows more than the exercise", link)
	}
	student.Axe()
	typeCode(student, "function solve(maze) { /* my go */ }")
	student.DoubleClickButton("Run")
	student.WaitText("missed the goal")
	student.Visit(link).Ready()
	waitForCode(student, "my go")
	student.ClickButton("Run")
	student.WaitText("missed the goal")
	student.ClickButton("Share or embed")
	student.WaitText("none of your code")
	const shared = `document.querySelector(".share [name=link]").value`
	if links := bt.Eval[string](student, shared+` + location.href + (await clew.state()).link`); strings.Contains(links, "code=") {
		t.Errorf("the work is in %s", links)
	}
	student.Click(".share-code input")
	student.Wait(shared + `.includes("code=")`)
	friend := bt.New(t).Visit(bt.Eval[string](student, shared)).Ready()
	waitForCode(friend, "my go")
	friend.Wait(`!location.href.includes("code=")`)
	waitForCode(friend.Reload().Ready(), "my go")
	student.ClickButton("Close")

	student.ClickButton("Leave the exercise")
	waitForCode(student, "The route begins")
	student.Settle()
	student.Go(-1)
	waitForCode(student, "my go")
	student.Call("load", "step=0")
	restoreEarlier(student, "Your solver for “<b>Week 3</b>”")
	waitForCode(student, "my go")
	student.Call("load", "view=code")
	student.Upload(".code-file", name, file)
	student.WaitText("Find the way.")
	waitForCode(student, "my go")
	if got := student.Refusal("load", link[:len(link)-9]); !strings.Contains(got, "cut short") {
		t.Error(got)
	}
}

func TestExerciseInTheLessonCanBeFinished(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Visit(bt.SiteURL() + "lesson-code.html")
	p.Run(`await document.querySelector("#exercise").ready`)
	got := bt.Eval[[]checked](p, `(async () => {
		const maze = document.querySelector("#exercise"), results = [];
		const starter = atob(maze.getAttribute("exercise").split(".")[5].replaceAll("-", "+").replaceAll("_", "/"));
		const finished = starter.replace("// Has next", "if (!cameFrom.has(next)) { cameFrom.set(next, cell); queue.push(next) } //");
		for (const source of [starter, finished, finished.replace("shift", "pop")]) {
			await maze.code("solve", source);
			results.push(await maze.check("solve"));
		}
		return results;
	})()`)
	if got[0].Passed > 5 || got[1].Passed != got[1].Total || got[2].Passed == got[2].Total {
		t.Errorf("the starter, the answer and a stack pass %d, %d and %d", got[0].Passed, got[1].Passed, got[2].Passed)
	}
	p.Axe()
}

func TestExerciseInTwoTabsKeepsItsBriefAndItsMaze(t *testing.T) {
	t.Parallel()
	one := bt.Open(t, "view=code&size=4&seed=first&step=end")
	openTeacherTool(one, "Set an exercise")
	one.TypeIn("Title", "Week")
	one.ClickButton("Close")
	one.Stored() // which waits for the write
	two := one.NewTab().Open("step=0")
	restoreEarlier(two, "Week")
	two.Fill(".exercise-dialog textarea", "A brief.")
	two.Stored()

	one.Call("load", "view=code&size=9&seed=other&step=end")
	one.Until("the other tab’s brief", func() bool {
		openTeacherTool(one, "Set an exercise")
		one.Box(".exercise-dialog textarea")
		defer one.ClickButton("Close")
		return bt.Eval[string](one, `document.querySelector(".exercise-dialog textarea").value`) == "A brief."
	})
	openTeacherTool(one, "Set an exercise")
	one.ClickButton("Try it")
	one.Wait(`(await clew.state()).link.includes("seed=first")`)
}
