package tourfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/maze/settings"
	"clew/maze/words"
)

// ErrTooLong refuses a file of more than [MostBytes].
var ErrTooLong = errors.New("a tour holds at most " + words.Bytes(MostBytes))

// Is reports whether the first bytes of a file are those of a tour.
func Is(head []byte) bool {
	const firstLines = 8 << 10
	hasHeading := false
	return slices.ContainsFunc(linesOf(string(head[:min(len(head), firstLines)])), func(line string) bool {
		level, text := heading(line)
		hasHeading = hasHeading || level > 0 && text != ""
		_, isMarked := version(line)
		return isMarked || hasHeading && isSettings(line)
	})
}

// A reader takes a file a line at a time.
type reader struct {
	tour Tour
	line int
	// stop is the one being read, or nil before the first. The lines are those of its heading and its first answer.
	stop                     *Stop
	headingLine, answersLine int
	point                    string
	// prose is the text since the last heading or answer.
	prose     []string
	code      fence
	fenceLine int
}

// Parse reads a tour's Markdown. A fault of its text is an [*Error]; [Tour.Check] finds those of its mazes.
func Parse(text string) (*Tour, error) {
	if len(text) > MostBytes {
		return nil, ErrTooLong
	}
	var r reader
	for _, line := range linesOf(text) {
		r.line++
		if err := r.read(strings.TrimRightFunc(line, unicode.IsSpace)); err != nil {
			return nil, err
		}
	}
	if r.code.open != "" {
		return nil, errorAt(r.fenceLine, "this block of code has no "+r.code.open+" to end it")
	}
	if r.stop == nil {
		return nil, errorAt(1, "the tour has no stop. Begin each with a heading such as “## First stop”")
	}
	if err := r.endStop(); err != nil {
		return nil, err
	}
	return &r.tour, nil
}

func (r *reader) read(line string) error {
	if !utf8.ValidString(line) {
		return errorAt(r.line, "this is not UTF-8 text. Save the file again as UTF-8")
	}
	if r.code.open == "" {
		r.fenceLine = r.line
	}
	if r.code.covers(line) {
		r.prose = append(r.prose, line)
		return nil
	}
	number, isMarked := version(line)
	level, title := heading(line)
	answer, isAnswer := task(line)
	settingsText, namesSettings := field(line, "settings")
	places, namesPoint := field(line, "point")
	beforeCaption := r.stop != nil && r.stop.Answers == nil && r.prose == nil
	switch {
	case isMarked && number != "" && number != "1":
		return errorAt(r.line, "this tour is of version "+words.Quote(number)+", so it needs a newer Clew")
	case isMarked:
	case level == 1 && r.stop == nil && r.tour.Title == "":
		r.tour.Title = title
	case level == 2:
		return r.beginStop(title)
	case isSettings(line), namesSettings && beforeCaption:
		return r.readSettings(settingsIn(settingsText))
	case isPoint(line) && r.stop != nil, namesPoint && beforeCaption:
		return r.readPoint(placesIn(places))
	case isAnswer && r.stop != nil:
		return r.addAnswer(answer)
	case trim(line) != "" || r.prose != nil:
		r.prose = append(r.prose, line)
	}
	return nil
}

func (r *reader) takeProse() string {
	text := strings.TrimRight(strings.Join(r.prose, "\n"), "\n")
	r.prose = nil
	return text
}

func (r *reader) beginStop(title string) error {
	if r.stop == nil {
		r.tour.Intro = r.takeProse()
	} else if err := r.endStop(); err != nil {
		return err
	}
	if len(r.tour.Stops) == MostStops {
		return errorAt(r.line, fmt.Sprintf("a tour has at most %d stops", MostStops))
	}
	r.stop, r.headingLine, r.point = &Stop{Heading: title}, r.line, ""
	return nil
}

func (r *reader) readSettings(text string) error {
	if r.stop == nil || r.stop.settingsLine != 0 {
		return errorAt(r.line, "these settings need a stop of their own. Put a heading such as “## Next stop” above them")
	}
	if !strings.Contains(text, "=") {
		return errorAt(r.line, "“settings:” takes a link, or text such as gen=kruskal&step=9")
	}
	s, err := settings.Parse(text)
	if err == nil {
		s, err = Moment(s)
	}
	if err != nil {
		return &Error{r.line, err}
	}
	r.stop.Settings, r.stop.settingsLine = s, r.line
	return nil
}

func (r *reader) readPoint(places string) error {
	s, err := settings.Settings{}.Set(settings.Point, strings.Trim(r.point+";"+places, ";"))
	if err != nil {
		return &Error{r.line, err}
	}
	r.point, r.stop.pointLine = s.Get(settings.Point), r.line
	return nil
}

func (r *reader) addAnswer(answer Answer) error {
	switch {
	case r.stop.Answers == nil:
		r.stop.Caption, r.answersLine = r.takeProse(), r.line
	case len(r.stop.Answers) == MostAnswers:
		return errorAt(r.line, fmt.Sprintf("a question has at most %d answers", MostAnswers))
	default:
		r.takeAnswersReason()
	}
	if r.prose != nil {
		return errorAt(r.line, "a stop has one question. Begin another stop for a second, or indent the text above to make it an answer's reason")
	}
	r.stop.Answers = append(r.stop.Answers, answer)
	return nil
}

// takeAnswersReason gives the last answer the indented lines under it.
func (r *reader) takeAnswersReason() {
	var reason []string
	for len(r.prose) > 0 && (r.prose[0] == "" || r.prose[0] != strings.TrimLeftFunc(r.prose[0], unicode.IsSpace)) {
		reason, r.prose = append(reason, r.prose[0]), r.prose[1:]
	}
	if len(r.prose) == 0 {
		r.prose = nil
	}
	r.stop.Answers[len(r.stop.Answers)-1].Reason = oneLine(strings.Join(reason, " "))
}

func (r *reader) endStop() error {
	stop := r.stop
	if stop.Answers == nil {
		stop.Caption = r.takeProse()
	} else {
		r.takeAnswersReason()
		stop.Reason = r.takeProse()
	}
	switch {
	case stop.settingsLine == 0:
		return errorAt(r.headingLine, "this stop has no settings. Put a line such as “settings: gen=kruskal&step=9” under its heading")
	case stop.Answers != nil && stop.RightAnswer() < 0:
		return errorAt(r.answersLine, "this question has no right answer. Mark one with [x]")
	}
	if r.point != "" {
		stop.Settings = stop.Settings.With(settings.Point, r.point)
	}
	r.tour.Stops = append(r.tour.Stops, *stop)
	return nil
}
