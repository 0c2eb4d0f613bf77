package marking

import (
	"encoding/json"
	"fmt"
	"maps"

	"clew/maze/class/submission"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
)

// Refresh reads whatever the library has that is new to this tab.
func (t *Table) Refresh(job *jobs.Job) error {
	for {
		wanted := t.staleKeys()
		if wanted == nil {
			t.firstTerms = t.Terms() // for if it is deleted
			t.relist()
			return nil
		}
		// Each is read for what its small key says now. If that has changed by the time it comes, it is read again.
		before := map[string]string{}
		for _, key := range t.small().Keys("") {
			before[key] = t.small().Get(key)
		}
		found, err := t.library.Read(job, wanted...)
		if err != nil {
			return fmt.Errorf("the table of marks could not be read: %w", err)
		}
		for _, id := range t.studentIDs() {
			job.Pace()
			t.take(id, found, before)
		}
	}
}

// staleKeys returns the large keys that must be read, and forgets the students who have gone.
func (t *Table) staleKeys() (keys []string) {
	maps.DeleteFunc(t.students, func(id string, _ *entry) bool { return t.small().Get(sentKey+id) == "" })
	for _, id := range t.studentIDs() {
		e := t.students[id]
		if e == nil || e.digest != t.small().Get(sentKey+id) {
			keys = append(keys, t.largeKey(filesKey+id), t.largeKey(markKey+id))
		} else if e.marked != t.small().Get(markedKey+id) {
			keys = append(keys, t.largeKey(markKey+id))
		}
	}
	return keys
}

func (t *Table) take(id string, found library.Entries, before map[string]string) {
	if text, wasRead := found[t.largeKey(filesKey+id)]; wasRead {
		e := &entry{digest: before[sentKey+id], size: len(text)}
		if json.Unmarshal([]byte(text), &e.sent) != nil {
			e.Name, e.Files = "Unknown", []submission.File{{Problem: "the browser has lost these files"}}
		}
		t.students[id] = e
	}
	if text, wasRead := found[t.largeKey(markKey+id)]; wasRead && t.students[id] != nil {
		e := t.students[id]
		e.marked, e.mark = before[markedKey+id], stampedMark{}
		_ = json.Unmarshal([]byte(text), &e.mark) // without a stamp, it is marked again
	}
}
