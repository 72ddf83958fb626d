package habits

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/geom"
)

// closeHabits are likings for standing as close to another piece as the spacing
// allows: none, packed and spread out. Packing hides the best, so it gets the most care.
var closeHabits = []struct{ share, odds float64 }{{30, 1}, {1, rule / 2}, {0.25, 1 / (2 * leaning)}}

// nearness is how a cell or a position lies to the pieces placed so far.
type nearness uint8

const (
	far nearness = iota
	near
	blocked
)

// placing follows a fleet as if its pieces were placed one by one.
type placing struct {
	*Model
	cells []nearness
	seen  evidence
}

func (m *Model) newPlacing() *placing {
	return &placing{m, make([]nearness, m.Size()), newEvidence(len(closeHabits))}
}

func (m *Model) newCloseness(past [][]tactics.Position) *trait {
	var common []float64
	for _, habit := range closeHabits {
		common = append(common, habit.share)
	}
	var seen []evidence
	for _, pieces := range past {
		p := m.newPlacing()
		for _, piece := range pieces {
			p.place(piece)
		}
		seen = append(seen, p.seen)
	}
	return newTrait(common, seen)
}

func (p *placing) nearness(at tactics.Position) (n nearness) {
	for _, c := range at.Cells {
		n = max(n, p.cells[c])
	}
	return n
}

// usual is the chance, under no habit and before any shot, that the next piece
// of a class would be near.
func (p *placing) usual(class int) float64 {
	var sums [blocked + 1]float64
	for i, at := range p.Positions {
		if at.Class == class {
			sums[p.nearness(at)] += p.start[i]
		}
	}
	return sums[near] / max(sums[near]+sums[far], 1e-9)
}

// observe takes in that each of some pieces of a class is near with a chance.
func (p *placing) observe(class int, pieces, chance float64) {
	usual := p.usual(class)
	for h, habit := range closeHabits {
		p.seen[p.group(class)][h] += pieces * logRatio(1+chance*(habit.odds-1), 1+usual*(habit.odds-1))
	}
}

func (p *placing) place(piece tactics.Position) {
	if p.nearness(piece) == far {
		p.observe(piece.Class, 1, 0)
	} else {
		p.observe(piece.Class, 1, 1)
	}
	halo := geom.Spacing(p.Variant.Spacing()).Halo()
	if p.Classes[piece.Class].MayTouch {
		halo = geom.Spacing(seabattle.MayTouch).Halo()
	}
	for _, c := range piece.Cells {
		p.block(c)
		for next := range p.Neighbours(c, halo) {
			p.block(next)
		}
	}
}

func (p *placing) block(c geom.Cell) {
	p.cells[c] = blocked
	for next := range p.Neighbours(c, geom.Ring) {
		p.cells[next] = max(p.cells[next], near)
	}
}

// weighCloseness multiplies the weights of the open positions.
func (m *Model) weighCloseness(now chart, weights []float64) {
	p := m.newPlacing()
	for _, i := range now.found {
		p.place(m.Positions[i])
	}
	var nearby []int
	for _, i := range now.open {
		if p.nearness(m.Positions[i]) != far {
			nearby = append(nearby, i)
		}
	}
	shares := m.sumByClass(now.chances, nearby)
	for k, left := range now.left {
		if left > 0 {
			shares[k] /= left
			p.observe(k, left, shares[k])
		}
	}
	chances := m.closeness.chances(p.seen)
	odds := make([]float64, len(shares))
	for k, share := range shares {
		var ifNear, ifFar float64
		for h, habit := range closeHabits {
			part := chances[m.group(k)][h] / (1 + share*(habit.odds-1))
			ifNear += part * habit.odds
			ifFar += part
		}
		odds[k] = ifNear / ifFar
	}
	for _, i := range nearby {
		weights[i] *= odds[m.Positions[i].Class]
	}
}
