package seabattle

import (
	"cmp"
	"fmt"
	"slices"
)

// layout is pieces on a grid: a Board's while it is placed, a hidden fleet's in play.
type layout struct {
	owner  []uint16 // for each cell, 1 + the index of its piece, or 0
	pieces []placed
}

// placed is a piece. Its cells are in reading order and never change, so
// copies of a layout share them.
type placed struct {
	class int
	cells []cell
}

func newLayout(v *Variant) layout {
	return layout{make([]uint16, v.cells()), make([]placed, 0, v.pieces)}
}

func (l *layout) clone() layout { return layout{slices.Clone(l.owner), slices.Clone(l.pieces)} }

// at returns the piece on a cell, or nil.
func (l *layout) at(c cell) *placed {
	if n := l.owner[c]; n > 0 {
		return &l.pieces[n-1]
	}
	return nil
}

func (l *layout) add(p placed) {
	l.pieces = append(l.pieces, p)
	for _, c := range p.cells {
		l.owner[c] = uint16(len(l.pieces))
	}
}

// takeBack undoes the last add.
func (l *layout) takeBack() {
	last := len(l.pieces) - 1
	for _, c := range l.pieces[last].cells {
		l.owner[c] = 0
	}
	l.pieces = l.pieces[:last]
}

// without returns a new layout that lacks the piece on a cell.
func (l *layout) without(v *Variant, c cell) layout {
	rest := newLayout(v)
	for i, p := range l.pieces {
		if i+1 != int(l.owner[c]) {
			rest.add(p)
		}
	}
	return rest
}

// missing counts the pieces of each class that are not placed.
func (l *layout) missing(v *Variant) []int {
	counts := make([]int, len(v.classes))
	for k := range counts {
		counts[k] = v.classes[k].Count
	}
	for _, p := range l.pieces {
		counts[p.class]--
	}
	return counts
}

// checkRoom is an error if p overlaps a piece, breaks the spacing, or is
// refused by the placement hook.
func (l *layout) checkRoom(v *Variant, p placed) error {
	for _, c := range p.cells {
		if other := l.at(c); other != nil {
			return v.errInTheWay(ErrOverlap, "overlaps", p, c, other)
		}
	}
	for _, c := range p.cells {
		if other := l.tooClose(v, p.class, c); other != nil {
			return v.errInTheWay(ErrTouching, "touches", p, c, other)
		}
	}
	return v.askPlacement(p.export(v))
}

// tooClose returns a piece that the spacing keeps a deck of the class on c
// from touching, or nil.
func (l *layout) tooClose(v *Variant, class int, c cell) *placed {
	if v.classes[class].MayTouch {
		return nil
	}
	at := v.coordOf(c)
	for _, step := range v.rules.Spacing.steps() {
		if next := at.plus(step); v.Contains(next) {
			if other := l.at(v.cellOf(next)); other != nil && !v.classes[other.class].MayTouch {
				return other
			}
		}
	}
	return nil
}

func (v *Variant) errInTheWay(sentinel error, verb string, p placed, c cell, other *placed) error {
	at, blocker := v.coordOf(c), other.export(v)
	err := refuse(sentinel, "%s %s the %q at %s", v.spell(at), verb, blocker.Class, v.spell(blocker.Cells...))
	err.Other = blocker
	return err.at(at).of(v.className(p.class))
}

// askPlacement runs the placement hook, if there is one.
func (v *Variant) askPlacement(p Piece) (err error) {
	if v.rules.Placement == nil {
		return nil
	}
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("the placement rule %q panicked: %v", hookName(v.rules.Placement), failure)
		}
		if err != nil {
			refusal := refuse(ErrForbidden, "%s: %v", v.spell(p.Cells...), err).at(p.Cells...).of(p.Class)
			refusal.Cause, err = err, refusal
		}
	}()
	return v.rules.Placement.CheckPlacement(v, Piece{p.Class, slices.Clone(p.Cells)})
}

// sorted lists the pieces in an order that does not tell how they were placed.
func (l *layout) sorted() []placed {
	return slices.SortedFunc(slices.Values(l.pieces), func(a, b placed) int {
		return cmp.Or(a.class-b.class, cmp.Compare(a.cells[0], b.cells[0]))
	})
}

func (l *layout) export(v *Variant) []Piece {
	pieces := make([]Piece, len(l.pieces))
	for i, p := range l.sorted() {
		pieces[i] = p.export(v)
	}
	return pieces
}

func (p placed) export(v *Variant) Piece { return Piece{v.className(p.class), v.coordsOf(p.cells)} }

func (l *layout) equal(other *layout) bool {
	return slices.EqualFunc(l.sorted(), other.sorted(), func(a, b placed) bool {
		return a.class == b.class && slices.Equal(a.cells, b.cells)
	})
}
