package pack

import (
	_ "embed"
	"encoding/binary"
	"os"
	"slices"

	"github.com/evanw/esbuild/pkg/api"
)

// pythonLicence is kept here because Pyodide's package has no licence file.
//
//go:embed python-licence.txt
var pythonLicence string

// pythonFile packs Pyodide's script, interpreter and standard library, each after its length, as
// src/python/download.js reads them. It holds nothing of Clew's, so it keeps its name from one release
// to the next.
func (b *builder) pythonFile() (packedFile, error) {
	const folder = "node_modules/pyodide/"
	// A builder of its own keeps the notice out of clew.html, which lacks Python.
	apart := &builder{root: b.root, oldest: b.oldest, notices: []notice{{name: "pyodide"}}}
	script, err := apart.bundle(api.BuildOptions{
		EntryPoints: []string{b.path("src/python/pyodide.js")},
		GlobalName:  "clewPyodide",
		External:    []string{"node:*", "ws"},
		Define:      map[string]string{"import.meta.url": `"file:///"`},
	})
	if err != nil {
		return packedFile{}, err
	}
	core, err := os.ReadFile(b.path(folder + "pyodide.asm.wasm"))
	if err != nil {
		return packedFile{}, err
	}
	library, err := os.ReadFile(b.path(folder + "python_stdlib.zip"))
	if err != nil {
		return packedFile{}, err
	}
	var content []byte
	for _, part := range [][]byte{script, core, library} {
		content = append(binary.LittleEndian.AppendUint32(content, uint32(len(part))), part...)
	}
	return packedFile{name: "pyodide", plain: content}, nil
}

// addPython adds Python and its licence to the site, and returns the file's name there.
// The service worker is not told of it: only those who run Python download it.
func (r *Release) addPython(file packedFile) string {
	r.Site["licences.txt"] = slices.Concat(r.Site["licences.txt"], []byte("\n\n"+pythonLicence))
	name := r.addHashed(file.name, ".bin", file.packed)
	r.hashed = r.hashed[:len(r.hashed)-1]
	return name
}
