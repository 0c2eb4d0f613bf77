package marking

import (
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/model/storage"
)

// secretPrefix, with the digest of a packed maze, is set if that maze came from a secret seed.
const secretPrefix = "marking.1.secret."

func secretKey(s settings.Settings) string {
	return secretPrefix + words.Digest(s.Get(settings.Maze))
}

// NoteSecretMaze remembers a secret maze that is being replayed, since a reload or Back shows it as any other.
func NoteSecretMaze(store storage.Store, s settings.Settings) {
	if s.Has(settings.Maze) {
		store.Set(secretKey(s), "on")
	}
}

// HoldsSecretMaze reports whether settings have such a maze, which no exercise may give to students.
func HoldsSecretMaze(store storage.Store, s settings.Settings) bool {
	return store.Get(secretKey(s)) != ""
}
