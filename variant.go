package seabattle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/seabattle/seabattle/internal/arrange"
)

// Rules is plain data for you to fill in and pass to [NewVariant]. A field's
// zero value means the classic rule.
type Rules struct {
	Name          string
	Width, Height int
	Scheme        Scheme
	Fleet         Fleet
	Spacing       Spacing
	Answers       Answers

	Placement PlacementRule // where a piece may stand, beyond shape and spacing
	Turns     TurnRule      // who fires next, and how many shots
	Ending    EndRule       // when the game ends before a fleet is sunk
}

// Spacing is how close pieces may stand. They never overlap.
type Spacing int

// The spacings.
const (
	Apart           Spacing = iota // no contact, by a side or by a corner
	CornersMayTouch                // no contact by a side
	MayTouch                       // any contact
)

// steps lead from a cell of a piece to the cells where no other may stand.
func (s Spacing) steps() []Coord {
	switch s {
	case Apart:
		return ringSteps
	case CornersMayTouch:
		return sideSteps
	}
	return nil
}

// Answers is how much the answer to a shot tells. A special piece always tells
// its class: see [Class.Special].
type Answers int

// The kinds of answers.
const (
	ShowSunk Answers = iota // a sunk ship's class and cells
	NameSunk                // a sunk ship's class
	NameHits                // the class on every hit
	SunkOnly                // a bare "sunk"
)

// Variant is checked [Rules]. It is immutable, and safe to share.
type Variant struct {
	rules         Rules
	width, height int
	classes       []class
	byName        map[string]int
	bySize        []int  // classes, largest first
	stored        []byte // the rules as JSON: what variants are compared by
	absentHook    string // a custom hook whose code is not at hand
	blank         tally  // of a board not yet fired at
	pieces, decks int
}

// class is a Class with what is worked out once.
type class struct {
	Class
	forms    [][]Coord
	special  bool
	straight bool                         // see alwaysStraight
	kind     atomic.Pointer[arrange.Kind] // its spots, listed on first use
}

const noClass = -1

// NewVariant checks rules and keeps a copy of them. An error names the field at
// fault. Whether the whole fleet has room is for [RandomBoard] to find out.
func NewVariant(rules Rules) (*Variant, error) {
	rules, err := rules.checked()
	if err != nil {
		return nil, err
	}
	v := &Variant{
		rules: rules, width: rules.Width, height: rules.Height,
		classes: make([]class, len(rules.Fleet)), byName: make(map[string]int, len(rules.Fleet)),
	}
	for i, given := range rules.Fleet {
		c := &v.classes[i]
		c.Class, c.forms = given, given.orientations(v.width, v.height)
		if c.Size > v.cells() || c.Shape != Joined && len(c.forms) == 0 {
			return nil, refuse(ErrRules, "%q does not fit on a %d×%d board", c.Name, v.width, v.height).in(classField(i, "Size")).of(c.Name)
		}
		c.special, c.straight = c.Special(), c.alwaysStraight()
		v.byName[c.Name], v.bySize = i, append(v.bySize, i)
		v.pieces, v.decks = v.pieces+c.Count, v.decks+c.Count*c.Size
	}
	slices.SortStableFunc(v.bySize, func(a, b int) int { return v.classes[b].Size - v.classes[a].Size })
	v.blank = blankTally(v)

	doc, err := rules.document()
	if err != nil {
		return nil, err
	}
	if v.stored, err = json.Marshal(doc); err != nil {
		return nil, refuse(ErrRules, "the rules cannot be stored: %v", err)
	}
	if len(v.stored) > MaxTextBytes {
		return nil, refuse(ErrLimit, "the rules take %d bytes to store, past the limit of %d", len(v.stored), MaxTextBytes)
	}
	v.absentHook = rules.absentHook()
	return v, nil
}

// checked returns a deep copy of the rules with their defaults filled in.
func (r Rules) checked() (Rules, error) {
	r.Width, r.Height = cmp.Or(r.Width, classicSide), cmp.Or(r.Height, classicSide)
	if r.Fleet == nil {
		r.Fleet = classicFleet()
	}
	if r.Turns == nil {
		r.Turns = AgainAfterHit{}
	}
	if err := cmp.Or(checkSide("Width", r.Width), checkSide("Height", r.Height)); err != nil {
		return r, err
	}
	if err := checkName(r.Name); err != nil {
		return r, err.in("Name")
	}
	switch {
	case r.Width > r.Scheme.Columns():
		return r, refuse(ErrRules, "the scheme %v has %s columns, and the board has %d", r.Scheme, inWords(r.Scheme.Columns()), r.Width).in("Scheme")
	case !spacingNames.Has(r.Spacing):
		return r, refuse(ErrRules, "there is no %v", r.Spacing).in("Spacing")
	case !answersNames.Has(r.Answers):
		return r, refuse(ErrRules, "there is no %v", r.Answers).in("Answers")
	}
	var err error
	if r.Fleet, err = r.Fleet.checked(); err != nil {
		return r, err
	}
	err = cmp.Or(adoptHook("Placement", &r.Placement), adoptHook("Turns", &r.Turns), adoptHook("Ending", &r.Ending))
	for i := range r.Fleet {
		err = cmp.Or(err, adoptHook(classField(i, "Effect"), &r.Fleet[i].Effect))
	}
	if salvo, ok := r.Turns.(Salvo); ok && salvo.Shots < 1 {
		return r, refuse(ErrRules, "a salvo needs at least one shot, not %d", salvo.Shots).in("Turns")
	}
	return r, err
}

