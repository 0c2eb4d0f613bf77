//go:build js && wasm

package playview

import (
	"time"

	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/feature/play/pixelart"
	"clew/wasm/internal/feature/play/saved"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// A verdict is what is known of a game once it has been won.
type verdict struct {
	best      dungeon.Best
	isNewBest bool
	// par is the simulated explorer's moves, or 0 if there is none.
	par      int
	bestWalk []maze.Link
	// offered is set once the results have been opened.
	offered bool
	// stars are those of a level of the journey, which ends with the last level still to win.
	stars       journey.Stars
	endsJourney bool
	// daily is the result to paste, and streak a sentence, after today's dungeon.
	daily, streak string
}

// isOver reports whether the game has been won, and its result kept.
func (s *session) isOver() bool { return s.result.Record != "" }

// won records a win. The results follow the celebration.
func (v *View) won() {
	best, score := v.readBest(), v.game.Score()
	v.verdict.isNewBest = best.Wins > 0 && score.Beats(best.Score)
	best.Record(score)
	if best.Damaged {
		v.Notices.Show(shell.Notice{Topic: gameTopic, Text: "Your earlier best score is damaged. It has been kept, and scores start again from this one."})
	}
	if v.level >= 0 {
		v.earnStars()
	}
	result := saved.Result{Record: v.game.Record()}
	result.Streak, result.Again = v.countDaily()
	v.result = v.games.KeepResult(v.saveSlot.Name(), v.game.Lasting(v.settings), result, time.Now())
	v.judge()
	v.API.Emit("done")
	v.sendResult()
}

func (v *View) readBest() dungeon.Best {
	if dungeon.LevelOf(v.settings) == settings.Custom {
		return dungeon.ReadBest(v.store, v.saveSlot.Name())
	}
	return dungeon.ReadBest(v.store, dungeon.LevelBestName(v.settings))
}

// judge works out what the results say of a game that is over. It records nothing.
func (v *View) judge() {
	s := v.session
	s.verdict.best = v.readBest()
	if s.level >= 0 {
		s.verdict.stars = journey.Levels[s.level].Judge(s.game)
	}
	if s.result.Streak > 0 {
		v.judgeDaily()
	}
	browser.Go(func(job *jobs.Job) {
		s.verdict.par = s.game.Par(job.Pace)
	})
}

// openResult shows an earlier win in the dungeon on screen. A game that is unfinished there stays in its slot.
func (v *View) openResult(job *jobs.Job, result saved.Result) error {
	return v.openRecord(job, result.Record, func(g *dungeon.Game) {
		v.save()
		v.show(&session{plan: v.plan, game: g, saveSlot: v.saveSlot, result: result, triumph: pixelart.TriumphTime}, v.settings)
		v.judge()
		v.results.open()
	})
}
