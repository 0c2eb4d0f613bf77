package scorm

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"clew/maze/settings"
	"clew/wasm/internal/model/activity"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
)

var exercise = activity.Activity{Kind: activity.Check, ID: "week 3", Title: "Week 3", Start: settings.Settings{}.With(settings.Seed, "a")}

// A site is a strict course site, for one student. It forgets whatever was not committed.
type site struct {
	saved, pending map[string]string
	// failing is the error for each element, or for "commit".
	failing map[string]error
}

func newSite() *site { return &site{saved: map[string]string{}, failing: map[string]error{}} }

func (s *site) Get(element string) (string, error) {
	if err := s.failing[element]; err != nil {
		return "", err
	}
	return s.pending[element], nil
}

func (s *site) Set(element, value string) error {
	if len(value) > 4096 {
		return ErrRefused
	}
	if s.failing[element] == nil {
		s.pending[element] = value
	}
	return s.failing[element]
}

func (s *site) Commit() error {
	if s.failing["commit"] == nil {
		maps.Copy(s.saved, s.pending)
	}
	return s.failing["commit"]
}

func (s *site) Finish() {}

// A computer has one student's library. Like Code, it sets aside any other version of the work that it meets.
type computer struct {
	*library.Library
	*Session
	news     string
	setAside []string
	now      time.Time
}

func newComputer() *computer {
	c := &computer{Library: library.New(nil, library.Entries{}), now: time.UnixMilli(1e12)}
	c.AddMerger(func(other storage.Store) []string {
		if work := other.Get("work"); work != "" && c.Get("work") != "" && work != c.Get("work") {
			c.setAside = append(c.setAside, work)
			c.KeepWork(library.Work{ID: library.IDOf("", work), Text: work})
		}
		return nil
	})
	return c
}

func (c *computer) visit(s *site) *computer {
	s.pending = maps.Clone(s.saved)
	c.Session, c.news = Open(exercise, s, c.Library)
	c.write(c.Get("work"))
	return c
}

func (c *computer) write(work string) {
	c.Set("work", work)
	c.NoteProgress(activity.Progress{Keys: []string{"work"}}, c.now)
	c.Send()
}

func (c *computer) score(score, outOf int) {
	c.NoteResult(activity.Result{Activity: exercise, Score: score, OutOf: outOf})
	c.Send()
}

func (c *computer) mustSay(t *testing.T, part string) {
	t.Helper()
	if said := c.news + c.Status().Text; !strings.Contains(said, part) {
		t.Errorf("the student is told %q, and not %q", said, part)
	}
}

// noise does not pack.
func noise(length int) string {
	random, text := rand.New(rand.NewPCG(1, 2)), make([]byte, length)
	for i := range text {
		text[i] = byte('0' + random.IntN(75))
	}
	return string(text)
}

func TestTheBestScoreIsReported(t *testing.T) {
	s := newSite()
	c := newComputer().visit(s)
	expect := func(score, status string) {
		t.Helper()
		if s.saved[rawScore] != score || s.saved[lessonStatus] != status || s.saved[exit] != "suspend" {
			t.Errorf("the site has %q, want %s and %s", s.saved, score, status)
		}
	}
	expect("", "incomplete")
	c.score(0, 29)
	expect("0", "incomplete")
	c.score(999, 1000)
	c.score(3, 29)
	expect("99", "incomplete")

	c = newComputer().visit(s)
	c.score(1, 2)
	c.NoteResult(activity.Result{Activity: activity.Activity{Kind: activity.Check, ID: "another"}, Score: 1, OutOf: 1})
	c.Send()
	expect("99", "incomplete")
	c.score(29, 29)
	newComputer().visit(s).mustSay(t, "Best score: 100%, sent")
	expect("100", "passed")
}

