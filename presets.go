package seabattle

import (
	"slices"
	"strings"
	"sync"
)

const (
	classicSide       = 10
	fewestFlyingDecks = 5
	mostFlyingDecks   = 8
)

// preset is a variant that is made when it is first asked for. It skips the checks
// of NewVariant, which copy hooks through JSON: that would link the decoder, and
// with it every reader of text, into a program that only plays. A test holds each
// preset equal to what NewVariant makes of its rules.
type preset struct {
	name  string
	rules func() Rules

	once sync.Once
	made *Variant
}

func (p *preset) variant() *Variant {
	p.once.Do(func() {
		rules := p.rules().withDefaults()
		rules.Name = p.name
		for _, fleet := range []Fleet{rules.Fleet, rules.SecondFleet} {
			for i := range fleet {
				fleet[i] = fleet[i].withDefaults()
			}
		}
		p.made = Must(compileSeats(rules, nil))
	})
	return p.made
}

var classicPreset = preset{name: "classic", rules: func() Rules { return Rules{} }}

var traditionalPresets = []*preset{
	&classicPreset,
	{name: "corners", rules: func() Rules {
		return Rules{Spacing: CornersMayTouch}
	}},
	{name: "bent", rules: func() Rules {
		fleet := classicFleet()
		fleet[0].Shape = Bent
		fleet[1].Shape = Bent
		return Rules{Fleet: fleet}
	}},
	{name: "torpedo-boats", rules: func() Rules {
		return Rules{Fleet: Fleet{{Size: 1, Count: 10}}}
	}},
	{name: "carrier", rules: func() Rules {
		return Rules{Width: 15, Height: 15, Fleet: carrierFleet()}
	}},
	{name: "mines", rules: func() Rules {
		return Rules{Fleet: append(classicFleet(), Class{Role: Mine, Count: 1})}
	}},
	{name: "minefield", rules: func() Rules {
		fleet := append(carrierFleet(), Class{Role: Mine, Count: 3}, Class{Role: Minesweeper, Count: 1})
		return Rules{Width: 16, Height: 16, Fleet: fleet}
	}},
	{name: "submarine", rules: func() Rules {
		return Rules{Fleet: append(classicFleet(), Class{Role: Submarine, Count: 1})}
	}},
	{name: "flying-dutchman", rules: func() Rules { return dutchmanRules(fewestFlyingDecks) }},
	{name: "milton-bradley", rules: func() Rules { return hasbroRules(OneShotEach{}) }},
	{name: "salvo", rules: func() Rules { return hasbroRules(SalvoPerShip{}) }},
}

var housePresets = []*preset{
	{name: "blind-salvo", rules: func() Rules {
		rules := hasbroRules(SalvoPerShip{})
		rules.Answering = BlindSalvo{}
		return rules
	}},
	{name: "near-miss", rules: func() Rules {
		rules := hasbroRules(OneShotEach{})
		rules.Answering = NearMiss{}
		return rules
	}},
	{name: "arsenal", rules: arsenalRules},
	{name: "planes", rules: planesRules},
	{name: "archipelago", rules: archipelagoRules},
	{name: "handicap", rules: func() Rules {
		return Rules{Fleet: Ships(4, 3, 3, 2, 2, 2, 1, 1), SecondFleet: classicFleet()}
	}},
}

func classicFleet() Fleet { return Ships(4, 3, 3, 2, 2, 2, 1, 1, 1, 1) }

func carrierFleet() Fleet { return Ships(5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1) }

func dutchmanRules(decks int) Rules {
	return Rules{Name: "flying-dutchman", Width: 20, Height: 20, Fleet: Fleet{
		{Name: "flying dutchman", Size: decks, Count: 1, Shape: Joined, Moves: true},
	}}
}

func hasbroRules(turns TurnRule) Rules {
	return Rules{Spacing: MayTouch, Answers: NameHits, Turns: turns, Fleet: Fleet{
		{Name: "carrier", Size: 5, Count: 1},
		{Name: "battleship", Size: 4, Count: 1},
		{Name: "cruiser", Size: 3, Count: 1},
		{Name: "submarine", Size: 3, Count: 1},
		{Name: "destroyer", Size: 2, Count: 1},
	}}
}

