package seabattle

import (
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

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

// outlines lists the class's shapes, each in one position. A Joined class has none.
func (c Class) outlines() [][]Coord {
	switch c.Shape {
	case Straight:
		return [][]Coord{straightOutline(c.Size)}
	case Bent:
		return append([][]Coord{straightOutline(c.Size)}, bentOutlines(c.Size)...)
	case Listed:
		return c.Outlines
	case Joined:
	}
	return nil
}

func straightOutline(size int) []Coord {
	outline := make([]Coord, size)
	for i := range outline {
		outline[i].Col = i
	}
	return outline
}

func bentOutlines(size int) [][]Coord {
	switch size {
	case 3:
		return [][]Coord{{{0, 0}, {1, 0}, {0, 1}}} // Г
	case 4:
		return [][]Coord{
			{{0, 0}, {1, 0}, {0, 1}, {0, 2}}, // Г
			{{0, 0}, {1, 0}, {0, 1}, {1, 1}}, // square
			{{0, 0}, {1, 0}, {1, 1}, {2, 1}}, // zigzag
		}
	}
	return nil
}

// compile turns a checked class into the engine's, with each rotation and
// mirror image that fits on the grid.
func (c Class) compile(grid geom.Grid) (engine.Class, *Error) {
	compiled := engine.Class{
		Size:     c.Size,
		Count:    c.Count,
		Joined:   c.Shape == Joined,
		Ship:     c.Role.IsShip(),
		Mine:     c.Role == Mine,
		MayTouch: c.MayTouch,
		Moves:    c.Moves,
		Special:  c.Special(),
	}
	offGrid := func(p geom.Point) bool { return !grid.Contains(p) }
	for i, outline := range c.outlines() {
		vital := engine.NoVital
		if c.Vital != nil {
			vital = slices.Index(outline, c.Vital[i])
		}
		for n := range geom.Symmetries {
			form := turnedForm(outline, vital, n)
			same, repeated := compiled.FormOf(form.Points)
			if repeated && same.Vital != form.Vital {
				return compiled, refuse(ErrRules, "a placed piece would not show which cell is vital: "+
					"turned or mirrored, the shape covers the same cells with another one").in("Vital")
			}
			if !repeated && !slices.ContainsFunc(form.Points, offGrid) {
				compiled.Forms = append(compiled.Forms, form)
			}
		}
	}
	noFormFits := c.Shape != Joined && len(compiled.Forms) == 0
	if c.Size > grid.Size() || noFormFits {
		err := refuse(ErrRules, "%q does not fit on a %d×%d board", c.Name, grid.Width, grid.Height)
		return compiled, err.in("Size")
	}
	return compiled, nil
}

// turnedForm is the nth rotation or mirror image of an outline. Vital is an
// index into the outline, or engine.NoVital.
func turnedForm(outline []Coord, vital, n int) engine.Form {
	turned := make([]geom.Point, len(outline))
	for i, p := range outline {
		turned[i] = geom.Turned(geom.Point(p), n)
	}
	form := engine.Form{Points: geom.Normalized(turned), Vital: engine.NoVital}
	if vital != engine.NoVital {
		form.Vital = slices.Index(form.Points, geom.Sub(turned[vital], geom.Corner(turned)))
	}
	return form
}
