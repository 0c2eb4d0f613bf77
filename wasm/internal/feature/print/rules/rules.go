// Package rules says what each choice in Print does to the other settings.
package rules

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/print/worksheet"
)

// ForClass returns s with enough mazes for each of some children to have a page of their own, as far as a set goes.
func ForClass(s settings.Settings, children int) settings.Settings {
	if children == 0 || s.Has(settings.Maze) {
		return s
	}
	perPage := s.Int(settings.PerPage)
	pages := min(children, worksheet.MostMazes/perPage)
	return s.With(settings.Count, strconv.Itoa(pages*perPage))
}

// AsSet completes a change that may make one maze into a set, or change the mazes that a class needs.
func AsSet(s, before settings.Settings, children int) settings.Settings {
	if s.Get(settings.PerPage) != before.Get(settings.PerPage) {
		s = ForClass(s, children)
	}
	// A new set counts wrong turns. One from a link that does not say so keeps its mazes.
	isNewSet := worksheet.Count(before) == 1 && worksheet.Count(s) > 1
	if isNewSet && !s.Has(settings.Challenge) && !s.Has(settings.Age) {
		s = s.With(settings.Challenge, "any")
	}
	return s
}

// trailLoops opens other ways through, so that the trail is what tells the right one.
const trailLoops = "50"

// WithTrail returns s with a trail, or with none, and the loops that go with that.
func WithTrail(s settings.Settings, trail string) settings.Settings {
	switch {
	case s.Has(settings.Maze):
	case trail != "" && !s.Has(settings.Trail) && !s.Has(settings.Loops):
		s = s.With(settings.Loops, trailLoops)
	case trail == "" && s.Get(settings.Loops) == trailLoops:
		s = s.Without(settings.Loops)
	}
	return s.With(settings.Trail, trail)
}

// WithPaperOf gives s the paper of the country in a language tag such as "en-US", unless it names its own.
func WithPaperOf(s settings.Settings, language string) settings.Settings {
	usesLetter := func(country string) bool {
		return slices.Contains([]string{"US", "CA", "MX", "CL", "CO", "PH"}, country)
	}
	subtags := strings.Split(strings.ToUpper(language), "-")[1:]
	if !s.Has(settings.Paper) && slices.ContainsFunc(subtags, usesLetter) {
		return s.With(settings.Paper, "letter")
	}
	return s
}

// ForSnapshot returns the settings of the one plain page that another view prints.
func ForSnapshot(s settings.Settings) settings.Settings {
	s = s.Without(settings.PerPage, settings.Count, settings.Trail, settings.Net, settings.Walls)
	if s.Get(settings.SmallPrint) == "qr" {
		s = s.Without(settings.SmallPrint) // there is no time to load the encoder
	}
	return s.With(settings.NameLine, "off").With(settings.Pictures, "none")
}

// PickAlike reports whether two settings would pick the same set from the same first maze.
func PickAlike(a, b settings.Settings) bool {
	same := func(k settings.Key) bool { return a.Get(k) == b.Get(k) }
	return same(settings.Difficulty) && same(settings.Challenge) && worksheet.Count(a) == worksheet.Count(b)
}

// PrintAlike reports whether two settings would print one set on the same pages, but for the title.
func PrintAlike(a, b settings.Settings) bool {
	codeHoldsTitle := a.Has(settings.Trail) && a.Get(settings.SmallPrint) == "qr"
	if codeHoldsTitle && a.Get(settings.Heading) != b.Get(settings.Heading) {
		return false
	}
	rest := func(s settings.Settings) string {
		return s.Without(settings.Heading, settings.Theme, settings.UI, settings.Maze, settings.Code).Link()
	}
	return rest(a) == rest(b)
}

// AgeBand returns the first age of the two-year band that s is for, or "".
func AgeBand(s settings.Settings) string {
	const oldest = 12
	if !s.Has(settings.Age) {
		return ""
	}
	return strconv.Itoa(min(s.Int(settings.Age)/2*2, oldest))
}

// DifficultyHint says what the difficulty of s goes by.
func DifficultyHint(s settings.Settings) string {
	isSet := worksheet.Count(s) > 1
	hint := "A maze is harder when its route is longer and passes more wrong turns."
	if isSet && s.Get(settings.Challenge) == "length" {
		hint = "These mazes are chosen only by the length of their routes. The other choices also count wrong turns."
	}
	switch {
	case !isSet || s.Get(settings.Difficulty) != "rising":
		return hint
	case worksheet.Grows(s):
		return hint + " The mazes start small and grow to the full size."
	}
	return hint + " The mazes keep their size, and get harder."
}

// ParseSmallPrint reads what is printed under a maze. That has no spaces, so any came from its line breaks.
func ParseSmallPrint(text string) (settings.Settings, error) {
	s, unknown, err := settings.Settings{}.Merge(strings.Join(strings.Fields(text), ""))
	switch {
	case len(unknown) > 0:
		return s, errors.New("small print has no setting called " + words.Quote(unknown[0]))
	case err == nil && !s.Has(settings.Seed) && !s.Has(settings.Maze):
		return s, errors.New("that small print has no seed: type every line of it")
	}
	return s, err
}

// Reopened returns what small print opens, given the settings on screen: a trail's sheet, or any other maze finished in Watch.
func Reopened(smallPrint, now settings.Settings) settings.Settings {
	if smallPrint.Has(settings.Trail) {
		return smallPrint.WithKeysOf(now, settings.View, settings.Paper, settings.Theme)
	}
	return now.InView(settings.WatchView).WithMazeOf(smallPrint).Without(settings.Solve).With(settings.Step, "end")
}
