// Command systems checks that some packages would compile for macOS and Windows.
// It only checks their types, since a build would compile the standard library again for each system.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	for _, system := range []string{"darwin", "windows"} {
		if err := check(system, os.Args[1:]); err != nil {
			fmt.Fprintf(os.Stderr, "for %s: %v\n", system, err)
			os.Exit(1)
		}
	}
}

// A listedPackage is what go list says of a package.
type listedPackage struct {
	ImportPath, Dir string
	GoFiles         []string
	ImportMap       map[string]string // for imports that are vendored
	Module          struct{ Main bool }
}

// check checks the packages that match some patterns, after all that they import.
func check(system string, patterns []string) error {
	list := exec.Command("go", append([]string{"list", "-deps", "-json=ImportPath,Dir,GoFiles,ImportMap,Module"}, patterns...)...)
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=0")
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		return err
	}
	c := checker{token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}}
	for in := json.NewDecoder(bytes.NewReader(listing)); in.More(); {
		var p listedPackage
		if err := in.Decode(&p); err != nil {
			return err
		}
		if err := c.add(p); err != nil {
			return err
		}
	}
	return nil
}

type checker struct {
	positions *token.FileSet
	checked   map[string]*types.Package
}

func (c checker) add(p listedPackage) (err error) {
	if c.checked[p.ImportPath] != nil {
		return nil
	}
	var files []*ast.File
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(c.positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	config := types.Config{Importer: importer{c.checked, p.ImportMap}, IgnoreFuncBodies: !p.Module.Main}
	c.checked[p.ImportPath], err = config.Check(p.ImportPath, c.positions, files, nil)
	return err
}

// An importer finds what one package imports among those already checked.
type importer struct {
	checked map[string]*types.Package
	renamed map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if renamed, ok := i.renamed[path]; ok {
		path = renamed
	}
	return i.checked[path], nil
}
