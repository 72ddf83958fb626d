package solver

// Chances says how likely each piece of a problem is to be where. While a method
// runs, it holds sums of weights that are not yet divided by their total.
type Chances struct {
	*Problem
	OfHabit []float64 // that the fleet was placed by each of its Habits

	ofSpot      []float64   // that a piece is on each of the problem's spots
	ofEverySpot []float64   // by class, an amount that is yet to be added to all its spots
	ofGrown     [][]float64 // by class and cell, for the grown classes
}

func newChances(p *Problem) *Chances {
	c := &Chances{
		Problem:     p,
		OfHabit:     []float64{1},
		ofSpot:      make([]float64, len(p.spots)),
		ofEverySpot: make([]float64, len(p.Classes)),
		ofGrown:     make([][]float64, len(p.Classes)),
	}
	for k := range p.Classes {
		if p.mustGrow(k) {
			c.ofGrown[k] = make([]float64, p.Cells())
		}
	}
	return c
}

func (c *Chances) scale(factor float64) {
	for _, chances := range append([][]float64{c.ofSpot, c.ofEverySpot}, c.ofGrown...) {
		for i := range chances {
			chances[i] *= factor
		}
	}
}

func (c *Chances) addGrown(s Spot, weight float64) {
	for _, cell := range s.Cells {
		c.ofGrown[s.Class][cell] += weight
	}
}

// addShare adds sums of weights, whose total is given, as a share of the whole.
func (c *Chances) addShare(sums *Chances, total, share float64) {
	const roundingError = 1e-12 // what adding and subtracting can leave of a chance of zero
	for i, spot := range c.spots {
		chance := (sums.ofSpot[i] + sums.ofEverySpot[spot.Class]) / total
		if chance > roundingError {
			c.ofSpot[i] += share * chance
		}
	}
	for k, cells := range sums.ofGrown {
		for cell, sum := range cells {
			c.ofGrown[k][cell] += share * sum / total
		}
	}
}

// All yields, class by class, every place that has a chance of a piece. A grown
// piece comes cell by cell.
func (c *Chances) All(yield func(s Spot, chance float64) bool) {
	i := 0
	for k := range c.Classes {
		for _, s := range c.fixed {
			if s.Class == k && !yield(s, 1) {
				return
			}
		}
		for ; i < len(c.spots) && c.spots[i].Class == k; i++ {
			if c.ofSpot[i] > 0 && !yield(c.spots[i], c.ofSpot[i]) {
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
		if s.isListed() {
			chances[s.id-1] = min(chance, 1)
		}
	}
	return chances
}
