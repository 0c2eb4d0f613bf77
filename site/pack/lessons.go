package pack

import (
	"fmt"
	"os"
	"strings"

	"clew/maze/poster"
	"clew/maze/settings"
	"clew/maze/tourfile"
)

// A lesson is a page of the site. One with a File is made from that tour, under site/lessons, and any other is a template there.
type lesson struct {
	Page, File   string
	Title, Intro string
	// Packed is the tour as a setting, and Href the address of its file.
	Packed, Href string
}

// lessons are in the order in which they are listed. People link to their pages, which so keep their names.
var lessons = []lesson{
	{Page: "lesson.html", File: "recursion.md"},
	{Page: "lesson-union-find.html", File: "union-find.md"},
	{Page: "lesson-search.html", File: "search.md"},
	{Page: "lesson-code.html", Title: "Write your own", Intro: "Finish a search, debug it backwards, and hand it in."},
}

const lessonList = "lessons.html"

func lessonPages() []string {
	pages := []string{lessonList}
	for _, l := range lessons {
		pages = append(pages, l.Page)
	}
	return pages
}

// lessonPage fills the gaps in a lesson, or in their list.
type lessonPage struct {
	page
	Lessons    []lesson
	Tour, Next lesson
}

// Figure returns the attributes and the poster of a <clew-maze>: all that comes between its name and its closing tag.
func (lessonPage) Figure(text string) (string, error) {
	s, err := settings.Parse(text)
	if err != nil {
		return "", err
	}
	picture, err := poster.Of(s, nil)
	return strings.TrimSpace(poster.Attributes(s)) + ">" + picture.Image(), err
}

func (b *builder) addLessons(r *Release, script []byte) (err error) {
	data := lessonPage{page: page{Head: iconLink(), Scripts: fmt.Sprintf(`<script src="%s" data-not-saved></script>`, r.addHashed("lesson", ".js", script))}}
	for _, l := range lessons {
		if l.File != "" {
			if l, err = b.readTour(r, l); err != nil {
				return fmt.Errorf("%s: %w", l.File, err)
			}
		}
		data.Lessons = append(data.Lessons, l)
	}
	for i, name := range lessonPages() {
		template := name
		if i > 0 && lessons[i-1].File != "" {
			template, data.Tour, data.Next = "tour.html", data.Lessons[i-1], data.Lessons[i%len(lessons)]
		}
		data.Name = name
		r.Site[name], err = b.render(data, "lessons/frame.html", "lessons/"+template)
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) readTour(r *Release, l lesson) (lesson, error) {
	file, err := os.ReadFile(b.path("lessons/" + l.File))
	if err != nil {
		return l, err
	}
	tour, err := tourfile.Parse(string(file))
	if err != nil {
		return l, err
	}
	l.Title, l.Intro, l.Packed = tour.Title, tour.Intro, tourfile.Pack(tour.Markdown())
	l.Href = r.addHashed(strings.TrimSuffix(l.File, ".md"), ".md", file)
	return l, nil
}
