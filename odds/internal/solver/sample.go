package solver

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Sampler builds random layouts piece by piece: first those that cover the
// needed cells, then the rest, largest first. Some layouts come up more often
// than others, so each gets the weight that makes up for it (sequential
// importance sampling). Layouts are independent, and no start has to be found.
//
// Sets of spots are bit sets, in which each class has words of its own.
type Sampler struct {
	*Problem
	// Work counts the words of bit sets handled, roughly: a measure of time that
	// is the same on every machine.
	Work int64

	rng     *rand.Rand
	groups  []group // the classes with pieces left, largest first
	words   int
	all     []uint64
	on      []uint64  // by cell, the spots that cover it
	near    []uint64  // by cell, the spots that clash with a spaced piece there
	around  []uint64  // by cell, the spots close to a piece there; nil if no habit cares
	appeal  []float64 // by spot, how much to favour it for a needed cell
	order   []Cell    // the needed cells, those with the fewest spots first
	grower  *grower   // nil if no class is grown
	habits  []leaning
	clues   []clueSets
	held    []Spot  // the layout that Draw holds
	tallies []tally // by habit, for Estimate

	// The layout in hand.
	pieces  []piece
	free    []uint64 // the spots that clash with no piece
	open    []uint64 // those of them that take no clue too far
	twice   []uint64 // those that clash with two or more
	clashes []uint64 // by piece, those that clash with it
	covered []bool   // by cell, for the needed ones
	debts   []debt
	terms   []term // of the grown pieces
	weight  weight
	options []option
	scratch []uint64

	// Its habit.
	habit       *leaning
	weights     []float64 // by a spot's bit, among the pieces placed; nil if all are 1
	current     []float64 // holds the weights, where pieces change them
	closeTo     []uint64  // by piece, the spots whose weight it changed
	wordWeights []float64
}

// group is a class's part of the bit sets.
type group struct {
	class     int
	from, to  int // words
	firstSpot int // of the problem's Spots
	spots     int
	rarity    float64 // about the chance that a piece is on a given spot
	left      int     // in the layout in hand
}

type piece struct {
	Spot
	group *group
	terms []term
}

// option is a way to cover a needed cell: a spot, or growing a piece from it.
type option struct {
	group *group
	spot  int
	upTo  float64 // the appeal of this option and those before
}

// weight is a product that could leave the range of a float64.
type weight struct{ log, rest float64 }

func (w *weight) logarithm() float64 { return w.log + math.Log(w.rest) }

func (w *weight) times(factor float64) {
	if w.rest *= factor; w.rest < 1e-100 || w.rest > 1e100 {
		w.log, w.rest = w.log+math.Log(w.rest), 1
	}
}

// extraCover is how much likelier a spot is taken to be for each further needed
// cell that it explains. Like all appeal, it affects only the spread of weights.
const extraCover = 8

// NewSampler prepares the bit sets, if they fit in so many bytes.
func (p *Problem) NewSampler(memory int64, rng *rand.Rand) (*Sampler, error) {
	if p.impossible {
		return nil, errNoLayout()
	}
	s := &Sampler{Problem: p, rng: rng, appeal: make([]float64, len(p.Spots)), covered: make([]bool, p.Cells())}
	pieces := s.makeGroups()
	left := memory - int64(4*p.Cells()+2*pieces+64*len(p.Habits))*int64(s.words)*8
	if left < 0 {
		return nil, errMemory("sampling this chart", memory)
	}
	sets := func(n int) []uint64 { return make([]uint64, n*s.words) }
	s.all, s.free, s.twice, s.scratch = sets(1), sets(1), sets(1), sets(1)
	s.on, s.clashes = sets(p.Cells()), sets(pieces)
	spaced := sets(1)
	for _, g := range s.groups {
		for i := g.firstSpot; i < len(p.Spots) && p.Spots[i].Class == g.class; i++ {
			bit := 64*g.from + i - g.firstSpot
			setBit(s.all, bit)
			if p.Classes[g.class].Spaced {
				setBit(spaced, bit)
			}
			for _, c := range p.Spots[i].Cells {
				setBit(s.row(s.on, int(c)), bit)
			}
		}
	}
	s.near = s.spread(s.on, p.Halo, spaced)
	s.habits, s.wordWeights = s.leanings(), make([]float64, s.words)
	s.order = slices.Clone(p.needed)
	slices.SortStableFunc(s.order, func(a, b Cell) int { return countBits(s.row(s.on, int(a))) - countBits(s.row(s.on, int(b))) })
	return s, s.prepareClues(left)
}

