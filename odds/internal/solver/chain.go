package solver

import (
	"math"
	"math/rand/v2"
)

// chain finds layouts where the sampler cannot, as on a crowded board. It holds one
// layout, and moves its pieces one at a time (the Metropolis method).
//
// Pieces may clash and clues may be broken on the way, for a penalty. That lets it
// start anywhere, and pass between layouts that no legal moves join. Only legal
// layouts are counted, and among those the penalties favour none. A penalty rises
// while its fault lasts, and otherwise falls.
type chain struct {
	*Problem
	work int64 // in the steps of Budget.Work

	rng        *rand.Rand
	table      *clueTable  // with the needed cells as clues
	firstSpots []int       // by class, its first of the problem's spots; then their number
	covering   [][][]int32 // by class and cell, the spots that cover it
	grower     *grower

	// The current layout.
	pieces   []chainPiece
	habit    int
	occupied []int64 // by cell, the pieces on it
	inHalo   []int64 // by cell, the spaced decks that have it in their halo
	sums     []int   // by clue
	faults   int     // pairs of decks that clash, and the pieces' own faults

	faultPenalty  float64
	cluePenalties []float64
	legalRounds   int // since the last start
	illegalRounds int // since the last legal one
	restartAfter  int // so many illegal rounds

	trial chainPiece // memory for the offers to a grown piece
}

type chainPiece struct {
	Spot
	index     int    // among the problem's spots, or none if it is grown
	terms     []term // what it adds to the clues
	ownFaults int    // of a grown piece: wrong answers, closed cells and the placement rule
}

// newChain prepares and starts a chain.
func (p *Problem) newChain(rng *rand.Rand) (*chain, error) {
	table, err := p.newClueTable(p.cluesWithNeeded())
	if err != nil {
		return nil, err
	}
	c := &chain{
		Problem:       p,
		rng:           rng,
		table:         table,
		firstSpots:    make([]int, len(p.Classes)+1),
		covering:      p.spotsByClassAndCell(),
		grower:        newGrower(p),
		sums:          make([]int, len(table.clues)),
		cluePenalties: make([]float64, len(table.clues)),
		restartAfter:  200,
	}
	c.grower.layoutMark = 1
	c.occupied = c.grower.occupied
	c.inHalo = c.grower.inHalo
	for k, spots := range p.spotsByClass() {
		if spots == 0 && p.left[k] > 0 && !p.isGrown(k) {
			return nil, errNoLayout()
		}
		c.firstSpots[k+1] = c.firstSpots[k] + spots
	}
	c.start()
	return c, nil
}

func (p *Problem) spotsByClassAndCell() [][][]int32 {
	covering := make([][][]int32, len(p.Classes))
	for i, s := range p.spots {
		if covering[s.Class] == nil {
			covering[s.Class] = make([][]int32, p.Cells())
		}
		for _, cell := range s.Cells {
			covering[s.Class][cell] = append(covering[s.Class][cell], int32(i))
		}
	}
	return covering
}

// start puts the pieces on the board at random, legal or not.
func (c *chain) start() {
	const firstPenalty = 4
	clear(c.occupied)
	clear(c.inHalo)
	clear(c.sums)
	for i := range c.cluePenalties {
		c.cluePenalties[i] = firstPenalty
	}
	c.faultPenalty = firstPenalty
	c.pieces = c.pieces[:0]
	c.faults = 0
	c.legalRounds = 0
	c.illegalRounds = 0
	for k, left := range c.left {
		for range left {
			var p chainPiece
			if c.isGrown(k) {
				c.setFirstShape(&p, k)
			} else {
				c.setAnySpot(&p, k)
			}
			c.faults += c.faultsOf(&p)
			c.pieces = append(c.pieces, p)
			c.put(&p)
		}
	}
}

func (c *chain) setAnySpot(p *chainPiece, class int) {
	first, end := c.firstSpots[class], c.firstSpots[class+1]
	c.setSpot(p, first+c.rng.IntN(end-first))
}

func (c *chain) setSpot(p *chainPiece, spot int) {
	p.Spot = c.spots[spot]
	p.index = spot
	if c.table.bySpot != nil {
		p.terms = c.table.bySpot[spot]
	}
}

