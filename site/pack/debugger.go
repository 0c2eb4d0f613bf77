package pack

import (
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

func init() {
	lazyScripts = append(lazyScripts, lazyScript{name: "inspector", entry: "src/debugger/main.js", prepare: prepareInspector})
}

// prepareInspector bundles an empty script when the parser is not installed, so
// that Go alone can build Clew. The Code view then says that it cannot show variables.
func prepareInspector(b *builder, options *api.BuildOptions) error {
	if _, err := os.Stat(b.path("node_modules/acorn")); err != nil {
		options.EntryPoints, options.Stdin = nil, &api.StdinOptions{Contents: "export {}"}
	}
	return nil
}
