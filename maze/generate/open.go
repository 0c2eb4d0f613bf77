package generate

import "clew/maze"

var openGround = maze.Algorithm{
	Name:  "open",
	Title: "Open ground",
	Needs: maze.SquareRows,
	Note: maze.Note{
		Idea:    "No walls at all. Draw your own, and see how each search spreads.",
		Texture: "An empty field.",
	},
	Pseudocode: []string{"make every tile floor"},
	Events:     []maze.Event{{Line: 1, Say: "The ground is clear. Drag the start or the goal, or drag across the ground to draw walls."}},
	Legend:     mapLegend,
	Run: func(r *maze.Run) maze.Step {
		fillWith(r, false)
		return maze.Step{Cell: maze.NoCell}
	},
}
