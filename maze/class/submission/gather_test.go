package submission

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const solver = "def solve(maze): pass\n"

func handIn(name string) string {
	return Header{Comment: "#", Language: "Python", Name: name}.Text() + solver
}

// filesOf reads "path" as a solver, and "path=text" as any other file.
func filesOf(listed ...string) (files []File) {
	for _, one := range listed {
		path, text, hasText := strings.Cut(one, "=")
		if !hasText {
			text = solver
		}
		files = append(files, File{Path: path, Data: []byte(text)})
	}
	return files
}

// describe gives each student as "name|id|paths".
func describe(class []Submission) (lines []string) {
	for _, s := range class {
		var paths []string
		for _, f := range s.Files {
			paths = append(paths, f.Path)
		}
		slices.Sort(paths)
		lines = append(lines, s.Name+"|"+s.ID+"|"+strings.Join(paths, " "))
	}
	slices.Sort(lines)
	return lines
}

type class struct{ files, want []string }

var classes = map[string]class{
	"Moodle": {
		[]string{"Ada Lovelace_12_assignsubmission_file/solve.py", "Ada Lovelace_12_assignsubmission_file/stack (1).py=",
			"Ada Lovelace_12_assignsubmission_onlinetext/onlinetext.html=", "Ada Lovelace_13_assignsubmission_file_/w.zip/project/a.py",
			"Zoë O'Neil_9_assignsubmission_file_my_maze.py", "Zoë O'Neil_9_assignsubmission_file_stack.py=", "Jo_Bo_7_assignsubmission_file_w.zip/src/a.py"},
		[]string{"Ada Lovelace|12|onlinetext.html solve.py stack.py", "Ada Lovelace|13|a.py", "Jo_Bo|7|src/a.py", "Zoë O'Neil|9|my_maze.py stack.py"}},
	"Moodle, blind": {
		[]string{"Teilnehmer_in_1_assignsubmission_file/a.py=" + handIn("Ada"), "Teilnehmer_in_2_assignsubmission_file/a.py"},
		[]string{"Teilnehmer_in|1|a.py", "Teilnehmer_in|2|a.py"}},
	"Moodle, one student": {[]string{"Ada_1_assignsubmission_file/a.py"}, []string{"Ada|1|a.py"}},
	"Canvas": {
		[]string{"hoppergrace_1_90_Main.java=old", "hoppergrace_1_100_Main-1.java", "hoppergrace_1_101_Maze-2.java=", "turingalan_LATE_2_5_lab_1_2_maze.zip/p/lab_1_2_a.py",
			"李明_3_6_a.js=import './part-2.js'", "李明_3_7_part-2.js=", "wirthn_4_text.html=", "LATE_anon_x7Kq2_8_a.py", "anon_12345_9_a.py"},
		[]string{"Anonymous|12345|a.py", "Anonymous|x7Kq2|a.py", "hoppergrace|1|Main.java Maze.java", "turingalan|2|lab_1_2_a.py", "wirthn|4|wirthn_4_text.html", "李明|3|a.js part-2.js"}},
	"Canvas, one student": {[]string{"hoppergrace_1_90_a.py", "marks.csv=", "z.zip/hoppergrace_1_90_b.py=# " + FeedbackTitle + "Grace"}, []string{"hoppergrace|1|a.py"}},
	"Blackboard": {
		[]string{"Maze_1_a_l_attempt_2026-10-01-09-15-22_old.py", "Maze_1_a_l_attempt_2026-10-02-08-00-00_new.py",
			"Maze_1_a_l_attempt_2026-10-02-08-00-00.txt=Name: Ada Lovelace (a_l)\r\nAssignment: Maze_1", "Maze_1_bob_attempt_2026-10-01-09-15-22_w.zip/a.py",
			"Maze_1_cy_attempt_2026-10-01-09-15-22.txt=Name: Cy (cy)"},
		[]string{"Ada Lovelace|a_l|new.py", "Cy|cy|", "bob|bob|a.py"}},
	"repositories": {
		[]string{"maze-1-ada-l/src/Main.java", "maze-1-ada-l/README.md=", "maze-1-adam/solve.py", "maze-1-adam/solve_old.py", "README.md="},
		[]string{"ada-l|ada-l|README.md src/Main.java", "adam|adam|solve.py solve_old.py"}},
	"a folder each": {
		[]string{"Dr. Who/week3.py", "Dr. Who/other.py", "Dr. Who/util/stack.py=", "Edsger.zip/project/solve.py", "Bo/essay.pdf="},
		[]string{"Bo||essay.pdf", "Dr. Who||other.py util/stack.py week3.py", "Edsger||solve.py"}},
	"one folder": {[]string{"Ada/main.py", "Ada/util/stack.py="}, []string{"Ada||main.py util/stack.py"}},
	"a file each": {
		[]string{"Ada.py=from stack import S\n" + solver, "stack.py=import node", "node.py=", "bo_gen.py", "bo_solve.py", "Cy.pdf=", "solver1.js", "solver2.js", "README.md="},
		[]string{"Ada||Ada.py node.py stack.py", "Cy||Cy.pdf", "bo||bo_gen.py bo_solve.py", "solver1||solver1.js", "solver2||solver2.js"}},
	"hand-ins": {
		[]string{"Ada.py=" + handIn("Ada L"), "Ada (1).py=" + handIn("ada l"), "main.py=" + handIn("Bo"), "1.txt=Clew Predict test, version 1\nName: Cy\n"},
		[]string{"Bo||main.py", "Cy||1.txt", "ada l||Ada (1).py Ada.py"}},
	"two groups": {
		[]string{"monday/Al.py", "monday/Bo.py", "monday/Sam.py", "friday/Cy/a.py", "friday/Di/a.py", "friday/Sam/a.py"},
		[]string{"Al||Al.py", "Bo||Bo.py", "Cy||a.py", "Di||a.py", "Sam||Sam.py", "Sam||a.py"}},
}

