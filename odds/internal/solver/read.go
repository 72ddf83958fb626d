package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/seabattle/seabattle"
)

// reader turns a chart's events into a problem's facts and clues.
type reader struct {
	*Problem
	time   int // of the current event, from 1
	wrecks []Spot
	clues  []clue

	// The latest salvo whose answers were withheld. A chart does not mark where
	// one ends, so it lasts until something else is said.
	salvo       []Cell
	salvoOver   bool
	sunkClasses []int // as announced
}

// Read makes the problem of a chart of the fleet's variant.
func (f *Fleet) Read(ctx context.Context, chart *seabattle.Chart) (*Problem, error) {
	p := f.newProblem()
	r := reader{Problem: p}
	for e := range chart.Events() {
		if err := r.readEvent(&e); err != nil {
			return nil, err
		}
	}
	r.endSalvo()
	for _, reading := range p.readings {
		r.clues = append(r.clues, p.withoutUnfiredAtMove(p.withoutMovedDecks(reading)))
	}
	p.table = p.indexByCell(r.clues)
	for _, wreck := range r.wrecks {
		p.fix(wreck)
	}
	if p.hookErr != nil {
		return nil, p.hookErr
	}
	p.listSpots()
	return p, p.narrow(ctx)
}

func (f *Fleet) newProblem() *Problem {
	p := &Problem{
		Fleet:  f,
		Habits: uniformPrior,
		left:   make([]int, len(f.Classes)),
		facts:  make([]fact, f.Cells()),
		moving: make([]movingShip, len(f.Classes)),
	}
	for k := range f.Classes {
		p.left[k] = f.Classes[k].Count
	}
	for _, c := range f.land {
		p.facts[c].closed = closedToAll
	}
	return p
}

// listSpots finds the spots that the facts allow. It counts them before it copies
// them, since a bot calls it on every move, and few are left late in a game.
func (p *Problem) listSpots() {
	allowed := make(bitset, wordsFor(len(p.Listed)))
	for i, s := range p.Listed {
		wanted := p.left[s.Class] > 0 && !p.wounded(s.Class)
		if wanted && p.isOpen(s) && p.givesAnswers(s) {
			allowed.add(i)
		}
	}
	p.spots = make([]Spot, 0, allowed.count())
	for i := range allowed.members() {
		p.spots = append(p.spots, p.Listed[i])
	}
}

func (r *reader) readEvent(e *seabattle.Event) error {
	r.time++
	if e.Kind != seabattle.Fired {
		r.salvoOver = true
	}
	switch e.Kind {
	case seabattle.Fired:
		return r.readShot(e.Shot)
	case seabattle.Disclosed:
		r.readDisclosure(e.Disclosure)
	case seabattle.Flew:
		r.readFlight(e.Flight)
	case seabattle.Counted:
		r.readReading(e.Reading)
	case seabattle.Sank:
		r.sunkClasses = append(r.sunkClasses, r.byName[e.Class])
	default:
		return errUnknown("event", e.Kind)
	}
	return nil
}

func (r *reader) readShot(shot seabattle.Shot) error {
	c := r.cell(shot.At)
	at := &r.facts[c]
	at.time = r.time
	at.touched = cmp.Or(at.touched, r.time)
	at.result = shot.Result
	at.class = none
	switch shot.Result {
	case seabattle.Miss:
		at.secret = 0
		at.needed = false
		at.closed |= closedToAll
	case seabattle.Hit, seabattle.Sunk, seabattle.Triggered:
		at.secret = 0
		at.needed = true
		if k, named := r.byName[shot.Class]; named {
			at.class = k
			r.readNamedHit(shot, k, c)
		}
	case seabattle.Withheld:
		if r.salvoOver {
			r.endSalvo()
		}
		at.closed |= closedToSpecial
		r.salvo = append(r.salvo, c)
	default:
		return errUnknown("result", shot.Result)
	}
	return nil
}

func (r *reader) readNamedHit(shot seabattle.Shot, class int, c Cell) {
	moves := r.Classes[class].Moves
	switch {
	case moves && shot.Result == seabattle.Hit:
		ship := &r.moving[class]
		ship.lost = append(ship.lost, c)
		ship.mayHaveFlown = r.time
		r.facts[c].needed = false
		r.closeCells(Spot{Class: class, Cells: []Cell{c}}, closedToAll, closedToUnmovedSpaced)
	case moves:
		r.wrecks = append(r.wrecks, Spot{Class: class, Cells: []Cell{c}})
	case shot.Wreck != nil:
		r.wrecks = append(r.wrecks, r.spotOn(class, r.cellsOf(shot.Wreck)))
	}
}