func TestAScoreThatCouldNotBeReadIsNotLowered(t *testing.T) {
	s := newSite()
	s.saved[rawScore], s.failing[rawScore] = "87.50", ErrRefused
	c := newComputer().visit(s)
	c.mustSay(t, "Your best score is not known")
	c.score(87, 100)
	c.mustSay(t, "not sent")
	clear(s.failing)
	c.Send()
	if s.saved[rawScore] != "87.50" {
		t.Errorf("the score is now %s", s.saved[rawScore])
	}
}

func TestWhatASiteMissesIsSentOnTheNextVisit(t *testing.T) {
	for _, failing := range []string{"commit", rawScore, lessonStatus} {
		s := newSite()
		c := newComputer().visit(s)
		s.failing[failing] = ErrGone
		c.write("mine")
		c.score(1, 2)
		c.mustSay(t, "50%, not sent. The course site is no longer answering")
		clear(s.failing)
		c.visit(s).mustSay(t, "50%, sent")
		if got := newComputer().visit(s).Get("work"); got != "mine" || s.saved[rawScore] != "50" {
			t.Errorf("after %s failed, the work is %q and the site has %q", failing, got, s.saved)
		}
	}
}

func TestASiteThatRefusesWorkStillGetsTheScore(t *testing.T) {
	s := newSite()
	c := newComputer().visit(s)
	s.failing[suspendData] = ErrRefused
	c.write("mine")
	c.score(1, 1)
	c.mustSay(t, "100%, sent to the course site. The course site has refused. The site does not have your latest work")
}

// visitBlind begins a visit in which the site's work cannot be read at first.
func (c *computer) visitBlind(t *testing.T, s *site, work string) *computer {
	t.Helper()
	s.failing[suspendData] = ErrRefused
	c.visit(s).write(work)
	c.mustSay(t, "any work that it has for you is not shown")
	if !c.Status().CanRetry {
		t.Error("there is no way to try again")
	}
	clear(s.failing)
	c.Send()
	return c
}

func TestWorkThatCouldNotBeReadIsTriedAgain(t *testing.T) {
	s := newSite()
	school := newComputer()
	for _, work := range []string{"first", "second"} {
		school.visitBlind(t, s, work)
		if got := newComputer().visit(s).Get("work"); got != work || school.Status().IsWarning {
			t.Errorf("the site has %q and not %q, and says %q", got, work, school.Status().Text)
		}
	}

	school.write("third")
	home := newComputer()
	home.now = school.now.Add(time.Hour)
	home.visitBlind(t, s, "begun again").write("begun again, and more")
	home.mustSay(t, "has other work of yours. Open this activity again")
	home.visit(s).mustSay(t, "the other is under Earlier work")
	if home.Get("work") != "third" || !slices.Contains(home.setAside, "begun again, and more") {
		t.Errorf("home has %q, and has set aside %q", home.Get("work"), home.setAside)
	}
}

func TestWorkTooLongStaysInTheBrowser(t *testing.T) {
	s := newSite()
	school := newComputer().visit(s)
	// Through the limit, a character at a time.
	fitted := ""
	for length := 3300; !school.Status().IsWarning; length++ {
		fitted = school.Get("work")
		school.write(noise(length))
	}
	school.mustSay(t, "too long for the course site. It stays in this browser")
	if used := len(s.saved[suspendData]); used < 4000 {
		t.Errorf("only %d characters are used", used)
	}
	long := school.Get("work")

	home := newComputer().visit(s)
	home.mustSay(t, "this is an earlier version")
	if home.Get("work") != fitted || school.visit(s).Get("work") != long || school.news != "" {
		t.Errorf("home has %d characters, and school %d and the news %q", len(home.Get("work")), len(school.Get("work")), school.news)
	}
	school.write("short again")
	if home.visit(s).Get("work") != "short again" || home.news != "" || school.Status().IsWarning {
		t.Errorf("home has %q and the news %q; school says %q", home.Get("work"), home.news, school.Status().Text)
	}
}

func TestMovingBetweenComputersLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, computers := newSite(), []*computer{newComputer(), newComputer(), newComputer()}
		computers[1].now = time.UnixMilli(5) // its clock is far behind
		latest, allSent := "", true
		for i := range 8 {
			c := rapid.SampledFrom(computers).Draw(t, "computer")
			before := c.Get("work")
			opened := c.visit(s).Get("work")
			if allSent && (opened != latest || c.news != "") {
				t.Fatalf("%q opened in place of %q, with the news %q", opened, latest, c.news)
			}
			if before != "" && opened != before && !slices.Contains(c.setAside, before) {
				t.Fatalf("%q is lost", before)
			}
			if rapid.IntRange(0, 5).Draw(t, "luck") == 5 {
				s.failing["commit"], allSent = ErrGone, false
			}
			latest = fmt.Sprint(i, rapid.String().Draw(t, "work"))
			c.write(latest)
			clear(s.failing)
		}
	})
}

// This is what version 1 stored. Every later release must open it.
func TestVersion1DataStillOpens(t *testing.T) {
	s := newSite()
	s.pending = map[string]string{suspendData: "clew1.qlZKVLJSMiysys3Ky7RIzjBPNFHSUSpRsjI0QAI6SgVKVkrFJakFtuZKOkqpSlbVSuX5RdlKVkqHVyrElBoYGCcrGMbkKdXWcgECAAD__w"}
	l := library.New(nil, library.Entries{"scorm.1.1qzmjni8ch7a4": `{"time":5,"place":"step=2","digest":"x","unsent":40}`})
	session, news := Open(exercise, s, l)
	session.Send()
	if l.Get("work") != "é < 1\n" || session.Place().Link() != "v=1&seed=a&step=7" || news != "" || s.saved[rawScore] != "40" {
		t.Errorf("the work is %q at %s, with the news %q, and the site has %q", l.Get("work"), session.Place().Link(), news, s.saved)
	}
}

func TestStrangeDataIsLeftAlone(t *testing.T) {
	whole := snapshot{Activity: digestOf(exercise), Time: 9, Entries: library.Entries{"work": noise(900)}}.pack()
	for _, data := range []string{whole[:255], "clew2.AAAA", "viewed=1,2|lesson=3"} {
		s := newSite()
		s.saved[suspendData] = data
		c := newComputer().visit(s)
		opened := c.Get("work")
		c.write("new")
		c.score(1, 2)
		c.mustSay(t, "50%, sent")
		c.mustSay(t, "is damaged, or comes from a newer Clew. It is left as it is. The site does not have your latest work")
		if opened != "" || s.saved[suspendData] != data || c.visit(s).Get("work") != "new" {
			t.Errorf("%q gave the work %q, and became %q", data, c.Get("work"), s.saved[suspendData])
		}
	}
}

func TestNames(t *testing.T) {
	for listed, want := range map[string]string{
		"Lovelace, Ada": "Ada Lovelace", " de  la Cruz,Inés M. ": "Inés M. de la Cruz", "李明": "李明", "Plato, ": "Plato", "": "", "Ray, Jr., Al": "Ray, Jr., Al",
	} {
		if got := spokenName(listed); got != want {
			t.Errorf("%q gives %q", listed, got)
		}
	}
}

func TestWorkOnAnEarlierPackageIsKeptInTheBrowser(t *testing.T) {
	s := newSite()
	s.saved[suspendData] = snapshot{Activity: "another", Time: 9, Entries: library.Entries{"work": "other"}}.pack()
	if got := newComputer().visit(s).Get("work"); got != "other" {
		t.Errorf("the work is %q", got)
	}
}

// Version 1 also stores when the site's work was last seen. Never change this.
func TestVersion1RecordKeepsEachField(t *testing.T) {
	l := library.New(nil, library.Entries{"scorm.1.1qzmjni8ch7a4": `{"time":5,"place":"step=2","digest":"x","held":3,"unsent":40}`})
	session, _ := Open(exercise, nil, l)
	if want := (record{Time: 5, Place: "step=2", Digest: "x", Held: 3, Unsent: 40}); session.record != want {
		t.Errorf("it opens as %+v", session.record)
	}
}
