package seabattle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

// Fleet is the pieces that each player hides.
type Fleet []Class

// Class describes alike pieces of a fleet. Charts, bots and drawing go by its
// fields, never by its name.
type Class struct {
	// Name may be any text; two classes of a fleet must differ in more than
	// letter case. If empty, it is the traditional name for the role and size.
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

// Shape says which shapes the pieces of a class may take.
type Shape int

// The kinds of shape.
const (
	// Straight is along a row or a column.
	Straight Shape = iota
	// Bent is straight, or for three and four decks the letter Г, or for four
	// the square or the zigzag.
	Bent
	// Listed is one of the class's Outlines.
	Listed
	// Joined is any group of cells joined by sides or corners. These are too
	// many to list.
	Joined
)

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
	c.Outlines, c.Vital, c.Effect = slices.Clone(c.Outlines), slices.Clone(c.Vital), cloneHook(c.Effect)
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

// checked returns a copy of the fleet with its defaults filled in.
func (f Fleet) checked(field string) (Fleet, error) {
	if len(f) > MaxPieces {
		return nil, refuse(ErrLimit, "%d classes are past the limit of %d pieces", len(f), MaxPieces).in(field)
	}
	fleet, names := make(Fleet, len(f)), make(map[string]bool, len(f))
	pieces, outlines := 0, 0
	for i, c := range f {
		if outlines += len(c.Outlines); outlines > maxOutlines {
			return nil, refuse(ErrLimit, "the fleet is past the limit of %d listed shapes", maxOutlines).in(elementField(field, i, "Outlines"))
		}
		c, err := c.checked()
		if err != nil {
			return nil, err.in(elementField(field, i, err.Field)).of(c.Name)
		}
		if pieces += min(c.Count, MaxPieces+1); pieces > MaxPieces {
			return nil, refuse(ErrLimit, "the fleet is past the limit of %d pieces", MaxPieces).in(elementField(field, i, "Count"))
		}
		key := strings.ToLower(strings.TrimSpace(c.Name))
		if names[key] {
			return nil, refuse(ErrRules, "two classes are named %q", c.Name).in(elementField(field, i, "Name")).of(c.Name)
		}
		if err := adoptHook(elementField(field, i, "Effect"), &c.Effect); err != nil {
			return nil, err
		}
		names[key], fleet[i] = true, c
	}
	if !slices.ContainsFunc(fleet, func(c Class) bool { return c.Role.IsShip() }) {
		return nil, refuse(ErrRules, "there is no ship to sink").in(field)
	}
	return fleet, nil
}

func elementField(list string, i int, field string) string {
	return fmt.Sprintf("%s[%d].%s", list, i, field)
}

func (c Class) withDefaults() Class {
	if len(c.Outlines) > 0 {
		c.Shape, c.Size = cmp.Or(c.Shape, Listed), cmp.Or(c.Size, len(c.Outlines[0]))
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

func (c Class) checked() (Class, *Error) {
	c = c.withDefaults()
	if err := checkName(c.Name); err != nil {
		return c, err.in("Name")
	}
	switch {
	case strings.TrimSpace(c.Name) == "":
		return c, refuse(ErrRules, "the name is blank").in("Name")
	case !roleNames.Has(c.Role):
		return c, refuse(ErrRules, "there is no %v", c.Role).in("Role")
	case !shapeNames.Has(c.Shape):
		return c, refuse(ErrRules, "there is no %v", c.Shape).in("Shape")
	case c.Size < 1:
		return c, refuse(ErrRules, "a piece needs at least one cell, not %d", c.Size).in("Size")
	case c.Size > MaxDecks:
		return c, refuse(ErrLimit, "%d decks are past the limit of %d", c.Size, MaxDecks).in("Size")
	case c.Role != Ship && c.Size != 1:
		return c, refuse(ErrRules, "a piece of role %q takes one cell, not %d", c.Role, c.Size).in("Size")
	case c.Count < 1:
		return c, refuse(ErrRules, "a class needs at least one piece, not %d", c.Count).in("Count")
	case c.Moves && c.Role != Ship:
		return c, refuse(ErrRules, "only a piece of role %q can move", Ship).in("Moves")
	case c.Moves && c.Count != 1:
		return c, refuse(ErrRules, "each ship that moves needs a class of its own").in("Count")
	case (c.Shape == Listed) != (len(c.Outlines) > 0):
		return c, refuse(ErrRules, "outlines go with the shape %q, which needs at least one", Listed).in("Outlines")
	case len(c.Vital) > 0 && len(c.Vital) != len(c.Outlines):
		return c, refuse(ErrRules, "give one vital cell for each of the class's %d outlines, not %d", len(c.Outlines), len(c.Vital)).in("Vital")
	case len(c.Vital) > 0 && (c.Moves || !c.Role.IsShip()):
		return c, refuse(ErrRules, "only a ship that keeps its place and shape can have a vital cell").in("Vital")
	}
	outlines, vital := c.Outlines, c.Vital
	c.Outlines, c.Vital = nil, nil
	for i, outline := range outlines {
		if len(outline) != c.Size || !geom.Joined(geom.Normalized(outline)) {
			return c, refuse(ErrRules, "it must be %d different cells, joined by sides or corners", c.Size).in(fmt.Sprintf("Outlines[%d]", i))
		}
		c.Outlines = append(c.Outlines, geom.Normalized(outline))
		if len(vital) == 0 {
			continue
		}
		if !slices.Contains(outline, vital[i]) {
			return c, refuse(ErrRules, "%v is not a cell of the outline", vital[i]).in(fmt.Sprintf("Vital[%d]", i))
		}
		c.Vital = append(c.Vital, geom.Sub(vital[i], geom.Corner(outline)))
	}
	return c, nil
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

var bentOutlines = map[int][][]Coord{
	3: {{{0, 0}, {1, 0}, {0, 1}}},
	4: {
		{{0, 0}, {1, 0}, {0, 1}, {0, 2}},
		{{0, 0}, {1, 0}, {0, 1}, {1, 1}},
		{{0, 0}, {1, 0}, {1, 1}, {2, 1}},
	},
}

// outlines lists the class's shapes, each in one position.
func (c Class) outlines() [][]Coord {
	straight := make([]Coord, c.Size)
	for i := range straight {
		straight[i].Col = i
	}
	return [...][][]Coord{
		Straight: {straight}, Bent: append([][]Coord{straight}, bentOutlines[c.Size]...), Listed: c.Outlines, Joined: nil,
	}[c.Shape]
}

// compile turns a checked class into the engine's, with each rotation and
// mirror image that fits on the grid.
func (c Class) compile(grid geom.Grid) (engine.Class, *Error) {
	compiled := engine.Class{
		Size: c.Size, Count: c.Count, Joined: c.Shape == Joined, Ship: c.Role.IsShip(), Mine: c.Role == Mine,
		MayTouch: c.MayTouch, Moves: c.Moves, Special: c.Special(),
	}
	for i, outline := range c.outlines() {
		for n := range geom.Symmetries {
			turned := make([]geom.Point, len(outline))
			for j, p := range outline {
				turned[j] = geom.Turned(geom.Point(p), n)
			}
			form := engine.Form{Points: geom.Normalized(turned), Vital: engine.NoVital}
			if c.Vital != nil {
				form.Vital = slices.Index(form.Points, geom.Sub(geom.Turned(geom.Point(c.Vital[i]), n), geom.Corner(turned)))
			}
			switch same, repeated := compiled.FormOf(form.Points); {
			case repeated && same.Vital != form.Vital:
				return compiled, refuse(ErrRules, "a placed piece would not show which cell is vital: "+
					"turned or mirrored, the shape covers the same cells with another one").in("Vital")
			case !repeated && !slices.ContainsFunc(form.Points, func(p geom.Point) bool { return !grid.Contains(p) }):
				compiled.Forms = append(compiled.Forms, form)
			}
		}
	}
	if c.Size > grid.Size() || c.Shape != Joined && len(compiled.Forms) == 0 {
		return compiled, refuse(ErrRules, "%q does not fit on a %d×%d board", c.Name, grid.Width, grid.Height).in("Size")
	}
	return compiled, nil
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
