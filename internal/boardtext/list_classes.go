package boardtext

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/seabattle/seabattle/internal/geom"
)

// Giving each piece of a list its class, and so its size.

// knownSize is 0 for a start and a direction alone.
func (d draft) knownSize() int {
	if d.heading.headed() && len(d.cells) == 1 {
		return cmp.Or(d.heading.size, d.size)
	}
	return len(d.cells)
}

// freedom is how much choice of class a draft leaves.
type freedom int

const (
	oneClass freedom = iota
	classesOfName
	classesOfSize
	anyClass
	freedoms
)

func (d draft) freedom() freedom {
	switch {
	case len(d.classes) == 1, d.classes != nil && d.knownSize() > 0:
		return oneClass
	case d.classes != nil:
		return classesOfName
	case d.knownSize() > 0:
		return classesOfSize
	}
	return anyClass
}

// isBare reports whether only its place in the list gives a draft its size.
func (d draft) isBare() bool { return d.freedom() == anyClass }

// classesOf gives each draft a class, or nil. Those that leave the least choice
// go first, and a bare start and direction takes the first class that is left.
func (l *list) classesOf(drafts []draft, fleet []*Class) []*Class {
	classes := make([]*Class, len(drafts))
	left := l.counts()
	for round := range freedoms {
		for i, d := range drafts {
			if d.freedom() == round {
				classes[i] = d.chooseClass(fleet, left)
				left[classes[i]]--
			}
		}
	}
	return classes
}

// chooseClass gives a named draft a class even if none fits, so that the board can say what is wrong.
func (d draft) chooseClass(fleet []*Class, left map[*Class]int) *Class {
	named := d.classes != nil
	options := fleet
	if named {
		options = d.classes
	}
	size := d.knownSize()
	fits := func(c *Class) bool {
		if size == 0 {
			return true
		}
		return c.Size == size && (named || c.isShip())
	}
	if at := slices.IndexFunc(options, func(c *Class) bool { return fits(c) && left[c] > 0 }); at >= 0 {
		return options[at]
	}
	if named {
		return options[max(0, slices.IndexFunc(options, fits))]
	}
	return nil
}

// place puts the drafts on a board. The reading has the pieces as far as it got, even with an error.
func (l *list) place(drafts []draft) reading {
	// In a list that is too long, a name from another fleet is the likely fault.
	borrowed := slices.IndexFunc(drafts, func(d draft) bool { return d.borrowed })
	if borrowed >= 0 && len(drafts) > l.fleetSize() {
		return refusal(OnLine(drafts[borrowed].line, l.NoClass(drafts[borrowed].name)))
	}
	got := l.placeAs(drafts, l.classesOf(drafts, l.fleet()))
	if got.err != nil && len(drafts) == l.fleetSize() && l.smallestFirst(drafts) != nil {
		got.err = l.errSmallestFirst(drafts)
	}
	return got
}

func (l *list) placeAs(drafts []draft, classes []*Class) reading {
	var pieces []Piece
	for i, d := range drafts {
		piece, fault := l.finish(d, classes[i])
		if fault != nil {
			placed, err := l.Place(pieces)
			return readingOf(placed, cmp.Or(err, fault))
		}
		pieces = append(pieces, piece)
	}
	return readingOf(l.Place(pieces))
}

// finish makes a piece of a draft and the class that was found for it.
func (l *list) finish(d draft, c *Class) (Piece, error) {
	piece := Piece{Cells: d.cells, Line: d.line}
	size := d.knownSize()
	switch {
	case c == nil && size == 0:
		return piece, l.refuseAt(d.line, "no-size", d.cells)
	case d.borrowed && size != 0 && size != c.Size:
		return piece, OnLine(d.line, l.NoClass(d.name))
	case d.classes != nil || size == 0: // otherwise the board chooses, by shape too
		piece.Class = c.Name
		size = cmp.Or(size, c.Size)
	}
	switch {
	case !d.heading.headed():
	case len(d.cells) > 1:
		isAcross := d.cells[0].Row == d.cells[1].Row
		if !geom.InLine(d.cells) || isAcross != (d.heading.step.Row == 0) {
			return piece, l.refuseAt(d.line, "direction", d.cells)
		}
	default:
		piece.Cells = ray(d.cells[0], d.heading.step, min(size, geom.MaxSide+1))
		if !l.Contains(piece.Cells[len(piece.Cells)-1]) {
			return piece, l.refuseAt(d.line, "past-edge", d.cells, "n", strconv.Itoa(size))
		}
	}
	for _, want := range []int{d.heading.size, d.size} {
		if want != 0 && want != len(piece.Cells) {
			return piece, l.errSize(piece, want)
		}
	}
	return piece, nil
}
