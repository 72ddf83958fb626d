package paper

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestGame_VerifyFindsMissesThatLeaveNoRoom(t *testing.T) {
	// Two destroyers that keep apart on 5×1 can only lie at the ends.
	strait := sb.Must(sb.NewVariant(sb.Rules{Width: 5, Height: 1, Fleet: sb.Ships(2, 2), Turns: sb.OneShotEach{}}))
	g := after(t, sb.Must(sb.RandomBoard(strait, testutil.Rand(1))), "C1", "miss", "C1")
	testutil.Same(t, "while a fleet fits", g.Verify(t.Context()), nil)

	sb.Must(say(g, "E1"))
	sb.Must(say(g, "miss"))
	var conflict *sb.Error
	testutil.Refused(t, g.Verify(t.Context()), sb.ErrContradiction, "no fleet fits", "E1")
	errors.As(g.Verify(t.Context()), &conflict)
	testutil.Same(t, "cells", conflict.Cells, cells("E1"))

	testutil.Refused(t, after(t, classicBoard()).Verify(testutil.PastDeadline()), context.DeadlineExceeded)
}

func TestGame_VerifyBlamesTheHitsIfNoMissIsAtFault(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 3, Height: 3, Fleet: sb.Ships(1, 1, 1, 1)}))
	g := after(t, sb.Must(sb.RandomBoard(v, testutil.Rand(1))), "B1", "sunk")
	testutil.Refused(t, g.Verify(t.Context()), sb.ErrContradiction, "see B1")
}

func TestGame_Falsehoods(t *testing.T) {
	g := after(t, coveBoard(), "D4", "miss", "F1", "E3", "A4", "hit", "B4", "sunk", "D6", "sunk")
	var got []string
	for _, f := range sb.Must(g.Falsehoods(coveBoard())) {
		got = append(got, fmt.Sprintf("%d: %v / %v", f.Said.Seq, f.Said, f.Truth.Shot.Result))
	}
	testutil.Same(t, "false answers", got, []string{
		"1: first fired D4 miss / sunk",
		"3: second disclosed ship E3 / result(0)",
		"6: first fired D6 sunk / miss",
	})

	testutil.Refused(t, testutil.ErrorOf(g.Falsehoods(classicBoard())), sb.ErrRules, "cove")
	testutil.Refused(t, testutil.ErrorOf(g.Falsehoods(sb.NewBoard(cove))), sb.ErrIncomplete)
}

func TestGame_FalsehoodsUnderHouseRules(t *testing.T) {
	board := hasbroBoard("blind-salvo")
	g := after(t, board, "A5 B5 E5 G7 I9")
	testutil.Same(t, "before the totals", sb.Must(g.Falsehoods(board)), nil)
	sb.Must(say(g, "1 on the destroyer"))
	found := sb.Must(g.Falsehoods(board))
	if len(found) != 2 || found[0].Truth.Reading.Count != 2 || found[1].Truth.Kind != sb.Sank {
		t.Errorf("want a count of 2 and a sinking: %v", found)
	}

	v := sb.MustPreset("handicap")
	small := sb.Must(sb.RandomBoard(v.For(sb.First), testutil.Rand(1)))
	full := sb.Must(sb.RandomBoard(v.For(sb.Second), testutil.Rand(1)))
	testutil.Refused(t, testutil.ErrorOf(after(t, small).Falsehoods(small)), sb.ErrRules)
	cyrillic := sb.Must(sb.RandomBoard(sb.Must(v.WithScheme(sb.Cyrillic)).For(sb.Second), testutil.Rand(1)))
	for _, board := range []*sb.Board{full, cyrillic} {
		testutil.Same(t, "false answers", sb.Must(after(t, small).Falsehoods(board)), nil)
	}
}

func TestGame_FalsehoodsHasASpecialShipThatWentUnnamed(t *testing.T) {
	found := sb.Must(after(t, coveBoard(), "F6", "sunk").Falsehoods(coveBoard()))
	if len(found) != 1 || found[0].Truth.Shot.Class != "submarine" {
		t.Errorf("want the submarine: %v", found)
	}
}

func TestGame_VerifyBlamesOnlyTheSalvosAndReadingsAtFault(t *testing.T) {
	const (
		empty     = "B2 D2 F2 H2 J2|no hits|A7 B7 C7 D7 E7|"
		scattered = "A4 C4 E4 G4 I4|2 on the destroyer"
		sinking   = "|A8 B8 C8 D8 E8|A9 B9 C9 E9 G9|3 on the cruiser, sunk"
	)
	for _, c := range []struct{ preset, lines, want string }{
		{"blind-salvo", empty + scattered, "A4 C4 E4 G4 I4"},
		{"blind-salvo", empty + scattered + ", sunk", "A4 C4 E4 G4 I4"},
		{"blind-salvo", empty + scattered + sinking, "A4 C4 E4 G4 I4"},
		{
			"blind-salvo",
			"A1 C1 E1 G1 I1|1 on the destroyer|A6 B6 C6 D6 E6|" + empty + "A4 C4 E4 G4 I4|1 on the destroyer",
			"A1 C1 E1 G1 I1 A4 C4 E4 G4 I4",
		},
		{"near-miss", "J10|miss, 0|J10|E5|miss, 8|J9|J1|miss, 0|J8|B2|miss, 8", "B2 E5"},
	} {
		g := after(t, hasbroBoard(c.preset), strings.Split(c.lines, "|")...)
		var conflict *sb.Error
		if !errors.As(g.Verify(t.Context()), &conflict) {
			t.Fatalf("%q: no contradiction", c.lines)
		}
		testutil.Same(t, c.lines, conflict.Cells, cells(c.want))
		for _, at := range conflict.Cells {
			testutil.Same(t, "undo "+at.String(), sb.Must(Load(strings.NewReader(saved(g)))).UndoAnswer(at), nil)
		}
	}
}
