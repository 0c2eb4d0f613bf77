package pack

import "github.com/evanw/esbuild/pkg/api"

// lazyScripts stay out of the first download until clewGlue.lazy.load(name) asks for their exports.
// They are cached for offline use and included in clew.html. Each entry is an ES module.
var lazyScripts = []struct{ name, entry string }{
	{"editor", "src/editor/codemirror.js"},
	{"gif", "src/gif/encoder.js"},
	{"javascript", "src/javascript/main.js"},
	{"markdown", "src/markdown/format.js"},
	{"python", "src/python/main.js"},
	{"qr", "src/qr/encoder.js"},
	{"zip", "src/zip/archive.js"},
}

func (b *builder) lazyFiles() ([]packedFile, error) {
	var files []packedFile
	for _, script := range lazyScripts {
		content, err := b.bundle(api.BuildOptions{EntryPoints: []string{b.path(script.entry)}, GlobalName: "clewLazy." + script.name})
		if err != nil {
			return nil, err
		}
		files = append(files, packedFile{name: script.name, extension: ".js", plain: content})
	}
	return files, nil
}
