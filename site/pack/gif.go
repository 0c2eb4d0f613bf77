package pack

import (
	"errors"
	"fmt"
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

func init() {
	lazyScripts = append(lazyScripts, lazyScript{name: "gif", entry: "src/gif/encoder.js", prepare: prepareGIF})
}

// prepareGIF bundles an empty script when gifenc is not installed, so that Go
// alone can build Clew. A build that must have the editor must have this too.
func prepareGIF(b *builder, options *api.BuildOptions) error {
	if _, err := os.Stat(b.path("node_modules/gifenc")); err == nil {
		return nil
	}
	if os.Getenv("CLEW_REQUIRE_EDITOR") != "" {
		return errors.New("gifenc is not installed: run npm ci in site/")
	}
	fmt.Fprintln(os.Stderr, "No gifenc in this build, so it cannot save a GIF. For that, run npm ci in site/.")
	options.EntryPoints, options.Stdin = nil, &api.StdinOptions{Contents: "export {}"}
	return nil
}
