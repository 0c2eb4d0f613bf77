//go:build js && wasm

package playview

import (
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const (
	starIcon = "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z"
	// lessonMoves is how long a lesson stays where there is little room.
	lessonMoves = 6
)

// readProgress says, the first time, if the record is damaged.
func (v *View) readProgress() {
	stored := journey.ReadProgress(v.store)
	if v.progress == nil && stored.Damaged {
		v.Notices.Show(shell.Notice{Text: "Your saved journey is damaged, so you start again with no stars. The damaged record has been kept."})
	}
	v.progress = stored
}

// enterJourney returns the first level not yet won, over which the map will open.
func (v *View) enterJourney(from settings.Settings) settings.Settings {
	v.readProgress()
	v.journeyMap.wanted = true
	return atJourneyLevel(from, v.progress.Reached())
}

func atJourneyLevel(s settings.Settings, level int) settings.Settings {
	return dungeon.WithDungeonOf(s, journey.Levels[level].Settings()).Without(settings.Step, settings.Phase)
}

// placeInJourney notes which level is on screen, if any. isNew is set for a game that has just opened.
func (v *View) placeInJourney(isNew bool) {
	v.level = journey.Find(v.settings)
	if v.level >= 0 {
		v.readProgress()
	}
	if m := &v.journeyMap; m.wanted && v.level >= 0 {
		m.open()
	} else if isNew && v.level >= 0 {
		shell.Announce(journey.Name(v.level) + ". " + journey.Levels[v.level].Lesson)
	}
	v.journeyMap.wanted = false
}

func (v *View) playLevel(level int) {
	v.start(func(s settings.Settings) settings.Settings { return atJourneyLevel(s, level) })
}

// playOn goes to the next level, by way of the map when that is on another island.
func (v *View) playOn() {
	if next := v.level + 1; next%journey.LevelsPerIsland == 0 {
		v.journeyMap.open()
	} else {
		v.playLevel(next)
	}
}

// playFreely starts a square dungeon outside the journey.
func (v *View) playFreely() {
	v.start(func(s settings.Settings) settings.Settings {
		return dungeon.AtLevel(s.Without(settings.Shape), namedLevel(s))
	})
}

// earnStars records the win of a level.
func (v *View) earnStars() {
	v.readProgress()
	wasFinished := v.progress.IsFinished()
	v.progress.Earn(v.level, journey.Levels[v.level].Judge(v.game))
	v.verdict.endsJourney = !wasFinished && v.progress.IsFinished()
}

func renderStar(earned bool) h.Node {
	return h.El("svg:svg.icon.star", h.Class("earned", earned), h.A("viewBox", "0 0 24 24"), h.A("aria-hidden", "true"), h.El("svg:path", h.A("d", starIcon)))
}

func renderStars(stars journey.Stars) h.Node {
	return h.El("span.stars", renderStar(stars.Count() > 0), renderStar(stars.Count() > 1), renderStar(stars.Count() > 2))
}

func renderStarGoal(earned bool, text string) h.Node {
	state := "Not earned: "
	if earned {
		state = "Earned: "
	}
	return h.El("li", h.Class("earned", earned), renderStar(earned), h.El("span.visually-hidden", state), text)
}

func renderGoals(level *journey.Level, stars journey.Stars) h.Node {
	var goals []h.Node
	for i, goal := range level.Goals() {
		goals = append(goals, renderStarGoal(stars.Has(i), goal))
	}
	return h.El("ul.star-goals", goals)
}

func (v *View) renderLesson() h.Node {
	if v.level < 0 {
		return nil
	}
	level := &journey.Levels[v.level]
	return v.renderNote(journey.Name(v.level), level.Lesson, renderGoals(level, v.progress.Stars(v.level)))
}

// renderNote returns a card over the dungeon. Where there is little room, it shrinks to its goals once it has been read.
func (v *View) renderNote(title, text string, goals h.Node) h.Node {
	return h.El(".card.play-lesson", h.Class("read", v.notesRead || v.game.Moves() >= lessonMoves), h.El("h2", title), h.El("p", text), goals,
		h.IconButton("Close this note", widget.CloseIcon, v.andPlayOn(func() { v.notesRead = true })))
}

// describeJourney says how the journey stands, under the results of a level.
func (v *View) describeJourney() string {
	text := "You have " + words.Number(v.progress.Total()) + " of the journey’s " + words.Number(3*len(journey.Levels)) + " stars."
	if v.progress.Stars(v.level) != v.verdict.stars {
		text += " You keep the stars that you won in this level before."
	}
	return text
}

// pressInMenu answers gamepad buttons that belong to the journey's map or the results, and reports whether they did.
func (v *View) pressInMenu(buttons int) (used bool) {
	switch {
	case v.journeyMap.isOpen():
		v.journeyMap.press(buttons)
	case buttons&journeyButton != 0:
		v.journeyMap.open()
	case v.results.isOpen():
		v.results.press(buttons)
	default:
		return false
	}
	return true
}
