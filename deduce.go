package seabattle

import "slices"

// What a sheet can work out, and what it can rule out. All of it is sound, and
// none of it searches further than one ship.

// locate finds the ships that a Hit or a Sunk could be about. It returns the
// cells that all of them share, their class if they have but one, and whether
// there is any.
func (s *sheet) locate(a *answer) (sure []cell, class int, found bool) {
	class = noClass
	for k := range s.v.classes {
		if !s.couldAnswer(k, a) {
			continue
		}
		cells, ok := s.locateAs(k, a)
		switch {
		case !ok:
		case !found:
			sure, class, found = cells, k, true
		default:
			sure, class = intersect(sure, cells), noClass
		}
	}
	return sure, class, found
}

// couldAnswer reports whether a piece of class k is left that would answer so.
func (s *sheet) couldAnswer(k int, a *answer) bool {
	c := &s.v.classes[k]
	named := k == a.class || a.class == noClass && !c.special
	return named && s.piecesLeft(k) > 0 && c.Role.IsShip() == (a.result != Triggered) && (c.MayTouch || !s.at(a.at).barred())
}

func (s *sheet) locateAs(k int, a *answer) (sure []cell, found bool) {
	v, c := s.v, &s.v.classes[k]
	if c.Moves {
		sure = []cell{a.at}
		return sure, (s.decksLeft(k) <= 1) == (a.result == Sunk) && (a.wreck == nil || slices.Equal(a.wreck, sure))
	}
	if a.wreck != nil && len(a.wreck) != c.Size {
		return nil, false
	}
	// hit says whether a cell can be a hit deck of this ship.
	hit := func(at cell) bool {
		class := s.at(at).class()
		return (at == a.at || s.isWounded(at) && (class == k || class == noClass && !c.special)) &&
			(a.wreck == nil || slices.Contains(a.wreck, at))
	}
	// unhit says whether it can be a deck that keeps the ship afloat.
	unhit := func(at cell) bool {
		q := s.at(at)
		return a.result == Hit && at != a.at && (q.state() == seenShipCell || q.state() == openCell && (c.MayTouch || !q.barred()))
	}
	group := s.sameShip(k, a)
	if len(group) > c.Size || slices.ContainsFunc(group, func(at cell) bool { return !hit(at) }) {
		return nil, false
	}
	if c.Shape == Joined {
		if a.result == Hit {
			return group, len(group) < c.Size
		}
		pool := v.flood(a.at, ringSteps, hit, c.Size+1)
		if len(pool) == c.Size {
			return pool, containsAll(pool, group)
		}
		return group, len(pool) > c.Size
	}
	position := make([]cell, 0, c.Size)
	for _, form := range c.forms {
		for _, deck := range form {
			corner, afloat := v.coordOf(a.at).minus(deck), false
			position = position[:0]
			for _, p := range form {
				if p = corner.plus(p); !v.Contains(p) || !hit(v.cellOf(p)) && !unhit(v.cellOf(p)) {
					break
				}
				position, afloat = append(position, v.cellOf(p)), afloat || unhit(v.cellOf(p))
			}
			switch {
			case len(position) < c.Size || afloat != (a.result == Hit) || !containsAll(position, group):
			case found:
				sure = intersect(sure, position)
			default:
				sure, found = slices.Clone(position), true
			}
		}
	}
	return sure, found
}

// sameShip lists hit cells that must belong to the ship of class k that a is about.
func (s *sheet) sameShip(k int, a *answer) []cell {
	v, c := s.v, &s.v.classes[k]
	steps := v.rules.Spacing.steps()
	if c.MayTouch {
		steps = nil
	}
	group := v.flood(a.at, steps, s.holdsSpacedShip, c.Size+1)
	if c.Count == 1 && *s.struck(k) > 0 {
		named := uint16(woundedCell | square(k+1)<<4)
		for at, word := range s.words[:v.cells()] {
			if word&^uint16(barredBit) == named && !slices.Contains(group, cell(at)) {
				group = append(group, cell(at))
			}
		}
	}
	return group
}

// flood lists the cells that steps lead to from start through cells that pass
// the test. It may stop once it has enough.
func (v *Variant) flood(start cell, steps []Coord, test func(cell) bool, enough int) []cell {
	group := append(make([]cell, 0, 8), start)
	for i := 0; i < len(group) && len(group) < enough; i++ {
		from := v.coordOf(group[i])
		for _, step := range steps {
			if c := from.plus(step); v.Contains(c) && test(v.cellOf(c)) && !slices.Contains(group, v.cellOf(c)) {
				group = append(group, v.cellOf(c))
			}
		}
	}
	return group
}

func containsAll(cells, wanted []cell) bool {
	return !slices.ContainsFunc(wanted, func(c cell) bool { return !slices.Contains(cells, c) })
}