func TestEachStudentIsFoundWhateverHoldsTheClass(t *testing.T) {
	for name, c := range classes {
		for _, around := range []string{"", "class/", "CS_101_2026_Maze.zip/", "cs_101_2026_maze.zip/", "CS_101_2026_Maze/", "Downloads/CS_101_2026_Maze.zip/submissions/"} {
			files := filesOf(c.files...)
			for i := range files {
				files[i].Path = around + files[i].Path
			}
			class := Gather(files, nil)
			if got := describe(class); !slices.Equal(got, c.want) {
				t.Errorf("%s in %q:\n got %q\nwant %q", name, around, got, c.want)
			}
			keys := map[string]bool{}
			for _, s := range class {
				keys[s.Key] = true
			}
			slices.Reverse(files)
			if len(keys) != len(class) || fmt.Sprint(Gather(files, nil)) != fmt.Sprint(class) {
				t.Errorf("%s in %q: two share a key, or the order of the files matters", name, around)
			}
		}
	}
}

func TestTheLatestCopyCounts(t *testing.T) {
	for _, listed := range [][]string{
		{"ada_1_90_Main.java=old", "ada_1_100_Main-1.java=new"},
		{"ada_1_100_a.py=new", "ada_1_90_a.py=old"},
		{"Ada/solve (10).py=new", "Ada/solve (9).py=old", "Ada/solve.py=old"},
	} {
		if files := Gather(filesOf(listed...), nil)[0].Files; len(files) != 1 || files[0].Text() != "new" {
			t.Errorf("%q gives %s", listed, files)
		}
	}
}

func TestSendingAgain(t *testing.T) {
	for _, c := range []struct {
		first, second []string
		want          string
	}{
		{[]string{"Ada_1_assignsubmission_file/a.py"}, []string{"Ada_1_assignsubmission_file/b.py"}, "Ada|1|b.py"},
		{[]string{"maze-ada/main.py", "maze-bo/main.py"}, []string{"maze-ada/solve.py"}, "ada|ada|solve.py"},
		{[]string{"a.py=" + handIn("Ada")}, []string{"b.py=" + handIn("Ada")}, "Ada||a.py b.py"},
		{[]string{"solve.py=one"}, []string{"solve.py=another"}, "two students"},
	} {
		first, second := Gather(filesOf(c.first...), nil)[0], Gather(filesOf(c.second...), nil)[0]
		got := "two students"
		if first.Key == second.Key {
			got = describe([]Submission{second.After(first)})[0]
		}
		if got != c.want {
			t.Errorf("%q after %q gives %q", c.second, c.first, got)
		}
	}
}

func TestAnyPathsStayInTheStudentsFolder(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"/", "/", "..", ".", "_", "1", "a", "-", "(1)", ".zip", ".py", "_assignsubmission_file", "_attempt_2026-10-01-09-15-22", "anon_", "LATE_", "a_1_2_", "main", "é"})
	paths := rapid.Map(rapid.SliceOfN(pieces, 0, 9), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) {
		for _, s := range Gather(filesOf(rapid.SliceOfN(paths, 1, 5).Draw(t, "paths")...), nil) {
			for _, f := range s.Files {
				if !filepath.IsLocal(f.Path) {
					t.Fatalf("a file is at %q", f.Path)
				}
			}
			if s.ReturnTo != "" && !filepath.IsLocal(s.ReturnTo) {
				t.Fatalf("feedback goes to %q", s.ReturnTo)
			}
		}
	})
}