// put adds a piece to the counts by cell and by clue.
func (c *chain) put(p *chainPiece) { c.changeCounts(p, 1) }

// lift takes it out of them again.
func (c *chain) lift(p *chainPiece) { c.changeCounts(p, -1) }

func (c *chain) changeCounts(p *chainPiece, sign int64) {
	spaced := c.Classes[p.Class].spaced
	for _, cell := range p.Cells {
		c.occupied[cell] += sign
		if spaced {
			for _, next := range c.halo[cell] {
				c.inHalo[next] += sign
			}
		}
	}
	for _, term := range p.terms {
		c.sums[term.index] += int(sign) * int(term.amount)
	}
}

// faultsOf counts the faults that a lifted piece would add.
func (c *chain) faultsOf(p *chainPiece) int {
	var overlaps, touches int64
	for _, cell := range p.Cells {
		overlaps += c.occupied[cell]
		touches += c.inHalo[cell]
	}
	if !c.Classes[p.Class].spaced {
		touches = 0
	}
	return int(overlaps+touches) + p.ownFaults
}

// cost is what a piece adds to a layout.
type cost struct {
	penalty float64
	faults  int
}

// costOf is for a lifted piece.
func (c *chain) costOf(p *chainPiece) cost {
	penalty := 0.0
	for _, term := range p.terms {
		clue := &c.table.clues[term.index]
		sum := c.sums[term.index]
		widening := clue.gap(sum+int(term.amount)) - clue.gap(sum)
		penalty += c.cluePenalties[term.index] * float64(widening)
	}
	faults := c.faultsOf(p)
	return cost{penalty + c.faultPenalty*float64(faults), faults}
}

// round offers each piece some moves, and reports whether the layout is then legal.
func (c *chain) round() (legal bool) {
	for i := range c.pieces {
		c.lift(&c.pieces[i])
		c.move(i)
		c.exchange(i)
		c.put(&c.pieces[i])
	}
	legal = c.adjustPenalties()
	c.work += int64(30 + 3*len(c.sums))
	if legal {
		c.legalRounds++
		c.illegalRounds = 0
	} else {
		c.illegalRounds++
	}
	if c.illegalRounds > c.restartAfter {
		c.restartAfter += c.restartAfter / 2
		c.start()
	}
	c.changeHabit()
	return legal
}

// adjustPenalties raises the penalty of what is broken, and lowers all a little.
func (c *chain) adjustPenalties() (legal bool) {
	step, ceiling := c.penaltyLimits()
	// A penalty stays level if its fault is there in a given share of the rounds.
	adjusted := func(penalty float64, broken bool, share float64) float64 {
		penalty = max(penalty-step*share, 1)
		if broken {
			penalty += step
		}
		return min(penalty, ceiling)
	}
	const faultShare = 0.25
	clueShare := 0.5 / float64(len(c.sums)+1)
	legal = c.faults == 0
	c.faultPenalty = adjusted(c.faultPenalty, !legal, faultShare)
	for i, sum := range c.sums {
		broken := c.table.clues[i].gap(sum) > 0
		c.cluePenalties[i] = adjusted(c.cluePenalties[i], broken, clueShare)
		legal = legal && !broken
	}
	return legal
}

// penaltyLimits is how far a penalty moves in one round, and how high it may go.
func (c *chain) penaltyLimits() (step, ceiling float64) {
	if c.legalRounds == 0 {
		return 0.5, 200 // any way to a first legal layout will do
	}
	ceiling = 2 + 2*math.Log(float64(c.Cells()))
	if c.illegalRounds > 10 {
		return 0, ceiling // a higher penalty would only keep the chain where it is
	}
	// The steps shrink as legal layouts come, so that the penalties end up favouring none.
	return 0.5 / math.Sqrt(1+float64(c.legalRounds)/8), ceiling
}

// layout copies the current layout.
func (c *chain) layout() []Spot {
	layout := c.newLayout(len(c.pieces))
	for _, p := range c.pieces {
		layout = append(layout, p.detached())
	}
	return layout
}
