package seabattle

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/plain"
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
	Land          []Coord   // cells that both players know: nothing stands on them, and nobody fires at them
	SecondFleet   Fleet     // the second player's, if it is not Fleet: see Variant.For
	Abilities     []Ability // what a player may do instead of shooting

	Placement PlacementRule // where a piece may stand, beyond shape and spacing
	Turns     TurnRule      // who fires next, and how many shots
	Ending    EndRule       // when the game ends before a fleet is sunk
	Answering AnswerRule    // what is told of shots, beside or instead of their own answers
}

// Spacing is how close pieces may stand. They never overlap.
type Spacing int

// The spacings.
const (
	Apart           Spacing = iota // no contact, by a side or by a corner
	CornersMayTouch                // no contact by a side
	MayTouch                       // any contact
)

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
	rules  Rules
	board  engine.Rules
	byName map[string]int
	bySize []int                        // classes, largest first
	spots  []atomic.Pointer[classSpots] // by class, listed on first use

	// seats are the variants of the two boards. The first is also the whole game's.
	seats [2]*Variant

	document   *rulesDoc
	stored     []byte // the rules as JSON
	identity   []byte // the same with custom parameters in canonical form: what variants are compared by
	absentHook string // a custom hook whose code is not at hand

	// plain is set if a single shot that meets no special piece needs no hook:
	// the turn then passes, or with again stays after a hit.
	plain, again bool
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
	first, err := compile(rules, "Fleet")
	if err != nil {
		return nil, err
	}
	second := first
	if rules.SecondFleet != nil {
		rules.Fleet, rules.SecondFleet = rules.SecondFleet, nil
		// Without the first fleet, an ability that needs one of its classes is nobody's.
		rules.Abilities = slices.DeleteFunc(slices.Clone(rules.Abilities), func(a Ability) bool { return !a.openTo(rules.Fleet) })
		if second, err = compile(rules, "SecondFleet"); err != nil {
			return nil, err
		}
		second.absentHook = first.absentHook
	}
	first.seats = [2]*Variant{first, second}
	second.seats = first.seats
	return first, nil
}

// compile makes the variant of one board from checked rules.
func compile(rules Rules, fleetField string) (*Variant, error) {
	v := &Variant{rules: rules, byName: make(map[string]int, len(rules.Fleet)), spots: make([]atomic.Pointer[classSpots], len(rules.Fleet))}
	v.board = engine.Rules{
		Grid: geom.Grid{Width: rules.Width, Height: rules.Height}, Spacing: geom.Spacing(rules.Spacing),
		NamesHits: rules.Answers == NameHits, NamesSunk: rules.Answers != SunkOnly, ShowsSunk: rules.Answers == ShowSunk,
	}
	for _, c := range rules.Land {
		v.board.Land = append(v.board.Land, v.cellOf(c))
	}
	for i, c := range rules.Fleet {
		compiled, err := c.compile(v.board.Grid)
		if err != nil {
			return nil, err.in(elementField(fleetField, i, err.Field)).of(c.Name)
		}
		v.board.Classes, v.byName[c.Name], v.bySize = append(v.board.Classes, compiled), i, append(v.bySize, i)
	}
	v.board.Prepare()
	slices.SortStableFunc(v.bySize, func(a, b int) int { return rules.Fleet[b].Size - rules.Fleet[a].Size })

	_, v.again = rules.Turns.(AgainAfterHit)
	_, oneEach := rules.Turns.(OneShotEach)
	v.plain = (v.again || oneEach) && rules.Ending == nil && rules.Answering == nil && rules.Abilities == nil
	return v, v.store()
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
	case r.Height > r.Scheme.Rows():
		return r, refuse(ErrRules, "the scheme %v has %s rows, and the board has %d", r.Scheme, inWords(r.Scheme.Rows()), r.Height).in("Scheme")
	case !spacingNames.Has(r.Spacing):
		return r, refuse(ErrRules, "there is no %v", r.Spacing).in("Spacing")
	case !answersNames.Has(r.Answers):
		return r, refuse(ErrRules, "there is no %v", r.Answers).in("Answers")
	}
	var err error
	if r.Fleet, err = r.Fleet.checked("Fleet"); err != nil {
		return r, err
	}
	if r.SecondFleet != nil {
		if r.SecondFleet, err = r.SecondFleet.checked("SecondFleet"); err != nil {
			return r, err
		}
	}
	err = cmp.Or(adoptHook("Placement", &r.Placement), adoptHook("Turns", &r.Turns), adoptHook("Ending", &r.Ending),
		adoptHook("Answering", &r.Answering), r.adoptLand(), r.adoptAbilities())
	if blind, ok := r.Answering.(BlindSalvo); ok && !blind.TotalOnly && max(len(r.Fleet), len(r.SecondFleet)) > maxCountedClasses {
		return r, refuse(ErrLimit, "a blind salvo counts at most %d classes: set TotalOnly", maxCountedClasses).in("Answering")
	}
	if salvo, ok := r.Turns.(Salvo); ok && salvo.Shots < 1 {
		return r, refuse(ErrRules, "a salvo needs at least one shot, not %d", salvo.Shots).in("Turns")
	}
	return r, err
}

