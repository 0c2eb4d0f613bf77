package submission

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"clew/maze"
)

// Gather sorts files by student.
func Gather(files []File, pace maze.Pace) []Submission {
	g := gathering{byPlatform: map[string][]labelled{}, pace: pace}
	g.addClass(treeOf(slices.DeleteFunc(slices.Clone(files), isFeedback)))
	var class []Submission
	for _, key := range g.platformKeys {
		g.pause()
		class = append(class, fromPlatform(g.byPlatform[key]))
	}
	class = append(class, g.others...)
	// Two folders of one name, in different places, are two students.
	taken := map[string]bool{}
	for i, s := range class {
		if taken[s.Key] {
			class[i].Key += " " + s.Origin
		}
		taken[s.Key] = true
	}
	return class
}

type gathering struct {
	platformKeys []string
	byPlatform   map[string][]labelled
	others       []Submission
	pace         maze.Pace
}

func (g *gathering) pause() {
	if g.pace != nil {
		g.pace()
	}
}

// addClass adds the students in a folder. Each is what a platform labelled, a folder or a zip, or loose files.
func (g *gathering) addClass(class *entry) {
	var folders, loose []*entry
	for _, e := range class.entries {
		g.pause()
		l, isLabelled := e.labelIn(class)
		switch {
		case isLabelled:
			g.addLabelled(labelled{l, e, e.name})
		case !e.isFolder():
			loose = append(loose, e)
		case e.holdsClass(e.isAloneIn(class)):
			g.addClass(e)
		default:
			folders = append(folders, e)
		}
	}
	g.others = slices.Concat(g.others, fromFolders(folders), fromLooseFiles(loose))
}

func (g *gathering) addLabelled(e labelled) {
	key := string(e.platform) + " " + e.id
	if e.platform == Blackboard {
		key = e.prefix
	}
	if g.byPlatform[key] == nil {
		g.platformKeys = append(g.platformKeys, key)
	}
	g.byPlatform[key] = append(g.byPlatform[key], e)
}

// labelIn returns what a platform says of an entry. A course's zip, such as CS_101_2026_Maze.zip, looks like a student's from Canvas.
func (e *entry) labelIn(class *entry) (l label, found bool) {
	l, found = labelOf(e.name)
	if !found || l.platform != Canvas {
		return l, found
	}
	isLowerCase := l.name == strings.ToLower(l.name)
	if !e.isFolder() {
		return l, isLowerCase || !isZip(e.name)
	}
	wasChosenAlone := e.path == e.name && e.isAloneIn(class)
	return l, isZip(e.name) && isLowerCase && !e.holdsClass(wasChosenAlone)
}

func (e *entry) isAloneIn(class *entry) bool {
	return !slices.ContainsFunc(class.entries, func(other *entry) bool {
		return other != e && (other.isFolder() || CommentIn(other.name) != "")
	})
}

// holdsClass tells a folder of students from a student's folder.
func (e *entry) holdsClass(isAlone bool) bool {
	const fewestRivals = 3 // one student may well keep two solvers
	isProject := slices.ContainsFunc(e.entries, func(inner *entry) bool {
		return inner.name == "src" || CommentIn(inner.name) != "" && personIn(inner.stem()) == ""
	})
	return isAlone && !isProject || e.holdsLabels() || len(e.statedNames()) > 1 || e.rivals() >= fewestRivals
}

// holdsLabels asks for two from Canvas, whose pattern a student's "lab_1_2_maze.py" fits too.
func (e *entry) holdsLabels() bool {
	canvasIDs := map[string]bool{}
	return e.has(func(inner *entry) bool {
		l, found := labelOf(inner.name)
		if inner == e || !found {
			return false
		}
		canvasIDs[l.name+" "+l.id] = true
		return l.platform != Canvas || len(canvasIDs) > 1
	})
}

// statedNames returns the different names in the hand-ins in an entry.
func (e *entry) statedNames() (names []string) {
	for _, f := range e.filesAs("") {
		name := statedName(f)
		if name != "" && !slices.ContainsFunc(names, func(known string) bool { return strings.EqualFold(known, name) }) {
			names = append(names, name)
		}
	}
	return names
}

