package solver

import (
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// placeFinder finds a place for one moving ship in each of its stages.
type placeFinder struct {
	*Problem
	rng            *rand.Rand
	class          int
	stages         []stage
	others         []stay
	othersComplete bool   // every other piece's past is known, so readings can be checked
	failed         []bool // by stage, that no places lead up to its end
}

// find returns one stay for each stage.
func (f *placeFinder) find() ([]stay, error) {
	f.failed = make([]bool, len(f.stages))
	stays, err := f.placesUpTo(len(f.stages) - 1)
	if stays == nil && err == nil {
		const format = "no earlier places were found for the %q that fit this layout"
		name := f.Classes[f.class].Name
		return nil, errAbout(seabattle.Piece{Class: name}, seabattle.ErrGaveUp, format, name)
	}
	return stays, err
}

// placesUpTo returns the ship's place in each stage up to the last, or nil. It lets
// the ship stay where it can, since only that explains a ship that a hit has split.
func (f *placeFinder) placesUpTo(last int) ([]stay, error) {
	if f.failed[last] {
		return nil, nil
	}
	for first := range last + 1 {
		stays, err := f.onePlaceFor(first, last)
		switch {
		case err != nil:
			return nil, err
		case stays == nil:
			continue
		case first == 0:
			return stays, nil
		}
		before, err := f.placesUpTo(first - 1)
		if err != nil || before != nil {
			return append(before, stays...), err
		}
	}
	f.failed[last] = true
	return nil, nil
}

// placeRequest asks for one place for some stages in a row.
type placeRequest struct {
	period
	stages []stage
	size   int    // of the ship in the first of them
	known  []Cell // of all of them, sorted
}

// onePlaceFor finds one place for some stages in a row, or nil.
func (f *placeFinder) onePlaceFor(first, last int) ([]stay, error) {
	r := placeRequest{
		period: period{f.stages[first].from, f.stages[last].to},
		stages: f.stages[first : last+1],
		size:   f.Classes[f.class].Size,
	}
	for _, earlier := range f.stages[:first] {
		r.size -= len(earlier.hits)
	}
	for _, stage := range r.stages {
		r.known = append(r.known, stage.known...)
	}
	slices.Sort(r.known)
	r.known = slices.Compact(r.known)
	switch {
	case len(r.known) == 0 || len(r.known) > r.size:
		return nil, nil
	case first == 0 && f.Classes[f.class].Shape != seabattle.Joined:
		return f.listedPlace(&r), nil
	}
	return f.grownPlace(&r)
}

// listedPlace is for a ship that has not flown yet, and so has one of its listed shapes.
func (f *placeFinder) listedPlace(r *placeRequest) []stay {
	closed := func(c Cell) bool { return !f.isOpenFor(r, c) }
	for _, s := range f.Classes[f.class].spots {
		if !containsAll(s.Cells, r.known) || slices.ContainsFunc(s.Cells, closed) {
			continue
		}
		if stays := f.follow(s.Cells, r.stages); stays != nil {
			return stays
		}
	}
	return nil
}

// grownPlace tries random joined shapes.
func (f *placeFinder) grownPlace(r *placeRequest) ([]stay, error) {
	tooFar := func(c Cell) bool { return f.distance(c, r.known[0]) >= r.size }
	if slices.ContainsFunc(r.known, tooFar) {
		return nil, nil
	}
	tries := 100
	switch {
	case len(r.known) == r.size:
		tries = 1
	case len(f.readings) > 0:
		tries = 1000 // few shapes meet them
	}
	for range tries {
		stays := f.follow(f.growOverKnown(r), r.stages)
		if stays == nil {
			continue
		}
		if allowed, err := f.askPlacementRule(stays[0].Spot); allowed || err != nil {
			return stays, err
		}
	}
	return nil, nil
}

// growOverKnown makes a random joined shape that grows towards the known cells. It
// returns nil if there is no room.
func (f *placeFinder) growOverKnown(r *placeRequest) []Cell {
	missing := slices.Clone(r.known)
	choose := func(border []Cell) int {
		chosen := f.rng.IntN(len(border))
		if len(missing) > 0 {
			chosen = f.nearestToMissing(border, missing, chosen)
			missing = slices.DeleteFunc(missing, func(c Cell) bool { return c == border[chosen] })
		}
		return chosen
	}
	open := func(c Cell) bool { return f.isOpenFor(r, c) }
	cells := f.growShape(anyOf(r.known, f.rng), r.size, open, choose)
	if len(cells) < r.size {
		return nil
	}
	return cells
}

// nearestToMissing improves a choice from the border: to a missing cell if there is
// one, or else to the cell nearest to a random missing one.
func (f *placeFinder) nearestToMissing(border, missing []Cell, chosen int) int {
	goal := anyOf(missing, f.rng)
	for i, c := range border {
		if slices.Contains(missing, border[chosen]) {
			break
		}
		if slices.Contains(missing, c) || f.distance(c, goal) < f.distance(border[chosen], goal) {
			chosen = i
		}
	}
	return chosen
}

// isOpenFor reports whether the ship could have had a deck on a cell.
func (f *placeFinder) isOpenFor(r *placeRequest, c Cell) bool {
	if slices.Contains(r.known, c) {
		return true
	}
	return !f.facts[c].firedBy(r.to) && !slices.Contains(f.land, c) && !f.clashes(c, r.period)
}

// clashes reports whether a deck on a cell would have been too near another piece.
func (f *placeFinder) clashes(c Cell, during period) bool {
	for _, other := range f.others {
		if !other.overlaps(during) || f.lostBefore(c, f.class, other.from) {
			continue
		}
		spaced := f.Classes[f.class].spaced && f.Classes[other.Class].spaced
		for _, deck := range other.Cells {
			tooNear := deck == c || spaced && slices.Contains(f.halo[c], deck)
			if tooNear && !f.lostBefore(deck, other.Class, during.from) {
				return true
			}
		}
	}
	return false
}

// lostBefore reports whether a moving ship had lost its deck on a cell by some time.
// From then on another ship may go next to that cell.
func (p *Problem) lostBefore(c Cell, class, time int) bool {
	return p.facts[c].time < time && slices.Contains(p.moving[class].lost, c)
}

// follow takes a ship through some stages without moving it. It returns nil if that
// contradicts the chart or another piece.
func (f *placeFinder) follow(cells []Cell, stages []stage) (stays []stay) {
	for _, stage := range stages {
		own := stay{Spot{Class: f.class, Cells: cells}, stage.period}
		if !containsAll(cells, stage.known) || !f.fitsShotsAndOthers(own) || !f.fitsReadings(own) {
			return nil
		}
		stays = append(stays, own)
		cells = without(cells, stage.hits)
	}
	return stays
}

func (f *placeFinder) fitsShotsAndOthers(own stay) bool {
	for _, c := range own.Cells {
		wrongAnswer := f.facts[c].firedBy(own.to) && f.facts[c].class != f.class
		if wrongAnswer || f.clashes(c, own.period) {
			return false
		}
	}
	return true
}

func (f *placeFinder) fitsReadings(own stay) bool {
	if !f.othersComplete {
		return true
	}
	for i := range f.readings {
		reading := &f.readings[i]
		if !own.contains(reading.time) {
			continue
		}
		sum := f.decksInReading(own, reading)
		for _, other := range f.others {
			sum += f.decksInReading(other, reading)
		}
		if reading.gap(sum) > 0 {
			return false
		}
	}
	return true
}

// decksInReading is what a stay adds to a reading, with the decks that its ship lost before.
func (p *Problem) decksInReading(s stay, reading *clue) (decks int) {
	if !s.contains(reading.time) || !p.isAbout(reading, s.Class) {
		return 0
	}
	for _, c := range reading.cells {
		lostBefore := p.lostAt(c, s.Class) && p.facts[c].time < s.from
		if lostBefore || slices.Contains(s.Cells, c) {
			decks++
		}
	}
	return decks
}
