package boardtext

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// A start and a direction alone is the next piece in the fleet's order. A list
// that goes from the smallest ship up would be misread, so it is refused.

// smallestFirst gives the drafts' classes if the list can be read from the
// smallest ship up, and that is a legal board. Otherwise it gives nil.
func (l *list) smallestFirst(drafts []draft) []*Class {
	if !slices.ContainsFunc(drafts, draft.isBare) {
		return nil
	}
	rank := func(c *Class) int {
		if !c.isShip() {
			return geom.MaxSide * geom.MaxSide
		}
		return c.Size
	}
	fleet := l.fleet()
	slices.SortStableFunc(fleet, func(a, b *Class) int { return rank(a) - rank(b) })
	classes := l.classesOf(drafts, fleet)
	if !slices.IsSorted(shipSizes(classes)) || l.placeAs(drafts, classes).err != nil {
		return nil
	}
	return classes
}

// checkOrder refuses a list that is legal in both orders, if the ships whose
// sizes it gives stand where only the order from the smallest would have them.
func (l *list) checkOrder(drafts []draft) error {
	upward := l.smallestFirst(drafts)
	if upward == nil {
		return nil
	}
	usual := l.classesOf(drafts, l.fleet())
	sizes := shipSizes(usual)
	largestFirst := slices.IsSortedFunc(sizes, func(a, b int) int { return b - a })
	if largestFirst || slices.Equal(sizes, shipSizes(upward)) {
		return nil
	}
	for i, d := range drafts {
		isSizedShip := !d.isBare() && usual[i] != nil && usual[i].isShip()
		// In part of a fleet, a large ship at the end shows no order.
		if isSizedShip && (len(drafts) == l.fleetSize() || slices.ContainsFunc(drafts[i:], draft.isBare)) {
			return l.errSmallestFirst(drafts)
		}
	}
	return nil
}

func shipSizes(classes []*Class) (sizes []int) {
	for _, c := range classes {
		if c != nil && c.isShip() {
			sizes = append(sizes, c.Size)
		}
	}
	return sizes
}

func (l *list) errSmallestFirst(drafts []draft) error {
	d := drafts[slices.IndexFunc(drafts, draft.isBare)]
	return l.refuseAt(d.line, "smallest-first", d.cells)
}
