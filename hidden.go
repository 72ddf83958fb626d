package seabattle

import "slices"

// hidden is the secret half of a game: one fleet, which answers shots. It never
// changes, so clones and views share it. Its damage is on the public sheet, and
// a flight makes a new one.
type hidden struct {
	start   *layout
	now     layout   // may still hold decks that a moving ship has lost
	flights [][]cell // in order; nil for a stay
}

// hide copies a complete board.
func hide(b *Board) (*hidden, error) {
	if err := b.complete(); err != nil {
		return nil, err
	}
	h := &hidden{now: b.clone()}
	h.start = &h.now
	return h, nil
}

// answer says what a shot at an unfired cell finds.
func (h *hidden) answer(s *sheet, at cell, a *answer) {
	a.at, a.result, a.class, a.wreck = at, Miss, noClass, nil
	p := h.now.at(at)
	if p == nil {
		return
	}
	c := &s.v.classes[p.class]
	if a.result = Sunk; !c.Role.IsShip() {
		a.result = Triggered
	}
	for _, deck := range p.cells {
		if deck != at && !s.at(deck).fired() {
			a.result = Hit
			break
		}
	}
	class, wreck := s.v.tells(a.result, c.special)
	if class {
		a.class = p.class
	}
	switch {
	case wreck && c.Moves:
		a.wreck = []cell{at}
	case wreck:
		a.wreck = p.cells
	}
}

// holds reports whether a piece that fits the secret covers a cell.
func (h *hidden) holds(v *Variant, at cell, of Secret) bool {
	p := h.now.at(at)
	if p == nil {
		return false
	}
	role := v.classes[p.class].Role
	return of == ShipCell && role.IsShip() || of == MineCell && role == Mine
}

// checkDisclosure is an error unless d, which is on the board, is true.
func (h *hidden) checkDisclosure(v *Variant, d Disclosure) error {
	if !h.holds(v, v.cellOf(d.At), d.Of) {
		return refuse(ErrDisclosure, "%s cannot be disclosed: you have no %v there", v.spell(d.At), d.Of).at(d.At)
	}
	return nil
}

// standing returns the pieces without the decks that moving ships have lost,
// and without the class that is lifted, if any.
func (h *hidden) standing(s *sheet, lifted int) layout {
	l := newLayout(s.v)
	for _, p := range h.now.pieces {
		if s.v.classes[p.class].Moves {
			p.cells = slices.DeleteFunc(slices.Clone(p.cells), func(c cell) bool { return s.at(c).state() == vacatedCell })
		}
		if p.class != lifted {
			l.add(p)
		}
	}
	return l
}

// fly returns the fleet after its moving ship of a class has gone to the given
// cells, or stayed, and the disclosed cells that this voids.
func (h *hidden) fly(s *sheet, class int, to []Coord) (after *hidden, voided []cell, err error) {
	ship := h.now.pieces[slices.IndexFunc(h.now.pieces, func(p placed) bool { return p.class == class })]
	for _, c := range ship.cells {
		if s.at(c).state() == seenShipCell {
			voided = append(voided, c)
		}
	}
	after = &hidden{start: h.start, now: h.now}
	var cells []cell
	if len(to) > 0 {
		after.now = h.standing(s, class)
		if cells, err = after.now.admitFlight(s, class, slices.Clone(to)); err != nil {
			return nil, nil, err
		}
		after.now.add(placed{class, cells})
	}
	after.flights = append(slices.Clip(h.flights), cells)
	return after, voided, nil
}

// admitFlight checks where a lifted ship is to go.
func (l *layout) admitFlight(s *sheet, class int, to []Coord) ([]cell, error) {
	v, name := s.v, s.v.className(class)
	if decks := s.decksLeft(class); len(to) != decks {
		return nil, refuse(ErrCellCount, "the %q has %d decks left, not %d", name, decks, len(to)).of(name)
	}
	for _, c := range to {
		if err := s.checkUnfired(c); err != nil {
			return nil, err
		}
	}
	if !joined(to) {
		return nil, refuse(ErrShape, "%s are not different cells joined by sides or corners", v.spell(to...)).at(to...).of(name)
	}
	cells, err := v.cellsOf(to)
	if err != nil {
		return nil, err
	}
	return cells, l.checkRoom(v, placed{class, cells})
}

func (h *hidden) equal(other *hidden) bool {
	if h == nil || other == nil {
		return h == other
	}
	return h.start.equal(other.start) && slices.EqualFunc(h.flights, other.flights, slices.Equal)
}

// unflown is the fleet as it was placed.
func (h *hidden) unflown() *hidden { return &hidden{start: h.start, now: *h.start} }
