package scorm

import (
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"clew/maze/words"
	"clew/wasm/internal/model/library"
)

// MaxSuspendData is how many characters SCORM 1.2 has a course site keep for a student.
const MaxSuspendData = 4096

// Suspend data is this prefix, which has its version, and then a snapshot as JSON, deflated,
// in base64url. Those few characters survive any site's database.
const suspendPrefix = "clew1."

// roomForFlag is enough for a snapshot to gain Outgrown after it has been found to fit.
const roomForFlag = 32

// A snapshot is a student's work on one activity at one moment.
type snapshot struct {
	// Activity is a digest, by which a package knows the data of another that it has replaced.
	Activity string `json:"a"`
	// Time is in milliseconds since 1970.
	Time    int64           `json:"t"`
	Place   string          `json:"p,omitempty"`
	Entries library.Entries `json:"e,omitempty"`
	// Outgrown is set if there is later work that was too long to send.
	Outgrown bool `json:"o,omitempty"`
}

// digest is the same for the same work at any time, and "" for none.
func (s snapshot) digest() string {
	if s.Place == "" && len(s.Entries) == 0 {
		return ""
	}
	text, _ := json.Marshal(snapshot{Place: s.Place, Entries: s.Entries}) // it has only texts and numbers
	return words.Digest(string(text))
}

func (s snapshot) pack() string {
	var packed strings.Builder
	letters := base64.NewEncoder(base64.RawURLEncoding, &packed)
	deflater, _ := flate.NewWriter(letters, flate.BestCompression) // the level is valid
	json.NewEncoder(deflater).Encode(s)                            // and writing to memory cannot fail
	deflater.Close()
	letters.Close()
	return suspendPrefix + packed.String()
}

var errUnreadable = errors.New("the work that the course site has for you is damaged, or comes from a newer Clew. It is left as it is")

// unpack returns the zero snapshot for no data.
func unpack(data string) (s snapshot, err error) {
	if data == "" {
		return s, nil
	}
	packed, isKnown := strings.CutPrefix(data, suspendPrefix)
	if !isKnown || len(data) > MaxSuspendData {
		return s, errUnreadable
	}
	letters := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed))
	text, err := io.ReadAll(flate.NewReader(letters))
	if err != nil || json.Unmarshal(text, &s) != nil {
		return snapshot{}, errUnreadable
	}
	return s, nil
}
