package fairplay

import (
	"fmt"

	"github.com/seabattle/seabattle"
)

// Reveal is what a player shows after the game. These are plain lists, since
// they may be illegal. A game on paper has no salts.
type Reveal struct {
	// Pieces are as they were placed. On paper, a piece may go without its
	// Class if its size tells which it is.
	Pieces  []seabattle.Piece `json:"pieces"`
	Salt    Token             `json:"salt,omitzero"`
	Flights []Flight          `json:"flights,omitempty"` // in order, stays included
}

// Flight is where a ship that moves went when it had the chance.
type Flight struct {
	To   []seabattle.Coord `json:"to,omitempty"` // none for a stay
	Salt Token             `json:"salt,omitzero"`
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
		copied.Flights = append(copied.Flights, Flight{cloneCells(f.To), f.Salt})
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