// makeGroups lays out the bit sets, and returns the number of pieces to place.
func (s *Sampler) makeGroups() (pieces int) {
	spot := 0
	for k, left := range s.Left {
		g, elsewhere := group{class: k, from: s.words, firstSpot: spot}, 0.1
		for ; spot < len(s.Spots) && s.Spots[spot].Class == k; spot++ {
			s.appeal[spot] = 1
			for _, c := range s.Spots[spot].Cells {
				if s.facts[c].needed {
					s.appeal[spot] *= extraCover
				}
			}
			if s.appeal[spot] == 1 {
				elsewhere++
			}
		}
		if left == 0 {
			continue
		}
		if s.Grown(k) {
			s.grower, elsewhere = newGrower(s.Problem), float64(s.Cells())
		}
		s.words += (spot - g.firstSpot + 63) / 64
		g.to, g.spots, g.rarity = s.words, spot-g.firstSpot, 1/elsewhere
		s.groups, pieces = append(s.groups, g), pieces+left
	}
	slices.SortStableFunc(s.groups, func(a, b group) int { return cmp.Compare(s.Classes[b.class].Size, s.Classes[a.class].Size) })
	return pieces
}

func (s *Sampler) row(rows []uint64, i int) []uint64 { return rows[i*s.words:][:s.words] }

// spread adds to each cell's set those of the cells next to it, as far as they are in a mask.
func (s *Sampler) spread(rows []uint64, nextTo [][]Cell, mask []uint64) []uint64 {
	wider := slices.Clone(rows)
	for c, cells := range nextTo {
		set := s.row(wider, c)
		for _, next := range cells {
			for w, word := range s.row(rows, int(next)) {
				set[w] |= word & mask[w]
			}
		}
	}
	return wider
}

// unite makes set the union of some cells' sets.
func (s *Sampler) unite(set, rows []uint64, cells []Cell) {
	copy(set, s.row(rows, int(cells[0])))
	for _, c := range cells[1:] {
		for w, word := range s.row(rows, int(c)) {
			set[w] |= word
		}
	}
}

// begin clears the layout in hand.
func (s *Sampler) begin() {
	s.pieces, s.weight = s.pieces[:0], weight{rest: 1}
	copy(s.free, s.all)
	clear(s.twice)
	for i := range s.groups {
		s.groups[i].left = s.Left[s.groups[i].class]
	}
	for _, c := range s.order {
		s.covered[c] = false
	}
	if s.clues != nil {
		s.beginClues()
	}
	if s.Work += 30; s.grower != nil {
		s.grower.begin()
	}
}

// sample builds a layout under a habit and returns the logarithm of its weight,
// unless it runs into a dead end.
func (s *Sampler) sample(habit int) (logWeight float64, ok bool) {
	s.begin()
	s.lean(habit)
	for _, c := range s.order {
		if !s.covered[c] && !s.placeAmong(s.row(s.on, int(c)), c) {
			return 0, false
		}
	}
	if !s.meetClues() {
		return 0, false
	}
	for i := range s.groups {
		for g := &s.groups[i]; g.left > 0; {
			if !s.placeAnywhere(g) {
				return 0, false
			}
		}
	}
	if !s.settleClues() {
		return 0, false
	}
	logWeight = s.habit.logFixed + s.weight.logarithm()
	return logWeight, math.Abs(logWeight) <= math.MaxFloat64 // a habit's factors can leave the range
}

