package seabattle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/geom"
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
	Scoring   ScoreRule     // what each player's score is, if not one point for each deck hit

	// Rounds lets the game end only when both players have had equally many turns, so
	// the second player gets a last reply. Through a round, both keep the shots and
	// abilities that they had when it began.
	Rounds bool
	Supply Supply // shells or energy, which shots and abilities are paid from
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

// withDefaults fills in the classic rule for each zero field, but not within the fleets.
func (r Rules) withDefaults() Rules {
	r.Width = cmp.Or(r.Width, classicSide)
	r.Height = cmp.Or(r.Height, classicSide)
	if r.Fleet == nil {
		r.Fleet = classicFleet()
	}
	if r.Turns == nil {
		r.Turns = AgainAfterHit{}
	}
	return r
}

// checked returns a deep copy of the rules with their defaults filled in.
func (r Rules) checked() (Rules, error) {
	r = r.withDefaults()
	steps := []func() error{
		r.checkBoard, r.adoptFleets, r.adoptHooks, r.checkBuiltins, r.adoptLand, r.adoptAbilities, r.checkSupply,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return Rules{}, err
		}
	}
	return r, nil
}

// checkBoard checks the fields that are plain values.
func (r *Rules) checkBoard() error {
	if err := cmp.Or(checkSide("Width", r.Width), checkSide("Height", r.Height)); err != nil {
		return err
	}
	if err := checkName(r.Name); err != nil {
		return err.in("Name")
	}
	const tooFew = "the scheme %v has %s %s, and the board has %d"
	switch columns, rows := r.Scheme.Columns(), r.Scheme.Rows(); {
	case r.Width > columns:
		return refuse(ErrRules, tooFew, r.Scheme, inWords(columns), "columns", r.Width).in("Scheme")
	case r.Height > rows:
		return refuse(ErrRules, tooFew, r.Scheme, inWords(rows), "rows", r.Height).in("Scheme")
	case !spacingNames.Has(r.Spacing):
		return refuse(ErrRules, "there is no %v", r.Spacing).in("Spacing")
	case !answersNames.Has(r.Answers):
		return refuse(ErrRules, "there is no %v", r.Answers).in("Answers")
	}
	return nil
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

// adoptFleets checks the fleets, and puts copies.
func (r *Rules) adoptFleets() (err error) {
	r.Fleet, err = r.Fleet.checked("Fleet")
	if err != nil || r.SecondFleet == nil {
		return err
	}
	r.SecondFleet, err = r.SecondFleet.checked("SecondFleet")
	return err
}

// checkBuiltins checks the parameters of the built-in hooks.
func (r *Rules) checkBuiltins() error {
	blind, isBlind := r.Answering.(BlindSalvo)
	classes := max(len(r.Fleet), len(r.SecondFleet))
	if isBlind && !blind.TotalOnly && classes > maxCountedClasses {
		err := refuse(ErrLimit, "a blind salvo counts at most %d classes: set TotalOnly", maxCountedClasses)
		return err.in("Answering")
	}
	if salvo, ok := r.Turns.(Salvo); ok && salvo.Shots < 1 {
		return refuse(ErrRules, "a salvo needs at least one shot, not %d", salvo.Shots).in("Turns")
	}
	if salvo, ok := r.Turns.(SalvoByClass); ok {
		if err := salvo.check(r); err != nil {
			return refuse(ErrRules, "%v", err).in("Turns")
		}
	}
	if points, ok := r.Scoring.(Points); ok {
		if err := points.check(r); err != nil {
			return refuse(ErrRules, "%v", err).in("Scoring")
		}
	}
	if limit, ok := r.Ending.(TurnLimit); ok && limit.Turns < 1 {
		return refuse(ErrRules, "a turn limit needs at least one turn, not %d", limit.Turns).in("Ending")
	}
	return nil
}

// checkShipNames is an error unless each key names a different class of ships.
func (r *Rules) checkShipNames(byClass map[string]int) error {
	classes := slices.Concat(r.Fleet, r.SecondFleet)
	names := slices.Sorted(maps.Keys(byClass))
	for i, name := range names {
		isIt := func(c Class) bool { return sameName(c.Name, name) }
		isNoShip := func(c Class) bool { return isIt(c) && !c.Role.IsShip() }
		switch {
		case !slices.ContainsFunc(classes, isIt):
			return r.errNoClass(name)
		case slices.ContainsFunc(classes, isNoShip):
			return fmt.Errorf("the %q is no ship", name)
		case slices.ContainsFunc(names[:i], func(earlier string) bool { return sameName(earlier, name) }):
			return fmt.Errorf("the %q is named twice", name)
		}
	}
	return nil
}

// errNoClass lists the classes, since a file that leaves out the fleet does not show their names.
func (r *Rules) errNoClass(name string) error {
	const mostListed = 12
	var names []string
	for _, c := range slices.Concat(r.Fleet, r.SecondFleet) {
		if !slices.Contains(names, c.Name) {
			names = append(names, c.Name)
		}
	}
	if len(names) > mostListed {
		return fmt.Errorf("no fleet has a %.60q", name)
	}
	return fmt.Errorf("no fleet has a %.60q; the classes are %q", name, names)
}

// adoptHooks checks that the hooks can be stored, and puts copies.
func (r *Rules) adoptHooks() error {
	return cmp.Or(
		adoptHook("Placement", &r.Placement),
		adoptHook("Turns", &r.Turns),
		adoptHook("Ending", &r.Ending),
		adoptHook("Answering", &r.Answering),
		adoptHook("Scoring", &r.Scoring),
	)
}

// adoptLand checks the land, and puts a copy in reading order.
func (r *Rules) adoptLand() error {
	grid := geom.Grid{Width: r.Width, Height: r.Height}
	for i, c := range r.Land {
		if !grid.Contains(geom.Point(c)) {
			err := refuse(ErrRules, "%v is off the %d×%d board", c, r.Width, r.Height)
			return err.in(fmt.Sprintf("Land[%d]", i)).at(c)
		}
	}
	r.Land = slices.Compact(geom.Sorted(cloned(r.Land)))
	if len(r.Land) == grid.Size() {
		return refuse(ErrRules, "the land leaves no water").in("Land")
	}
	return nil
}

// adoptAbilities checks the abilities against the fleets, and puts a copy.
func (r *Rules) adoptAbilities() error {
	if len(r.Abilities) > maxAbilities {
		err := refuse(ErrLimit, "%d abilities are past the limit of %d", len(r.Abilities), maxAbilities)
		return err.in("Abilities")
	}
	r.Abilities = cloned(r.Abilities)
	for i := range r.Abilities {
		a := &r.Abilities[i]
		if err := adoptHook(elementField("Abilities", i, "Rule"), &a.Rule); err != nil {
			return err
		}
		a.Needs = r.spellClass(a.Needs)
		if err := r.checkAbility(*a, r.Abilities[:i]); err != nil {
			return err.in(elementField("Abilities", i, err.Field))
		}
	}
	return nil
}

// spellClass returns a class's name as a fleet spells it, if the name differs from
// that in letter case alone.
func (r *Rules) spellClass(name string) string {
	spelled := name
	for _, c := range slices.Backward(slices.Concat(r.Fleet, r.SecondFleet)) {
		if c.Name == name {
			return name
		}
		if sameName(c.Name, name) {
			spelled = c.Name
		}
	}
	return spelled
}

func sameName(a, b string) bool { return strings.EqualFold(strings.TrimSpace(a), strings.TrimSpace(b)) }

func (r *Rules) checkAbility(a Ability, earlier []Ability) *Error {
	if err := checkName(a.Name); err != nil {
		return err.in("Name")
	}
	switch {
	case strings.TrimSpace(a.Name) == "":
		return refuse(ErrRules, "the name is blank").in("Name")
	case slices.ContainsFunc(earlier, func(b Ability) bool { return sameName(a.Name, b.Name) }):
		return refuse(ErrRules, "two abilities are named %q", a.Name).in("Name")
	case a.Cells < 0:
		return refuse(ErrRules, "a player cannot name %d cells", a.Cells).in("Cells")
	case a.Cells > MaxDecks:
		return refuse(ErrLimit, "%d cells are past the limit of %d", a.Cells, MaxDecks).in("Cells")
	case a.MinCells < 0:
		return refuse(ErrRules, "a player cannot name %d cells", a.MinCells).in("MinCells")
	case a.MinCells > a.Cells:
		const format = "MinCells is %d, but Cells, which is the most that a player may name, is %d"
		return refuse(ErrRules, format, a.MinCells, a.Cells).in("MinCells")
	case a.Stock < 1:
		const format = "an ability needs a stock of at least one use, not %d; the most is %d"
		return refuse(ErrRules, format, a.Stock, MaxStock).in("Stock")
	case a.Stock > MaxStock:
		return refuse(ErrLimit, "%d uses are past the limit of %d", a.Stock, MaxStock).in("Stock")
	case !a.openTo(r.Fleet) && !a.openTo(r.SecondFleet):
		return refuse(ErrRules, "%v", r.errNoClass(a.Needs)).in("Needs")
	case a.Needs != "" && r.hidesSinkingOf(a.Needs):
		const format = "%q would be lost with the %q, but the answers %q do not tell which ship sank"
		return refuse(ErrRules, format, a.Name, a.Needs, r.Answers).in("Needs")
	case a.Rule == nil:
		return refuse(ErrRules, "an ability needs a rule").in("Rule")
	}
	if err := a.checkBuiltin(max(r.Width, r.Height)); err != nil {
		return refuse(ErrRules, "%v", err).in("Rule")
	}
	return r.checkCosts(a)
}

// hidesSinkingOf reports whether a ship of the class can sink without anyone being told its class.
func (r *Rules) hidesSinkingOf(class string) bool {
	if r.Answers != SunkOnly {
		return false
	}
	for _, fleet := range []Fleet{r.Fleet, r.SecondFleet} {
		plainShips := slices.DeleteFunc(slices.Clone(fleet), Class.Special)
		if len(plainShips) > 1 && plainShips.has(class) {
			return true
		}
	}
	return false
}

func (f Fleet) has(class string) bool {
	return slices.ContainsFunc(f, func(c Class) bool { return c.Name == class })
}
