package files

import (
	"maps"
	"slices"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/words"
)

// Opened says what was opened, and the first fault in it.
func Opened(headline string, reading mazefile.Reading) string {
	said := "Opened: " + headline + "."
	for _, check := range reading.Checks {
		if check.Failed {
			return said + " " + check.Text
		}
	}
	return said
}

// Doubts says what was guessed or left out, with a space before each sentence.
func Doubts(reading mazefile.Reading) (said string) {
	if n := len(reading.Guesses); n > 0 {
		said += " Clew made " + words.Count(n, "guess", "guesses") + "."
	}
	if reading.LeftOut != "" {
		said += " " + reading.LeftOut
	}
	return said
}

// WithoutStaleEnds drops what the reading of a picture says of its ends, once the user has moved them.
func WithoutStaleEnds(r mazefile.Reading, s settings.Settings) mazefile.Reading {
	wereMoved := s.Has(settings.Start) || s.Has(settings.Goal) || s.Has(settings.Ends)
	if r.Overlay == nil || !wereMoved {
		return r
	}
	isOfEnds := func(remark string) bool { return remark == r.Overlay.Ends }
	r.Notes = slices.DeleteFunc(slices.Clone(r.Notes), isOfEnds)
	r.Guesses = slices.DeleteFunc(slices.Clone(r.Guesses), isOfEnds)
	return r
}

// RolesAfter returns the user's roles once one more is set. There is one start.
func RolesAfter(legend []mazefile.Entry, before map[string]mazefile.Role, text string, role mazefile.Role) map[string]mazefile.Role {
	roles := map[string]mazefile.Role{}
	maps.Copy(roles, before)
	for _, e := range legend {
		if e.Role == role && role == mazefile.Start {
			roles[e.Text] = mazefile.Floor
		}
	}
	roles[text] = role
	return roles
}

// FlagFaults points out the wall or the cell at which each failed check went wrong.
func FlagFaults(p *draw.Picture, checks []mazefile.Check) {
	for _, check := range checks {
		switch {
		case check.Cell == maze.NoCell:
		case check.Next == maze.NoCell:
			p.Flagged = append(p.Flagged, check.Cell)
		case p.Layout.Graph.Between(check.Cell, check.Next) == maze.NoLink: // a wall tile, or a jump
			p.Flagged = append(p.Flagged, check.Next)
		default:
			p.FlaggedWalls = append(p.FlaggedWalls, p.Layout.Graph.Between(check.Cell, check.Next))
		}
	}
}
