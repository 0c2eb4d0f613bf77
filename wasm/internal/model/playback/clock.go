// Package playback plays, pauses and scrubs one timeline, or
// several side by side. It knows nothing of frames; the page tells it how much
// time has passed and how long it may work.
package playback

import (
	"math"

	"clew/maze/link"
	"clew/maze/settings"
)

const (
	// watchableSeconds is how long a run lasts at speed=auto.
	watchableSeconds = 16
	slowestAuto      = 5
	// mostGatedSteps bounds a tick in which the gate is asked before every step.
	mostGatedSteps = 256
	// stride is how far one lane may get ahead of another.
	stride = 2048
)

// A Clock keeps its lanes at one position; a shorter lane waits at its end.
type Clock struct {
	Lanes []*Timeline
	// Gate, if not nil, is asked before each step that playing would make, and
	// pauses the clock by returning false.
	Gate func() bool

	playing bool
	// rate is steps a second: 0 for auto and infinite for max.
	rate float64
	owed float64
	// target is where the lanes are going. seeking is set while that is a jump
	// that they have not completed, rather than the next frame of playing.
	target  int
	seeking bool
	// scout runs ahead of the scouted lane, unseen, to find its total.
	scout, scouted *Timeline
}

// NewClock returns a paused clock with a lane for each run, at step 0.
func NewClock(runs ...link.PlannedRun) *Clock {
	c := &Clock{}
	for _, run := range runs {
		c.Lanes = append(c.Lanes, NewTimeline(run))
	}
	return c
}

// Close stops every algorithm.
func (c *Clock) Close() {
	c.playing, c.seeking = false, false
	for _, lane := range c.Lanes {
		lane.Close()
	}
	c.dropScout()
}

// SetSpeed takes the speed from settings.
func (c *Clock) SetSpeed(s settings.Settings) {
	c.rate = float64(s.Thousandths(settings.Speed)) / 1000
	if s.Get(settings.Speed) == "max" {
		c.rate = math.Inf(1)
	}
}

// Position returns the step of the lane that has come furthest.
func (c *Clock) Position() (position int) {
	for _, lane := range c.Lanes {
		position = max(position, lane.Position())
	}
	return position
}

// Target returns where a jump is heading, which may be End, or else the position.
func (c *Clock) Target() int {
	if c.seeking {
		return c.target
	}
	return c.Position()
}

// Total returns the steps of the longest lane. Until that is known it returns a
// guess that is beyond the position.
func (c *Clock) Total() (steps int, known bool) {
	known = true
	for _, lane := range c.Lanes {
		total, laneKnown := lane.Total()
		if !laneKnown {
			known = false
			total = max(2*lane.State().Graph().Present(), lane.Position()+lane.Position()/4+1)
			if c.scout != nil {
				total = max(total, c.scout.Position())
			}
		}
		steps = max(steps, total)
	}
	return steps, known
}

// Done reports whether every lane is at its end.
func (c *Clock) Done() bool {
	for _, lane := range c.Lanes {
		if !lane.Done() {
			return false
		}
	}
	return true
}

// Playing reports whether the clock is running.
func (c *Clock) Playing() bool { return c.playing }

// Seeking reports whether a jump is under way. Call [Clock.Work] until it is not.
func (c *Clock) Seeking() bool { return c.seeking }

// Progress returns how much of a jump is done, from 0 to 1.
func (c *Clock) Progress() float64 {
	total, known := c.Total()
	share := min(1, float64(c.Position())/float64(max(1, min(c.target, total))))
	for _, lane := range c.Lanes {
		// A random walk's steps cannot be guessed, but it can tell how far it has got.
		if own := lane.Algorithm().Progress; own != nil && !known && c.target == End && !lane.Done() {
			share = min(share, own(lane.State()))
		}
	}
	return share
}

// Play starts the clock, from the beginning if the run is over.
func (c *Clock) Play() {
	if c.Done() && !c.seeking {
		c.Seek(0)
	}
	c.playing, c.owed = true, 0
}

// Pause stops the clock, and gives up a jump where it has got to.
func (c *Clock) Pause() {
	stop := 0
	for _, lane := range c.Lanes {
		stop = max(stop, lane.NextStop())
	}
	c.Seek(stop)
}

// Seek pauses and begins a jump to a step, which may be End.
func (c *Clock) Seek(step int) {
	c.playing, c.seeking, c.target = false, true, max(step, 0)
}

// Skip pauses and begins a jump of n steps, back if n is negative.
func (c *Clock) Skip(n int) {
	from := c.Target()
	if total, known := c.Total(); known {
		from = min(from, total)
	} else if from == End {
		from = c.Position()
	}
	c.Seek(from + min(n, End-from))
}

// Work carries on a jump until over reports that time is up, and reports whether it is complete.
func (c *Clock) Work(over func() bool) (arrived bool) {
	if c.seeking && c.moveLanes(over) {
		c.seeking = false
	}
	return !c.seeking
}

// Tick plays on by some seconds, working until over reports that time is up.
// Steps that do not fit are dropped, so a slow machine plays slower.
func (c *Clock) Tick(seconds float64, over func() bool) {
	if !c.playing || c.seeking {
		return
	}
	steps := End - c.Position()
	if rate := c.Rate(); !math.IsInf(rate, 1) {
		c.owed += rate * seconds
		steps = int(c.owed)
		c.owed -= float64(steps)
	}
	if c.Gate == nil {
		c.advanceLevel(c.Position()+steps, over)
	} else {
		c.tickThroughGate(min(steps, mostGatedSteps), over)
	}
	c.playing = c.playing && !c.Done()
}

// advanceLevel goes in strides, so that when time runs out no lane seems to lead.
func (c *Clock) advanceLevel(end int, over func() bool) {
	for {
		c.target = end
		for _, lane := range c.Lanes {
			if len(c.Lanes) > 1 && !lane.Done() {
				c.target = min(c.target, lane.Position()+stride)
			}
		}
		if !c.moveLanes(over) || c.target == end || c.Done() || over != nil && over() {
			return
		}
	}
}

func (c *Clock) tickThroughGate(steps int, over func() bool) {
	for ; steps > 0 && !c.Done(); steps-- {
		c.playing = c.Gate()
		if !c.playing {
			return
		}
		c.target = c.Position() + 1
		if !c.moveLanes(over) {
			return
		}
	}
}

// Rate returns the steps a second that playing aims for.
func (c *Clock) Rate() float64 {
	if c.rate != 0 {
		return c.rate
	}
	total, _ := c.Total()
	return max(slowestAuto, float64(total)/watchableSeconds)
}

func (c *Clock) moveLanes(over func() bool) (arrived bool) {
	arrived = true
	for _, lane := range c.Lanes {
		arrived = lane.Seek(c.target, over) && arrived
	}
	return arrived
}

// Count works at finding the total until over reports that time is up, and
// reports whether it is known.
func (c *Clock) Count(over func() bool) (known bool) {
	for _, lane := range c.Lanes {
		if _, known := lane.Total(); known {
			continue
		}
		if c.scout == nil || c.scouted != lane {
			c.dropScout()
			c.scout, c.scouted = lane.Again(), lane
		}
		if !c.scout.Seek(End, over) {
			return false
		}
		lane.SetTotal(c.scout.Position())
	}
	c.dropScout()
	return true
}

func (c *Clock) dropScout() {
	if c.scout != nil {
		c.scout.Close()
		c.scout = nil
	}
}
