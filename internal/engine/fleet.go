package engine

import "slices"

// Fleet is the secret half of a game: one player's pieces, which answer shots
// and questions. Its damage is in the public Knowledge, and nothing that it
// points to ever changes, so copying it is enough to keep it. The zero Fleet is
// one that its holder may not see.
type Fleet struct {
	Start   *Placement
	Now     *Placement // may still hold decks that a moving ship has lost
	Flights [][]Cell   // in order; nil for a stay
}

// NewFleet hides a complete placement.
func NewFleet(p *Placement) Fleet { return Fleet{Start: p, Now: p} }

// Known reports whether the fleet is at hand.
func (f *Fleet) Known() bool { return f.Now != nil }

// Answer fills in what a shot at e.At finds. If answers are withheld, only a
// special piece gives one.
func (f *Fleet) Answer(k *Knowledge, e *Event, withhold bool) {
	r, piece := k.rules, f.Now.At(e.At)
	switch {
	case withhold && (piece == nil || !r.Classes[piece.Class].Special):
		e.Result = Withheld
		return
	case piece == nil:
		e.Result = Miss
		return
	}
	class := &r.Classes[piece.Class]
	switch {
	case !class.Ship:
		e.Result = Triggered
	case piece.sinksBy(k, e.At):
		e.Result = Sunk
	default:
		e.Result = Hit
	}
	named, shown := r.Tells(e.Result, class.Special)
	if named {
		e.Class = piece.Class
	}
	switch {
	case shown && class.Moves:
		e.Cells = []Cell{e.At}
	case shown:
		e.Cells = piece.Cells
	case e.Result == Sunk && r.NamesHits && class.Count == 1 && !class.Moves && !class.vital && !k.blinded:
		e.sunk = piece.Cells
	}
}

// Count answers the question in e. A deck that a moving ship has lost counts
// where it was hit.
func (f *Fleet) Count(k *Knowledge, e *Event) int {
	count := 0
	for _, c := range e.Cells {
		class := NoClass
		if q := k.at(c); q.state() == vacated {
			class = q.class()
		} else if piece := f.Now.At(c); piece != nil && k.rules.Classes[piece.Class].Ship {
			class = piece.Class
		}
		if class != NoClass && (e.Class == NoClass || e.Class == class) {
			count++
		}
	}
	if e.YesNo {
		return min(count, 1)
	}
	return count
}

// Sinkings lists, in the fleet's order, the class of each plain ship that one
// of the given cells has just sunk.
func (f *Fleet) Sinkings(k *Knowledge, fired []Cell) (classes []int) {
	var sunk []*Piece
	for _, c := range fired {
		piece := f.Now.At(c)
		if piece != nil && !k.rules.Classes[piece.Class].Special && piece.IsSunk(k) &&
			(piece.Vital == NoVital || piece.Cells[piece.Vital] == c) && !slices.Contains(sunk, piece) {
			sunk, classes = append(sunk, piece), append(classes, piece.Class)
		}
	}
	slices.Sort(classes)
	return classes
}

// Holds reports whether a piece that fits the secret covers a cell.
func (f *Fleet) Holds(r *Rules, c Cell, of Secret) bool {
	piece := f.Now.At(c)
	return piece != nil && (of == ShipCell && r.Classes[piece.Class].Ship || of == MineCell && r.Classes[piece.Class].Mine)
}

// Confirms reports whether the fleet would have said e, which has passed Check.
func (f *Fleet) Confirms(k *Knowledge, e *Event) bool {
	switch e.Kind {
	case Fired, FiredBack:
		truth := Event{At: e.At, Class: NoClass}
		f.Answer(k, &truth, e.Result == Withheld)
		return truth.sameAnswer(e)
	case Disclosed:
		return f.Holds(k.rules, e.At, e.Secret)
	case Flew:
		return slices.Equal(f.Voided(k, e.Class), e.Cells)
	case Counted:
		return f.Count(k, e) == e.Count
	case Sank:
		afloat := 0
		for i := range f.Now.Pieces {
			if piece := &f.Now.Pieces[i]; piece.Class == e.Class && !piece.IsSunk(k) {
				afloat++
			}
		}
		return afloat < k.PiecesLeft(e.Class)
	default:
		return false
	}
}

// Standing returns the pieces without the decks that moving ships have lost,
// and without the class that is lifted, if any.
func (f *Fleet) Standing(k *Knowledge, lifted int) *Placement {
	moves := func(p Piece) bool { return k.rules.Classes[p.Class].Moves }
	if !slices.ContainsFunc(f.Now.Pieces, moves) {
		return f.Now
	}
	pieces := make([]Piece, 0, len(f.Now.Pieces))
	for _, p := range f.Now.Pieces {
		if moves(p) {
			p.Cells = slices.DeleteFunc(slices.Clone(p.Cells), func(c Cell) bool { return k.at(c).state() == vacated })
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
		f.Now = NewPlacement(k.rules, append(f.Standing(k, class).Pieces, Piece{class, to, NoVital}))
	}
	f.Flights = append(slices.Clip(f.Flights), to)
}

// Equal reports whether two fleets began alike and flew alike.
func (f *Fleet) Equal(other *Fleet) bool {
	if !f.Known() || !other.Known() {
		return f.Known() == other.Known()
	}
	return f.Start.Equal(other.Start) && slices.EqualFunc(f.Flights, other.Flights, slices.Equal)
}
