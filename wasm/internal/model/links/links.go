// Package links fits settings into an address, and reads them from one.
package links

import (
	"slices"
	"strings"

	"clew/maze/settings"
)

// Longest is a length of packed values that browsers, mail programs and course sites all keep whole.
const Longest = 8000

var packedKeys = []settings.Key{settings.Maze, settings.Mask, settings.Code, settings.Tour}

// Fits reports whether settings are short enough to share as a link.
func Fits(s settings.Settings) bool {
	length := 0
	for _, k := range packedKeys {
		length += len(s.Get(k))
	}
	return length <= Longest
}

// Abridge splits settings into a link that fits and the packed values that it omits, longest first.
// The link names each of those by an id, which finds it again in this browser.
func Abridge(s settings.Settings, idOf func(settings.Key) string) (link, omitted settings.Settings) {
	var entries []string
	for !Fits(s) {
		longest := slices.MaxFunc(packedKeys, func(a, b settings.Key) int { return len(s.Get(a)) - len(s.Get(b)) })
		entries = append(entries, string(longest)+"."+idOf(longest))
		omitted = omitted.WithKeysOf(s, longest)
		s = s.Without(longest)
	}
	if id := s.OmittedID(settings.Code); id != "" && !omitted.Has(settings.Code) {
		entries = append(entries, string(settings.Code)+"."+id)
	}
	return s.With(settings.Omitted, strings.Join(entries, ",")), omitted
}

// Restore puts back a maze that was too long for its link. kept returns the settings text under an id, or "".
func Restore(s settings.Settings, kept func(id string) string) (settings.Settings, error) {
	for _, k := range [...]settings.Key{settings.Maze, settings.Mask} {
		if id := s.OmittedID(k); id != "" && !s.Has(k) {
			found, _ := settings.Parse(kept(id)) // nothing kept gives no value
			s = s.WithKeysOf(found, k)
		}
	}
	return s, s.CheckWhole()
}

// Look returns the theme and ui of settings text that may be bad elsewhere.
func Look(text string) (look settings.Settings) {
	for name, value := range settings.Pairs(text) {
		k := settings.Key(strings.ToLower(strings.TrimSpace(name)))
		if k == settings.Theme || k == settings.UI {
			look, _ = look.Set(k, value)
		}
	}
	return look
}
