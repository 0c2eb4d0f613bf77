package pack

import "testing"

func TestABuildWithoutPyodideLacksPythonUnlessItIsRequired(t *testing.T) {
	b := &builder{root: t.TempDir()}

	t.Setenv("CLEW_REQUIRE_EDITOR", "1")
	if _, err := b.pythonFile(); err == nil {
		t.Error("npm's packages were required, but the build went on")
	}

	t.Setenv("CLEW_REQUIRE_EDITOR", "")
	if file, err := b.pythonFile(); file != nil || err != nil {
		t.Errorf("got %v, %v", file, err)
	}
}
