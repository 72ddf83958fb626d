package seabattle_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

var (
	square3 = []string{"###", "###", "###"}
	cross   = sb.Ability{Name: "cross", Cells: 1, Stock: 2, Rule: sb.Pattern{Rows: []string{".#.", "###", ".#."}}}
	strafe  = sb.Ability{Name: "strafe", Cells: 2, Stock: 1, Rule: sb.Strafe{Length: 3}}
	torpedo = sb.Ability{Name: "torpedo", Cells: 2, Stock: 9, Rule: sb.Torpedo{}}
	sonar   = sb.Ability{Name: "sonar", Cells: 1, Stock: 3, Needs: "torpedo boat", Rule: sb.Scan{Rows: square3}}
	pass    = sb.Ability{Name: "pass", Stock: 1, Rule: sb.Pass{}}
	// dart is a T whose stem ends in the vital cell.
	dart = sb.Class{Name: "dart", Count: 1, Outlines: [][]sb.Coord{cells("A1-C1 B2")}, Vital: cells("B2")}
)

func armed(fleet sb.Fleet, abilities ...sb.Ability) sb.Rules {
	return sb.Rules{Fleet: fleet, Abilities: abilities}
}

func blind(fleet sb.Fleet, shots int) sb.Rules {
	return sb.Rules{Fleet: fleet, Turns: sb.Salvo{Shots: shots}, Answering: sb.BlindSalvo{}}
}

// hitCount ends the game, giving the first player's hits as its reason.
type hitCount struct{}

func (hitCount) Judge(r sb.Record) sb.Verdict {
	return sb.Verdict{Over: true, Why: fmt.Sprint(r.Hits(sb.First), r.LastVolley().Hits)}
}

