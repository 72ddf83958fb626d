package solver

import (
	"math"
	"math/rand/v2"
)

// sampler builds random layouts piece by piece: first those that cover the needed
// cells, then those that meet the clues, then the rest, largest first. Some layouts
// come up more often than others, so each gets the weight that makes up for it
// (sequential importance sampling). Layouts are independent, and no start has to
// be found.
type sampler struct {
	*Problem
	spotSets
	work int64 // in the steps of Budget.Work

	rng    *rand.Rand
	grower *grower // nil if no class is grown
	clues  []clueSets
	habits []habitWeights
	// preference says, by spot, how much to favour it for a needed cell or a clue.
	// It affects only how much the weights vary, and not the expected result.
	preference []float64

	// The current layout.
	pieces       []placedPiece
	free         bitset   // the spots that clash with no piece
	allowed      bitset   // those of them that take no clue too far
	clashesTwice bitset   // the spots that clash with two pieces or more
	clashes      bitTable // by piece, the spots that clash with it
	covered      []bool   // by cell, for the needed ones
	clueChoices  []clueChoice
	grownTerms   []term
	weight       product

	// Its habit.
	habit   *habitWeights
	weights []float64 // by a spot's bit, given the pieces placed; nil if all are 1
	closeTo bitTable  // by piece, the spots whose weight it changed

	// Memory that is used again.
	options        []option
	scratch        bitset
	changedWeights []float64
	wordWeights    []float64
}

type placedPiece struct {
	Spot
	group *group
	terms []term
}

// option is a way to cover a needed cell or to add to a clue.
type option struct {
	group *group
	spot  int     // or none, to grow a piece from the cell
	upTo  float64 // the preference for this option and those before
}

// coverPreference is how much likelier a spot is taken to be for each needed cell that it covers.
const coverPreference = 8

// newSampler prepares the bit sets, if they fit in so many bytes.
func (p *Problem) newSampler(memory int64, rng *rand.Rand) (*sampler, error) {
	if p.impossible {
		return nil, errNoLayout()
	}
	s := &sampler{Problem: p, rng: rng, preference: p.coverPreferences(), covered: make([]bool, p.Cells())}
	s.makeGroups()
	pieces := p.piecesLeft()
	sets := 4*p.Cells() + 2*pieces + wordBits*len(p.Habits)
	memoryLeft := memory - int64(sets)*s.bytesPerSet()
	if memoryLeft < 0 {
		return nil, errMemory("sampling this chart", memory)
	}
	s.fillSets()
	s.free = s.newSet()
	s.allowed = s.free // unless there are clues
	s.clashesTwice = s.newSet()
	s.scratch = s.newSet()
	s.clashes = newBitTable(pieces, s.words)
	s.prepareHabits()
	return s, s.prepareClues(memoryLeft)
}

func (p *Problem) coverPreferences() []float64 {
	preferences := make([]float64, len(p.spots))
	for i, spot := range p.spots {
		preferences[i] = 1
		for _, c := range spot.Cells {
			if p.facts[c].needed {
				preferences[i] *= coverPreference
			}
		}
	}
	return preferences
}

// sample builds a layout under a habit and returns the logarithm of its weight,
// unless it reaches a point where no piece fits.
func (s *sampler) sample(habit int) (logWeight float64, ok bool) {
	s.clearLayout()
	s.useHabit(habit)
	if !s.coverNeeded() || !s.meetClues() || !s.placeRest() {
		return 0, false
	}
	s.shareClueChoices()
	if !s.cluesHold() {
		return 0, false
	}
	logWeight = s.habit.logWeightOfFixed + s.weight.log()
	return logWeight, math.Abs(logWeight) <= math.MaxFloat64 // a habit's factors can leave the range
}

func (s *sampler) clearLayout() {
	s.pieces = s.pieces[:0]
	s.weight = newProduct()
	copy(s.free, s.all)
	clear(s.clashesTwice)
	for i := range s.groups {
		s.groups[i].left = s.left[s.groups[i].class]
	}
	for _, c := range s.neededInOrder {
		s.covered[c] = false
	}
	if s.clues != nil {
		s.clearClues()
	}
	if s.grower != nil {
		s.grower.clearLayout()
	}
	s.work += 30
}

func (s *sampler) coverNeeded() bool {
	for _, c := range s.neededInOrder {
		if !s.covered[c] && !s.placeAmong(s.covering.row(int(c)), c) {
			return false
		}
	}
	return true
}

func (s *sampler) placeRest() bool {
	for i := range s.groups {
		for g := &s.groups[i]; g.left > 0; {
			if !s.placeAnywhere(g) {
				return false
			}
		}
	}
	return true
}

