//go:build js && wasm

package codeview

import (
	"strconv"
	"syscall/js"

	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// rowsPerPage keeps the table quick to draw.
const rowsPerPage = 200

func (m *markingDialog) render() h.Node {
	chooser := func(label string, kind h.Attr) h.Node {
		return h.El("label.button.chooser", label, h.El("input", h.A("type", "file"), kind, h.On("change", func(event js.Value) {
			if chosen := markingGlue.Call("chosenIn", event.Get("target")); chosen.Length() > 0 {
				m.add(chosen)
			}
		})))
	}
	return h.El(".stack",
		h.El(".row.terms",
			widget.Select("Half", m.terms.Role.Name(), h.Options("gen", "Generator", "solve", "Solver"), func(name string) {
				m.terms.Role, _ = verdict.RoleNamed(name)
				m.mark()
			}),
			&widget.SelectField{Label: "Route required", Value: string(m.terms.Require), Disabled: m.terms.Role == student.Generator,
				Options: h.Options("any", "Any", "shortest", "Shortest", "cheapest", "Cheapest"), OnChange: func(rule string) {
					m.terms.Require = verdict.Rule(rule)
					m.mark()
				}},
			&widget.TextField{Form: &m.form, Label: "Secret seed", Value: m.terms.Seed, Commit: m.commitSeed}),
		h.El(".drop-zone", h.Class("slim", m.table.Len() > 0),
			h.El("p", "Drop hand-ins here: files, a folder or a zip."),
			h.El(".row", chooser("Choose files", h.Flag("multiple", true)), chooser("Choose a folder", h.Flag("webkitdirectory", true))),
			h.If(m.table.Len() == 0, h.El("p.muted", "Up to "+words.Number(marking.MaxFiles)+" files, and "+words.Number(marking.MaxMegabytes)+
				" MB unpacked. Predict tests can go here too. Nothing leaves this browser."))),
		h.If(m.test != nil, h.El("p.muted", "Predict hand-ins that you add must be for the test that you last had open.")),
		h.If(m.table.Len() > 0, m.renderTools()),
		h.If(len(m.rows) > 0, m.renderTable()))
}

func (m *markingDialog) status() string {
	files := words.Count(m.table.Len(), "file", "files")
	if len(m.rows) == m.table.Len() {
		return "Finished: " + files + "."
	}
	done := words.Number(len(m.rows)) + " of " + files + " done."
	if m.job == nil {
		return "Stopped: " + done
	}
	return done
}

func (m *markingDialog) renderTools() h.Node {
	var pages []h.Option
	for first := 0; first < len(m.rows); first += rowsPerPage {
		pages = append(pages, h.Option{Value: strconv.Itoa(len(pages)), Text: "Rows " + words.Number(first+1) + " to " + words.Number(min(first+rowsPerPage, len(m.rows)))})
	}
	m.page = max(0, min(m.page, len(pages)-1))
	return h.El(".row.marks-tools", h.El("p", m.status()),
		h.If(m.job == nil && len(m.rows) < m.table.Len(), h.Button("Mark the rest", m.mark)),
		h.If(len(pages) > 1, h.Select(strconv.Itoa(m.page), pages, func(page string) { m.page, _ = strconv.Atoi(page) }, h.Label("Rows shown"))),
		h.Button("Clear", m.clear),
		h.Button("Save as CSV", m.saveCSV, h.Primary, h.Disabled(len(m.rows) == 0)))
}

func (m *markingDialog) renderTable() h.Node {
	var rows []h.Node
	caption := "Hand-ins"
	for _, row := range m.rows[m.page*rowsPerPage : min((m.page+1)*rowsPerPage, len(m.rows))] {
		rows = append(rows, m.renderRow(row))
		if row.Code != nil {
			caption = row.Code.Describe()
		}
	}
	column := func(title string) h.Node { return h.El("th", h.A("scope", "col"), title) }
	return h.El("table.marks", h.El("caption", caption+". Choose a fault to replay it."),
		h.El("thead", h.El("tr", column("Name"), column("Passed"), column("First fault"))), h.El("tbody", rows))
}

func (m *markingDialog) renderRow(row *marking.Row) h.Node {
	score, about := words.Number(row.Passed)+" of "+words.Number(row.Total), row.Path
	if row.Reason != "" {
		score = "No mark"
	}
	if row.Work != "" {
		about = row.Work + " · " + about
	}
	unfolded, perfect := m.unfolded == row, row.Reason == "" && row.Passed == row.Total
	var faults []h.Node
	for i, fault := range row.Faults {
		if i == 0 || unfolded {
			faults = append(faults, h.El("button.failure", h.A("type", "button"), h.OnClick(func() { m.replay(row, i) }),
				h.El("strong", fault.Title), h.El("span", fault.Message)))
		}
	}
	var more h.Node
	if len(row.Faults) > 1 {
		more = h.Button("All "+words.Number(len(row.Faults))+" faults", func() {
			m.unfolded = row
			if unfolded {
				m.unfolded = nil
			}
		}, h.Class("more", true), h.Bool("aria-expanded", unfolded))
	}
	return h.El("tr", h.Class("visited", m.visited == row),
		h.El("th", h.A("scope", "row"), h.El("bdi", row.Name), h.El("small", about)),
		h.El("td.score", h.Class("perfect", perfect), score),
		h.El("td", row.Reason, h.If(perfect, h.El("span.muted", "None")), h.El(".stack", faults), more, h.If(row.Note() != "", h.El("small", row.Note()))))
}
