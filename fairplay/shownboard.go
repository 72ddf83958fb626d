package fairplay

import (
	"slices"

	"github.com/seabattle/seabattle"
)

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
	moved  map[seabattle.Coord]seabattle.Piece // the ships that an ability has moved, by their new cells

	unannounced []seabattle.Event // the sinkings by this move's withheld shots, until they are said
	falsehoods  []Falsehood
}

func newShownBoard(board *seabattle.Board, d detail) (*shownBoard, error) {
	target, err := seabattle.NewTarget(board)
	if err != nil {
		return nil, err
	}
	return &shownBoard{board: board, target: target, detail: d, moved: map[seabattle.Coord]seabattle.Piece{}}, nil
}

// check takes the next event about the board, and keeps it if it is false. For a
// flight, it also takes the cells of that move.
func (b *shownBoard) check(said seabattle.Event, flightCells []seabattle.Coord) error {
	if len(b.unannounced) > 0 && b.unannounced[0].Seq != said.Seq {
		b.endMove()
	}
	switch said.Kind {
	case seabattle.Fired, seabattle.FiredBack:
		return b.checkShot(said)
	case seabattle.Counted:
		return b.checkReading(said)
	case seabattle.Flew:
		return b.checkFlight(said, flightCells)
	case seabattle.Sank:
		b.checkSinking(said)
	case seabattle.Disclosed:
		b.checkDisclosure(said)
	default:
		return errUnknownEvent(said.Kind)
	}
	return nil
}

func (b *shownBoard) keep(f Falsehood) { b.falsehoods = append(b.falsehoods, f) }

func (b *shownBoard) checkShot(said seabattle.Event) error {
	answer, err := b.answer(said)
	if err != nil {
		return err
	}
	sameWreck := slices.Equal(inReadingOrder(said.Shot.Wreck), answer.Wreck)
	if said.Shot.Result != answer.Result || said.Shot.Class != answer.Class || !sameWreck {
		truth := said
		truth.Shot = answer
		b.keep(Falsehood{said, truth})
	}
	return nil
}

func (b *shownBoard) checkReading(said seabattle.Event) error {
	reading, err := b.target.Ask(said.Reading.Question)
	if err != nil {
		return err
	}
	if said.Reading.Count != reading.Count {
		truth := said
		truth.Reading.Count = reading.Count
		b.keep(Falsehood{said, truth})
	}
	return nil
}

func (b *shownBoard) checkFlight(said seabattle.Event, cells []seabattle.Coord) error {
	flight, err := b.target.Relocate(said.Flight.Class, cells...)
	if err != nil {
		return err
	}
	if isShipMove(said) && len(cells) > 0 {
		b.moveShip(cells[0], cells[1:])
	}
	voided := inReadingOrder(said.Flight.Voided)
	if voided == nil && b.detail != exact {
		return nil // on paper, a player need not say what a flight voids
	}
	if !slices.Equal(voided, flight.Voided) {
		truth := said
		truth.Flight = flight
		said.Flight = saidAloud(said.Flight)
		b.keep(Falsehood{said, truth})
	}
	return nil
}

func (b *shownBoard) moveShip(from seabattle.Coord, to []seabattle.Coord) {
	ship := seabattle.Piece{Class: b.pieceAt(from).Class, Cells: inReadingOrder(to)}
	for _, at := range to {
		b.moved[at] = ship
	}
}

// pieceAt is the piece that stood on a cell last, unless that was a wounded ship in flight.
func (b *shownBoard) pieceAt(at seabattle.Coord) seabattle.Piece {
	piece, wasMoved := b.moved[at]
	if !wasMoved {
		piece, _ = b.board.PieceAt(at)
	}
	return piece
}

func (b *shownBoard) checkSinking(said seabattle.Event) {
	i := slices.IndexFunc(b.unannounced, func(e seabattle.Event) bool { return e.Class == said.Class })
	if i < 0 {
		b.keep(Falsehood{Said: said})
		return
	}
	b.unannounced = slices.Delete(b.unannounced, i, i+1)
}

func (b *shownBoard) checkDisclosure(said seabattle.Event) {
	if b.target.Disclose(said.Disclosure) != nil {
		b.keep(Falsehood{Said: said})
	}
}

// endMove counts each sinking that was not announced, and returns all the falsehoods so far.
func (b *shownBoard) endMove() []Falsehood {
	for _, e := range b.unannounced {
		b.keep(Falsehood{Truth: e})
	}
	b.unannounced = nil
	return b.falsehoods
}

// answer fires a shot, and returns the true answer in the form of the one said.
func (b *shownBoard) answer(said seabattle.Event) (seabattle.Shot, error) {
	truth, err := b.target.Fire(said.Shot.At)
	if err != nil {
		return truth, err
	}
	piece := b.pieceAt(truth.At)
	class, _ := b.board.Variant().Class(truth.Class)
	if class.Moves { // the board has it where it began
		piece = seabattle.Piece{Class: class.Name, Cells: []seabattle.Coord{truth.At}}
	}
	if said.Shot.Result == seabattle.Withheld && !class.Special() {
		if truth.Result == seabattle.Sunk {
			sinking := seabattle.Event{Seq: said.Seq, Kind: seabattle.Sank, Player: said.Player, Class: piece.Class}
			b.unannounced = append(b.unannounced, sinking)
		}
		return seabattle.Shot{At: truth.At, Result: seabattle.Withheld}, nil
	}
	if b.detail == exact || truth.Result == seabattle.Miss {
		return truth, nil
	}

	// A person may tell less than the rules ask, or more.
	truth.Class = ""
	truth.Wreck = nil
	mustName := class.Special() && b.detail == namesSpecial
	if said.Shot.Class != "" || mustName {
		truth.Class = piece.Class
	}
	if len(said.Shot.Wreck) > 0 && truth.Result == seabattle.Sunk {
		truth.Wreck = piece.Cells
	}
	return truth, nil
}
