package seabattle_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
)

func TestTheFirstSideTooForfeitsIfItDeniesEveryHit(t *testing.T) {
	// One shot for the first player, then the whole grid for the second.
	v := variant(sb.Rules{Width: 2, Height: 1, Fleet: sb.Ships(1), Turns: laterTurn{Player: int(sb.Second), Shots: 2}})
	side := must(sb.NewSide(board(v, "A1"), sb.Second))
	_, _, err := side.Receive(sb.Message{From: sb.First, N: 1, Action: sb.Shoot, Cells: cells("B1")})
	refused(t, err, nil)
	_, _, err = side.Play(side.Turn().Move(cells("A1 B1")...))
	refused(t, err, nil)
	misses := []sb.Shot{{At: at("A1"), Result: sb.Miss}, {At: at("B1"), Result: sb.Miss}}
	_, _, err = side.Receive(sb.Message{From: sb.First, N: 2, Action: sb.Answer, Answers: misses})
	refused(t, err, nil)
	got, _ := side.Outcome()
	same(t, "outcome", got, sb.Outcome{Winner: sb.Second, Reason: sb.Forfeited, Why: sb.FalseAnswer})
}

func TestNothingButAMineAnswersWhereOneWasDisclosed(t *testing.T) {
	v := variant(sb.Rules{Fleet: with(sb.Ships(2, 1), mines(1), sweeper), Spacing: sb.MayTouch})
	chart := sb.NewChart(v)
	refused(t, chart.NoteDisclosure(sb.Disclosure{At: at("C3"), Of: sb.MineCell}), nil)
	for _, shot := range []sb.Shot{
		{Result: sb.Miss},
		{Result: sb.Hit},
		{Result: sb.Sunk, Class: "torpedo boat"},
		{Result: sb.Triggered, Class: "minesweeper"},
	} {
		shot.At = at("C3")
		refused(t, chart.Note(shot), sb.ErrContradiction, "a mine was disclosed there")
	}
	refused(t, chart.Note(sb.Shot{At: at("C3"), Result: sb.Triggered, Class: "mine"}), nil)
}
