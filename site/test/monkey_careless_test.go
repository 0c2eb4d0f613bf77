package test

import (
	"fmt"
	"strings"

	bt "clew/site/browsertest"
)

// actCarelessly makes work, or does one of the things that have lost it.
func (m *monkey) actCarelessly(kind string, note func(string) string) {
	// goTo shows a view, unless it is on screen, and reports whether something can then be given the keys.
	goTo := func(view, selector string) bool {
		return bt.Eval[bool](m.Page, fmt.Sprintf(`(async () => {
			document.querySelector("dialog[open]")?.close();
			if (!document.querySelector(%[2]q)) await callWithoutWaiting("set", %[1]q);
			await settled();
			const target = document.querySelector(%[2]q);
			target?.focus();
			return target === document.activeElement;
		})()`, view, selector))
	}
	switch kind {
	case "edit":
		if goTo(note("ui=full&view=edit&shape=square&gen=&size="+m.oneOf("9 9 9 170")), ".edit canvas") {
			m.Press("Digit1", m.oneOf("ArrowRight ArrowDown"), "Space")
		}
	case "code":
		if goTo("ui=full&view=code", ".pane.showing .cm-content") {
			word := note(fmt.Sprintf("/*%d*/", m.random.Uint32()))
			m.Type(word)
			// Code from the page's API or a hand-in is not saved, as the manual says.
			m.Run(fmt.Sprintf(`noteWork("code", /page|Hand-in/.test(document.querySelector(".origins [aria-pressed=true]")?.textContent) ? "" : %q);
				document.activeElement.blur()`, word))
		}
	case "walk":
		if goTo("ui=full&view=play", ".play-world > clew-slot > canvas") {
			m.Press("ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown")
		}
	case "paste":
		m.Run(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", "` + note(m.oneOf(`100 S#G hello #S?#\n#xG# D3B\nD46\n\n0,0\n2,1\nEE type\toctile\nheight\t2\nwidth\t2\nmap\n..\n.. 0\ta.map\t2\t2\t0\t0\t1\t1\t1.41`)) + `");
			document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })) }`)
	case "cancel":
		m.Run(`{ let over = false;
			callWithoutWaiting("` + note(m.oneOf("load set")) + `", "view=watch&shape=square&size=700&gen=aldous-broder&maze=&mask=&step=end").then(() => over = true);
			while (!over) await new Promise((resolve) => setTimeout(resolve, 20, document.querySelector(".task button")?.click())) }`)
	case "history":
		m.Run(`{ const to = navigation.entries()[navigation.currentEntry.index + ` + note(m.oneOf("-1 -1 -2 1")) + `];
			if (to?.sameDocument) await navigation.traverseTo(to.key).committed.catch(() => {}) }`)
	case "reopen":
		if m.reloads {
			m.reopen(note(m.oneOf("reload tab")))
		}
	}
}

func (m *monkey) reopen(how string) {
	if how == "reload" {
		m.checkThatTheAddressGives(m.Page, func() { m.Reload().Ready() })
		return
	}
	tab := m.NewTab()
	m.checkThatTheAddressGives(tab, func() { tab.Visit(bt.Eval[string](m.Page, "location.href")).Ready() })
	tab.Close()
}

// checkThatTheAddressGives compares the maze on screen with the one that its address opens in a tab.
func (m *monkey) checkThatTheAddressGives(tab *bt.Page, open func()) {
	m.Run(`document.activeElement.blur()`)
	m.checkTruth()
	before := m.State()
	open()
	if setting(before, "view") == "replay" { // the run is in the user's file, and the page must say so
		tab.WaitText("A recorded run is not held in a link")
		return
	}
	for key := range strings.FieldsSeq("view shape size gen seed loops mud floors solve maze mask") {
		if was, is := setting(before, key), setting(tab.State(), key); was != is {
			m.report(fmt.Sprintf("address: opened again, it gives the %s %.40q instead of %.40q", key, is, was))
			m.T.Logf("it was %.200s, and says %q", before.Link, bt.Eval[string](tab, `location.hash + document.querySelector(".notices")?.textContent`))
			return
		}
	}
}

func (m *monkey) checkTruth() {
	for _, fault := range bt.Eval[[]string](m.Page, "untruths()") {
		m.report(fault)
	}
}

func (m *monkey) report(fault string) {
	m.found[fault]++
	if m.found[fault] == 1 {
		m.T.Errorf("%s, after action %d. The last were:\n%s", fault, m.actions, strings.Join(m.recent[max(0, len(m.recent)-10):], "\n"))
	}
}
