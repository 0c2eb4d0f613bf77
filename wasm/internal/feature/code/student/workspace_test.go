package student

import (
	"strconv"
	"strings"
	"testing"

	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/model/storage"
)

// These are what version 1 stored and downloaded. Every later release must open them.
func TestVersion1WorkStillOpens(t *testing.T) {
	store := storage.Memory{
		"code.1.gen.mine": "my generator", "code.1.solve.mine": "my solver", "code.1.solve.example": "my example",
		"code.1.gen.last-shared": "theirs", "code.1.gen.378319650-505089509": "theirs, edited",
	}
	for key, text := range store {
		store[key] = ":" + text
	}
	d := NewWorkspace(store)
	if got := d.Code(); got != (Code{"my generator", "my solver"}) {
		t.Errorf("the student's own code is %q", got)
	}
	follow(t, d, "view=code", Code{"theirs, edited"})
	d.Open(d.Drafts(verdict.Solver)[Example])
	if got := d.Code(); got != (Code{"theirs, edited", "my example"}) || d.Draft(verdict.Generator).Original != "theirs" {
		t.Errorf("the edits to other code are %q", got)
	}
	const file = "// ===== Clew generator, version 1 =====\ng();\n\n// ===== Clew solver =====\ns();\n"
	if got, err := ReadFile(file); got != (Code{"g();\n", "s();\n"}) {
		t.Errorf("the file gives %q, %v", got, err)
	}
}

