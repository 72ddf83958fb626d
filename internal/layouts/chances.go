package layouts

// Chances says how likely each piece of a problem is to be where.
type Chances struct {
	*Problem
	OfSpot []float64 // that a piece is on each of the problem's Spots

	ofGrown [][]float64 // by class and cell, for the grown classes
}

func newChances(p *Problem) *Chances {
	c := &Chances{Problem: p, OfSpot: make([]float64, len(p.Spots)), ofGrown: make([][]float64, len(p.Classes))}
	for k, left := range p.Left {
		if left > 0 && p.Grown(k) {
			c.ofGrown[k] = make([]float64, p.Cells())
		}
	}
	return c
}

func (c *Chances) scale(factor float64) {
	for _, chances := range append([][]float64{c.OfSpot}, c.ofGrown...) {
		for i := range chances {
			chances[i] *= factor
		}
	}
}

// Each visits every place that a piece may have, with its chance. A grown piece
// comes cell by cell.
func (c *Chances) Each(visit func(s Spot, chance float64)) {
	for _, s := range c.Fixed {
		visit(s, 1)
	}
	for i, s := range c.Spots {
		visit(s, c.OfSpot[i])
	}
	for k, chances := range c.ofGrown {
		for cell, chance := range chances {
			visit(Spot{k, []Cell{Cell(cell)}}, chance)
		}
	}
}
