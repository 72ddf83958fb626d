package seabattle

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/hookcodec"
	"github.com/seabattle/seabattle/internal/plain"
)

// Variant is checked [Rules]. It is immutable, and safe to share.
type Variant struct {
	rules  Rules
	board  engine.Rules
	byName map[string]int
	bySize []int                        // classes, largest first
	spots  []atomic.Pointer[classSpots] // by class, listed on first use
	rings  [][]cell                     // by cell, if the answer rule is NearMiss: the water around it

	// seats are the variants of the two boards. The first is also the whole game's.
	seats [2]*Variant

	document   *rulesDoc
	stored     []byte // the rules as JSON
	identity   []byte // the same with custom parameters in canonical form: what variants are compared by
	absentHook string // a custom hook whose code is not at hand
	canonical  canonicalizer

	plain         bool // the fast path applies: see hasPlainShots
	againAfterHit bool // the turn rule is AgainAfterHit
	plainSources  plainSources
}

type cell = geom.Cell

const noClass = engine.NoClass

// NewVariant checks rules and keeps a copy of them. An error names the field at
// fault. Whether the whole fleet has room is for [RandomBoard] to find out.
func NewVariant(rules Rules) (*Variant, error) {
	rules, err := rules.checked()
	if err != nil {
		return nil, err
	}
	return compileSeats(rules, hookcodec.Canonical)
}

// compileSeats makes the variants of both boards from checked rules, and returns the first.
func compileSeats(rules Rules, canonical canonicalizer) (*Variant, error) {
	first, err := compile(rules, "Fleet", canonical)
	if err != nil {
		return nil, err
	}
	second := first
	if rules.SecondFleet != nil {
		second, err = compile(rules.forSecondFleet(), "SecondFleet", canonical)
		if err != nil {
			return nil, err
		}
		second.absentHook = first.absentHook
	}
	first.seats = [2]*Variant{first, second}
	second.seats = first.seats
	return first, nil
}

// forSecondFleet returns the rules of the second player's board.
func (r Rules) forSecondFleet() Rules {
	r.Fleet = r.SecondFleet
	r.SecondFleet = nil
	// Without the first fleet, an ability that needs one of its classes is nobody's.
	r.Abilities = slices.DeleteFunc(slices.Clone(r.Abilities), func(a Ability) bool { return !a.openTo(r.Fleet) })
	return r
}

// compile makes the variant of one board from checked rules.
func compile(rules Rules, fleetField string, canonical canonicalizer) (*Variant, error) {
	v := &Variant{
		rules:  rules,
		byName: make(map[string]int, len(rules.Fleet)),
		spots:  make([]atomic.Pointer[classSpots], len(rules.Fleet)),
		plain:  rules.hasPlainShots(),
		board: engine.Rules{
			Grid:      geom.Grid{Width: rules.Width, Height: rules.Height},
			Spacing:   geom.Spacing(rules.Spacing),
			NamesHits: rules.Answers == NameHits,
			NamesSunk: rules.Answers != SunkOnly,
			ShowsSunk: rules.Answers == ShowSunk,
		},
	}
	v.canonical = canonical
	v.plainSources = newPlainSources(v)
	_, v.againAfterHit = rules.Turns.(AgainAfterHit)
	for _, c := range rules.Land {
		v.board.Land = append(v.board.Land, v.cellOf(c))
	}
	for i, c := range rules.Fleet {
		compiled, err := c.compile(v.board.Grid)
		if err != nil {
			return nil, err.in(elementField(fleetField, i, err.Field)).of(c.Name)
		}
		v.board.Classes = append(v.board.Classes, compiled)
		v.byName[c.Name] = i
		v.bySize = append(v.bySize, i)
	}
	v.board.Prepare()
	if _, ok := rules.Answering.(NearMiss); ok {
		v.rings = v.waterRings()
	}
	slices.SortStableFunc(v.bySize, func(a, b int) int { return rules.Fleet[b].Size - rules.Fleet[a].Size })
	return v, v.store()
}

// noVariant stands in for nil and zero: a board of no cells.
var noVariant = &Variant{}

