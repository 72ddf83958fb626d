package solver

import (
	"maps"
	"slices"

	"github.com/seabattle/seabattle"
)

// The past of the ships that an ability may have moved. A ship goes only to cells that
// were not fired at, so no shot tells against its having been there from the start. Only
// a reading can show that it came from elsewhere.

// movedShips is a past of all the pieces but the wounded moving ships.
type movedShips struct {
	start   []Spot // in the order of the layout
	stays   []stay
	flights map[int]seabattle.Flight // by time
}

// shipMove is a piece of the layout, and where it stood before it moved.
type shipMove struct {
	piece  int // none if no ship moved
	from   Spot
	misfit int // of all the earlier readings, if that is undone
}

// moveFinder goes back through the chart's ship moves, and undoes one at a time.
type moveFinder struct {
	*Problem
	flown []stay     // where the wounded moving ships certainly were
	moves []shipMove // by the index in shipMoves
	tries int        // that are left
}

// findShipMoves finds a past for a layout in which the readings hold.
func (p *Problem) findShipMoves(layout []Spot) (movedShips, error) {
	const spareTries = 12
	f := moveFinder{
		Problem: p,
		flown:   p.knownStays(layout, false),
		moves:   make([]shipMove, len(p.shipMoves)),
		tries:   len(p.shipMoves) + spareTries,
	}
	if !f.undoUpTo(len(p.shipMoves)-1, layout) {
		const text = "no earlier places were found for this layout's ships that fit the readings"
		return movedShips{}, errAbout(seabattle.Piece{}, seabattle.ErrGaveUp, text)
	}
	return f.past(layout), nil
}

// undoUpTo finds the moves up to the last, after which the pieces stood as in a layout.
func (f *moveFinder) undoUpTo(last int, layout []Spot) bool {
	if last < 0 {
		return true
	}
	for _, move := range f.bestMoves(last, layout) {
		f.tries--
		if f.tries < 0 {
			return false
		}
		f.moves[last] = move
		if f.undoUpTo(last-1, move.undone(layout)) {
			return true
		}
	}
	return false
}

func (m shipMove) undone(layout []Spot) []Spot {
	if m.piece == none {
		return layout
	}
	before := slices.Clone(layout)
	before[m.piece] = m.from
	return before
}

// bestMoves lists a few ways that the nth move could have gone. Each fits the readings
// since the move before it, and the first comes closest to all that are earlier.
func (f *moveFinder) bestMoves(n int, layout []Spot) (moves []shipMove) {
	const kept = 3
	latest := period{0, f.shipMoves[n]}
	if n > 0 {
		latest.from = f.shipMoves[n-1]
	}
	sums := f.sumsBefore(latest.to, layout)
	add := func(move shipMove, now Spot) {
		misfit, fitsLatest := f.misfitOf(sums, now, move.from, latest)
		if fitsLatest {
			move.misfit = misfit
			moves = append(moves, move)
		}
	}
	add(shipMove{piece: none}, Spot{})
	if len(moves) > 0 && moves[0].misfit == 0 {
		return moves
	}
	for i, now := range layout {
		for _, from := range f.earlierSpots(layout, i, latest.to) {
			add(shipMove{piece: i, from: from}, now)
		}
	}
	slices.SortStableFunc(moves, func(a, b shipMove) int { return a.misfit - b.misfit })
	return moves[:min(len(moves), kept)]
}

// readingSum is a reading, and what a layout adds to it.
type readingSum struct {
	clue
	sum int
}

// sumsBefore leaves out the wounded moving ships, and allows for any decks of theirs.
func (f *moveFinder) sumsBefore(time int, layout []Spot) (sums []readingSum) {
	for _, reading := range f.readings {
		if reading.time > time {
			break
		}
		r := readingSum{clue: f.withoutMovedDecks(reading)}
		for _, s := range layout {
			if !f.wounded(s.Class) {
				r.sum += f.decksIn(&reading, s)
			}
		}
		sums = append(sums, r)
	}
	return sums
}

func (f *moveFinder) decksIn(reading *clue, s Spot) int {
	return f.decksInReading(stay{s, period{0, forever}}, reading)
}

// misfitOf measures how far the readings are from true with one ship in another place.
func (f *moveFinder) misfitOf(sums []readingSum, now, from Spot, latest period) (misfit int, fitsLatest bool) {
	for i := range sums {
		r := &sums[i]
		gap := r.gap(r.sum - f.decksIn(&r.clue, now) + f.decksIn(&r.clue, from))
		if gap > 0 && latest.contains(r.time) {
			return 0, false
		}
		misfit += gap
	}
	return misfit, true
}

// earlierSpots lists where the nth piece of a layout could have moved from at a time.
func (f *moveFinder) earlierSpots(layout []Spot, n, time int) (spots []Spot) {
	now := layout[n]
	touched := func(c Cell) bool { return f.facts[c].touchedBy(time) }
	isShip := f.Classes[now.Class].Role.IsShip()
	if !isShip || f.wounded(now.Class) || slices.ContainsFunc(now.Cells, touched) {
		return nil
	}
	others := placeFinder{Problem: f.Problem, class: now.Class, others: slices.Clip(f.flown)}
	for i, s := range layout {
		if i != n && !f.wounded(s.Class) {
			others.others = append(others.others, stay{s, period{0, forever}})
		}
	}
	closed := func(c Cell) bool { return touched(c) || others.clashes(c, period{0, time}) }
	for _, s := range f.Classes[now.Class].spots {
		if !slices.ContainsFunc(s.Cells, closed) {
			spots = append(spots, s)
		}
	}
	return spots
}

// past spells out the moves that were found.
func (f *moveFinder) past(layout []Spot) movedShips {
	past := movedShips{start: layout, flights: map[int]seabattle.Flight{}}
	until := slices.Repeat([]int{forever}, len(layout)) // when each piece left its place in past.start
	for n, move := range slices.Backward(f.moves) {
		time := f.shipMoves[n]
		var flight seabattle.Flight
		if move.piece != none {
			to := past.start[move.piece]
			flight.From = &f.Piece(move.from).Cells[0]
			flight.To = f.Piece(to).Cells
			past.stays = append(past.stays, stay{to, period{time + 1, until[move.piece]}})
			until[move.piece] = time
		}
		past.flights[time] = flight
		past.start = move.undone(past.start)
	}
	for i, s := range past.start {
		if !f.wounded(s.Class) {
			past.stays = append(past.stays, stay{s, period{0, until[i]}})
		}
	}
	return past
}

func (m *movedShips) history() History {
	history := History{Start: m.start}
	for _, time := range slices.Sorted(maps.Keys(m.flights)) {
		history.Flights = append(history.Flights, m.flights[time])
	}
	return history
}