var houseScenes = map[string]scene{
	"a pattern leaves out the edge and old shots, earns nothing, and runs out": {armed(sb.Ships(3), cross), "A1-C1", "", `
		1 B1 => first fired B1 hit | 1 shoots 1
		1 use cross A1 => first used cross A1; first fired A1 hit; first fired A2 miss | 2 shoots 1
		2 F6 => second fired F6 miss | 1 shoots 1
		1 use cross A1 => refused: cross would reach no cell that is left
		1 use cross G1 => refused: G1 is off the board, which runs from A1 to F6
		1 use cross => refused: the number of cells to use is 1, not 0
		1 use bomb A1 => refused: these rules have no ability bomb
		2 use cross A1 => refused: it is not your turn: first is to shoot
		1 use cross F6 => first used cross F6; first fired F5 miss; first fired E6 miss; first fired F6 miss | 2 shoots 1
		2 use cross F6 => second used cross F6; second fired F5 miss; second fired E6 miss | 1 shoots 1
		1 use cross D4 => refused: cross is used up`},
	"a strafe is named by its ends": {armed(sb.Ships(2), strafe), "A1-B1", "", `
		1 use strafe A1 B1 => refused: strafe: name the two ends of 3 cells in a row or a column
		1 use strafe A1 C3 => refused: strafe: name the two ends of 3 cells in a row or a column
		1 use strafe C1 A1 => first used strafe C1 A1; first fired C1 miss; first fired B1 hit; first fired A1 sunk destroyer; first wins: fleet-sunk | over`},
	"a torpedo stops at a piece or at land, and passes old shots": {
		sb.Rules{Fleet: with(sb.Ships(3), mines(1)), Land: cells("C3 A6"), Abilities: []sb.Ability{torpedo}}, "C1-E1, mine:B5", "", `
		1 use torpedo B2 C2 => refused: torpedo: name a cell on the edge, and the next one away from that edge
		1 use torpedo A1 B2 => refused: torpedo: name a cell on the edge, and the next one away from that edge
		1 use torpedo A6 B6 => refused: torpedo would reach no cell that is left
		1 use torpedo A1 B1 => first used torpedo A1 B1; first fired A1 miss; first fired B1 miss; first fired C1 hit | 2 shoots 1
		2 use torpedo A3 B3 => second used torpedo A3 B3; second fired A3 miss; second fired B3 miss | 1 shoots 1
		1 use torpedo A1 B1 => first used torpedo A1 B1; first fired D1 hit | 2 shoots 1
		2 use torpedo A5 B5 => second used torpedo A5 B5; second fired A5 miss; second fired B5 triggered mine | 2 discloses ship`},
	"a sonar hears ships alone, and is lost with its ship": {armed(with(sb.Ships(2, 1), mines(1)), sonar), "A1-B1, F6, mine:A6", "", `
		1 use sonar A6 => first used sonar A6; first counted no in A5 B5 A6 B6 | 2 shoots 1
		2 F6 => second fired F6 sunk torpedo boat | 2 shoots 1
		2 use sonar F6 => second used sonar F6; second counted yes in E5 F5 E6 F6 | 1 shoots 1
		1 use sonar A1 => refused: sonar needs a torpedo boat, and none is left`},
	"a pass": {armed(sb.Ships(1), pass), "A1", "", `
		1 use pass => first used pass | 2 shoots 1
		2 use pass => second used pass | 1 shoots 1
		1 use pass => refused: pass is used up`},
	"a near miss counts hit decks too, and neither mines nor land": {
		sb.Rules{Fleet: with(sb.Ships(3), sb.Class{Role: sb.Mine, Count: 1, MayTouch: true}), Land: cells("A3"), Answering: sb.NearMiss{}, Turns: sb.Salvo{Shots: 2}},
		"A1-C1, mine:B3", "", `
		1 B1 A2 => first fired B1 hit; first fired A2 miss; first counted 2 in A1 B1 B2 B3 | 2 shoots 2`},
	"a torpedo under near misses": {sb.Rules{Width: 4, Height: 1, Fleet: sb.Ships(2), Answering: sb.NearMiss{}, Abilities: []sb.Ability{torpedo}}, "B1-C1", "", `
		1 use torpedo A1 B1 => first used torpedo A1 B1; first fired A1 miss; first counted 1 in B1; first fired B1 hit | 2 shoots 1`},
	"a blind salvo tells totals by class, and sinkings in the fleet's order": {blind(sb.Ships(2, 1, 1), 3), "A1-B1, F6, D4", "", `
		1 F6 B1 A1 => first fired F6 withheld; first fired B1 withheld; first fired A1 withheld; ` +
		`first counted 2 destroyer in A1 B1 F6; first counted 1 torpedo boat in A1 B1 F6; first sank destroyer; first sank torpedo boat | 2 shoots 3`},
	"a blind shot that hit earns another, and the last sinking wins": {sb.Rules{Fleet: sb.Ships(2), Answering: sb.BlindSalvo{TotalOnly: true}}, "A1-B1", "", `
		1 C1 => first fired C1 withheld; first counted 0 in C1 | 2 shoots 1
		2 A1 => second fired A1 withheld; second counted 1 in A1 | 2 shoots 1
		2 B1 => second fired B1 withheld; second counted 1 in B1; second sank destroyer; second wins: fleet-sunk | over`},
	"in a blind salvo a special piece answers, and what is owed counts hidden hits": {blind(with(sb.Ships(2), mines(2)), 2), "A1-B1, mine:F6, mine:D6", "", `
		1 F6 C3 => first fired F6 triggered mine; first fired C3 withheld; first counted 0 destroyer in C3 F6 | 1 discloses ship
		1 disclose A1 => first disclosed ship A1 | 2 shoots 2
		2 B1 C3 => second fired B1 withheld; second fired C3 withheld; second counted 1 destroyer in B1 C3 | 1 shoots 2
		1 D6 C4 => first fired D6 triggered mine; first fired C4 withheld; first counted 0 destroyer in C4 D6 | 2 shoots 2`},
	"hits that a reading and a sinking prove add up": {
		sb.Rules{Fleet: sb.Ships(2, 1), Turns: sb.Salvo{Shots: 2}, Ending: hitCount{}, Answering: wild{Telling: sb.Telling{
			Withhold: true, Ask: []sb.Question{{Cells: cells("A1 D4"), Class: "destroyer"}},
		}}}, "A1-B1, D4", "", `
		1 A1 D4 => first fired A1 withheld; first fired D4 withheld; first counted 1 destroyer in A1 D4; first sank torpedo boat; nobody wins: by-rule 2 2 | over`},
	"a vital cell sinks at once, and the rest still answers hit": {sb.Rules{Fleet: with(sb.Ships(1), dart), Answers: sb.SunkOnly}, "F6, dart:A1-C1 B2", "", `
		1 A1 => first fired A1 hit | 1 shoots 1
		1 B2 => first fired B2 sunk | 1 shoots 1
		1 B1 => first fired B1 hit | 1 shoots 1
		1 C1 => first fired C1 hit | 1 shoots 1
		1 F6 => first fired F6 sunk; first wins: fleet-sunk | over`},
	"nobody fires at land": {sb.Rules{Fleet: sb.Ships(1), Land: cells("B1"), Width: 3, Height: 1, Turns: sb.Salvo{Shots: 3}}, "A1", "", `
		1 B1 C1 => refused: B1 is land
		1 C1 A1 => first fired C1 miss; first fired A1 sunk torpedo boat; first wins: fleet-sunk | over`},
	"a second fleet": {sb.Rules{Fleet: sb.Ships(1), SecondFleet: with(sb.Ships(2), submarine), Turns: sb.SalvoPerShip{}}, "A1", "A1-B1, submarine:F6", `
		1 F6 => first fired F6 sunk submarine; second fired-back F6 miss | 2 shoots 1
		2 A1 => second fired A1 sunk torpedo boat; second wins: fleet-sunk | over`},
}

