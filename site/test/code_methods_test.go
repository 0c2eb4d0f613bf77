package test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// checkPrograms runs a language's programs from testdata. Each must pass the whole suite
// under the rules that it keeps, and fail one maze under each rule that it breaks.
func checkPrograms(p *bt.Page, language string) {
	file, err := os.ReadFile("testdata/programs/" + language + ".txt")
	if err != nil {
		p.T.Fatal(err)
	}
	for _, program := range strings.Split(string(file), "\n== ")[1:] {
		heading, source, _ := strings.Cut(program, "\n")
		fields := strings.Split(heading, "|")
		name, role, kept, broken := fields[0], strings.TrimSpace(fields[1]), strings.TrimSpace(fields[2]), strings.Fields(fields[3])

		p.Call("load", "view=code&size=1&step=0&"+kept)
		p.Call("code", role, source, language)
		doubts := `(await clew.check("` + role + `")).results.filter((r) => !r.ok || r.message.includes("not checked")).map((r) => r.title + ": " + r.message)`
		if found := bt.Eval[[]string](p, doubts); len(found) > 0 {
			p.T.Errorf("%s, under %s: %q", name, kept, found)
		}
		for _, rule := range broken {
			v := p.Call("load", "view=code&size=9x7&loops=30&seed=a&step=end&"+role+"=custom&"+rule).Verdict
			if v.Problem != "wrong-method" {
				p.T.Errorf("%s, under %s: %+v", name, rule, v)
			} else if role == "solve" && rule != "recursive=on" && !strings.Contains(lineNamed(source, v.Message), "maze.exits") {
				p.T.Errorf("%s is blamed on a line that asks for no exits: %s", name, v.Message)
			}
		}
	}
}

// lineNamed returns the line of source that a verdict begins with.
func lineNamed(source, message string) string {
	number, _ := strconv.Atoi(strings.TrimPrefix(strings.Split(message, ":")[0], "Line "))
	return strings.Split("\n"+source, "\n")[number]
}

func TestCodeMethodsAreTold(t *testing.T) {
	t.Parallel()
	checkPrograms(bt.Open(t, "view=code&step=0"), "javascript")
}
