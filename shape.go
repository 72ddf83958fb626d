package seabattle

import "slices"

// Shape says which shapes the pieces of a class may take.
type Shape int

// The kinds of shape.
const (
	// Straight is along a row or a column.
	Straight Shape = iota
	// Bent is straight, or for three and four decks the letter Г, or for four
	// the square or the zigzag.
	Bent
	// Listed is one of the class's Outlines.
	Listed
	// Joined is any group of cells joined by sides or corners. These are too
	// many to list.
	Joined
)

var bentOutlines = map[int][][]Coord{
	3: {{{0, 0}, {1, 0}, {0, 1}}},
	4: {
		{{0, 0}, {1, 0}, {0, 1}, {0, 2}},
		{{0, 0}, {1, 0}, {0, 1}, {1, 1}},
		{{0, 0}, {1, 0}, {1, 1}, {2, 1}},
	},
}

// orientations lists the distinct rotations and mirror images of the class's
// shapes that fit on a board, each normalized.
func (c Class) orientations(width, height int) [][]Coord {
	straight := make([]Coord, c.Size)
	for i := range straight {
		straight[i].Col = i
	}
	var outlines, all [][]Coord
	switch c.Shape {
	case Straight:
		outlines = [][]Coord{straight}
	case Bent:
		outlines = append([][]Coord{straight}, bentOutlines[c.Size]...)
	case Listed:
		outlines = c.Outlines
	}
	for _, outline := range outlines {
		for turn := range 8 {
			outline = normalized(outline)
			fits := !slices.ContainsFunc(outline, func(p Coord) bool { return p.Col >= width || p.Row >= height })
			if fits && !containsShape(all, outline) {
				all = append(all, slices.Clone(outline))
			}
			for i, p := range outline {
				if outline[i] = (Coord{-p.Row, p.Col}); turn == 3 {
					outline[i].Col = p.Row // the other four are mirror images
				}
			}
		}
	}
	return all
}

// normalized returns cells in reading order, moved against the top and left edges.
func normalized(cells []Coord) []Coord {
	shape := sortedCoords(cells)
	if len(shape) == 0 {
		return nil
	}
	corner := shape[0]
	for _, c := range shape {
		corner.Col = min(corner.Col, c.Col)
	}
	for i := range shape {
		shape[i] = shape[i].minus(corner)
	}
	return shape
}

func containsShape(shapes [][]Coord, shape []Coord) bool {
	return slices.ContainsFunc(shapes, func(s []Coord) bool { return slices.Equal(s, shape) })
}

func cloneShapes(shapes [][]Coord) [][]Coord {
	shapes = slices.Clone(shapes)
	for i := range shapes {
		shapes[i] = slices.Clone(shapes[i])
	}
	return shapes
}

// joined reports whether cells are all different and form one group by sides
// or corners.
func joined(cells []Coord) bool {
	group := slices.Clone(cells[:min(1, len(cells))])
	for i := 0; i < len(group); i++ {
		for _, step := range ringSteps {
			if next := group[i].plus(step); slices.Contains(cells, next) && !slices.Contains(group, next) {
				group = append(group, next)
			}
		}
	}
	return len(group) == len(cells)
}

// takes reports whether a piece of the class may have these cells.
func (c *class) takes(cells []Coord) bool {
	switch {
	case len(cells) != c.Size:
		return false
	case c.Shape == Joined:
		return joined(cells)
	}
	return containsShape(c.forms, normalized(cells))
}

// alwaysStraight reports whether every piece of the class is a straight run
// that stays put and keeps the spacing, so that a hit tells about its neighbours.
func (c *class) alwaysStraight() bool {
	if c.Moves || c.MayTouch || c.Shape == Joined && c.Size > 1 {
		return false
	}
	return !slices.ContainsFunc(c.forms, func(form []Coord) bool {
		return slices.ContainsFunc(form, func(p Coord) bool { return p.Row > 0 }) &&
			slices.ContainsFunc(form, func(p Coord) bool { return p.Col > 0 })
	})
}