func TestGame_Play_HouseRules(t *testing.T) {
	for name, s := range houseScenes {
		t.Run(name, func(t *testing.T) { checkStoredForms(t, s.play(t)) })
	}
}

func TestBlindSalvo_TellsNothingOfWhichShotHit(t *testing.T) {
	v := variant(blind(sb.Ships(2, 1, 1), 3))
	var said []string
	for _, pieces := range []string{"A1-B1, F6, D4", "F6-G6, A1, D4", "C3-C4, F6, J1"} {
		g := sb.Must(sb.NewGame(board(v, "A1-B1, F6, D4"), board(v, pieces)))
		sb.Must(g.Fire(sb.First, cells("A1 C3 F6")...))
		said = append(said, string(sb.Must(json.Marshal(g.View(sb.First)))))
	}
	testutil.Same(t, "views", slices.Compact(said), said[:1])
}

func TestNewVariant_RefusesHouseRulesThatCannotWork(t *testing.T) {
	changed := func(a sb.Ability, change func(*sb.Ability)) sb.Rules {
		change(&a)
		return armed(nil, a)
	}
	vital := func(outline, cell string) sb.Rules {
		return sb.Rules{Fleet: sb.Fleet{{Count: 1, Outlines: [][]sb.Coord{cells(outline)}, Vital: cells(cell)}}}
	}
	for want, rules := range map[string]sb.Rules{
		"Land[0]: K1 is off":                        {Land: cells("K1")},
		"Land: the land leaves no water":            {Width: 1, Height: 1, Fleet: sb.Ships(1), Land: cells("A1 A1")},
		"SecondFleet: there is no ship":             {SecondFleet: sb.Fleet{mines(1)}},
		"SecondFleet[0].Size: \"11-deck":            {SecondFleet: sb.Ships(11)},
		"Fleet[0].Vital: a placed piece would not":  vital("A1-C1", "A1"),
		"Fleet[0].Vital[0]: D1 is not a cell":       vital("A1-C1", "D1"),
		"Fleet[0].Vital: give one vital cell":       {Fleet: sb.Fleet{{Size: 3, Count: 1, Vital: cells("B1")}}},
		"Fleet[0].Vital: only a ship that keeps":    {Fleet: sb.Fleet{{Count: 1, Moves: true, Outlines: dart.Outlines, Vital: dart.Vital}}},
		"Abilities[1].Name: two abilities":          armed(nil, pass, pass),
		"Abilities[0].Name: the name is blank":      changed(pass, func(a *sb.Ability) { a.Name = " " }),
		"Abilities[0].Stock: an ability needs":      changed(pass, func(a *sb.Ability) { a.Stock = 0 }),
		"Abilities[0].Cells: a player cannot":       changed(pass, func(a *sb.Ability) { a.Cells = -1 }),
		"Abilities[0].Needs: no fleet has":          changed(pass, func(a *sb.Ability) { a.Needs = "yacht" }),
		"Abilities[0].Rule: an ability needs a":     changed(pass, func(a *sb.Ability) { a.Rule = nil }),
		"\"torpedo\", Cells must be 2":              changed(torpedo, func(a *sb.Ability) { a.Cells = 1 }),
		"is from 2 to 10 cells long, not 0":         changed(strafe, func(a *sb.Ability) { a.Rule = sb.Strafe{} }),
		"is from 2 to 10 cells long, not 11":        changed(strafe, func(a *sb.Ability) { a.Rule = sb.Strafe{Length: 11} }),
		"a figure of 2×1 has no middle":             changed(cross, func(a *sb.Ability) { a.Rule = sb.Pattern{Rows: []string{"##"}} }),
		"row 2 of the figure":                       changed(cross, func(a *sb.Ability) { a.Rule = sb.Scan{Rows: []string{"#", "x", "#"}} }),
		"the figure has no #":                       changed(cross, func(a *sb.Ability) { a.Rule = sb.Pattern{} }),
		"\"sunk-only\" do not tell which ship sank": {Answers: sb.SunkOnly, Abilities: []sb.Ability{sonar}},
	} {
		testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(rules)), sb.ErrRules, want)
	}
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(changed(pass, func(a *sb.Ability) { a.Stock = sb.MaxStock + 1 }))), sb.ErrLimit, "Stock")
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(vital("A1-C1", "B1"))), nil)
}

