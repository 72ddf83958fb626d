package seabattle

import (
	"iter"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// Moving an unhit ship. It is a flight that names no class, so that the other
// player learns neither which ship moved nor whether one did.

// MoveShip is the [MoveRule] that lets the player move one ship that has been
// neither hit nor disclosed. The use names no cells. The player's next turn is then
// one of [Turn.MovesAnyShip], whose move says which ship goes where.
type MoveShip struct{}

// Plan implements [MoveRule].
func (MoveShip) Plan(Record, Move) (Plan, error) { return Plan{MoveShip: true}, nil }

// MovesAnyShip reports whether the turn is to move a ship of the player's choice,
// after [MoveShip]. Play [Turn.MoveShip], or [Turn.Move] with no cells to move none.
func (t Turn) MovesAnyShip() bool { return t.Action == Relocate && t.Class == "" }

// MoveShip makes the move that takes the ship on a cell to other cells. The move's
// Cells are from, and then to.
func (t Turn) MoveShip(from Coord, to ...Coord) Move {
	return t.Move(append([]Coord{from}, to...)...)
}

// Destinations yields every place to which the viewer could now move the ship on the
// cell from, including its present place. It yields nothing if that ship may not move.
// A [Joined] ship may take any shape, but Destinations yields only its present shape.
func (w View) Destinations(from Coord) iter.Seq[[]Coord] {
	return func(yield func([]Coord) bool) {
		own := w.get().boardOf(w.player)
		if own.fleet == nil {
			return
		}
		ship, err := own.shipToMove(from)
		if err != nil {
			return
		}
		others := own.fleet.Without(own.known, own.v.cellOf(from))
		for to := range own.v.placesOfShape(ship) {
			if own.hasRoomFor(others, ship.Class, to) && !yield(to) {
				return
			}
		}
	}
}

// placesOfShape yields each form of a piece's class, with its corner on each cell.
func (v *Variant) placesOfShape(p *engine.Piece) iter.Seq[[]Coord] {
	shapes := v.Orientations(v.className(p.Class))
	if shapes == nil {
		shapes = [][]Coord{geom.Normalized(v.coordsOf(p.Cells))}
	}
	return func(yield func([]Coord) bool) {
		for _, shape := range shapes {
			for corner := range cell(v.board.Size()) {
				place := make([]Coord, len(shape))
				for i, c := range shape {
					place[i] = geom.Add(c, v.coordOf(corner))
				}
				if !yield(place) {
					return
				}
			}
		}
	}
}

// hasRoomFor is the test of validateShipMove for cells that have the right shape,
// without the cost of an error.
func (b boardState) hasRoomFor(others *engine.Placement, class int, to []Coord) bool {
	isTaken := func(at Coord) bool {
		return !b.v.Contains(at) || !b.isFree(others, class, b.v.cellOf(at))
	}
	if slices.ContainsFunc(to, isTaken) {
		return false
	}
	return hookcodec.IsAbsent(b.v.rules.Placement) || b.v.askPlacement(Piece{b.v.className(class), to}) == nil
}

// isFree reports whether a ship of the class could move a deck to a cell.
func (b boardState) isFree(others *engine.Placement, class int, c cell) bool {
	return b.known.CanFire(c) && others.At(c) == nil && others.TooClose(&b.v.board, class, c) == nil
}

// mayMoveFrom reports whether a cell holds a ship that may move.
func (b boardState) mayMoveFrom(c cell) bool {
	ship := b.fleet.Now.At(c)
	return ship != nil && b.v.board.Classes[ship.Class].Ship && ship.IsUntouched(b.known)
}

// shipToMove returns the ship on a cell, if it may move.
func (b boardState) shipToMove(from Coord) (*engine.Piece, error) {
	if !b.v.Contains(from) {
		return nil, b.v.errOffBoard(from)
	}
	at := b.v.cellOf(from)
	if !b.fleet.Holds(&b.v.board, at, engine.ShipCell) {
		err := refuse(ErrNotInFleet, "you have no ship at %s", b.v.formatCells(from))
		return nil, err.at(from).because("move-no-ship")
	}
	ship := b.fleet.Now.At(at)
	if !ship.IsUntouched(b.known) {
		class := b.v.className(ship.Class)
		err := refuse(ErrAim, "the %q at %s cannot move: it has been hit or disclosed", class, b.v.formatCells(from))
		return nil, err.at(from).of(class).because("move-touched")
	}
	return ship, nil
}

// validateShipMove checks a move of Turn.MoveShip by a fleet at hand. No cells move no ship.
func (b boardState) validateShipMove(cells []Coord) (engine.Flight, error) {
	if len(cells) == 0 {
		return engine.Flight{}, nil
	}
	from, to := cells[0], cells[1:]
	ship, err := b.shipToMove(from)
	if err != nil {
		return engine.Flight{}, err
	}
	for _, c := range to {
		if err := b.v.checkTarget(b.known, c); err != nil {
			return engine.Flight{}, err
		}
	}
	others := b.fleet.Without(b.known, b.v.cellOf(from))
	moved, err := b.v.readPiece(others, b.v.className(ship.Class), to)
	if err != nil {
		return engine.Flight{}, err
	}
	return engine.Flight{From: ship.Cells[:1], To: moved}, b.v.askStoredPlacement(&moved)
}
