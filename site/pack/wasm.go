package pack

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// inlined lists the packages with hot loops, or with the small functions that those call.
// Inlining all the rest would add to the download and gain no speed worth having.
var inlined = []string{
	"runtime", "internal/...", "math/...", "iter", "slices", "cmp", "encoding/binary", "unicode/utf8",
	"clew/maze", "clew/maze/generate", "clew/maze/solve", "clew/maze/shape", "clew/maze/draw", "clew/maze/link",
	"clew/wasm/internal/model/playback",
}

// compile builds ./wasm.
func (b *builder) compile() error {
	dir, err := os.MkdirTemp("", "clew-wasm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "clew.wasm")
	args := []string{"build", "-o", out, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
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
	cmd.Dir = b.Root
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}
