package seabattle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/slow"
	"github.com/seabattle/seabattle/seabattletest"
)

// TestGamesAgreeWithTheSlowReferee is a state machine over mixtures of all the traditional rules.
func TestGamesAgreeWithTheSlowReferee(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := seabattletest.Variants().Draw(t, "variant")
		first, second := seabattletest.Boards(v).Draw(t, "first"), seabattletest.Boards(v).Draw(t, "second")
		if rapid.IntRange(0, 3).Draw(t, "mirrored") == 0 {
			second = first // submarines on the same cell of both boards
		}
		g, referee := must(sb.NewGame(first, second)), slow.NewGame(first, second)
		rng := seededRand(rapid.Uint64().Draw(t, "seed"))
		var history []sb.Event
		play := func(t *rapid.T, m sb.Move) {
			before := g.Clone()
			want, legal := referee.Play(m)
			report, err := g.Play(m)
			if legal != (err == nil) || legal == g.Equal(before) {
				t.Fatalf("%q: error %v and changed: %t, but legal: %t", m, err, !g.Equal(before), legal)
			}
			same(t, "events", slices.Collect(report.Events()), want)
			same(t, "turn", g.Turn(), referee.Turn)
			if outcome, over := g.Outcome(); over != (referee.Outcome != nil) || over && outcome != *referee.Outcome {
				t.Fatalf("outcome %v, want %v", outcome, referee.Outcome)
			}
			history = append(history, want...)
		}
		legal := func(t *rapid.T) {
			if m, err := g.View(g.Turn().Player).RandomMove(rng); err == nil {
				play(t, m)
			}
		}
		anyCell := rapid.Custom(func(t *rapid.T) sb.Coord {
			return sb.Coord{Col: rapid.IntRange(-1, v.Width()).Draw(t, "col"), Row: rapid.IntRange(-1, v.Height()).Draw(t, "row")}
		})
		t.Repeat(map[string]func(*rapid.T){
			"legal": legal,
			"any cells": func(t *rapid.T) {
				n := g.Turn().CellCount()
				play(t, g.Turn().Move(rapid.SliceOfN(anyCell, max(n-1, 0), n+1).Draw(t, "cells")...))
			},
			"anything": func(t *rapid.T) {
				play(t, sb.Move{
					Player: sb.Player(rapid.IntRange(-1, 3).Draw(t, "player")), Action: sb.Action(rapid.IntRange(0, 7).Draw(t, "action")),
					Cells: rapid.SliceOfN(anyCell, 0, 3).Draw(t, "cells"), Seq: rapid.SampledFrom([]int{0, 1, g.Turn().Seq}).Draw(t, "seq"),
				})
			},
		})
		for g.Turn().Player != sb.Nobody {
			legal(t)
		}
		play(t, sb.Move{Player: sb.First, Action: sb.Resign})
		same(t, "history", slices.Collect(g.Events()), history)
	})
}

