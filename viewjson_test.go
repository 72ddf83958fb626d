package seabattle_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestView_MarshalJSON(t *testing.T) {
	g := scene{
		rules:  sb.Rules{Width: 3, Height: 1, Fleet: sb.Ships(2)},
		first:  "A1-B1",
		second: "B1-C1",
		script: "1 B1 => first fired B1 hit | 1 shoots 1",
	}.play(t)
	testutil.Same(t, "JSON", string(sb.Must(json.Marshal(g.View(sb.First)))), strings.Join(strings.Fields(`{
		"player":"first",
		"rules":{"width":3,"height":1,"scheme":"latin","spacing":"apart","answers":"show-sunk",
			"turns":"again-after-hit",
			"fleet":[{"name":"destroyer","size":2,"count":1}]},
		"turn":{"player":"first","action":"shoot","shots":1,"seq":2},
		"allowed":["A1","C1"],
		"first":{"shipsLeft":1,"board":[{"class":"destroyer","cells":["A1","B1"]}],
			"known":{"A1":{"mark":"intact","class":"destroyer","piece":1},
				"B1":{"mark":"intact","class":"destroyer","piece":1}}},
		"second":{"shipsLeft":1,"known":{"B1":{"mark":"wounded"}}},
		"events":[{"seq":1,"kind":"fired","player":"first","shot":{"at":"B1","result":"hit"}}]}`), ""))
}

func TestView_UnmarshalJSON_RefusesTheImpossible(t *testing.T) {
	good := string(sb.Must(json.Marshal(flownGame(t).View(sb.Second))))
	for _, test := range []struct {
		old, new string
		sentinel error
		words    string
	}{
		{`"at":"A1"`, `"at":"A2"`, sb.ErrContradiction, "event 1"},
		{`"at":"E5"`, `"at":"A1"`, sb.ErrAlreadyShot, "event 3"},
		{`"to":["E5","F6"]`, `"to":["E5"]`, sb.ErrCellCount, "event 2"},
		{`"seq":3`, `"seq":7`, sb.ErrSequence, "event 3"},
		{`"decks":1`, `"decks":2`, sb.ErrContradiction, "turn"},
		{`"cells":["A1","B1","C1"]`, `"cells":["A1"]`, sb.ErrShape, "second board"},
		{`"turn"`, `"trun"`, sb.ErrSyntax, "trun"},
	} {
		view := classicGame().View(sb.First)
		err := json.Unmarshal([]byte(strings.Replace(good, test.old, test.new, 1)), &view)
		testutil.Refused(t, err, test.sentinel, test.words)
		testutil.Same(t, "view", view, classicGame().View(sb.First))
	}
}

func FuzzViewJSON(f *testing.F) {
	addDesignersFiles(f, ".view.json")
	for _, s := range allScenes() {
		if len(s.script) > 150 {
			f.Add(sb.Must(json.Marshal(s.play(f).View(sb.Second))))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var view, again sb.View
		if json.Unmarshal(data, &view) != nil {
			return
		}
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(view)), &again), nil)
		testutil.Same(t, "view", again, view)
		if m, err := view.RandomMove(testutil.Rand(1)); err == nil {
			_ = view.Check(m) // a turn from outside may be impossible; it must not panic
		}
		_, _ = sb.Suppose(view, view.Board(view.Player()))
	})
}

func TestView_MarshalJSON_RefusesWhatCouldNotBeReadBack(t *testing.T) {
	testutil.Long(t)
	// Each of these characters takes six bytes in JSON.
	v := variant(sb.Rules{
		Width: 64, Height: 64, Spacing: sb.MayTouch, Answers: sb.NameHits, Turns: sb.Salvo{Shots: 4000},
		Fleet: sb.Fleet{{Name: strings.Repeat("<", sb.MaxNameBytes), Size: 64, Count: 64}},
	})
	b := sb.Must(sb.RandomBoard(v, testutil.Rand(1)))
	g := sb.Must(sb.NewGame(b, b))
	sb.Must(g.Play(sb.Must(g.View(sb.First).RandomMove(testutil.Rand(1)))))
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(g.View(sb.First))), sb.ErrLimit)
	testutil.Same(t, "the save", sb.Must(sb.Load(bytes.NewReader(saved(g)))), g)

	c := sb.NewChart(v)
	for range 400 {
		everywhere := sb.Question{Cells: g.View(sb.Second).Allowed(), YesNo: true}
		testutil.Refused(t, c.NoteReading(sb.Reading{Question: everywhere, Count: 1}), nil)
	}
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(c)), sb.ErrLimit)
}

