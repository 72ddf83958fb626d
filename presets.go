package seabattle

import (
	"slices"
	"strings"
	"sync"
)

const (
	classicSide                        = 10
	fewestFlyingDecks, mostFlyingDecks = 5, 8
)

func classicFleet() Fleet { return Ships(4, 3, 3, 2, 2, 2, 1, 1, 1, 1) }

func carrierFleet() Fleet { return Ships(5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1) }

func dutchmanRules(decks int) Rules {
	return Rules{Name: "flying-dutchman", Width: 20, Height: 20, Fleet: Fleet{
		{Name: "flying dutchman", Size: decks, Count: 1, Shape: Joined, Moves: true},
	}}
}

func hasbroRules(name string, turns TurnRule) Rules {
	return Rules{Name: name, Spacing: MayTouch, Answers: NameHits, Turns: turns, Fleet: Fleet{
		{Name: "carrier", Size: 5, Count: 1},
		{Name: "battleship", Size: 4, Count: 1},
		{Name: "cruiser", Size: 3, Count: 1},
		{Name: "submarine", Size: 3, Count: 1},
		{Name: "destroyer", Size: 2, Count: 1},
	}}
}

var presets = sync.OnceValue(func() []*Variant {
	bent := classicFleet()
	bent[0].Shape, bent[1].Shape = Bent, Bent
	return mustVariants([]Rules{
		{Name: "classic"},
		{Name: "corners", Spacing: CornersMayTouch},
		{Name: "bent", Fleet: bent},
		{Name: "torpedo-boats", Fleet: Ships(slices.Repeat([]int{1}, 10)...)},
		{Name: "carrier", Width: 15, Height: 15, Fleet: carrierFleet()},
		{Name: "mines", Fleet: append(classicFleet(), Class{Role: Mine, Count: 1})},
		{Name: "minefield", Width: 16, Height: 16, Fleet: append(carrierFleet(), Class{Role: Mine, Count: 3}, Class{Role: Minesweeper, Count: 1})},
		{Name: "submarine", Fleet: append(classicFleet(), Class{Role: Submarine, Count: 1})},
		dutchmanRules(fewestFlyingDecks),
		hasbroRules("milton-bradley", OneShotEach{}),
		hasbroRules("salvo", SalvoPerShip{}),
	})
})

var housePresets = sync.OnceValue(func() []*Variant {
	blind, near, arsenal := hasbroRules("blind-salvo", SalvoPerShip{}), hasbroRules("near-miss", OneShotEach{}), hasbroRules("arsenal", OneShotEach{})
	blind.Answering, near.Answering = BlindSalvo{}, NearMiss{}
	square := []string{"###", "###", "###"}
	arsenal.Abilities = []Ability{
		{Name: "cross", Cells: 1, Stock: 2, Needs: "carrier", Rule: Pattern{[]string{".#.", "###", ".#."}}},
		{Name: "bomb", Cells: 1, Stock: 1, Needs: "battleship", Rule: Pattern{square}},
		{Name: "strafe", Cells: 2, Stock: 2, Needs: "destroyer", Rule: Strafe{Length: 3}},
		{Name: "torpedo", Cells: 2, Stock: 2, Needs: "submarine", Rule: Torpedo{}},
		{Name: "sonar", Cells: 1, Stock: 3, Needs: "submarine", Rule: Scan{Rows: square}},
	}
	cells := func(text string) []Coord { return Must(appendStoredCoords(nil, text)) }
	plane := Class{Name: "plane", Count: 3, Outlines: [][]Coord{cells("C1 A2 B2 C2 D2 E2 C3 B4 C4 D4")}, Vital: cells("C1")}
	return mustVariants([]Rules{
		blind, near, arsenal,
		{Name: "planes", Fleet: Fleet{plane}, Spacing: MayTouch, Answers: SunkOnly, Turns: OneShotEach{}},
		{Name: "archipelago", Width: 12, Height: 12, Land: cells("C3 D3 C4 I2 J2 J3 F6 G6 F7 G7 B10 C10 J9 J10 K10")},
		{Name: "handicap", Fleet: Ships(4, 3, 3, 2, 2, 2, 1, 1), SecondFleet: classicFleet()},
	})
})

func mustVariants(table []Rules) (variants []*Variant) {
	for _, rules := range table {
		variants = append(variants, Must(NewVariant(rules)))
	}
	return variants
}

// Classic is the game of school notebooks: 10×10, ten straight ships that do
// not touch, and another shot after every hit.
func Classic() *Variant { return presets()[0] }

// FlyingDutchman is the game of one moving ship each, of 5 to 8 decks, on 20×20.
func FlyingDutchman(decks int) (*Variant, error) {
	if decks < fewestFlyingDecks || decks > mostFlyingDecks {
		return nil, refuse(ErrRules, "the Flying Dutchman has %d to %d decks, not %d", fewestFlyingDecks, mostFlyingDecks, decks)
	}
	return NewVariant(dutchmanRules(decks))
}

// Presets lists the traditional variants, for a menu. Their names are classic,
// corners, bent, torpedo-boats, carrier, mines, minefield, submarine,
// flying-dutchman, milton-bradley and salvo.
func Presets() []*Variant { return slices.Clone(presets()) }

// HousePresets lists the variants with house rules: blind-salvo, near-miss,
// arsenal, planes, archipelago and handicap. A front end that offers them needs
// to show readings, abilities and land, and to place fleets by [Variant.For].
func HousePresets() []*Variant { return slices.Clone(housePresets()) }

// Preset returns one of the [Presets] or [HousePresets] by its name.
func Preset(name string) (*Variant, error) {
	if v := findPreset(name); v != nil {
		return v, nil
	}
	var names []string
	for _, v := range append(Presets(), housePresets()...) {
		names = append(names, v.Name())
	}
	return nil, refuse(ErrArgument, "there is no preset %.40q: use one of %s", name, strings.Join(names, ", "))
}

// MustPreset is [Preset] for a name that is fixed in the program. It panics if
// there is no such preset.
func MustPreset(name string) *Variant { return Must(Preset(name)) }

func findPreset(name string) *Variant {
	for _, list := range []func() []*Variant{presets, housePresets} {
		for _, v := range list() {
			if strings.EqualFold(strings.TrimSpace(name), v.Name()) {
				return v
			}
		}
	}
	return nil
}
