package seabattle_test

import (
	"fmt"
	"testing"

	sb "github.com/seabattle/seabattle"
)

// A scene for each house rule.

// hitCount ends the game, giving the first player's hits as its reason.
type hitCount struct{}

func (hitCount) Judge(r sb.Record) sb.Verdict {
	return sb.Verdict{Over: true, Why: fmt.Sprint(r.Hits(sb.First), r.LastVolley().Hits)}
}

var houseScenes = map[string]scene{
	"a pattern leaves out the edge and old shots, earns nothing, and runs out": {
		rules: armed(sb.Ships(3), cross),
		first: "A1-C1",
		script: `
			1 B1 => first fired B1 hit | 1 shoots 1
			1 use cross A1 => first used cross A1; first fired A1 hit; first fired A2 miss | 2 shoots 1
			2 F6 => second fired F6 miss | 1 shoots 1
			1 use cross A1 => refused: cross would reach no cell that is left
			1 use cross G1 => refused: G1 is off the board, which runs from A1 to F6
			1 use cross => refused: the number of cells to use is 1, not 0
			1 use bomb A1 => refused: these rules have no ability bomb
			2 use cross A1 => refused: it is not your turn: first is to shoot
			1 use cross F6 => first used cross F6; first fired F5 miss; first fired E6 miss; first fired F6 miss
				| 2 shoots 1
			2 use cross F6 => second used cross F6; second fired F5 miss; second fired E6 miss | 1 shoots 1
			1 use cross D4 => refused: cross is used up`,
	},
	"a strafe is named by its ends": {
		rules: armed(sb.Ships(2), strafe),
		first: "A1-B1",
		script: `
			1 use strafe A1 B1 => refused: strafe: name the two ends of 3 cells in a row or a column
			1 use strafe A1 C3 => refused: strafe: name the two ends of 3 cells in a row or a column
			1 use strafe C1 A1 => first used strafe C1 A1; first fired C1 miss; first fired B1 hit;
				first fired A1 sunk destroyer; first wins: fleet-sunk | over`,
	},
	"a torpedo stops at a piece or at land, and passes old shots": {
		rules: sb.Rules{Fleet: with(sb.Ships(3), mines(1)), Land: cells("C3 A6"), Abilities: []sb.Ability{torpedo}},
		first: "C1-E1, mine:B5",
		script: `
			1 use torpedo B2 C2 => refused: torpedo: name a cell on the edge, and the next one away from that edge
			1 use torpedo A1 B2 => refused: torpedo: name a cell on the edge, and the next one away from that edge
			1 use torpedo A6 B6 => refused: torpedo would reach no cell that is left
			1 use torpedo A1 B1 => first used torpedo A1 B1; first fired A1 miss; first fired B1 miss;
				first fired C1 hit | 2 shoots 1
			2 use torpedo A3 B3 => second used torpedo A3 B3; second fired A3 miss; second fired B3 miss
				| 1 shoots 1
			1 use torpedo A1 B1 => first used torpedo A1 B1; first fired D1 hit | 2 shoots 1
			2 use torpedo A5 B5 => second used torpedo A5 B5; second fired A5 miss; second fired B5 triggered mine
				| 2 discloses ship`,
	},
	"a sonar hears ships alone, and is lost with its ship": {
		rules: armed(with(sb.Ships(2, 1), mines(1)), sonar),
		first: "A1-B1, F6, mine:A6",
		script: `
			1 use sonar A6 => first used sonar A6; first counted no in A5 B5 A6 B6 | 2 shoots 1
			2 F6 => second fired F6 sunk torpedo boat | 2 shoots 1
			2 use sonar F6 => second used sonar F6; second counted yes in E5 F5 E6 F6 | 1 shoots 1
			1 use sonar A1 => refused: sonar needs a torpedo boat, and none is left`,
	},
	"a pass": {
		rules: armed(sb.Ships(1), pass),
		first: "A1",
		script: `
			1 use pass => first used pass | 2 shoots 1
			2 use pass => second used pass | 1 shoots 1
			1 use pass => refused: pass is used up`,
	},
	"a near miss counts hit decks too, and neither mines nor land": {
		rules: sb.Rules{
			Fleet:     with(sb.Ships(3), sb.Class{Role: sb.Mine, Count: 1, MayTouch: true}),
			Land:      cells("A3"),
			Answering: sb.NearMiss{},
			Turns:     sb.Salvo{Shots: 2},
		},
		first: "A1-C1, mine:B3",
		script: `
			1 B1 A2 => first fired B1 hit; first fired A2 miss; first counted 2 in A1 B1 B2 B3 | 2 shoots 2`,
	},
	"a torpedo under near misses": {
		rules: sb.Rules{
			Width:     4,
			Height:    1,
			Fleet:     sb.Ships(2),
			Answering: sb.NearMiss{},
			Abilities: []sb.Ability{torpedo},
		},
		first: "B1-C1",
		script: `
			1 use torpedo A1 B1 => first used torpedo A1 B1; first fired A1 miss; first counted 1 in B1;
				first fired B1 hit | 2 shoots 1`,
	},
	"a blind salvo tells totals by class, and sinkings in the fleet's order": {
		rules: blind(sb.Ships(2, 1, 1), 3),
		first: "A1-B1, F6, D4",
		script: `
			1 F6 B1 A1 => first fired F6 withheld; first fired B1 withheld; first fired A1 withheld;
				first counted 2 destroyer in A1 B1 F6; first counted 1 torpedo boat in A1 B1 F6;
				first sank destroyer; first sank torpedo boat | 2 shoots 3`,
	},
	"a blind shot that hit earns another, and the last sinking wins": {
		rules: sb.Rules{Fleet: sb.Ships(2), Answering: sb.BlindSalvo{TotalOnly: true}},
		first: "A1-B1",
		script: `
			1 C1 => first fired C1 withheld; first counted 0 in C1 | 2 shoots 1
			2 A1 => second fired A1 withheld; second counted 1 in A1 | 2 shoots 1
			2 B1 => second fired B1 withheld; second counted 1 in B1; second sank destroyer;
				second wins: fleet-sunk | over`,
	},
	"in a blind salvo a special piece answers, and what is owed counts hidden hits": {
		rules: blind(with(sb.Ships(2), mines(2)), 2),
		first: "A1-B1, mine:F6, mine:D6",
		script: `
			1 F6 C3 => first fired F6 triggered mine; first fired C3 withheld; first counted 0 destroyer in C3 F6
				| 1 discloses ship
			1 disclose A1 => first disclosed ship A1 | 2 shoots 2
			2 B1 C3 => second fired B1 withheld; second fired C3 withheld; second counted 1 destroyer in B1 C3
				| 1 shoots 2
			1 D6 C4 => first fired D6 triggered mine; first fired C4 withheld; first counted 0 destroyer in C4 D6
				| 2 shoots 2`,
	},
	"hits that a reading and a sinking prove add up": {
		rules: sb.Rules{
			Fleet:  sb.Ships(2, 1),
			Turns:  sb.Salvo{Shots: 2},
			Ending: hitCount{},
			Answering: wild{Telling: sb.Telling{
				Withhold: true, Ask: []sb.Question{{Cells: cells("A1 D4"), Class: "destroyer"}},
			}},
		},
		first: "A1-B1, D4",
		script: `
			1 A1 D4 => first fired A1 withheld; first fired D4 withheld; first counted 1 destroyer in A1 D4;
				first sank torpedo boat; nobody wins: by-rule 2 2 | over`,
	},
	"a vital cell sinks at once, and the rest still answers hit": {
		rules: sb.Rules{Fleet: with(sb.Ships(1), dart), Answers: sb.SunkOnly},
		first: "F6, dart:A1-C1 B2",
		script: `
			1 A1 => first fired A1 hit | 1 shoots 1
			1 B2 => first fired B2 sunk | 1 shoots 1
			1 B1 => first fired B1 hit | 1 shoots 1
			1 C1 => first fired C1 hit | 1 shoots 1
			1 F6 => first fired F6 sunk; first wins: fleet-sunk | over`,
	},
	"nobody fires at land": {
		rules: sb.Rules{Fleet: sb.Ships(1), Land: cells("B1"), Width: 3, Height: 1, Turns: sb.Salvo{Shots: 3}},
		first: "A1",
		script: `
			1 B1 C1 => refused: B1 is land
			1 C1 A1 => first fired C1 miss; first fired A1 sunk torpedo boat; first wins: fleet-sunk | over`,
	},
	"a second fleet": {
		rules:  sb.Rules{Fleet: sb.Ships(1), SecondFleet: with(sb.Ships(2), submarine), Turns: sb.SalvoPerShip{}},
		first:  "A1",
		second: "A1-B1, submarine:F6",
		script: `
			1 F6 => first fired F6 sunk submarine; second fired-back F6 miss | 2 shoots 1
			2 A1 => second fired A1 sunk torpedo boat; second wins: fleet-sunk | over`,
	},
}

func TestGame_Play_HouseRules(t *testing.T) {
	for name, s := range houseScenes {
		t.Run(name, func(t *testing.T) { checkStoredForms(t, s.play(t)) })
	}
}