func (v *Variant) orEmpty() *Variant {
	if v == nil || v.board.Width == 0 {
		return noVariant
	}
	return v
}

// usable is an error unless v came from NewVariant.
func (v *Variant) usable() error {
	if v.orEmpty() == noVariant {
		return errUnset("variant", "NewVariant, Preset or Classic")
	}
	return nil
}

func (v *Variant) hasAllHooks() bool { return v.absentHook == "" }

// playable is an error unless v is usable and has the code of all its hooks.
func (v *Variant) playable() error {
	if err := v.usable(); err != nil || v.hasAllHooks() {
		return err
	}
	return refuse(ErrCustomRule, "the variant %q needs the code of its custom rule %q: "+
		"pass the variant that your program made", v, v.absentHook)
}

// Rules returns a deep copy of the rules with their defaults filled in, to
// derive another variant from.
func (v *Variant) Rules() Rules {
	r := v.orEmpty().rules
	r.Fleet = v.Fleet()
	r.SecondFleet = r.SecondFleet.clone()
	r.Land = v.Land()
	r.Abilities = v.Abilities()
	r.Placement = cloneHook(r.Placement)
	r.Turns = cloneHook(r.Turns)
	r.Ending = cloneHook(r.Ending)
	r.Answering = cloneHook(r.Answering)
	r.Scoring = cloneHook(r.Scoring)
	return r
}

// For returns the variant from which to make p's board. If both players have the same
// fleet, that is v itself. If the rules have a SecondFleet, For(Second) returns a
// variant whose Fleet is that second fleet. For any other player, it returns the variant
// of the whole game.
func (v *Variant) For(p Player) *Variant {
	switch {
	case v.orEmpty() == noVariant:
		return noVariant
	case p == Second:
		return v.seats[1]
	}
	return v.seats[0]
}

// seat is the player for whom For gives v.
func (v *Variant) seat() Player {
	if v != v.For(First) {
		return Second
	}
	return Nobody
}

// WithScheme returns the variant with other letters for its cells, which
// players choose apart from the rules. For any other change, use [Variant.Rules].
func (v *Variant) WithScheme(s Scheme) (*Variant, error) {
	if err := v.usable(); err != nil {
		return nil, err
	}
	if s == v.rules.Scheme {
		return v, nil
	}
	rules := v.For(First).rules
	rules.Scheme = s
	if err := rules.checkBoard(); err != nil {
		return nil, err
	}
	whole, err := compileSeats(rules, v.canonical)
	if err != nil {
		return nil, err
	}
	return whole.For(v.seat()), nil
}

// Name is the name given in the rules.
func (v *Variant) Name() string { return v.orEmpty().rules.Name }

// Width is the number of columns.
func (v *Variant) Width() int { return v.orEmpty().board.Width }

// Height is the number of rows.
func (v *Variant) Height() int { return v.orEmpty().board.Height }

// Scheme is the letters that name the cells.
func (v *Variant) Scheme() Scheme { return v.orEmpty().rules.Scheme }

// Spacing is how close pieces may stand.
func (v *Variant) Spacing() Spacing { return v.orEmpty().rules.Spacing }

// Answers is how much an answer tells.
func (v *Variant) Answers() Answers { return v.orEmpty().rules.Answers }

// Fleet returns a deep copy of the fleet.
func (v *Variant) Fleet() Fleet { return v.orEmpty().rules.Fleet.clone() }

// Land lists the cells that are land, in reading order.
func (v *Variant) Land() []Coord { return slices.Clone(v.orEmpty().rules.Land) }

// IsLand reports whether c is land.
func (v *Variant) IsLand(c Coord) bool { return v.Contains(c) && v.board.IsLand(v.cellOf(c)) }

// Abilities returns a deep copy of the abilities. [View.Abilities] has those that are left.
func (v *Variant) Abilities() []Ability {
	abilities := slices.Clone(v.orEmpty().rules.Abilities)
	for i := range abilities {
		abilities[i].Rule = cloneHook(abilities[i].Rule)
	}
	return abilities
}

