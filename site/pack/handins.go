package pack

import (
	"errors"
	"fmt"
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

func init() {
	lazyScripts = append(lazyScripts,
		lazyScript{name: "handins", entry: "src/handins/read.js"},
		lazyScript{name: "unzip", entry: "src/handins/unzip.js", prepare: prepareUnzip})
}

// prepareUnzip bundles an empty script when zip.js is not installed, so that
// Go alone can build Clew. Marking then takes files and folders only.
func prepareUnzip(b *builder, options *api.BuildOptions) error {
	if _, err := os.Stat(b.path("node_modules/@zip.js/zip.js")); err == nil {
		return nil
	}
	if os.Getenv("CLEW_REQUIRE_EDITOR") != "" {
		return errors.New("zip.js is not installed: run npm ci in site/")
	}
	fmt.Fprintln(os.Stderr, "No zip.js in this build, so marking cannot open a zip. To add it, run npm ci in site/.")
	options.EntryPoints, options.Stdin = nil, &api.StdinOptions{Contents: "export {}"}
	return nil
}
