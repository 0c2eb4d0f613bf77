package scorm

import (
	"encoding/xml"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/wasm/internal/model/activity"
)

func titlesIn(title string) ([]string, error) {
	var read struct {
		Course string `xml:"organizations>organization>title"`
		Item   string `xml:"organizations>organization>item>title"`
	}
	err := xml.Unmarshal([]byte(Manifest(activity.Activity{Title: title}, []string{PagePath})), &read)
	return []string{read.Course, read.Item}, err
}

func TestATitleStaysText(t *testing.T) {
	for title, want := range map[string]string{
		`Q&A: "mud" isn't %s`: `Q&A: "mud" isn't %s`, "</title><b>\x00é\n]]>": "＜/title＞＜b＞ é ]]＞", " \t": "Clew", "a\xff": "a\ufffd",
	} {
		if got, err := titlesIn(title); err != nil || got[0] != want || got[1] != want {
			t.Errorf("%q gives %q, %v", title, got, err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		title := rapid.String().Draw(t, "title")
		if _, err := titlesIn(title); err != nil {
			t.Fatal(err)
		}
		if name := FileName(activity.Activity{Title: title}); strings.ContainsAny(strings.TrimSuffix(name, ".zip"), `/\:. "<`) {
			t.Fatalf("the file is named %q", name)
		}
	})
}
