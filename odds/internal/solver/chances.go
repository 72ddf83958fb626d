package solver

// Chances says how likely each piece of a problem is to be where.
type Chances struct {
	*Problem
	OfSpot  []float64 // that a piece is on each of the problem's Spots
	OfHabit []float64 // that the fleet was placed by each of its Habits

	everywhere []float64   // by class, credit that is yet to be added to all its spots
	ofGrown    [][]float64 // by class and cell, for the grown classes
}

func newChances(p *Problem) *Chances {
	c := &Chances{Problem: p, OfSpot: make([]float64, len(p.Spots)), OfHabit: []float64{1}, everywhere: make([]float64, len(p.Classes)), ofGrown: make([][]float64, len(p.Classes))}
	for k, left := range p.Left {
		if left > 0 && p.Grown(k) {
			c.ofGrown[k] = make([]float64, p.Cells())
		}
	}
	return c
}

func (c *Chances) scale(factor float64) {
	for _, chances := range append([][]float64{c.OfSpot, c.everywhere}, c.ofGrown...) {
		for i := range chances {
			chances[i] *= factor
		}
	}
}

// addShare adds credits whose sum is total, as a share of the whole.
func (c *Chances) addShare(credits *Chances, total, share float64) {
	for i, spot := range c.Spots {
		// Adding and taking away can leave dust where the chance is nil.
		if chance := (credits.OfSpot[i] + credits.everywhere[spot.Class]) / total; chance > 1e-12 {
			c.OfSpot[i] += share * chance
		}
	}
	for k, cells := range credits.ofGrown {
		for cell, credit := range cells {
			c.ofGrown[k][cell] += share * credit / total
		}
	}
}

// All yields, class by class, every place that has a chance of a piece. A grown
// piece comes cell by cell.
func (c *Chances) All(yield func(s Spot, chance float64) bool) {
	i := 0
	for k := range c.Classes {
		for _, s := range c.Fixed {
			if s.Class == k && !yield(s, 1) {
				return
			}
		}
		for ; i < len(c.Spots) && c.Spots[i].Class == k; i++ {
			if c.OfSpot[i] > 0 && !yield(c.Spots[i], c.OfSpot[i]) {
				return
			}
		}
		for cell, chance := range c.ofGrown[k] {
			if chance > 0 && !yield(Spot{Class: k, Cells: []Cell{Cell(cell)}}, chance) {
				return
			}
		}
	}
}

// OfListed gives the chance of each of the fleet's Listed spots.
func (c *Chances) OfListed() []float64 {
	chances := make([]float64, len(c.Listed))
	for s, chance := range c.All {
		if s.id != 0 {
			chances[s.id-1] = min(chance, 1)
		}
	}
	return chances
}
