package pack

import (
	"testing"

	"github.com/evanw/esbuild/pkg/api"
)

func TestABuildWithoutCodeMirrorFallsBackUnlessItIsRequired(t *testing.T) {
	b := &builder{root: t.TempDir(), oldest: browsers{"109", "115", "16.4"}}
	options := api.BuildOptions{EntryPoints: []string{b.path("src/editor/codemirror.js")}}

	t.Setenv("CLEW_REQUIRE_EDITOR", "1")
	if prepareEditor(b, &options) == nil {
		t.Error("the editor was required, but the build went on")
	}

	t.Setenv("CLEW_REQUIRE_EDITOR", "")
	if err := prepareEditor(b, &options); err != nil {
		t.Fatal(err)
	}
	if _, err := b.bundle(options); err != nil {
		t.Error(err)
	}
}
