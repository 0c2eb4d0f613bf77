package pack

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

// browsers holds the oldest versions that Clew runs in. The linters read the same file.
type browsers struct{ Chrome, Firefox, Safari string }

func (b *builder) readBrowsers() error {
	list, err := os.ReadFile(b.path("browsers.json"))
	if err != nil {
		return err
	}
	return json.Unmarshal(list, &b.oldest)
}

// engines makes esbuild rewrite newer syntax, such as nested CSS, ours or a package's.
func (v browsers) engines() []api.Engine {
	return []api.Engine{
		{Name: api.EngineChrome, Version: v.Chrome},
		{Name: api.EngineFirefox, Version: v.Firefox},
		{Name: api.EngineSafari, Version: v.Safari},
		{Name: api.EngineIOS, Version: v.Safari},
	}
}

// checkScript bundles the check for an old browser. It is apart from the loader, which such a browser may not parse.
func (b *builder) checkScript() ([]byte, error) {
	names := fmt.Sprintf("Safari %s, Firefox %s, or Chrome or Edge %s", b.oldest.Safari, b.oldest.Firefox, b.oldest.Chrome)
	return b.bundle(api.BuildOptions{
		EntryPoints: []string{b.path("src/check.js")},
		Target:      api.ES5,
		Define:      map[string]string{"OLDEST_BROWSERS": fmt.Sprintf("%q", names)},
	})
}
