package student

import "slices"

// A Consent is the user's word that some drafts may run. It goes with a [Request], and changes the workspace only once that is shown.
type Consent struct {
	drafts   [2]*Draft
	attempts [2]int
}

// Consent is for a request that runs the chosen drafts.
func (w *Workspace) Consent() *Consent { return &Consent{w.chosen, w.attempts} }

// ConsentToOpen is for a request that runs the draft in front. Even the same code gets
// another go: it may have been stopped on a busy machine.
func (w *Workspace) ConsentToOpen() *Consent {
	c := w.Consent()
	c.drafts[w.Showing] = w.open[w.Showing]
	c.attempts[w.Showing]++
	return c
}

func (c *Consent) covers(d *Draft) bool { return c != nil && slices.Contains(c.drafts[:], d) }

// under returns the chosen drafts and the attempts as they are once a consent counts. It may be nil.
func (w *Workspace) under(c *Consent) (chosen [2]*Draft, attempts [2]int) {
	if c == nil {
		return w.chosen, w.attempts
	}
	chosen = w.chosen
	for role, d := range w.open {
		if c.covers(d) {
			chosen[role] = d
		}
	}
	return chosen, c.attempts
}

// Allow makes a consent count.
func (w *Workspace) Allow(c *Consent) {
	w.chosen, w.attempts = w.under(c)
	for _, d := range c.drafts {
		d.NeedsConsent = false
	}
}
