package seabattle_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestAnswerRule_AQuestionIsAboutItsWaterInReadingOrder(t *testing.T) {
	coord := rapid.Custom(func(t *rapid.T) sb.Coord {
		return sb.Coord{Col: rapid.IntRange(-1, 4).Draw(t, "column"), Row: rapid.IntRange(-1, 4).Draw(t, "row")}
	})
	rapid.Check(t, func(t *rapid.T) {
		lists := rapid.SliceOfN(rapid.SliceOfN(coord, 0, 6), 1, 3).Draw(t, "lists")
		var telling sb.Telling
		for _, list := range rapid.SliceOfN(rapid.SampledFrom(lists), 1, 6).Draw(t, "asked") {
			telling.Ask = append(telling.Ask, sb.Question{Cells: list})
		}
		land := rapid.SampledFrom([][]sb.Coord{nil, cells("B2 C3")}).Draw(t, "land")
		v := variant(sb.Rules{Width: 4, Height: 4, Land: land, Fleet: sb.Ships(1), Answering: wild{Telling: telling}})

		var want [][]sb.Coord
		for _, q := range telling.Ask {
			water := slices.DeleteFunc(slices.Collect(sb.NewChart(v).Cells()), func(c sb.Coord) bool {
				return v.IsLand(c) || !slices.Contains(q.Cells, c)
			})
			if len(water) > 0 {
				want = append(want, water)
			}
		}
		var got [][]sb.Coord
		g := sb.Must(sb.NewGame(board(v, "A1"), board(v, "A1")))
		for e := range sb.Must(g.Fire(sb.First, cell("D4"))).Events() {
			if e.Kind == sb.Counted {
				got = append(got, e.Reading.Cells)
			}
		}
		testutil.Same(t, "cells", got, want)
	})
}

// keeper is a blind salvo that keeps its targets in keptTargets, after it has
// appended to them and overwritten those of the move before.
type keeper struct{}

var keptTargets [][]sb.Coord

func (keeper) Tell(r sb.Record, targets []sb.Coord) sb.Telling {
	if n := len(keptTargets); n > 0 {
		clear(keptTargets[n-1])
		_ = append(keptTargets[n-1], sb.Coord{Col: 9, Row: 9})
	}
	keptTargets = append(keptTargets, targets)
	return sb.BlindSalvo{}.Tell(r, targets)
}

func TestAnswerRule_MayKeepAndChangeItsTargets(t *testing.T) {
	s := newScript(sb.MustPreset("blind-salvo"), 1)
	rules := sb.MustPreset("blind-salvo").Rules()
	rules.Answering = keeper{}
	v := variant(rules)
	keptTargets = nil
	got := s.playOn(sb.Must(sb.NewGame(copyTo(v, s.first), copyTo(v, s.second))), len(s.moves))
	want := s.finished()

	testutil.Same(t, "events", slices.Collect(got.Events()), slices.Collect(want.Events()))
	for _, p := range bothPlayers {
		testutil.Same(t, "marks", got.AppendMarks(nil, p), want.AppendMarks(nil, p))
	}
	testutil.Same(t, "calls", len(keptTargets), len(s.moves))
	for i, kept := range keptTargets[:len(s.moves)-1] {
		testutil.Same(t, "targets, as the rule left them", kept, make([]sb.Coord, len(s.moves[i].Cells)))
	}
}

func TestGame_Play_AllocatesLittleBeyondTheAnswerRulesDecisions(t *testing.T) {
	const mostOfTheGame = 60 // NewGame, and the blocks and lists that grow
	for name, c := range map[string]struct {
		rule      sb.AnswerRule
		ofTheRule int
	}{
		"near-miss":   {wrappedNearMiss{}, 2},
		"blind-salvo": {wrappedBlindSalvo{}, 1},
	} {
		rules := sb.MustPreset(name).Rules()
		rules.Answering = c.rule
		s := newScript(variant(rules), 1)
		allocations := int(testing.AllocsPerRun(3, func() { s.finished() }))
		if most := c.ofTheRule*len(s.moves) + mostOfTheGame; allocations > most {
			t.Errorf("%s: %d allocations in %d moves, want at most %d", name, allocations, len(s.moves), most)
		}
	}
}
