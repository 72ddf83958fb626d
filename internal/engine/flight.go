package engine

import "slices"

// Standing returns the pieces without the decks that moving ships have lost,
// and without the class that is lifted, if any.
func (f *Fleet) Standing(k *Knowledge, lifted int) *Placement {
	moves := func(p Piece) bool { return k.rules.Classes[p.Class].Moves }
	if !slices.ContainsFunc(f.Now.Pieces, moves) {
		return f.Now
	}
	lost := func(c Cell) bool { return k.at(c).state() == vacated }
	pieces := make([]Piece, 0, len(f.Now.Pieces))
	for _, p := range f.Now.Pieces {
		if moves(p) {
			p.Cells = slices.DeleteFunc(slices.Clone(p.Cells), lost)
		}
		if p.Class != lifted {
			pieces = append(pieces, p)
		}
	}
	return NewPlacement(k.rules, pieces)
}

// Voided lists the disclosed cells of the ship that moves, of the given class.
// With NoClass it is a ship of the owner's choice, which is never a disclosed one.
func (f *Fleet) Voided(k *Knowledge, class int) (voided []Cell) {
	if class == NoClass {
		return nil
	}
	ship := f.Now.Pieces[slices.IndexFunc(f.Now.Pieces, func(p Piece) bool { return p.Class == class })]
	for _, c := range ship.Cells {
		if k.at(c).has(disclosedBit) {
			voided = append(voided, c)
		}
	}
	return voided
}

// Without returns the standing pieces but the one on a cell.
func (f *Fleet) Without(k *Knowledge, at Cell) *Placement {
	covers := func(p Piece) bool { return slices.Contains(p.Cells, at) }
	pieces := slices.Clone(f.Standing(k, NoClass).Pieces)
	return NewPlacement(k.rules, slices.DeleteFunc(pieces, covers))
}

// IsUntouched reports whether a piece has been neither hit nor disclosed.
func (p *Piece) IsUntouched(k *Knowledge) bool {
	touched := func(c Cell) bool { return !k.CanDisclose(c) }
	lostDecks := len(p.Cells) < k.rules.Classes[p.Class].Size
	return !lostDecks && !slices.ContainsFunc(p.Cells, touched)
}

// Flight is where a ship goes. The zero Flight is a stay.
type Flight struct {
	// From is the first cell of the ship, if its owner chose one. Otherwise it is
	// empty, and the ship is the only one of its class.
	From []Cell
	To   Piece
}

// Fly moves a ship to cells that have room for it, or lets it stay.
func (f *Fleet) Fly(k *Knowledge, flight Flight) {
	f.Flights = append(slices.Clip(f.Flights), slices.Concat(flight.From, flight.To.Cells))
	switch {
	case len(flight.From) > 0:
		f.Now = NewPlacement(k.rules, append(f.Without(k, flight.From[0]).Pieces, flight.To))
	case len(flight.To.Cells) > 0:
		f.Now = NewPlacement(k.rules, append(f.Standing(k, flight.To.Class).Pieces, flight.To))
	}
}

// CanFly reports whether a class is a ship that moves, is wounded, and is afloat.
func (k *Knowledge) CanFly(class int) bool {
	return k.rules.Classes[class].Moves && *k.struck(class) > 0 && k.PiecesLeft(class) > 0
}
