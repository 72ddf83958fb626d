package solver

import (
	"context"
	"math"
	"math/rand/v2"
)

// Chain finds layouts where the [Sampler] cannot, as on a crowded board. It holds
// one layout, and moves its pieces one at a time (the Metropolis method).
//
// Pieces may clash and clues may be broken on the way, at a price. That lets it
// start anywhere, and pass between layouts that no legal moves join. Only sound
// layouts are counted, and among those the prices favour none. A price rises
// while its fault lasts, and otherwise sinks.
type Chain struct {
	*Problem
	// Work is in the units of [Sampler.Work].
	Work int64

	rng    *rand.Rand
	table  *clueTable  // with the needed cells
	firsts []int       // by class, its first of the problem's Spots; then their number
	over   [][][]int32 // by class and cell, the spots that cover it
	grower *grower
	habit  int

	// The layout in hand.
	pieces         []mover
	bodies         []int64 // by cell, the pieces on it
	shades         []int64 // by cell, the spaced decks that have it in their halo
	sums           []int   // by clue
	prices         []float64
	faultPrice     float64 // of two decks that clash, or a deck where it may not be
	faults         int
	sound          int // rounds that ended with a sound layout
	lost, patience int // rounds since the last of those, and how many before a new start

	trial mover
	marks marks
}

// mover is a piece of a chain.
type mover struct {
	Spot
	spot  int    // of the problem's Spots, or none
	terms []term // what it adds to the clues
	flaws int    // of a grown piece
}

const firstPatience = 200

// NewChain prepares and starts a chain.
func (p *Problem) NewChain(rng *rand.Rand) (*Chain, error) {
	t, err := p.tabulate(p.withNeeded())
	if err != nil {
		return nil, err
	}
	c := &Chain{
		Problem: p, rng: rng, patience: firstPatience, table: t, firsts: make([]int, len(p.Classes)+1), over: make([][][]int32, len(p.Classes)),
		bodies: make([]int64, p.Cells()), shades: make([]int64, p.Cells()), marks: marks{at: make([]int, p.Cells())},
		sums: make([]int, len(t.clues)), prices: make([]float64, len(t.clues)),
	}
	c.grower = newGrower(p)
	c.grower.layout, c.grower.occupied, c.grower.shaded = 1, c.bodies, c.shades
	for i, s := range p.Spots {
		if c.over[s.Class] == nil {
			c.over[s.Class] = make([][]int32, p.Cells())
		}
		for _, cell := range s.Cells {
			c.over[s.Class][cell] = append(c.over[s.Class][cell], int32(i))
		}
		c.firsts[s.Class+1]++
	}
	for k, left := range p.Left {
		if left > 0 && !p.Grown(k) && c.firsts[k+1] == 0 {
			return nil, errNoLayout()
		}
		c.firsts[k+1] += c.firsts[k]
	}
	c.start()
	return c, nil
}

// start throws the pieces on the board at random.
func (c *Chain) start() {
	const firstPrice = 4
	clear(c.bodies)
	clear(c.shades)
	for i := range c.sums {
		c.sums[i], c.prices[i] = 0, firstPrice
	}
	c.pieces, c.faultPrice, c.faults, c.sound, c.lost = c.pieces[:0], firstPrice, 0, 0, 0
	for k, left := range c.Left {
		for range left {
			m := mover{Spot: Spot{Class: k}}
			if c.Grown(k) {
				c.heap(&m)
			} else {
				c.listAny(&m, k)
			}
			c.faults += c.clashes(&m) + m.flaws
			c.pieces = append(c.pieces, m)
			c.stamp(&m, 1)
		}
	}
}

func (c *Chain) listAny(m *mover, class int) {
	c.list(m, c.firsts[class]+c.rng.IntN(c.firsts[class+1]-c.firsts[class]))
}

// list makes m one of the problem's Spots.
func (c *Chain) list(m *mover, spot int) {
	if m.Spot, m.spot = c.Spots[spot], spot; c.table.bySpot != nil {
		m.terms = c.table.bySpot[spot]
	}
}

// stamp puts a piece down, or with -1 lifts it.
func (c *Chain) stamp(m *mover, sign int64) {
	spaced := c.Classes[m.Class].Spaced
	for _, cell := range m.Cells {
		if c.bodies[cell] += sign; spaced {
			for _, next := range c.Halo[cell] {
				c.shades[next] += sign
			}
		}
	}
	for _, term := range m.terms {
		c.sums[term.of] += int(sign) * int(term.amount)
	}
}

// clashes counts the pairs of decks in conflict that a lifted piece would add.
func (c *Chain) clashes(m *mover) int {
	var bodies, shades int64
	for _, cell := range m.Cells {
		bodies, shades = bodies+c.bodies[cell], shades+c.shades[cell]
	}
	if c.Classes[m.Class].Spaced {
		bodies += shades
	}
	return int(bodies)
}

