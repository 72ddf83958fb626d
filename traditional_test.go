package seabattle_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
)

// A scene for each traditional rule and each ruling.

var scenes = map[string]scene{
	"classic turns, a repeated shot, a shot into a halo": {
		rules: sb.Rules{Fleet: sb.Ships(2, 1)},
		first: "A1-B1, F6",
		script: `
			1 A1 => first fired A1 hit | 1 shoots 1
			1 A1 => refused: A1 has already been fired at
			1 F6 => first fired F6 sunk torpedo boat | 1 shoots 1
			1 E5 => first fired E5 miss | 2 shoots 1
			2 C3 => second fired C3 miss | 1 shoots 1
			1 B1 => first fired B1 sunk destroyer; first wins: fleet-sunk | over
			2 A1 => refused: the game is over`,
	},
	"touching ships sink one at a time": {
		rules: sb.Rules{Fleet: sb.Ships(3, 2), Spacing: sb.MayTouch},
		first: "A1-C1, D1-E1",
		script: `
			1 C1 => first fired C1 hit | 1 shoots 1
			1 D1 => first fired D1 hit | 1 shoots 1
			1 E1 => first fired E1 sunk destroyer | 1 shoots 1`,
	},
	"a bent ship sinks apart from the one at its corner": {
		rules: sb.Rules{
			Fleet:   with(sb.Ships(1), sb.Class{Size: 3, Count: 1, Shape: sb.Bent}),
			Spacing: sb.CornersMayTouch,
		},
		first: "A1 B1 B2, C3",
		script: `
			1 B2 => first fired B2 hit | 1 shoots 1
			1 C3 => first fired C3 sunk torpedo boat | 1 shoots 1
			1 A1 => first fired A1 hit | 1 shoots 1
			1 B1 => first fired B1 sunk cruiser; first wins: fleet-sunk | over`,
	},
	"a mine and a minesweeper that may touch hide in a halo": {
		rules: sb.Rules{Fleet: with(sb.Ships(1, 1), sb.Class{
			Role:     sb.Mine,
			Count:    1,
			MayTouch: true,
		}, sb.Class{Role: sb.Minesweeper, Count: 1, MayTouch: true})},
		first: "A1, F6, mine:B1, minesweeper:A2",
		script: `
			1 A1 => first fired A1 sunk torpedo boat | 1 shoots 1
			1 B1 => first fired B1 triggered mine | 1 discloses ship
			1 disclose F6 => first disclosed ship F6 | 2 shoots 1
			2 A2 => second fired A2 triggered minesweeper | 1 shoots 1`,
	},
	"resigning out of turn": {
		rules: sb.Rules{Fleet: sb.Ships(1)},
		first: "A1",
		script: `
			2 resign => first wins: resigned | over`,
	},
	"a forfeit has a reason": {
		rules: sb.Rules{Fleet: sb.Ships(1)},
		first: "A1",
		script: `
			1 forfeit skipped turn => second wins: forfeited skipped turn | over`,
	},
	"one shot each, and named hits": {
		rules: sb.Rules{Fleet: sb.Ships(2), Turns: sb.OneShotEach{}, Answers: sb.NameHits},
		first: "A1-B1",
		script: `
			1 A1 => first fired A1 hit destroyer | 2 shoots 1`,
	},
	"a special piece tells its class under bare answers": {
		rules:  sb.Rules{Fleet: with(sb.Ships(1, 1), submarine), Answers: sb.SunkOnly},
		first:  "A1, C1, submarine:F6",
		second: "A1, C1, submarine:F5",
		script: `
			1 A1 => first fired A1 sunk | 1 shoots 1
			1 F5 => first fired F5 sunk submarine; second fired-back F5 miss | 1 shoots 1`,
	},

	"a salvo is whole, earns nothing, and shrinks": {
		rules: sb.Rules{Width: 4, Height: 1, Fleet: sb.Ships(2), Turns: sb.Salvo{Shots: 3}},
		first: "A1-B1",
		script: `
			1 B1 C1 => refused: the number of cells to shoot is 3, not 2
			1 A1-D1 => refused: the number of cells to shoot is 3, not 4
			1 B1 C1 B1 => refused: B1 is named twice in one salvo
			1 B1 C1 E1 => refused: E1 is off the board, which runs from A1 to D1
			1 D1 C1 B1 => first fired D1 miss; first fired C1 miss; first fired B1 hit | 2 shoots 3
			2 B1-D1 => second fired B1 hit; second fired C1 miss; second fired D1 miss | 1 shoots 1`,
	},
	"a shot for each ship, and mines are no ships": {
		rules: sb.Rules{Fleet: with(sb.Ships(1, 1), mines(1)), Turns: sb.SalvoPerShip{}},
		first: "A1, C1, mine:F6",
		script: `
			1 A1 A2 => first fired A1 sunk torpedo boat; first fired A2 miss | 2 shoots 1
			2 D4 => second fired D4 miss | 1 shoots 2
			1 C1 F6 => first fired C1 sunk torpedo boat; first fired F6 triggered mine; first wins: fleet-sunk
				| over`,
	},

	"a mine costs an undisclosed, unhit ship cell while there is one": {
		rules: sb.Rules{Fleet: with(sb.Ships(3), mines(3), sweeper)},
		first: "A1-C1, mine:A3, mine:C3, mine:E3, minesweeper:A5",
		script: `
			1 A3 => first fired A3 triggered mine | 1 discloses ship
			1 F6 => refused: first must disclose now, not shoot
			2 F6 => refused: it is not your turn: first is to disclose
			1 disclose F6 => refused: F6 cannot be disclosed: you have no ship there
			1 disclose C3 => refused: C3 cannot be disclosed: you have no ship there
			1 disclose A5 => refused: A5 cannot be disclosed: you have no ship there
			1 disclose A1 B1 => refused: the number of cells to disclose is 1, not 2
			1 disclose A1 => first disclosed ship A1 | 2 shoots 1
			2 B1 => second fired B1 hit | 2 shoots 1
			2 F6 => second fired F6 miss | 1 shoots 1
			1 C3 => first fired C3 triggered mine | 1 discloses ship
			1 disclose A1 => refused: A1 is disclosed already
			1 disclose B1 => refused: B1 cannot be disclosed: it has been fired at
			1 disclose C1 => first disclosed ship C1 | 2 shoots 1
			2 F5 => second fired F5 miss | 1 shoots 1
			1 E3 => first fired E3 triggered mine | 2 shoots 1
			2 A1 => second fired A1 hit | 2 shoots 1
			2 C1 => second fired C1 sunk cruiser; second wins: fleet-sunk | over`,
	},
	"a minesweeper costs a live mine, which stays live": {
		rules: sb.Rules{Fleet: with(sb.Ships(1), mines(1), sb.Class{Role: sb.Minesweeper, Count: 2})},
		first: "A1, mine:A3, minesweeper:A5, minesweeper:C5",
		script: `
			1 A5 => first fired A5 triggered minesweeper | 1 discloses mine
			1 disclose A1 => refused: A1 cannot be disclosed: you have no mine there
			1 disclose A3 => first disclosed mine A3 | 2 shoots 1
			2 F6 => second fired F6 miss | 1 shoots 1
			1 C5 => first fired C5 triggered minesweeper | 2 shoots 1
			2 A3 => second fired A3 triggered mine | 2 discloses ship
			2 disclose A1 => second disclosed ship A1 | 1 shoots 1
			1 A3 => first fired A3 triggered mine | 1 discloses ship
			1 disclose A1 => first disclosed ship A1 | 2 shoots 1
			2 A5 => second fired A5 triggered minesweeper | 1 shoots 1`,
	},
	"a missed turn gives the mine's owner two": {
		rules: sb.Rules{Fleet: with(sb.Ships(2), sb.Class{
			Role:     sb.Mine,
			Count:    1,
			Effect:   sb.MissTurn{},
			MayTouch: true,
		})},
		first: "A1-B1, mine:C1",
		script: `
			1 C1 => first fired C1 triggered mine | 2 shoots 1
			2 A1 => second fired A1 hit | 2 shoots 1
			2 F6 => second fired F6 miss; first missed-turn | 2 shoots 1
			2 F5 => second fired F5 miss | 1 shoots 1`,
	},
	"missed turns add up": {
		rules: sb.Rules{
			Fleet: with(sb.Ships(1), sb.Class{Role: sb.Mine, Count: 2, Effect: sb.MissTurn{}}),
			Turns: sb.Salvo{Shots: 2},
		},
		first: "A1, mine:C1, mine:E1",
		script: `
			1 C1 E1 => first fired C1 triggered mine; first fired E1 triggered mine | 2 shoots 2
			2 A6 B6 => second fired A6 miss; second fired B6 miss; first missed-turn | 2 shoots 2
			2 C6 D6 => second fired C6 miss; second fired D6 miss; first missed-turn | 2 shoots 2
			2 E6 F6 => second fired E6 miss; second fired F6 miss | 1 shoots 2`,
	},

	"a dying shot wounds, counts as fired, and keeps the turn": {
		rules:  sb.Rules{Fleet: with(sb.Ships(2), submarine)},
		first:  "C1-D1, submarine:F6",
		second: "A1-B1, submarine:C1",
		script: `
			1 C1 => first fired C1 sunk submarine; second fired-back C1 hit | 1 shoots 1
			1 E5 => first fired E5 miss | 2 shoots 1
			2 C1 => refused: C1 has already been fired at`,
	},
	"a dying shot spends a mine for nothing": {
		rules:  sb.Rules{Fleet: with(sb.Ships(1), mines(1), submarine)},
		first:  "A1, mine:C3, submarine:F6",
		second: "A1, mine:F6, submarine:C3",
		script: `
			1 C3 => first fired C3 sunk submarine; second fired-back C3 triggered mine | 1 shoots 1`,
	},
	"a dying shot at a cell fired at does nothing, and the submarine must be sunk": {
		rules:  sb.Rules{Fleet: with(sb.Ships(1), submarine)},
		first:  "A1, submarine:F6",
		second: "A1, submarine:B2",
		script: `
			1 A1 => first fired A1 sunk torpedo boat | 1 shoots 1
			1 C3 => first fired C3 miss | 2 shoots 1
			2 B2 => second fired B2 miss | 1 shoots 1
			1 B2 => first fired B2 sunk submarine; first wins: fleet-sunk | over`,
	},
	"a dying shot can win": {
		rules:  sb.Rules{Fleet: sb.Fleet{{Role: sb.Submarine, Count: 2}}},
		first:  "submarine:A1, submarine:B1",
		second: "submarine:A1, submarine:C1",
		script: `
			1 F6 => first fired F6 miss | 2 shoots 1
			2 B1 => second fired B1 sunk submarine; first fired-back B1 miss | 2 shoots 1
			2 F6 => second fired F6 miss | 1 shoots 1
			1 A1 => first fired A1 sunk submarine; second fired-back A1 sunk submarine; second wins: fleet-sunk
				| over`,
	},
	"two last submarines on one cell draw": {
		rules: sb.Rules{Fleet: sb.Fleet{submarine}},
		first: "submarine:C3",
		script: `
			1 C3 => first fired C3 sunk submarine; second fired-back C3 sunk submarine; nobody wins: fleet-sunk
				| over`,
	},

	"the Dutchman flies anywhere unfired, or stays even if split": {
		rules: sb.Rules{Fleet: with(sb.Ships(1), dutchman)},
		first: "F6, dutchman:A1 B2 C3",
		script: `
			1 B2 => first fired B2 hit dutchman | 2 flies 2
			1 A1 => refused: it is not your turn: second is to relocate
			2 relocate D1 => refused: the number of cells to relocate is 2, not 1
			2 relocate D1 F1 => refused: D1 F1 are not different cells joined by sides or corners
			2 relocate D1 D1 => refused: D1 D1 are not different cells joined by sides or corners
			2 relocate A1 B2 => refused: B2 has already been fired at
			2 relocate D4 E5 => refused: E5 touches the torpedo boat at F6
			2 relocate F1 G1 => refused: G1 is off the board, which runs from A1 to F6
			2 relocate => second flew dutchman | 1 shoots 1
			1 A1 => first fired A1 hit dutchman | 2 flies 1
			2 relocate B1 => second flew dutchman | 1 shoots 1
			1 B1 => first fired B1 sunk dutchman | 1 shoots 1
			1 C3 => first fired C3 miss | 2 shoots 1`,
	},
	"shots, dying shots, disclosures in order, then one flight a ship": {
		rules:  sb.Rules{Fleet: sb.Fleet{dutchman, mines(1), sweeper, submarine}, Turns: sb.Salvo{Shots: 5}},
		first:  "dutchman:D1-F1, mine:A3, minesweeper:A5, submarine:F6",
		second: "dutchman:A1-C1, mine:A3, minesweeper:A5, submarine:D1",
		script: `
			1 D1 A5 A1 B1 A3 => first fired D1 sunk submarine; first fired A5 triggered minesweeper;
				first fired A1 hit dutchman; first fired B1 hit dutchman; first fired A3 triggered mine;
				second fired-back D1 hit dutchman | 1 discloses mine
			1 disclose A3 => first disclosed mine A3 | 1 discloses ship
			1 disclose E1 => first disclosed ship E1 | 2 flies 1
			2 relocate => second flew dutchman | 1 flies 2
			1 relocate => first flew dutchman | 2 shoots 5`,
	},
}

func TestGame_Play_RulesAndRulings(t *testing.T) {
	for name, s := range scenes {
		t.Run(name, func(t *testing.T) { s.play(t) })
	}
}
