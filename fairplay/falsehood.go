package fairplay

import (
	"errors"

	"github.com/seabattle/seabattle"
)

// Falsehood is a false statement that a player made about their own board.
type Falsehood struct {
	// Said is the zero Event for a sinking that was not announced.
	Said seabattle.Event `json:"said,omitzero"`
	// Truth is the correct event. It is the zero Event if there should have been no event: for a false
	// disclosure, or for a sinking that did not happen.
	Truth seabattle.Event `json:"truth,omitzero"`
}

// Falsehoods lists, in order, every false statement in the events about one player's board. Use it
// to show a person all their mistakes; [Audit] reports only the first. An answer may give fewer
// details than the rules require, but it must name a special piece. If the two fleets differ and
// the board has the other player's fleet, the error is ErrRules.
//
// Flights has one entry for each time that a ship of this player could move: the ship's new cells,
// or no cells if it stayed. After [seabattle.MoveShip], put one of the ship's old cells first. If a
// flight is illegal or missing, Falsehoods returns an error together with the falsehoods before
// that flight. For a missing flight, the error is ErrIncomplete.
func Falsehoods(
	board *seabattle.Board, owner seabattle.Player, events []seabattle.Event, flights ...[]seabattle.Coord,
) ([]Falsehood, error) {
	shown, err := newShownBoard(board, namesSpecial)
	if err != nil {
		return nil, err
	}
	if !seated(owner) {
		return nil, errNoSeat(owner)
	}
	if seat := agreedSeat(board); seat == owner.Opponent() {
		return nil, refuse(seabattle.ErrRules, "the board has the fleet of %v, and its owner is %v", seat, owner)
	}
	events, err = readEvents(board.Variant().For(seabattle.First), events)
	if err != nil {
		return nil, err
	}
	flown := 0
	for _, e := range saidBy(owner, events) {
		var flight []seabattle.Coord
		if e.Kind == seabattle.Flew {
			if flown == len(flights) {
				return shown.endMove(), refuse(seabattle.ErrIncomplete,
					"flight %d is not given, so nothing from move %d on can be checked", flown+1, e.Seq)
			}
			flight = flights[flown]
			flown++
		}
		err := shown.check(e, flight)
		if e.Kind == seabattle.Flew && errors.Is(err, seabattle.ErrContradiction) {
			continue // a flight that follows a false hit did not happen
		}
		if err != nil {
			return shown.falsehoods, within(movePlace(e.Seq), err)
		}
	}
	return shown.endMove(), nil
}