// cost is what a lifted piece would add to the price of the layout.
func (c *Chain) cost(m *mover) (cost float64, faults int) {
	for _, term := range m.terms {
		clue, sum := &c.table.clues[term.of], c.sums[term.of]
		cost += c.prices[term.of] * float64(clue.gap(sum+int(term.amount))-clue.gap(sum))
	}
	faults = c.clashes(m) + m.flaws
	return cost + c.faultPrice*float64(faults), faults
}

// round offers each piece some moves, and reports whether the layout is then sound.
func (c *Chain) round() bool {
	for i := range c.pieces {
		c.stamp(&c.pieces[i], -1)
		c.move(i)
		c.exchange(i)
		c.stamp(&c.pieces[i], 1)
	}
	// Prices settle as sound layouts come, so that they end up favouring none.
	step, brokenShare := 0.5/math.Sqrt(1+float64(c.sound)/8), 0.5/float64(len(c.sums)+1)
	if c.sound > 0 && c.lost > 10 {
		step = 0 // a high price would only shut it in
	}
	ceiling := 200.0 // while any way to a sound layout will do
	if c.sound > 0 {
		ceiling = 2 + 2*math.Log(float64(c.Cells()))
	}
	adjust := func(price *float64, broken bool, share float64) {
		if *price = max(*price-step*share, 1); broken {
			*price += step
		}
		*price = min(*price, ceiling)
	}
	sound := c.faults == 0
	adjust(&c.faultPrice, !sound, 0.25)
	for i, sum := range c.sums {
		broken := c.table.clues[i].gap(sum) > 0
		adjust(&c.prices[i], broken, brokenShare)
		sound = sound && !broken
	}
	if c.Work += int64(30 + 3*len(c.sums)); sound {
		c.sound, c.lost = c.sound+1, 0
	} else if c.lost++; c.lost > c.patience {
		c.patience += c.patience / 2
		c.start()
	}
	c.changeHabit()
	return sound
}

// move offers a lifted piece some other places.
func (c *Chain) move(i int) {
	const offers = 6
	m := &c.pieces[i]
	cost, faults := c.cost(m)
	for range offers {
		var offer mover
		var odds float64
		if m.spot == none {
			if odds = c.reshape(m); odds == 0 {
				continue
			}
			offer = c.trial
		} else if odds = c.offerSpot(&offer, m); odds == 0 {
			continue
		}
		newCost, newFaults := c.cost(&offer)
		c.Work += int64(6 + len(offer.Cells) + 2*len(offer.terms))
		if !c.accepts(cost-newCost, odds) || !c.accepts(0, c.habitOdds(i, offer.Spot)) {
			continue
		}
		if m.spot == none {
			c.trial = *m // its slices are free again
		}
		c.faults += newFaults - faults
		*m, cost, faults = offer, newCost, newFaults
	}
	c.Work += int64(5*offers + 12*len(m.Cells))
}

// accepts is true with a chance of odds times e^saving.
func (c *Chain) accepts(saving, odds float64) bool {
	if odds != 1 {
		saving += math.Log(odds)
	}
	return saving >= 0 || c.rng.ExpFloat64() > -saving
}

// offerSpot draws a spot for a piece, anywhere or nearby. Like every offer, it
// returns how much likelier the way back is than the way there, or zero for none.
func (c *Chain) offerSpot(offer, m *mover) (odds float64) {
	lot := c.rng.IntN(18)
	if lot >= 12 {
		c.listAny(offer, m.Class)
		return 1
	}
	from := c.anyOf(m.Cells)
	if lot >= 9 {
		return c.offerOver(offer, m.Class, from, from)
	}
	if to, ok := c.shifted(from, lot%3-1, lot/3-1); ok {
		return c.offerOver(offer, m.Class, from, to)
	}
	return 0
}

func (c *Chain) anyOf(cells []Cell) Cell { return cells[c.rng.IntN(len(cells))] }

// offerOver draws a spot over one cell, for a piece that is over another.
func (c *Chain) offerOver(offer *mover, class int, from, to Cell) (odds float64) {
	there, back := c.over[class][to], c.over[class][from]
	if len(there) == 0 {
		return 0
	}
	c.list(offer, int(there[c.rng.IntN(len(there))]))
	return float64(len(there)) / float64(len(back))
}

// exchange offers a lifted piece and one of another class each other's place.
// Without it, a large ship would seldom find room, and a hit would keep its class.
func (c *Chain) exchange(i int) {
	const offers = 4
	a := &c.pieces[i]
	for n := 0; n < offers && a.spot != none; n++ {
		j := c.rng.IntN(len(c.pieces))
		b := &c.pieces[j]
		if c.Work += 15; b.Class == a.Class || b.spot == none {
			continue
		}
		var newA, newB mover
		here, there := c.anyOf(a.Cells), c.anyOf(b.Cells)
		odds := c.offerOver(&newA, a.Class, here, there) * c.offerOver(&newB, b.Class, there, here)
		if odds == 0 {
			continue
		}
		oldCost, oldFaults := c.cost(a)
		c.stamp(b, -1)
		cost, faults := c.cost(b)
		oldCost, oldFaults = oldCost+cost, oldFaults+faults
		newCost, newFaults := c.cost(&newB)
		c.stamp(&newB, 1)
		cost, faults = c.cost(&newA)
		c.Work += int64(30 + 12*len(b.Cells))
		if c.accepts(oldCost-newCost-cost, odds) {
			oldB, liking := *b, c.habitOdds(j, newB.Spot)
			if *b = newB; c.accepts(0, liking*c.habitOdds(i, newA.Spot)) {
				*a, c.faults = newA, c.faults+newFaults+faults-oldFaults
				continue
			}
			*b = oldB
		}
		c.stamp(&newB, -1)
		c.stamp(b, 1)
		c.Work += int64(12 * len(b.Cells))
	}
}

