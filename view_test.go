package seabattle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestGame_View_WhatEachViewerSees(t *testing.T) {
	g := classicGame()
	for _, move := range []string{"1 A1", "1 B3", "2 A3", "2 A4"} {
		sb.Must(g.Play(scriptedMove(move)))
	}
	first := g.View(sb.First)
	second := g.View(sb.Second)
	spectator := g.View(sb.Nobody)
	testutil.Same(t, "own grid", corner(first.Grid(sb.First)), "!!!!? --??? #-!!?")
	testutil.Same(t, "foreign grid", corner(first.Grid(sb.Second)), "x???? ?-??? ?.???")
	wounded := second.Grid(sb.Second).At(cell("A1"))
	testutil.Same(t, "own wounded ship", wounded, sb.Cell{Mark: sb.Wounded, Class: "battleship", Piece: 1})
	testutil.Same(t, "the spectator's first grid", spectator.Grid(sb.First), second.Grid(sb.First))
	testutil.Same(t, "the spectator's second grid", spectator.Grid(sb.Second), first.Grid(sb.Second))
	testutil.Same(t, "ships left", []int{first.ShipsLeft(sb.First), first.ShipsLeft(sb.Second)}, []int{9, 10})
	allowed := []int{len(first.Allowed()), len(second.Allowed()), len(spectator.Allowed())}
	testutil.Same(t, "allowed", allowed, []int{0, 98, 0})
	testutil.Same(t, "own board", first.Board(sb.First), board(sb.Classic(), classicPieces))
	for _, view := range []sb.View{first, spectator, g.View(7)} {
		if view.Board(sb.Second) != nil || view.Pieces(sb.Second) != nil {
			t.Errorf("%v shows the second board", view)
		}
	}
	testutil.Refused(t, testutil.ErrorOf(first.RandomMove(nil)), sb.ErrNotYourTurn)
	testutil.Refused(t, first.Check(g.Turn().Move(cell("E5"))), sb.ErrNotYourTurn)
}

func TestGame_Reveal_OnlyOnceTheGameIsOver(t *testing.T) {
	g := classicGame()
	testutil.Refused(t, testutil.ErrorOf(g.Reveal(sb.First)), sb.ErrNotOver)
	sb.Must(g.Play(sb.Move{Player: sb.First, Action: sb.Resign}))
	testutil.Same(t, "a plain view", g.View(sb.First).Pieces(sb.Second), nil)

	var shown sb.View
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(sb.Must(g.Reveal(sb.Nobody)))), &shown), nil)
	b := board(sb.Classic(), classicPieces)
	testutil.Same(t, "grids", []sb.Grid{shown.Grid(sb.First), shown.Grid(sb.Second)}, []sb.Grid{b.Grid(), b.Grid()})
}

func flownGame(t *testing.T) *sb.Game {
	return scene{
		rules: sb.Rules{Fleet: sb.Fleet{dutchman}, Placement: islands{cells("C3")}},
		first: "A1-C1",
		script: `
			1 A1 => first fired A1 hit dutchman | 2 flies 2
			2 relocate E5 F6 => second flew dutchman | 1 shoots 1
			1 E5 => first fired E5 hit dutchman | 2 flies 1`,
	}.play(t)
}

func TestView_Events_AFlightIsItsOwnersAlone(t *testing.T) {
	g := flownGame(t)
	testutil.Same(t, "owner", slices.Collect(g.View(sb.Second).Events())[1].Flight.To, cells("E5 F6"))
	pieces := g.View(sb.Second).Pieces(sb.Second)
	testutil.Same(t, "pieces now", pieces, []sb.Piece{{Class: "dutchman", Cells: cells("F6")}})
	testutil.Same(t, "as placed", g.View(sb.Second).Board(sb.Second).Pieces()[0].Cells, cells("A1-C1"))
	for _, p := range []sb.Player{sb.First, sb.Nobody} {
		if text := string(sb.Must(json.Marshal(g.View(p)))); strings.Contains(text, "F6") {
			t.Errorf("%v sees the flight: %s", p, text)
		}
	}
}

// The race detector is the judge of this one, beside the comparison.
func TestView_ConcurrentWithPlay(t *testing.T) {
	s := newScript(variant(sb.MustPreset("minefield").Rules()), 1)
	g := s.play(0)
	var readers sync.WaitGroup
	got := make([]string, len(s.moves))
	for i, m := range s.moves {
		sb.Must(g.Play(m))
		if view := g.View(sb.First); i%40 == 0 {
			readers.Add(1)
			go func() {
				defer readers.Done()
				got[i] = string(sb.Must(json.Marshal(view)))
			}()
		}
	}
	readers.Wait()
	for i := 0; i < len(got); i += 40 {
		testutil.Same(t, "view", got[i], string(sb.Must(json.Marshal(s.play(i+1).View(sb.First)))))
	}
}

