package test

import (
	"os"
	"slices"
	"testing"

	bt "clew/site/browsertest"
)

// The samples in testdata were written by the builds of those releases, in Chromium. Never change one.
var storedByRelease = map[string][]string{
	"67f424b": {"Your generator in JavaScript", "Your solver: “my changes”, 1 line"},
	"a01a5c2": {
		"An exercise that you were setting: “Week 4”", "Answers of Ada to a test on A* search", "Edited maze, 9×9",
		"Your changes to a solver: “a shared solver”", "Your generator in JavaScript", "Your solver: “my answer”, 1 line", "rings.svg", "rings.svg, 72×72",
	},
}

func sample(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// expectTheWorkOf checks what both a release's storage and its backup hold.
func expectTheWorkOf(p *bt.Page, release string, lacking ...string) (listed []string) {
	p.T.Helper()
	listed = earlierWork(p)
	for _, name := range storedByRelease[release] {
		if !slices.Contains(listed, name) && !slices.Contains(lacking, name) {
			p.T.Errorf("%q is not among %q", name, listed)
		}
	}
	p.Call("load", "view=code&size=3&"+codeSetting("", "// a shared solver"))
	waitForCode(p, "my changes")
	p.ClickButton("Generator")
	waitForCode(p, "my generator, é")
	if game := p.Call("load", "v=1&"+smallDungeon).Game; game.Moves != 3 {
		p.T.Errorf("the game has %d moves", game.Moves)
	}
	p.Call("load", "v=1&view=play&level=easy&seed=b")
	p.ClickButton("Level: Easy")
	p.WaitText("100%")
	if release == "a01a5c2" {
		p.Call("load", "view=code&exercise=1.solve.hidden.V2sgMw.YQpi.cGFzcwo.end")
		waitForCode(p, "my answer")
		p.Call("load", "step=0")
		restoreEarlier(p, "Answers of Ada")
		p.WaitText("Ada has answered 1 of 3")
	}
	p.Call("load", "step=0")
	return listed
}

func TestWhatEachReleaseStoredMigratesOnceDespiteAnInterruption(t *testing.T) {
	for release := range storedByRelease {
		t.Run(release, func(t *testing.T) {
			t.Parallel()
			const oldKeys = `Object.keys(localStorage).length + (await indexedDB.databases()).filter(({ name }) => name === "clew.pictures").length`
			store := "await (" + bt.StoreAsReleaseScript + ")(" + string(sample(t, "stored-"+release+".json")) + ")"
			p := bt.Open(t, "step=0")
			p.Run(store)

			// The first try cannot write, and must leave everything where it is.
			before := bt.Eval[int](p, oldKeys)
			interrupted := p.NewTab().AllowErrors("beforeunload").BeforeLoad(bt.RefuseWritesScript(true)).Open("step=0")
			interrupted.WaitText("Not saved")
			interrupted.Leave()
			if after := bt.Eval[int](p, oldKeys); after != before {
				t.Fatalf("%d of %d old keys are left", after, before)
			}

			p.Reload().Ready().Wait(oldKeys + " === 0")
			listed := earlierWork(p)
			// As if the page had closed after writing, but before removing the old.
			p.Run(store)
			p.Reload().Ready().Wait(oldKeys + " === 0")
			if again := expectTheWorkOf(p, release); !slices.Equal(again, listed) {
				t.Errorf("a second migration made %q of %q", again, listed)
			}
			if release == "a01a5c2" {
				restoreEarlier(p, "rings.svg, 72×72")
				waitForRoute(p, 0.5, 0.085, 0.5, 0.5)
			}
		})
	}
}

func TestABackupOfAnEarlierReleaseStillOpens(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "step=0")
	backup := sample(t, "backup-a01a5c2.txt")
	openBackup(p, backup[:len(backup)/2])
	p.WaitText("cut short")
	openBackup(p, backup)
	p.WaitText("The backup is restored")
	expectTheWorkOf(p, "a01a5c2", "rings.svg") // its backups had no pictures
}

// Version 1 of what a page leaves in localStorage when it goes before its writes have ended. Never change it.
// Only JavaScript reads it, so it has no native test.
func TestUnwrittenChangesAreFinishedByTheNextPage(t *testing.T) {
	t.Parallel()
	const key = `clew-unwritten.1."clew.library".0.25`
	const left = `[{"keys":["code.1.gen.mine","~text.2.a"],"values":[":// Zoë","ZoÃ«"],"replaces":["",null]},` +
		`{"keys":["code.1.gen.mine"],"values":[":// the last word"],"replaces":[":// Zoë"]},` +
		`{"keys":["code.1.gen.mine"],"values":[":// stale"],"replaces":[":// what another tab has replaced"]}]`
	p := bt.New(t).BeforeLoad(`if (location.hash) localStorage.setItem(` + bt.JS(key) + "," + bt.JS(left) + `)`).Open("size=3&step=0")
	if stored := p.Stored(); stored["code.1.gen.mine"] != ":// the last word" || stored["~text.2.a"] != "Zoë" || bt.Eval[int](p, "localStorage.length") != 0 {
		t.Errorf("the library has %q", stored)
	}
}
