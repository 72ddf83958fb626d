package seabattle_test

import (
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestGame_Play_RefusalsChangeNothing(t *testing.T) {
	g := classicGame()
	sb.Must(g.Fire(sb.First, cell("A1")))
	before := g.Clone()
	for _, test := range []struct {
		move     sb.Move
		sentinel error
		words    string
	}{
		{sb.Move{Player: sb.Second, Action: sb.Shoot, Cells: cells("B2")}, sb.ErrNotYourTurn, "first is to shoot"},
		{sb.Move{Action: sb.Shoot, Cells: cells("B2")}, sb.ErrNotYourTurn, ""},
		{sb.Move{Action: sb.Resign}, sb.ErrNotYourTurn, ""},
		{g.Turn().Move(cell("K1")), sb.ErrOffBoard, "K1"},
		{g.Turn().Move(sb.Coord{Col: -1}), sb.ErrOffBoard, "(-1,0)"},
		{g.Turn().Move(cell("A1")), sb.ErrAlreadyShot, "A1"},
		{g.Turn().Move(), sb.ErrCellCount, "is 1, not 0"},
		{g.Turn().Move(cells("B2 B3")...), sb.ErrCellCount, "is 1, not 2"},
		{sb.Move{Player: sb.First, Action: sb.Shoot, Cells: cells("B2"), Seq: 1}, sb.ErrSequence, "move 2 is awaited"},
		{sb.Move{Player: sb.First, Action: sb.Disclose, Cells: cells("A1")}, sb.ErrWrongAction, "must shoot"},
		{sb.Move{Player: sb.First, Action: sb.Answer}, sb.ErrWrongAction, ""},
		{sb.Move{Player: sb.First, Action: sb.Resign, Cells: cells("A1")}, sb.ErrCellCount, ""},
		{sb.Move{Player: sb.First, Action: sb.Shoot, Cells: cells("B2"), Why: "why not"}, sb.ErrArgument, "forfeit"},
		{sb.Move{Player: sb.First, Action: sb.Shoot, Cells: cells("B2"), Ability: "bomb"}, sb.ErrArgument, "ability"},
		{sb.Move{Player: sb.First, Action: sb.Resign, Why: "bored"}, sb.ErrArgument, "forfeit"},
		{sb.Move{Player: sb.First, Action: sb.Forfeit, Why: strings.Repeat("x", 201)}, sb.ErrLimit, "200"},
	} {
		testutil.Refused(t, testutil.ErrorOf(g.Play(test.move)), test.sentinel, test.words)
		testutil.Same(t, "game", g, before)
	}
	sb.Must(g.Play(sb.Move{Player: sb.Second, Action: sb.Resign}))
	testutil.Refused(t, testutil.ErrorOf(g.Fire(sb.First, cell("B2"))), sb.ErrGameOver)
	testutil.Refused(t, testutil.ErrorOf(g.Play(sb.Move{Player: sb.First, Action: sb.Resign, Seq: 2})), sb.ErrGameOver)
}

func TestGame_Play_NoAction(t *testing.T) {
	_, err := classicGame().Play(sb.Move{Player: sb.First, Cells: cells("A1")})
	testutil.Refused(t, err, sb.ErrWrongAction, "first must shoot", "no action")
}
