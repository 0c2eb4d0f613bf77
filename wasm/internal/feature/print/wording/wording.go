// Package wording holds every word that a worksheet prints, in each language that is
// ready, and a teacher's changes to them.
package wording

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/maze/settings"
	"clew/maze/words"
)

// phrases has a heading "[code] Title" for each language, then a line "name: text" for
// each phrase. A # stands for a number or a word. The translations are model-translated.
//
//go:embed phrases.txt
var phrases string

// longest is the most characters in a phrase.
const longest = 200

// A Language is one in which the phrases are ready.
type Language struct{ Code, Title string }

// Languages returns them in the order they are offered.
func Languages() (all []Language) {
	for line := range strings.Lines(phrases) {
		if code, title, found := strings.Cut(line, "] "); found && line[0] == '[' {
			all = append(all, Language{code[1:], strings.TrimSpace(title)})
		}
	}
	return all
}

// A Phrasebook has the phrases of one worksheet.
type Phrasebook struct {
	// Language is the code of its language.
	Language    string
	RightToLeft bool

	names      []string
	ready, own map[string]string
	used       map[string]bool
}

// For returns the phrasebook of some settings, or why their phrases cannot be read.
func For(s settings.Settings) (*Phrasebook, error) {
	language := s.Get(settings.Wording)
	b := &Phrasebook{Language: language, RightToLeft: language == "ar", ready: map[string]string{}, own: map[string]string{}, used: map[string]bool{}}
	_, section, _ := strings.Cut(phrases, "["+language+"]")
	section, _, _ = strings.Cut(section, "\n\n")
	for line := range strings.Lines(section) {
		if name, text, found := strings.Cut(line, ": "); found {
			b.names, b.ready[name] = append(b.names, name), strings.TrimSpace(text)
		}
	}
	for line := range strings.Lines(s.Get(settings.Phrases)) {
		name, text, found := strings.Cut(strings.TrimRight(line, "\r\n"), ":")
		if !found || b.ready[name] == "" {
			return nil, settings.Phrases.Refuse(strings.TrimSpace(line), "it takes lines such as start:Go, and the names are "+strings.Join(b.names, ", "))
		}
		b.own[name] = text
	}
	return b, nil
}

// With returns s with one phrase changed, or put back as it was if text is empty.
func With(s settings.Settings, name, text string) (settings.Settings, error) {
	if utf8.RuneCountInString(text) > longest {
		return s, errors.New("a phrase can have at most " + words.Number(longest) + " characters")
	}
	lines := slices.DeleteFunc(strings.Split(s.Get(settings.Phrases), "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, name+":")
	})
	if text != "" {
		lines = append(lines, name+":"+strings.ReplaceAll(text, "\n", " "))
	}
	return s.Set(settings.Phrases, strings.Join(lines, "\n"))
}

// Ready returns a phrase as it comes, and Own what a teacher has put in its place, or "".
func (b *Phrasebook) Ready(name string) string { return b.ready[name] }
func (b *Phrasebook) Own(name string) string   { return b.own[name] }

// Say returns a phrase with a value, a number or a string, in place of each #.
func (b *Phrasebook) Say(name string, values ...any) string {
	rest, changed := b.own[name]
	b.used[name] = true
	if !changed {
		rest = b.ready[name]
	}
	said := ""
	for _, value := range values {
		before, after, found := strings.Cut(rest, "#")
		if !found {
			break
		}
		said += before + fmt.Sprint(value)
		rest = after
	}
	return strings.TrimSpace(said + rest)
}

// Used returns the names of the phrases that have been said, in the phrasebook's order.
func (b *Phrasebook) Used() []string {
	return slices.DeleteFunc(slices.Clone(b.names), func(name string) bool { return !b.used[name] })
}
