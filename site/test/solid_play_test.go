package test

import (
	"encoding/json"
	"testing"

	"clew/maze"
	"clew/maze/shape"
	"clew/site/browsertest"
)

// keysAlong returns the arrows that walk a route over square cells. It works from
// the tiling alone: going straight over a seam is the same key again, and a twist
// swaps the sides of the cells beyond it.
func keysAlong(tiling shape.Tiling, route []maze.Cell, twisted func(from, to maze.Cell) bool) (keys []string) {
	sideTo := func(from, to maze.Cell) (side int) {
		for tiling.Neighbours(from, nil)[side] != to {
			side++
		}
		return side
	}
	top, clockwise := 0, 1
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		way := (sideTo(from, to) - top) * clockwise & 3
		keys = append(keys, [...]string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}[way])
		if twisted(from, to) {
			clockwise = -clockwise
		}
		top = (sideTo(to, from) + 2 - way*clockwise) & 3
	}
	return keys
}

func TestWalkingOverASolidsSeamsToTheChest(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(420, 520, 1).ReducedMotion().Open("size=2")
	for _, c := range []struct {
		settings, shape string
		size            shape.Size
		overSeam        func(from, to maze.Cell) bool
	}{
		{"size=2&seed=edge", "cube", shape.Size{W: 2, H: 2}, func(from, to maze.Cell) bool { return from/4 != to/4 }},
		{"size=7x2&seed=band&loops=100&start=6,0&goal=0,0", "mobius", shape.Size{W: 7, H: 2}, func(from, to maze.Cell) bool { return from%7*(to%7) == 0 && from%7+to%7 == 6 }},
	} {
		settings := "floors=1&gen=kruskal&shape=" + c.shape + "&" + c.settings
		p.Call("load", "v=1&view=play&"+settings)
		p.Wait(`document.querySelector(".play-world .solid-canvas")`)
		var file struct {
			Passages [][2]maze.Cell
			Start    maze.Cell
			Goals    []maze.Cell
		}
		if err := json.Unmarshal(p.Save("json"), &file); err != nil {
			t.Fatal(err)
		}
		layout, _ := shape.Spec{Shape: shape.Named(c.shape), Size: c.size, Floors: 1}.Build(nil)
		m := maze.Maze{Graph: layout.Graph, Open: make([]bool, layout.Graph.Edges()), Start: file.Start, Goals: file.Goals}
		for _, passage := range file.Passages {
			m.Open[m.Graph.Between(passage[0], passage[1]).Edge()] = true
		}
		route, seams := m.Route(nil), 0

		p.Focus(".play-world canvas[role=application]")
		for i, key := range keysAlong(layout.Tiling, route, func(from, to maze.Cell) bool { return c.shape == "mobius" && c.overSeam(from, to) }) {
			p.Press(key)
			if got := p.State().Game.Cell; got != int(route[i+1]) {
				t.Fatalf("%s: %s took the hero from cell %d to %d, not %d", c.shape, key, route[i], got, route[i+1])
			}
			if c.overSeam(route[i], route[i+1]) {
				seams++
			}
		}
		if !p.State().Game.Won || seams == 0 {
			t.Errorf("%s: won %v after crossing %d seams", c.shape, p.State().Game.Won, seams)
		}
	}
}

func TestAGameOnASolidOutlivesItsWebGLContext(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(420, 520, 1).ReducedMotion().Open("v=1&view=play&shape=torus&size=6x4&seed=s&loops=100")
	p.Run(`document.querySelector(".solid-canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	p.Wait(`!document.querySelector(".solid-canvas")`)
	p.Focus(".play-world canvas[role=application]")
	p.Press("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp")
	waitForHero(p, "moves > 0")
	// The flat view fills the canvas on top, which is clear while WebGL shows through it.
	p.Wait(`document.querySelector(".play-world canvas[role=application]").getContext("2d").getImageData(1, 1, 1, 1).data[3] === 255`)
}
