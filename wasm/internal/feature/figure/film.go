package figure

import (
	"errors"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

// MostFrames is the limit of an animation. A longer range is thinned.
const MostFrames = 300

// In milliseconds. A GIF counts hundredths, and browsers slow down frames that are much quicker than these.
const (
	filmLength              = 12_000
	quickest, slowest, rest = 40, 500, 2000
)

// A Range is the steps of an animation, with both its ends. To may be playback.End.
type Range struct{ From, To int }

// Whole is every step of a run.
var Whole = Range{0, playback.End}

// ParseStep reads a field of a range. blank is what an empty one means.
func ParseStep(text string, blank int) (int, error) {
	text = strings.ReplaceAll(strings.TrimSpace(text), ",", "")
	switch text {
	case "":
		return blank, nil
	case "end":
		return playback.End, nil
	}
	step, err := strconv.Atoi(text)
	if err != nil || step < 0 {
		return 0, errors.New("a step is a whole number, from 0")
	}
	return step, nil
}

// Within ends a range at a run's last step, and refuses it if nothing would move.
func (r Range) Within(total int) (Range, error) {
	switch {
	case r.From >= r.To:
		return r, errors.New("the first step must come before the last")
	case r.From >= total:
		return r, errors.New("the run ends at step " + words.Number(total) + ", so begin before that")
	}
	return Range{r.From, min(r.To, total)}, nil
}

// Frames returns how many there are in a range whose end is known.
func (r Range) Frames() int { return min(r.To-r.From, MostFrames-1) + 1 }

// Step returns the step that a frame shows.
func (r Range) Step(frame int) int { return r.From + frame*(r.To-r.From)/(r.Frames()-1) }

// Delay returns how many milliseconds a frame stays. The last rests before the loop begins again.
func (r Range) Delay(frame int) int {
	if frame == r.Frames()-1 {
		return rest
	}
	return min(max(filmLength/r.Frames()/10*10, quickest), slowest)
}

// Describe says what a range will become.
func (r Range) Describe() string {
	switch {
	case r.To == playback.End:
		return "At most " + words.Number(MostFrames) + " frames. A longer run skips steps evenly."
	case r.To-r.From >= MostFrames:
		return "Steps " + words.Number(r.From) + " to " + words.Number(r.To) + ", with steps skipped evenly to keep to the limit of " + words.Number(MostFrames) + " frames."
	}
	return "Steps " + words.Number(r.From) + " to " + words.Number(r.To) + ", in " + words.Number(r.Frames()) + " frames."
}

// Frame returns the picture of a run that no player is showing, shaded as a player would.
func Frame(t *playback.Timeline, s settings.Settings, pace maze.Pace) *draw.Picture {
	picture := t.Picture(s)
	t.Scene().Shade(picture, s, pace)
	return picture
}
