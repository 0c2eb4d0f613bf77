package predict

import (
	"slices"
	"testing"

	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
)

func TestMergingFillsOnlyTheUnanswered(t *testing.T) {
	e, other := open(t, "size=8&questions=3"), storage.Memory{}
	there := StartAttempt(storage.Folder{Store: other, Prefix: keyPrefix}, e, "Ada")
	there.Choose(0)
	there.GoTo(1)
	there.Choose(0)

	l := Listing{library.New(nil, library.Entries{})}
	here := StartAttempt(l.Store(), e, "Ada")
	here.Choose(1)
	want := []string{here.Answers[0], there.Answers[1], ""}
	first, second := l.Merge(other), l.Merge(other)
	here.Reread()
	if !slices.Equal(here.Answers, want) || len(first) != 1 || second != nil || len(l.Items()) != 1 {
		t.Errorf("%q after gaining %q and %q, with the items %v", here.Answers, first, second, l.Items())
	}
}
