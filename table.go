package seabattle

import (
	"fmt"
	"slices"
)

// table is a record and the fleets at hand: both for a Game, one for a Side,
// and those that may be seen for a View. All three play by this code.
type table struct {
	record
	fleets [2]*hidden // nil where hidden from us
}

// noTable stands in for a zero Game, Side or View.
var noTable = table{record: record{v: &noVariant}}

func (t *table) fleet(owner Player) *hidden {
	if !owner.seated() {
		return nil
	}
	return t.fleets[owner.index()]
}

// start begins a game.
func (t *table) start(v *Variant, fleets [2]*hidden) {
	t.init(v)
	t.fleets = fleets
	t.advance()
}

// copyTo makes into an independent copy of t.
func (t *table) copyTo(into *table) {
	into.copyFrom(&t.record)
	into.log, into.fleets = slices.Clip(t.log), t.fleets
}

// view copies the record and p's own fleet, and leaves the other behind.
func (t *table) view(p Player) View {
	seen := new(table)
	seen.copyFrom(&t.record)
	seen.log = slices.Clip(t.log)
	if !p.seated() {
		return View{seen, Nobody}
	}
	seen.fleets[p.index()] = t.fleet(p)
	return View{seen, p}
}

// check is an error if m is illegal, as far as the fleets at hand can tell.
// For a flight it also returns the mover's fleet after it, and what it voids.
func (t *table) check(m *Move) (flown *hidden, voided []cell, err error) {
	if err := t.admit(m); err != nil {
		return nil, nil, err
	}
	switch own := t.fleet(m.Player); {
	case own == nil:
	case m.Action == Disclose:
		err = own.checkDisclosure(t.v, Disclosure{m.Cells[0], t.turn.Secret})
	case m.Action == Relocate:
		return own.fly(t.sheet(m.Player), t.v.byName[t.turn.Class], m.Cells)
	}
	return nil, nil, err
}

// play makes a move, or changes nothing. Shots are left to be answered. For a
// flight by a fleet that is not at hand, voided is what its owner announced.
func (t *table) play(m *Move, voided []cell) error {
	flown, ownVoided, err := t.check(m)
	if err != nil {
		return err
	}
	switch m.Action {
	case Shoot:
		t.fire(m.Player, m.Cells)
	case Disclose:
		t.disclose(t.v.cellOf(m.Cells[0]))
	case Relocate:
		if flown != nil {
			t.fleets[m.Player.index()], voided = flown, ownVoided
		}
		t.fly(voided)
	default:
		t.quit(m)
	}
	return nil
}

// answerShots answers what the fleets at hand can, and settles the move if that
// is all. Otherwise it returns the player whose answer is awaited.
func (t *table) answerShots() (awaited Player) {
	var a answer
	for {
		owner, at, ok := t.asked()
		if !ok {
			t.settle()
			return Nobody
		}
		fleet := t.fleets[owner.index()]
		if fleet == nil {
			return owner
		}
		fleet.answer(t.sheet(owner), at, &a)
		t.hear(&a)
	}
}

// closeMove reports the latest move, whose first entry in the log is at begin.
func (t *table) closeMove(begin int, r *Report) {
	r.v, r.log, r.seq, r.outcome = t.v, t.log[begin:], t.moves, t.outcome
}

// history lists the moves made. A flight by a fleet not at hand is a stay.
func (t *table) history() []Move {
	moves := make([]Move, 0, t.moves)
	var flown [2]int
	for _, e := range t.log {
		p := e.player()
		switch {
		case e.kind() == Fired:
			if e.opensMove() {
				moves = append(moves, Move{Player: p, Action: Shoot})
			}
			last := &moves[len(moves)-1]
			last.Cells = append(last.Cells, t.v.coordOf(e.at()))
		case e.kind() == Disclosed:
			moves = append(moves, Move{Player: p, Action: Disclose, Cells: []Coord{t.v.coordOf(e.at())}})
		case e.kind() == Flew:
			moves = append(moves, Move{Player: p, Action: Relocate, Cells: t.flight(p, flown[p.index()])})
			flown[p.index()]++
		case e.kind() == Ended && p != Nobody && t.outcome.Reason == Resigned:
			moves = append(moves, Move{Player: p, Action: Resign})
		case e.kind() == Ended && p != Nobody:
			moves = append(moves, Move{Player: p, Action: Forfeit, Why: t.outcome.Why})
		}
	}
	return moves
}

// flight is where owner's nth flight went: nil for a stay, or if it is not known.
func (t *table) flight(owner Player, n int) []Coord {
	if fleet := t.fleet(owner); fleet != nil {
		return t.v.coordsOf(fleet.flights[n])
	}
	return nil
}

func (t *table) equal(other *table) bool {
	return t.turn == other.turn && t.since(0, 1).Equal(other.since(0, 1)) &&
		t.fleets[0].equal(other.fleets[0]) && t.fleets[1].equal(other.fleets[1])
}

func (t *table) summary() string {
	if t.outcome != nil {
		return fmt.Sprintf("%q after %d moves: %v", t.v, t.moves, *t.outcome)
	}
	return fmt.Sprintf("%q after %d moves: %v to %v", t.v, t.moves, t.turn.Player, t.turn.Action)
}
