package markup

import (
	"html"
	"testing"

	"pgregory.net/rapid"
)

func TestEscapeAgreesWithTheStandardLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text") + `<a b="c" d='&amp;'>`
		if got, want := Escape(text), html.EscapeString(text); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
