package pack

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A notice is the licence of something that ships inside Clew.
type notice struct{ name, text string }

// licenceText returns the notices of Go, of each module in the wasm and of what the scripts bundle.
func (b *builder) licenceText() ([]byte, error) {
	goroot, err := b.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules, err := b.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "./wasm")
	if err != nil {
		return nil, err
	}
	lines := strings.Split(modules, "\n")
	slices.Sort(lines)
	var notices []notice
	for _, line := range append([]string{"Go\t" + goroot}, slices.Compact(lines)...) {
		if name, dir, ok := strings.Cut(line, "\t"); ok {
			text, err := licenceIn(dir)
			if err != nil {
				return nil, err
			}
			notices = append(notices, notice{name, text})
		}
	}
	out := []byte("Clew " + stamp + " includes the following software.\n")
	for _, n := range append(notices, b.notices...) {
		out = fmt.Appendf(out, "\n\n%s\n%s\n\n%s\n", n.name, strings.Repeat("=", len(n.name)), strings.TrimSpace(n.text))
	}
	return out, nil
}

var packageFolder = regexp.MustCompile(`^.*node_modules/((?:@[^/]+/)?[^/]+)`)

// notePackages keeps the notice of each npm package that esbuild read for a bundle.
func (b *builder) notePackages(metafile string) error {
	var meta struct{ Inputs map[string]any }
	if err := json.Unmarshal([]byte(metafile), &meta); err != nil {
		return err
	}
	for _, input := range slices.Sorted(maps.Keys(meta.Inputs)) {
		match := packageFolder.FindStringSubmatch(input)
		if match == nil || slices.ContainsFunc(b.notices, func(n notice) bool { return n.name == match[1] }) {
			continue
		}
		text, err := licenceIn(b.path(match[0]))
		if err != nil {
			return err
		}
		b.notices = append(b.notices, notice{match[1], text})
	}
	return nil
}

func licenceIn(dir string) (string, error) {
	// Some packagers move Go's own licence out of its root, where golang.org/x/sys has the same text.
	for _, name := range []string{"LICENSE", "LICENSE.md", "LICENSE.txt", "LICENSE-MIT.txt", "src/cmd/vendor/golang.org/x/sys/LICENSE"} {
		if text, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			return string(text), nil
		}
	}
	return "", fmt.Errorf("%s has no licence file, and one must ship with Clew", dir)
}
