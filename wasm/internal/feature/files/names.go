// Package files is the rules of opening and saving: what files are called, what goes into them, and what is said of them.
package files

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"clew/maze/settings"
	"clew/maze/shape"
)

// IsScript reports whether a file's name says that it holds a student's code.
func IsScript(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".js" || ending == ".py"
}

// Name returns the start of a saved file's name, such as "maze-hex-8x5". subject is what it shows.
func Name(subject string, l *shape.Layout) string {
	return fmt.Sprintf("%s-%s-%s", subject, l.Shape.Name, settings.SizeText(l.Shape, l.Size))
}

// AtStep returns the name of a file that shows one step.
func AtStep(name string, step int) string { return fmt.Sprintf("%s-step-%d", name, step) }

// SolvedPictureName returns the name of an opened picture with its route drawn on.
func SolvedPictureName(opened string) string {
	stem := strings.TrimSuffix(opened, path.Ext(opened))
	return cmp.Or(stem, "maze") + "-solved.png"
}