func checkSide(field string, side int) *Error {
	switch {
	case side < 1:
		return refuse(ErrRules, "a board needs at least one cell each way, not %d", side).in(field)
	case side > MaxSide:
		return refuse(ErrLimit, "%d cells are past the limit of %d", side, MaxSide).in(field)
	}
	return nil
}

func inWords(n int) string {
	if n == classicSide {
		return "ten"
	}
	return fmt.Sprint(n)
}

// noVariant stands in for nil: a board of no cells.
var noVariant Variant

func (v *Variant) orEmpty() *Variant { return cmp.Or(v, &noVariant) }

// usable is an error unless v came from NewVariant.
func (v *Variant) usable() error {
	if v == nil || v.width == 0 {
		return errUnset("variant", "NewVariant, Preset or Classic")
	}
	return nil
}

// playable is an error unless v is usable and has the code of all its hooks.
func (v *Variant) playable() error {
	if err := v.usable(); err != nil || v.absentHook == "" {
		return err
	}
	return refuse(ErrCustomRule, "the variant %q needs the code of its custom rule %q: pass the variant that your program made", v, v.absentHook)
}

func (v *Variant) cells() int { return v.width * v.height }

// Rules returns a deep copy of the rules with their defaults filled in, to
// derive another variant from.
func (v *Variant) Rules() Rules {
	r := v.orEmpty().rules
	r.Fleet = v.Fleet()
	r.Placement, r.Turns, r.Ending = cloneHook(r.Placement), cloneHook(r.Turns), cloneHook(r.Ending)
	return r
}

// WithScheme returns the variant with other letters for its columns, which
// players choose apart from the rules. For any other change, use [Variant.Rules].
func (v *Variant) WithScheme(s Scheme) (*Variant, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	rules := v.rules
	rules.Scheme = s
	return NewVariant(rules)
}

// Name is the name given in the rules.
func (v *Variant) Name() string { return v.orEmpty().rules.Name }

// Width is the number of columns.
func (v *Variant) Width() int { return v.orEmpty().width }

// Height is the number of rows.
func (v *Variant) Height() int { return v.orEmpty().height }

// Scheme is the letters that name the columns.
func (v *Variant) Scheme() Scheme { return v.orEmpty().rules.Scheme }

// Spacing is how close pieces may stand.
func (v *Variant) Spacing() Spacing { return v.orEmpty().rules.Spacing }

// Answers is how much an answer tells.
func (v *Variant) Answers() Answers { return v.orEmpty().rules.Answers }

// Fleet returns a deep copy of the fleet.
func (v *Variant) Fleet() Fleet {
	fleet := slices.Clone(v.orEmpty().rules.Fleet)
	for i := range fleet {
		fleet[i] = fleet[i].clone()
	}
	return fleet
}

// Class returns a copy of the class of that name, if there is one.
func (v *Variant) Class(name string) (Class, bool) {
	k, ok := v.orEmpty().byName[name]
	if !ok {
		return Class{}, false
	}
	return v.classes[k].clone(), true
}

// classIndex finds a class by name. The empty name is noClass.
func (v *Variant) classIndex(name string) (int, error) {
	if name == "" {
		return noClass, nil
	}
	k, ok := v.byName[name]
	if !ok {
		return noClass, errNoClass(name)
	}
	return k, nil
}

func errNoClass(name string) error {
	return refuse(ErrNotInFleet, "the fleet has no %.60q", name).of(name)
}

func (v *Variant) className(k int) string {
	if k == noClass {
		return ""
	}
	return v.classes[k].Name
}

// Orientations lists every rotation and mirror image of a class's shapes that
// fits on the board, each against the top left corner: what a "rotate" button
// steps through. It is nil for an unknown class and for a Joined one.
func (v *Variant) Orientations(class string) [][]Coord {
	k, ok := v.orEmpty().byName[class]
	if !ok {
		return nil
	}
	return cloneShapes(v.classes[k].forms)
}

// Contains reports whether c is on the board.
func (v *Variant) Contains(c Coord) bool {
	return v != nil && uint(c.Col) < uint(v.width) && uint(c.Row) < uint(v.height)
}

// Halo lists, in reading order, the cells around a piece that the spacing
// keeps clear of other pieces. A piece that may touch has none.
func (v *Variant) Halo(p Piece) []Coord {
	v = v.orEmpty()
	if k, ok := v.byName[p.Class]; ok && v.classes[k].MayTouch {
		return nil
	}
	var halo []Coord
	body := sortedCoords(p.Cells)
	for _, c := range body {
		for _, step := range v.rules.Spacing.steps() {
			next := c.plus(step)
			if _, own := slices.BinarySearchFunc(body, next, Coord.Compare); v.Contains(next) && !own {
				halo = append(halo, next)
			}
		}
	}
	return slices.Compact(sortedCoords(halo))
}

// Equal reports whether two variants store the same rules, names and scheme
// included. Hooks are compared by name and parameters.
func (v *Variant) Equal(other *Variant) bool {
	return v == other || bytes.Equal(v.orEmpty().stored, other.orEmpty().stored)
}

// String gives the variant's name and size.
func (v *Variant) String() string {
	return fmt.Sprintf("%s %d×%d", cmp.Or(v.Name(), "unnamed"), v.Width(), v.Height())
}
