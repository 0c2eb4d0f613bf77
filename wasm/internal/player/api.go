//go:build js && wasm

package player

import (
	"errors"
	"syscall/js"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/shell"
)

var errNothingToExplain = errors.New("there is no single run on screen to explain; go to Watch")

// AddExplain gives the API its explain call, which any view that embeds a player answers.
func AddExplain(page Needs) {
	page.API.AddMethod("explain", func(job *jobs.Job, _ settings.Settings, _ []js.Value) (shell.Answer, error) {
		view, ok := page.Screen.View().(interface {
			Explain(*jobs.Job) (map[string]any, error)
		})
		if !ok {
			return shell.Answer{}, errNothingToExplain
		}
		explained, err := view.Explain(job)
		return shell.Answer{Value: explained}, err
	})
}

// Explain describes the step on screen, for the API.
func (p *Player) Explain(job *jobs.Job) (map[string]any, error) {
	for p.Plan != nil && !p.transport.Settled() {
		job.Sleep(10)
	}
	if p.Plan == nil {
		return nil, errNothingToExplain
	}
	defer p.transport.Hold()()
	run, step := p.Run(), p.step()
	explained := map[string]any{
		"sentence":   words.Plain(step.Sentence),
		"pseudocode": arrayOf(step.Pseudocode, func(line string) any { return line }),
		"lines":      arrayOf(step.Lines, func(line int) any { return line }),
	}
	id := func(c maze.Cell) any { return int(c) }
	if run.Algorithm().Recursion != nil {
		explained["stack"] = arrayOf(run.State().Thread(), id)
	}
	if run.Algorithm().Structure == maze.UnionFind {
		forest, err := p.explainer.Forest(run, explain.MethodOf(p.Settings()), job.Pace)
		if err != nil {
			return nil, err
		}
		colours, palette := make([]any, len(forest.Parent)), p.page.Screen.Palette()
		for c := range colours {
			colours[c] = p.Picture.CellColour(maze.Cell(c), palette).String()
		}
		explained["parent"], explained["hops"], explained["colours"] = arrayOf(forest.Parent, id), forest.Hops, colours
	}
	return explained, nil
}

func arrayOf[T any](items []T, convert func(T) any) []any {
	array := make([]any, len(items))
	for i, item := range items {
		array[i] = convert(item)
	}
	return array
}
