package wording

import (
	"slices"
	"strings"
	"testing"

	"clew/maze/settings"
)

func TestEveryLanguageHasEveryPhrase(t *testing.T) {
	english, _ := For(settings.Settings{})
	if len(Languages()) != 11 {
		t.Errorf("the languages are %v", Languages())
	}
	for _, language := range Languages() {
		s, err := settings.Parse("wording=" + language.Code)
		if err != nil {
			t.Fatal(err)
		}
		b, _ := For(s)
		if !slices.Equal(b.names, english.names) || b.RightToLeft != (language.Code == "ar") {
			t.Errorf("%s has %v", language.Code, b.names)
		}
		for _, name := range b.names {
			if text := b.Ready(name); text == "" || strings.Count(text, "#") != strings.Count(english.Ready(name), "#") {
				t.Errorf("%s: %s is %q", language.Code, name, text)
			}
		}
	}
}

// Links hold phrases in this form, and by these names.
func TestPhrasesAreFrozen(t *testing.T) {
	s, _ := settings.Parse("v=1&wording=fr&phrases=start%3AGo%3A+now%0Apage%3A%23%2F%23+%23%0Acredit%3A+%0Amaze%3APuzzle")
	b, err := For(s)
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join([]string{b.Say("start"), b.Say("page", 1, "#2"), b.Say("credit"), b.Say("maze", 3), b.Say("floor", 4)}, "|"); got != "Go: now|1/#2 #||Puzzle|Niveau 4" {
		t.Error(got)
	}
	for name := range strings.FieldsSeq(`title titles mouse rocket bee rabbit ship way goals multiples spell portals bridges seams net mud costs
		start finish name date maze floor answers answer moves cost stuck scan long page credit reopen`) {
		if b.Ready(name) == "" {
			t.Errorf("%s has gone", name)
		}
	}
}

func TestChangingAPhrase(t *testing.T) {
	s, _ := With(settings.Settings{}, "answer", "One")
	s, _ = With(s, "answers", "All\nfinish:x")
	s, _ = With(s, "answer", "")
	if got := s.Get(settings.Phrases); got != "answers:All finish:x" {
		t.Error(got)
	}
	if _, err := With(s, "start", strings.Repeat("é", longest+1)); err == nil {
		t.Error("a long phrase was taken")
	}
	if _, err := For(s.With(settings.Phrases, "begin:Go")); err == nil || !strings.Contains(err.Error(), "start, finish") {
		t.Errorf("an unknown name: %v", err)
	}
}
