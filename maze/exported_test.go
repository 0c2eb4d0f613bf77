package maze_test

import (
	"flag"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// exportedFile lists the names that other programs may use. A line may be added but never changed.
const exportedFile = "testdata/exported.txt"

var freeze = flag.Bool("freeze", false, "add the new exported names to "+exportedFile)

// declarations returns a line for each exported name, field and method of a package.
func declarations(p *types.Package) (lines []string) {
	add := func(owner string, o types.Object) {
		if !o.Exported() {
			return
		}
		kind := types.TypeString(o.Type(), (*types.Package).Name)
		if signature, ok := o.Type().(*types.Signature); ok {
			kind = "func" + typesOf(signature.Params()) + typesOf(signature.Results())
		} else if constant, ok := o.(*types.Const); ok {
			kind += " = " + constant.Val().ExactString()
		}
		lines = append(lines, owner+"."+o.Name()+" "+kind)
	}
	for _, name := range p.Scope().Names() {
		o := p.Scope().Lookup(name)
		add(p.Name(), o)
		if _, isType := o.(*types.TypeName); !isType || !o.Exported() {
			continue
		}
		owner, receiver := p.Name()+"."+name, o.Type()
		if !types.IsInterface(receiver) {
			receiver = types.NewPointer(receiver)
		}
		for method := range types.NewMethodSet(receiver).Methods() {
			if len(method.Index()) == 1 { // a promoted method is listed with its own type
				add(owner, method.Obj())
			}
		}
		if fields, ok := o.Type().Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				add(owner, field)
			}
		}
	}
	return lines
}

// typesOf leaves out the parameters' names, which are free to change.
func typesOf(tuple *types.Tuple) string {
	var kinds []string
	for v := range tuple.Variables() {
		kinds = append(kinds, types.TypeString(v.Type(), (*types.Package).Name))
	}
	return "(" + strings.Join(kinds, ", ") + ")"
}

func exportedNow(t *testing.T) (lines []string) {
	listing, err := exec.Command("go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}", "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.Contains(path, "/cmd/") || strings.Contains(path, "/internal/") {
			continue
		}
		p, err := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) { return os.Open(file) }).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, declarations(p)...)
	}
	return lines
}

func TestExportedNamesAreKept(t *testing.T) {
	content, err := os.ReadFile(exportedFile)
	if err != nil {
		t.Fatal(err)
	}
	promised, now := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' }), exportedNow(t)
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	for _, line := range now {
		if !slices.Contains(promised, line) {
			content = append(content, line+"\n"...)
			if !*freeze {
				t.Errorf("new: %s. Unexport it, or promise it with -freeze", line)
			}
		}
	}
	if *freeze {
		if err := os.WriteFile(exportedFile, content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
