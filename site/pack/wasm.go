package pack

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed inlined.txt
var inlined string

// WasmFlags returns the go command's flags for compiling the wasm. What else is built with them
// finds its packages in Go's cache, so build.sh gives the linters the same.
func WasmFlags() []string {
	flags := []string{"-trimpath", "-gcflags=all=-dwarf=false -l"}
	for line := range strings.Lines(inlined) {
		if !strings.HasPrefix(line, "#") {
			flags = append(flags, fmt.Sprintf("-gcflags=%s=-dwarf=false", strings.TrimSpace(line)))
		}
	}
	return flags
}

// compileWasm builds ./wasm.
func (b *builder) compileWasm() error {
	dir, err := os.MkdirTemp("", "clew-wasm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "clew.wasm")
	args := append([]string{"build", "-o", out, "-buildvcs=false", "-ldflags=-s -w -buildid="}, WasmFlags()...)
	if _, err := b.goTool(append(args, "./wasm")...); err != nil {
		return err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return err
	}
	b.program, err = joinSegments(wasm)
	return err
}

// goTool runs the go command for the browser target and returns what it prints.
func (b *builder) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = b.root
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}
