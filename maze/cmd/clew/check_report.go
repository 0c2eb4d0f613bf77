package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"clew/maze/runfile"
	"clew/maze/verdict"
	"clew/maze/words"
)

func describeVerdict(v verdict.Verdict) string {
	if v.OK() || v.Step == 0 {
		return v.Message
	}
	return fmt.Sprintf("%s at step %s: %s", v.Problem, words.Number(v.Step), v.Message)
}

// line is one maze's result, for people.
func (m marked) line(i int) string {
	title := runfile.Printable(m.Tasks[i].Title)
	if m.Verdicts[i].OK() {
		return "ok    " + title + "\n"
	}
	return "FAIL  " + title + "\n      " + describeVerdict(m.Verdicts[i]) + "\n"
}

func (m marked) summary() string {
	text := fmt.Sprintf("Passed %d of %d mazes.", m.Passed, m.Total())
	if m.Untried > 0 {
		text += fmt.Sprintf(" %s not tried, because the program had to be stopped too many times.", words.Count(m.Untried, "was", "were"))
	}
	if notChecked := m.NotChecked(); notChecked != "" {
		text = notChecked + "\n" + text
	}
	return text + "\n"
}

// A gradescopeTest is one maze in Gradescope's results.json.
type gradescopeTest struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	MaxScore int    `json:"max_score"`
	Status   string `json:"status"`
	Output   string `json:"output"`
}

// gradescope returns results.json. Every maze is listed, so that the total never depends on the program.
func (m marked) gradescope() []byte {
	var tests []gradescopeTest
	for i, v := range m.Verdicts {
		t := gradescopeTest{Name: m.Tasks[i].Title, MaxScore: 1, Status: "failed", Output: describeVerdict(v)}
		if i < len(m.trials) && len(m.trials[i].excerpt) > 0 {
			t.Output += "\n\nConsole:\n" + strings.Join(m.trials[i].excerpt, "\n")
		}
		if v.OK() {
			t.Score, t.Status = 1, "passed"
		}
		tests = append(tests, t)
	}
	return jsonLine(struct {
		Score  int              `json:"score"`
		Output string           `json:"output,omitempty"`
		Tests  []gradescopeTest `json:"tests"`
	}{m.Passed, m.NotChecked(), tests})
}

// gradescopeWithoutMark has no score, so that nobody takes it for one. But a program
// that is not there, as after a failed build, has failed every maze.
func gradescopeWithoutMark(tasks []verdict.Task, why error) []byte {
	sentence := runfile.Printable(words.Sentence(why.Error()))
	if !isMissing(why) {
		return jsonLine(map[string]string{"output": "No mark. " + sentence})
	}
	missing := marked{Result: verdict.Result{Tasks: tasks}}
	for range tasks {
		missing.Verdicts = append(missing.Verdicts, verdict.Verdict{Problem: verdict.Error, Step: 1, Message: sentence})
	}
	return missing.gradescope()
}

func jsonLine(value any) []byte {
	text, _ := json.Marshal(value) // of numbers and strings, which cannot fail
	return append(text, '\n')
}
