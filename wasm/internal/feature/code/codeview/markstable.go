//go:build js && wasm

package codeview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const (
	// rowsPerPage keeps the table quick to draw.
	rowsPerPage    = 200
	longestComment = 5000
)

func (m *markingDialog) render() h.Node {
	if m.opening != nil {
		return h.El(".stack.opening")
	}
	hasRows := len(m.rows) > 0
	var table []h.Node
	if hasRows {
		table = []h.Node{m.renderOtherExercises(), m.renderTools(), m.renderSheet(), m.renderTable()}
	}
	return h.El(".stack", m.renderTerms(),
		h.El(".drop-zone", h.Class("slim", hasRows),
			h.El("p", "Drop hand-ins here: files, a folder or a zip."),
			h.El(".row", m.chooser("Choose files", h.Flag("multiple", true)), m.chooser("Choose a folder", h.Flag("webkitdirectory", true))),
			h.If(!hasRows, h.El("p.muted", "The zip from Moodle, Canvas or Blackboard works as it is. So do Predict tests. Nothing leaves this browser."))),
		h.If(m.test != "", h.El("p.muted", "Predict hand-ins that you add must be for the test that you last had open.")),
		h.If(!hasRows && m.sheet != nil, h.El("p", "The grading sheet is ready. Add the hand-ins to fill it in.")),
		table)
}

func (m *markingDialog) chooser(label string, kind h.Attr) h.Node {
	return h.El("label.button.chooser", label, h.El("input", h.A("type", "file"), kind, h.On("change", func(event js.Value) {
		if chosen := markingGlue.Call("chosenIn", event.Get("target")); chosen.Length() > 0 {
			m.add(chosen)
		}
	})))
}

func (m *markingDialog) status() string {
	students := words.Count(len(m.rows), "student", "students")
	if m.waiting() == 0 {
		return "Finished: " + students + "."
	}
	return words.Number(len(m.rows)-m.waiting()) + " of " + students + " marked."
}

func (m *markingDialog) renderTools() h.Node {
	var pages []h.Option
	for first := 0; first < len(m.rows); first += rowsPerPage {
		pages = append(pages, h.Option{Value: strconv.Itoa(len(pages)), Text: "Rows " + words.Number(first+1) + " to " + words.Number(min(first+rowsPerPage, len(m.rows)))})
	}
	m.page = max(0, min(m.page, len(pages)-1))
	return h.El(".marks-tools",
		h.El(".row", h.El("p", m.status()),
			h.If(m.job == nil && m.waiting() > 0, h.Button("Mark the rest", m.mark, h.Primary)),
			h.If(len(pages) > 1, h.Select(strconv.Itoa(m.page), pages, func(page string) { m.page, _ = strconv.Atoi(page) }, h.Label("Rows shown"))),
			h.Button("Clear", func() {
				m.startNewTable("This is a new table.")
				h.Focus(".marking-dialog [type=file]")
			})),
		m.renderSaving())
}

func (m *markingDialog) renderTable() h.Node {
	var rows []h.Node
	for _, row := range m.rows[m.page*rowsPerPage : min((m.page+1)*rowsPerPage, len(m.rows))] {
		rows = append(rows, m.renderRow(row))
		if row.Key == m.editing {
			rows = append(rows, m.renderReview(row))
		}
	}
	column := func(title any) h.Node { return h.El("th", h.A("scope", "col"), title) }
	return h.El("table.marks", h.Label("Marks"),
		h.El("thead", h.El("tr", column("Name"), column("Mark"), column("First fault: choose one to replay it"), column(h.El("span.visually-hidden", "Edit")))),
		h.El("tbody", rows))
}

// toggle makes a student the one that a field names, or nobody if they were.
func toggle(field *string, key string) {
	if *field == key {
		key = ""
	}
	*field = key
}

func (m *markingDialog) renderRow(row marks.Row) h.Node {
	about := row.Origin
	if row.ID != "" {
		about = "ID " + row.ID
	}
	for _, part := range row.Parts() {
		if _, isCode := part.Role(); !isCode {
			about += " · " + part.Title
		}
	}
	isEditing := m.editing == row.Key
	return h.El("tr.student", h.Class("visited", m.visited == row.Key), h.Class("editing", isEditing),
		h.El("th", h.A("scope", "row"), h.El("bdi", row.Name), h.El("small", submission.OneLine(about))),
		renderScore(row),
		h.El("td.first-fault", m.renderFaults(row),
			h.If(row.Note() != "", h.El("small", row.Note())),
			h.If(row.Comment != "" && !isEditing, h.El("p.comment", h.A("dir", "auto"), row.Comment))),
		h.El("td.edit", h.IconButton("Change the mark of "+row.Name+", or add a comment", widget.PencilIcon, func() {
			toggle(&m.editing, row.Key)
			m.form.Clear()
			h.Focus(".review input")
		}, h.Bool("aria-expanded", isEditing))))
}

