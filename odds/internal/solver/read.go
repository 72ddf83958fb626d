package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// reader turns a chart's events into a problem's facts and clues.
type reader struct {
	*Problem
	time   int // of the event in hand, from 1
	wrecks []Spot
	clues  []clue

	// The latest salvo whose answers were withheld. A chart does not mark where
	// one ends, so it lasts until something else is said.
	salvo     []Cell
	salvoOver bool
	sank      []int // the classes announced
}

// Read makes the problem of a chart of the fleet's variant.
func (f *Fleet) Read(ctx context.Context, chart *seabattle.Chart) (*Problem, error) {
	p := &Problem{Fleet: f, Habits: uniform, Left: make([]int, len(f.Classes)), facts: make([]fact, f.Cells()), moves: make([]moves, len(f.Classes))}
	for _, c := range f.land {
		p.facts[c].bars = taken
	}
	r := reader{Problem: p}
	for e := range chart.Events() {
		if err := r.readEvent(&e); err != nil {
			return nil, err
		}
	}
	r.endSalvo()
	for _, reading := range p.readings {
		r.clues = append(r.clues, p.withoutMoved(reading))
	}
	p.table = p.newClueTable(r.clues)
	for k := range f.Classes {
		p.Left[k] = f.Classes[k].Count
	}
	for _, wreck := range r.wrecks {
		p.fix(wreck)
	}
	if p.hookErr != nil {
		return nil, p.hookErr
	}
	p.listSpots()
	return p, p.narrow(ctx)
}

// listSpots finds the spots that the facts allow. It goes over them twice, since
// a bot calls it on every move, and few of them are left late in a game.
func (p *Problem) listSpots() {
	allowed := make([]uint64, len(p.Listed)/64+1)
	for i, s := range p.Listed {
		if p.Left[s.Class] > 0 && !p.Flown(s.Class) && p.open(s) && p.answersSo(s) {
			setBit(allowed, i)
		}
	}
	p.Spots = make([]Spot, 0, countBits(allowed))
	for i := range eachBit(allowed) {
		p.Spots = append(p.Spots, p.Listed[i])
	}
}

func (r *reader) readEvent(e *seabattle.Event) error {
	r.time++
	r.salvoOver = r.salvoOver || e.Kind != seabattle.Fired
	switch e.Kind {
	case seabattle.Fired:
		return r.readShot(e.Shot)
	case seabattle.Disclosed:
		at := &r.facts[r.Cell(e.Disclosure.At)]
		at.time, at.class, at.secret, at.needed = r.time, noClass, e.Disclosure.Of, true
	case seabattle.Flew:
		r.readFlight(e.Flight)
	case seabattle.Counted:
		r.readReading(e.Reading)
	case seabattle.Sank:
		r.sank = append(r.sank, r.byName[e.Class])
	default:
		return errUnknown("event", e.Kind)
	}
	return nil
}

func (r *reader) readShot(shot seabattle.Shot) error {
	c := r.Cell(shot.At)
	at := &r.facts[c]
	at.time, at.result, at.class = r.time, shot.Result, noClass
	switch shot.Result {
	case seabattle.Miss:
		at.secret, at.needed, at.bars = 0, false, at.bars|taken
	case seabattle.Hit, seabattle.Sunk, seabattle.Triggered:
		at.secret, at.needed = 0, true
		if k, named := r.byName[shot.Class]; named {
			at.class = k
			r.readNamedHit(shot, Spot{Class: k, Cells: []Cell{c}})
		}
	case seabattle.Withheld:
		if r.salvoOver {
			r.endSalvo()
		}
		at.bars, r.salvo = at.bars|unanswered, append(r.salvo, c)
	default:
		return errUnknown("result", shot.Result)
	}
	return nil
}

func (r *reader) readNamedHit(shot seabattle.Shot, deck Spot) {
	switch moves := r.Classes[deck.Class].Moves; {
	case moves && shot.Result == seabattle.Hit:
		m := &r.moves[deck.Class]
		m.lost, m.mayHaveFlown = append(m.lost, deck.Cells[0]), r.time
		r.facts[deck.Cells[0]].needed = false
		r.bar(deck, taken, onceShaded)
	case moves:
		r.wrecks = append(r.wrecks, deck)
	case shot.Wreck != nil:
		r.wrecks = append(r.wrecks, r.spotOn(deck.Class, r.cellsOf(shot.Wreck)))
	}
}

func (r *reader) readFlight(f seabattle.Flight) {
	k, voided := r.byName[f.Class], r.cellsOf(f.Voided)
	m := &r.moves[k]
	m.flights, m.flew, m.mayHaveFlown = append(m.flights, flight{r.time, voided}), r.time, r.time
	for _, c := range voided {
		r.facts[c] = fact{bars: r.facts[c].bars}
	}
	r.bar(Spot{Class: k, Cells: voided}, onceTaken, onceShaded)
}

func (r *reader) readReading(reading seabattle.Reading) {
	c := clue{counts: shipDecks, cells: r.cellsOf(reading.Cells), class: noClass, time: r.time, least: reading.Count, most: reading.Count}
	if k, named := r.byName[reading.Class]; named {
		c.class = k
	}
	if reading.YesNo && reading.Count > 0 {
		c.least, c.most = 1, unbounded
	}
	r.readings = append(r.readings, c)
}

// endSalvo adds that the salvo sank what was announced, and nothing more.
func (r *reader) endSalvo() {
	sunk := func(class, n int) {
		r.clues = append(r.clues, clue{counts: sinkings, cells: r.salvo, class: class, time: r.time, least: n, most: n})
	}
	if len(r.salvo)+len(r.sank) > 0 {
		sunk(noClass, len(r.sank))
	}
	slices.Sort(r.sank)
	for len(r.sank) > 0 {
		n, _ := slices.BinarySearch(r.sank, r.sank[0]+1)
		sunk(r.sank[0], n)
		r.sank = r.sank[n:]
	}
	r.salvo, r.salvoOver = nil, false
}

// withoutMoved takes out of a reading what the moving ships added to it and add
// no longer: the decks that they lost, and wherever they stood before a flight.
func (p *Problem) withoutMoved(c clue) clue {
	for k := range p.moves {
		m := &p.moves[k]
		if len(m.lost) == 0 || !c.concerns(&p.Classes[k], k) {
			continue
		}
		gone, lost, open, decks := c.time < m.mayHaveFlown, 0, 0, p.Classes[k].Size
		for _, cell := range m.lost {
			if p.facts[cell].time < c.time {
				decks--
			}
		}
		for _, cell := range c.cells {
			switch at := &p.facts[cell]; {
			case at.result == 0 || at.time > c.time:
				open++
			case slices.Contains(m.lost, cell):
				lost++
			}
		}
		if c.least, c.most = c.least-lost, c.most-lost; gone {
			c.least -= min(open, decks)
		}
	}
	return c
}

// spotOn returns a class's spot on some cells, with its id if it is listed.
func (f *Fleet) spotOn(class int, cells []Cell) Spot {
	slices.Sort(cells)
	for _, s := range f.Classes[class].spots {
		if s.Cells[0] == cells[0] && slices.Equal(s.Cells, cells) {
			return s
		}
	}
	return Spot{Class: class, Cells: cells}
}

func errUnknown(what string, kind fmt.Stringer) error {
	return &seabattle.Error{Err: errors.ErrUnsupported, Detail: fmt.Sprintf("the odds do not know the %s %q", what, kind)}
}
