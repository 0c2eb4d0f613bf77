package settings

import (
	"iter"
	"net/url"
	"strings"
)

// Settings text is encoded as by URLSearchParams. url.ParseQuery would lose the order of
// the pairs, and refuse the semicolons between goals.

// Pairs yields each name and value in settings text, unchecked. It also takes a
// whole address, in which # comes after ? and so wins.
func Pairs(text string) iter.Seq2[string, string] {
	if at := strings.IndexAny(text, "?#"); at >= 0 && !strings.Contains(text[:at], "=") {
		query, fragment, _ := strings.Cut(text[at:], "#")
		text = strings.TrimPrefix(query, "?") + "&" + fragment
	}
	return func(yield func(name, value string) bool) {
		for part := range strings.SplitSeq(text, "&") {
			name, value, _ := strings.Cut(part, "=")
			if strings.TrimSpace(name) != "" && !yield(unescape(name), unescape(value)) {
				return
			}
		}
	}
}

// escapeStrayPercents lets a % that begins no escape, as in a typed seed=100%, stand for itself.
func escapeStrayPercents(text string) string {
	parts := strings.Split(text, "%")
	for i := 1; i < len(parts); i++ {
		code := parts[i][:min(2, len(parts[i]))]
		if _, err := url.QueryUnescape("%" + code); err != nil {
			parts[i] = "25" + parts[i]
		}
	}
	return strings.Join(parts, "%")
}

func unescape(text string) string {
	plain, _ := url.QueryUnescape(escapeStrayPercents(text)) // no bad escape is left
	return strings.ToValidUTF8(plain, "\uFFFD")
}

// asBrowsersDo mends where url.QueryEscape differs from URLSearchParams. It also leaves
// commas alone, which read better in a link and decode the same.
var asBrowsersDo = strings.NewReplacer("%2A", "*", "~", "%7E", "%2C", ",")

func escape(text string) string { return asBrowsersDo.Replace(url.QueryEscape(text)) }
