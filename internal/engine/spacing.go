package engine

import "github.com/seabattle/seabattle/internal/geom"

// A cell is barred when the spacing leaves no room there for any piece that keeps it.

// bar bars the cells that the steps lead to.
func (k *Knowledge) bar(from Cell, steps []geom.Point) {
	// Not Neighbours, which divides: this runs for every hit.
	grid := k.rules.Grid
	words := k.words
	middle := k.rules.Point(from)
	for _, step := range steps {
		if p := geom.Add(middle, step); grid.Contains(p) {
			words[grid.Cell(p)] |= barredBit
		}
	}
}

// barHalo bars the cells around a piece that is gone.
func (k *Knowledge) barHalo(class int, cells []Cell) {
	steps := k.rules.Spacing.Halo()
	if steps == nil || k.mayTouch(class) {
		return
	}
	for _, c := range cells {
		k.bar(c, steps)
	}
}

// barBesideHit bars the cells that are neither a straight ship's own nor open
// to any other.
func (k *Knowledge) barBesideHit(c Cell) {
	if !k.isStraight(k.at(c).class()) {
		return
	}
	switch k.rules.Spacing {
	case geom.Apart:
		k.bar(c, geom.Corners)
	case geom.CornersMayTouch:
		k.barAlongRun(c)
	case geom.MayTouch:
	}
}

// barBesideEveryHit is for when the last ship that could bend has sunk.
func (k *Knowledge) barBesideEveryHit() {
	for c := range Cell(k.rules.Size()) {
		if k.isWounded(c) {
			k.barBesideHit(c)
		}
	}
}

// barAlongRun bars both sides of a straight ship, where a second hit shows its direction.
func (k *Knowledge) barAlongRun(c Cell) {
	r := k.rules
	for next := range r.Neighbours(c, geom.Sides) {
		if k.holdsSpacedShip(next) {
			step := geom.Sub(r.Point(next), r.Point(c))
			across := []geom.Point{geom.Turned(step, 1), geom.Turned(step, 3)}
			k.bar(c, across)
			k.bar(next, across)
		}
	}
}

// isStraight reports whether a ship that was hit is surely straight. Its class may be NoClass.
func (k *Knowledge) isStraight(class int) bool {
	if class == NoClass {
		return k.bent <= 0
	}
	return k.rules.Classes[class].straight
}

// holdsSpacedShip reports whether c is a wounded deck of a ship that keeps the spacing.
func (k *Knowledge) holdsSpacedShip(c Cell) bool {
	return k.isWounded(c) && !k.mayTouch(k.at(c).class())
}