func parse(t *testing.T, text string) settings.Settings {
	s, err := settings.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// follow opens a link with some code in it.
func follow(t *testing.T, w *Workspace, text string, code Code) *Programs {
	p, err := w.Prepare(Request{Settings: parse(t, text).With(settings.Code, code.Pack()), FromLink: true, Afresh: true}, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Commit()
	return p
}

func visit(t *testing.T, store storage.Store, generator string) *Workspace {
	w := NewWorkspace(store)
	follow(t, w, "view=code", Code{generator})
	return w
}

func typeIn(w *Workspace, role verdict.Role, text string) { w.Edit(w.Draft(role), text) }

func TestNothingOverwritesTheStudentsOwn(t *testing.T) {
	store := storage.Memory{}
	w := NewWorkspace(store)
	typeIn(w, verdict.Generator, "mine")
	w.Open(w.Drafts(verdict.Generator)[Example])
	typeIn(w, verdict.Generator, "my example")
	follow(t, w, "", Code{"theirs"})
	typeIn(w, verdict.Generator, "theirs, edited")
	w.SetFromPage(verdict.Generator, "the page's", JavaScript)
	typeIn(w, verdict.Generator, "the page's, edited")
	if got := NewWorkspace(store).Code(); got != (Code{"mine", scriptSkeletons[verdict.Solver]}) {
		t.Errorf("the next visit has %q", got)
	}
}

func TestSharedCodeWaitsUnlessItIsTheStudentsOwn(t *testing.T) {
	w := NewWorkspace(storage.Memory{})
	waits := func(source string) bool {
		return follow(t, w, "solve=custom", Code{verdict.Solver: source}).NeedingConsent() != nil
	}
	typeIn(w, verdict.Solver, "mine")
	if waits("mine") || w.Draft(verdict.Solver).Origin != Mine {
		t.Error("the student's own link was taken for someone else's")
	}
	waits("theirs")
	typeIn(w, verdict.Solver, "theirs, edited")
	if !waits("theirs, edited") {
		t.Error("editing counted as a click")
	}
	w.Allow(w.Consent())
	if waits("theirs, edited") {
		t.Error("still waiting after a click")
	}
	if !waits("another") {
		t.Error("one click allowed a second link")
	}
}

func TestEditsToEachExerciseComeBackWithAnyOfItsLinks(t *testing.T) {
	store := storage.Memory{}
	typeIn(visit(t, store, "starter"), verdict.Generator, "first go")
	typeIn(visit(t, store, "another starter"), verdict.Generator, "another go")
	typeIn(visit(t, store, "first go"), verdict.Generator, "second go") // after a reload
	for _, link := range []string{"starter", "first go", "second go"} {
		if d := visit(t, store, link).Draft(verdict.Generator); d.Text != "second go" || d.Original != "starter" || !d.NeedsConsent {
			t.Errorf("the link with %q gives %+v", link, d)
		}
	}
	if text := visit(t, store, "another starter").Draft(verdict.Generator).Text; text != "another go" {
		t.Errorf("the other exercise shows %q", text)
	}
}

func TestABookmarkOfOwnCodeIsNotAStrangers(t *testing.T) {
	store := storage.Memory{}
	w := NewWorkspace(store)
	for i := range 1000 {
		typeIn(w, verdict.Generator, "version "+strconv.Itoa(i))
	}
	w = visit(t, store, "version 3")
	if d := w.Draft(verdict.Generator); d.Origin != Earlier || d.NeedsConsent || d.Text != "version 3" || w.Mine(verdict.Generator).Text != "version 999" {
		t.Errorf("%+v", d)
	}
	typeIn(w, verdict.Generator, "a branch")
	if d := visit(t, store, "a branch").Draft(verdict.Generator); d.Origin != Earlier || d.Original != "version 3" {
		t.Errorf("after a reload: %+v", d)
	}
}

func TestALinkCarriesOnlyWhatIsSeen(t *testing.T) {
	w := NewWorkspace(storage.Memory{})
	expect := func(text string, want Code) {
		t.Helper()
		if got, _ := Unpack(w.AddTo(parse(t, text)).Get(settings.Code)); got != want {
			t.Errorf("%s carries %q, want %q", text, got, want)
		}
	}
	typeIn(w, verdict.Generator, "starter")
	typeIn(w, verdict.Solver, "model answer")
	expect("view=code&gen=custom", Code{"starter"})
	expect("view=print&solve=custom", Code{})
	expect("view=race&race=bfs,custom", Code{verdict.Solver: "model answer"})
	expect("view=race&race=prim,kruskal&gen=custom&solve=custom", Code{})
	w.Open(w.Drafts(verdict.Generator)[Example])
	expect("view=code", Code{"starter"})
	w.Allow(w.ConsentToOpen())
	expect("view=code&gen=custom", Code{scriptExamples[verdict.Generator]})

	follow(t, w, "view=code", Code{"their generator", "their solver"})
	expect("view=code", Code{"their generator", "their solver"})
	expect("gen=kruskal", Code{})
	follow(t, w, "view=code", Code{"a third"})
	expect("view=code&solve=custom", Code{"a third", "model answer"})
}

func TestARequestThatIsNotShownChangesNothing(t *testing.T) {
	w := NewWorkspace(storage.Memory{})
	p, err := w.Prepare(Request{Settings: parse(t, "code="+Code{"theirs"}.Pack())}, nil)
	if err != nil || !p.Arrived || w.Code() != scriptSkeletons || len(w.Drafts(verdict.Generator)) != 2 {
		t.Errorf("%v, and the editors hold %q", err, w.Code())
	}
}

func TestConsentCountsOnlyOnceItsRequestIsShown(t *testing.T) {
	w := NewWorkspace(storage.Memory{})
	shown := follow(t, w, "view=code&gen=custom", Code{"theirs"})
	prepare := func(text string, consent *Consent, before *Programs) (*Programs, error) {
		return w.Prepare(Request{Settings: parse(t, "view=code&gen=custom&"+text), Consent: consent}, before)
	}
	if _, err := prepare("size=1000", w.ConsentToOpen(), shown); err == nil {
		t.Fatal("a million cells were not refused")
	}
	pressed, _ := prepare("", w.ConsentToOpen(), shown)
	if pressed.NeedingConsent() != nil || pressed.GeneratorID() == shown.GeneratorID() {
		t.Error("the press does not run the code")
	}
	if later, _ := prepare("speed=5", nil, shown); later.NeedingConsent() == nil || later.GeneratorID() != shown.GeneratorID() {
		t.Error("a press that was refused or cancelled has let the code run")
	}
	if link, _ := prepare("code="+Code{"another"}.Pack(), nil, pressed); link.NeedingConsent() == nil {
		t.Error("other code took over the press")
	}
	successor, _ := prepare("size=9", nil, pressed)
	successor.Commit()
	if successor.NeedingConsent() != nil || w.Draft(verdict.Generator).NeedsConsent {
		t.Error("a request that took the place of the press has lost it")
	}
}

func TestHalfTypedCodeDoesNotReplaceTheMaze(t *testing.T) {
	w := NewWorkspace(storage.Memory{})
	shown := follow(t, w, "gen=custom", Code{})
	typeIn(w, verdict.Generator, "function gen")
	for afresh, same := range map[bool]bool{false: true, true: false} {
		p, _ := w.Prepare(Request{Settings: parse(t, "gen=custom&speed=5"), Afresh: afresh}, shown)
		if (p.GeneratorID() == shown.GeneratorID()) != same {
			t.Errorf("afresh: %v gives the generator %q", afresh, p.GeneratorID())
		}
	}
}

func TestDraftsFollowAnotherTab(t *testing.T) {
	store := storage.Memory{}
	one, two := NewWorkspace(store), NewWorkspace(store)
	typeIn(one, verdict.Generator, "g")
	typeIn(two, verdict.Solver, "s")
	one.Refresh()
	if one.Code() != (Code{"g", "s"}) {
		t.Errorf("the first tab has %q", one.Code())
	}
	clear(store)
	one.Refresh()
	if one.Draft(verdict.Generator).Changed() {
		t.Errorf("a deleted draft still has %q", one.Draft(verdict.Generator).Text)
	}
}

func TestALinkThatLacksItsCodeRunsNobodyElses(t *testing.T) {
	sendersStore := storage.Memory{}
	sender := NewWorkspace(sendersStore)
	typeIn(sender, verdict.Generator, "a long program")
	text := "gen=custom&omitted=code." + sender.ID(parse(t, "gen=custom"))

	again := NewWorkspace(sendersStore)
	if p := follow(t, again, text, Code{}); p.Missing() != nil || again.Draft(verdict.Generator).Text != "a long program" {
		t.Errorf("its sender gets %+v", again.Draft(verdict.Generator))
	}
	reader := NewWorkspace(storage.Memory{})
	typeIn(reader, verdict.Generator, "the reader's")
	p := follow(t, reader, text, Code{})
	if say := p.Algorithm(verdict.GeneratorTasks()[0], nil).Events[0].Say; p.Missing() == nil || !strings.Contains(say, "lacks") {
		t.Errorf("a reader is told %q", say)
	}
	if link := reader.AddTo(parse(t, "gen=custom")).Link(); link != "v=1&"+text {
		t.Errorf("the reader's address becomes %s", link)
	}
}