func TestLoadVariant_NamesEveryHouseRule(t *testing.T) {
	got := sb.Must(sb.LoadVariant(strings.NewReader(`{
		"land": ["E5"], "answering": {"name": "blind-salvo", "params": {"totalOnly": true}},
		"fleet": [{"size": 1, "count": 1}],
		"secondFleet": [{"name": "dart", "count": 1, "outlines": [["B2", "C2", "D2", "C3"]], "vital": ["C3"]}],
		"abilities": [
			{"name": "cross", "cells": 1, "stock": 2, "rule": {"name": "pattern", "params": {"rows": [".#.", "###", ".#."]}}},
			{"name": "strafe", "cells": 2, "stock": 1, "rule": {"name": "strafe", "params": {"length": 3}}},
			{"name": "torpedo", "cells": 2, "stock": 9, "rule": "torpedo"},
			{"name": "sonar", "cells": 1, "stock": 3, "needs": "torpedo boat", "rule": {"name": "scan", "params": {"rows": ["###", "###", "###"]}}},
			{"name": "pass", "stock": 1, "rule": "pass"}]}`)))
	testutil.Same(t, "variant", got, variant(sb.Rules{
		Land: cells("E5"), Answering: sb.BlindSalvo{TotalOnly: true}, Fleet: sb.Ships(1), SecondFleet: sb.Fleet{dart},
		Abilities: []sb.Ability{cross, strafe, torpedo, sonar, pass},
	}))
	testutil.Same(t, "near miss", sb.Must(sb.LoadVariant(strings.NewReader(`{"answering": "near-miss"}`))), variant(sb.Rules{Answering: sb.NearMiss{}}))
}

// allScenes is the scenes of traditional and of house rules, to seed the fuzzers.
func allScenes() []scene {
	return slices.AppendSeq(slices.Collect(maps.Values(scenes)), maps.Values(houseScenes))
}
