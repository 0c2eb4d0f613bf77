package controller

// address is what decides when, and how, the address is written.
type address struct {
	// visits counts the commands from the history that have yet to end. Until they have, the address is ahead of the screen.
	visits int
	// ready is set once something has been shown, and showing while a request is half shown.
	ready, showing bool
	// newEntry is set if the next address is a new entry, and gesture is the one that last made one.
	newEntry bool
	gesture  int
}

// shown gives each of the user's gestures one entry at most, since leaving a field and the click that left it are one.
func (a *address) shown(t Transition) {
	switch {
	case t.Source == History:
		a.newEntry = false
	case t.Moved() && t.gesture != 0 && t.gesture != a.gesture:
		a.newEntry, a.gesture = true, t.gesture
	}
	a.ready, a.showing = true, false
}

// WriteAddress brings the address up to date. The controller does so after each command;
// a view calls it when its step or its code has changed.
func (c *Controller) WriteAddress() {
	a := &c.address
	if !a.ready || a.showing || a.visits > 0 {
		return
	}
	c.page.WriteAddress(c.shown, a.newEntry)
	a.newEntry = false
}

func (c *Controller) endVisit(err error) {
	if err == ErrCancelled && c.address.visits == 1 {
		<-c.page.ReturnToShown()
	}
	c.address.visits--
}
