package fairplay

import (
	"fmt"

	"github.com/seabattle/seabattle"
)

// Reveal is what a player shows after the game. It holds plain lists instead of a Board, because
// the placement may be illegal. A game on paper has no salts.
type Reveal struct {
	// Pieces are in the cells where they were first placed. On paper, a piece needs no Class if its
	// size identifies the class.
	Pieces  []seabattle.Piece `json:"pieces"`
	Salt    Token             `json:"salt,omitzero"`
	Flights []Flight          `json:"flights,omitempty"` // in order, also those where the ship stayed
}

// Flight is where a ship went when it had the chance to move.
type Flight struct {
	To   []seabattle.Coord `json:"to,omitempty"` // empty if the ship stayed
	Salt Token             `json:"salt,omitzero"`
	// From is one of the ship's old cells. It is set together with To, and only after
	// [seabattle.MoveShip], where the owner chooses which ship moves.
	From *seabattle.Coord `json:"from,omitzero"`
}

// newFlight keeps the cells of a move that was made at a turn to relocate.
func newFlight(turn seabattle.Turn, cells []seabattle.Coord, salt Token) Flight {
	if !turn.MovesAnyShip() || len(cells) == 0 {
		return Flight{To: inReadingOrder(cells), Salt: salt}
	}
	from := cells[0]
	return Flight{From: &from, To: inReadingOrder(cells[1:]), Salt: salt}
}

// moveCells is the Cells of the move that makes the flight.
func (f Flight) moveCells() []seabattle.Coord {
	if f.From == nil {
		return f.To
	}
	return append([]seabattle.Coord{*f.From}, f.To...)
}

const maxFlights = seabattle.MaxSide * seabattle.MaxSide

// checkSize passes every honest reveal. It keeps the other side from swelling
// this one's save past what can be loaded.
func (r *Reveal) checkSize() error {
	if len(r.Pieces) > seabattle.MaxPieces || len(r.Flights) > maxFlights {
		return refuse(seabattle.ErrLimit,
			"a reveal is limited to %d pieces and %d flights", seabattle.MaxPieces, maxFlights)
	}
	for _, p := range r.Pieces {
		if len(p.Class) > seabattle.MaxNameBytes {
			return refuse(seabattle.ErrLimit, "%.40q… is past the limit of %d bytes", p.Class, seabattle.MaxNameBytes)
		}
		if err := checkGroup(p.Cells); err != nil {
			return err
		}
	}
	for _, f := range r.Flights {
		if err := checkGroup(f.To); err != nil {
			return err
		}
		if f.From == nil {
			continue
		}
		if err := checkGroup([]seabattle.Coord{*f.From}); err != nil {
			return err
		}
	}
	return nil
}

// clone returns a deep copy in which empty lists are nil.
func (r *Reveal) clone() *Reveal {
	if r == nil {
		return nil
	}
	copied := &Reveal{Salt: r.Salt}
	for _, p := range r.Pieces {
		copied.Pieces = append(copied.Pieces, seabattle.Piece{Class: p.Class, Cells: cloneCells(p.Cells)})
	}
	for _, f := range r.Flights {
		copied.Flights = append(copied.Flights, Flight{To: cloneCells(f.To), Salt: f.Salt, From: cloneCell(f.From)})
	}
	return copied
}

func placePieces(v *seabattle.Variant, pieces []seabattle.Piece) (*seabattle.Board, error) {
	board := seabattle.NewBoard(v)
	for i, piece := range pieces {
		if err := board.Place(piece.Class, piece.Cells...); err != nil {
			return nil, within(fmt.Sprintf("piece %d", i+1), err)
		}
	}
	return board, nil
}

func cloneCells(cells []seabattle.Coord) []seabattle.Coord {
	return append([]seabattle.Coord(nil), cells...)
}

func cloneCell(at *seabattle.Coord) *seabattle.Coord {
	if at == nil {
		return nil
	}
	copied := *at
	return &copied
}
