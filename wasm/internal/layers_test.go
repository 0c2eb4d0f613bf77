package internal_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport says which of the page's layers each may use, besides itself.
var mayImport = map[string][]string{
	"jobs":       {},
	"model":      {"jobs"},
	"controller": {"jobs", "model"},
	"browser":    {"jobs"},
	"widget":     {"jobs", "model", "browser"},
	"shell":      {"jobs", "model", "controller", "browser", "widget"},
	"player":     {"jobs", "model", "controller", "browser", "widget", "shell"},
	"feature":    {"jobs", "model", "controller", "browser", "widget", "shell", "player"},
}

// A feature can be deleted with its lines in main only while nothing else imports it.
func TestLayersImportOnlyWhatIsBelowThem(t *testing.T) {
	const root = "clew/wasm/internal/"
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		from := strings.Split(strings.TrimPrefix(paths[0], root), "/")
		for _, path := range paths[1:] {
			rest, ours := strings.CutPrefix(path, root)
			if !ours {
				continue
			}
			checked++
			to := strings.Split(rest, "/")
			if own := to[0] == from[0] && (to[0] != "feature" || to[1] == from[1]); !own && !slices.Contains(mayImport[from[0]], to[0]) {
				t.Errorf("%s imports %s", paths[0], path)
			}
		}
	}
	if checked == 0 {
		t.Error("found no imports to check")
	}
}