func (f *Fleet) shifted(c Cell, cols, rows int) (_ Cell, ok bool) {
	col, row := f.coords[c].Col+cols, f.coords[c].Row+rows
	return Cell(row*f.Width + col), col >= 0 && col < f.Width && row >= 0 && row < f.Height
}

// habitOdds is how much more the habit likes the layout with piece i moved.
func (c *Chain) habitOdds(i int, to Spot) float64 {
	h, from := c.Habits[c.habit], c.pieces[i].Spot
	if h.isUniform() {
		return 1
	}
	odds := c.weightAmong(h, to, c.Fixed) / c.weightAmong(h, from, c.Fixed)
	for j := 0; j < len(c.pieces) && h.closeness != 1; j++ {
		if j != i && c.areClose(to, c.pieces[j].Spot) {
			odds *= h.closeness
		}
		if j != i && c.areClose(from, c.pieces[j].Spot) {
			odds /= h.closeness
		}
		c.Work += int64(4 * len(to.Cells))
	}
	return odds
}

// changeHabit offers the layout another habit.
func (c *Chain) changeHabit() {
	if len(c.Habits) == 1 {
		return
	}
	other, layout := c.rng.IntN(len(c.Habits)), c.layout()
	if c.accepts(c.logWeightOf(c.Habits[other], layout)-c.logWeightOf(c.Habits[c.habit], layout), 1) {
		c.habit = other
	}
	c.Work += int64(len(layout) * (30 + 4*len(layout)))
}

// layout copies the layout in hand.
func (c *Chain) layout() []Spot {
	layout := append(make([]Spot, 0, len(c.Fixed)+len(c.pieces)), c.Fixed...)
	for _, m := range c.pieces {
		layout = append(layout, m.kept())
	}
	return layout
}

// next goes on to the next sound layout, unless Work reaches an end first.
func (c *Chain) next(clock func() error, end int64) bool {
	for c.Work < end && clock() == nil {
		if c.round() {
			return true
		}
	}
	return false
}

// warmUp moves on for so much work, so that the start is forgotten.
func (c *Chain) warmUp(clock func() error, work int64) {
	for end := c.Work + work; c.Work < end && clock() == nil; {
		c.round()
	}
}

// Estimate counts sound layouts for so much work, and says how many there were.
// Part of a board can stay stuck for long, so it starts afresh a few times, as far
// as starts are cheap.
func (c *Chain) Estimate(ctx context.Context, work int64) (chances *Chances, found int) {
	const mostStarts, runPerStart = 8, 8
	chances, clock := newChances(c.Problem), c.newClock(ctx, &c.Work)
	chances.OfHabit = make([]float64, len(c.Habits))
	for began := c.Work; c.next(clock, work); began = c.Work {
		run := max(work/mostStarts, runPerStart*(c.Work-began))
		end := c.Work + run
		if end+run/2 > work {
			end = work
		}
		for c.warmUp(clock, (end-c.Work)/6); c.next(clock, end); found++ {
			c.credit(chances)
		}
		c.start()
	}
	chances.scale(1 / float64(max(found, 1)))
	for i := range chances.OfHabit {
		chances.OfHabit[i] /= float64(max(found, 1))
	}
	return chances, found
}

func (c *Chain) credit(chances *Chances) {
	chances.OfHabit[c.habit]++
	for _, m := range c.pieces {
		if m.spot != none {
			chances.OfSpot[m.spot]++
			continue
		}
		for _, cell := range m.Cells {
			chances.ofGrown[m.Class][cell]++
		}
	}
}

// Draw returns n layouts, or none if it finds none in so much work. It takes each
// so many sound rounds after the last, or sooner if all must be done by an end.
func (c *Chain) Draw(ctx context.Context, n int, work, end int64) ([][]Spot, error) {
	const roundsBetween = 32
	clock := c.newClock(ctx, &c.Work)
	if !c.next(clock, work) {
		return nil, c.Err(ctx)
	}
	held := c.layout()
	c.warmUp(clock, (work-c.Work)/8)
	layouts := make([][]Spot, n)
	for i := 0; i < n && clock() == nil; i++ {
		until := c.Work + min(work, (end-c.Work)/int64(n-i))
		for round := 0; round < roundsBetween && c.next(clock, until); round++ {
			if round == roundsBetween-1 || end != math.MaxInt64 {
				held = c.layout()
			}
		}
		layouts[i] = held
	}
	return layouts, clock()
}
