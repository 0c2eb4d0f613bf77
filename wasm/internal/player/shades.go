//go:build js && wasm

package player

import (
	"slices"

	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
)

// liveShades is the most cells whose distances are measured afresh at every step of carving.
const liveShades = 20_000

// shades are the distances from the start for colour=distance.
type shades struct {
	of        *maze.Maze
	distances []int32
	farthest  int32
	job       *jobs.Job
}

func (s *shades) reset() {
	s.job.Cancel()
	*s = shades{}
}

func (s *shades) measure(m *maze.Maze, pace maze.Pace) {
	distances := m.Graph.Distances(m.Open, []maze.Cell{m.Start}, pace)
	s.distances, s.farthest = distances, slices.Max(distances)
}

func (s *shades) apply(p *Player) {
	finished := p.Picture.Maze
	small := p.Plan.Layout.Graph.Cells() <= liveShades
	switch {
	case p.Settings().Get(settings.Colour) != "distance", finished == nil && !small:
		s.reset()
	case finished == nil:
		s.reset()
		s.measure(p.Plan.Unfinished(p.Picture.State), nil)
	case finished != s.of:
		s.reset()
		s.of = finished
		if small {
			s.measure(finished, nil)
			break
		}
		s.job = browser.Go(func(job *jobs.Job) {
			s.measure(finished, job.Pace)
			p.Update()
		})
	}
	p.Picture.Distances, p.Picture.Farthest = s.distances, s.farthest
}