// adoptLand checks the land, and puts a copy in reading order.
func (r *Rules) adoptLand() error {
	grid := geom.Grid{Width: r.Width, Height: r.Height}
	for i, c := range r.Land {
		if !grid.Contains(geom.Point(c)) {
			return refuse(ErrRules, "%v is off the %d×%d board", c, r.Width, r.Height).in(fmt.Sprintf("Land[%d]", i)).at(c)
		}
	}
	if r.Land = slices.Compact(geom.Sorted(append([]Coord(nil), r.Land...))); len(r.Land) == grid.Size() {
		return refuse(ErrRules, "the land leaves no water").in("Land")
	}
	return nil
}

// adoptAbilities checks the abilities against the fleets, and puts a copy.
func (r *Rules) adoptAbilities() error {
	if len(r.Abilities) > maxAbilities {
		return refuse(ErrLimit, "%d abilities are past the limit of %d", len(r.Abilities), maxAbilities).in("Abilities")
	}
	r.Abilities = append([]Ability(nil), r.Abilities...)
	for i := range r.Abilities {
		a := &r.Abilities[i]
		if err := adoptHook(elementField("Abilities", i, "Rule"), &a.Rule); err != nil {
			return err
		}
		if err := r.checkAbility(*a, r.Abilities[:i]); err != nil {
			return err.in(elementField("Abilities", i, err.Field))
		}
	}
	return nil
}

func (r *Rules) checkAbility(a Ability, earlier []Ability) *Error {
	if err := checkName(a.Name); err != nil {
		return err.in("Name")
	}
	hidesSinking := func(f Fleet) bool {
		plainShips := slices.DeleteFunc(slices.Clone(f), Class.Special)
		return r.Answers == SunkOnly && a.Needs != "" && a.openTo(plainShips) && len(plainShips) > 1
	}
	switch {
	case strings.TrimSpace(a.Name) == "":
		return refuse(ErrRules, "the name is blank").in("Name")
	case slices.ContainsFunc(earlier, func(b Ability) bool { return strings.EqualFold(strings.TrimSpace(a.Name), strings.TrimSpace(b.Name)) }):
		return refuse(ErrRules, "two abilities are named %q", a.Name).in("Name")
	case a.Cells < 0:
		return refuse(ErrRules, "a player cannot name %d cells", a.Cells).in("Cells")
	case a.Cells > MaxDecks:
		return refuse(ErrLimit, "%d cells are past the limit of %d", a.Cells, MaxDecks).in("Cells")
	case a.Stock < 1:
		return refuse(ErrRules, "an ability needs a stock of at least one use, not %d", a.Stock).in("Stock")
	case a.Stock > MaxStock:
		return refuse(ErrLimit, "%d uses are past the limit of %d", a.Stock, MaxStock).in("Stock")
	case !a.openTo(r.Fleet) && !a.openTo(r.SecondFleet):
		return refuse(ErrRules, "no fleet has a %.60q", a.Needs).in("Needs")
	case hidesSinking(r.Fleet) || hidesSinking(r.SecondFleet):
		return refuse(ErrRules, "%q would be lost with the %q, but the answers %q do not tell which ship sank", a.Name, a.Needs, r.Answers).in("Needs")
	case a.Rule == nil:
		return refuse(ErrRules, "an ability needs a rule").in("Rule")
	}
	if err := a.checkBuiltin(max(r.Width, r.Height)); err != nil {
		return refuse(ErrRules, "%v", err).in("Rule")
	}
	return nil
}

