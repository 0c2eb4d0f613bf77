package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/verdict"
)

// folders is where students' files are copied, for a signal to remove.
var folders struct {
	sync.Mutex
	top string
}

// abandonFolders keeps the lock, so that nothing more is copied while the command ends.
func abandonFolders() {
	folders.Lock()
	removeFolder(folders.top)
}

// removeFolder also removes what a build has made read-only, or a dying program was still writing.
func removeFolder(name string) {
	const tries = 3
	for try := 0; try < tries && os.RemoveAll(name) != nil; try++ {
		_ = filepath.WalkDir(name, func(path string, entry os.DirEntry, err error) error {
			if err == nil && entry.IsDir() {
				_ = os.Chmod(path, 0o700)
			}
			return nil
		})
	}
}

// markAll marks as many students at once as there are processors.
func (m *marking) markAll(rows []marks.Row) (err error) {
	folders.Lock()
	folders.top, err = os.MkdirTemp("", "clew-mark-")
	folders.Unlock()
	if err != nil {
		return fmt.Errorf("cannot make a folder to work in: %w", err)
	}
	defer func() {
		folders.Lock()
		defer folders.Unlock()
		removeFolder(folders.top)
	}()
	places, finished := make(chan struct{}, runtime.GOMAXPROCS(0)), make(chan struct{})
	for i := range rows {
		go func() {
			places <- struct{}{}
			mark := m.markOne(rows[i].Submission)
			rows[i].Mark = &mark
			<-places
			finished <- struct{}{}
		}()
	}
	for done := range len(rows) {
		m.progress.begin(fmt.Sprintf("Marked %d of %d", done, len(rows)))
		<-finished
	}
	return nil
}

func (m *marking) markOne(s submission.Submission) marks.Mark {
	if err := cmp.Or(s.CheckFiles(), m.scheme.Check(s)); err != nil {
		return marks.NoMark(err)
	}
	folder, err := copyToFolder(withStarterHelpers(s.Files))
	defer removeFolder(folder)
	if err != nil {
		return marks.NoMark(fmt.Errorf("its files could not be copied: %w", err))
	}
	if m.build != "" {
		printed, err := build(m.build, folder)
		if _, failed := errors.AsType[*exec.ExitError](err); failed {
			return m.scheme.Fail(buildFault(withoutFolder(printed, folder)))
		} else if err != nil {
			return marks.NoMark(err)
		}
	}
	if err := m.checkMainFile(folder); err != nil {
		return marks.NoMark(err)
	}
	score := func(tasks []verdict.Task) (verdict.Result, []marks.Run, error) {
		scored, err := program{args: m.program, folder: folder}.score(tasks, nil)
		var runs []marks.Run
		for i, t := range scored.trials {
			console := withoutFolder(t.excerpt, folder)
			runs = append(runs, marks.Run{End: t.end, Console: console})
			if err == nil && scored.Verdicts[i].Problem == verdict.Error {
				scored.Verdicts[i].Message += exceptionIn(console)
			}
		}
		if err == nil && defines(s, tasks[0].Role()) && neverRan(scored.trials) {
			err = errors.New("the program never made a call on the maze. It may lack the starter’s main function, or be in a package")
		}
		return scored.Result, runs, err
	}
	return m.scheme.Mark(map[verdict.Role]marks.Program{verdict.Generator: score, verdict.Solver: score})
}

// exceptionIn returns the line that says why a program crashed, after a space, or "".
func exceptionIn(console []string) string {
	for _, line := range slices.Backward(console) {
		isOfTrace := strings.HasPrefix(line, " ") || strings.HasPrefix(line, "\t")
		if !isOfTrace && (strings.Contains(line, "Error") || strings.Contains(line, "Exception")) {
			return " " + line
		}
	}
	return ""
}

func defines(s submission.Submission, role verdict.Role) bool {
	return slices.ContainsFunc(s.Files, func(f submission.File) bool { return strings.Contains(f.Text(), role.Entry()+"(") })
}

// neverRan reports whether the way of starting a program failed to reach its work, which may well be right.
func neverRan(trials []*trial) bool {
	return !slices.ContainsFunc(trials, func(t *trial) bool {
		exception := exceptionIn(t.excerpt)
		lacksMainClass := strings.Contains(exception, "ClassNotFoundException") || strings.Contains(exception, "NoClassDefFoundError")
		return t.spoke || t.verdict.Problem == verdict.Timeout || t.verdict.Problem == verdict.Error && !lacksMainClass
	})
}

// checkMainFile keeps work that only has another name, as in "python3 main.py" for solve.py, from getting 0.
func (m *marking) checkMainFile(folder string) error {
	for _, name := range m.program {
		isSourceFile := filepath.IsLocal(name) && submission.CommentIn(name) != "" && !strings.ContainsAny(name, " *=")
		if _, err := os.Stat(filepath.Join(folder, name)); isSourceFile && err != nil {
			return errors.New("it has no file called " + name)
		}
	}
	return nil
}

// withStarterHelpers is for the many students who hand in only the file that they changed.
func withStarterHelpers(files []submission.File) []submission.File {
	for _, s := range starters {
		isHelper := func(f submission.File) bool { return path.Base(f.Path) == s.helper }
		usesHelper := func(f submission.File) bool {
			return submission.CommentIn(f.Path) != "" && strings.Contains(f.Text(), s.usesHelper)
		}
		if slices.ContainsFunc(files, usesHelper) && !slices.ContainsFunc(files, isHelper) {
			content, _ := starterFiles.ReadFile(path.Join("starters", s.name, s.helper)) // it is embedded
			files = append(slices.Clip(files), submission.File{Path: s.helper, Data: content})
		}
	}
	return files
}

func copyToFolder(files []submission.File) (folder string, err error) {
	folders.Lock()
	defer folders.Unlock()
	folder, err = os.MkdirTemp(folders.top, "")
	if err != nil {
		return "", err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return folder, err
	}
	defer root.Close()
	for _, f := range files {
		if f.Problem != "" {
			continue
		}
		// A platform keeps no modes, so any file may be a script to run.
		name := filepath.FromSlash(f.Path)
		if err := cmp.Or(root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, f.Data, 0o700)); err != nil {
			return folder, err
		}
	}
	return folder, nil
}

// withoutFolder makes what a program printed the same on every run.
func withoutFolder(lines []string, folder string) []string {
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, folder+string(filepath.Separator), "")
	}
	return lines
}
