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

var presets = sync.OnceValue(func() []*Variant {
	bent := classicFleet()
	bent[0].Shape, bent[1].Shape = Bent, Bent
	hasbro := Fleet{
		{Name: "carrier", Size: 5, Count: 1},
		{Name: "battleship", Size: 4, Count: 1},
		{Name: "cruiser", Size: 3, Count: 1},
		{Name: "submarine", Size: 3, Count: 1},
		{Name: "destroyer", Size: 2, Count: 1},
	}
	var variants []*Variant
	for _, rules := range []Rules{
		{Name: "classic"},
		{Name: "corners", Spacing: CornersMayTouch},
		{Name: "bent", Fleet: bent},
		{Name: "torpedo-boats", Fleet: Ships(slices.Repeat([]int{1}, 10)...)},
		{Name: "carrier", Width: 15, Height: 15, Fleet: carrierFleet()},
		{Name: "mines", Fleet: append(classicFleet(), Class{Role: Mine, Count: 1})},
		{Name: "minefield", Width: 16, Height: 16, Fleet: append(carrierFleet(), Class{Role: Mine, Count: 3}, Class{Role: Minesweeper, Count: 1})},
		{Name: "submarine", Fleet: append(classicFleet(), Class{Role: Submarine, Count: 1})},
		dutchmanRules(fewestFlyingDecks),
		{Name: "milton-bradley", Fleet: hasbro, Spacing: MayTouch, Answers: NameHits, Turns: OneShotEach{}},
		{Name: "salvo", Fleet: hasbro, Spacing: MayTouch, Answers: NameHits, Turns: SalvoPerShip{}},
	} {
		v, err := NewVariant(rules)
		if err != nil {
			panic(err) // a fault in the table above
		}
		variants = append(variants, v)
	}
	return variants
})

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

// Preset returns one of the [Presets] by its name.
func Preset(name string) (*Variant, error) {
	var names []string
	for _, v := range presets() {
		if strings.EqualFold(strings.TrimSpace(name), v.Name()) {
			return v, nil
		}
		names = append(names, v.Name())
	}
	return nil, refuse(ErrArgument, "there is no preset %.40q: use one of %s", name, strings.Join(names, ", "))
}

// MustPreset is [Preset] for a name that is fixed in the program. It panics if
// there is no such preset.
func MustPreset(name string) *Variant { return Must(Preset(name)) }
