package library

import (
	"cmp"
	"strings"

	"clew/maze/settings"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/model/outline"
	"clew/wasm/internal/model/scenes"
)

// MazeKind is the kind of item whose text is the settings of a maze that no seed could bring back.
const MazeKind = "maze"

// MazeID returns the ID of the user's own maze in some settings, or "" if they hold none.
// What a click can make again, such as a scene or a ready-made outline, is not work.
func MazeID(s settings.Settings) string {
	own := s.Get(settings.Maze) + s.Get(settings.Mask)
	readyMade := scenes.Held(s) >= 0 || !s.Has(settings.Maze) && outline.Recognise(s) != nil
	if own == "" || readyMade {
		return ""
	}
	return IDOf(MazeKind, own)
}

// A MazeChange is one maze taking the place of another on screen.
type MazeChange struct {
	Before, After settings.Settings
	// Title is what the new maze is kept as, and EditGroup names the row of small changes that it is part of, if any.
	Title, EditGroup string
	// FromLink is set if it came in a link, which then leads back to it if it fits.
	FromLink bool
	Time     int64
}

// A MazeKeeper keeps each maze of the user's own as it comes on screen, so that nothing need happen when it goes.
type MazeKeeper struct {
	Library *Library
	// ID is that of the maze on screen, or "".
	ID string
	// editGroup is that of the change which first kept it.
	editGroup string
}

// Follow notes a change, and keeps its maze if isUsers. It reports whether another maze of the user's own has left the screen.
func (k *MazeKeeper) Follow(c MazeChange, isUsers bool) (replaced bool) {
	sameWalls := c.Before.Get(settings.Maze) == c.After.Get(settings.Maze) && c.Before.Get(settings.Mask) == c.After.Get(settings.Mask)
	if sameWalls {
		if isUsers && !c.FromLink && !c.Before.SameMaze(c.After) {
			k.keep(c) // with its new ends
		}
		return false
	}

	was := k.ID
	k.ID = MazeID(c.After)
	earlier, wasKept := k.Library.Item(was)
	continues := c.EditGroup != "" && c.EditGroup == k.editGroup
	if continues && k.ID != "" && wasKept && earlier.Name == "" {
		k.Library.Unlist(was)
		if !links.Fits(c.Before) {
			k.Library.Set(successorPrefix+was, k.ID)
		}
	}
	k.editGroup = c.EditGroup
	if item, found := k.Library.Item(k.ID); found {
		// A group may pass through a maze that was kept before it, as Undo does, and must leave that one be.
		k.editGroup = ""
		item.Time = c.Time
		k.Library.Update(item)
	} else if isUsers && !(c.FromLink && links.Fits(c.After)) {
		k.keep(c)
	}
	return was != ""
}

func (k *MazeKeeper) keep(c MazeChange) {
	if k.ID == "" {
		return
	}
	item, found := k.Library.Item(k.ID)
	if !found {
		size := strings.Replace(c.After.Get(settings.Size), "x", "×", 1)
		item = Item{ID: k.ID, Kind: MazeKind, Title: cmp.Or(c.Title, "Maze") + ", " + size}
	}
	item.Time = c.Time
	k.Library.store(item, settings.Settings{}.WithMazeOf(c.After).Link())
}

// WithKeptEnds returns settings with the start and goal that their maze was last kept with.
func (l *Library) WithKeptEnds(job *jobs.Job, s settings.Settings) settings.Settings {
	text, _ := l.Text(job, MazeID(s)) // without it, the maze has its own ends
	kept, _ := settings.Parse(text)
	return s.WithKeysOf(kept, settings.Ends, settings.Start, settings.Goal)
}

// successorPrefix, with the ID of a maze that was too long for its address, has the ID of the edit that took its place.
const successorPrefix = "successor.2."

// LinkedMaze returns the text of the maze that an address names or, if that has been edited since, of its latest edit.
func (l *Library) LinkedMaze(job *jobs.Job, id string) (string, error) {
	passed := map[string]bool{} // an edit may put an earlier one back
	for !passed[id] {
		if _, found := l.Item(id); found {
			return l.Text(job, id)
		}
		passed[id] = true
		id = l.Get(successorPrefix + id)
	}
	return "", nil
}
