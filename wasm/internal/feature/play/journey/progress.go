package journey

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/storage"
)

const progressKey, progressVersion = "journey", "1"

// Progress is the stars earned so far. It is stored as a field for each level won,
// such as "oil:5": the level's name, and a bit for each star.
type Progress struct {
	dungeon.Record
	// stars are by name, so that those of levels from another release are kept.
	stars map[string]Stars
}

// ReadProgress returns the stored progress.
func ReadProgress(store storage.Store) *Progress {
	p := &Progress{stars: map[string]Stars{}}
	p.Record = dungeon.OpenRecord(store, progressKey, func(version string, fields []string) bool {
		read := map[string]Stars{}
		for _, field := range fields {
			name, digit, _ := strings.Cut(field, ":")
			if len(digit) != 1 || digit[0]-'0' > byte(AllStars) || version != progressVersion {
				return false
			}
			read[name] = Stars(digit[0] - '0')
		}
		p.stars = read
		return true
	})
	return p
}

// Stars returns those of one level.
func (p *Progress) Stars(level int) Stars { return p.stars[Levels[level].name] }

// Total counts the stars of all levels.
func (p *Progress) Total() (total int) {
	for level := range Levels {
		total += p.Stars(level).Count()
	}
	return total
}

// Reached returns the first level that has not been won, or the last level if all have.
func (p *Progress) Reached() int {
	level := 0
	for level < len(Levels)-1 && p.Stars(level) != 0 {
		level++
	}
	return level
}

// IsFinished reports whether every level has been won.
func (p *Progress) IsFinished() bool { return p.Stars(p.Reached()) != 0 }

// Earn adds stars to a level, which never loses any.
func (p *Progress) Earn(level int, stars Stars) {
	p.stars[Levels[level].name] |= stars
	p.write()
}

// Merge adds the stars in other to those in store, and returns how many were new.
func Merge(store, other storage.Store) (gained int) {
	mine := ReadProgress(store)
	for name, stars := range ReadProgress(other).stars {
		gained += (stars &^ mine.stars[name]).Count()
		mine.stars[name] |= stars
	}
	if gained > 0 {
		mine.write()
	}
	return gained
}

// write puts the levels in their order, and those of another release last.
func (p *Progress) write() {
	place := func(name string) uint { return uint(named(name)) }
	names := slices.SortedFunc(maps.Keys(p.stars), func(a, b string) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a, b)) })
	var fields []string
	for _, name := range names {
		fields = append(fields, name+":"+strconv.Itoa(int(p.stars[name])))
	}
	p.Write(progressVersion, fields...)
}
