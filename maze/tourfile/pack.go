package tourfile

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"strings"
)

// The tour setting is its version, a dot, and the tour's file: deflated, then in base64url.
// A deflated text marks its own end, so a link that was cut short is never taken for a shorter tour.
const packedVersion = "1."

// ErrDamaged is the error for a packed tour that cannot be read at all.
var ErrDamaged = errors.New("it is damaged or cut short, or comes from a newer Clew")

// Pack returns the value of the tour setting for a tour's Markdown.
func Pack(markdown string) string {
	var deflated bytes.Buffer
	w, _ := flate.NewWriter(&deflated, flate.BestCompression) // the level is valid, and a buffer never fails
	io.WriteString(w, markdown)
	w.Close()
	return packedVersion + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}

// Unpack returns the Markdown in the tour setting.
func Unpack(packed string) (markdown string, err error) {
	encoded, isKnown := strings.CutPrefix(packed, packedVersion)
	deflated, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || !isKnown {
		return "", ErrDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(deflated)), MostBytes+1))
	switch {
	case err != nil:
		return "", ErrDamaged
	case len(text) > MostBytes:
		return "", ErrTooLong
	}
	return string(text), nil
}
