package settings

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"clew/maze/generate"
	"clew/maze/solve"
	"clew/maze/words"
)

// An Error says why a setting cannot have a value.
type Error struct {
	Key Key
	// Reason is a clause. One that begins with "it" is about the value.
	Value, Reason string

	onScreen bool
}

// Refuse returns the [*Error] for a value that k cannot have.
func (k Key) Refuse(value, reason string) error { return &Error{Key: k, Value: value, Reason: reason} }

// OnScreen words any [*Error] in err for someone who used a control, and so has seen no key. It returns err.
func OnScreen(err error) error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		refusal.onScreen = true
	}
	return err
}

func (e *Error) Error() string {
	title, reason := e.Key.Title(e.Value), e.Reason
	predicate, isAboutValue := strings.CutPrefix(reason, "it ")
	if title != "" && isAboutValue {
		reason = title + " " + predicate
	}
	switch {
	case !e.onScreen:
		return fmt.Sprintf("the %s setting cannot be %s: %s", e.Key, words.Quote(e.Value), reason)
	case e.Key == Race, title != "" && isAboutValue: // the reason names what is refused
		return reason
	case title != "":
		return title + " cannot be used: " + reason
	}
	return fmt.Sprintf("the %s cannot be %s: %s", cmp.Or(nouns[e.Key], string(e.Key)), words.Quote(e.Value), reason)
}

// nouns are what the screen calls the settings whose keys are not plain words for them.
var nouns = map[Key]string{
	Loops: "percentage of loops", Mud: "percentage of mud", Floors: "number of floors", Keys: "number of keys",
	Count: "number of mazes", Questions: "number of questions", Heading: "title", Phrases: "wording", Point: "ringed cells",
}

// Title returns what the screen calls a value that is chosen from a list, or "" if it has no name but itself.
func (k Key) Title(value string) string {
	switch {
	case k == Gen && value == Custom:
		return "My generator"
	case k == Solve && value == Custom:
		return "My solver"
	case k == Gen && generate.Named(value, "") != nil:
		return generate.Named(value, "").Title
	case k == Solve && solve.Named(value) != nil:
		return solve.Named(value).Title
	case k == Diagonal && value == "on":
		return "a diagonal move"
	case k == Minotaur && value == "on":
		return "the Minotaur"
	}
	return ""
}
