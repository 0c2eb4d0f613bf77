package submission

import (
	"path"
	"slices"
	"strconv"
	"strings"
)

// cutCopyNumber undoes what a browser does to a name that is taken, "Main (1).java", and what Canvas does: "Main-1.java".
func cutCopyNumber(name string, fromCanvas bool) (original string, number int) {
	ending := path.Ext(name)
	stem := strings.TrimSuffix(name, ending)
	before, digits := cutLast(stem, "-")
	if inBrackets, found := strings.CutSuffix(stem, ")"); found {
		before, digits = cutLast(inBrackets, "(")
	} else if !fromCanvas {
		return name, 0
	}
	number, err := strconv.Atoi(digits)
	if err != nil || before == "" {
		return name, 0
	}
	return strings.TrimSpace(before) + ending, number
}

// tidy gives copies their own names back, so that imports and compilers find them, and keeps the latest of each.
func tidy(files []File, fromCanvas bool) []File {
	slices.SortStableFunc(files, func(a, b File) int {
		_, first := cutCopyNumber(a.Path, fromCanvas)
		_, second := cutCopyNumber(b.Path, fromCanvas)
		return first - second
	})
	for i, f := range files {
		original, _ := cutCopyNumber(f.Path, fromCanvas)
		if original == f.Path {
			continue
		}
		// Two of Clew's own hand-ins may hold a half each.
		isNeededAsItIs := statedName(f) != "" || slices.ContainsFunc(files, func(other File) bool { return Imports(other, f) })
		if !isNeededAsItIs {
			files[i].Path = original
		}
	}
	return withLatest(files)
}