func TestBadMovesChangeNothing(t *testing.T) {
	g := classicGame()
	must(g.Fire(sb.First, at("A1")))
	before := g.Clone()
	for _, test := range []struct {
		move     sb.Move
		sentinel error
		words    string
	}{
		{sb.Move{Player: sb.Second, Action: sb.Shoot, Cells: cells("B2")}, sb.ErrNotYourTurn, "first is to shoot"},
		{sb.Move{Action: sb.Shoot, Cells: cells("B2")}, sb.ErrNotYourTurn, ""},
		{sb.Move{Action: sb.Resign}, sb.ErrNotYourTurn, ""},
		{g.Turn().Move(at("K1")), sb.ErrOffBoard, "K1"},
		{g.Turn().Move(sb.Coord{Col: -1}), sb.ErrOffBoard, "(-1,0)"},
		{g.Turn().Move(at("A1")), sb.ErrAlreadyShot, "A1"},
		{g.Turn().Move(), sb.ErrCellCount, "is 1, not 0"},
		{g.Turn().Move(cells("B2 B3")...), sb.ErrCellCount, "is 1, not 2"},
		{sb.Move{Player: sb.First, Action: sb.Shoot, Cells: cells("B2"), Seq: 1}, sb.ErrSequence, "move 2 is awaited"},
		{sb.Move{Player: sb.First, Action: sb.Disclose, Cells: cells("A1")}, sb.ErrWrongAction, "must shoot"},
		{sb.Move{Player: sb.First, Action: sb.Answer}, sb.ErrWrongAction, ""},
		{sb.Move{Player: sb.First, Action: sb.Resign, Cells: cells("A1")}, sb.ErrCellCount, ""},
		{sb.Move{Player: sb.First, Action: sb.Resign, Why: "bored"}, sb.ErrArgument, "forfeit"},
		{sb.Move{Player: sb.First, Action: sb.Forfeit, Why: strings.Repeat("x", 201)}, sb.ErrLimit, "200"},
	} {
		refused(t, errorOf(g.Play(test.move)), test.sentinel, test.words)
		same(t, "game", g, before)
	}
	must(g.Play(sb.Move{Player: sb.Second, Action: sb.Resign}))
	refused(t, errorOf(g.Fire(sb.First, at("B2"))), sb.ErrGameOver)
	refused(t, errorOf(g.Play(sb.Move{Player: sb.First, Action: sb.Resign, Seq: 2})), sb.ErrGameOver)
}

func TestAMoveWithNoActionIsToldSo(t *testing.T) {
	refused(t, errorOf(classicGame().Play(sb.Move{Player: sb.First, Cells: cells("A1")})), sb.ErrWrongAction, "first must shoot", "no action")
}

func TestAnUnknownNameIsASyntaxError(t *testing.T) {
	refused(t, new(sb.Action).UnmarshalText([]byte("fire")), sb.ErrSyntax, `"fire"`, "shoot")
}

func TestAnEventsOwnerIsWhoseBoardItTellsAbout(t *testing.T) {
	for kind, want := range map[sb.EventKind]sb.Player{
		sb.Fired: sb.Second, sb.FiredBack: sb.Second, sb.Disclosed: sb.First, sb.Flew: sb.First, sb.MissedTurn: sb.Nobody, sb.Ended: sb.Nobody,
	} {
		same(t, kind.String(), sb.Event{Kind: kind, Player: sb.First}.Owner(), want)
	}
}

func TestNewGameNeedsTwoCompleteBoardsOfOneVariant(t *testing.T) {
	whole := board(sb.Classic(), classicPieces)
	refused(t, errorOf(sb.NewGame(whole, board(sb.Classic(), "A1-D1"))), sb.ErrIncomplete, "second board", `2 × "cruiser"`)
	refused(t, errorOf(sb.NewGame(whole, board(preset("corners"), classicPieces))), sb.ErrRules, "classic", "corners")
	refused(t, errorOf(sb.NewGame(nil, whole)), sb.ErrArgument, "first board")

	g := must(sb.NewGame(whole, board(variant(sb.Classic().Rules()), classicPieces)))
	must(whole.Remove(at("A1")))
	same(t, "the game's own copy", g, classicGame())
}

func anyGame() *rapid.Generator[*sb.Game] {
	return rapid.Custom(func(t *rapid.T) *sb.Game {
		return seabattletest.Games(anyVariant().Draw(t, "variant")).Draw(t, "game")
	})
}

// playOut finishes a game at random, and returns the reports.
func playOut(g *sb.Game, seed uint64) (reports []sb.Report) {
	for rng := seededRand(seed); g.Turn().Player != sb.Nobody; {
		reports = append(reports, must(g.Play(must(g.View(g.Turn().Player).RandomMove(rng)))))
	}
	return reports
}

