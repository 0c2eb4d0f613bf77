package test

import (
	"fmt"
	"slices"
	"strings"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/tourfile"
	bt "clew/site/browsertest"
)

// A place is a view, panel or dialog. Random clicks seldom get to most, so the monkey is taken to each in turn.
type place struct {
	name string
	// shows is a selector that proves it is on screen.
	shows string
	link  string
	then  []move
}

// A move is one part of the way to a place. If the page is in no state for it, it does nothing.
type move func(m *monkey)

func clickFound(find string) move {
	return func(m *monkey) { m.Run(`(await soon(() => ` + find + `))?.click(); await settled()`) }
}

func click(selector string) move {
	return clickFound(`document.querySelector(` + bt.JS(selector) + `)`)
}

// button finds one that a narrow window has folded away, too.
func button(name string) move {
	return clickFound(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")]
		.find((e) => (e.ariaLabel ?? e.textContent).trim() === ` + bt.JS(name) + `)`)
}

func drop(name, content string) move {
	return func(m *monkey) { handOver(m.Page, "drop", name, []byte(content)) }
}

func await(selector string) move {
	return func(m *monkey) {
		m.Run(`await soon(() => document.querySelector(` + bt.JS(selector) + `)); await settled()`)
	}
}

func tapThePicture(m *monkey) { m.ClickAt(m.pointOn(".picture-sheet")) }

// winTheGame needs a new dungeon, or one that was won before.
func winTheGame(m *monkey) {
	m.Run(`(await soon(() => document.querySelector(".play-world canvas")))?.focus()`)
	m.Press(readDungeon(m.Page).solve()...)
}

func fillTheStorage(m *monkey) {
	m.storageIsFull = true
	m.RefuseWrites(true)
}

func (m *monkey) freeTheStorage() {
	if m.storageIsFull {
		m.storageIsFull = false
		m.RefuseWrites(false)
	}
}

func typeSomeCode(m *monkey) {
	await(codeEditor)(m)
	m.Run(`document.querySelector(` + bt.JS(codeEditor) + `)?.focus()`)
	m.Type(fmt.Sprintf("/*%d*/", m.random.Uint32()))
}

func typeAWordIn(selector string) move {
	return func(m *monkey) {
		if bt.Eval[bool](m.Page, `await soon(() => document.querySelector(`+bt.JS(selector)+`)).then((field) => (field?.select(), field?.focus(), !!field))`) {
			m.Type(fmt.Sprint("word", m.random.Uint32()))
		}
	}
}

func runAGenerator(m *monkey) {
	m.Run(`await callWithoutWaiting("code", "gen", ` + bt.JS(depthFirstCarver) + `, "javascript"); await callWithoutWaiting("set", "gen=custom&step=5")`)
}

const recordedRun = `clew-run 2
half solve
title 1×7
settings v=1&size=1x7&seed=1&maze=1.BnNxdWFyZQEHAQEAAAA_AAEG
advance 1
advance 3
end
`

var places = func() []place {
	const (
		watch     = "size=6&seed=a&step=9"
		code      = "view=code&size=4&seed=a&step=0"
		oneMove   = "v=1&view=play&size=2x1&floors=1"
		worksheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ada,,20\nParticipant 3,Cy,,20\n"
	)
	week3 := exercise.Exercise{Title: "Week 3", Brief: "Find **the** way.", ShowsExample: true, Weights: [2]int{1, 1}, Starters: [2]string{depthFirstCarver, searching("shift")}}
	inExercise := week3.Settings(settings.Settings{}).Link()
	tour := "tour=" + tourfile.Pack(shortTour)
	teachers, share := button("For teachers"), button("Share or embed")
	marking := []move{teachers, button("Mark hand-ins")}
	marks := slices.Concat(marking, []move{drop("class.zip", string(bt.Zip(map[string]string{
		"Ada_1_assignsubmission_file/a.js": searching("pop") + "\n" + depthFirstCarver,
		"Bo_2_assignsubmission_file/b.js":  "",
	}))), await(".marks .student")})
	rooms := []move{drop("rooms.svg", closedSVG), await(".picture-sheet")}
	rings := []move{drop("rings.svg", string(ringsSVG())), await(".picture-clip .route")}
	earlierWork := []move{button("Open…"), button("Earlier work…")}
	after := func(first []move, more ...move) []move { return slices.Concat(first, more) }

	return []place{
		{"recursion", ".call-frame", "size=5x3&seed=a&step=11&labels=id", nil},
		{"union-find", ".parents", "gen=kruskal&size=5x3&seed=a&step=13", nil},
		{"a queue", ".queue", "size=6&seed=a&solve=bfs&step=5", nil},
		{"Predict", ".quiz", "size=6&seed=a&solve=astar&mud=20&predict=on&step=5", nil},
		{"a solid", ".solid-canvas", "shape=cube&size=3&seed=a&step=9", nil},
		{"Race", ".lane", "view=race&size=6&seed=a&step=5", nil},
		{"Print", ".sheet", "view=print&size=6&seed=a", nil},
		{"Edit", ".edit", "view=edit&size=6&seed=a", nil},
		{"Keys", "dialog .shortcuts", watch, []move{func(m *monkey) { m.Run(`document.activeElement.blur()`); m.Press("Shift+Slash") }}},
		{"Open", ".open-dialog", watch, []move{button("Open…")}},
		{"Save", ".save-dialog", watch, []move{button("Save")}},
		{"Measure", ".measure-dialog", "size=6&seed=a&step=end", []move{button("Measure")}},
		{"Share, with its poster", `.share [name="element code"]`, watch, []move{share}},
		// The package is refused unless CLEW_SITE names a release, whose clew.html is of the same build.
		{"a SCORM package", ".scorm-dialog", inExercise, []move{share, button("Make a SCORM package…"), await(".scorm-dialog :is(.primary, .refusal)")}},

		{"Earlier work", ".earlier-work li", watch, earlierWork},
		{"renaming work", ".renaming", watch, after(earlierWork, click(".earlier-work [aria-label^=Rename]"))},
		{"work that is not saved", ".notice.unsaved", code, []move{fillTheStorage, typeSomeCode}},
		{"replacing that work", ".replace-dialog", code, []move{fillTheStorage, typeSomeCode, await(".notice.unsaved"), button("Worked example"), button("Make it mine")}},

		{"For teachers", ".lesson-dialog", tour, []move{teachers}},
		{"Present", ".presenting", "gen=kruskal&size=5x3&seed=a&step=9", []move{teachers, button("Present")}},
		{"a race in Present", ".presenting .lane", "ui=present&view=race&size=6&seed=a&step=5", nil},
		{"a tour", ".stop-card", tour, nil},
		{"a tour's question", ".stop-card .answers", tour + "&stop=2", nil},
		{"a tour in Present", ".presenting .stop-card", tour + "&ui=present", nil},
		{"the tour's editor", ".tour-editor", watch, []move{teachers, button("Add a stop"), typeAWordIn(".stop-fields textarea")}},
		{"a question in that editor", ".answer-fields", tour + "&stop=2", []move{button("Edit the tour"), typeAWordIn(".stop-fields textarea")}},
		{"setting a Predict test", ".set-exam", "size=6&seed=a&solve=bfs&step=4", []move{teachers, button("Set a Predict test")}},
		{"a Predict test", ".exam-choices", "size=9&seed=a&solve=astar&predict=test&questions=3", []move{func(m *monkey) {
			m.Run(`document.querySelector(".exam-name")?.focus()`)
			m.Type("Ada")
			m.Press("Enter")
		}}},

		{"the debugger", ".debugger", code, []move{runAGenerator}},
		{"shared code", "dialog .listing", "size=4&gen=custom&ui=player&" + codeSetting("function generate() {}", ""), []move{button("Show the code")}},
		{"checking on many mazes", ".suite", inExercise, []move{button("Check on many mazes")}},
		{"a recorded run", ".replay .console, .replay .judgement", watch, []move{drop("run.txt", recordedRun)}},
		{"setting an exercise", ".exercise-dialog", code, []move{teachers, button("Set an exercise"), typeAWordIn(".exercise-brief textarea")}},
		{"an exercise", ".in-exercise", inExercise, nil},
		{"handing in", ".hand-in", inExercise, []move{button("Download to hand in")}},
		{"marking", ".marking-dialog", code, marking},
		{"a table of marks", ".marks .student", code, marks},
		{"changing a mark", ".marks .review", code, after(marks, click(".marks .edit button"), typeAWordIn(".review textarea"))},
		{"a gradebook", ".grading-sheet", code, after(marks, drop("Grades.csv", worksheet))},

		{"the two taps", ".picture-sheet:not(:has(.route))", watch, rooms},
		{"a traced route", ".picture-clip .route", watch, rings},
		{"the brush", ".picture-sheet.brushing", watch, after(rooms, tapThePicture, await(".picture-handle"), tapThePicture, button("Draw wall"))},
		{"cropping", ".picture-handle.corner", watch, after(rings, click(".begin-crop"))},

		{"a dungeon", ".play-world", "view=play&level=easy&seed=a", nil},
		{"the Minotaur", ".play-rules-button", "v=2&view=play&minotaur=on&level=easy&seed=a", nil},
		{"choosing a dungeon", ".play-levels", "view=play&level=easy&seed=a", []move{button("Level: Easy")}},
		{"a game's results", ".play-results", oneMove, []move{winTheGame}},
		{"a solver in the dungeon", ".play-solver", "v=2&view=play&size=4x4&floors=1&keys=1&seed=a", []move{winTheGame, button("Watch a solver try this dungeon")}},
	}
}()

func (m *monkey) visitNextPlace(note func(string) string) {
	if len(m.unvisited) == 0 {
		m.unvisited = slices.Clone(places)
		m.random.Shuffle(len(places), func(i, j int) { m.unvisited[i], m.unvisited[j] = m.unvisited[j], m.unvisited[i] })
	}
	note(m.unvisited[0].name)
	m.goTo(m.unvisited[0])
	m.unvisited, m.staying = m.unvisited[1:], m.random.IntN(14)
}

func (m *monkey) goTo(to place) {
	m.Run(`document.querySelector("dialog[open]")?.close(); await callWithoutWaiting("load", ` + bt.JS(to.link) + `); await settled()`)
	for _, move := range to.then {
		move(m)
	}
	if !bt.Eval[bool](m.Page, `!!await soon(() => document.querySelector(`+bt.JS(to.shows)+`))`) {
		m.T.Logf("action %d did not lead to %s", m.actions+1, to.name)
	}
}

// noteThePlace counts what is on screen and not covered by a dialog. It also fails if the app has stopped.
func (m *monkey) noteThePlace() {
	selectors := map[string]string{}
	for _, p := range places {
		selectors[p.name] = p.shows
	}
	for _, name := range bt.Eval[[]string](m.Page, `(() => {
		if (document.querySelector("#failure")) throw new Error("the app has stopped");
		const front = document.querySelector(":modal") ?? document.body;
		return Object.entries(`+bt.JS(selectors)+`).flatMap(([name, shows]) => (front.matches(shows) || front.querySelector(shows) ? name : []));
	})()`) {
		m.reached[name]++
	}
}

// reportPlaces says where the monkey has been. A run that is long enough to try each place several times must have reached them all.
func (m *monkey) reportPlaces() {
	var reached, missed []string
	for _, p := range places {
		if count := m.reached[p.name]; count > 0 {
			reached = append(reached, fmt.Sprintf("%5d  %s", count, p.name))
		} else {
			missed = append(missed, p.name)
		}
	}
	m.T.Logf("the actions that ended in each place:\n%s\nnot reached: %q", strings.Join(reached, "\n"), missed)
	if m.actions >= 3000 && len(missed) > 0 {
		m.T.Error("the way to those places no longer leads there")
	}
}
