package solver

import (
	"cmp"
	"slices"
)

// spotSets is a problem's spots as bit sets, in which each class has words of its own.
type spotSets struct {
	groups        []group // the classes with pieces left, largest first
	words         int     // in a set
	all           bitset
	covering      bitTable // by cell, the spots that cover it
	nearSpaced    bitTable // by cell, the spots that clash with a spaced piece there
	nearby        bitTable // by cell, the spots close to a piece there; made only if a habit cares
	neededInOrder []Cell   // those with the fewest spots first
}

// group is a class's part of the bit sets.
type group struct {
	class              int
	firstWord, endWord int
	firstSpot, endSpot int     // among the problem's spots
	density            float64 // about the chance that a piece is on a given spot
	left               int     // the pieces that the current layout lacks
}

func (g *group) partOf(set bitset) bitset { return set[g.firstWord:g.endWord] }

func (g *group) spotCount() int { return g.endSpot - g.firstSpot }

func (g *group) firstBit() int { return wordBits * g.firstWord }

func (g *group) bitOf(spot int) int { return g.firstBit() + spot - g.firstSpot }

func (g *group) spotOf(bit int) int { return g.firstSpot + bit - g.firstBit() }

func (s *spotSets) newSet() bitset { return make(bitset, s.words) }

func (s *spotSets) bitsPerSet() int { return wordBits * s.words }

func (s *spotSets) bytesPerSet() int64 { return 8 * int64(s.words) }

// makeGroups gives each class its words.
func (s *sampler) makeGroups() {
	endSpot := 0
	for k, spots := range s.spotsByClass() {
		endSpot += spots
		if s.left[k] == 0 {
			continue
		}
		g := group{class: k, firstWord: s.words, firstSpot: endSpot - spots, endSpot: endSpot}
		s.words += wordsFor(spots)
		g.endWord = s.words
		g.density = 1 / s.placesAwayFromNeeded(&g)
		s.groups = append(s.groups, g)
		if s.isGrown(k) && s.grower == nil {
			s.grower = newGrower(s.Problem)
		}
	}
	slices.SortStableFunc(s.groups, func(a, b group) int {
		return cmp.Compare(s.Classes[b.class].Size, s.Classes[a.class].Size)
	})
}

// placesAwayFromNeeded roughly counts a group's places that cover no needed cell.
func (s *sampler) placesAwayFromNeeded(g *group) float64 {
	if s.isGrown(g.class) {
		return float64(s.Cells())
	}
	places := 0.1 // never zero
	for _, preference := range s.preference[g.firstSpot:g.endSpot] {
		if preference == 1 {
			places++
		}
	}
	return places
}

func (s *sampler) fillSets() {
	s.all = s.newSet()
	s.covering = newBitTable(s.Cells(), s.words)
	spaced := s.newSet()
	for _, g := range s.groups {
		for spot := g.firstSpot; spot < g.endSpot; spot++ {
			bit := g.bitOf(spot)
			s.all.add(bit)
			if s.Classes[g.class].spaced {
				spaced.add(bit)
			}
			for _, c := range s.spots[spot].Cells {
				s.covering.row(int(c)).add(bit)
			}
		}
	}
	s.nearSpaced = widen(s.covering, s.halo, spaced)
	s.neededInOrder = slices.Clone(s.needed)
	slices.SortStableFunc(s.neededInOrder, func(a, b Cell) int {
		return s.covering.row(int(a)).count() - s.covering.row(int(b)).count()
	})
}

// widen adds to each cell's set those of the cells next to it, as far as they are in a mask.
func widen(byCell bitTable, nextTo [][]Cell, mask bitset) bitTable {
	wider := bitTable{byCell.words, slices.Clone(byCell.bits)}
	for c, cells := range nextTo {
		set := wider.row(c)
		for _, next := range cells {
			for w, word := range byCell.row(int(next)) {
				set[w] |= word & mask[w]
			}
		}
	}
	return wider
}

// clashingWith is, by cell, the spots that clash with a piece of a class there.
func (s *sampler) clashingWith(class int) *bitTable {
	if s.Classes[class].spaced {
		return &s.nearSpaced
	}
	return &s.covering
}
