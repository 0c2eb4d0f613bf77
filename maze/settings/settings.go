// Package settings reads and writes the text that describes everything Clew
// shows, such as "gen=kruskal&size=30x20&seed=week3". Links, embeds, the page's
// API and the command all take it. Package link turns it into a maze.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"clew/maze/words"
)

// Settings hold a checked value for some keys. They never change: each method
// returns a copy. The zero value is all defaults.
type Settings struct {
	values map[Key]string
	// defaults are those that the view gives.
	defaults map[Key]string
}

// Parse reads settings text or a whole link. Unlike [Settings.Merge], it refuses unknown keys.
func Parse(text string) (Settings, error) {
	s, unknown, err := Settings{}.Merge(text)
	if err == nil && len(unknown) > 0 {
		return Settings{}, errUnknown(unknown[0])
	}
	return s, err
}

func errUnknown(name string) error {
	return errors.New("there is no setting called " + words.Quote(name))
}

// Merge returns s changed by settings text, with the names of any unknown keys.
// An empty value makes its key absent.
func (s Settings) Merge(text string) (merged Settings, unknown []string, err error) {
	merged = s
	sized := false
	for name, value := range Pairs(text) {
		k := keyNamed(name)
		if _, known := k.definition(); !known {
			unknown = append(unknown, name)
			continue
		}
		merged, err = merged.Set(k, value)
		if err != nil {
			return s, nil, err
		}
		sized = sized || k == Size
	}
	// A size kept from another shape gives way if the new shape cannot take it.
	if size := merged.Size(); !sized && merged.Shape().Measure != "" && size.W != size.H {
		merged = merged.Without(Size)
	}
	return merged, unknown, nil
}

// Set returns s with a value that someone supplied, or else s and what is wrong with the value.
func (s Settings) Set(k Key, value string) (Settings, error) {
	d, known := k.definition()
	if !known {
		return s, errUnknown(string(k))
	}
	if value == "" {
		return s.Without(k), nil
	}
	cleaned, ok := d.rule.clean(value)
	if !ok {
		return s, k.Refuse(value, "it takes "+d.rule.accepts)
	}
	return s.With(k, cleaned), nil
}

// With returns s with a value that is known to be good. "" makes the key absent.
func (s Settings) With(k Key, value string) Settings {
	return s.changed(func(values map[Key]string) { values[k] = value })
}

// Without returns s with some keys absent.
func (s Settings) Without(keys ...Key) Settings { return s.WithKeysOf(Settings{}, keys...) }

// WithKeysOf returns s with some keys given or absent just as they are in other.
func (s Settings) WithKeysOf(other Settings, keys ...Key) Settings {
	return s.changed(func(values map[Key]string) {
		for _, k := range keys {
			values[k] = other.values[k]
		}
	})
}

func (s Settings) changed(change func(values map[Key]string)) Settings {
	values := make(map[Key]string, len(s.values)+1)
	maps.Copy(values, s.values)
	change(values)
	return Settings{values: values}.withViewDefaults()
}

// Has reports whether k was given, rather than left to its default.
func (s Settings) Has(k Key) bool { return s.values[k] != "" }

// Get returns k's value or its default.
func (s Settings) Get(k Key) string {
	if value := cmp.Or(s.values[k], s.defaults[k]); value != "" {
		return value
	}
	if k == Size {
		return SizeText(s.Shape(), s.Shape().Default)
	}
	d, _ := k.definition()
	return d.fallback
}

// IsOn reports whether a key that takes on and off is on.
func (s Settings) IsOn(k Key) bool { return s.Get(k) == "on" }

// Int returns the value of a key that takes whole numbers.
func (s Settings) Int(k Key) int {
	n, _ := strconv.Atoi(s.Get(k))
	return n
}

// Thousandths returns 1,000 times the value of a key that takes decimals, or 0 if the value is a word.
func (s Settings) Thousandths(k Key) int { return thousandths(s.Get(k)) }

// Link returns s as settings text.
func (s Settings) Link() string {
	var link strings.Builder
	link.WriteString("v=" + s.Get(Version))
	for _, d := range definitions {
		if d.key != Version && s.Has(d.key) {
			fmt.Fprintf(&link, "&%s=%s", d.key, escape(s.values[d.key]))
		}
	}
	return link.String()
}
