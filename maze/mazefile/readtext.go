package mazefile

import "bytes"

// readText reads any file that is not a picture or binary.
func (r *reader) readText(text []byte) error {
	if len(text) == 0 {
		return &Error{Line: 1, Cause: "the file is empty"}
	}
	isObject := savedStart(text) >= 0
	if isObject && (bytes.Contains(text, []byte(`"clew"`)) || bytes.Contains(text, []byte(`"passages"`))) {
		return r.readSaved(bytes.NewReader(text))
	}
	if IsDrawing(text) {
		return &Error{Line: 1, Cause: "this SVG drawing holds no maze saved by Clew, and only a browser can draw it; open it in the page, or export it as a PNG"}
	}
	text, hiddenMud := cutHiddenMud(text)
	if err := r.checkAmount(text); err != nil {
		return err
	}
	if err := r.splitLines(text); err != nil {
		return err
	}
	r.dropCommentMarks()
	array, err := r.takeFromSource()
	switch {
	case err != nil:
	case array != nil:
		err = r.readRows(array)
	case isObject && !r.inSource:
		return r.readSaved(bytes.NewReader(text)) // which says what it lacks
	default:
		err = r.readLines()
	}
	if err == nil {
		r.layHiddenMud(hiddenMud)
		r.checkSteps()
		r.reportLeftOut()
	}
	return err
}

// readLines tries the forms, from the most distinctive to the least.
func (r *reader) readLines() error {
	for _, form := range [...]func() (bool, error){r.readMovingAI, r.readWallList, r.readHexDigits} {
		if matched, err := form(); matched {
			return err
		}
	}
	r.markTitles()
	if err := r.chooseMaze(); err != nil {
		return err
	}
	r.takeSteps()
	for _, form := range [...]func() (bool, error){r.readThin, r.readUnderscores} {
		if matched, err := form(); matched {
			return err
		}
	}
	return r.readTiles()
}
