package journey

import (
	"strings"

	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/storage"
)

const progressKey, progressVersion = "journey", "1"

// Progress is the stars earned so far. It is stored as a field for each level won,
// such as "oil:5": the level's name, and a bit for each star.
type Progress struct {
	dungeon.Record
	stars [len(Levels)]Stars
	// unknown are the fields of levels from another release, which are kept as they are.
	unknown []string
}

// ReadProgress returns the stored progress.
func ReadProgress(store storage.Store) *Progress {
	p := &Progress{}
	p.Record = dungeon.OpenRecord(store, progressKey, func(version string, fields []string) bool {
		var read Progress
		for _, field := range fields {
			name, digit, _ := strings.Cut(field, ":")
			if len(digit) != 1 || digit[0]-'0' > byte(AllStars) || version != progressVersion {
				return false
			}
			if n := named(name); n >= 0 {
				read.stars[n] = Stars(digit[0] - '0')
			} else {
				read.unknown = append(read.unknown, field)
			}
		}
		*p = read
		return true
	})
	return p
}

// Stars returns those of one level.
func (p *Progress) Stars(level int) Stars { return p.stars[level] }

// Total counts the stars of all levels.
func (p *Progress) Total() (total int) {
	for _, stars := range p.stars {
		total += stars.Count()
	}
	return total
}

// Reached returns the first level that has not been won, or the last level if all have.
func (p *Progress) Reached() int {
	level := 0
	for level < len(Levels)-1 && p.stars[level] != 0 {
		level++
	}
	return level
}

// IsFinished reports whether every level has been won.
func (p *Progress) IsFinished() bool { return p.stars[p.Reached()] != 0 }

// Include adds the stars of other, such as those that a full store could not keep.
func (p *Progress) Include(other *Progress) {
	for level, stars := range other.stars {
		p.stars[level] |= stars
	}
}

// Earn adds stars to a level, which never loses any.
func (p *Progress) Earn(level int, stars Stars) {
	p.stars[level] |= stars
	var fields []string
	for n, stars := range p.stars {
		if stars != 0 {
			fields = append(fields, Levels[n].name+":"+string(rune('0'+stars)))
		}
	}
	p.Write(progressVersion, append(fields, p.unknown...)...)
}
