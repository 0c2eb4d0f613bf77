package test

import (
	_ "embed"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"clew/maze/generate"
	"clew/maze/shape"
	"clew/maze/solve"
	bt "clew/site/browsertest"
)

var (
	monkeyActions = flag.Int("monkey", 120, "how many random actions TestMonkey makes")
	monkeySeed    = flag.Uint64("monkey.seed", 1, "the seed of those actions")
	monkeyGoesOn  = flag.Bool("monkey.all", false, "report every untruth instead of stopping at the first")
)

//go:embed testdata/truth.js
var monkeyTruth string

// monkeyTools keeps count of open promises, and finds what there is to press.
// It leaves alone what would leave the page or open one of the browser's own windows.
const monkeyTools = `
	window.print = () => {};
	window.settled = async () => { ` + bt.SettleScript + ` };
	window.stored = async () => ` + bt.StoredScript + `;
	window.openCalls = new Set();
	window.callWithoutWaiting = (method, ...args) => {
		const call = method + JSON.stringify(args) + Math.random();
		openCalls.add(call);
		return clew[method](...args).catch((error) => { if (!(error instanceof Error)) throw error }).finally(() => openCalls.delete(call));
	};
	window.soon = async (find) => {
		for (let tries = 0; tries < 100 && !find(); tries++) await new Promise((resolve) => setTimeout(resolve, 50));
		return find();
	};
	window.pickControl = (selector, n) => {
		const found = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
			.filter((e) => e.checkVisibility() && !e.disabled);
		const control = found[n % found.length];
		control?.scrollIntoView({ block: "center" });
		return control;
	};
	addEventListener("click", (event) => event.target.closest?.("a:not([href^='#']), input[type=file]") && event.preventDefault(), true);`

type monkey struct {
	*bt.Page
	random *rand.Rand
	recent []string
	// reloads is set while it may reload, which would hide a leak.
	reloads bool
	found   map[string]int
	actions int
	// unvisited is what is left of a shuffled list of the places, and staying is how many more actions belong to the last one.
	unvisited []place
	staying   int
	// storageIsFull lasts only for that stay.
	storageIsFull bool
	// reached counts the actions that ended in each place.
	reached map[string]int
}

func (m *monkey) oneOf(choices string) string {
	list := strings.Split(choices, " ")
	return list[m.random.IntN(len(list))]
}

func (m *monkey) settings() string {
	shapes, generators, solvers := shape.All(), generate.All(), solve.All()
	var pairs []string
	for range 1 + m.random.IntN(5) {
		pairs = append(pairs, m.oneOf(strings.Join([]string{
			"shape=" + shapes[m.random.IntN(len(shapes))].Name,
			"gen=" + generators[m.random.IntN(len(generators))].Name,
			"solve=" + solvers[m.random.IntN(len(solvers))].Name,
			"size=" + m.oneOf("1 2 1x9 3 5 9x6 12 40x30 120x90 0 abc 9999x9999"),
			"view=" + m.oneOf("watch watch race play code print edit"),
			"step=" + m.oneOf("0 1 40 end"),
			m.oneOf("gen=custom solve=custom phase=generate phase=solve speed=max speed=5 animate=none predict=on colour=distance theme=dark"),
			m.oneOf("gen=open gen=scatter gen=rooms gen=caves diagonal=on heuristic=euclidean weight=2 ties=last order=wsen labels=ghf tree=on require=cheapest"),
			m.oneOf("floors=2 floors=9 regions=3 loops=60 mud=30 ends=random ends=farthest start=1,1 goal=0;1 level=easy level=nightmare"),
			m.oneOf("v=2 v=2&view=play view=play&keys=2 view=play&minotaur=on keys=4 minotaur=on minotaur=off ends=apart"),
			m.oneOf("ui=full ui=full ui=full ui=explain ui=present ui=none race=prim,wilson race=dfs,bfs maze=junk mask=junk ghost=junk code=junk tour=junk stop=2 nonsense=1"),
			"view=print&" + m.oneOf("age=4 age=10 trail=7 trail=cat trail=1 pictures=none wording=ar phrases=junk smallprint=qr shape=cube&size=3&net=on"),
		}, " ")))
	}
	return strings.Join(pairs, "&") + "&seed=" + m.oneOf("a b c")
}

func (m *monkey) call() string {
	switch method := m.oneOf("load load set set set play pause step seek next previous state save open code catalog"); method {
	case "load", "set":
		return bt.JS(method) + "," + bt.JS(m.settings())
	case "step", "seek":
		return bt.JS(method) + "," + m.oneOf(`1 -1 25 -25 0 "end"`)
	case "save":
		return `"save",` + bt.JS(m.oneOf("json text svg png stl figure slide trace tour"))
	case "open":
		return `"open",` + m.oneOf(`"#####\n#S..#\n#.#G#\n#####" "S#G" "+-+-+\n|...|\n+-+-+" "##\tA\nsettings:size=4&step=2\n##\tB\nsettings:view=race&size=5&step=9\n-[x]yes" "hello" ""`)
	case "code":
		return `"code",` + m.oneOf(`"gen" "solve"`) + "," + bt.JS(m.oneOf("function\tgenerate(){} function\tsolve(m){m.advance(5)} oops("))
	default:
		return bt.JS(method)
	}
}

// pointOn returns a point on some control, or on nothing.
func (m *monkey) pointOn(selector string) bt.Point {
	return bt.Eval[bt.Point](m.Page, fmt.Sprintf(`(() => {
		const box = pickControl(%q, %d)?.getBoundingClientRect();
		return box ? { X: box.x + box.width * %.2f, Y: box.y + box.height * %.2f } : { X: 1, Y: 1 };
	})()`, selector, m.random.IntN(1000), 0.1+0.8*m.random.Float64(), 0.1+0.8*m.random.Float64()))
}

