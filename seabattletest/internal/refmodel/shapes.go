package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Sorted returns cells in reading order.
func Sorted(cells []seabattle.Coord) []seabattle.Coord {
	return slices.SortedFunc(slices.Values(cells), func(a, b seabattle.Coord) int {
		if a.Row != b.Row {
			return a.Row - b.Row
		}
		return a.Col - b.Col
	})
}

func distance(a, b int) int { return max(a-b, b-a) }

func beside(a, b seabattle.Coord) bool { return distance(a.Col, b.Col)+distance(a.Row, b.Row) == 1 }

func near(a, b seabattle.Coord) bool { return max(distance(a.Col, b.Col), distance(a.Row, b.Row)) == 1 }

// connected reports whether cells are all different and linked into one group.
func connected(cells []seabattle.Coord, linked func(a, b seabattle.Coord) bool) bool {
	reached := map[seabattle.Coord]bool{cells[0]: true}
	for range cells {
		for _, a := range cells {
			for _, b := range cells {
				if reached[a] && linked(a, b) {
					reached[b] = true
				}
			}
		}
	}
	return len(reached) == len(cells)
}

func hasShape(class seabattle.Class, cells []seabattle.Coord) bool {
	switch {
	case class.Shape == seabattle.Joined:
		return connected(cells, near)
	case class.Shape == seabattle.Listed:
		matches := func(outline []seabattle.Coord) bool { return overlay(outline, cells) != nil }
		return connected(cells, near) && slices.ContainsFunc(class.Outlines, matches)
	case !connected(cells, beside):
		return false
	}
	mayBend := class.Shape == seabattle.Bent && len(cells) <= 4
	return inOneLine(cells) || mayBend && !isLetterT(cells)
}

func inOneLine(cells []seabattle.Coord) bool {
	otherRow := func(c seabattle.Coord) bool { return c.Row != cells[0].Row }
	otherColumn := func(c seabattle.Coord) bool { return c.Col != cells[0].Col }
	return !slices.ContainsFunc(cells, otherRow) || !slices.ContainsFunc(cells, otherColumn)
}

// isLetterT reports whether one of the cells has three others beside it.
func isLetterT(cells []seabattle.Coord) bool {
	return slices.ContainsFunc(cells, func(middle seabattle.Coord) bool {
		apart := func(c seabattle.Coord) bool { return !beside(middle, c) }
		return len(slices.DeleteFunc(slices.Clone(cells), apart)) == 3
	})
}

// Vital returns the vital cell of a piece, if it has one.
func (r Referee) Vital(p seabattle.Piece) (seabattle.Coord, bool) {
	class, _ := Class(r.Rules, p.Class)
	for i, vital := range class.Vital {
		if image := overlay(class.Outlines[i], p.Cells); image != nil {
			return image[slices.Index(class.Outlines[i], vital)], true
		}
	}
	return seabattle.Coord{}, false
}

// overlay lays an outline on cells by one of the eight symmetries of the square.
// It returns where each cell of the outline falls, or nil if they do not match.
func overlay(outline, cells []seabattle.Coord) []seabattle.Coord {
	cells = Sorted(cells)
	for symmetry := range symmetries {
		image := reflected(outline, symmetry)
		image = Shifted(image, advance(cells[0], Sorted(image)[0], -1))
		if slices.Equal(Sorted(image), cells) {
			return image
		}
	}
	return nil
}

// Shifted returns the cells, each moved by one step.
func Shifted(cells []seabattle.Coord, step seabattle.Coord) (shifted []seabattle.Coord) {
	for _, c := range cells {
		shifted = append(shifted, advance(c, step, 1))
	}
	return shifted
}

const symmetries = 8 // of the square

func reflected(cells []seabattle.Coord, symmetry int) []seabattle.Coord {
	image := slices.Clone(cells)
	for i := range image {
		c := &image[i]
		if symmetry&1 != 0 {
			c.Col = -c.Col
		}
		if symmetry&2 != 0 {
			c.Row = -c.Row
		}
		if symmetry&4 != 0 {
			c.Col, c.Row = c.Row, c.Col
		}
	}
	return image
}
