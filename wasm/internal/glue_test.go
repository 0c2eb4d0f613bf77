package internal_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Go calls the glue by name, so no compiler sees a function that was renamed or moved to another module.
func TestGlueExportsWhatGoCalls(t *testing.T) {
	const use = `\.(?:Call|Get)\("(\w+)"`
	direct := regexp.MustCompile(`Glue\("(\w+)"\)` + use)
	variable := regexp.MustCompile(`(?m)(\w+)\s*:?= (?:browser\.)?Glue\("(\w+)"\)$`)

	checked := 0
	for dir, source := range sourceByDirectory(t, "..") {
		check := func(module, name string) {
			checked++
			script, err := os.ReadFile("../../site/src/glue/" + module + ".js")
			if err != nil {
				t.Fatal(err)
			}
			export := regexp.MustCompile(`export (?:(?:async )?function |const |\{[^}]*)\b` + name + `\b`)
			if !export.Match(script) {
				t.Errorf("%s uses %s, which glue/%s.js does not export", dir, name, module)
			}
		}
		for _, call := range direct.FindAllStringSubmatch(source, -1) {
			check(call[1], call[2])
		}
		for _, held := range variable.FindAllStringSubmatch(source, -1) {
			for _, call := range regexp.MustCompile(`[^.\w]`+held[1]+use).FindAllStringSubmatch(source, -1) {
				check(held[2], call[1])
			}
		}
	}
	t.Logf("checked %d calls", checked)
	if checked < 100 {
		t.Error("most calls were not found: has the way of calling the glue changed?")
	}
}

func sourceByDirectory(t *testing.T, root string) map[string]string {
	sources := map[string]string{}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := os.ReadFile(path)
		sources[filepath.Dir(path)] += string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sources
}
