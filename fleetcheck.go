package seabattle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/geom"
)

// checked returns a copy of the fleet with its defaults filled in. Field names the fleet in an error.
func (f Fleet) checked(field string) (Fleet, error) {
	if len(f) > MaxPieces {
		return nil, refuse(ErrLimit, "%d classes are past the limit of %d pieces", len(f), MaxPieces).in(field)
	}
	fleet := make(Fleet, len(f))
	names := make(map[string]bool, len(f))
	var pieces, outlines int
	for i, given := range f {
		place := func(name string) string { return elementField(field, i, name) }
		outlines += len(given.Outlines)
		if outlines > maxOutlines {
			err := refuse(ErrLimit, "the fleet is past the limit of %d listed shapes", maxOutlines)
			return nil, err.in(place("Outlines"))
		}
		c, err := given.checked()
		if err != nil {
			return nil, err.in(place(err.Field)).of(c.Name)
		}
		pieces += min(c.Count, MaxPieces+1)
		if pieces > MaxPieces {
			return nil, refuse(ErrLimit, "the fleet is past the limit of %d pieces", MaxPieces).in(place("Count"))
		}
		key := strings.ToLower(strings.TrimSpace(c.Name))
		if names[key] {
			return nil, refuse(ErrRules, "two classes are named %q", c.Name).in(place("Name")).of(c.Name)
		}
		names[key] = true
		if err := adoptHook(place("Effect"), &c.Effect); err != nil {
			return nil, err
		}
		fleet[i] = c
	}
	if !slices.ContainsFunc(fleet, func(c Class) bool { return c.Role.IsShip() }) {
		return nil, refuse(ErrRules, "there is no ship to sink").in(field)
	}
	return fleet, nil
}

func elementField(list string, i int, field string) string {
	return fmt.Sprintf("%s[%d].%s", list, i, field)
}

// checked returns a copy of the class with its defaults filled in, even beside an error.
func (c Class) checked() (Class, *Error) {
	c = c.withDefaults()
	if err := checkName(c.Name); err != nil {
		return c, err.in("Name")
	}
	if err := c.checkFields(); err != nil {
		return c, err
	}
	return c.withNormalOutlines()
}

func (c Class) withDefaults() Class {
	if len(c.Outlines) > 0 {
		c.Shape = cmp.Or(c.Shape, Listed)
		c.Size = cmp.Or(c.Size, len(c.Outlines[0]))
	}
	if c.Role != Ship {
		c.Size = cmp.Or(c.Size, 1)
	}
	c.Name = cmp.Or(c.Name, traditionalName(c.Role, c.Size))
	c.MayTouch = c.MayTouch || c.Role == Submarine
	if c.Effect == nil {
		c.Effect = traditionalEffect(c.Role)
	}
	return c
}

func (c Class) checkFields() *Error {
	switch {
	case strings.TrimSpace(c.Name) == "":
		return refuse(ErrRules, "the name is blank").in("Name")
	case !roleNames.Has(c.Role):
		return refuse(ErrRules, "there is no %v", c.Role).in("Role")
	case !shapeNames.Has(c.Shape):
		return refuse(ErrRules, "there is no %v", c.Shape).in("Shape")
	case c.Size < 1:
		return refuse(ErrRules, "a piece needs at least one cell, not %d", c.Size).in("Size")
	case c.Size > MaxDecks:
		return refuse(ErrLimit, "%d decks are past the limit of %d", c.Size, MaxDecks).in("Size")
	case c.Role != Ship && c.Size != 1:
		return refuse(ErrRules, "a piece of role %q takes one cell, not %d", c.Role, c.Size).in("Size")
	case c.Count < 1:
		return refuse(ErrRules, "a class needs at least one piece, not %d", c.Count).in("Count")
	case c.Moves && c.Role != Ship:
		return refuse(ErrRules, "only a piece of role %q can move", Ship).in("Moves")
	case c.Moves && c.Count != 1:
		return refuse(ErrRules, "each ship that moves needs a class of its own").in("Count")
	case (c.Shape == Listed) != (len(c.Outlines) > 0):
		return refuse(ErrRules, "outlines go with the shape %q, which needs at least one", Listed).in("Outlines")
	case len(c.Vital) > 0 && len(c.Vital) != len(c.Outlines):
		return refuse(ErrRules, "give one vital cell for each of the class's %d outlines, not %d",
			len(c.Outlines), len(c.Vital)).in("Vital")
	case len(c.Vital) > 0 && (c.Moves || !c.Role.IsShip()):
		return refuse(ErrRules, "only a ship that keeps its place and shape can have a vital cell").in("Vital")
	}
	return nil
}

// withNormalOutlines checks the outlines, and moves a copy of each, with its
// vital cell, against the top left corner.
func (c Class) withNormalOutlines() (Class, *Error) {
	normal := c
	normal.Outlines = nil
	normal.Vital = nil
	for i, outline := range c.Outlines {
		if len(outline) != c.Size || !geom.Joined(geom.Normalized(outline)) {
			err := refuse(ErrRules, "it must be %d different cells, joined by sides or corners", c.Size)
			return c, err.in(fmt.Sprintf("Outlines[%d]", i))
		}
		normal.Outlines = append(normal.Outlines, geom.Normalized(outline))
		if len(c.Vital) == 0 {
			continue
		}
		if !slices.Contains(outline, c.Vital[i]) {
			return c, refuse(ErrRules, "%v is not a cell of the outline", c.Vital[i]).in(fmt.Sprintf("Vital[%d]", i))
		}
		normal.Vital = append(normal.Vital, geom.Sub(c.Vital[i], geom.Corner(outline)))
	}
	return normal, nil
}

func checkName(name string) *Error {
	switch {
	case len(name) > MaxNameBytes:
		return refuse(ErrLimit, "%.20q… is past the limit of %d bytes", name, MaxNameBytes)
	case !utf8.ValidString(name):
		return refuse(ErrSyntax, "%q is not UTF-8", name)
	}
	return nil
}
