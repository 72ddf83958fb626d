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
func (f *Fleet) Voided(k *Knowledge, class int) (voided []Cell) {
	ship := f.Now.Pieces[slices.IndexFunc(f.Now.Pieces, func(p Piece) bool { return p.Class == class })]
	for _, c := range ship.Cells {
		if k.at(c).has(disclosedBit) {
			voided = append(voided, c)
		}
	}
	return voided
}

// Fly moves a ship to cells that have room for it or, with none, lets it stay.
func (f *Fleet) Fly(k *Knowledge, class int, to []Cell) {
	if to != nil {
		others := f.Standing(k, class).Pieces
		f.Now = NewPlacement(k.rules, append(others, Piece{Class: class, Cells: to, Vital: NoVital}))
	}
	f.Flights = append(slices.Clip(f.Flights), to)
}

// CanFly reports whether a class is a ship that moves, is wounded, and is afloat.
func (k *Knowledge) CanFly(class int) bool {
	return k.rules.Classes[class].Moves && *k.struck(class) > 0 && k.PiecesLeft(class) > 0
}