// intersect removes from cells what is not in other.
func intersect(cells, other []cell) []cell {
	return slices.DeleteFunc(cells, func(c cell) bool { return !slices.Contains(other, c) })
}

// checkUnfired is an error unless c is on the board and not yet fired at.
func (s *sheet) checkUnfired(c Coord) error {
	if !s.v.Contains(c) {
		return s.v.errOffBoard(c)
	}
	if s.at(s.v.cellOf(c)).fired() {
		return refuse(ErrAlreadyShot, "%s has already been fired at", s.v.spell(c)).at(c)
	}
	return nil
}

// checkShot is an error if an answer plainly contradicts the sheet.
func (s *sheet) checkShot(a *answer) error {
	v, at := s.v, s.v.coordOf(a.at)
	if err := s.checkUnfired(at); err != nil {
		return err
	}
	if why := s.objection(a); why != "" {
		return refuse(ErrContradiction, "%s cannot be %q: %s", v.spell(at), a.result, why).at(at).of(v.className(a.class))
	}
	return nil
}

func (s *sheet) objection(a *answer) string {
	state := s.at(a.at).state()
	onShip := a.result == Hit || a.result == Sunk
	onMine := a.class != noClass && s.v.classes[a.class].Role == Mine
	switch {
	case state == seenShipCell && !onShip:
		return "a ship was disclosed there"
	case state == seenMineCell && !onMine:
		return "a mine was disclosed there"
	case a.result == Miss:
		return ""
	case s.isClear(a.at) || s.at(a.at).barred() && !s.loose(a.class):
		return "the spacing keeps such a piece away from there"
	case a.result == Triggered && a.class == noClass:
		return "the answer must say which piece it is"
	case a.result == Triggered && !s.couldAnswer(a.class, a):
		return "no such piece is left that is not a ship"
	case state == openCell && (onMine && s.undisclosed(MineCell) == 0 || onShip && s.undisclosed(ShipCell) == 0):
		return "all that is left was disclosed elsewhere"
	case a.result == Triggered:
		return ""
	case a.result == Hit && s.decks <= s.ships, a.result == Sunk && (s.ships == 0 || s.ships == 1 && s.decks > 1):
		return "the fleet's decks would not add up"
	}
	if _, _, found := s.locate(a); !found {
		return "no ship that is left fits the hits and misses around it"
	}
	return ""
}

func (s *sheet) isClear(c cell) bool {
	return s.at(c).state() == openCell && s.at(c).barred() && !s.hidesLoose()
}

// checkDisclosure is an error if a disclosure plainly contradicts the sheet.
func (s *sheet) checkDisclosure(d Disclosure) error {
	v := s.v
	if !v.Contains(d.At) {
		return v.errOffBoard(d.At)
	}
	if !secretNames.Has(d.Of) {
		return refuse(ErrArgument, "a disclosure is of a %v or of a %v", ShipCell, MineCell)
	}
	switch c := v.cellOf(d.At); {
	case s.at(c).fired():
		return refuse(ErrDisclosure, "%s cannot be disclosed: it has been fired at", v.spell(d.At)).at(d.At)
	case s.at(c).state() != openCell:
		return refuse(ErrDisclosure, "%s is disclosed already", v.spell(d.At)).at(d.At)
	case s.isClear(c) || s.undisclosed(d.Of) == 0:
		err := refuse(ErrDisclosure, "%s cannot be disclosed: no %v can be there", v.spell(d.At), d.Of).at(d.At)
		err.Cause = ErrContradiction
		return err
	}
	return nil
}

// readFlight checks a flight against the sheet.
func (s *sheet) readFlight(f Flight) (class int, voided []cell, err error) {
	v := s.v
	if class, err = s.mover(f.Class); err != nil {
		return 0, nil, err
	}
	if voided, err = v.cellsOf(f.Voided); err != nil {
		return 0, nil, err
	}
	for i, c := range voided {
		if s.at(c).state() != seenShipCell || i > 0 && voided[i-1] == c {
			at := v.coordOf(c)
			return 0, nil, refuse(ErrContradiction, "a flight cannot void %s: no ship stands disclosed there", v.spell(at)).at(at)
		}
	}
	return class, voided, nil
}

// mover finds the class of a ship that moves, is wounded, and is afloat.
func (s *sheet) mover(name string) (int, error) {
	k, ok := s.v.byName[name]
	if !ok {
		return 0, errNoClass(name)
	}
	if !s.v.classes[k].Moves || *s.struck(k) == 0 || s.piecesLeft(k) == 0 {
		return 0, refuse(ErrContradiction, "the %q cannot fly: only a wounded ship that moves can", name).of(name)
	}
	return k, nil
}