// placeAmong places a piece on one of a set of spots, or grows one from a cell.
// Pieces of a class are told apart while sampling, so it could be any one of those left.
func (s *Sampler) placeAmong(on []uint64, c Cell) bool {
	s.options = s.options[:0]
	total := 0.0
	for i := range s.groups {
		g := &s.groups[i]
		if g.left == 0 {
			continue
		}
		appeal := float64(g.left) * g.rarity
		if c != noCell && s.Grown(g.class) && s.couldHold(c, g.class) {
			total += appeal * extraCover * float64(s.Classes[g.class].Size)
			s.options = append(s.options, option{g, none, total})
		}
		for w := g.from; w < g.to; w++ {
			for word := on[w] & s.open[w]; word != 0; word &= word - 1 {
				spot := g.firstSpot + 64*(w-g.from) + bits.TrailingZeros64(word)
				total += appeal * s.appeal[spot] * s.weightAt(g, spot)
				s.options = append(s.options, option{g, spot, total})
			}
		}
	}
	if s.Work += int64(s.words + 4*len(s.options)); len(s.options) == 0 {
		return false
	}
	chosen, before := s.options[0], 0.0
	for i, lot := 1, s.rng.Float64()*total; i < len(s.options) && chosen.upTo <= lot; i++ {
		chosen, before = s.options[i], chosen.upTo
	}
	g := chosen.group
	s.weight.times(float64(g.left) * g.rarity * total / (chosen.upTo - before))
	if chosen.spot == none {
		return s.grow(g, c)
	}
	s.weight.times(s.weightAt(g, chosen.spot))
	s.placeListed(g, chosen.spot)
	return true
}

func (s *Sampler) placeAnywhere(g *group) bool {
	if s.Grown(g.class) {
		root, roots := s.grower.root(g.class, s.rng)
		// Any of a piece's decks could have been the root.
		s.weight.times(float64(roots) * g.rarity / float64(s.decks(g.class)))
		return roots > 0 && s.grow(g, root)
	}
	free := s.open[g.from:g.to]
	n := countBits(free)
	if n == 0 {
		return false
	}
	if s.weights != nil {
		bit, total := s.drawByWeight(g)
		s.Work += int64(n + 20)
		s.weight.times(total * g.rarity)
		if total > 0 {
			s.placeListed(g, g.firstSpot+bit-64*g.from)
		}
		return total > 0
	}
	s.weight.times(float64(n) * g.rarity)
	s.placeListed(g, g.firstSpot+nthBit(free, s.rng.IntN(n)))
	return true
}

func (s *Sampler) grow(g *group, root Cell) bool {
	s.Work += int64(60 * s.decks(g.class))
	cells, ok := s.grower.grow(g.class, root, &s.weight, s.rng)
	if !ok {
		return false
	}
	spot := Spot{Class: g.class, Cells: cells}
	s.weight.times(s.weightAmong(s.habit.Habit, spot, s.Fixed))
	for i := 0; i < len(s.pieces) && s.habit.closeness != 1; i++ {
		if s.areClose(spot, s.pieces[i].Spot) {
			s.weight.times(s.habit.closeness)
		}
	}
	s.place(g, spot, none)
	return true
}

// weightAt is the habit's weight for one of a group's spots.
func (s *Sampler) weightAt(g *group, spot int) float64 {
	if s.weights == nil {
		return 1
	}
	return s.weights[64*g.from+spot-g.firstSpot]
}

func (s *Sampler) placeListed(g *group, spot int) { s.place(g, s.Spots[spot], spot) }

// place adds a piece, whose index among the problem's Spots may be none.
func (s *Sampler) place(g *group, spot Spot, index int) {
	rows, clashes := s.clashRows(g.class), s.row(s.clashes, len(s.pieces))
	free, twice := s.free[:len(clashes)], s.twice[:len(clashes)]
	for w := range clashes {
		var word uint64
		for _, c := range spot.Cells {
			word |= rows[int(c)*len(clashes)+w]
		}
		clashes[w], twice[w], free[w] = word, twice[w]|word&^free[w], free[w]&^word
	}
	if s.grower != nil {
		s.grower.occupy(spot)
	}
	s.Work += int64(25 + (2+len(spot.Cells))*s.words)
	if s.add(g, spot, index); s.habit.closeness != 1 {
		s.attract(len(s.pieces) - 1)
	}
}

// clashRows is, by cell, the spots that clash with a piece of a class there.
func (s *Sampler) clashRows(class int) []uint64 {
	if s.Classes[class].Spaced {
		return s.near
	}
	return s.on
}

// add is the part of place that does not concern clashes.
func (s *Sampler) add(g *group, spot Spot, index int) {
	for _, c := range spot.Cells {
		s.covered[c] = true
	}
	g.left--
	if s.pieces = append(s.pieces, piece{Spot: spot, group: g}); s.clues != nil {
		s.addToClues(&s.pieces[len(s.pieces)-1], index)
	}
}