func TestClonesViewsAndReportsAreUnmovedByLaterPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		moves, view, clone := g.MoveCount(), g.View(sb.First), g.Clone()
		viewBefore := string(must(json.Marshal(view)))

		reports, cloneReports := playOut(g, 1), playOut(clone, 2)
		same(t, "view", string(must(json.Marshal(view))), viewBefore)
		for game, got := range map[*sb.Game][]sb.Report{g: reports, clone: cloneReports} {
			var want []sb.Report
			for report := range game.Steps() {
				want = append(want, report)
			}
			same(t, "reports", fmt.Sprint(got), fmt.Sprint(want[moves:]))
			same(t, "replayed", must(game.At(game.MoveCount())), game)
			same(t, "view then", must(game.At(moves)).View(sb.First), view)
		}
	})
}

func TestAtAndStepsGoThroughTheGame(t *testing.T) {
	g := newScript(preset("flying-dutchman"), 3).finished()
	moves := 0
	for _, then := range g.Steps() {
		if moves++; moves%50 == 0 {
			same(t, "game", then, must(g.At(moves)))
			playOut(then, 1)
		}
	}
	same(t, "steps", moves, g.MoveCount())
	refused(t, errorOf(g.At(-1)), sb.ErrArgument)
	refused(t, errorOf(g.At(moves+1)), sb.ErrArgument)
}

func TestSupposeFitsExactlyTheBoardsThatWouldAnswerAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		v, me := g.Variant(), rapid.SampledFrom([]sb.Player{sb.First, sb.Second}).Draw(t, "player")
		var view sb.View // through JSON, so without the hooks
		refused(t, json.Unmarshal(must(json.Marshal(g.View(me))), &view), nil)

		truth := g.View(me.Opponent())
		if !slices.ContainsFunc(slices.Collect(truth.Events()), func(e sb.Event) bool { return e.Flight.To != nil }) {
			same(t, "with the true board", must(sb.Suppose(view, truth.Board(me.Opponent()))), g)
		}
		if supposed, err := sb.Suppose(view, seabattletest.Boards(v).Draw(t, "guess")); err == nil {
			same(t, "view", supposed.View(me), view)
		} else {
			refused(t, err, sb.ErrContradiction, "move ")
		}
	})
}

func TestSupposeRefusals(t *testing.T) {
	g := classicGame()
	must(g.Fire(sb.First, at("F5")))
	moved := board(sb.Classic(), strings.Replace(classicPieces, "F5", "F7", 1))
	refused(t, errorOf(sb.Suppose(g.View(sb.First), moved)), sb.ErrContradiction, "move 1")
	refused(t, errorOf(sb.Suppose(g.View(sb.Nobody), moved)), sb.ErrArgument)
	refused(t, errorOf(sb.Suppose(g.View(sb.First), sb.NewBoard(sb.Classic()))), sb.ErrIncomplete)
	refused(t, errorOf(sb.Suppose(g.View(sb.First), board(preset("corners"), classicPieces))), sb.ErrRules)
}

func TestPrintingShowsNoFleet(t *testing.T) {
	show := func(seed uint64) string {
		b := must(sb.RandomBoard(sb.Classic(), seededRand(seed)))
		g, target, side := must(sb.NewGame(b, b)), must(sb.NewTarget(b)), must(sb.NewSide(b, sb.First))
		text := ""
		for _, secret := range []any{g, *g, target, *target, side, *side} {
			text += fmt.Sprintf("%v %+[1]v %#[1]v %[1]s %[1]d %[1]x", secret)
			data, _ := json.Marshal(secret)
			text += string(data)
		}
		return text
	}
	same(t, "text", show(1), show(2))
	refused(t, json.Unmarshal(must(json.Marshal(classicGame())), new(sb.Game)), sb.ErrArgument, "Load")
}

func TestAShotDoesNotAllocate(t *testing.T) {
	s := classicScript()
	start := testing.AllocsPerRun(10, func() { s.play(0) })
	whole := testing.AllocsPerRun(10, func() {
		g := s.play(0)
		for _, m := range s.moves[:len(s.moves)-1] {
			must(g.Fire(m.Player, m.Cells[0]))
		}
	})
	same(t, "allocations", whole-start, 0)
}
