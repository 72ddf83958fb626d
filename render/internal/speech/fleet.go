package speech

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// ownBoard is the variant of the board that the speaker answers for.
func (r Reader) ownBoard() *seabattle.Variant {
	if r.Player == seabattle.Second {
		return r.Variant.For(seabattle.Second)
	}
	return r.Variant
}

// classes lists the speaker's classes, and then those that only the other fleet has.
func (r Reader) classes() seabattle.Fleet {
	own := r.ownBoard()
	all := own.Fleet()
	for _, other := range []*seabattle.Variant{r.Variant, r.Variant.For(seabattle.Second)} {
		if other == own {
			continue
		}
		for _, class := range other.Fleet() {
			if _, shared := own.Class(class.Name); !shared {
				all = append(all, class)
			}
		}
	}
	return all
}

// classIn finds the one class that the terms from i up to j name, by its name, its
// size or both. It is the zero Class if they name none.
func (m *message) classIn(i, j int) (seabattle.Class, error) {
	name, size, err := m.nameAndSize(i, j)
	if err != nil || name == nil && size == nil {
		return seabattle.Class{}, err
	}
	differs := func(c seabattle.Class) bool {
		if size != nil && c.Size != size.number {
			return true
		}
		if name == nil {
			return c.Role != seabattle.Ship
		}
		return c.Name != name.name
	}
	var fitting seabattle.Fleet
	if m.Player != seabattle.Nobody {
		fitting = slices.DeleteFunc(m.ownBoard().Fleet(), differs)
	}
	if len(fitting) == 0 {
		fitting = slices.DeleteFunc(m.classes(), differs)
	}
	switch len(fitting) {
	case 0:
		return seabattle.Class{}, m.unclear("no-class", i, j)
	case 1:
		return fitting[0], nil
	}
	return seabattle.Class{}, m.unclear("two-classes", i, j)
}

// nameAndSize finds at most one name of a class, and at most one size.
func (m *message) nameAndSize(i, j int) (name, size *meaning, err error) {
	for k := i; k < j; k++ {
		t := m.terms[k]
		switch {
		case t.is(roleShared):
			return nil, nil, m.unclear("two-classes", k, k+1)
		case t.name != "" && name == nil:
			name = t.meaning
		case t.name == "" && t.is(roleSize) && size == nil:
			size = t.meaning
		case t.name != "" || t.is(roleSize):
			return nil, nil, m.unclear("two-answers", i, j)
		case t.is(roleClass):
			return nil, nil, m.unclear("no-class", k, k+1)
		}
	}
	return name, size, nil
}

// markSizes finds the likes of "3-deck" and "size 3". Where decks are being
// counted, "3 decks" is no size.
func (m *message) markSizes(counting bool) {
	for i := 1; i < len(m.terms); i++ {
		number := i - 1
		unit := i
		if m.is(i, roleNumber) {
			number, unit = unit, number
		}
		apart := m.pause(i) || counting && m.spaced(i)
		if m.is(number, roleNumber) && m.is(unit, roleDeck) && !apart {
			m.terms[number].meaning = &meaning{roles: roleSize, number: m.terms[number].number}
			m.terms[unit].meaning = fillerWord
		}
	}
}
