package engine

import "github.com/seabattle/seabattle/internal/geom"

// Bounds is a number of ships that is known only to lie from Least to Most.
type Bounds struct{ Least, Most int }

// Afloat bounds the ships afloat of each class. The two ends differ only after a
// sinking that named no class. Sunk lists the cells of those sinkings, and named
// counts the other sinkings by class.
func (k *Knowledge) Afloat(sunk []Cell, named []int) []Bounds {
	bounds := make([]Bounds, len(k.rules.Classes))
	var total Bounds
	for class := range bounds {
		c := &k.rules.Classes[class]
		if !c.Ship {
			continue
		}
		most := k.PiecesLeft(class)
		least := max(c.Count-named[class]-k.sinkingsThatFit(c, sunk), 0)
		bounds[class] = Bounds{min(least, most), most}
		total.Least += bounds[class].Least
		total.Most += most
	}
	// The classes add up to the ships afloat, so the others' bounds narrow each one's.
	for class, own := range bounds {
		bounds[class].Least = max(own.Least, k.Ships()-(total.Most-own.Most))
		bounds[class].Most = min(own.Most, k.Ships()-(total.Least-own.Least))
	}
	return bounds
}

// sinkingsThatFit counts the unnamed sinkings with enough hits joined to them for a class.
func (k *Knowledge) sinkingsThatFit(c *Class, sunk []Cell) (count int) {
	if c.Special { // it would have told its class
		return 0
	}
	steps := geom.Ring
	if c.straight {
		steps = geom.Sides
	}
	mayBeHit := func(at Cell) bool { return !k.CanFire(at) && k.holds(at, NoClass) != no }
	for _, at := range sunk {
		if c.vital || len(k.rules.flood(at, steps, mayBeHit, c.Size)) >= c.Size {
			count++
		}
	}
	return count
}

// Sinkings sorts the player's sinkings for [Knowledge.Afloat].
func (l Log) Sinkings(player uint8, target *Rules) (unnamed []Cell, named []int) {
	named = make([]int, len(target.Classes))
	for e := range l.Events() {
		switch {
		case e.Player != player || e.Result != Sunk && e.Kind != Sank:
		case e.Class == NoClass:
			unnamed = append(unnamed, e.At)
		default:
			named[e.Class]++
		}
	}
	return unnamed, named
}