// rivals counts the entries that have a person's name, and each have the same function.
func (e *entry) rivals() (most int) {
	for _, function := range []string{"generate", "solve", "main"} {
		n := 0
		for _, inner := range e.entries {
			if personIn(inner.stem()) != "" && inner.has(func(file *entry) bool { return file.mentions(function) }) {
				n++
			}
		}
		most = max(most, n)
	}
	return most
}

// fromFolders makes a student of each folder. Cloned repositories are "assignment-username".
func fromFolders(folders []*entry) (class []Submission) {
	assignment := sharedPrefix(folders)
	for _, folder := range folders {
		s := Submission{Key: nameKey(folder.stem()), Name: CleanName(folder.stem()), Origin: folder.path, Files: tidy(folder.filesAs(""), false)}
		if assignment != "" {
			s.ID = CleanName(strings.TrimPrefix(folder.stem(), assignment))
			s.Name = s.ID
		} else if stated := folder.statedNames(); len(stated) > 0 {
			s.Name = stated[0]
		}
		if personIn(folder.stem()) == "" {
			s.Key += " " + s.Digest() // the next "solution.zip" is someone else's
		}
		class = append(class, s)
	}
	return class
}

// sharedPrefix returns what the names of several folders all begin with, up to a hyphen.
func sharedPrefix(folders []*entry) string {
	if len(folders) < 2 {
		return ""
	}
	prefix := folders[0].stem()
	for _, folder := range folders {
		for prefix != "" && (!strings.HasPrefix(folder.stem(), prefix) || folder.stem() == prefix) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return prefix[:strings.LastIndex(prefix, "-")+1]
}

// fromLooseFiles makes a student of each name, in a header or else in a file's own. A helper goes with the files that import it.
func fromLooseFiles(loose []*entry) (class []Submission) {
	helpers := helpersAmong(loose)
	isHelper := map[*entry]bool{}
	for _, imported := range helpers {
		for _, helper := range imported {
			isHelper[helper] = true
		}
	}
	places := map[string]int{}
	for _, e := range loose {
		name := cmp.Or(statedName(*e.file), CleanName(personIn(e.stem())))
		isPaperwork := name == "" && CommentIn(e.name) == "" && len(loose) > 1 || isTeachers(e.name)
		if isHelper[e] || isPaperwork {
			continue
		}
		key := nameKey(name)
		if _, known := places[key]; !known {
			places[key] = len(class)
			class = append(class, Submission{Key: key, Name: name, Origin: e.path, IsLoose: true})
		}
		s := &class[places[key]]
		for _, own := range withHelpers(e, helpers) {
			s.Files = append(s.Files, own.filesAs(own.name)...)
		}
	}
	for i := range class {
		s := &class[i]
		s.Files = tidy(s.Files, false)
		if s.Name == "" {
			s.Name, s.Key = CleanName(path.Base(s.Origin)), s.Digest() // the next "solve.js" is someone else's
		}
	}
	return class
}

func isTeachers(name string) bool { return strings.EqualFold(Stem(name), "readme") || IsSheet(name) }

// IsSheet reports whether a file's name is a spreadsheet's.
func IsSheet(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx", ".ods"}, strings.ToLower(path.Ext(name)))
}

// helpersAmong returns the files that each imports. One with a generator or a solver is a student's own, even a student called Math.
func helpersAmong(loose []*entry) map[*entry][]*entry {
	byStem := map[string]*entry{}
	for _, e := range loose {
		if CommentIn(e.name) != "" && !e.mentions("generate") && !e.mentions("solve") {
			byStem[e.stem()] = e
		}
	}
	helpers := map[*entry][]*entry{}
	for _, e := range loose {
		for _, name := range importedNames(*e.file) {
			if helper := byStem[name]; helper != nil && helper != e {
				helpers[e] = append(helpers[e], helper)
			}
		}
	}
	return helpers
}

func withHelpers(main *entry, helpers map[*entry][]*entry) []*entry {
	all := []*entry{main}
	for i := 0; i < len(all); i++ {
		for _, helper := range helpers[all[i]] {
			if !slices.Contains(all, helper) {
				all = append(all, helper)
			}
		}
	}
	return all
}

func nameKey(name string) string { return "name " + strings.ToLower(CleanName(name)) }