func (r *reader) readDisclosure(d seabattle.Disclosure) {
	at := &r.facts[r.cell(d.At)]
	at.time = r.time
	at.touched = cmp.Or(at.touched, r.time)
	at.class = none
	at.secret = d.Of
	at.needed = true
}

// readShipMove allows for an unhit ship that has gone where a wounded one once was.
func (r *reader) readShipMove() {
	r.shipMoves = append(r.shipMoves, r.time)
	for c := range r.facts {
		if at := &r.facts[c]; !at.fired() {
			at.closed &^= closedToUnmoved | closedToUnmovedSpaced
		}
	}
}

func (r *reader) readFlight(f seabattle.Flight) {
	if f.Class == "" {
		r.readShipMove()
		return
	}
	class := r.byName[f.Class]
	voided := r.cellsOf(f.Voided)
	ship := &r.moving[class]
	ship.flights = append(ship.flights, toldFlight{r.time, voided})
	ship.lastFlight = r.time
	ship.mayHaveFlown = r.time
	for _, c := range voided {
		r.facts[c] = fact{closed: r.facts[c].closed}
	}
	r.closeCells(Spot{Class: class, Cells: voided}, closedToUnmoved, closedToUnmovedSpaced)
}

func (r *reader) readReading(reading seabattle.Reading) {
	c := clue{
		counts: shipDecks,
		cells:  r.cellsOf(reading.Cells),
		class:  none,
		time:   r.time,
		span:   span{reading.Count, reading.Count},
	}
	if k, named := r.byName[reading.Class]; named {
		c.class = k
	}
	if reading.YesNo && reading.Count > 0 {
		c.span = span{1, unbounded}
	}
	r.readings = append(r.readings, c)
}

// endSalvo adds the clues that the salvo sank what was announced, and nothing more.
func (r *reader) endSalvo() {
	if len(r.salvo)+len(r.sunkClasses) > 0 {
		r.addSinkings(none, len(r.sunkClasses))
	}
	slices.Sort(r.sunkClasses)
	for len(r.sunkClasses) > 0 {
		class := r.sunkClasses[0]
		count, _ := slices.BinarySearch(r.sunkClasses, class+1)
		r.addSinkings(class, count)
		r.sunkClasses = r.sunkClasses[count:]
	}
	r.salvo = nil
	r.salvoOver = false
}

func (r *reader) addSinkings(class, count int) {
	c := clue{counts: sinkings, cells: r.salvo, class: class, time: r.time, span: span{count, count}}
	r.clues = append(r.clues, c)
}

// withoutMovedDecks takes out of a reading what the moving ships added to it and
// add no longer: the decks that they lost, and wherever they stood before a flight.
func (p *Problem) withoutMovedDecks(reading clue) clue {
	for k := range p.moving {
		if !p.wounded(k) || !p.isAbout(&reading, k) {
			continue
		}
		ship := &p.moving[k]
		unfired := 0
		for _, c := range reading.cells {
			if !p.facts[c].firedBy(reading.time) {
				unfired++
			} else if slices.Contains(ship.lost, c) {
				reading.subtract(1)
			}
		}
		if reading.time < ship.mayHaveFlown {
			reading.least -= min(unfired, p.decksAt(k, reading.time))
		}
	}
	return reading
}

// withoutUnfiredAtMove takes out of a reading the cells that a ship may have left or
// come to since: those that were not fired at by the next ship move.
func (p *Problem) withoutUnfiredAtMove(reading clue) clue {
	next, _ := slices.BinarySearch(p.shipMoves, reading.time)
	if next == len(p.shipMoves) {
		return reading
	}
	mayChange := func(c Cell) bool { return !p.facts[c].firedBy(p.shipMoves[next]) }
	kept := slices.DeleteFunc(slices.Clone(reading.cells), mayChange)
	reading.least -= len(reading.cells) - len(kept)
	reading.cells = kept
	return reading
}

// decksAt is the size that a moving ship had at some time.
func (p *Problem) decksAt(class, time int) int {
	decks := p.Classes[class].Size
	for _, c := range p.moving[class].lost {
		if p.facts[c].time < time {
			decks--
		}
	}
	return decks
}