// openTo reports whether a player with that fleet starts with the ability.
func (a Ability) openTo(f Fleet) bool {
	return a.Needs == "" || slices.ContainsFunc(f, func(c Class) bool { return c.Name == a.Needs })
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

// noVariant stands in for nil and zero: a board of no cells.
var noVariant = func() *Variant {
	v := new(Variant)
	v.board.Prepare()
	v.seats = [2]*Variant{v, v}
	return v
}()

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

// playable is an error unless v is usable and has the code of all its hooks.
func (v *Variant) playable() error {
	if err := v.usable(); err != nil || v.absentHook == "" {
		return err
	}
	return refuse(ErrCustomRule, "the variant %q needs the code of its custom rule %q: pass the variant that your program made", v, v.absentHook)
}

// Rules returns a deep copy of the rules with their defaults filled in, to
// derive another variant from.
func (v *Variant) Rules() Rules {
	r := v.orEmpty().rules
	r.Fleet, r.SecondFleet, r.Land, r.Abilities = v.Fleet(), r.SecondFleet.clone(), v.Land(), v.Abilities()
	r.Placement, r.Turns, r.Ending, r.Answering = cloneHook(r.Placement), cloneHook(r.Turns), cloneHook(r.Ending), cloneHook(r.Answering)
	return r
}

// For returns the variant of one player's board, to place that player's fleet
// by. It is v itself unless the rules have a SecondFleet: then the variant for
// Second has that as its Fleet, and the one for anybody else is the whole game's.
func (v *Variant) For(p Player) *Variant {
	if p == Second {
		return v.orEmpty().seats[1]
	}
	return v.orEmpty().seats[0]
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
	whole, err := NewVariant(rules)
	if err != nil {
		return nil, err
	}
	return whole.For(v.seat()), nil
}

// equalButScheme returns v in the scheme of other, if that makes them equal.
func (v *Variant) equalButScheme(other *Variant) (*Variant, bool) {
	respelt, err := v.WithScheme(other.Scheme())
	return respelt, err == nil && respelt.Equal(other)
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
	k, ok := v.orEmpty().byName[name]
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
	return v.rules.Fleet[k].Name
}

func (v *Variant) piecesLeft(known *engine.Knowledge, class string) int {
	if k, ok := v.byName[class]; ok {
		return known.PiecesLeft(k)
	}
	return 0
}

// Orientations lists every rotation and mirror image of a class's shapes that
// fits on the board, each against the top left corner: what a "rotate" button
// steps through. It is nil for an unknown class and for a Joined one.
func (v *Variant) Orientations(class string) [][]Coord {
	k, ok := v.orEmpty().byName[class]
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
	if k, ok := v.orEmpty().byName[p.Class]; ok {
		if form, _ := v.board.Classes[k].FormOf(geom.Convert[geom.Point](p.Cells)); form.Vital != engine.NoVital {
			return geom.Sorted(p.Cells)[form.Vital], true
		}
	}
	return Coord{}, false
}

// Contains reports whether c is on the board.
func (v *Variant) Contains(c Coord) bool { return v != nil && v.board.Contains(geom.Point(c)) }

// Halo lists, in reading order, the water around a piece that the spacing
// keeps clear of other pieces. A piece that may touch has none.
func (v *Variant) Halo(p Piece) []Coord {
	v = v.orEmpty()
	if k, ok := v.byName[p.Class]; ok && v.board.Classes[k].MayTouch {
		return nil
	}
	var halo []Coord
	body := geom.Sorted(p.Cells)
	for _, c := range body {
		for _, step := range v.board.Spacing.Halo() {
			next := geom.Add(c, step)
			if _, own := slices.BinarySearchFunc(body, next, Coord.Compare); v.Contains(next) && !own && !v.IsLand(next) {
				halo = append(halo, next)
			}
		}
	}
	return slices.Compact(geom.Sorted(halo))
}

// Equal reports whether two variants store the same rules, names and scheme
// included. Hooks are compared by name and by the values of their parameters.
func (v *Variant) Equal(other *Variant) bool {
	return v == other || bytes.Equal(v.orEmpty().identity, other.orEmpty().identity)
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
	return refuse(ErrOffBoard, "%s is off the board, which runs from %s to %s",
		v.formatCells(c), v.formatCells(Coord{}), v.formatCells(Coord{v.Width() - 1, v.Height() - 1})).at(c)
}

func (v *Variant) errLand(c Coord) *Error {
	return refuse(ErrLand, "%s is land", v.formatCells(c)).at(c)
}
