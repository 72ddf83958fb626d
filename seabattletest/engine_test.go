package seabattletest_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// The engine, held to the slow model.

var anyVariant = rapid.OneOf(seabattletest.Variants(), seabattletest.HouseVariants(), seabattletest.CustomVariants())

// TestGame_AgreesWithTheSlowModel is a state machine over mixtures of all the rules.
func TestGame_AgreesWithTheSlowModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant.Draw(t, "variant")
		first, second := seabattletest.Boards(v).Draw(t, "first"), seabattletest.Boards(v.For(sb.Second)).Draw(t, "second")
		if rapid.IntRange(0, 3).Draw(t, "mirrored") == 0 && v.Rules().SecondFleet == nil {
			second = first // submarines on the same cell of both boards
		}
		g, referee := sb.Must(sb.NewGame(first, second)), refmodel.NewGame(first, second)
		rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
		var history []sb.Event
		play := func(t *rapid.T, m sb.Move) {
			before := g.Clone()
			want, legal := referee.Play(m)
			report, err := g.Play(m)
			if legal != (err == nil) || legal == g.Equal(before) {
				t.Fatalf("%q: error %v and changed: %t, but legal: %t", m, err, !g.Equal(before), legal)
			}
			testutil.Same(t, "events", slices.Collect(report.Events()), want)
			testutil.Same(t, "turn", g.Turn(), referee.Next)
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
			"any use": func(t *rapid.T) {
				a := rapid.SampledFrom(append(v.Abilities(), sb.Ability{Name: "unknown"})).Draw(t, "ability")
				play(t, g.Turn().Use(a.Name, rapid.SliceOfN(anyCell, a.Cells, a.Cells).Draw(t, "cells")...))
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
		testutil.Same(t, "history", slices.Collect(g.Events()), history)
	})
}

func TestBoard_Positions_AreExactlyTheLegalOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant.Draw(t, "variant")
		b, referee := seabattletest.Boards(v).Draw(t, "board"), refmodel.New(v)
		lifted := sb.Must(b.Remove(rapid.SampledFrom(b.Pieces()).Draw(t, "piece").Cells[0]))
		got, err := b.Positions(lifted.Class)
		if class, _ := v.Class(lifted.Class); class.Shape == sb.Joined {
			testutil.Refused(t, err, errors.ErrUnsupported)
			return
		}
		var want [][]sb.Coord
		for _, form := range v.Orientations(lifted.Class) {
			for _, corner := range refmodel.Cells(referee.Rules) {
				p := sb.Piece{Class: lifted.Class}
				for _, deck := range form {
					p.Cells = append(p.Cells, sb.Coord{Col: corner.Col + deck.Col, Row: corner.Row + deck.Row})
				}
				if referee.MayPlace(b.Pieces(), p) == nil {
					want = append(want, p.Cells)
				}
			}
		}
		testutil.Same(t, "positions", asSortedText(got), asSortedText(want))
	})
}

func TestBoard_Fill_Crowded(t *testing.T) {
	big := sb.Ships(5, 4, 4, 3, 3, 3, 2, 2, 2, 2)
	boats := func(n int) sb.Fleet { return sb.Fleet{{Size: 1, Count: n}} }
	for name, test := range map[string]struct {
		rules sb.Rules
		want  error
	}{
		"classic on 6×6":      {sb.Rules{Width: 6, Height: 6}, sb.ErrNoRoom},
		"classic on 7×7":      {sb.Rules{Width: 7, Height: 7}, nil},
		"no slack at all":     {sb.Rules{Width: 9, Height: 7, Fleet: big}, nil},
		"area but no layout":  {sb.Rules{Width: 8, Height: 8, Fleet: big}, sb.ErrNoRoom},
		"the most boats":      {sb.Rules{Fleet: boats(25)}, nil},
		"more decks than sea": {sb.Rules{Fleet: boats(101), Spacing: sb.MayTouch}, sb.ErrNoRoom},
		"every cell taken":    {sb.Rules{Fleet: sb.Fleet{{Size: 2, Count: 50}}, Spacing: sb.MayTouch}, nil},
		"the largest fleet":   {sb.Rules{Width: 64, Height: 64, Fleet: boats(1024)}, nil},
		"the longest ships":   {sb.Rules{Width: 64, Height: 64, Fleet: sb.Fleet{{Size: 64, Count: 32}}}, nil},
		"the largest blob":    {sb.Rules{Width: 8, Height: 8, Fleet: sb.Fleet{{Size: 64, Count: 1, Shape: sb.Joined}}}, nil},
		// One more than a chessboard has black squares: too deep a search to rule out.
		"unproved": {sb.Rules{Width: 20, Height: 20, Fleet: boats(201), Spacing: sb.CornersMayTouch}, sb.ErrGaveUp},
	} {
		t.Run(name, func(t *testing.T) {
			if test.rules.Width >= 20 {
				testutil.Long(t)
			}
			v := sb.Must(sb.NewVariant(test.rules))
			b := sb.NewBoard(v)
			err := b.Fill(testutil.Rand(1))
			testutil.Refused(t, err, test.want)
			if err == nil {
				testutil.Refused(t, refmodel.New(v).IsFleet(b.Pieces()), nil)
			} else {
				testutil.Same(t, "pieces after a failure", len(b.Pieces()), 0)
				testutil.Same(t, "claims no room", errors.Is(err, sb.ErrNoRoom), errors.Is(test.want, sb.ErrNoRoom))
			}
		})
	}
}

// hasLayout searches through the public API.
func hasLayout(b *sb.Board) bool {
	missing := b.Missing()
	return len(missing) == 0 || slices.ContainsFunc(sb.Must(b.Positions(missing[0].Name)), func(p []sb.Coord) bool {
		next := b.Clone()
		return next.Place(missing[0].Name, p...) == nil && hasLayout(next)
	})
}

func TestRandomBoard_NoRoomMeansThatNoLayoutExists(t *testing.T) {
	verdicts := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		rules := anyVariant.Draw(t, "variant").Rules()
		rules.Fleet, rules.SecondFleet, rules.Abilities = rules.Fleet[:min(3, len(rules.Fleet))], nil, nil
		for i, c := range rules.Fleet {
			if c.Shape == sb.Joined {
				rules.Fleet[i].Shape = sb.Bent
			}
		}
		for _, size := range [][2]int{{3, 3}, {4, 3}, {2, 5}, {4, 4}} {
			rules.Width, rules.Height = size[0], size[1]
			v, err := sb.NewVariant(rules)
			if err != nil {
				continue // a piece or the land does not fit on this board
			}
			b, err := sb.RandomBoard(v, testutil.Rand(1))
			exists := hasLayout(sb.NewBoard(v))
			if verdicts[exists]++; exists {
				testutil.Refused(t, err, nil)
				testutil.Refused(t, refmodel.New(v).IsFleet(b.Pieces()), nil)
			} else {
				testutil.Refused(t, err, sb.ErrNoRoom)
			}
		}
	})
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("the cases are one-sided: %v", verdicts)
	}
}

func asSortedText(positions [][]sb.Coord) []string {
	var texts []string
	for _, p := range positions {
		texts = append(texts, fmt.Sprint(p))
	}
	slices.Sort(texts)
	return texts
}
