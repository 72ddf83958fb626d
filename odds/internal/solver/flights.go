package solver

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// stay is where a piece stood from one time to another.
type stay struct {
	Spot
	from, to int
}

// leg is the time between two flights of a ship.
type leg struct {
	from, to int
	hits     []Cell // the decks that it lost
	held     []Cell // those, and the cells disclosed of it
	told     bool   // the chart holds the flight that ends it
}

// past makes up a history for one moving ship. A layout says only where it is now.
type past struct {
	*Problem
	rng    *rand.Rand
	class  int
	legs   []leg
	others []stay
	last   bool   // every other piece's history is known
	failed []bool // by leg, that nothing leads up to its end
}

// History returns where a layout's pieces were first placed, and flights that fit
// the chart and lead from there to the layout.
func (p *Problem) History(layout []Spot) (first []Spot, flights []seabattle.Flight, err error) {
	var flown []int
	for i, s := range layout {
		if p.Flown(s.Class) {
			flown = append(flown, i)
		}
	}
	if flown == nil {
		return layout, nil, nil
	}
	// A chart filled by hand may leave out the flights.
	guesses := []bool{false}
	if !slices.ContainsFunc(p.moves, func(m moves) bool { return m.flights != nil }) {
		guesses = append(guesses, true)
	}
	// One ship's past can leave no room for another's, so they take turns to go first.
	tries, rng := min(4*len(flown)-3, 8), rand.New(rand.NewPCG(1, 1))
	for _, byHand := range guesses {
		for range tries {
			if first, flights, err = p.historyInOrder(layout, flown, byHand, rng); !errors.Is(err, seabattle.ErrGaveUp) {
				return first, flights, err
			}
			flown = append(flown[1:], flown[0])
		}
	}
	return nil, nil, err
}

func (p *Problem) historyInOrder(layout []Spot, flown []int, byHand bool, rng *rand.Rand) (first []Spot, flights []seabattle.Flight, err error) {
	first = slices.Clone(layout)
	var stays []stay
	for _, s := range layout {
		if !p.Flown(s.Class) {
			stays = append(stays, stay{s, 0, math.MaxInt})
			continue
		}
		for _, l := range p.legsOf(s, byHand) {
			stays = append(stays, stay{Spot{Class: s.Class, Cells: l.held}, l.from, l.to})
		}
	}
	byTime := map[int]seabattle.Flight{}
	for n, i := range flown {
		s := layout[i]
		stays = slices.DeleteFunc(stays, func(other stay) bool { return other.Class == s.Class })
		h := past{Problem: p, rng: rng, class: s.Class, legs: p.legsOf(s, byHand), others: stays, last: n == len(flown)-1}
		h.failed = make([]bool, len(h.legs))
		own, err := h.upTo(len(h.legs) - 1)
		if err != nil {
			return nil, nil, err
		}
		if name := p.Classes[s.Class].Name; own == nil {
			return nil, nil, &seabattle.Error{Err: seabattle.ErrGaveUp, Class: name, Detail: fmt.Sprintf("no earlier places were found for the %q that fit this layout", name)}
		}
		first[i], stays = own[0].Spot, append(stays, own...)
		for j, l := range h.legs {
			if l.told {
				byTime[l.to] = p.flightBetween(own[j], own[j+1], l)
			}
		}
	}
	for _, time := range slices.Sorted(maps.Keys(byTime)) {
		flights = append(flights, byTime[time])
	}
	return first, flights, nil
}

func (p *Problem) flightBetween(before, after stay, l leg) seabattle.Flight {
	piece := p.Piece(after.Spot)
	if slices.Equal(without(before.Cells, l.hits), after.Cells) {
		piece.Cells = nil
	}
	return seabattle.Flight{Class: piece.Class, To: piece.Cells}
}

func without(cells, gone []Cell) []Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return slices.Contains(gone, c) })
}

// legsOf cuts time at a ship's flights or, by hand, after each hit. The last leg
// holds the ship as it is now.
func (p *Problem) legsOf(now Spot, byHand bool) (legs []leg) {
	m := &p.moves[now.Class]
	from, lost := 0, m.lost
	end := func(time int, voided []Cell, told bool) {
		n := 0
		for n < len(lost) && p.facts[lost[n]].time <= time {
			n++
		}
		legs = append(legs, leg{from, time, lost[:n], slices.Concat(lost[:n], voided), told})
		from, lost = time+1, lost[n:]
	}
	for _, f := range m.flights {
		end(f.time, f.voided, true)
	}
	for len(lost) > 0 && byHand {
		end(p.facts[lost[0]].time, nil, false)
	}
	if len(lost) > 0 && !p.Fired(now.Cells[0]) { // a flight is still owed
		end(math.MaxInt-1, nil, false)
	}
	return append(legs, leg{from: from, to: math.MaxInt, held: slices.Concat(lost, now.Cells)})
}

// upTo returns the ship's place in each leg up to the last, or nil. It lets the
// ship stay where it can, since only that explains a ship that a hit has split.
func (h *past) upTo(last int) ([]stay, error) {
	for first := 0; first <= last && !h.failed[last]; first++ {
		stays, err := h.stayThrough(first, last)
		if err != nil || stays != nil && first == 0 {
			return stays, err
		}
		if stays == nil {
			continue
		}
		if before, err := h.upTo(first - 1); err != nil || before != nil {
			return append(before, stays...), err
		}
	}
	h.failed[last] = true
	return nil, nil
}

