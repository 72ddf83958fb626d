package fairplay

import (
	"errors"
	"slices"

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
// rules ask, but a special piece must be named.
//
// If a ship of theirs had the chance to move, flights says where it went each
// time, with no cells for a stay. The list ends at a flight that is illegal or not
// given, and the error says so: for one not given, it is ErrIncomplete.
func Falsehoods(board *seabattle.Board, owner seabattle.Player, events []seabattle.Event, flights ...[]seabattle.Coord) ([]Falsehood, error) {
	shown, err := newShownBoard(board, namesSpecial)
	if err != nil {
		return nil, err
	}
	if !seated(owner) {
		return nil, errNoSeat(owner)
	}
	if events, err = readEvents(board.Variant().For(seabattle.First), events); err != nil {
		return nil, err
	}
	flown := 0
	for _, e := range saidBy(owner, events) {
		if e.Kind == seabattle.Flew {
			if flown++; flown > len(flights) {
				return shown.endMove(), refuse(seabattle.ErrIncomplete, "flight %d is not given, so nothing from move %d on can be checked", flown, e.Seq)
			}
			e.Flight.To = flights[flown-1]
		}
		// A flight that follows a false hit did not happen.
		if err := shown.check(e); err != nil && (e.Kind != seabattle.Flew || !errors.Is(err, seabattle.ErrContradiction)) {
			return shown.falsehoods, within(movePlace(e.Seq), err)
		}
	}
	return shown.endMove(), nil
}

// saidBy lists the events that a player vouches for: those about their own board.
func saidBy(p seabattle.Player, events []seabattle.Event) []seabattle.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e seabattle.Event) bool { return e.Owner() != p })
}

// detail is how much a true answer must tell.
type detail int

const (
	bare         detail = iota // notes for an audit: the result is enough
	namesSpecial               // a game with a person, which goes wrong if a special piece passes for a ship
	exact                      // a peer: all that the rules ask
)

// shownBoard compares what a player said with what their board would have said.
type shownBoard struct {
	board  *seabattle.Board
	target *seabattle.Target // gives the true answers
	detail detail

	unannounced []seabattle.Event // the sinkings by this move's withheld shots, until they are said
	falsehoods  []Falsehood
}

func newShownBoard(board *seabattle.Board, d detail) (*shownBoard, error) {
	target, err := seabattle.NewTarget(board)
	if err != nil {
		return nil, err
	}
	return &shownBoard{board: board, target: target, detail: d}, nil
}

// check takes the next event about the board, and keeps it if it is false. A
// flight must have its To.
func (b *shownBoard) check(said seabattle.Event) (err error) {
	if len(b.unannounced) > 0 && b.unannounced[0].Seq != said.Seq {
		b.endMove()
	}
	truth, isTrue := said, false
	switch said.Kind {
	case seabattle.Fired, seabattle.FiredBack:
		truth.Shot, err = b.answer(said)
		isTrue = said.Shot.Result == truth.Shot.Result && said.Shot.Class == truth.Shot.Class && slices.Equal(inReadingOrder(said.Shot.Wreck), truth.Shot.Wreck)
	case seabattle.Counted:
		var reading seabattle.Reading
		reading, err = b.target.Ask(said.Reading.Question)
		truth.Reading.Count, isTrue = reading.Count, reading.Count == said.Reading.Count
	case seabattle.Sank:
		i := slices.IndexFunc(b.unannounced, func(e seabattle.Event) bool { return e.Class == said.Class })
		if truth, isTrue = (seabattle.Event{}), i >= 0; isTrue {
			b.unannounced = slices.Delete(b.unannounced, i, i+1)
		}
	case seabattle.Disclosed:
		truth, isTrue = seabattle.Event{}, b.target.Disclose(said.Disclosure) == nil
	case seabattle.Flew:
		truth.Flight, err = b.target.Relocate(said.Flight.Class, said.Flight.To...)
		// On paper, what a flight voids may go without saying.
		voided := inReadingOrder(said.Flight.Voided)
		said.Flight.To, isTrue = nil, b.detail != exact && voided == nil || slices.Equal(voided, truth.Flight.Voided)
	default:
		err = errUnknownEvent(said.Kind)
	}
	if err == nil && !isTrue {
		b.falsehoods = append(b.falsehoods, Falsehood{said, truth})
	}
	return err
}

// endMove counts each sinking that was not announced, and returns all the falsehoods so far.
func (b *shownBoard) endMove() []Falsehood {
	for _, e := range b.unannounced {
		b.falsehoods = append(b.falsehoods, Falsehood{Truth: e})
	}
	b.unannounced = nil
	return b.falsehoods
}

// answer fires a shot, and returns the true answer in the form of the one said.
func (b *shownBoard) answer(said seabattle.Event) (seabattle.Shot, error) {
	truth, err := b.target.Fire(said.Shot.At)
	piece, _ := b.board.PieceAt(truth.At)
	class, _ := b.board.Variant().Class(truth.Class)
	if class.Moves {
		piece = seabattle.Piece{Class: class.Name, Cells: []seabattle.Coord{truth.At}}
	}
	switch {
	case err != nil:
	case said.Shot.Result == seabattle.Withheld && !class.Special():
		if truth.Result == seabattle.Sunk {
			b.unannounced = append(b.unannounced, seabattle.Event{Seq: said.Seq, Kind: seabattle.Sank, Player: said.Player, Class: piece.Class})
		}
		truth = seabattle.Shot{At: truth.At, Result: seabattle.Withheld}
	case b.detail == exact:
	case truth.Result != seabattle.Miss: // a person may tell less than the rules ask, or more
		if truth.Class, truth.Wreck = "", nil; said.Shot.Class != "" || class.Special() && b.detail == namesSpecial {
			truth.Class = piece.Class
		}
		if len(said.Shot.Wreck) > 0 && truth.Result == seabattle.Sunk {
			truth.Wreck = piece.Cells
		}
	}
	return truth, err
}