func TestView_UnmarshalJSON_WorksWithoutItsHooks(t *testing.T) {
	g := flownGame(t)
	var view sb.View
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(g.View(sb.Second))), &view), nil)
	testutil.Same(t, "allowed", view.Allowed(), g.View(sb.Second).Allowed())
	testutil.Same(t, "it can only stay", sb.Must(view.RandomMove(nil)), g.Turn().Move())
	testutil.Refused(t, view.Check(g.Turn().Move()), nil)
	testutil.Refused(t, view.Check(g.Turn().Move(cell("C3"))), sb.ErrCustomRule, "islands")
	testutil.Refused(t, testutil.ErrorOf(sb.RandomBoard(view.Variant(), nil)), sb.ErrCustomRule)
	testutil.Refused(t, testutil.ErrorOf(sb.NewGame(view.Board(sb.Second), view.Board(sb.Second))), sb.ErrCustomRule)
}

func TestView_UnmarshalJSON_WhatNeedsAMissingHookSaysSo(t *testing.T) {
	v := variant(sb.Rules{
		Placement: islands{cells("E5")},
		Answering: wild{},
		Abilities: []sb.Ability{{Name: "x", Stock: 1, Rule: wild{}}},
	})
	var view sb.View
	g := sb.Must(sb.NewGame(board(v, classicPieces), board(v, classicPieces)))
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(g.View(sb.First))), &view), nil)
	absent := view.Chart().Variant()
	for _, err := range []error{
		sb.NewBoard(absent).Check("", cell("E5")),
		sb.NewBoard(absent).Place("", cell("A1")),
		sb.NewBoard(absent).Fill(nil),
		testutil.ErrorOf(view.Board(sb.First).Positions("cruiser")), testutil.ErrorOf(sb.ParseBoard(absent, "E5")),
		absent.Rules().Placement.CheckPlacement(absent, sb.Piece{}),
		testutil.ErrorOf(sb.RandomBoard(variant(absent.Rules()), nil)),
		testutil.ErrorOf(sb.NewTarget(view.Board(sb.First))),
		testutil.ErrorOf(sb.NewSide(view.Board(sb.First), sb.First)),
		testutil.ErrorOf(view.Preview(view.Turn().Use("x"))), view.Check(view.Turn().Use("x")),
	} {
		testutil.Refused(t, err, sb.ErrCustomRule)
	}
	testutil.Refused(t, view.Check(view.Turn().Move(cell("A1"))), nil)
}

func TestLoadView_BringsTheHooks(t *testing.T) {
	g := flownGame(t)
	data := sb.Must(json.Marshal(g.View(sb.Second)))
	testutil.Refused(t, testutil.ErrorOf(sb.LoadView(bytes.NewReader(data))), sb.ErrCustomRule, "islands")
	view := sb.Must(sb.LoadView(bytes.NewReader(data), g.Variant()))
	testutil.Same(t, "view", view, g.View(sb.Second))
	testutil.Refused(t, view.Check(g.Turn().Move(cell("C3"))), sb.ErrForbidden, "island")
	testutil.Refused(t, sb.NewBoard(view.Variant()).Check("", cells("C3-C5")...), sb.ErrForbidden, "island")
}

func sinkingInABlindSalvo(t *testing.T) *sb.Game {
	return scene{
		rules:  sb.Rules{Fleet: sb.Ships(2, 1), Answering: sb.BlindSalvo{TotalOnly: true}},
		first:  "A1, E6-F6",
		script: "1 A1 => first fired A1 withheld; first counted 1 in A1; first sank torpedo boat | 1 shoots 1",
	}.play(t)
}

func TestView_UnmarshalJSON_RefusesASinkingThatItsOwnBoardDenies(t *testing.T) {
	good := string(sb.Must(json.Marshal(sinkingInABlindSalvo(t).View(sb.Second))))
	swapShips := strings.NewReplacer(
		`"destroyer","cells":["E6","F6"]`, `"destroyer","cells":["A1","B1"]`,
		`"torpedo boat","cells":["A1"]`, `"torpedo boat","cells":["F6"]`,
	)
	err := json.Unmarshal([]byte(swapShips.Replace(good)), new(sb.View))
	testutil.Refused(t, err, sb.ErrContradiction, "event 3")
}
