package generate

import "clew/maze"

const (
	blobbyBegin = iota
	blobbySeed
	blobbyGrow
	blobbyWall
	blobbyDone
)

// The marks of the region being divided.
const (
	unclaimed  = maze.RivalVisited
	firstBlob  = maze.Frontier
	secondBlob = maze.Rival
)

var blobby = maze.Algorithm{
	Name:  "blobby",
	Title: "Blobby division",
	Note: maze.Note{
		Idea:    "Start with no walls. Grow two areas, called blobs, until they fill the region. Build a wall between them, with one gap in it. Then do the same inside each blob.",
		Cost:    "O(n log n) time for n cells if the blobs are about the same size, because every cell joins one blob at each level of the recursion. O(n) memory, for the cells of each region.",
		Texture: "Regions inside regions, with irregular borders like those between countries.",
		Source:  "Jamis Buck's variation on recursive division (2015).",
	},
	Pseudocode: []string{
		"remove all walls; divide(all cells)",
		"divide(region)",
		"  if it has fewer than 3 cells, return",
		"  start two blobs at random cells",
		"  grow both at random until it is full",
		"  put a wall with one gap between them",
		"  divide(each blob)",
		"done",
	},
	Events: []maze.Event{
		blobbyBegin: {Line: 1, Say: "Removed all the walls. This algorithm builds walls instead of opening them."},
		blobbySeed:  {Line: 4, Ran: []int{2, 3, 4}, Say: "Started two blobs, at {other} and {cell}, in a region of {n:cell|cells}."},
		blobbyGrow:  {Line: 5, Say: "The blob at {other} grew into {cell}. That leaves {n:cell|cells} in neither blob."},
		blobbyWall:  {Line: 6, Ran: []int{6, 7}, Wall: true, Say: "The region is full. Built {n:wall|walls} between the blobs, leaving a gap between {other} and {cell}."},
		blobbyDone:  {Line: 8, Ran: []int{2, 3, 8}, Say: "No region is big enough to hold a loop. The maze is finished."},
	},
	Legend: []maze.Meaning{
		{Mark: firstBlob, Text: "one blob"},
		{Mark: secondBlob, Text: "the other blob"},
		{Mark: unclaimed, Text: "in neither blob"},
		{Mark: maze.Visited, Text: "finished"},
		{Mark: maze.Untouched, Text: "waiting"},
	},
	Structure:      maze.Bag,
	StructureTitle: "Stack · {n:region|regions}, one cell of each",
	Progress:       talliedShare,
	Run:            runBlobby,
}

// A blobber holds the buffers that every division reuses.
type blobber struct {
	*maze.Run
	// regions are slices of one array, which dividing reorders. The work list shows a cell of each.
	regions [][]maze.Cell
	growing []maze.Cell
	links   []maze.Link
}

func runBlobby(r *maze.Run) maze.Step {
	b := &blobber{Run: r}
	all := make([]maze.Cell, 0, r.Graph.Present())
	for c := range maze.Cell(r.Graph.Cells()) {
		r.Tick()
		if r.Graph.Has(c) {
			all = append(all, c)
		}
	}
	r.NoteSize(len(all))
	openEverything(r)
	b.postpone(all)
	r.Step(maze.Step{Event: blobbyBegin, Cell: maze.NoCell})

	for len(b.regions) > 0 {
		top := len(b.regions) - 1
		region := b.regions[top]
		b.regions = b.regions[:top]
		r.PopAt(top)

		b.growBlobs(region)
		first, second := b.separate(region)
		r.Step(b.buildWall(first))
		b.postpone(second)
		b.postpone(first)
	}
	return maze.Step{Event: blobbyDone, Cell: maze.NoCell}
}

func (b *blobber) paint(region []maze.Cell, mark maze.Mark) {
	for _, c := range region {
		b.Tick()
		b.SetMark(c, mark)
	}
}

func (b *blobber) postpone(region []maze.Cell) {
	if len(region) < 3 {
		b.paint(region, maze.Visited)
		b.SetTally(b.Tally() + len(region))
		return
	}
	b.paint(region, maze.Untouched)
	b.regions = append(b.regions, region)
	b.Push(maze.Item(region[0]))
}

// growBlobs shares out a region between two blobs, each in one piece.
func (b *blobber) growBlobs(region []maze.Cell) {
	b.paint(region, unclaimed)
	i := b.Random.Below(len(region))
	j := (i + 1 + b.Random.Below(len(region)-1)) % len(region)
	b.SetMark(region[i], firstBlob)
	b.SetMark(region[j], secondBlob)
	b.growing = append(b.growing[:0], region[i], region[j])
	b.Step(maze.Step{Event: blobbySeed, Cell: region[j], Other: region[i], N: int32(len(region))})

	for left := len(region) - 2; left > 0; {
		b.Tick()
		at, last := b.Random.Below(len(b.growing)), len(b.growing)-1
		cell := b.growing[at]
		b.links = b.LinksTo(cell, unclaimed, b.links)
		if len(b.links) == 0 {
			b.growing[at] = b.growing[last]
			b.growing = b.growing[:last]
			continue
		}
		next := b.Graph.To(anyOf(b.Run, b.links))
		b.SetMark(next, b.Mark(cell))
		b.growing = append(b.growing, next)
		left--
		b.Step(maze.Step{Event: blobbyGrow, Cell: next, Other: cell, N: int32(left)})
	}
}

// separate reorders a region so that each blob is a slice of it.
func (b *blobber) separate(region []maze.Cell) (first, second []maze.Cell) {
	size := 0
	for i, c := range region {
		b.Tick()
		if b.Mark(c) == firstBlob {
			region[i], region[size] = region[size], c
			size++
		}
	}
	return region[:size], region[size:]
}

// buildWall closes the border between the first blob and the second, but for one gap.
func (b *blobber) buildWall(first []maze.Cell) maze.Step {
	gap, border := maze.NoLink, 0
	for _, c := range first {
		b.Tick()
		b.links = b.LinksTo(c, secondBlob, b.links)
		for _, l := range b.links {
			b.Close(l.Edge())
			border++
			if b.Random.Below(border) == 0 {
				gap = l
			}
		}
	}
	b.Open(gap.Edge())
	return maze.Step{Event: blobbyWall, Cell: b.Graph.To(gap), Other: b.Graph.From(gap), N: int32(border - 1)}
}
