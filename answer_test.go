package seabattle_test

import (
	"encoding/json"
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestFlight_EvenAStayVoidsWhatWasDisclosed(t *testing.T) {
	g := scenes["shots, dying shots, disclosures in order, then one flight a ship"].play(t)
	before := sb.Must(g.At(g.MoveCount() - 1)).View(sb.Second).Chart()
	testutil.Same(t, "before", before.At(cell("E1")), sb.Cell{Mark: sb.Intact, Disclosed: true})
	after := g.View(sb.Second).Chart()
	testutil.Same(t, "after", after.At(cell("E1")), sb.Cell{})
	testutil.Same(t, "the mine stands", after.At(cell("A3")), sb.Cell{Mark: sb.Intact, Role: sb.Mine, Disclosed: true})
}

func TestFlight_TheWreckIsTheLastDeck(t *testing.T) {
	g := scenes["the Dutchman flies anywhere unfired, or stays even if split"].play(t)
	var wrecks [][]sb.Coord
	for e := range g.Events() {
		if e.Shot.Wreck != nil {
			wrecks = append(wrecks, e.Shot.Wreck)
		}
	}
	testutil.Same(t, "wrecks", wrecks, [][]sb.Coord{cells("B1")})
}

func TestAnswers_WhatEachKindTells(t *testing.T) {
	for answers, want := range map[sb.Answers][]sb.Shot{
		sb.ShowSunk: {
			{At: cell("B1"), Result: sb.Hit},
			{At: cell("A1"), Result: sb.Sunk, Class: "destroyer", Wreck: cells("A1 B1")},
		},
		sb.NameSunk: {{At: cell("B1"), Result: sb.Hit}, {At: cell("A1"), Result: sb.Sunk, Class: "destroyer"}},
		sb.NameHits: {
			{At: cell("B1"), Result: sb.Hit, Class: "destroyer"},
			{At: cell("A1"), Result: sb.Sunk, Class: "destroyer"},
		},
		sb.SunkOnly: {{At: cell("B1"), Result: sb.Hit}, {At: cell("A1"), Result: sb.Sunk}},
	} {
		b := board(variant(sb.Rules{Fleet: sb.Ships(2), Answers: answers, Turns: sb.Salvo{Shots: 2}}), "A1-B1")
		g := sb.Must(sb.NewGame(b, b))
		report := sb.Must(g.Fire(sb.First, cells("B1 A1")...))
		testutil.Same(t, answers.String(), slices.Collect(report.Shots()), want)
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

func TestFlight_IsRefusedForASunkShip(t *testing.T) {
	g := scenes["the Dutchman flies anywhere unfired, or stays even if split"].play(t)
	flight := sb.Event{Kind: sb.Flew, Flight: sb.Flight{Class: "dutchman"}}
	testutil.Refused(t, g.View(sb.First).Chart().NoteEvent(flight), sb.ErrContradiction)
}
