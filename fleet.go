package seabattle

import (
	"fmt"
	"slices"
	"strings"
)

// Fleet is the pieces that each player hides.
type Fleet []Class

// Class describes alike pieces of a fleet. Charts, bots and drawing go by its
// fields, never by its name.
type Class struct {
	// Name may be any text; two classes of a fleet must differ in more than
	// letter case, and a call may name a class in any case. If empty, it is the
	// traditional name for the role and size.
	Name string
	// Size is the cells of one piece, and Count the number of pieces. Size may
	// be left out where Outlines or the Role give it.
	Size, Count int
	// Shape says which shapes a piece may take.
	Shape Shape
	// Outlines are the shapes of a Listed class, anywhere on the plane. Every
	// rotation and mirror image of each is allowed too. Giving outlines sets
	// Shape to Listed.
	Outlines [][]Coord
	// Vital, if set, has one cell of each of the Outlines. A hit there sinks the
	// ship at once, and its other cells still answer Hit afterwards.
	Vital []Coord
	// Role is what the piece is. All but a Ship take one cell.
	Role Role
	// MayTouch exempts the piece from the variant's Spacing. It is always set
	// for a Submarine.
	MayTouch bool
	// Moves makes a ship a Flying Dutchman: when hit it loses that deck, and
	// its owner may move the rest. Count must be 1, so that everyone knows how
	// many flights a salvo earns; for two such ships, make two classes.
	Moves bool
	// Effect is what the piece does when hit. If nil, it is the tradition for
	// the Role: DiscloseShip for a Mine, DiscloseMine for a Minesweeper,
	// DyingShot for a Submarine, and nothing for the rest.
	Effect Effect
}

// Special reports whether the class is anything but a plain ship. A special
// piece tells its class whenever it is hit, whatever the variant's Answers.
func (c Class) Special() bool { return c.Role != Ship || c.MayTouch || c.Moves || c.Effect != nil }

// Role is what a piece is.
type Role int

// The roles.
const (
	Ship Role = iota
	Mine
	Minesweeper
	Submarine
	Other // no ship, and nothing but what its Effect makes it
)

// IsShip reports whether pieces of this role must be sunk to win.
func (r Role) IsShip() bool { return r == Ship || r == Submarine }

// Ships makes a fleet of straight ships from their sizes: one class a size,
// largest first, with the traditional names.
func Ships(sizes ...int) Fleet {
	fleet := Fleet{}
	for _, size := range slices.Backward(slices.Sorted(slices.Values(sizes))) {
		if len(fleet) == 0 || fleet[len(fleet)-1].Size != size {
			fleet = append(fleet, Class{Name: traditionalName(Ship, size), Size: size})
		}
		fleet[len(fleet)-1].Count++
	}
	return fleet
}

func traditionalName(role Role, size int) string {
	names := []string{"torpedo boat", "destroyer", "cruiser", "battleship", "carrier"}
	switch {
	case role != Ship:
		return role.String()
	case size >= 1 && size <= len(names):
		return names[size-1]
	}
	return fmt.Sprintf("%d-deck ship", size)
}

func (c Class) clone() Class {
	c.Effect = cloneHook(c.Effect)
	c.Vital = slices.Clone(c.Vital)
	c.Outlines = slices.Clone(c.Outlines)
	for i := range c.Outlines {
		c.Outlines[i] = slices.Clone(c.Outlines[i])
	}
	return c
}

func (f Fleet) clone() Fleet {
	f = slices.Clone(f)
	for i := range f {
		f[i] = f[i].clone()
	}
	return f
}

// findClass finds a class by its name. Letter case and spaces around the name
// do not matter, unless they leave it unclear which class is meant.
func (v *Variant) findClass(name string) (int, bool) {
	v = v.orEmpty()
	if k, ok := v.byName[name]; ok {
		return k, true
	}
	name = strings.TrimSpace(name)
	found := noClass
	for k := range v.rules.Fleet {
		if !strings.EqualFold(strings.TrimSpace(v.rules.Fleet[k].Name), name) {
			continue
		}
		if found != noClass {
			return noClass, false // "σ" and "ς" may name two classes, and both are "Σ"
		}
		found = k
	}
	return found, found != noClass
}
