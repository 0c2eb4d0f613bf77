package settings

import (
	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
)

// A Description is all that decides a maze's walls, ends and mud, with every default
// filled in. Settings with equal descriptions give the same maze.
type Description struct {
	Shape           *shape.Shape
	Size            shape.Size
	Floors, Regions int
	// Generator is nil for the student's own.
	Generator *maze.Algorithm
	Seed      string
	// Loops and Mud are percentages.
	Loops, Mud int
	// Ends is empty where a packed maze keeps its own. Start and Goal are empty unless they are named.
	Ends, Start, Goal string
	// Mask is a packed outline, and Packed a whole maze that takes the place of generating.
	Mask, Packed string
	Minotaur     bool
}

// Describe returns the maze that s stands for.
func (s Settings) Describe() Description {
	d := Description{
		Shape: s.Shape(), Size: s.Size(), Floors: s.Int(Floors), Regions: s.Int(Regions),
		Generator: s.Generator(), Seed: s.Get(Seed),
		Loops: s.Int(Loops), Mud: s.Int(Mud),
		Ends: s.Get(Ends), Start: s.Get(Start), Goal: s.Get(Goal),
		Mask: s.Get(Mask), Packed: s.Get(Maze),
		Minotaur: s.HasMinotaur(),
	}
	if s.Has(Maze) && !s.Has(Ends) {
		d.Ends = ""
	}
	return d
}

// Spec returns the layout, without its mask. It has the seed only if it depends on it.
func (d Description) Spec() shape.Spec {
	spec := shape.Spec{Shape: d.Shape, Size: d.Size, Floors: d.Floors, Regions: d.Regions}
	if spec.UsesSeed() {
		spec.Seed = d.Seed
	}
	return spec
}

// Generator returns the generator or maker of maps that s names, or nil for the student's own.
func (s Settings) Generator() *maze.Algorithm { return generate.Named(s.Get(Gen), s.Get(Pick)) }

// MakesMap reports whether s names a maker of maps, whose walls are whole tiles.
func (s Settings) MakesMap() bool { return generate.IsMap(s.Generator()) }
