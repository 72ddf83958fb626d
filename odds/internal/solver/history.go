package solver

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// A layout says only where the pieces are now. To replay a game on it, each wounded
// moving ship also needs a first place, and flights that lead from there.

// History is a possible past of a layout.
type History struct {
	Start   []Spot // where the pieces were first placed
	Flights []seabattle.Flight
}

// forever is later than every event.
const forever = math.MaxInt

// period is the times from one event to another, both included.
type period struct{ from, to int }

func (p period) contains(time int) bool { return p.from <= time && time <= p.to }

func (p period) overlaps(other period) bool { return p.from <= other.to && other.from <= p.to }

// stay is where a piece stood for a period.
type stay struct {
	Spot
	period
}

// stage is the period between two flights of a ship.
type stage struct {
	period
	hits       []Cell // the decks that it lost
	known      []Cell // those, and the other cells where it certainly was
	flightTold bool   // the chart holds the flight that ends it
}

// History finds a past for a layout that fits the chart.
func (p *Problem) History(layout []Spot) (History, error) {
	moved, err := p.findShipMoves(layout)
	if err != nil {
		return History{}, err
	}
	if !p.anyWounded() {
		return moved.history(), nil
	}
	rng := fixedRand()
	history, err := p.historyInAnyOrder(&moved, false, rng)
	if errors.Is(err, seabattle.ErrGaveUp) && p.leavesOutFlights(layout) {
		return p.historyInAnyOrder(&moved, true, rng)
	}
	return history, err
}

// mayLackHistory reports whether a layout that fits the problem may still have no past.
func (p *Problem) mayLackHistory() bool {
	return p.anyWounded() || len(p.shipMoves) > 0 && len(p.readings) > 0
}

// leavesOutFlights reports whether the chart was filled by hand, without flights that
// took place. A game's chart also holds none while the first is still owed. There, a
// flight in the middle of the salvo would contradict the game, so flights are assumed
// only if the chart cannot be a game's.
func (p *Problem) leavesOutFlights(layout []Spot) bool {
	if slices.ContainsFunc(p.moving, func(ship movingShip) bool { return ship.flights != nil }) {
		return false
	}
	for _, s := range layout {
		if p.wounded(s.Class) && (p.firedInLaterMove(s.Class) || !p.couldHaveStayed(s)) {
			return true
		}
	}
	return false
}

// firedInLaterMove reports whether a shot certainly came in a later move than a ship's
// first hit. A chart does not mark the moves, so only rules of one shot can tell.
func (p *Problem) firedInLaterMove(class int) bool {
	firstHit := p.facts[p.moving[class].lost[0]].time
	isLater := func(f fact) bool { return f.fired() && f.time > firstHit }
	return p.oneShotPerMove && slices.ContainsFunc(p.facts, isLater)
}

func hasOneShotPerMove(rules *seabattle.Rules) bool {
	switch rules.Turns.(type) {
	case seabattle.AgainAfterHit, seabattle.OneShotEach:
		return len(rules.Abilities) == 0
	}
	return false
}

// couldHaveStayed reports whether one place explains all the shots at a ship, given
// only the pieces that are certain.
func (p *Problem) couldHaveStayed(now Spot) bool {
	whole := stage{period: period{0, forever}, known: p.moving[now.Class].lost}
	if p.isSunk(now) {
		whole.known = slices.Concat(whole.known, now.Cells)
	}
	finder := placeFinder{Problem: p, rng: fixedRand(), class: now.Class, stages: []stage{whole}}
	for _, s := range p.fixed {
		if !p.wounded(s.Class) {
			finder.others = append(finder.others, stay{s, period{0, forever}})
		}
	}
	stays, err := finder.onePlaceFor(0, 0)
	return stays != nil || err != nil
}

// historyInAnyOrder lets the wounded ships go first in turn, since one ship's past can
// leave no room for another's.
func (p *Problem) historyInAnyOrder(moved *movedShips, assumeFlights bool, rng *rand.Rand) (History, error) {
	const mostTries = 8
	var order []int
	var history History
	var err error
	for i, s := range moved.start {
		if p.wounded(s.Class) {
			order = append(order, i)
		}
	}
	for range min(4*len(order)-3, mostTries) {
		history, err = p.historyInOrder(moved, order, assumeFlights, rng)
		if !errors.Is(err, seabattle.ErrGaveUp) {
			break
		}
		order = append(order[1:], order[0])
	}
	return history, err
}

