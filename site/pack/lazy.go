package pack

import (
	"fmt"
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

// A lazyScript stays out of the first download until clewGlue.lazy.load(name)
// asks for its exports. It is cached for offline use and included in clew.html.
type lazyScript struct {
	name  string // a JavaScript identifier
	entry string // an ES module, relative to site/
	// prepare, if set, runs before bundling. It may change esbuild's options,
	// to say where the script's packages are, for instance.
	prepare func(b *builder, options *api.BuildOptions) error
}

// lazyScripts is filled by the init function of each feature's own file.
var lazyScripts []lazyScript

// ifInstalled prepares a script that needs an npm package. Without that the script is empty, so that
// Go alone can build Clew, and the build says what is lost. A build that must have the editor must have this too.
func ifInstalled(name, loss string) func(*builder, *api.BuildOptions) error {
	return func(b *builder, options *api.BuildOptions) error {
		if _, err := os.Stat(b.path("node_modules/" + name)); err == nil {
			return nil
		}
		if os.Getenv("CLEW_REQUIRE_EDITOR") != "" {
			return fmt.Errorf("%s is not installed: run npm ci in site/", name)
		}
		fmt.Fprintf(os.Stderr, "No %s in this build, so %s. To add it, run npm ci in site/.\n", name, loss)
		options.EntryPoints, options.Stdin = nil, &api.StdinOptions{Contents: "export {}"}
		return nil
	}
}

func (b *builder) lazyFiles() ([]packedFile, error) {
	var files []packedFile
	for _, script := range lazyScripts {
		options := api.BuildOptions{EntryPoints: []string{b.path(script.entry)}, GlobalName: "clewLazy." + script.name}
		if script.prepare != nil {
			if err := script.prepare(b, &options); err != nil {
				return nil, fmt.Errorf("%s: %w", script.name, err)
			}
		}
		content, err := b.bundle(options)
		if err != nil {
			return nil, err
		}
		files = append(files, packedFile{name: script.name, extension: ".js", plain: content})
	}
	return files, nil
}
