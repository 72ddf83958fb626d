package engine

import "slices"

// Fleet is the secret half of a game: one player's pieces, which answer shots
// and questions. Its damage is in the public Knowledge, and nothing that it
// points to ever changes, so copying it is enough to keep it. The zero Fleet is
// one that its holder may not see.
type Fleet struct {
	Start   *Placement
	Now     *Placement // may still hold decks that a moving ship has lost
	Flights [][]Cell   // in order, each its From and then its To; nil for a stay
}

// NewFleet hides a complete placement.
func NewFleet(p *Placement) Fleet { return Fleet{Start: p, Now: p} }

// Known reports whether the fleet is at hand.
func (f *Fleet) Known() bool { return f.Now != nil }

// Answer fills in what a shot at e.At finds. If answers are withheld, only a
// special piece gives one.
func (f *Fleet) Answer(k *Knowledge, e *Event, withhold bool) {
	r := k.rules
	piece := f.Now.At(e.At)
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
	case e.Result == Sunk && k.hitsShowWreck(class):
		e.sunk = piece.Cells
	}
}

// hitsShowWreck reports whether the answers have named every cell of a ship of
// this class by the time that it sinks. Only then may the wreck be taken from
// the secret fleet: in any other case that would give hidden cells away.
func (k *Knowledge) hitsShowWreck(class *Class) bool {
	hitsNameOneShip := k.rules.NamesHits && class.Count == 1 && !class.Moves
	// A vital cell sinks a ship with decks unhit, and a withheld answer names no class.
	everyDeckNamed := !class.vital && !k.blinded
	return hitsNameOneShip && everyDeckNamed
}

// Count answers the question in e. A deck that a moving ship has lost counts
// where it was hit.
func (f *Fleet) Count(k *Knowledge, e *Event) int {
	count := 0
	owners, squares := f.Now.owner, k.words
	for _, c := range e.Cells {
		if owners[c] == 0 && squares[c].state() != vacated { // most cells are water, and need no call
			continue
		}
		class := f.shipAt(k, c)
		if class != NoClass && (e.Class == NoClass || e.Class == class) {
			count++
		}
	}
	if e.YesNo {
		return min(count, 1)
	}
	return count
}

// shipAt is the class of the ship that has a deck on a cell or lost one there, or NoClass.
func (f *Fleet) shipAt(k *Knowledge, c Cell) int {
	if q := k.at(c); q.state() == vacated {
		return q.class()
	}
	if piece := f.Now.At(c); piece != nil && k.rules.Classes[piece.Class].Ship {
		return piece.Class
	}
	return NoClass
}

// Sinkings lists, in the fleet's order, the class of each plain ship that one
// of the given cells has just sunk.
func (f *Fleet) Sinkings(k *Knowledge, fired []Cell) (classes []int) {
	var sunk []*Piece
	for _, c := range fired {
		piece := f.Now.At(c)
		if piece == nil || k.rules.Classes[piece.Class].Special {
			continue
		}
		if piece.sankBy(k, c) && !slices.Contains(sunk, piece) {
			sunk = append(sunk, piece)
			classes = append(classes, piece.Class)
		}
	}
	slices.Sort(classes)
	return classes
}

// Holds reports whether a piece that fits the secret covers a cell.
func (f *Fleet) Holds(r *Rules, c Cell, of Secret) bool {
	piece := f.Now.At(c)
	if piece == nil {
		return false
	}
	switch class := &r.Classes[piece.Class]; of {
	case ShipCell:
		return class.Ship
	case MineCell:
		return class.Mine
	}
	return false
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
		return f.afloat(k, e.Class) < k.PiecesLeft(e.Class)
	default:
		return false
	}
}

// afloat counts the pieces of a class that are not sunk, whatever has been announced.
func (f *Fleet) afloat(k *Knowledge, class int) int {
	count := 0
	for i := range f.Now.Pieces {
		if piece := &f.Now.Pieces[i]; piece.Class == class && !piece.IsSunk(k) {
			count++
		}
	}
	return count
}

// Equal reports whether two fleets began alike and flew alike.
func (f *Fleet) Equal(other *Fleet) bool {
	if !f.Known() || !other.Known() {
		return f.Known() == other.Known()
	}
	return f.Start.Equal(other.Start) && slices.EqualFunc(f.Flights, other.Flights, slices.Equal)
}
