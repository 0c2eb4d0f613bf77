package settings

// The values of the [View] key.
const (
	WatchView  = "watch"
	RaceView   = "race"
	PlayView   = "play"
	CodeView   = "code"
	PrintView  = "print"
	EditView   = "edit"
	ReplayView = "replay"
)

var views = []string{WatchView, RaceView, PlayView, CodeView, PrintView, EditView, ReplayView}

// withViewDefaults works out, once, the defaults that depend on the view:
// those of a dungeon's level, and those of a worksheet's age.
func (s Settings) withViewDefaults() Settings {
	switch s.values[View] {
	case PlayView:
		s.defaults = map[Key]string{}
		s.fillLevelDefaults()
	case PrintView:
		s.defaults = s.ageDefaults()
	}
	return s
}

// InView returns the same maze in another view, whose defaults may differ.
func (s Settings) InView(view string) Settings {
	if view == WatchView {
		view = "" // the default stays out of links
	}
	return s.With(View, view).WithMazeOf(s)
}

// ShowsEverything reports whether the header and the controls are on the page.
func (s Settings) ShowsEverything() bool { return s.Get(UI) == "full" }

// ShowsPanels reports whether the cards that explain a step are on the page.
func (s Settings) ShowsPanels() bool {
	return s.ShowsEverything() || s.Presents() || s.Get(UI) == "explain"
}

// Presents reports whether a run fills the screen, for a lecture.
func (s Settings) Presents() bool { return s.Get(UI) == "present" }