// Class returns a copy of the class of that name, if there is one.
func (v *Variant) Class(name string) (Class, bool) {
	k, ok := v.findClass(name)
	if !ok {
		return Class{}, false
	}
	return v.rules.Fleet[k].clone(), true
}

// classIndex finds a class by name. The empty name is noClass.
func (v *Variant) classIndex(name string) (int, error) {
	if name == "" {
		return noClass, nil
	}
	k, ok := v.findClass(name)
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
	return v.rules.Fleet[k].Name
}

func (v *Variant) piecesLeft(known *engine.Knowledge, class string) int {
	if k, ok := v.findClass(class); ok {
		return known.PiecesLeft(k)
	}
	return 0
}

// Orientations lists every rotation and mirror image of a class's shapes that
// fits on the board, each against the top left corner: what a "rotate" button
// steps through. It is nil for an unknown class and for a Joined one.
func (v *Variant) Orientations(class string) [][]Coord {
	k, ok := v.findClass(class)
	if !ok {
		return nil
	}
	var shapes [][]Coord
	for _, form := range v.board.Classes[k].Forms {
		shapes = append(shapes, geom.Convert[Coord](form.Points))
	}
	return shapes
}

// VitalCell returns the vital cell of a piece, if it has one.
func (v *Variant) VitalCell(p Piece) (Coord, bool) {
	k, ok := v.findClass(p.Class)
	if !ok {
		return Coord{}, false
	}
	form, _ := v.board.Classes[k].FormOf(geom.Convert[geom.Point](p.Cells))
	if form.Vital == engine.NoVital {
		return Coord{}, false
	}
	return geom.Sorted(p.Cells)[form.Vital], true
}

// Contains reports whether c is on the board.
func (v *Variant) Contains(c Coord) bool { return v != nil && v.board.Contains(geom.Point(c)) }

// Halo lists, in reading order, the water around a piece that the spacing
// keeps clear of other pieces. A piece that may touch has none.
func (v *Variant) Halo(p Piece) []Coord {
	v = v.orEmpty()
	if k, ok := v.findClass(p.Class); ok && v.board.Classes[k].MayTouch {
		return nil
	}
	var halo []Coord
	body := geom.Sorted(p.Cells)
	for _, c := range body {
		for _, step := range v.board.Spacing.Halo() {
			next := geom.Add(c, step)
			_, inBody := slices.BinarySearchFunc(body, next, Coord.Compare)
			if v.Contains(next) && !inBody && !v.IsLand(next) {
				halo = append(halo, next)
			}
		}
	}
	return slices.Compact(geom.Sorted(halo))
}

// String gives the variant's name and size, safe to print on a terminal.
func (v *Variant) String() string {
	return fmt.Sprintf("%s %d×%d", cmp.Or(plain.Text(v.Name()), "unnamed"), v.Width(), v.Height())
}

func (v *Variant) cellOf(c Coord) cell  { return v.board.Cell(geom.Point(c)) }
func (v *Variant) coordOf(c cell) Coord { return Coord(v.board.Point(c)) }

func (v *Variant) coordsOf(cells []cell) []Coord {
	coords := slices.Grow([]Coord(nil), len(cells))
	for _, c := range cells {
		coords = append(coords, v.coordOf(c))
	}
	return coords
}

// cellsOf returns coords in reading order, or an error if one is off the board.
func (v *Variant) cellsOf(coords []Coord) ([]cell, error) {
	cells := slices.Grow([]cell(nil), len(coords))
	for _, c := range coords {
		if !v.Contains(c) {
			return nil, v.errOffBoard(c)
		}
		cells = append(cells, v.cellOf(c))
	}
	slices.Sort(cells)
	return cells, nil
}

func (v *Variant) errOffBoard(c Coord) *Error {
	first := v.formatCells(Coord{})
	last := v.formatCells(Coord{v.Width() - 1, v.Height() - 1})
	return refuse(ErrOffBoard, "%s is off the board, which runs from %s to %s", v.formatCells(c), first, last).at(c)
}

func (v *Variant) errLand(c Coord) *Error {
	return refuse(ErrLand, "%s is land", v.formatCells(c)).at(c)
}