func TestView_AbilitiesAndPreview(t *testing.T) {
	g := scene{
		rules: armed(sb.Ships(2, 1), cross, torpedo, sonar),
		first: "A1-B1, F6",
		script: `
			1 use cross F6 => first used cross F6; first fired F5 miss; first fired E6 miss;
				first fired F6 sunk torpedo boat | 2 shoots 1
			2 C3 => second fired C3 miss | 1 shoots 1`,
	}.play(t)
	view := g.View(sb.First).Spectator()
	left := func(p sb.Player) (text string) {
		for _, a := range view.Abilities(p) {
			text += fmt.Sprint(a.Name, a.Stock, " ")
		}
		return text
	}
	testutil.Same(t, "the first player's", left(sb.First), "cross1 torpedo9 sonar3 ")
	testutil.Same(t, "the second player's", left(sb.Second), "cross2 torpedo9 ")
	testutil.Same(t, "a spectator's", left(sb.Nobody), "")
	testutil.Same(t, "spectator", view, g.View(sb.Nobody))
	crossPlan := sb.Must(view.Preview(g.Turn().Use("cross", cell("E5"))))
	testutil.Same(t, "cross", crossPlan, sb.Plan{Fire: cells("E4 D5 E5")})
	torpedoPlan := sb.Must(view.Preview(g.Turn().Use("torpedo", cells("F6 E6")...)))
	testutil.Same(t, "torpedo", torpedoPlan, sb.Plan{Fire: cells("D6-A6"), UntilHit: true})
	sonarPlan := sb.Must(view.Preview(g.Turn().Use("sonar", cell("A1"))))
	testutil.Same(t, "sonar", sonarPlan, sb.Plan{Ask: []sb.Question{{Cells: cells("A1 B1 A2 B2"), YesNo: true}}})
	testutil.Refused(t, testutil.ErrorOf(view.Preview(g.Turn().Use("cross", cell("F6")))), sb.ErrAim)
	testutil.Refused(t, testutil.ErrorOf(view.Preview(g.Turn().Use("bomb", cell("F6")))), sb.ErrNoAbility)
	testutil.Refused(t, testutil.ErrorOf(view.Preview(g.Turn().Move(cell("A1")))), sb.ErrArgument)
}

func TestView_Grid_HouseMarks(t *testing.T) {
	g := scene{
		rules: sb.Rules{Fleet: with(sb.Ships(1), dart), Land: cells("E1"), Answering: sb.NearMiss{}},
		first: "F6, dart:A1-C1 B2",
		script: `
			1 B2 => first fired B2 sunk dart | 1 shoots 1
			1 A1 => first fired A1 hit | 1 shoots 1
			1 D1 => first fired D1 miss; first counted 1 in C1 C2 D2 E2 | 2 shoots 1`,
	}.play(t)
	for _, p := range []sb.Player{sb.First, sb.Second} {
		grid := g.View(p).Grid(sb.Second)
		testutil.Same(t, "marks", corner(grid), "#dd.L -#--- ---??")
		testutil.Same(t, "the miss", grid.At(cell("D1")), sb.Cell{Mark: sb.Missed, Counted: true, Count: 1})
		testutil.Same(t, "vital", []bool{grid.At(cell("B2")).Vital, grid.At(cell("A1")).Vital}, []bool{true, false})
	}
}

func TestView_Grid_NamedHitsDoNotShowTheUnhitDecksOfAVitalShip(t *testing.T) {
	g := scene{
		rules:  sb.Rules{Fleet: with(sb.Ships(1), dart), Spacing: sb.MayTouch, Answers: sb.NameHits},
		first:  "F6, dart:A1-C1 B2",
		script: "1 B2 => first fired B2 sunk dart | 1 shoots 1",
	}.play(t)
	testutil.Same(t, "marks", corner(g.View(sb.First).Grid(sb.Second)), "????? ?#??? ?????")
}

func TestView_Grid_NamedHitsDoNotShowWhichWithheldShotHit(t *testing.T) {
	g := scene{
		rules: sb.Rules{
			Fleet:     sb.Ships(2, 1),
			Spacing:   sb.MayTouch,
			Answers:   sb.NameHits,
			Turns:     sb.Salvo{Shots: 2},
			Answering: sb.BlindSalvo{TotalOnly: true},
			Abilities: []sb.Ability{torpedo, pass},
		},
		first: "A1-B1, F6",
		script: `
			1 B1 A2 => first fired B1 withheld; first fired A2 withheld; first counted 1 in B1 A2 | 2 shoots 2
			2 use pass => second used pass | 1 shoots 2
			1 use torpedo A1 B1 => first used torpedo A1 B1; first fired A1 sunk destroyer | 2 shoots 2`,
	}.play(t)
	grid := g.View(sb.First).Grid(sb.Second)
	testutil.Same(t, "the shot that hit", grid.At(cell("B1")), sb.Cell{Mark: sb.AnswerWithheld})
	testutil.Same(t, "the shot that missed", grid.At(cell("A2")), sb.Cell{Mark: sb.AnswerWithheld})
}

func TestView_Grid_NamedHitsDoNotShowWhichOfTwoAlikeShipsSank(t *testing.T) {
	g := scene{
		rules: sb.Rules{Fleet: sb.Ships(2, 2), Spacing: sb.MayTouch, Answers: sb.NameHits},
		first: "A1-B1, C1-D1",
		script: `
			1 A1 => first fired A1 hit destroyer | 1 shoots 1
			1 C1 => first fired C1 hit destroyer | 1 shoots 1
			1 B1 => first fired B1 sunk destroyer | 1 shoots 1`,
	}.play(t)
	testutil.Same(t, "marks", corner(g.View(sb.First).Grid(sb.Second)), "x#x?? ????? ?????")
}

func TestView_Grid_ADisclosedDeckMayBeOfABentWreck(t *testing.T) {
	hook := sb.Class{Name: "hook", Count: 1, Outlines: [][]sb.Coord{cells("A1 B1 A2")}, Vital: cells("A1")}
	g := scene{
		rules: sb.Rules{Fleet: with(sb.Ships(1), hook, mines(1)), Answers: sb.NameSunk, Turns: sb.OneShotEach{}},
		first: "F6, hook:C3 D3 C4, mine:A6",
		script: `
			1 C3 => first fired C3 sunk hook | 2 shoots 1
			2 A6 => second fired A6 triggered mine | 2 discloses ship
			2 disclose D3 => second disclosed ship D3 | 1 shoots 1`,
	}.play(t)
	testutil.Same(t, "the deck at its corner", g.View(sb.First).Chart().At(cell("C4")).Mark, sb.Unknown)
}