func renderScore(row marks.Row) h.Node {
	percent, hasMark := row.Percent()
	passed, total := row.Count()
	switch {
	case !hasMark && row.Mark == nil:
		return h.El("td.score", h.El("span.muted", "Waiting"))
	case !hasMark:
		return h.El("td.score", h.El("strong", "No mark"))
	}
	return h.El("td.score", h.Class("perfect", percent == 100), h.El("strong", marks.PercentText(percent)+"%"),
		h.If(total > 0, h.El("small.count", words.Number(passed)+" of "+words.Number(total))),
		h.If(row.Override != nil, h.El("small.overridden", "Your mark")))
}

// renderFaults shows the first fault of each part, or all of them.
func (m *markingDialog) renderFaults(row marks.Row) h.Node {
	if row.Mark == nil {
		return nil
	}
	unfolded := m.unfolded == row.Key
	var shown []h.Node
	all, firsts := 0, 0
	for _, part := range row.Parts() {
		all, firsts = all+len(part.Faults), firsts+min(1, len(part.Faults))
		for i, fault := range part.Faults {
			if i == 0 || unfolded {
				shown = append(shown, m.renderFault(row, part, fault))
			}
		}
	}
	switch {
	case row.Mark.Reason != "":
		return h.El("p", row.Mark.Reason)
	case all == 0:
		return h.El("p.muted.none", "None")
	}
	more := h.Button("All "+words.Number(all)+" faults", func() { toggle(&m.unfolded, row.Key) }, h.Class("more", true), h.Bool("aria-expanded", unfolded))
	return h.El(".stack", shown, h.If(all > firsts, more))
}

func (m *markingDialog) renderFault(row marks.Row, part marks.Part, fault marks.Fault) h.Node {
	if fault.Title == "" {
		return h.El("p", fault.Message)
	}
	return h.El("button.failure", h.A("type", "button"), h.OnClick(func() { m.replay(row, part, fault) }),
		h.El("strong", row.TitleOf(part, fault)), h.El("span", fault.Message))
}

// renderReview keeps the comment as it is typed, so that a reload loses none of it.
func (m *markingDialog) renderReview(row marks.Row) h.Node {
	override, earned := "", "No mark"
	if row.Override != nil {
		override = marks.PercentText(*row.Override)
	}
	if percent, hasMark := row.Earned(); hasMark {
		earned = marks.PercentText(percent)
	}
	done := func() {
		if !m.form.Blocks() {
			m.editing, m.visited = "", row.Key
			h.Focus(".marks .visited .edit button")
		}
	}
	return h.El("tr.review", h.El("td", h.A("colspan", "4"), h.El(".row",
		&widget.TextField{Form: &m.form, Label: "Your mark (%)", Value: override, Parts: []any{h.A("inputmode", "decimal"), h.A("placeholder", earned)},
			Commit: func(typed string, refuse func(error)) {
				refuse(m.table.SetOverride(row.Key, typed))
				m.update()
			}},
		widget.Labelled("Comment for the student", h.El("textarea", h.Value(row.Comment), h.A("rows", "2"), h.A("dir", "auto"),
			h.A("maxlength", strconv.Itoa(longestComment)), h.OnInput(func(comment string) {
				m.table.SetComment(row.Key, comment)
				m.update()
			})))),
		h.El(".row.review-buttons", h.El("small", filesOf(row)),
			h.Button("Mark again", func() {
				m.table.Unmark(row.Key)
				m.mark()
			}),
			h.Button("Done", done, h.Primary))))
}

func filesOf(row marks.Row) string {
	const mostNamed = 8
	var names []string
	for _, f := range row.Files[:min(mostNamed, len(row.Files))] {
		names = append(names, submission.OneLine(f.Path))
	}
	if len(row.Files) > mostNamed {
		names = append(names, "…")
	}
	return words.Count(len(row.Files), "file", "files") + ": " + strings.Join(names, ", ")
}

// picture draws how a table's marks are spread, from 0 at the left to 100 at the right.
func (m *markingDialog) picture(_ *jobs.Job, _ library.Item, id string) h.Node {
	tenths := marking.NewTable(m.Library.Library, id, marking.Terms{}).Spread()
	tallest := max(1, slices.Max(tenths[:]))
	var bars strings.Builder
	for i, count := range tenths {
		fmt.Fprintf(&bars, "M%d 52v-%d", 8+7*i, 1+42*count/tallest)
	}
	return h.El("svg:svg.marks-spread", h.A("viewBox", "0 0 80 60"), h.El("svg:path", h.A("d", bars.String())))
}
