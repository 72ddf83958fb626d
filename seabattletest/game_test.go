package seabattletest_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// The engine, compared with the slow model.

var anyVariant = rapid.OneOf(
	seabattletest.Variants(),
	seabattletest.DesignerVariants(),
	seabattletest.HouseVariants(),
	seabattletest.CustomVariants(),
)

// gameAndModel is a state machine. Each action tries one move on both.
type gameAndModel struct {
	game    *sb.Game
	model   *refmodel.Game
	rng     *rand.Rand
	history []sb.Event
}

func (g *gameAndModel) play(t *rapid.T, m sb.Move) {
	before := g.game.Clone()
	want, legal := g.model.Play(m)
	report, err := g.game.Play(m)
	changed := !g.game.Equal(before)
	if legal != (err == nil) || legal != changed {
		t.Fatalf("%q: error %v and changed: %t, but legal: %t", m, err, changed, legal)
	}
	testutil.Same(t, "events", slices.Collect(report.Events()), want)
	testutil.Same(t, "turn", g.game.Turn(), g.model.Next)
	outcome, over := g.game.Outcome()
	testutil.Same(t, "over", over, g.model.Outcome != nil)
	if over {
		testutil.Same(t, "outcome", outcome, *g.model.Outcome)
	}
	g.history = append(g.history, want...)
}

func (g *gameAndModel) playLegalMove(t *rapid.T) {
	if p := g.game.Turn().Player; p != sb.Nobody {
		g.play(t, sb.Must(g.game.View(p).RandomMove(g.rng)))
	}
}

func (g *gameAndModel) playAnyCells(t *rapid.T) {
	turn := g.game.Turn()
	n := turn.CellCount()
	g.play(t, turn.Move(g.drawCells(t, max(n-1, 0), n+1)...))
}

func (g *gameAndModel) playAnyUse(t *rapid.T) {
	abilities := append(g.game.Variant().Abilities(), sb.Ability{Name: "unknown"})
	a := rapid.SampledFrom(abilities).Draw(t, "ability")
	g.play(t, g.game.Turn().Use(a.Name, g.drawCells(t, a.FewestCells(), a.Cells)...))
}

func (g *gameAndModel) playAnything(t *rapid.T) {
	g.play(t, sb.Move{
		Player: sb.Player(rapid.IntRange(-1, 3).Draw(t, "player")),
		Action: sb.Action(rapid.IntRange(0, 7).Draw(t, "action")),
		Cells:  g.drawCells(t, 0, 3),
		Seq:    rapid.SampledFrom([]int{0, 1, g.game.Turn().Seq}).Draw(t, "seq"),
	})
}

// drawCells draws cells of the board, and those just off it.
func (g *gameAndModel) drawCells(t *rapid.T, least, most int) []sb.Coord {
	v := g.game.Variant()
	anyCell := rapid.Custom(func(t *rapid.T) sb.Coord {
		return sb.Coord{
			Col: rapid.IntRange(-1, v.Width()).Draw(t, "col"),
			Row: rapid.IntRange(-1, v.Height()).Draw(t, "row"),
		}
	})
	return rapid.SliceOfN(anyCell, least, most).Draw(t, "cells")
}

func TestGame_AgreesWithTheSlowModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant.Draw(t, "variant")
		first := seabattletest.Boards(v).Draw(t, "first")
		second := seabattletest.Boards(v.For(sb.Second)).Draw(t, "second")
		if rapid.IntRange(0, 3).Draw(t, "mirrored") == 0 && v.Rules().SecondFleet == nil {
			second = first // submarines on the same cell of both boards
		}
		g := &gameAndModel{
			game:  sb.Must(sb.NewGame(first, second)),
			model: refmodel.NewGame(first, second),
			rng:   testutil.Rand(rapid.Uint64().Draw(t, "seed")),
		}
		g.history = g.model.Said
		t.Repeat(map[string]func(*rapid.T){
			"legal":     g.playLegalMove,
			"any cells": g.playAnyCells,
			"any use":   g.playAnyUse,
			"anything":  g.playAnything,
		})
		for g.game.Turn().Player != sb.Nobody {
			g.playLegalMove(t)
		}
		g.play(t, sb.Move{Player: sb.First, Action: sb.Resign})
		testutil.Same(t, "history", slices.Collect(g.game.Events()), g.history)
	})
}
