package test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"clew/maze/link"
	bt "clew/site/browsertest"
	"clew/site/pack"
)

func goTool(t *testing.T, env []string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = bt.Root(), append(os.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v", args, err)
	}
	return string(out)
}

func buildCommand(t *testing.T) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "clew")
	goTool(t, nil, "build", "-o", path, "./maze/cmd/clew")
	return path
}

// The very test that runs natively is compiled to wasm, for a sample of its links.
func TestFrozenDigestsHoldInTheBrowser(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	args := append([]string{"test", "-c", "-vet=off", "-o", filepath.Join(dir, "test.wasm")}, pack.WasmFlags()...)
	goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, append(args, "./maze/link")...)
	files := map[string][]byte{"index.html": []byte(`<script src="wasm_exec.js"></script>`)}
	support := filepath.Join(strings.TrimSpace(goTool(t, nil, "env", "GOROOT")), "lib", "wasm", "wasm_exec.js")
	for _, path := range []string{support, filepath.Join(dir, "test.wasm")} {
		var err error
		files[filepath.Base(path)], err = os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
	}
	p := bt.New(t).Visit(bt.Serve(t, bt.Files(files)))
	output := bt.Eval[string](p, `(async () => {
		const go = new Go(), lines = [];
		go.argv = ["test", "-test.run=LinksKeep", "-test.short", "-test.v"];
		console.log = (line) => lines.push(line);
		await go.run((await WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject)).instance);
		return lines.join("\n");
	})()`)
	if strings.Count(output, "--- PASS") != 3 {
		t.Error(output)
	}
}

func TestThePageAndTheCommandAgree(t *testing.T) {
	t.Parallel()
	command := buildCommand(t)
	p := bt.Open(t, "step=0")
	for text, formats := range map[string]string{
		"gen=kruskal&seed=week3":                                "svg json text",
		"shape=hex&floors=2&loops=30&mud=20&solve=astar&seed=a": "svg json",
		"shape=cube&size=3&gen=wilson&ends=farthest&seed=b":     "svg stl",
		"view=play&level=hard&seed=c":                           "svg",
	} {
		p.Call("load", text+"&step=end")
		for format := range strings.FieldsSeq(formats) {
			made, err := exec.Command(command, "make", text, "--format", format).Output()
			if err != nil || !bytes.Equal(made, p.Save(format)) {
				t.Errorf("%s as %s differs (%v)", text, format, err)
			}
		}
	}
}

func TestThePageSaysTheLibrarysSentences(t *testing.T) {
	t.Parallel()
	const text = "shape=circle&size=3&gen=kruskal&seed=a&step=0"
	plan, err := link.Open(text)
	if err != nil {
		t.Fatal(err)
	}
	p, run := bt.Open(t, text), plan.Generation()
	for step := range run.Steps(run.NewState(), nil) {
		p.Call("step")
		p.Wait(`document.querySelector(".sentence").textContent === ` + bt.JS(run.Sentence(step, nil)))
	}
}