func (p *Problem) historyInOrder(moved *movedShips, order []int, assumeFlights bool, rng *rand.Rand) (History, error) {
	layout := moved.start
	all := movedShips{start: slices.Clone(layout), flights: maps.Clone(moved.flights)}
	stays := slices.Concat(moved.stays, p.knownStays(layout, assumeFlights))
	for n, i := range order {
		class := layout[i].Class
		stays = slices.DeleteFunc(stays, func(s stay) bool { return s.Class == class })
		finder := placeFinder{
			Problem:        p,
			rng:            rng,
			class:          class,
			stages:         p.stagesOf(layout[i], assumeFlights),
			others:         stays,
			othersComplete: n == len(order)-1,
		}
		own, err := finder.find()
		if err != nil {
			return History{}, err
		}
		all.start[i] = own[0].Spot
		stays = append(stays, own...)
		for j, stage := range finder.stages {
			if stage.flightTold {
				all.flights[stage.to] = p.flightBetween(own[j], own[j+1], stage.hits)
			}
		}
	}
	return all.history(), nil
}

// knownStays lists the cells where a layout's wounded moving ships certainly stood, and when.
func (p *Problem) knownStays(layout []Spot, assumeFlights bool) (stays []stay) {
	for _, s := range layout {
		if !p.wounded(s.Class) {
			continue
		}
		for _, stage := range p.stagesOf(s, assumeFlights) {
			stays = append(stays, stay{Spot{Class: s.Class, Cells: stage.known}, stage.period})
		}
	}
	return stays
}

func (p *Problem) flightBetween(before, after stay, hits []Cell) seabattle.Flight {
	piece := p.Piece(after.Spot)
	if slices.Equal(without(before.Cells, hits), after.Cells) {
		return seabattle.Flight{Class: piece.Class} // it stayed
	}
	return seabattle.Flight{Class: piece.Class, To: piece.Cells}
}

// stagesOf cuts time at a ship's flights and, if flights are assumed, after each hit.
// The last stage holds the ship as it is now.
func (p *Problem) stagesOf(now Spot, assumeFlights bool) (stages []stage) {
	ship := &p.moving[now.Class]
	from := 0
	lost := ship.lost // in no stage yet
	endStage := func(time int, disclosed []Cell, told bool) {
		n := 0
		for n < len(lost) && p.facts[lost[n]].time <= time {
			n++
		}
		hits := lost[:n]
		stages = append(stages, stage{period{from, time}, hits, slices.Concat(hits, disclosed), told})
		from = time + 1
		lost = lost[n:]
	}
	for _, flight := range ship.flights {
		endStage(flight.time, flight.voided, true)
	}
	for assumeFlights && len(lost) > 0 {
		endStage(p.facts[lost[0]].time, nil, false)
	}
	if !p.isSunk(now) && len(lost) > 0 { // a flight is still owed
		endStage(forever-1, p.disclosedAmong(now.Cells), false)
	}
	return append(stages, stage{period: period{from, forever}, known: slices.Concat(lost, now.Cells)})
}

// isSunk is for a moving ship, whose only deck that was fired at is its wreck.
func (p *Problem) isSunk(now Spot) bool { return p.Fired(now.Cells[0]) }

// disclosedAmong lists the cells that were disclosed, and have not been hit or voided since.
func (p *Problem) disclosedAmong(cells []Cell) (disclosed []Cell) {
	for _, c := range cells {
		if p.facts[c].secret != 0 {
			disclosed = append(disclosed, c)
		}
	}
	return disclosed
}

// drawWithHistory keeps the drawn layouts that have a History, and draws again a few
// times if those are too few. If none has one, it returns some that do not.
func (p *Problem) drawWithHistory(ctx context.Context, n int, draw func(n int) ([][]Spot, error)) ([][]Spot, error) {
	const mostDraws, leastRedraw = 4, 8
	var kept, drawn [][]Spot
	size := n
	for draws := 0; draws < mostDraws && len(kept) < n; draws++ {
		var err error
		drawn, err = draw(size)
		if err != nil {
			return nil, err
		}
		for i := 0; i < len(drawn) && len(kept) < n; i++ {
			_, err := p.History(drawn[i])
			if err == nil {
				kept = append(kept, drawn[i])
			} else if !errors.Is(err, seabattle.ErrGaveUp) {
				return nil, err
			}
			if err := p.stopped(ctx); err != nil {
				return nil, err
			}
		}
		size = max(n, leastRedraw)
	}
	if len(kept) == 0 {
		return drawn[:n], nil
	}
	copies := (n + len(kept) - 1) / len(kept)
	return slices.Repeat(kept, copies)[:n], nil
}
