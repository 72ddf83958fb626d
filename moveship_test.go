package seabattle_test

import (
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

var (
	sail  = sb.Ability{Name: "sail", Stock: 3, Rule: sb.MoveShip{}}
	probe = sb.Ability{Name: "sonar", Cells: 1, Stock: 3, Rule: sb.Scan{Rows: []string{"#"}}}
)

func TestMoveShip(t *testing.T) {
	rules := sb.Rules{
		Fleet:     append(sb.Ships(2, 2, 1, 1), sb.Class{Role: sb.Mine, Count: 1}),
		Abilities: []sb.Ability{sail},
	}
	playScenes(t, map[string]scene{
		"only an untouched ship moves, to a legal place": {
			rules: rules, first: "A1-B1, A3-B3, F1, F6, mine:A6", script: `
			1 A1 => first fired A1 hit | 1 shoots 1
			1 F1 => first fired F1 sunk torpedo boat | 1 shoots 1
			1 D4 => first fired D4 miss | 2 shoots 1
			2 A6 => second fired A6 triggered mine | 2 discloses ship
			2 disclose F6 => second disclosed ship F6 | 1 shoots 1
			1 D6 => first fired D6 miss | 2 shoots 1
			2 use sail => second used sail | 2 flies 0
			2 relocate B1 D2 D3 => refused: the destroyer at B1 cannot move: it has been hit or disclosed
			2 relocate F6 F4 => refused: the torpedo boat at F6 cannot move: it has been hit or disclosed
			2 relocate A6 C6 => refused: you have no ship at A6
			2 relocate A3 D3 D4 => refused: D4 has already been fired at
			2 relocate A3 E2 E3 => refused: E2 touches the torpedo boat at F1
			2 relocate A3 C3 => refused: C3: a destroyer has size 2, not 1
			2 relocate A3 B3 C4 => refused: B3 C4 is not a shape that a destroyer may take (straight)
			2 relocate A3 B3 B4 => second flew | 1 shoots 1
			1 A3 => first fired A3 miss | 2 shoots 1
			2 use sail => second used sail | 2 flies 0
			2 relocate => second flew | 1 shoots 1
			1 B4 => first fired B4 hit | 1 shoots 1`},
	})
}

func TestMoveShip_RefusesAShipThatHasLostADeck(t *testing.T) {
	rules := sb.Rules{Fleet: sb.Fleet{dutchman}, Abilities: []sb.Ability{sail}, Turns: sb.OneShotEach{}}
	scene{rules: rules, first: "A1-C1", script: `
		1 A1 => first fired A1 hit dutchman | 2 flies 2
		2 relocate => second flew dutchman | 2 shoots 1
		2 use sail => second used sail | 2 flies 0
		2 relocate B1 A3-C3 => refused: the dutchman at B1 cannot move: it has been hit or disclosed`}.play(t)
}

func TestMoveShip_AsksThePlacementRule(t *testing.T) {
	rules := sb.Rules{Fleet: sb.Ships(1), Abilities: []sb.Ability{sail}, Placement: islands{cells("D4")}}
	g := scene{rules: rules, first: "A1", script: `
		1 use sail => first used sail | 1 flies 0`}.play(t)
	_, err := g.Play(g.Turn().MoveShip(cell("A1"), cell("D4")))
	testutil.Refused(t, err, sb.ErrForbidden)
}

// aboutToSail is a game in which the second player may move the ship at A1-B1, which the sonar has found.
func aboutToSail(t *testing.T) *sb.Game {
	rules := sb.Rules{Width: 4, Height: 2, Fleet: sb.Ships(2, 1), Abilities: []sb.Ability{sail, probe}}
	return scene{rules: rules, first: "A1-B1, D2", script: `
		1 D2 => first fired D2 sunk torpedo boat | 1 shoots 1
		1 use sonar A1 => first used sonar A1; first counted yes in A1 | 2 shoots 1
		2 use sail => second used sail | 2 flies 0`}.play(t)
}

func TestMoveShip_TellsTheOtherPlayerNothing(t *testing.T) {
	moved, stayed := aboutToSail(t), aboutToSail(t)
	found := sb.MustParseCoord("A1")
	testutil.Same(t, "mark before", moved.View(sb.First).Chart().At(found).Mark, sb.Intact)
	sb.Must(moved.Play(moved.Turn().MoveShip(sb.MustParseCoord("B1"), cells("A2 B2")...)))
	sb.Must(stayed.Play(stayed.Turn().Move()))

	testutil.Same(t, "the enemy's view", moved.View(sb.First), stayed.View(sb.First))
	testutil.Same(t, "mark after", moved.View(sb.First).Chart().At(found).Mark, sb.Unknown)
	events := slices.Collect(moved.View(sb.Second).Events())
	testutil.Same(t, "own flight", events[len(events)-1].Flight, sb.Flight{From: &found, To: cells("A2 B2")})
}

func TestView_Destinations(t *testing.T) {
	view := aboutToSail(t).View(sb.Second)
	testutil.Same(t, "ships that may move", view.Allowed(), cells("A1 B1"))
	got := slices.Collect(view.Destinations(sb.MustParseCoord("B1")))
	testutil.Same(t, "places", got, [][]sb.Coord{cells("A1 B1"), cells("A2 B2"), cells("A1 A2"), cells("B1 B2")})
	testutil.Same(t, "places of a wreck", len(slices.Collect(view.Destinations(sb.MustParseCoord("D2")))), 0)
}