// placeAmong places a piece on one of a set of spots, or grows one from a cell.
// Pieces of a class are told apart while sampling, so it could be any of those left.
func (s *sampler) placeAmong(spots bitset, root Cell) bool {
	total := s.listOptions(spots, root)
	s.work += int64(s.words + 4*len(s.options))
	if len(s.options) == 0 {
		return false
	}
	lot := s.rng.Float64() * total
	chosen := s.options[0]
	before := 0.0
	for i := 1; i < len(s.options) && chosen.upTo <= lot; i++ {
		before = chosen.upTo
		chosen = s.options[i]
	}
	g := chosen.group
	s.weight.times(float64(g.left) * g.density * total / (chosen.upTo - before))
	if chosen.spot == none {
		return s.grow(g, root)
	}
	s.weight.times(s.weightAt(g, chosen.spot))
	s.placeListed(g, chosen.spot)
	return true
}

// listOptions returns the preference for all of them. The root may be noCell.
func (s *sampler) listOptions(spots bitset, root Cell) (total float64) {
	s.options = s.options[:0]
	for i := range s.groups {
		g := &s.groups[i]
		if g.left == 0 {
			continue
		}
		ofClass := float64(g.left) * g.density
		if root != noCell && s.isGrown(g.class) && s.couldHold(root, g.class) {
			total += ofClass * coverPreference * float64(s.Classes[g.class].Size)
			s.options = append(s.options, option{g, none, total})
		}
		for w := g.firstWord; w < g.endWord; w++ {
			for word := spots[w] & s.allowed[w]; word != 0; word &= word - 1 {
				spot := g.spotOf(lowestMember(w, word))
				total += ofClass * s.preference[spot] * s.weightAt(g, spot)
				s.options = append(s.options, option{g, spot, total})
			}
		}
	}
	return total
}

func (s *sampler) placeAnywhere(g *group) bool {
	if s.isGrown(g.class) {
		return s.growAnywhere(g)
	}
	allowed := g.partOf(s.allowed)
	choices := allowed.count()
	if choices == 0 {
		return false
	}
	if s.weights == nil {
		s.weight.times(float64(choices) * g.density)
		s.placeListed(g, g.firstSpot+allowed.nth(s.rng.IntN(choices)))
		return true
	}
	bit, total := s.drawByWeight(g)
	s.work += int64(choices + 20)
	s.weight.times(total * g.density)
	if total > 0 {
		s.placeListed(g, g.spotOf(bit))
	}
	return total > 0
}

func (s *sampler) growAnywhere(g *group) bool {
	roots := s.grower.rootsFor(g.class)
	if len(roots) == 0 {
		return false
	}
	// Any of a piece's decks could have been the root.
	s.weight.times(float64(len(roots)) * g.density / float64(s.decks(g.class)))
	return s.grow(g, anyOf(roots, s.rng))
}

func (s *sampler) grow(g *group, root Cell) bool {
	s.work += int64(60 * s.decks(g.class))
	cells, ok := s.grower.grow(g.class, root, &s.weight, s.rng)
	if !ok {
		return false
	}
	spot := Spot{Class: g.class, Cells: cells}
	s.applyHabitToGrown(spot)
	s.place(g, spot, none)
	return true
}

func (s *sampler) placeListed(g *group, spot int) { s.place(g, s.spots[spot], spot) }

// place adds a piece, whose index among the problem's spots may be none.
func (s *sampler) place(g *group, spot Spot, index int) {
	// This is the sampler's hottest loop, so it updates three sets in one pass.
	byCell := s.clashingWith(g.class).bits
	clashes := s.clashes.row(len(s.pieces))
	free := s.free[:len(clashes)]
	twice := s.clashesTwice[:len(clashes)]
	for w := range clashes {
		var word uint64
		for _, c := range spot.Cells {
			word |= byCell[int(c)*len(clashes)+w]
		}
		clashes[w] = word
		twice[w] |= word &^ free[w]
		free[w] &^= word
	}
	if s.grower != nil {
		s.grower.occupy(spot)
	}
	s.work += int64(25 + (2+len(spot.Cells))*s.words)
	s.record(g, spot, index)
	if s.habit.usesCloseness() {
		s.applyCloseness(len(s.pieces) - 1)
	}
}

// record is the part of place that does not concern clashes.
func (s *sampler) record(g *group, spot Spot, index int) {
	for _, c := range spot.Cells {
		s.covered[c] = true
	}
	g.left--
	s.pieces = append(s.pieces, placedPiece{Spot: spot, group: g})
	if s.clues != nil {
		s.addToClues(&s.pieces[len(s.pieces)-1], index)
	}
}

// layout copies the current layout.
func (s *sampler) layout() []Spot {
	layout := s.newLayout(len(s.pieces))
	for _, p := range s.pieces {
		layout = append(layout, p.detached())
	}
	return layout
}
