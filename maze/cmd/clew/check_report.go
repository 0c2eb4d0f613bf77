package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"clew/maze/runfile"
	"clew/maze/verdict"
	"clew/maze/words"
)

// A checkReport holds the results so far, in the order of its tasks.
type checkReport struct {
	tasks   []verdict.Task
	results []checkResult
	passed  int
}

type checkResult struct {
	verdict.Verdict
	// console is an excerpt.
	console []string
}

func (r *checkReport) add(t *trial) {
	r.results = append(r.results, checkResult{t.verdict, t.excerpt})
	if t.verdict.OK() {
		r.passed++
	}
}

func (r checkResult) sentence() string {
	if r.OK() {
		return r.Message
	}
	return fmt.Sprintf("%s at step %s: %s", r.Problem, words.Number(r.Step), r.Message)
}

// line is one maze's result, for people.
func (r *checkReport) line(i int) string {
	title := runfile.Printable(r.tasks[i].Title)
	if r.results[i].OK() {
		return "ok    " + title + "\n"
	}
	return "FAIL  " + title + "\n      " + r.results[i].sentence() + "\n"
}

func (r *checkReport) whySkipped() string {
	if r.results[len(r.results)-1].Problem == verdict.Timeout {
		return "the program had to be stopped"
	}
	return "the program could not be started"
}

func (r *checkReport) summary() string {
	text := fmt.Sprintf("Passed %d of %d mazes.", r.passed, len(r.tasks))
	if skipped := len(r.tasks) - len(r.results); skipped > 0 {
		text += fmt.Sprintf(" %s not tried, because %s.", words.Count(skipped, "was", "were"), r.whySkipped())
	}
	return text
}

// gradescope returns results.json. Every maze is listed, so that the total never depends on the program.
func (r *checkReport) gradescope() []byte {
	type test struct {
		Name     string `json:"name"`
		Score    int    `json:"score"`
		MaxScore int    `json:"max_score"`
		Status   string `json:"status"`
		Output   string `json:"output"`
	}
	var tests []test
	for i, task := range r.tasks {
		t := test{Name: task.Title, MaxScore: 1, Status: "failed", Output: "Not tried, because " + r.whySkipped() + "."}
		if i < len(r.results) {
			result := r.results[i]
			t.Output = result.sentence()
			if len(result.console) > 0 {
				t.Output += "\n\nConsole:\n" + strings.Join(result.console, "\n")
			}
			if result.OK() {
				t.Score, t.Status = 1, "passed"
			}
		}
		tests = append(tests, t)
	}
	text, _ := json.Marshal(struct { // of numbers and strings, which cannot fail
		Score int    `json:"score"`
		Tests []test `json:"tests"`
	}{r.passed, tests})
	return append(text, '\n')
}