func (m *monkey) nextKind() string {
	if m.staying > 0 {
		m.staying--
		return m.oneOf("click click click click click double choose type type key key tap drag")
	}
	m.freeTheStorage()
	return m.oneOf("click click click click late late choose choose type key key key call call tap drag wheel resize wait " +
		"double type cancel history history edit code walk paste reopen visit visit visit visit")
}

func (m *monkey) act() {
	kind := m.nextKind()
	m.recent = append(m.recent[max(0, len(m.recent)-30):], kind)
	note := func(detail string) string {
		m.recent[len(m.recent)-1] += " " + detail
		return detail
	}
	switch kind {
	case "click", "double":
		at := m.pointOn("button, summary, nav a, input[type=checkbox], input[type=radio], input[type=range]")
		note(bt.Eval[string](m.Page, fmt.Sprintf(`document.elementFromPoint(%f, %f)?.closest("button, a, label")?.outerHTML.slice(0, 200) ?? ""`, at.X, at.Y)))
		m.ClickAt(at)
		if kind == "double" {
			m.ClickAt(at)
		}
	case "late":
		// A control is used just after the page has changed, before it can be drawn again.
		m.Run(note(fmt.Sprintf(`{ const control = pickControl("main button, dialog button, select", %d);
			await Promise.race([callWithoutWaiting(%s), new Promise((resolve) => setTimeout(resolve, 1))]);
			control?.dispatchEvent(new Event(control.matches("select") ? "change" : "click", { bubbles: true })) }`, m.random.IntN(1000), m.call())))
	case "choose":
		m.Run(note(fmt.Sprintf(`{ const list = pickControl("select", %d), option = list?.options[%d %% list.length];
			if (option && !option.disabled) { option.selected = true; list.dispatchEvent(new Event("change", { bubbles: true })) } }`, m.random.IntN(1000), m.random.IntN(1000))))
	case "type":
		if bt.Eval[bool](m.Page, fmt.Sprintf(`(() => { const field = pickControl("input[type=text], input[type=number], textarea:not([readonly])", %d); field?.focus(); field?.select(); return !!field })()`, m.random.IntN(1000))) {
			m.Type(note(m.oneOf("1 2 7 30 150 99,99 0 -3 abc 1,1 <b> 99999999")))
			if key := note(m.oneOf("Enter Tab none")); key != "none" {
				m.Press(key)
				m.Run(`document.activeElement.blur()`)
			}
		}
	case "key":
		m.Run(`if (document.activeElement.closest(".editor")) noteWork("code", "")`) // the key may change it
		m.Press(note(m.oneOf("Space Enter Escape Escape Escape ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowRight Home End PageUp PageDown " +
			"KeyG KeyS KeyF KeyW KeyD KeyH KeyA KeyB KeyN Backspace KeyJ KeyM KeyP KeyR KeyQ KeyU Period Equal Minus BracketLeft BracketRight Shift+Slash Control+KeyZ Control+KeyY")))
	case "call":
		m.Run(`callWithoutWaiting(` + note(m.call()) + `)`)
	case "tap":
		m.ClickAt(m.pointOn("canvas, .picture-sheet"))
	case "drag":
		m.Drag(m.pointOn("canvas, .picture-handle"), m.pointOn("canvas, .picture-sheet"))
	case "wheel":
		m.Wheel(m.pointOn("canvas"), float64(m.random.IntN(600)-400))
	case "resize":
		m.Viewport(320+m.random.IntN(900), 300+m.random.IntN(500), float64(1+m.random.IntN(8)/7))
		m.Media("prefers-reduced-motion", m.oneOf("reduce no-preference"))
	case "visit":
		m.visitNextPlace(note)
	case "wait":
		m.Drawn()
	default:
		m.actCarelessly(kind, note)
	}
}

// play makes some actions, and checks the page as it goes.
func (m *monkey) play(actions int) {
	for i := 0; i < actions && (!m.T.Failed() || *monkeyGoesOn); i++ {
		m.act()
		m.actions++
		if m.actions%4 == 0 {
			m.checkTruth()
		}
		m.noteThePlace()
	}
}

// TestMonkey does random things, many of them while others are still at work.
// The page fails the test by itself on any panic or console error.
func TestMonkey(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(1100, 700, 1).WatchMemory().BeforeLoad(monkeyTools).BeforeLoad(monkeyTruth).Open("seed=a")
	m := &monkey{Page: p, found: map[string]int{}, reached: map[string]int{}, random: rand.New(rand.NewPCG(*monkeySeed, 0))}
	defer func() {
		if t.Failed() {
			t.Logf("the last actions, up to number %d:\n%s", m.actions, strings.Join(m.recent, "\n"))
		}
	}()
	m.Run(`await learnScenes()`)

	// The first half may reload. The second does not, so that any leak adds up.
	rounds := max(4, *monkeyActions/1000*4)
	var held []holdings
	began := time.Now()
	for round := range rounds {
		m.reloads = round < rounds/2
		m.play(*monkeyActions / rounds)
		held = append(held, m.rest())
		t.Logf("after %d actions and %v: %+v, in %.0f MB of wasm memory", m.actions, time.Since(began).Round(time.Second), held[round], m.Megabytes())
	}
	if before, after := leastOf(held[rounds/2:rounds*3/4]), leastOf(held[rounds*3/4:]); after.outgrows(before) {
		t.Errorf("the page kept growing, from %+v to %+v", before, after)
	}
	m.reportPlaces()
}
