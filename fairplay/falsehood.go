package fairplay

import (
	"errors"

	"github.com/seabattle/seabattle"
)

// Falsehood is something that a player said of their own board, and that was
// not true.
type Falsehood struct {
	// Said is the zero Event for a sinking that was not announced.
	Said seabattle.Event `json:"said,omitzero"`
	// Truth is what the board would have said. It is the zero Event if nothing
	// was to be said: for a false disclosure, or a sinking that did not happen.
	Truth seabattle.Event `json:"truth,omitzero"`
}

// Falsehoods lists, in order, everything false that the events say about the
// board of one player. Where [Audit] rules on a game and names only the first,
// this shows a person each of their mistakes. An answer may tell less than the
// rules ask, but a special piece must be named. If the two fleets differ, a
// board with the other player's is refused with ErrRules.
//
// If a ship of theirs had the chance to move, flights says where it went each
// time, with no cells for a stay. After [seabattle.MoveShip], the first cell is one
// that the ship stood on. The list ends at a flight that is illegal or not
// given, and the error says so: for one not given, it is ErrIncomplete.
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
