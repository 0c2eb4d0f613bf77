package exercise

import (
	"encoding/base64"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"clew/maze/textfile"
	"clew/maze/verdict"
)

// The exercise setting is fields with dots between. Texts are in base64url.
//
//	2.EXAMPLE.BRIEFKIND.GENWEIGHT.SOLVEWEIGHT.TITLE.BRIEF.GENSTARTER.SOLVESTARTER[.MAZE...].end
//	1.ROLE.EXAMPLE.TITLE.BRIEF.STARTER.end
//
// Without the last mark, a link that was cut short would open with half its starter.
const endMark = ".end"

// ErrDamaged is the error for an exercise that cannot be read at all.
var ErrDamaged = errors.New("it is damaged or cut short, or comes from a newer Clew")

// Pack returns the value of the exercise setting.
func (e Exercise) Pack() string {
	fields := []string{"2", "hidden", "markdown", strconv.Itoa(e.Weights[verdict.Generator]), strconv.Itoa(e.Weights[verdict.Solver])}
	if e.ShowsExample {
		fields[1] = "shown"
	}
	if e.PlainBrief {
		fields[2] = "plain"
	}
	var starters [2]string
	for _, role := range e.Roles() {
		starters[role] = e.Starters[role]
	}
	for _, text := range slices.Concat([]string{e.Title, e.Brief}, starters[:], e.Mazes) {
		fields = append(fields, base64.RawURLEncoding.EncodeToString([]byte(text)))
	}
	return strings.Join(fields, ".") + endMark
}

// Unpack reads the exercise setting. One that fails [Exercise.Check] is returned with that error.
func Unpack(packed string) (e Exercise, err error) {
	body, isWhole := strings.CutSuffix(packed, endMark)
	switch fields := strings.Split(body, "."); {
	case isWhole && fields[0] == "1" && len(fields) == 6:
		e, err = unpackVersion1(fields)
	case isWhole && fields[0] == "2" && len(fields) >= 9:
		e, err = unpackVersion2(fields)
	default:
		err = ErrDamaged
	}
	if err != nil {
		return Exercise{}, ErrDamaged
	}
	return e, e.Check()
}

func unpackVersion1(fields []string) (e Exercise, err error) {
	role, known := verdict.RoleNamed(fields[1])
	texts, err := decode(fields[3:])
	if err != nil || !known {
		return e, ErrDamaged
	}
	e = Exercise{Title: texts[0], Brief: texts[1], PlainBrief: true, ShowsExample: fields[2] == "shown"}
	e.Weights[role], e.Starters[role] = 1, texts[2]
	return e, nil
}

func unpackVersion2(fields []string) (e Exercise, err error) {
	texts, err := decode(fields[5:])
	if err != nil {
		return e, err
	}
	e = Exercise{Title: texts[0], Brief: texts[1], PlainBrief: fields[2] == "plain", ShowsExample: fields[1] == "shown", Starters: [2]string(texts[2:4])}
	e.Mazes = append(e.Mazes, texts[4:]...)
	for role := range e.Weights {
		e.Weights[role], err = strconv.Atoi(fields[3+role])
		if err != nil {
			return e, err
		}
	}
	return e, nil
}

func decode(fields []string) (texts []string, err error) {
	for _, field := range fields {
		text, err := base64.RawURLEncoding.DecodeString(field)
		if err != nil || !utf8.Valid(text) {
			return nil, ErrDamaged
		}
		texts = append(texts, textfile.NormaliseNewlines(string(text)))
	}
	return texts, nil
}
