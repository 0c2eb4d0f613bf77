package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"clew/maze/shape"
)

// This file holds what settings say about the maze itself.

// Shape returns the shape.
func (s Settings) Shape() *shape.Shape { return shape.Named(s.Get(Shape)) }

// Size returns the size.
func (s Settings) Size() shape.Size {
	across, down, both := strings.Cut(s.Get(Size), "x")
	if !both {
		down = across
	}
	w, _ := strconv.Atoi(across)
	h, _ := strconv.Atoi(down)
	return shape.Size{W: w, H: h}
}

// Cells returns how many cells the shape, size and floors come to.
func (s Settings) Cells() int { return s.Shape().Cells(s.Size()) * s.Int(Floors) }

// SizeText writes a size as the size key takes it.
func SizeText(of *shape.Shape, size shape.Size) string {
	if of.Measure != "" {
		return strconv.Itoa(size.W)
	}
	return fmt.Sprintf("%dx%d", size.W, size.H)
}

// Spec returns the layout that s describes, without its mask.
func (s Settings) Spec() shape.Spec { return s.Describe().Spec() }

// SameMaze reports whether s and other describe one maze.
func (s Settings) SameMaze(other Settings) bool { return s.Describe() == other.Describe() }

// HasMinotaur reports whether s describes a Minotaur's puzzle, which only view=play has.
func (s Settings) HasMinotaur() bool { return s.values[View] == PlayView && s.values[Minotaur] == "on" }

// WithMazeOf returns s describing the same maze as other, at no particular step.
func (s Settings) WithMazeOf(other Settings) Settings {
	s = s.WithKeysOf(other, MazeKeys()...).Without(Step, Phase)
	// Another view may give other defaults.
	for _, k := range MazeKeys() {
		if s.Get(k) != other.Get(k) {
			s = s.With(k, other.Get(k))
		}
	}
	return s
}

// WithPacked returns s holding a maze from mazefile.Pack, whose own ends then count.
// Shape, size and floors follow it, so that without it they give another like it.
func (s Settings) WithPacked(packed string, spec shape.Spec) Settings {
	s = s.With(Maze, packed).Without(Ends, Start, Goal, Step, Phase, Keys, Minotaur)
	follow := func(k Key, value string) {
		if s.Get(k) != value {
			s, _ = s.Set(k, value)
		}
	}
	follow(Shape, spec.Shape.Name)
	follow(Size, SizeText(spec.Shape, spec.Size))
	follow(Floors, strconv.Itoa(spec.Floors))
	follow(Regions, strconv.Itoa(max(spec.Regions, 1)))
	return s
}

// OmittedID returns the id that stands for k's value in [Omitted], or "".
func (s Settings) OmittedID(k Key) string {
	for entry := range strings.SplitSeq(s.Get(Omitted), ",") {
		if id, found := strings.CutPrefix(entry, string(k)+"."); found {
			return id
		}
	}
	return ""
}

// CheckWhole refuses a link whose maze or outline was left out.
func (s Settings) CheckWhole() error {
	for _, k := range [...]Key{Maze, Mask} {
		if s.OmittedID(k) != "" && !s.Has(k) && !s.Has(Maze) {
			return errors.New("this link lacks its maze, which was too long for a link. Ask its sender for the maze as a file")
		}
	}
	return nil
}