// stayThrough finds one place for some legs in a row, or nil.
func (h *past) stayThrough(first, last int) ([]stay, error) {
	tries := 100
	if len(h.readings) > 0 {
		tries = 1000 // few shapes meet them
	}
	size := h.Classes[h.class].Size
	for _, l := range h.legs[:first] {
		size -= len(l.hits)
	}
	var held []Cell
	for _, l := range h.legs[first : last+1] {
		held = append(held, l.held...)
	}
	slices.Sort(held)
	held = slices.Compact(held)
	if len(held) == 0 || len(held) > size || slices.ContainsFunc(held, func(c Cell) bool { return h.distance(c, held[0]) >= size }) && !h.listed(first) {
		return nil, nil
	}
	open := func(c Cell) bool {
		return slices.Contains(held, c) || h.openUntil(c, h.legs[first].from, h.legs[last].to)
	}
	if h.listed(first) {
		for _, s := range h.Classes[h.class].spots {
			if containsAll(s.Cells, held) && !slices.ContainsFunc(s.Cells, func(c Cell) bool { return !open(c) }) {
				if stays := h.fitting(s.Cells, first, last); stays != nil {
					return stays, nil
				}
			}
		}
		return nil, nil
	}
	for try := 0; try < tries && (try == 0 || len(held) < size); try++ {
		cells := h.growOver(held, size, open)
		if stays := h.fitting(cells, first, last); stays != nil {
			if ok, err := h.permits(stays[0].Spot); ok || err != nil {
				return stays, err
			}
		}
	}
	return nil, nil
}

// listed reports whether the ship's shape in a leg is one of those listed.
func (h *past) listed(leg int) bool { return leg == 0 && h.Classes[h.class].Shape != seabattle.Joined }

// openUntil reports whether the ship could have had an unhit deck on a cell.
func (h *past) openUntil(c Cell, from, to int) bool {
	at := &h.facts[c]
	return (at.result == 0 || at.time > to) && !slices.Contains(h.land, c) && !h.clashes(c, from, to)
}

func (h *past) clashes(c Cell, from, to int) bool {
	return slices.ContainsFunc(h.others, func(other stay) bool {
		spaced := h.Classes[h.class].Spaced && h.Classes[other.Class].Spaced
		return other.from <= to && from <= other.to && slices.ContainsFunc(other.Cells, func(d Cell) bool {
			return c == d || spaced && slices.Contains(h.Halo[c], d)
		})
	})
}

// growOver makes a random joined shape that heads for each held cell in turn. It
// returns nil if it does not cover them all.
func (h *past) growOver(held []Cell, size int, open func(Cell) bool) (cells []Cell) {
	edge := []Cell{held[h.rng.IntN(len(held))]}
	met := map[Cell]bool{edge[0]: true}
	for missing := held; len(cells) < size && len(edge) > 0; {
		i := h.rng.IntN(len(edge))
		if len(missing) > 0 {
			goal := missing[h.rng.IntN(len(missing))]
			for j, c := range edge {
				if !slices.Contains(missing, edge[i]) && (slices.Contains(missing, c) || h.distance(c, goal) < h.distance(edge[i], goal)) {
					i = j
				}
			}
		}
		c := edge[i]
		cells, edge, missing = append(cells, c), slices.Delete(edge, i, i+1), without(missing, []Cell{c})
		for _, next := range h.ring[c] {
			if !met[next] && open(next) {
				edge = append(edge, next)
			}
			met[next] = true
		}
	}
	if slices.Sort(cells); len(cells) < size || !containsAll(cells, held) {
		return nil
	}
	return cells
}

// fitting follows a ship through some legs, and returns nil if it would have
// been hit by a miss, clashed with another piece or changed a reading.
func (h *past) fitting(cells []Cell, first, last int) (stays []stay) {
	for _, l := range h.legs[first : last+1] {
		own := stay{Spot{Class: h.class, Cells: cells}, l.from, l.to}
		wrong := func(c Cell) bool {
			at := &h.facts[c]
			return at.result != 0 && at.time <= l.to && at.class != h.class || h.clashes(c, l.from, l.to)
		}
		if !containsAll(cells, l.held) || slices.ContainsFunc(cells, wrong) || !h.readsSo(own) {
			return nil
		}
		stays, cells = append(stays, own), without(cells, l.hits)
	}
	return stays
}

// readsSo checks the readings of a stay's time, once all the pieces are known.
func (h *past) readsSo(own stay) bool {
	return !h.last || !slices.ContainsFunc(h.readings, func(r clue) bool {
		if r.time < own.from || r.time > own.to {
			return false
		}
		sum := 0
		for _, s := range append(slices.Clip(h.others), own) {
			if s.from > r.time || r.time > s.to || !r.concerns(&h.Classes[s.Class], s.Class) {
				continue
			}
			for _, c := range r.cells {
				if slices.Contains(s.Cells, c) || h.lostAt(c, s.Class) && h.facts[c].time < s.from {
					sum++
				}
			}
		}
		return r.gap(sum) > 0
	})
}
