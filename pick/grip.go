package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// grip is how a piece was taken: in which of its Variant.Orientations, and by which cell of that.
type grip struct{ orientation, cell int }

// usualGrip holds a new piece of a class in its first orientation.
func usualGrip(v *seabattle.Variant, class string) grip {
	shapes := v.Orientations(class)
	if shapes == nil {
		return grip{}
	}
	return grip{cell: usualCell(v, class, shapes[0])}
}

// usualCell is the vital cell of a shape, the first of a straight one, or else the middle one.
func usualCell(v *seabattle.Variant, class string, shape []seabattle.Coord) int {
	if geom.InLine(shape) {
		return 0
	}
	if vital, ok := v.VitalCell(seabattle.Piece{Class: class, Cells: shape}); ok {
		return slices.Index(shape, vital)
	}
	return len(shape) / 2
}

// gripOn holds a piece as it stands, by one of its cells.
func gripOn(v *seabattle.Variant, piece seabattle.Piece, at seabattle.Coord) grip {
	shape := geom.Normalized(piece.Cells)
	isShape := func(other []seabattle.Coord) bool { return slices.Equal(other, shape) }
	return grip{slices.IndexFunc(v.Orientations(piece.Class), isShape), slices.Index(piece.Cells, at)}
}

// turned lists the steps from the cell that is held to all the cells of the piece,
// after so many turns.
func (g grip) turned(v *seabattle.Variant, class string, turns int) []seabattle.Coord {
	shapes := v.Orientations(class)
	shape := shapes[(g.orientation+turns)%len(shapes)]
	held, sameShape := g.cellIn(shapes[g.orientation], shape)
	if !sameShape {
		held = usualCell(v, class, shape)
	}
	steps := make([]seabattle.Coord, len(shape))
	for i, c := range shape {
		steps[i] = geom.Sub(c, shape[held])
	}
	return steps
}

// cellIn finds the held cell of a shape in a rotation or mirror image of it. Where a
// shape is symmetric it keeps the cell's number, so that a straight ship held by its
// left end is next held by its top end.
func (g grip) cellIn(from, to []seabattle.Coord) (cell int, ok bool) {
	var found []int
	for symmetry := range geom.Symmetries {
		turned := make([]seabattle.Coord, len(from))
		for i, c := range from {
			turned[i] = geom.Turned(c, symmetry)
		}
		if slices.Equal(geom.Normalized(turned), to) {
			found = append(found, slices.Index(to, geom.Sub(turned[g.cell], geom.Corner(turned))))
		}
	}
	switch {
	case len(found) == 0:
		return 0, false
	case slices.Contains(found, g.cell):
		return g.cell, true
	}
	return found[0], true
}