func arsenalRules() Rules {
	cross := []string{".#.", "###", ".#."}
	square := []string{"###", "###", "###"}
	rules := hasbroRules(OneShotEach{})
	rules.Abilities = []Ability{
		{Name: "cross", Cells: 1, Stock: 2, Needs: "carrier", Rule: Pattern{cross}},
		{Name: "bomb", Cells: 1, Stock: 1, Needs: "battleship", Rule: Pattern{square}},
		{Name: "strafe", Cells: 2, Stock: 2, Needs: "destroyer", Rule: Strafe{Length: 3}},
		{Name: "torpedo", Cells: 2, Stock: 2, Needs: "submarine", Rule: Torpedo{}},
		{Name: "sonar", Cells: 1, Stock: 3, Needs: "submarine", Rule: Scan{Rows: square}},
	}
	return rules
}

func planesRules() Rules {
	outline := drawnCells(
		"..#..",
		"#####",
		"..#..",
		".###.",
	)
	head := outline[0]
	plane := Class{Name: "plane", Count: 3, Outlines: [][]Coord{outline}, Vital: []Coord{head}}
	return Rules{Fleet: Fleet{plane}, Spacing: MayTouch, Answers: SunkOnly, Turns: OneShotEach{}}
}

func archipelagoRules() Rules {
	return Rules{Width: 12, Height: 12, Land: drawnCells(
		"............",
		"........##..",
		"..##.....#..",
		"..#.........",
		"............",
		".....##.....",
		".....##.....",
		"............",
		".........#..",
		".##......##.",
	)}
}

// drawnCells lists the cells that are drawn as #, in reading order.
func drawnCells(rows ...string) (cells []Coord) {
	for row, text := range rows {
		for col, mark := range text {
			if mark == '#' {
				cells = append(cells, Coord{col, row})
			}
		}
	}
	return cells
}

func variantsOf(presets []*preset) []*Variant {
	variants := make([]*Variant, len(presets))
	for i, p := range presets {
		variants[i] = p.variant()
	}
	return variants
}

// Classic is the game of school notebooks: 10×10, ten straight ships that do
// not touch, and another shot after every hit.
func Classic() *Variant { return classicPreset.variant() }

// FlyingDutchman is the game of one moving ship each, of 5 to 8 decks, on 20×20.
func FlyingDutchman(decks int) (*Variant, error) {
	if decks < fewestFlyingDecks || decks > mostFlyingDecks {
		return nil, refuse(ErrRules, "the Flying Dutchman has %d to %d decks, not %d",
			fewestFlyingDecks, mostFlyingDecks, decks)
	}
	return NewVariant(dutchmanRules(decks))
}

// Presets lists the traditional variants, for a menu. Their names are classic,
// corners, bent, torpedo-boats, carrier, mines, minefield, submarine,
// flying-dutchman, milton-bradley and salvo.
func Presets() []*Variant { return variantsOf(traditionalPresets) }

// HousePresets lists the variants with house rules: blind-salvo, near-miss,
// arsenal, planes, archipelago and handicap. A front end that offers them needs
// to show readings, abilities and land, and to place fleets by [Variant.For]. In
// handicap the first player hides two boats fewer, which helps that player.
func HousePresets() []*Variant { return variantsOf(housePresets) }

// Preset returns one of the [Presets] or [HousePresets] by its name.
func Preset(name string) (*Variant, error) {
	if v := findPreset(name); v != nil {
		return v, nil
	}
	var names []string
	for _, p := range slices.Concat(traditionalPresets, housePresets) {
		names = append(names, p.name)
	}
	return nil, refuse(ErrArgument, "there is no preset %.40q: use one of %s", name, strings.Join(names, ", "))
}

// MustPreset is [Preset] for a name that is fixed in the program. It panics if
// there is no such preset.
func MustPreset(name string) *Variant { return Must(Preset(name)) }

func findPreset(name string) *Variant {
	name = strings.TrimSpace(name)
	for _, list := range [][]*preset{traditionalPresets, housePresets} {
		for _, p := range list {
			if strings.EqualFold(name, p.name) {
				return p.variant()
			}
		}
	}
	return nil
}
